"""Why a word got its sense, as data and as text."""

from dataclasses import dataclass

from anlam.pipeline import StatedRule
from anlam.wsd.occurrences import Occurrence


@dataclass(frozen=True)
class Explanation:
    """Why a word got its sense. `sense` and `rule` are None where no rule holds.

    `remark` is the comment above the rule. `matches` gives each variable of the rule its value,
    which is an `Occurrence` for a word. Weighted rules give a `confidence`; `rule` is then the
    one with the greatest `margin` over the runner-up, and `others` are the next few.
    """

    occurrence: Occurrence
    sense: str | None = None
    gloss: str = ""
    rule: StatedRule | None = None
    remark: str = ""
    matches: tuple[tuple[str, object], ...] = ()
    confidence: float | None = None
    margin: float | None = None
    others: tuple["Explanation", ...] = ()

    def __str__(self) -> str:
        sentence = self.occurrence.sentence
        forms = (
            f"[{word.form}]" if position == self.occurrence.position else word.form
            for position, word in enumerate(sentence.words, 1)
        )
        lines = [f"{sentence.name or sentence.number}: {' '.join(forms)}"]
        if self.sense is None:
            return f"{lines[0]}\n  no rule holds"
        sense = f'{self.sense} "{self.gloss}"' if self.gloss else self.sense
        if self.confidence is not None:
            lines.append(f"  {sense}, with confidence {self.confidence:.0%}")
        for each in (self, *self.others):
            if each.rule is not None:
                why = sense if each.margin is None else f"{each.margin:+.2f} over the runner-up"
                lines.append(f"  {why}, by the rule at line {each.rule.line}:")
                lines += each._rule_lines(each.rule)
        return "\n".join(lines)

    def _rule_lines(self, rule: StatedRule) -> list[str]:
        lines = [f"    {line}" for line in (self.remark, *rule.text.split("\n")) if line]
        matches = ", ".join(f"{name} = {_shown(value)}" for name, value in self.matches)
        return [*lines, f"  {matches}"] if matches else lines


def _shown(value: object) -> str:
    if isinstance(value, Occurrence):
        return f"{value.word.form} (word {value.position})"
    if isinstance(value, list):
        return " ".join(map(_shown, value))
    return f"{value:.2f}" if isinstance(value, float) else str(value)
