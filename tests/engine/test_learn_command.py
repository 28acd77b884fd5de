"""`anlam learn`."""

import json
import shutil
import signal

import pytest

RULE = "grandparent(A, B) :- parent(A, C), parent(C, B)."


@pytest.fixture
def task(root, tmp_path):
    return shutil.copytree(root / "examples/family", tmp_path / "aile ığ")


def test_prints_and_saves_the_theory(cli, task, tmp_path):
    result = cli("learn", task, "-o", tmp_path / "theory.pl", "--algorithm", "foil")
    assert result.status == 0
    assert RULE in result.out
    assert (tmp_path / "theory.pl").read_text("utf-8") == result.out


def test_json_is_not_disturbed_by_a_background_that_prints(cli, task):
    with (task / "family.b").open("a") as background:
        background.write(":- writeln(hello).\n")
    result = cli("learn", task, "--json")
    answer = json.loads(result.out)
    assert [rule["clause"] for rule in answer["rules"]] == [RULE]
    assert [answer[name] for name in ("accuracy", "precision", "recall", "f1")] == [1, 1, 1, 1]
    assert result.err == "hello\n"


def test_works_without_path_or_locale(launch, task, tmp_path):
    process = launch("learn", task, env={"LC_ALL": "C", "HOME": str(tmp_path)})
    out, err = process.communicate()
    assert process.returncode == 0, err
    assert RULE in out


@pytest.mark.parametrize("name", ["family.b", "family.n", "more.pl"])
def test_never_overwrites_a_file_of_the_task(cli, task, name):
    (task / "more.pl").write_text("more.\n")
    with (task / "family.b").open("a") as background:
        background.write(":- [more].\n")
    before = (task / name).read_bytes()
    result = cli("learn", task, "-o", task / name)
    assert (result.status, result.out) == (1, "")
    assert "is an input" in result.err
    assert (task / name).read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--set", "beem=3"], 1, "did you mean beam?"),
        (["--set", "beam=x'), halt, ('"], 1, "beam must be"),
        (["--set", "task=1"], 1, "there is no setting task"),
        (["--algorithm", "magic"], 1, "algorithm must be one of"),
        (["-o", "no/such/folder.pl"], 1, "does not exist"),
        (["--set", "beam"], 2, "NAME=VALUE"),
    ],
)
def test_a_wrong_option_gets_one_message(cli, task, arguments, status, message):
    result = cli("learn", task, *arguments)
    assert (result.status, result.out) == (status, "")
    assert message in result.err.splitlines()[-1]
    assert status == 2 or len(result.err.splitlines()) == 1


def test_a_warning_is_one_plain_line(cli, task):
    (task / "family.b").write_text(":- fail.\n" + (task / "family.b").read_text("utf-8"), "utf-8")
    first = cli("learn", task).err.splitlines()[0]
    assert first == f"anlam: warning: {task}/family.b:1: the directive fail failed"


def test_help_lists_the_settings(cli):
    result = cli("learn", "--help")
    assert result.status == 0
    assert "clauselength" in result.out


def test_ctrl_c_gives_the_theory_so_far(launch, tmp_path):
    (tmp_path / "t.b").write_text("""
        :- modeh(1, p(+x)). :- modeb(1, good(+x)).
        :- modeh(1, q(+x)). :- modeb(1, slow(+x)).
        :- determination(p/1, good/1). :- determination(q/1, slow/1).
        good(1). good(2). good(3). good(4).
        slow(X) :- X > 10, \\+ nb_current(met, _), nb_setval(met, true), writeln(met), sleep(600).
    """)
    (tmp_path / "t.f").write_text("p(1). p(2). p(3). p(4). q(11). q(12).")
    (tmp_path / "t.n").write_text("p(5). p(6). p(7). p(8). q(13). q(14).")
    process = launch("learn", tmp_path, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL))
    assert "met\n" in process.stderr
    process.send_signal(signal.SIGINT)
    out, _ = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "p(A) :- good(A)." in out
