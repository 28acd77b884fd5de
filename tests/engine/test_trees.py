"""Decision trees from the command line and from Python."""

import pytest

import anlam


@pytest.fixture
def tennis(root):
    return root / "examples/tennis"


def test_what_learn_prints_is_a_theory_under_its_tree(cli, tennis, tmp_path):
    done = cli("learn", tennis, "--algorithm", "tree", "--draw", tmp_path / "tree.dot")
    assert done.out.startswith("% play(A)?\n% outlook(A, overcast): yes (4)\n")
    assert anlam.Theory.from_text(done.out, anlam.Task.load(tennis)).score().accuracy == 1
    assert "wind(A, strong)" in (tmp_path / "tree.dot").read_text()


def test_a_tree_prints_and_draws(tennis):
    theory = anlam.learn(anlam.Task.load(tennis), algorithm="tree")
    assert theory.tree().splitlines()[-1] == "|   humidity(A, normal): yes (2)"
    assert "|   humidity(A, normal): yes (2)" in theory._repr_html_()
    assert theory.draw_tree().dot.count(" -> ") == 7


def test_rules_alone_have_no_tree(tennis):
    theory = anlam.learn(anlam.Task.load(tennis), algorithm="foil")
    assert theory.tree() is None
    with pytest.raises(anlam.InputError, match="no tree to draw"):
        theory.draw_tree()


def test_each_class_has_a_tree_where_classes_overlap():
    numbers = range(24)
    task = anlam.Task(
        background=["divides(X, N) :- member(N, [2, 3]), X mod N =:= 0."],
        modes="modeh(*, is_a(+n, #kind)). modeb(*, divides(+n, #d)).",
        positives={"is_a": [(n, f"k{d}") for n in numbers for d in (2, 3) if n % d == 0]},
        negatives={"is_a": [(n, f"k{d}") for n in numbers for d in (2, 3) if n % d]},
    )
    theory = anlam.learn(task, algorithm="tree")
    assert [line for line in theory.tree().splitlines() if "?" in line] == [
        "is_a(A, k2)?",
        "is_a(A, k3)?",
    ]
    assert theory.score().accuracy == 1


def test_a_time_limit_leaves_the_commonest_class(root):
    task = anlam.Task.load(root / "examples/animals")
    theory = anlam.learn(task, algorithm="tree", time_limit=0)
    assert theory.stopped == "time_limit"
    assert [rule.clause for rule in theory.rules] == ["class(_, mammal)."]
