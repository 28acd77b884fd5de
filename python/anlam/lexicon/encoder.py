"""Word classes from a pretrained encoder, which is an optional extra."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from anlam.errors import InputError, missing_extra
from anlam.lexicon.classes import by_frequency, class_facts, is_word


def encoder_classes(lemmas: Iterable[str], model_name: str) -> str:
    """Return `word_class(Lemma, Class).` facts, from the vector that a model gives each lemma.

    `model_name` is a folder, or a model at Hugging Face. Give a lemma as often as it occurs, so
    that classes are named after their commonest members.
    """
    model = load_encoder(model_name)
    words = by_frequency(Counter(filter(is_word, lemmas)))
    if not words:
        return ""
    vectors = model.encode(words, batch_size=128, show_progress_bar=False)
    # An encoder's vectors all lean one way, which hides their differences from the cosine.
    return class_facts(words, vectors - vectors.mean(axis=0))


def load_encoder(model_name: str) -> Any:
    """The sentence-transformers model in a folder, or of that name at Hugging Face."""
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError:
        raise missing_extra("an encoder needs sentence-transformers", "encoder") from None
    try:
        # A model is data: neither its own code nor pickled weights are loaded.
        return SentenceTransformer(
            model_name, trust_remote_code=False, model_kwargs={"use_safetensors": True}
        )
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"the encoder {model_name!r} cannot be loaded: {cause}") from None
