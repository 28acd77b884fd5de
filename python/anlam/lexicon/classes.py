"""Word classes from unlabelled text: words that keep the same company share a class.

A lemma is described by its contexts, weighted by positive pointwise mutual information (PPMI),
and reduced by a singular value decomposition. K-means then groups the lemmas, coarsely and finely.
"""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import DictVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd
from threadpoolctl import threadpool_limits

from anlam.corpus import Sentence
from anlam.engine.terms import compound
from anlam.lexicon.cooccurrence import cooccurrences, ppmi

# The mean number of lemmas in a class, at each granularity.
_CLASS_SIZES = (100, 25, 6)
_MOST_CLASSES = 2000
_NAMED_AFTER = 3
_LEAST_COUNT = 3
_MOST_LEMMAS = 20_000
_WINDOW = 2
_DIMENSIONS = 100


def word_classes(sentences: Iterable[Sentence]) -> str:
    """Return `word_class(Lemma, Class).` facts for the lemmas that occur a few times or more.

    No sense is read. The same sentences give the same facts, and too little text gives none.
    """
    counts: Counter[str] = Counter()
    contexts: dict[str, Counter[str]] = defaultdict(Counter)
    passages = []
    for sentence in sentences:
        passages.append([word.lemma for word in sentence.words])
        counts.update(filter(is_word, passages[-1]))
        for lemma, context in _contexts(sentence):
            contexts[lemma][context] += 1
    near = cooccurrences(passages, _WINDOW)
    for (earlier, later), count in near.before.todok().items():
        contexts[near.words[earlier]][f"before {near.words[later]}"] = count
        contexts[near.words[later]][f"after {near.words[earlier]}"] = count
    common = [w for w in by_frequency(counts) if counts[w] >= _LEAST_COUNT and w in contexts]
    lemmas = common[:_MOST_LEMMAS]
    if not _class_counts(len(lemmas)):
        return ""
    table = DictVectorizer().fit_transform(contexts[lemma] for lemma in lemmas)
    # A context that only one lemma has makes it like no other.
    shared = table[:, table.getnnz(axis=0) > 1]
    weights = ppmi(shared)
    described = np.flatnonzero(weights.getnnz(axis=1))
    if not described.size:
        return ""
    with threadpool_limits(1):
        left, values, _ = randomized_svd(
            normalize(weights[described]), min(_DIMENSIONS, *weights.shape), random_state=0
        )
    return class_facts([lemmas[row] for row in described], left * np.sqrt(values))


def class_facts(lemmas: Sequence[str], vectors: Any) -> str:
    """Group `lemmas`, commonest first, by the directions of their `vectors`; return the facts.

    A class is named after its commonest members, and how many more it has: 'çay, su, süt +9'.
    """
    classes: dict[tuple[str, ...], None] = {}
    for count in _class_counts(len(lemmas)):
        # Threads add up in no fixed order. Equal vectors only make for fewer classes.
        with threadpool_limits(1), warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            labels = KMeans(count, n_init=1, random_state=0).fit_predict(normalize(vectors))
        found = defaultdict(list)
        for lemma, label in zip(lemmas, labels, strict=True):
            found[label].append(lemma)
        classes |= {tuple(members): None for members in found.values() if len(members) > 1}
    names: dict[str, tuple[str, ...]] = {}
    for members in classes:
        # Classes of two granularities may begin alike and be of one size.
        choices = (
            _name(members, shown) for shown in range(_NAMED_AFTER, len(members) + _NAMED_AFTER)
        )
        names[next((name for name in choices if name not in names), repr(members))] = members
    pairs = sorted((lemma, name) for name, members in names.items() for lemma in members)
    return "".join(f"{compound('word_class', lemma, name)}.\n" for lemma, name in pairs)


def by_frequency(counts: Counter[str]) -> list[str]:
    """Return the lemmas, commonest first, and in the alphabet's order among equals."""
    return sorted(counts, key=lambda lemma: (-counts[lemma], lemma))


def is_word(lemma: str) -> bool:
    """Punctuation, and the `_` of a missing lemma, get no class."""
    return any(map(str.isalnum, lemma))


def _name(members: Sequence[str], shown: int) -> str:
    rest = len(members) - shown
    return ", ".join(members[:shown]) + (f" +{rest}" if rest > 0 else "")


def _class_counts(lemmas: int) -> list[int]:
    counts = {min(lemmas // size, _MOST_CLASSES) for size in _CLASS_SIZES}
    return sorted(count for count in counts if count > 1)


def _contexts(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Yield each lemma with its part of speech, its head and its dependents."""
    words = sentence.words
    for word in words:
        yield word.lemma, f"pos {word.pos}"
        if word.head:
            head = words[word.head - 1]
            yield word.lemma, f"{word.relation} of {head.lemma}"
            yield head.lemma, f"with {word.relation} {word.lemma}"
