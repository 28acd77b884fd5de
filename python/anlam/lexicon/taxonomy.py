"""A wordnet's synsets, reduced to a taxonomy with readable names.

A word stands for its first sense. A class has the name of its synset's first word, with part of
speech and sense number (`yüz.n.2`) unless it is that noun's first sense.
"""

from collections import Counter

from anlam.corpus.casing import lower
from anlam.lexicon.synsets import Synset
from anlam.lexicon.wordnet import NOUN, Parents

_POS = {"n": NOUN, "v": "verb"}


def taxonomy(every: dict[str, Synset]) -> dict[str, Parents]:
    """The classes just above each noun, verb and class."""
    synsets = {key: s for key, s in every.items() if s.pos in _POS and s.literals}
    first = _first_senses(synsets)
    # A lemma is one word, so a phrase matters only as the name of a class.
    words = {entry: key for entry, key in first.items() if " " not in entry[1]}
    above = _reachable(synsets, list(words.values()))
    members = Counter([*words.values(), *(up for ups in above.values() for up in ups)])
    classes = {up for ups in above.values() for up in ups} | {k for k in above if members[k] > 1}
    names = _class_names({key: synsets[key] for key in above if key in classes}, first)

    parents: dict[str, Parents] = {pos: {} for pos in _POS.values()}
    for (pos, lemma), key in words.items():
        # A class with a single member would say no more than the lemma does.
        parents[pos][lemma] = [names[up] for up in ([key] if key in classes else above[key])]
    for key, name in names.items():
        parents[NOUN][name] = [names[up] for up in above[key]]
    return {pos: {w: ups for w, ups in found.items() if ups} for pos, found in parents.items()}


def _first_senses(synsets: dict[str, Synset]) -> dict[tuple[str, str], str]:
    """The synset of each word's lowest sense number; a common noun comes before a name."""
    ranked = sorted(
        (word != lower(word), number, key, _POS[synset.pos], synset.lemma(word))
        for key, synset in synsets.items()
        for word, number in synset.literals
    )
    first: dict[tuple[str, str], str] = {}
    for _, _, key, pos, word in ranked:
        first.setdefault((pos, word), key)
    return first


def _reachable(synsets: dict[str, Synset], waiting: list[str]) -> Parents:
    above: Parents = {}
    while waiting:
        key = waiting.pop()
        if key not in above:
            hypernyms = dict.fromkeys(synsets[key].hypernyms)
            above[key] = [up for up in hypernyms if up in synsets and up != key]
            waiting += above[key]
    return above


def _class_names(synsets: dict[str, Synset], first: dict[tuple[str, str], str]) -> dict[str, str]:
    names: dict[str, str] = {}
    taken: set[str] = set()
    for key, synset in sorted(synsets.items()):
        word, number = lower(synset.literals[0][0]), synset.literals[0][1]
        name = word if first.get((NOUN, word)) == key else f"{word}.{synset.pos}.{number}"
        names[key] = f"{name} {key}" if name in taken else name
        taken.add(name)
    return names
