"""`anlam wsd compare`: the rules beside the usual classifiers."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from typing import TYPE_CHECKING

from anlam.cli.options import add_json, print_json
from anlam.cli.progress import ProgressBar
from anlam.cli.wsd_options import add_training_options, labelled_sentences, trainer
from anlam.wsd import METHODS

if TYPE_CHECKING:
    from argparse import _SubParsersAction


def add_commands(commands: _SubParsersAction[ArgumentParser]) -> None:
    """Add `compare` to the commands of `anlam wsd`."""
    summary = "score the rules beside the usual classifiers, on the same facts"
    parser = commands.add_parser("compare", help=summary, description=summary)
    parser.set_defaults(run=_compare)
    parser.add_argument("corpus", metavar="TRAIN", help="the corpus to learn from")
    parser.add_argument("test", metavar="TEST", help="the corpus to score on")
    parser.add_argument("--key", metavar="FILE", help="take TRAIN's senses from this key file")
    parser.add_argument("--test-key", metavar="FILE", help="take TEST's senses from this key file")
    parser.add_argument(
        "--methods",
        metavar="NAME",
        nargs="+",
        action="extend",
        type=_methods,
        help="any of train's methods; each is tested against the first",
    )
    add_training_options(parser)
    add_json(parser)


def _methods(text: str) -> list[str]:
    names = text.split(",")
    for name in names:
        if name not in METHODS:
            raise ArgumentTypeError(
                f"there is no method {name!r}; choose from {', '.join(METHODS)}"
            )
    return names


def _compare(arguments: Namespace) -> None:
    from anlam.wsd.comparison import COMPARED, compare

    methods = [name for names in arguments.methods or [COMPARED] for name in names]
    training = list(labelled_sentences(arguments.corpus, arguments.key, arguments, "reading"))
    test = list(labelled_sentences(arguments.test, arguments.test_key, arguments, "reading"))
    with ProgressBar("comparing", "methods", delay=0) as progress:
        comparison = compare(
            training,
            test,
            methods,
            trainer=partial(trainer, arguments),
            jobs=arguments.jobs,
            progress=progress,
        )
    if arguments.json:
        print_json(comparison.as_dict())
    else:
        print(comparison)
