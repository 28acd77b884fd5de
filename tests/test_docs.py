"""The manual's `sh` and `python` blocks run, in order, as a reader would run them."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from anlam.engine.settings import declared_settings

NEEDS_STS = pytest.mark.skipif(not find_spec("wordfreq"), reason="needs the extra `sts`")


@pytest.fixture
def checkout(root, tmp_path):
    """A folder that looks like a checkout after `make setup`, to write in."""
    (tmp_path / "examples").symlink_to(root / "examples")
    (tmp_path / ".venv").symlink_to(sys.prefix)
    return tmp_path


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


@pytest.mark.parametrize(
    "name",
    [
        "../README.md",
        "cli.md",
        "coreference.md",
        "entities.md",
        "report.md",
        "senses.md",
        pytest.param("similarity.md", marks=NEEDS_STS),
        "trees.md",
        "unlabelled.md",
    ],
)
def test_the_commands_run(root, checkout, name):
    script = "".join(blocks(root / "docs" / name, "sh"))
    assert "anlam " in script
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-e", "-c", script],
        cwd=checkout,
        env=os.environ | {"PATH": path},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    assert b"warning" not in done.stderr


def test_the_python_examples_run(root, checkout, monkeypatch):
    monkeypatch.chdir(checkout)
    names = {}
    for block in blocks(root / "docs/python.md", "python"):
        exec(block, names)
    assert names["theory"].covers("grandparent(ada, ece)")
    assert names["evaluation"].fine.overall.count == 31


def test_the_python_example_of_the_report_runs(root, checkout, monkeypatch):
    monkeypatch.chdir(checkout)
    names = {}
    exec("".join(blocks(root / "docs/report.md", "python")), names)
    assert names["comparison"].methods["mfs"].mcnemar.p < 0.05
    assert "<svg" in names["page"]


def test_the_python_example_of_coreference_runs(root, checkout, monkeypatch):
    monkeypatch.chdir(checkout)
    names = {}
    exec("".join(blocks(root / "docs/coreference.md", "python")), names)
    assert names["evaluation"].conll > 0.9


def test_the_python_example_of_entities_runs(root, checkout, monkeypatch):
    monkeypatch.chdir(checkout)
    names = {}
    exec("".join(blocks(root / "docs/entities.md", "python")), names)
    assert names["found"][:2] == [("Zeynep Korkmaz", "PER"), ("Bursa'ya", "LOC")]


@NEEDS_STS
def test_the_python_example_of_similarity_runs(root, checkout, monkeypatch):
    monkeypatch.chdir(checkout)
    names = {}
    exec("".join(blocks(root / "docs/similarity.md", "python")), names)
    assert names["evaluation"].pearson > 0.7 and len(names["scores"]) == 6


def test_every_option_is_documented(root, cli):
    page = (root / "docs/cli.md").read_text("utf-8")
    for command in [
        *("learn", "test", "crossval", "export", "repl", "compress"),
        *(f"coref {c}" for c in ("train", "tag", "evaluate", "explain", "crossval", "select")),
        *(f"ner {c}" for c in ("train", "tag", "evaluate", "explain")),
        *(f"sts {c}" for c in ("train", "score", "evaluate")),
        *(f"wsd {c}" for c in ("train", "tag", "evaluate", "explain", "facts")),
    ]:
        usage = cli(*command.split(), "--help").out.split("\n\n")[0]
        assert [option for option in re.findall(r"--\w+", usage) if f"`{option}" not in page] == []


def test_the_settings_that_the_manual_names_exist(root):
    text = "".join(page.read_text("utf-8") for page in (root / "docs").glob("*.md"))
    named = set(re.findall(r"--set ([a-z_]+)=", text))
    # max_body is another way to state clauselength.
    assert named and named <= {"max_body", *(name for name, *_ in declared_settings())}


def test_the_settings_page_is_current(root):
    script = root / "scripts/settings_page.py"
    page = subprocess.run([sys.executable, script], capture_output=True, check=True).stdout
    assert page == (root / "docs/settings.md").read_bytes(), "run `make docs`"
