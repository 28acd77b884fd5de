"""The benchmarks work, on small parts of their data."""

import re
import subprocess
import sys

import pytest


@pytest.mark.data
@pytest.mark.parametrize("mode", [[], ["--crossval", "3", "--set", "beam=3"]])
def test_rules_beat_the_most_frequent_sense(root, data, mode):
    script = root / "benchmarks/senses.py"
    command = [sys.executable, script, "odtu-verbs", "--data", data, "--words", "al,ver", *mode]
    command += ["--method", "foil"]
    table = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    figures = {name: float(value) for name, value in re.findall(r"(?m)^(\S.*?) +([\d.]+)$", table)}
    assert figures["accuracy %"] > figures["most frequent sense %"]
    assert 1 < figures["rules a word"] <= 40


def ilp(root, *arguments):
    command = [sys.executable, root / "benchmarks/ilp.py", "--runs", "1", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_the_generated_tasks_are_learned(root):
    lines = [line.split() for line in ilp(root, "scaling", "--size", "100").splitlines()[-2:]]
    assert [(words[0], float(words[-2]) > 94) for words in lines] == [
        ("trains,", True),
        ("people,", True),
    ]


@pytest.mark.data
def test_each_part_gives_a_row_for_a_public_task(root, data):
    text = ilp(root, "speed", "accuracy", "crossval", "--data", data, "--tasks", "trains")
    assert len(re.findall(r"(?m)^trains +\d", text)) == 3


# Stands in for Popper, and prints as it does. Its last program claims to fit.
POPPER = """
import sys
print('''0.1s New best hypothesis:
0.1s tp:1 fn:5 tn:3 fp:0 size:2
0.1s f(V0,V1):- one(V1).
0.2s ********** SOLUTION **********
0.2s Precision:1.00 Recall:1.00 TP:3 FN:0 TN:2 FP:0 Size:3
0.2s f(V0,V1):- tail(V0,V2),one(V1).
0.2s ******************************''', file=sys.stderr)
"""
LENGTH = {
    "bias.pl": "head_pred(f,2). body_pred(tail,2). body_pred(one,1). body_pred(empty,1).",
    "bk.pl": "tail([_|T],T). one(1). empty([]).",
    "exs.pl": "".join(f"pos(f([{n}],1)). neg(f([{n},2],1)). neg(f([{n}],2)). " for n in range(9)),
}


def test_both_programs_for_a_popper_task_are_scored_anew(root, tmp_path):
    task = tmp_path / "synthesis-length"
    task.mkdir()
    for name, text in LENGTH.items():
        (task / name).write_text(text)
    (tmp_path / "popper.py").write_text(POPPER)
    command = [sys.executable, root / "benchmarks/popper.py", "--tasks", tmp_path]
    command += ["--popper", tmp_path, "--popper-python", sys.executable, "--set=algorithm=foil"]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    [row] = re.findall(r"(?m)^synthesis-length .*", text)
    ours, theirs = row.split()[2:7], row.split()[8:13]
    assert ours[:3] == ["4", "0", "4"]
    assert theirs[:4] == ["3", "9", "12", "yes"]
    assert 50 < float(ours[4]) < 60  # right only about lists of one
    assert "sizes are not compared, on: synthesis-length." in text
    assert "description length) on: none." in text
