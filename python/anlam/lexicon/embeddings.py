"""How alike two words are in their sentences, by the token vectors of a pretrained encoder."""

from collections.abc import Sequence

import numpy as np

from anlam.lexicon.encoder import load_encoder
from anlam.lexicon.language import Text
from anlam.lexicon.measures import Matrix


class Embeddings:
    """The cosine of two words' vectors, where a word's is the sum of its pieces' in context.

    `name` is a folder or a model at Hugging Face. A word beyond the encoder's longest input is
    like no other.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._model = load_encoder(name)

    def matrices(self, pairs: Sequence[tuple[Text, Text]]) -> list[Matrix]:
        """As `WordMeasure`."""
        vectors = self._vectors([text for pair in pairs for text in pair]) if pairs else []
        return [np.clip(a @ b.T, 0, 1) for a, b in zip(vectors[::2], vectors[1::2], strict=True)]

    def _vectors(self, texts: Sequence[Text]) -> list[Matrix]:
        model, strings = self._model, [text.text for text in texts]
        encoded = model.encode(strings, output_value="token_embeddings", show_progress_bar=False)
        places = model.tokenizer(
            strings, return_offsets_mapping=True, truncation=True, max_length=model.max_seq_length
        )["offset_mapping"]
        vectors = []
        for text, pieces, spans in zip(texts, encoded, places, strict=True):
            starts, ends = np.array(spans[: len(pieces)]).T
            inside = [(starts < token.end) & (ends > token.start) for token in text.tokens]
            words = np.reshape(inside, (-1, len(starts))) @ pieces[: len(starts)].cpu().numpy()
            vectors.append(words / np.maximum(np.linalg.norm(words, axis=1, keepdims=True), 1e-9))
        return vectors
