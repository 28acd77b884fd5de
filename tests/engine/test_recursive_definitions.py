"""Recursive functions, learned on a small domain, are right on a larger one in a bare `swipl`."""

import itertools
import math
import random
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import pytest

import anlam
from anlam.engine.backends import swipl_path

JUDGE = """
main :- forall(question(Goal, Output), ( findall(Output, Goal, All), sort(All, Set), print(Set), nl )).
"""  # noqa: E501


def numbers(size):
    return list(range(size + 1))


def lists(size):
    """The lists without repeats over `size` elements."""
    return [part for n in range(size + 1) for part in itertools.permutations(range(size), n)]


@cache
def ackermann(m, n):
    if m < 4:
        return (n + 1, n + 2, 2 * n + 3, 2 ** (n + 3) - 3)[m]
    return 13 if (m, n) == (4, 0) else None


def fibonacci(n):
    low, high = 0, 1
    for _ in range(n):
        low, high = high, low + high
    return low


def partition(pivot, items):
    return tuple(x for x in items if x < pivot), tuple(x for x in items if x > pivot)


def graph(function, domain, *inputs):
    """The tuples of `function` whose value lies in `domain`."""
    allowed = set(domain)
    rows = ((*row, function(*row)) for row in itertools.product(*inputs))
    return [row for row in rows if row[-1] in allowed]


def joined(size):
    return [(x[:n], x[n:], x) for x in lists(size) for n in range(len(x) + 1)]


