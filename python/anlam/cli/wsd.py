"""`anlam wsd`: train, tag, evaluate, explain and facts."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from anlam.cli.options import (
    add_encoding,
    add_jobs,
    add_json,
    add_settings,
    at_least_one,
    print_json,
)
from anlam.cli.progress import ProgressBar
from anlam.corpus import Sentence, conllu_text, lower, read_corpus
from anlam.corpus.reading import SUFFIXES
from anlam.errors import InputError
from anlam.files import StrPath, check_output, write_whole
from anlam.wsd import METHODS, SenseModel, Trainer, labelled_occurrences

if TYPE_CHECKING:
    from argparse import _SubParsersAction


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    """Add `wsd` and its commands."""
    summary = "learn word-sense rules from a corpus, and use them"
    wsd = subparsers.add_parser("wsd", help=summary, description=summary)
    commands = wsd.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        parser = commands.add_parser(name, help=summary, description=summary)
        parser.set_defaults(run=run, key=None)
        return parser

    train = command("train", _train, "learn rules from a corpus with senses")
    _add_training(train, "MODEL.pl")
    add_json(train)
    _add_use(command("tag", _tag, "print CoNLL-U with Sense= on each target"))
    evaluate = command("evaluate", _evaluate, "score a model beside the most frequent sense")
    _add_use(evaluate)
    _add_key(evaluate)
    evaluate.add_argument("--report", metavar="FILE.html", help="write the tables as a page too")
    add_json(evaluate)
    explain = command("explain", _explain, "show the rule and the words behind each decision")
    _add_use(explain)
    explain.add_argument("--word", metavar="LEMMA", help="only the targets with this lemma")
    explain.add_argument("--sense", metavar="NAME", help="only the targets given this sense")
    explain.add_argument(
        "--limit", metavar="N", type=at_least_one, help="only the first N decisions"
    )
    _add_training(command("facts", _facts, "write an Aleph task for each word"), "FOLDER")


def _add_corpus(parser: ArgumentParser, background: str) -> None:
    parser.add_argument("corpus", metavar="CORPUS", help="a file or folder: treebank XML or CoNLL")
    add_encoding(parser, "the corpus and its key")
    parser.add_argument(
        "--background", metavar="FILE.pl", action="append", default=[], help=background
    )


def _add_key(parser: ArgumentParser) -> None:
    parser.add_argument("--key", metavar="FILE", help="take the senses from this key file")


def _add_training(parser: ArgumentParser, output: str) -> None:
    parser.add_argument("-o", "--output", metavar=output, required=True, help="where to write")
    _add_corpus(parser, "your own predicates and modes; may be repeated")
    _add_key(parser)
    parser.add_argument("--wordnet", metavar="FILE", help="a wordnet's XML, or your own ontology")
    parser.add_argument("--inventory", metavar="FOLDER", help="frame files, for the glosses")
    parser.add_argument("--method", choices=METHODS, default=METHODS[0], help="how to learn")
    add_jobs(parser, "words")
    add_settings(parser)


def _add_use(parser: ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL.pl", help="a model that `train` wrote")
    _add_corpus(parser, "your own predicates, if the model does not carry them")


def _sentences(arguments: Namespace, activity: str) -> Iterator[Sentence]:
    with ProgressBar(activity, "sentences") as progress:
        yield from progress.counting(
            read_corpus(arguments.corpus, key=arguments.key, encoding=arguments.encoding)
        )


def _labelled_sentences(arguments: Namespace, activity: str) -> Iterator[Sentence]:
    found = False
    for sentence in _sentences(arguments, activity):
        if any(word.sense is not None for word in sentence.words):
            found = True
            yield sentence
    if not found:
        advice = "pass --key FILE, or put Sense=... in the MISC column of CoNLL-U"
        raise InputError(f"no word has a sense: {advice}", arguments.corpus)


def _inputs(arguments: Namespace, *others: StrPath | None) -> Iterator[StrPath]:
    for path in filter(None, (arguments.corpus, arguments.key, *arguments.background, *others)):
        if Path(path).is_dir():
            yield from (file for file in Path(path).iterdir() if file.suffix.lower() in SUFFIXES)
        else:
            yield path


def _trainer(arguments: Namespace) -> Trainer:
    return Trainer(
        wordnet=arguments.wordnet,
        inventory=arguments.inventory,
        background=arguments.background,
        method=arguments.method,
        settings=dict(arguments.settings),
    )


def _model(arguments: Namespace) -> SenseModel:
    return SenseModel.load(arguments.model, background=arguments.background)


def _train(arguments: Namespace) -> None:
    trainer = _trainer(arguments)
    check_output(arguments.output, _inputs(arguments, *trainer.files))
    occurrences, senses = labelled_occurrences(_labelled_sentences(arguments, "reading"))
    with ProgressBar("learning", "targets", delay=0) as progress:
        model = trainer.fit(occurrences, senses, jobs=arguments.jobs, progress=progress)
    model.save(arguments.output)
    words = len({occurrence.word.lemma for occurrence in occurrences})
    counts = {"rules": len(model), "words": words, "targets": len(occurrences)}
    if arguments.json:
        print_json({"model": arguments.output, **counts})
    else:
        rules, lemmas, targets = (_counted(count, noun[:-1]) for noun, count in counts.items())
        print(f"{arguments.output}: {rules} for {lemmas}, from {targets}")


def _tag(arguments: Namespace) -> None:
    for sentence, senses in _model(arguments).tag(_sentences(arguments, "tagging")):
        sys.stdout.write(conllu_text(sentence, senses))


def _evaluate(arguments: Namespace) -> None:
    if arguments.report is not None:
        check_output(arguments.report, _inputs(arguments, arguments.model))
    evaluation = _model(arguments).evaluate(_labelled_sentences(arguments, "evaluating"))
    if arguments.report is not None:
        write_whole(arguments.report, evaluation.as_html())
    if arguments.json:
        print_json(evaluation.as_dict())
    else:
        print(evaluation)


def _explain(arguments: Namespace) -> None:
    model = _model(arguments)
    lemma = arguments.word and lower(arguments.word)
    explanations = (
        explanation
        for explanation in model.explain(_sentences(arguments, "explaining"))
        if lemma in (None, explanation.occurrence.word.lemma)
        and arguments.sense in (None, explanation.sense)
    )
    shown = 0
    for shown, explanation in enumerate(islice(explanations, arguments.limit), 1):
        print(f"\n{explanation}" if shown > 1 else explanation)
    if not shown:
        wanted = "such target" if lemma or arguments.sense else "target of this model"
        raise InputError(f"holds no {wanted}", arguments.corpus)


def _facts(arguments: Namespace) -> None:
    sentences = _labelled_sentences(arguments, "reading")
    stems = _trainer(arguments).write_tasks(sentences, arguments.output, _inputs(arguments))
    print(f"{arguments.output}: {_counted(len(stems), 'task')}, such as {stems[0]}")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
