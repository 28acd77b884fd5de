"""The course's transcripts and notebook, and the table of algorithms, are what Anlam does today."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

COURSE = Path(__file__).parent.parent / "docs/course"
LESSONS = sorted([*COURSE.glob("[0-9]*.md"), *COURSE.glob("*.ipynb")])


@pytest.fixture
def script(root):
    def run(name, *arguments):
        command = [sys.executable, root / name, *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    return run


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.name)
def test_a_lesson_shows_real_output(script, lesson):
    done = script("scripts/course.py", "--check", lesson)
    assert done.returncode == 0, f"run scripts/course.py\n{done.stdout}{done.stderr}"


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.name)
def test_no_transcript_escapes_the_run(lesson):
    for language, first in re.findall(r"(?m)^```(\w+)\n(.*)", lesson.read_text("utf-8")):
        assert first.startswith({"prolog": "?- ", "console": "$ "}[language])


def test_stale_output_is_found_and_rewritten(script, tmp_path):
    text = "```prolog\n?- X is 1 + 1.\nX = {0}.\n```\n\n```console\n$ expr 1 + 1\n{0}\n```\n"
    page = tmp_path / "page.md"
    page.write_text(text.format(3))
    checked = script("scripts/course.py", "--check", page)
    assert checked.returncode == 1
    assert "-X = 3.\n+X = 2.\n" in checked.stdout
    assert "-3\n+2\n" in checked.stdout
    script("scripts/course.py", page)
    assert page.read_text() == text.format(2)


@pytest.mark.parametrize("block", ["prolog\n?- no_such_command.", "console\n$ false | cat"])
def test_an_error_is_never_written_into_a_lesson(script, tmp_path, block):
    page = tmp_path / "page.md"
    page.write_text(f"```{block}\n```\n")
    assert "failed: " in script("scripts/course.py", page).stderr
    assert page.read_text() == f"```{block}\n```\n"


def test_the_table_of_algorithms_is_current(root, script):
    def untimed_rows(text):
        return re.findall(r"(?m)^\|.*", re.sub(r"\d+ ms", "", text))

    done = script("benchmarks/algorithms.py", "--runs", "1")
    assert done.returncode == 0, done.stderr
    page = (root / "docs/algorithms.md").read_text("utf-8")
    table = page.partition("<!-- results -->")[2]
    assert untimed_rows(done.stdout) == untimed_rows(table), "run benchmarks/algorithms.py --write"
