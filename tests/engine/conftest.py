import pytest

import anlam


@pytest.fixture
def family():
    """Make a small grandparent task, with more background or other parts as keywords."""

    def make(more="", **parts):
        links = ["ada bora", "ada can", "bora ece", "bora efe", "can gül", "ece ışık", "gül jale"]
        parents = [tuple(link.split()) for link in links]
        people = sorted({person for link in parents for person in link})
        right = {(a, d) for a, b in parents for c, d in parents if b == c}
        pairs = [(a, b) for a in people for b in people]
        usual = {
            "background": [*(f"parent({a}, {b})" for a, b in parents), more],
            "modes": [
                "modeh(*, grandparent(+person, +person))",
                "modeb(*, parent(+person, -person))",
            ],
            "positives": [f"grandparent({a}, {b})" for a, b in pairs if (a, b) in right],
            "negatives": [f"grandparent({a}, {b})" for a, b in pairs if (a, b) not in right],
        }
        return anlam.Task(**usual | parts)

    return make
