"""Text similarity by matched word pairs, after Islam and Inkpen. It needs the extra `sts`."""

from anlam.errors import missing_extra

try:
    from anlam.sts.evaluation import Evaluation, best_threshold, evaluate
    from anlam.sts.matching import Comparison, Match
    from anlam.sts.model import SimilarityModel
    from anlam.sts.reading import Pairs, read_pairs, read_passages
    from anlam.sts.storage import load, save
    from anlam.sts.training import train
except ModuleNotFoundError as error:
    raise missing_extra(f"text similarity needs {error.name}", "sts") from None

__all__ = [
    "Comparison",
    "Evaluation",
    "Match",
    "Pairs",
    "SimilarityModel",
    "best_threshold",
    "evaluate",
    "load",
    "read_pairs",
    "read_passages",
    "save",
    "train",
]
