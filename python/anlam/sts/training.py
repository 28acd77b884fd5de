"""From plain text, and perhaps a wordnet or an encoder, to a similarity model."""

import os
from collections.abc import Iterable, Sequence
from itertools import chain, islice

from anlam.errors import InputError
from anlam.files import StrPath
from anlam.lexicon import read_senses
from anlam.lexicon.embeddings import Embeddings
from anlam.lexicon.language import Language, likeliest_language
from anlam.lexicon.measures import SocPmi, WordMeasure, WordnetPaths
from anlam.sts.model import SimilarityModel, preset_method

_SAMPLE_PASSAGES = 500
# The few dozen commonest words are everyone's neighbours.
_STOP_FREQUENCY = 0.002


def train(
    passages: Iterable[str],
    *,
    language: str | None = None,
    preset: str = "default",
    rarity: bool | None = None,
    wordnet: StrPath | None = None,
    encoder: str | None = None,
    measures: Sequence[str] = (),
) -> SimilarityModel:
    """Make a model from `passages` of text, whose `language` is guessed unless given.

    The measures are `soc-pmi`, and `wordnet` and `encoder` if given. `measures` picks among them.
    """
    preset_method(preset, rarity)
    sources = {"soc-pmi": passages, "wordnet": wordnet, "encoder": encoder}
    available = [name for name, source in sources.items() if source is not None]
    for name in measures:
        if name not in available:
            advice = f"pass --{name}" if name in sources else f"choose from {', '.join(sources)}"
            raise InputError(f"the measure {name!r} is not available: {advice}")
    wanted, waiting = measures or available, iter(passages)
    sample = list(islice(waiting, _SAMPLE_PASSAGES))
    reader = Language(language or likeliest_language(" ".join(sample)))
    made: dict[str, WordMeasure] = {}
    if encoder is not None and "encoder" in wanted:
        made["encoder"] = Embeddings(
            os.path.abspath(encoder) if os.path.isdir(encoder) else encoder
        )
    if wordnet is not None and "wordnet" in wanted:
        made["wordnet"] = WordnetPaths.train(read_senses(wordnet), reader.lemma)
    if "soc-pmi" in wanted:
        texts = (
            reader.read(passage, stop_frequency=_STOP_FREQUENCY)
            for passage in chain(sample, waiting)
        )
        made["soc-pmi"] = SocPmi.train([token.lemma for token in text.tokens] for text in texts)
    return SimilarityModel(reader, made, preset, rarity)
