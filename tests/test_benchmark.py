"""benchmarks/senses.py works, on two words of the real corpus."""

import re
import subprocess
import sys

import pytest


@pytest.mark.data
@pytest.mark.parametrize("mode", [[], ["--crossval", "3", "--set", "beam=3"]])
def test_rules_beat_the_most_frequent_sense(root, data, mode):
    script = root / "benchmarks/senses.py"
    command = [sys.executable, script, "odtu-verbs", "--data", data, "--words", "al,ver", *mode]
    table = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    figures = {name: float(value) for name, value in re.findall(r"(?m)^(\S.*?) +([\d.]+)$", table)}
    assert figures["accuracy %"] > figures["most frequent sense %"]
    assert 1 < figures["rules a word"] <= 40
