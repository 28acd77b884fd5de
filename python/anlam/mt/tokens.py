"""Sentences as tokens and back, and the capital that a word has only because it comes first."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import Any

from anlam.corpus.files import INVISIBLE
from anlam.corpus.readings import APOSTROPHES

Tokens = Sequence[str]

_TOKEN = re.compile(r"\d+(?:[.,:]\d+)+(?:'\w+)?|\w+(?:['-]\w+)*|\.\.\.|\S")
_PLAIN_MARKS = INVISIBLE | str.maketrans(
    dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys("“”„", '"')
)
ENDS = (".", "!", "?")


def tokenised(sentence: str) -> list[str]:
    """The words and marks of a sentence. An apostrophe within a word stays there: Ali'nin."""
    return _TOKEN.findall(sentence.translate(_PLAIN_MARKS))


def _opens(tokens: Tokens, index: int) -> bool:
    return not index or tokens[index - 1] in (*ENDS, '"')


def _bare(token: str) -> str:
    return token.partition("'")[0]


def capitals(sentences: Iterable[Tokens], lower: Callable[[str], str]) -> list[str]:
    """The words that have a capital in mid-sentence more often than not."""
    inner = Counter(
        _bare(token)
        for tokens in sentences
        for n, token in enumerate(tokens)
        if not _opens(tokens, n)
    )
    return sorted(word for word, count in inner.items() if count > inner[lower(word)])


def true_cased(
    tokens: Tokens, kept: Callable[[str], bool], lower: Callable[[str], str]
) -> list[str]:
    """The tokens with each sentence's first word lowered, unless its capital is to be `kept`."""
    return [
        lower(token) if _opens(tokens, n) and not kept(token) else token
        for n, token in enumerate(tokens)
    ]


def is_name(token: str, names: Collection[str]) -> bool:
    """Whether a token is one of the `capitals`, with or without an ending."""
    return _bare(token) in names


def capitalised(tokens: Tokens) -> list[str]:
    """Turkish tokens with a capital at the start of each sentence."""
    words, opening = [], True
    for token in tokens:
        words.append(token[0].replace("i", "İ").upper() + token[1:] if opening else token)
        opening = token in ENDS or (opening and not token[0].isalnum())
    return words


def detokenised(tokens: Tokens) -> str:
    """Turkish text, with no space before a comma or inside quotation marks."""
    return str(_detokeniser().detokenize(list(tokens), unescape=False))


@cache
def _detokeniser() -> Any:
    from sacremoses import MosesDetokenizer

    return MosesDetokenizer(lang="tr")
