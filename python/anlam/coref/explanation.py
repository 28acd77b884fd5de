"""Why a mention was linked, as data and as text."""

from dataclasses import dataclass

from anlam.coref.facts import Discourse
from anlam.corpus.document import Document, Mention
from anlam.pipeline import Decision, Model, StatedRule


@dataclass(frozen=True)
class Ground:
    """A rule that holds of a pair and favours `answer`, if it is weighted by `margin`.

    `remark` is the comment above it, and `matches` the words that its variables stood for.
    """

    rule: StatedRule
    remark: str
    answer: str
    margin: float | None
    matches: tuple[tuple[str, str], ...]

    def __str__(self) -> str:
        weight = "" if self.margin is None else f"{self.margin:+.2f} for "
        stated = [f"    {line}" for line in (self.remark, *self.rule.text.split("\n")) if line]
        matches = ", ".join(f"{name} = {words}" for name, words in self.matches)
        start = f"  {weight}{self.answer}, by the rule at line {self.rule.line}:"
        return "\n".join([start, *stated, *([f"  {matches}"] if matches else [])])


def grounds(model: Model, decision: Decision | None, discourse: Discourse) -> tuple[Ground, ...]:
    """Return the rules behind `decision`, strongest first."""
    if decision is None:
        return ()
    found = []
    for reason in decision.reasons:
        rule = model.rules[reason.rule]
        named = ((name, discourse.named(value)) for name, value in reason.bindings)
        matches = tuple((name, words) for name, words in named if words is not None)
        found.append(Ground(rule, model.remark(rule), decision.label, reason.margin, matches))
    return tuple(found)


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
