"""A sense model's evaluation as one HTML page. The page itself is in report_templates/."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from jinja2 import Environment, PackageLoader, StrictUndefined

from anlam.corpus import Sentence
from anlam.evaluation import Evaluation
from anlam.evaluation.curves import Curves, learning_curves
from anlam.pipeline import Progress, StatedRule
from anlam.wsd.evaluation import evaluate_senses
from anlam.wsd.explanation import Explanation
from anlam.wsd.model import SenseModel
from anlam.wsd.occurrences import Occurrence, labelled_occurrences
from anlam.wsd.training import Trainer

# Words shown on each side of those that are marked. A "sentence" may be a whole paragraph.
_MARGIN = 25


@dataclass
class _Decisions:
    """The test words to which one rule gave one sense. `first` tells the rule and the sense."""

    first: Explanation
    right: list[Explanation] = field(default_factory=list)
    wrong: list[Explanation] = field(default_factory=list)


def report_html(
    model: SenseModel,
    sentences: Iterable[Sentence],
    *,
    training: tuple[Trainer, Iterable[Sentence]] | None = None,
    progress: Progress | None = None,
) -> str:
    """Return a page on how `model` does on the labelled words of `sentences`.

    The page needs no other file. With `training`, a trainer and its corpus, it has learning
    curves too, whose steps `progress` counts.
    """
    occurrences, _ = labelled_occurrences(sentences)
    explanations = model.explain_occurrences(occurrences)
    words = [occurrence.word for occurrence in occurrences]
    given = [explanation.sense for explanation in explanations]
    templates = Environment(
        loader=PackageLoader("anlam.wsd", "report_templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(
        evaluation=evaluate_senses(words, given, model.senses, model.targets),
        senses=model.senses,
        decisions=_by_word_and_rule(explanations),
        idle=_idle_rules(model, explanations),
        weighted=any(explanation.confidence is not None for explanation in explanations),
        curves=_curves(*training, occurrences, progress) if training else Curves(),
        marked=_marked,
    )


def _by_word_and_rule(explanations: Iterable[Explanation]) -> dict[str, list[_Decisions]]:
    """Ordered rules keep their order; weighted ones have none, so the busiest come first."""
    found: dict[str, dict[object, _Decisions]] = defaultdict(dict)
    for explanation in explanations:
        word = explanation.occurrence.word
        key = explanation.rule, explanation.sense
        own = found[word.lemma].setdefault(key, _Decisions(explanation))
        (own.right if explanation.sense == word.sense else own.wrong).append(explanation)

    def place(own: _Decisions) -> tuple[bool, int, int]:
        first = own.first
        uses = 0 if first.confidence is None else len(own.right) + len(own.wrong)
        return first.rule is None, -uses, first.rule.line if first.rule else 0

    return {lemma: sorted(rules.values(), key=place) for lemma, rules in found.items()}


def _idle_rules(
    model: SenseModel, explanations: Iterable[Explanation]
) -> list[tuple[StatedRule, str]]:
    """Return the ordered rules that decided nothing, each with the comment above it."""
    used = {explanation.rule for explanation in explanations}
    return [
        (rule, model.remark(rule))
        for rule in model.rules
        if rule not in used and not rule.text.startswith("evidence(")
    ]


def _marked(explanation: Explanation) -> list[tuple[str, bool, str]]:
    """Return the words to show: each form, whether it is the target, and the variables on it."""
    target = explanation.occurrence
    variables = defaultdict(list)
    for name, value in explanation.matches:
        for member in value if isinstance(value, list) else [value]:
            if isinstance(member, Occurrence):
                variables[member.position].append(name)
    marked = [target.position, *variables]
    first, last = min(marked) - _MARGIN, max(marked) + _MARGIN
    return [
        (
            word.form if first <= position <= last else "…",
            position == target.position,
            ",".join(variables.get(position, ())),
        )
        for position, word in enumerate(target.sentence.words, 1)
        if first - 1 <= position <= last + 1
    ]


def _curves(
    trainer: Trainer,
    sentences: Iterable[Sentence],
    test: Sequence[Occurrence],
    progress: Progress | None,
) -> Curves:
    occurrences, senses = labelled_occurrences(sentences)
    words = [occurrence.word for occurrence in test]

    def score(sample: list[int]) -> Evaluation:
        model = trainer.fit([occurrences[i] for i in sample], [senses[i] for i in sample])
        return evaluate_senses(words, model.predict(test), model.senses, model.targets).fine

    return learning_curves([o.word.lemma for o in occurrences], score, progress)
