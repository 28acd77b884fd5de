"""A saved theory, in a bare `swipl` beside the exported background, answers as Anlam reported."""

import itertools
import random
import subprocess
import warnings

import pytest

import anlam
from anlam.engine.backends import swipl_path

JUDGE = """
:- encoding(utf8).
holds(Goal) :- catch(call_with_inference_limit(once(Goal), 1000000, Result), _, fail), Result \\== inference_limit_exceeded.
covered(any, Example) :- holds(Example).
covered(first, Example) :- Example =.. [Name, Item, Class], Goal =.. [Name, Item, Given], holds(Goal), Given = Class.
main(Way) :- forall(example(Example), ( covered(Way, Example) -> write(1) ; write(0) )).
"""  # noqa: E501


@pytest.fixture
def agrees(tmp_path):
    """Check a theory on the examples of `task`, by default those it was learned from."""

    def check(theory, task=None, way="any"):
        score = theory.score(task)
        task = task or theory.task
        examples = task.positives + task.negatives
        reported = [example not in score.missed for example in task.positives]
        reported += [example in score.wrong for example in task.negatives]
        theory.save(tmp_path / "theory.pl")
        (tmp_path / "background.pl").write_text(task.export(), "utf-8")
        facts = "".join(f"example({example}).\n" for example in examples)
        (tmp_path / "judge.pl").write_text(JUDGE + facts, "utf-8")
        goal = f"consult([background, theory, judge]), main({way})"
        command = [swipl_path(), "-q", "-f", "none", "-g", goal, "-t", "halt"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        assert dict(zip(examples, (bit == "1" for bit in done.stdout), strict=True)) == dict(
            zip(examples, reported, strict=True)
        )

    return check


def random_task(seed):
    """A noisy concept over a random graph with colours and sizes, some of them 0."""
    chance = random.Random(seed)
    nodes = [f"n{number}" for number in range(chance.randint(9, 13))]
    pairs = list(itertools.product(nodes, repeat=2))
    edges = set(chance.sample(pairs, 2 * len(nodes)))
    colour = {node: chance.choice(["red", "Açık mavi", "it's"]) for node in nodes}
    size = {node: chance.randint(0, 5) for node in nodes}
    concept = chance.choice(
        [
            lambda a, b: (a, b) in edges and size[b] > 1,
            lambda a, b: any((a, c) in edges and (c, b) in edges for c in nodes),
            lambda a, b: (b, a) in edges or (colour[a] == "red" and size[b] < 3),
            lambda a, b: size[a] < 3 and not any((b, c) in edges for c in nodes[:5]),
        ]
    )
    right = {pair for pair in pairs if concept(*pair) != (chance.random() < 0.03)}
    modes = ["modeh(1, p(+node, +node))", "modeb(*, edge(+node, -node))"]
    modes += ["modeb(*, edge(-node, +node))", "modeb(1, colour(+node, #colour))"]
    modes += ["modeb(1, length(+node, -size))", "modeb(1, over(+size, #size))"]
    modes += ["modeb(1, small(+node))"] * chance.randint(0, 1)
    modes += ["modeb(*, p(+node, +node))"] * (seed % 4 == 0)
    tables = {"edge": sorted(edges), "colour": colour.items(), "length": size.items()}
    return anlam.Task(
        background=[tables, "over(X, Y) :- X >= Y.", "small(N) :- length(N, S), 6 / S > 2."],
        modes=modes,
        positives={"p": sorted(right)},
        negatives={"p": [pair for pair in pairs if pair not in right]},
    )


@pytest.mark.parametrize("seed", range(24))
def test_random_tasks(agrees, seed):
    settings = {"algorithm": "progol", "i": 2, "nodes": 40} if seed % 3 == 0 else {}
    with warnings.catch_warnings(action="ignore", category=anlam.AnlamWarning):
        agrees(anlam.learn(random_task(seed), minacc=0.5, **settings))


@pytest.mark.parametrize("seed", range(8))
def test_trees_of_random_tasks(agrees, seed):
    settings = {"algorithm": "tree", "confidence_factor": 1, "min_leaf": 1, "choice_cost": 0}
    with warnings.catch_warnings(action="ignore", category=anlam.AnlamWarning):
        agrees(anlam.learn(random_task(seed), **settings))


@pytest.mark.parametrize("way", ["any", "first"])
def test_a_tree_of_classes(agrees, way):
    chance = random.Random(0)
    sizes = [(f"i{number}", number) for number in range(200)]
    task = anlam.Task(
        background=[{"size": sizes}, "over(X, Y) :- X >= Y."],
        modes="modeh(1, c(+i, #c)). modeb(1, size(+i, -s)). modeb(1, over(+s, #s)).",
        positives={"c": [(item, size // 8 + (chance.random() < 0.1)) for item, size in sizes]},
    )
    theory = anlam.learn(task, algorithm="tree", ordered=way == "first")
    assert len(theory.rules) > 20  # so many are proved in blocks
    assert theory.score().missed
    agrees(theory, way=way)


def test_a_foil_file_that_defines_sort_and_less(agrees, root):
    task = anlam.Task.load(root / "tests/fixtures/foil/sort.d")
    theory = anlam.learn(task)
    assert "user_sort(" in str(theory)
    assert "user_less(" in str(theory)
    agrees(theory)
    agrees(theory, task.tests())


def test_a_recursive_theory(agrees, root):
    theory = anlam.learn(anlam.Task.load(root / "examples/reachability"))
    assert theory.rules[-1].clause.count("can_reach") == 2
    agrees(theory)


def test_ordered_rules(agrees):
    sizes = [(f"i{number}", number) for number in range(40)]
    task = anlam.Task(
        background=[{"size": sizes}, "over(X, Y) :- X >= Y."],
        modes="modeh(1, c(+i, #c)). modeb(1, size(+i, -s)). modeb(1, over(+s, #s)).",
        positives={"c": [(item, "low" if size == 35 else size // 14) for item, size in sizes]},
    )
    theory = anlam.learn(task, ordered=True)
    assert theory.rules[-1].clause.startswith("c(_, ")
    assert theory.score().missed
    agrees(theory, way="first")


def test_a_background_that_throws(agrees, root):
    with pytest.warns(anlam.AnlamWarning, match="density/2"):
        agrees(anlam.learn(anlam.Task.load(root / "tests/fixtures/tasks/division-by-zero")))
