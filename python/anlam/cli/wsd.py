"""`anlam wsd`: train, tag, evaluate, explain and facts."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from anlam.cli import collocations, compare
from anlam.cli.options import add_json, at_least_one, print_json
from anlam.cli.progress import ProgressBar
from anlam.cli.wsd_options import (
    add_knowledge,
    add_reading,
    add_training_options,
    inputs,
    labelled_sentences,
    trainer,
)
from anlam.corpus import Sentence, conllu_text, lower, read_input
from anlam.errors import InputError
from anlam.files import check_output, write_whole
from anlam.wsd import METHODS, SenseModel, labelled_occurrences
from anlam.wsd.collocations import lexicon_model

_LEXICON = "lexicon"
_TEXT = "a corpus, a file of plain text, or a sentence"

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
    _add_training(train, "MODEL.pl", (*METHODS, _LEXICON))
    train.add_argument("--lexicon", metavar="FILE.xml", help="collocations, for --method lexicon")
    add_json(train)
    _add_use(command("tag", _tag, "print CoNLL-U with Sense= on each target"), _TEXT)
    evaluate = command("evaluate", _evaluate, "score a model beside the most frequent sense")
    _add_use(evaluate, "a corpus with senses")
    _add_key(evaluate)
    evaluate.add_argument("--report", metavar="FILE.html", help="write a page about the results")
    evaluate.add_argument("--curve", metavar="CORPUS", help="train on parts of it, for the report")
    evaluate.add_argument("--curve-key", metavar="FILE", help="the key file for --curve")
    add_knowledge(evaluate)
    evaluate.set_defaults(settings=[])
    add_json(evaluate)
    explain = command("explain", _explain, "show the rule and the words behind each decision")
    _add_use(explain, _TEXT)
    explain.add_argument("--word", metavar="LEMMA", help="only the targets with this lemma")
    explain.add_argument("--sense", metavar="NAME", help="only the targets given this sense")
    explain.add_argument(
        "--limit", metavar="N", type=at_least_one, help="only the first N decisions"
    )
    _add_training(command("facts", _facts, "write an Aleph task for each word"), "FOLDER", METHODS)
    compare.add_commands(commands)
    collocations.add_commands(commands)


def _add_key(parser: ArgumentParser) -> None:
    parser.add_argument("--key", metavar="FILE", help="take the senses from this key file")


def _add_training(parser: ArgumentParser, output: str, methods: tuple[str, ...]) -> None:
    parser.add_argument("-o", "--output", metavar=output, required=True, help="where to write")
    parser.add_argument("corpus", metavar="CORPUS", help="a file or folder: treebank XML or CoNLL")
    _add_key(parser)
    parser.add_argument(
        "--method",
        metavar="NAME",
        choices=methods,
        default=METHODS[0],
        help=f"how to learn: {', '.join(methods)}",
    )
    add_training_options(parser)


def _add_use(parser: ArgumentParser, corpus: str) -> None:
    parser.add_argument("model", metavar="MODEL.pl", help="a model that `train` wrote")
    parser.add_argument("corpus", metavar="CORPUS", help=corpus)
    add_reading(parser, "your own predicates, if the model does not carry them")


def _sentences(
    arguments: Namespace, activity: str, wanted: frozenset[tuple[str, ...]] = frozenset()
) -> Iterator[Sentence]:
    options = {"key": arguments.key, "encoding": arguments.encoding, "wanted": wanted}
    with ProgressBar(activity, "sentences") as progress:
        yield from progress.counting(read_input(arguments.corpus, **options))


def _model(arguments: Namespace) -> SenseModel:
    return SenseModel.load(arguments.model, background=arguments.background)


def _compile_lexicon(arguments: Namespace) -> None:
    if arguments.method != _LEXICON or arguments.lexicon is None:
        raise InputError("--method lexicon and --lexicon FILE.xml go together")
    check_output(arguments.output, inputs(arguments, arguments.lexicon))
    model = lexicon_model(arguments.lexicon)
    model.save(arguments.output)
    _print_trained(arguments, model, len(model.senses), 0, "the lexicon")


def _print_trained(
    arguments: Namespace, model: SenseModel, words: int, targets: int, source: str
) -> None:
    if arguments.json:
        counts = {"rules": len(model), "words": words, "targets": targets}
        print_json({"model": arguments.output, **counts})
    else:
        made = f"{_counted(len(model), 'rule')} for {_counted(words, 'word')}"
        print(f"{arguments.output}: {made}, from {source}")


def _train(arguments: Namespace) -> None:
    if arguments.method == _LEXICON or arguments.lexicon is not None:
        _compile_lexicon(arguments)
        return
    learner = trainer(arguments, arguments.method)
    check_output(arguments.output, inputs(arguments, *learner.files))
    sentences = list(
        labelled_sentences(arguments.corpus, arguments.key, arguments, "reading")
        if learner.needs_labels
        else _sentences(arguments, "reading")
    )
    with ProgressBar("learning", "targets", delay=0) as progress:
        model = learner.train(sentences, jobs=arguments.jobs, progress=progress)
    model.save(arguments.output)
    occurrences, _ = labelled_occurrences(sentences)
    words = len({occurrence.word.lemma for occurrence in occurrences}) or len(model.senses)
    source = _counted(len(occurrences), "target") if learner.needs_labels else "no labels"
    _print_trained(arguments, model, words, len(occurrences), source)


def _tag(arguments: Namespace) -> None:
    model = _model(arguments)
    for sentence, senses in model.tag(_sentences(arguments, "tagging", model.targets)):
        sys.stdout.write(conllu_text(sentence, senses))


def _report(arguments: Namespace, model: SenseModel, sentences: list[Sentence]) -> None:
    from anlam.wsd.report import report_html

    training, read = None, [arguments.model, arguments.curve, arguments.curve_key]
    if arguments.curve is not None:
        learner = trainer(arguments, model.method or METHODS[0])
        corpus = labelled_sentences(arguments.curve, arguments.curve_key, arguments, "reading")
        training, read = (learner, list(corpus)), [*read, *learner.files]
    check_output(arguments.report, inputs(arguments, *read))
    with ProgressBar("learning curves", "models") as progress:
        page = report_html(model, sentences, training=training, progress=progress)
    write_whole(arguments.report, page)


def _evaluate(arguments: Namespace) -> None:
    if arguments.curve is not None and arguments.report is None:
        raise InputError("the learning curves are part of the report: add --report FILE.html")
    model = _model(arguments)
    sentences: Iterable[Sentence] = labelled_sentences(
        arguments.corpus, arguments.key, arguments, "evaluating"
    )
    if arguments.report is not None:
        sentences = list(sentences)
        _report(arguments, model, sentences)
    evaluation = model.evaluate(sentences)
    if arguments.json:
        print_json(evaluation.as_dict())
    else:
        print(evaluation)


def _explain(arguments: Namespace) -> None:
    model = _model(arguments)
    lemma = arguments.word and lower(arguments.word)
    explanations = (
        explanation
        for explanation in model.explain(_sentences(arguments, "explaining", model.targets))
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
    sentences = labelled_sentences(arguments.corpus, arguments.key, arguments, "reading")
    learner = trainer(arguments, arguments.method)
    stems = learner.write_tasks(sentences, arguments.output, inputs(arguments))
    print(f"{arguments.output}: {_counted(len(stems), 'task')}, such as {stems[0]}")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
