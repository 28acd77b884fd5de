"""Why a mention was linked, as data and as text."""

from dataclasses import dataclass

from anlam.corpus.document import Document, Mention
from anlam.pipeline import Decision, Model, StatedRule


@dataclass(frozen=True)
class Ground:
    """A rule that gives a pair its `answer`, with the comment above it and any weight."""

    rule: StatedRule
    remark: str
    answer: str
    margin: float | None

    def __str__(self) -> str:
        weight = "" if self.margin is None else f"{self.margin:+.2f} for "
        stated = [f"    {line}" for line in (self.remark, *self.rule.text.split("\n")) if line]
        return "\n".join(
            [f"  {weight}{self.answer}, by the rule at line {self.rule.line}:", *stated]
        )


def grounds(model: Model, decision: Decision | None) -> tuple[Ground, ...]:
    """Return the rules behind `decision`, strongest first."""
    if decision is None:
        return ()
    rules = ((model.rules[reason.rule], reason.margin) for reason in decision.reasons)
    return tuple(Ground(rule, model.remark(rule), decision.label, margin) for rule, margin in rules)


@dataclass(frozen=True)
class Explanation:
    """A link from `mention` back to `antecedent`, its `chance`, and the rules about the pair."""

    document: Document
    mention: Mention
    antecedent: Mention
    chance: float
    grounds: tuple[Ground, ...]

    def __str__(self) -> str:
        later, earlier = (
            f"[{self.document.text(mention)}] in {self.document.sentences[mention.sentence].name}"
            for mention in (self.mention, self.antecedent)
        )
        start = f"{later} refers to {earlier}, with confidence {self.chance:.0%}"
        return "\n".join([start, *map(str, self.grounds)])
