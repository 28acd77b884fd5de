"""Each small task of tests/fixtures/tasks gives its stated result through the command."""

import re
from pathlib import Path

import pytest

RULE = "grandparent(A, B) :- parent(A, C), parent(C, B)."

LEARNED = {
    "one-wrong-label": ([RULE], ["grandparent(cem, kaya)"]),
    "contradiction": ([RULE], ["warning", "grandparent(ada, ece) is both positive and negative"]),
    "no-determination": ([RULE], []),
    "left-recursion": ([RULE], ["ancestor/2 was cut off"]),
    "library-names": ([RULE.replace(" parent", " last")], []),
    "two-targets": ([RULE, "child(A, B) :- parent(B, A)."], []),
    "class-labels": (
        [
            f"class(A, {name}) :- covering(A, {covering})."
            for name, covering in [("bird", "feathers"), ("fish", "scales"), ("mammal", "fur")]
        ],
        [],
    ),
    "division-by-zero": (
        ["dense(A) :- density(A, B), at_least(B, 25)."],
        ["density/2 raised an error in 1 call", "b8"],
    ),
    "inequality": (["sibling(A, B) :- parent(C, A), parent(C, B), differ(A, B)."], []),
    "arithmetic-without-directions": (["add_two(A, B) :- add_one(A, C), add_one(C, B)."], []),
    "some-directions": ([RULE], []),
}
REFUSED = {
    "type-typo": ["task.b:2: ", "persn", "did you mean person?"],
    "setting-typo": ["task.b:1: ", "clauselenght", "did you mean clauselength?"],
    "bound-too-tight": ["no clause was found", "clauselength 3", "--set clauselength=4"],
    "halt-in-background": ["task.b:18: ", "halt"],
    "syntax-error": ["task.b:8: ", "Syntax error"],
}
TASKS = Path(__file__).parent.parent / "fixtures/tasks"


@pytest.mark.parametrize("name", LEARNED)
def test_is_learned(cli, name):
    clauses, remarks = LEARNED[name]
    result = cli("learn", TASKS / name)
    assert result.status == 0
    assert sorted(re.findall(r"(?m)^\w.*", result.out)) == sorted(clauses)
    assert [remark for remark in remarks if result.err.count(remark) < 1] == []
    assert result.err.count("warning") <= bool(remarks)


@pytest.mark.parametrize("name", REFUSED)
def test_is_refused(cli, name):
    result = cli("learn", TASKS / name)
    assert (result.status, result.out) == (1, "")
    [message] = result.err.splitlines()
    assert [part for part in REFUSED[name] if part not in message] == []
