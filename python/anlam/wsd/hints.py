"""What a sense inventory says about each sense, as facts for `hint/4`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import log

from anlam.corpus import Sentence
from anlam.engine.terms import atom
from anlam.lexicon import SenseEntry, text_lemmas

# How much a shared word says, by where the inventory has it. Cross-validation chose these.
_EXAMPLE, _GLOSS, _ROLE = 0.075, 0.04, 0.03


def inventory_facts(
    entries: Mapping[tuple[str, str], SenseEntry], sentences: Sequence[Sentence], examples: bool
) -> str:
    """Return `inventory_word/4` for `entries`, which are by lemma and sense.

    A word weighs more the fewer of `sentences` have it, and the fewer of the lemma's senses.
    """
    seen = Counter(lemma for each in sentences for lemma in {word.lemma for word in each.words})
    total = len(sentences)
    weights: dict[tuple[str, str], dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for (target, sense), entry in entries.items():
        parts = [(_GLOSS, [entry.gloss, *entry.lemmas]), (_ROLE, list(entry.roles))]
        for weight, texts in [*parts, (_EXAMPLE, list(entry.examples) * examples)]:
            for lemma in set(text_lemmas(" ".join(texts), seen)) - {target}:
                weights[target, lemma][sense] += weight * log(total / seen[lemma])
    return "".join(
        f"inventory_word({atom(target)},{atom(lemma)},{atom(sense)},{weight / len(senses):.3f}).\n"
        for (target, lemma), senses in sorted(weights.items())
        for sense, weight in sorted(senses.items())
    )
