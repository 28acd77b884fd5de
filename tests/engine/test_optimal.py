"""The algorithm `optimal` on Popper's kind of task, from the command and from Python."""

import json
import random
import signal
import subprocess

import pytest

import anlam
from anlam.engine.backends import swipl_path

BACKGROUND = """
head([H|_], H). tail([_|T], T). empty([]). cons(H, T, [H|T]).
add_last(L, X, M) :- append(L, [X], M).
zero(0). next(A, B) :- B is A + 1. below(A, B) :- A < B.
even(A) :- A mod 2 =:= 0.
odd(A) :- A mod 2 =:= 1.
up(at(X, Y), at(X, Z)) :- Y < 6, Z is Y + 1.
right(at(X, Y), at(Z, Y)) :- X < 6, Z is X + 1.
top(at(_, 6)).
natural(0).
natural(N) :- natural(M), N is M + 1.
broken(A, B) :- B is A // 0.
"""
PLACES = {
    "head": "+list -number",
    "tail": "+list -list",
    "empty": "-list",
    "cons": "+number +list -list",
    "add_last": "+list +number -list",
    "zero": "-number",
    "next": "+number -number",
    "below": "+number +number",
    "even": "+number",
    "odd": "+number",
    "up": "+place -place",
    "right": "+place -place",
    "top": "+place",
    "natural": "-number",
    "broken": "+number -number",
    "link": "+node -node",
}
# Each question has its outputs unbound, and all its answers are sought.
JUDGE = """
answers(Example, Answers) :-
    question(Example, Question),
    call_with_inference_limit(findall(Question, Question, Answers), 100000, Result),
    Result \\== inference_limit_exceeded.
main :-
    forall(pos(Example), ( answers(Example, Answers), memberchk(Example, Answers) )),
    forall(neg(Example), ( answers(Example, Answers), \\+ memberchk(Example, Answers) )).
"""
PROVED = "proved: no smaller program within the bias fits the examples"

chance = random.Random(1)
LISTS = [[chance.randint(0, 9) for _ in range(1 + number % 6)] for number in range(18)]
FRESH = [[chance.randint(0, 9) for _ in range(length)] for length in range(7, 12)]


def declaration(kind, name, places, types=True, directions=True):
    places = places.split()
    lines = [f"{kind}_pred({name}, {len(places)})."]
    end = "," if len(places) == 1 else ""
    if types:
        lines.append(f"type({name}, ({', '.join(place[1:] for place in places)}{end})).")
    if directions:
        ways = ("in" if place[0] == "+" else "out" for place in places)
        lines.append(f"direction({name}, ({', '.join(ways)}{end})).")
    return " ".join(lines)


def labelled(rows):
    """The text of exs.pl, from pairs of a truth value and the arguments of f."""
    return "".join(
        f"{'pos' if true else 'neg'}(f({', '.join(map(str, arguments))})).\n"
        for true, arguments in rows
    )


def function_rows(function, near_misses, lists=LISTS):
    return [
        (output == function(items), (items, output))
        for items in lists
        for output in [function(items), *near_misses(items)]
    ]


def last_rows(lists=LISTS):
    return function_rows(lambda items: items[-1], lambda items: items[:3], lists)


def closure_rows(links):
    reached = set(links)
    for _ in links:
        reached |= {(a, d) for a, b in reached for c, d in links if b == c}
    nodes = sorted({node for link in links for node in link})
    return [((a, b) in reached, (a, b)) for a in nodes for b in nodes]


@pytest.fixture
def popper(tmp_path):
    """Write a Popper folder for the recursive target f."""

    def write(head, body, rows, bias="", background="", **stated):
        folder = tmp_path / "task"
        folder.mkdir()
        lines = ["enable_recursion.", bias, declaration("head", "f", head, **stated)]
        lines += [declaration("body", name, PLACES[name], **stated) for name in body.split()]
        (folder / "bias.pl").write_text("\n".join(lines))
        (folder / "bk.pl").write_text(BACKGROUND + background)
        (folder / "exs.pl").write_text(labelled(rows))
        return folder

    return write