# Each relation's FOIL declaration, and its tuples in a domain of some size.
RELATIONS = {
    "components": ("(L,E,L) #--/-##", lambda n: [(x, x[0], x[1:]) for x in lists(n) if x]),
    "append": ("(L,L,L) ##-", joined),
    "partition": (
        "(E,L,L,L) ##--",
        lambda n: [(p, x, *partition(p, x)) for p in range(n) for x in lists(n) if p not in x],
    ),
    "lt": ("(E,E) ##", lambda n: list(itertools.combinations(range(n), 2))),
    "less": ("(N,N) ##", lambda n: list(itertools.combinations(numbers(n), 2))),
    "succ": ("(N,N)", lambda n: [(x, x + 1) for x in range(n)]),
    "dec": ("(N,N) #-", lambda n: [(x + 1, x) for x in range(n)]),
    "plus": ("(N,N,N) ##-", lambda n: [(x, z - x, z) for z in numbers(n) for x in numbers(z)]),
    "minus": ("(N,N,N) ##-", lambda n: [(z, x, z - x) for z in numbers(n) for x in numbers(z)]),
    "mult": (
        "(N,N,N) ##-",
        lambda n: [(x, y, x * y) for x in numbers(n) for y in numbers(n // max(x, 1))],
    ),
}


@dataclass(frozen=True)
class Function:
    """A target, with its tuples in a domain of some size, and the sizes to learn and to test on."""

    declaration: str
    background: str
    tuples: Callable[[int], list[tuple]]
    small: int
    large: int
    constants: tuple = (0,)


def on_numbers(function, arity, most=math.inf):
    return lambda n: graph(function, numbers(n), *[numbers(min(n, most))] * arity)


def sorted_lists(size):
    return [(x, tuple(sorted(x))) for x in lists(size)]


def insertions(size):
    ordered = [x for x in lists(size) if list(x) == sorted(x)]
    return [(e, x, tuple(sorted((e, *x)))) for x in ordered for e in range(size) if e not in x]


def binomials(size):
    rows = [(n, k, math.comb(n, k)) for n in numbers(12) for k in numbers(n)]
    return [(n, k, c) for n, k, c in rows if n * math.comb(n, n // 2) <= size]


FUNCTIONS = {
    "sort": Function("f(L,L) #-", "components lt", sorted_lists, 4, 6),
    "quicksort": Function("f(L,L) #-", "append components partition", sorted_lists, 4, 6),
    "append": Function("f(L,L,L) ##-", "components", joined, 3, 5),
    "reverse": Function(
        "f(L,L) #-", "components append", lambda n: [(x, x[::-1]) for x in lists(n)], 4, 6
    ),
    "insert": Function("f(E,L,L) ##-", "components lt", insertions, 4, 6),
    "ackermann": Function("f(N,N,N)", "succ", on_numbers(ackermann, 2), 20, 130),
    "binomial": Function("f(N,N,N) ##-", "dec mult", binomials, 50, 1200, (0, 1)),
    "plus": Function("f(N,N,N) ##-", "succ", RELATIONS["plus"][1], 8, 40),
    "times": Function("f(N,N,N) ##-", "dec plus", RELATIONS["mult"][1], 12, 60),
    "gcd": Function("f(N,N,N) ##-", "minus less", on_numbers(math.gcd, 2), 9, 25),
    "factorial": Function(
        "f(N,N) #-", "dec mult", on_numbers(math.factorial, 1, 9), 120, 720, (0, 1)
    ),
    "fibonacci": Function("f(N,N) #-", "dec plus", on_numbers(fibonacci, 1), 34, 144, (0, 1)),
}


def constant(value):
    return f"[{''.join(map(str, value))}]" if isinstance(value, tuple) else str(value)


def foil_file(function, size, path):
    """Write the background of `function` in a domain of `size`, and its small examples."""
    if "L" in function.declaration:
        types = {"E": range(size), "L": lists(size)}
        marked = [()]
    else:
        types = {"N": numbers(size)}
        marked = function.constants
    lines = [
        f"{name}: {', '.join('*' * (value in marked) + constant(value) for value in values)}."
        for name, values in types.items()
    ]
    relations = {
        f"*{name}{RELATIONS[name][0]}": RELATIONS[name][1](size)
        for name in function.background.split()
    }
    positives = function.tuples(function.small)
    outputs = sorted({row[-1] for row in positives})
    chance = random.Random(1)
    guesses = {(*row[:-1], other) for row in positives for other in chance.sample(outputs, 4)}
    relations[function.declaration] = [*positives, (";",), *sorted(guesses - set(positives))]
    lines.append("")
    for declaration, rows in relations.items():
        lines += [declaration, *(",".join(map(constant, row)) for row in rows), "."]
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path


def term(value):
    return f"'{constant(value)}'" if isinstance(value, tuple) else str(value)


def answers(theory, background, questions, folder):
    """All that a bare `swipl` finds for each goal's `Output`, as the text of a sorted list."""
    theory.save(folder / "theory.pl")
    assert ":- table" not in (folder / "theory.pl").read_text("utf-8")
    (folder / "background.pl").write_text(background, "utf-8")
    facts = "".join(f"question({goal}, Output).\n" for goal in questions)
    (folder / "judge.pl").write_text(JUDGE + facts, "utf-8")
    goal = "consult([background, theory, judge]), main"
    command = [swipl_path(), "-q", "-f", "none", "-g", goal, "-t", "halt"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def check_beyond(source, name, function, folder):
    theory = anlam.learn(anlam.Task.load(source))
    score = theory.score()
    assert not score.missed
    assert not score.wrong
    fresh = sorted(set(function.tuples(function.large)) - set(function.tuples(function.small)))
    rows = random.Random(1).sample(fresh, min(60, len(fresh)))
    assert rows
    larger = anlam.Task.load(foil_file(function, function.large, folder / "large.d"))
    questions = [f"{name}({', '.join(map(term, row[:-1]))}, Output)" for row in rows]
    expected = [f"[{term(row[-1])}]" for row in rows]
    assert answers(theory, larger.export(), questions, folder) == expected


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_is_right_beyond_its_examples(name, tmp_path):
    function = FUNCTIONS[name]
    check_beyond(foil_file(function, function.small, tmp_path / "small.d"), "f", function, tmp_path)


@pytest.mark.data
@pytest.mark.parametrize(
    ("file", "target", "name"),
    [
        ("sort.d", "user_sort", "sort"),
        ("qs44.d", "user_sort", "quicksort"),
        ("ackermann.d", "'Ackermann'", "ackermann"),
        ("ncm.d", "choose", "binomial"),
    ],
)
def test_quinlans_samples_are_right_beyond_their_examples(file, target, name, data, tmp_path):
    check_beyond(data / "ilp/foil" / file, target, FUNCTIONS[name], tmp_path)


LISTS = """
head([H|_], H). tail([_|T], T). cons(H, T, [H|T]). empty([]).
snoc(Front, Last, All) :- append(Front, [Last], All).
"""
LIST_MODES = [
    "modeh(1, f(+list, -list))",
    "modeb(1, f(+list, -list))",
    "modeb(1, head(+list, -item))",
    "modeb(1, tail(+list, -list))",
    "modeb(1, cons(+item, +list, -list))",
    "modeb(1, snoc(+list, +item, -list))",
    "modeb(1, empty(+list))",
]


def list_task(function, more=""):
    """An Aleph task over real lists, where `function` gives None if it has no value."""
    words = [list(word) for n in range(5) for word in itertools.product(range(3), repeat=n)]
    pairs = [(word, function(word)) for word in words]
    return anlam.Task(
        background=[LISTS, more],
        modes=LIST_MODES,
        positives=[f"f({word}, {value})" for word, value in pairs if value is not None],
        negatives=[
            f"f({word}, {other})"
            for word, value in pairs
            for other in ([], word, word[1:], word[::2])
            if other != value
        ],
    )


def doubled(word):
    return [item for item in word for _ in range(2)]


@pytest.mark.parametrize(
    "function",
    [
        pytest.param(lambda word: word[::-1], id="reverse"),
        pytest.param(doubled, id="doubled"),
        pytest.param(lambda word: word[:-1] if word else None, id="all_but_last"),
        pytest.param(lambda word: None if len(word) % 2 else word[::2], id="firsts_of_pairs"),
    ],
)
def test_an_aleph_task_over_real_lists_is_right_on_longer_ones(function, tmp_path):
    task = list_task(function)
    chance = random.Random(1)
    words = [chance.choices(range(10), k=length) for length in range(12)]
    values = [function(word) for word in words]
    expected = ["[]" if value is None else f"[{value}]".replace(" ", "") for value in values]
    questions = [f"f({word}, Output)" for word in words]
    assert answers(anlam.learn(task), task.export(), questions, tmp_path) == expected


@pytest.mark.parametrize(
    "limit", [":- set(clauselength, 5).", "prune((_ :- Body)) :- Body = (_, _, _, _, _)."]
)
def test_a_limit_on_clauses_is_obeyed(limit):
    """Doubling takes five literals in one body, and so cannot be learned with four."""
    assert not anlam.learn(list_task(doubled), effort=5).score().missed
    assert anlam.learn(list_task(doubled, limit), effort=5).score().missed
