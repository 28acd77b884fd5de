"""`anlam learn`: a task in, a theory out."""

from __future__ import annotations

import sys
from argparse import Namespace

from anlam.cli import INTERRUPTED
from anlam.cli.options import add_encoding, add_json, add_settings, print_json
from anlam.cli.progress import ProgressBar
from anlam.engine import Task, Theory, learn
from anlam.engine.settings import setting_directives
from anlam.files import check_output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, _SubParsersAction


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    """Add `learn`."""
    summary = "learn a theory from an ILP task, and print it"
    parser = subparsers.add_parser("learn", help=summary, description=summary)
    parser.add_argument(
        "task", metavar="TASK", help="the stem of x.b, x.f and x.n, a task's file, or its folder"
    )
    parser.add_argument("-o", "--output", metavar="THEORY.pl", help="save the theory there too")
    parser.add_argument("--algorithm", metavar="NAME", help="short for --set algorithm=NAME")
    add_settings(parser)
    add_encoding(parser, "the task's files")
    add_json(parser)
    parser.set_defaults(run=_learn)


def _learn(arguments: Namespace) -> int:
    settings = dict(arguments.settings)
    if arguments.algorithm is not None:
        settings["algorithm"] = arguments.algorithm
    setting_directives(settings)  # a slip is told before a long load
    task = Task.load(arguments.task, encoding=arguments.encoding)
    if arguments.output is not None:
        check_output(arguments.output, task.files)
    with ProgressBar("covering", "positives") as progress:
        theory = learn(task, progress=progress, **settings)
    if arguments.output is not None:
        theory.save(arguments.output)
    if arguments.json:
        print_json(_as_dict(theory))
    else:
        print(str(theory).rstrip("\n"), flush=True)
        print(theory.summary().rstrip("\n"), file=sys.stderr)
    return INTERRUPTED if theory.stopped == "interrupt" else 0


def _as_dict(theory: Theory) -> dict[str, object]:
    score = theory.score()
    return {
        "theory": str(theory),
        "rules": [rule._asdict() for rule in theory.rules],
        "stopped": theory.stopped,
        **{name: getattr(score, name) for name in ("accuracy", "precision", "recall", "f1")},
        **score._asdict(),
    }
