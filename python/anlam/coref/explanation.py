"""Why a mention was linked, as data and as text."""

from dataclasses import dataclass

from anlam.corpus.document import Document, Mention
from anlam.pipeline.grounds import Ground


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
