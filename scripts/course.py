"""Run the course, and write into its pages and its notebook what Anlam really prints.

    .venv/bin/python scripts/course.py [--check] [FILE...]

A page's `prolog` blocks that begin with `?- ` are one sitting at `anlam repl`, and its `console`
blocks are shell commands after `$ `. With --check nothing is written: the differences are printed,
and the status is 1 if there are any.
"""

import os
import re
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from difflib import unified_diff
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
COURSE = ROOT / "docs/course"

# A query ends at a full stop, and a command at a line with no backslash.
QUERY = re.compile(r"(?ms)^\?- (.*?\.)\n(.*?)(?=^\?- |\Z)")
COMMAND = re.compile(r"(?ms)^\$ (.*?[^\\])\n(.*?)(?=^\$ |\Z)")
# A learner's question, such as `[Y/n] `, and the reader's reply.
QUESTION = r"\[(?:Y/n|y/N|invented_\d+)\]"
REPLY = re.compile(rf"(?m)^{QUESTION} ?(.*)$")
END = "end_of_answer"

Step = tuple[str, str]


def output(command: list[str], folder: Path, typed: str = "") -> str:
    """Return both of the command's streams as a terminal would show them."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"},
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if done.returncode:
        sys.exit(f"{done.stdout}failed: {command[-1]}")
    return done.stdout


def prolog_answers(steps: list[Step], folder: Path) -> list[str]:
    """Type the queries, and the replies that stand under them, at one prompt."""
    end = f"format('~N{END}~n').\n"
    replies = [REPLY.findall(shown) for _, shown in steps]
    # The empty line is Return, should Prolog offer a further answer.
    typed = [
        "\n".join([query, *own, "", end]) for (query, _), own in zip(steps, replies, strict=True)
    ]
    printed = output(["anlam", "repl"], folder, "".join([end, *typed]))
    if re.search(r"(?m)^(ERROR|Warning):", printed):
        sys.exit(f"{printed}failed: Prolog has complained")
    answers = [answer.lstrip("\n") for answer in printed.split(f"{END}\ntrue.\n")[1:-1]]
    return [echoed(answer, own) for answer, own in zip(answers, replies, strict=True)]


def echoed(answer: str, replies: list[str]) -> str:
    """Put each reply after its question, as a terminal does and a pipe does not."""
    left = iter(replies)
    return re.sub(rf"{QUESTION} ", lambda asked: f"{asked[0]}{next(left, '')}\n", answer)


def shell_answers(steps: list[Step], folder: Path) -> list[str]:
    return [output(["bash", "-o", "pipefail", "-c", command], folder) for command, _ in steps]


def with_answers(
    page: str,
    language: str,
    prompt: str,
    step: re.Pattern[str],
    answers_to: Callable[[list[Step]], list[str]],
) -> str:
    """Return the page with new answers in its transcripts of one language."""
    block = re.compile(rf"(?ms)^```{language}\n({re.escape(prompt)}.*?)^```")
    steps = [found for text in block.findall(page) for found in step.findall(text)]
    answers = iter(answers_to(steps) if steps else [])

    def rewritten(old: re.Match[str]) -> str:
        parts = [tidy(f"{prompt}{typed}\n{next(answers)}") for typed, _ in step.findall(old[1])]
        return f"```{language}\n" + "\n\n".join(parts) + "\n```"

    return block.sub(rewritten, page)


def tidy(text: str) -> str:
    """Drop idle white space, and number variables like `_123` in the order of their coming."""
    names: dict[str, str] = {}
    text = re.sub(r"\b_G?\d+\b", lambda old: names.setdefault(old[0], f"_{len(names) + 1}"), text)
    return re.sub(r"[ \t]+\n", "\n", text).rstrip()


def rerun_page(page: str, folder: Path) -> str:
    page = with_answers(page, "prolog", "?- ", QUERY, lambda steps: prolog_answers(steps, folder))
    return with_answers(page, "console", "$ ", COMMAND, lambda steps: shell_answers(steps, folder))


def rerun_notebook(text: str, folder: Path) -> str:
    """Run the notebook from where it stands in a checkout. A cell that raises ends the run."""
    import nbformat
    from nbclient import NotebookClient

    notebook = nbformat.reads(text, as_version=4)
    place = folder / COURSE.relative_to(ROOT)
    place.mkdir(parents=True)
    resources = {"metadata": {"path": str(place)}}
    NotebookClient(
        notebook, resources=resources, record_timing=False, coalesce_streams=True
    ).execute()
    notebook.metadata.language_info = {"name": "python"}
    return nbformat.writes(notebook) + "\n"


def rerun(path: Path) -> str:
    """Return the file's text after a run in a folder that has the examples and nothing else."""
    run = rerun_notebook if path.suffix == ".ipynb" else rerun_page
    with TemporaryDirectory() as folder:
        Path(folder, "examples").symlink_to(ROOT / "examples")
        return run(path.read_text("utf-8"), Path(folder))


def main() -> int:
    parser = ArgumentParser(description="Write real output into the course's transcripts.")
    parser.add_argument("files", nargs="*", type=Path, help="by default, the whole course")
    parser.add_argument("--check", action="store_true", help="print the differences instead")
    options = parser.parse_args()
    differences = []
    for path in options.files or sorted([*COURSE.glob("*.md"), *COURSE.glob("*.ipynb")]):
        old, new = path.read_text("utf-8"), rerun(path)
        if options.check:
            differences += unified_diff(
                old.splitlines(True), new.splitlines(True), path.name, "run"
            )
        else:
            path.write_text(new, "utf-8")
    sys.stdout.writelines(differences)
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
