"""BLEU and chrF, by sacrebleu."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from anlam.errors import InputError


@dataclass(frozen=True)
class Scores:
    """Scores from 0 to 100 of real, cased words, and sacrebleu's account of how each was taken."""

    sentences: int
    bleu: float
    chrf: float
    exact: float
    bleu_signature: str
    chrf_signature: str

    def as_dict(self) -> dict[str, object]:
        """The scores, for JSON."""
        return asdict(self)

    def __str__(self) -> str:
        return (
            f"sentences  {self.sentences:,}\n"
            f"BLEU       {self.bleu:.2f}  {self.bleu_signature}\n"
            f"chrF       {self.chrf:.2f}  {self.chrf_signature}\n"
            f"exact      {self.exact:.2f}%"
        )


def score(translations: Sequence[str], references: Sequence[str]) -> Scores:
    """Score translations against one reference each."""
    from sacrebleu.metrics import BLEU, CHRF

    if not translations or len(translations) != len(references):
        counts = f"{len(translations):,} translations and {len(references):,} references"
        raise InputError(f"cannot score {counts}")
    bleu, chrf = BLEU(), CHRF()
    return Scores(
        len(references),
        bleu.corpus_score(translations, [references]).score,
        chrf.corpus_score(translations, [references]).score,
        100 * sum(map(str.__eq__, translations, references)) / len(references),
        str(bleu.get_signature()),
        str(chrf.get_signature()),
    )