@pytest.fixture
def solves(cli, tmp_path):
    """Learn a proved program, and run it in a bare `swipl` on the examples and on `unseen` ones."""

    def check(folder, literals, question="question(E, E).", unseen=(), options=()):
        result = cli("learn", folder, "--json", "-o", tmp_path / "theory.pl", *options)
        assert result.status == 0, result.err
        answer = json.loads(result.out)
        assert (answer["literals"], answer["optimal"], answer["accuracy"]) == (literals, True, 1)
        assert cli("export", folder, "-o", tmp_path / "background.pl").status == 0
        task = anlam.Task.load(folder)
        lines = [":- dynamic neg/1. :- discontiguous pos/1, neg/1.", JUDGE, question]
        lines += [f"pos({example})." for example in task.positives]
        lines += [f"neg({example})." for example in task.negatives]
        (tmp_path / "judge.pl").write_text("\n".join([*lines, labelled(unseen)]))
        goal = "consult([background, theory, judge]), main"
        command = [swipl_path(), "-q", "-f", "none", "-g", goal, "-t", "halt"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
        assert (done.returncode, done.stderr) == (0, ""), answer["theory"]
        return answer["theory"]

    return check


def second_unbound(name="f"):
    return f"question({name}(In, _), {name}(In, _))."


@pytest.mark.parametrize(
    ("head", "body", "function", "near_misses", "literals"),
    [
        ("+list -number", "head tail empty zero next", len, lambda s: [len(s) + 1, s[0]], 7),
        ("+list -number", "head tail empty", lambda s: s[-1], lambda s: s[:3], 7),
        ("+list -list", "head tail empty add_last", lambda s: s[::-1], lambda s: [s, s[1:]], 8),
    ],
    ids=["length", "last", "reverse"],
)
def test_functions_of_lists(popper, solves, head, body, function, near_misses, literals):
    folder = popper(head, body, function_rows(function, near_misses), "max_vars(5).")
    solves(folder, literals, second_unbound(), function_rows(function, near_misses, FRESH))


@pytest.mark.parametrize("types", [True, False])
@pytest.mark.parametrize("directions", [True, False])
def test_types_and_directions_are_optional(popper, solves, types, directions):
    stated = {"types": types, "directions": directions}
    folder = popper("+list -number", "head tail empty", last_rows(), **stated)
    solves(folder, 7, unseen=last_rows(FRESH))


@pytest.mark.parametrize("unruly", ["natural", "broken"])
def test_a_background_that_never_ends_or_raises(popper, solves, unruly):
    folder = popper("+list -number", f"head tail empty {unruly}", last_rows())
    assert unruly not in solves(folder, 7, second_unbound())


def test_a_property_of_lists(root, solves):
    solves(root / "examples/all_odd", 7)


def test_a_robot_goes_to_the_top(popper, solves):
    def rows(columns):
        return [
            (goal == (x, 6), (f"at({x}, {y})", f"at{goal}"))
            for x in columns
            for y in range(6)
            for goal in [(x, 6), (x, 5), (x + 1, 6)]
        ]

    solves(popper("+place -place", "up right top", rows([0, 3])), 6, second_unbound(), rows([5]))


def test_counting_up_ends_only_under_a_guard(popper, solves):
    rows = [(a < b and (b - a) % 2 == 1, (a, b)) for a in range(8) for b in range(8)]
    unseen = [(True, (3, 40)), (False, (3, 41)), (False, (40, 3))]
    assert "below(" in solves(popper("+number +number", "next below", rows), 7, unseen=unseen)


@pytest.mark.parametrize(
    ("links", "tabled"),
    [("ab ac bd be cf dg gh ij", False), ("ab bc cd da de ef fg hi", True)],
    ids=["ancestors", "cycle"],
)
def test_a_transitive_closure(popper, solves, links, tabled):
    links = [tuple(link) for link in links.split()]
    facts = "".join(f"link({a}, {b}).\n" for a, b in links)
    folder = popper("+node -node", "link", closure_rows(links), background=facts)
    assert (":- table f/2." in solves(folder, 5, second_unbound())) == tabled


def test_an_invented_routine(root, solves):
    assert solves(root / "examples/stairs", 7, second_unbound("flight")).count("inv1(") == 4


def test_an_invented_parent_in_an_aleph_task(root, solves):
    options = ["--algorithm=optimal", "--set=invention=true", "--set=max_vars=3"]
    solves(root / "examples/invention", 7, second_unbound("grandparent"), options=options)


def test_classes_in_an_aleph_task(root, solves):
    solves(root / "examples/animals", 12, second_unbound("class"), options=["--algorithm=optimal"])


@pytest.mark.parametrize(
    ("wrong", "missed", "covered"),
    [((True, ([1, 2, 3], 7)), 1, 0), ((False, ([1, 2, 3], 3)), 0, 1)],
    ids=["positive", "negative"],
)
def test_one_wrong_label_leaves_the_recursion(popper, wrong, missed, covered):
    folder = popper("+list -number", "head tail empty", [*last_rows(), wrong], "max_vars(4).")
    theory = anlam.learn(anlam.Task.load(folder), patience=10)
    assert (theory.literals, theory.score().fn, theory.score().fp) == (7, missed, covered)
    assert theory.query(f"f({FRESH[0]}, Last)") == [{"Last": FRESH[0][-1]}]


@pytest.mark.parametrize(
    ("task", "settings", "line"),
    [
        ("total", {}, PROVED),
        ("total", {"max_clauses": 1, "noisy": False}, "no program fits the examples with max_body"),
        ("melons", {}, "proved: no program within the bias has a shorter description than these 9"),
    ],
)
def test_the_summary_says_what_was_proved(root, task, settings, line):
    loaded = anlam.Task.load(root / "examples" / task)
    theory = anlam.learn(loaded, algorithm="optimal", **settings)
    assert theory.summary().splitlines()[-1].startswith(line)
    assert theory.optimal is line.startswith("proved")


def test_a_union_does_not_rest_on_clauses_that_raise_errors(tmp_path):
    (tmp_path / "bias.pl").write_text("head_pred(f, 1). body_pred(big, 1). body_pred(long, 1).")
    (tmp_path / "bk.pl").write_text("big(X) :- X > 5. long(X) :- length(X, N), N > 2.")
    (tmp_path / "exs.pl").write_text("pos(f(7)). pos(f([a, b, c])). neg(f(1)). neg(f([a])).")
    with pytest.warns(anlam.AnlamWarning, match="raised an error on a positive example"):
        task = anlam.Task.load(tmp_path)
        with pytest.raises(anlam.AnlamError, match="no program fits the examples"):
            anlam.learn(task)


def test_code_without_directions_is_not_called_the_endless_way(tmp_path):
    bias = "enable_recursion. head_pred(f, 2). body_pred(head, 2). body_pred(tail, 2)."
    (tmp_path / "bias.pl").write_text(f"{bias} body_pred(empty, 1). body_pred(add_last, 3).")
    (tmp_path / "bk.pl").write_text(BACKGROUND)
    examples = [f"pos(f({own}, {own[-1]})). neg(f({own}, {own[-1] + 1}))." for own in LISTS]
    examples += [f"neg(f({own}, {own[0]}))." for own in LISTS if own[0] != own[-1]]
    (tmp_path / "exs.pl").write_text("\n".join(examples))
    theory = anlam.learn(anlam.Task.load(tmp_path))
    assert (theory.literals, theory.optimal) == (2, True)
    assert "add_last(_, B, A)" in str(theory)


def test_other_algorithms_claim_nothing(cli, root):
    assert json.loads(cli("learn", root / "examples/family", "--json").out)["optimal"] is None
    assert "proved" not in cli("learn", root / "examples/family").err


@pytest.fixture
def endless(popper):
    """One clause explains some examples at once. No program of any size explains the last."""
    rows = [(True, (items, items[0])) for items in LISTS[:4]]
    rows += [(False, (items, 77)) for items in LISTS[:4]] + [(True, ([1, 2], -1))]
    body = "head tail empty cons add_last zero next below even odd"
    return popper("+list -number", body, rows, "max_vars(9).")


def test_patience_ends_the_search(endless):
    theory = anlam.learn(anlam.Task.load(endless), patience=1, noisy=False)
    assert (theory.optimal, theory.stopped) == (False, None)
    assert "f(A, B) :- head(A, B)." in str(theory)
    assert theory.summary().splitlines()[-1].startswith("the search for a fit was given up")


def test_the_time_limit_gives_the_best_so_far(cli, endless):
    options = ["--set=time_limit=1", "--set=noisy=false", "--set=patience=1000000", "--json"]
    answer = json.loads(cli("learn", endless, *options).out)
    assert (answer["optimal"], answer["stopped"]) == (False, "time_limit")
    assert "f(A, B) :- head(A, B)." in answer["theory"]


def test_ctrl_c_gives_the_best_so_far(launch, endless):
    options = ["--trace", "--set=patience=1000000"]
    process = launch(
        "learn", endless, *options, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL)
    )
    assert any("f(A, B) :- head(A, B)." in line for line in process.stderr)
    process.send_signal(signal.SIGINT)
    out, err = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "f(A, B) :- head(A, B)." in out
    assert err.splitlines()[-1] == "the search was interrupted; this is the best theory so far"


