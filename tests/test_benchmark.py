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