def test_crossval(cli, popper):
    folder = popper("+list -number", "head tail empty", last_rows())
    answer = json.loads(cli("crossval", folder, "--folds", 3, "--json").out)
    assert (answer["accuracy"], answer["literals"], len(answer["folds"])) == (1, 7, 3)


def test_the_prompt(launch, root):
    process = launch("repl", root / "examples/total", stdin=subprocess.PIPE)
    out, err = process.communicate("learn.\n\nask(total([10, 20, 30], Sum)).\n\n", timeout=60)
    assert "2 clauses, 8 literals" in out, err
    assert "Sum = 60" in out


SIZES = {
    "trains1": 6,
    "trains2": 11,
    "zendo1": 6,
    "iggp-buttons-next": 52,
    "iggp-gt_centipede-goal": 40,
    "iggp-minimal-decay-next-value": 9,
    "iggp-rps-next-score": 16,
    "kinship-pi": 7,
    "robots-recursion": 6,
    "synthesis-alleven": 7,
    "synthesis-contains": 9,
    "synthesis-dropk": 7,
    "synthesis-finddupl": 7,
    "synthesis-length": 7,
    "synthesis-reverse": 8,
    "synthesis-sorted": 10,
}


@pytest.mark.data
@pytest.mark.filterwarnings("ignore::anlam.AnlamWarning")
@pytest.mark.parametrize(("name", "literals"), SIZES.items())
def test_poppers_own_tasks(data, name, literals):
    theory = anlam.learn(anlam.Task.load(data / "ilp/popper" / name))
    assert (theory.literals, theory.optimal, theory.score().accuracy) == (literals, True, 1)
