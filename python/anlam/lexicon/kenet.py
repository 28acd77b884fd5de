"""Wordnets in the XML of KeNet and BalkaNet, reduced to a taxonomy with readable names.

A word stands for its first sense. A class has the name of its synset's first word, with part of
speech and sense number (`yüz.n.2`) unless it is that noun's first sense.
"""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from anlam.corpus.casing import lower
from anlam.corpus.files import composed, line_of, xml_elements
from anlam.corpus.rows import is_number
from anlam.errors import InputError
from anlam.lexicon.wordnet import NOUN, Parents, Wordnet

_POS = {"n": NOUN, "v": "verb"}
_INFINITIVE = re.compile("(?<=.)m[ae]k$")


class _Synset(NamedTuple):
    pos: str
    literals: list[tuple[str, int]]
    hypernyms: list[str]


def parse_wordnet(content: bytes, path: Path) -> Wordnet:
    """The nouns and verbs of a document of SYNSET elements, and every synset's definition."""
    synsets: dict[str, _Synset] = {}
    definitions = {}
    for element in xml_elements(content, path, "SYNSET"):
        key, synset = _text(element.findtext("ID")), _synset(element, path)
        if not key or key in synsets:
            raise InputError("a synset needs an <ID> of its own", path, line_of(element))
        synsets[key] = synset
        if definition := _text(element.findtext("DEF")):
            definitions[key] = definition
    if not synsets:
        raise InputError("has no <SYNSET>, so it is not a wordnet in KeNet's XML", path)
    usable = {key: s for key, s in synsets.items() if s.pos in _POS and s.literals}
    return Wordnet(_taxonomy(usable), definitions)


def _text(text: str | None) -> str:
    return " ".join(composed(text or "").split())


def _synset(element: etree._Element, path: Path) -> _Synset:
    literals = []
    for literal in element.iter("LITERAL"):
        number = _text(literal.findtext("SENSE")) or "1"
        if not is_number(number):
            raise InputError(f"the sense number {number!r} is no number", path, line_of(literal))
        if word := _text(literal.text):
            literals.append((word, int(number)))
    hypernyms = [
        _text(link.text)
        for link in element.iter("SR", "ILR")
        if _text(link.findtext("TYPE")).upper() in ("HYPERNYM", "INSTANCE_HYPERNYM")
    ]
    return _Synset(_text(element.findtext("POS")).lower(), literals, hypernyms)


def _taxonomy(synsets: dict[str, _Synset]) -> dict[str, Parents]:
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


def _first_senses(synsets: dict[str, _Synset]) -> dict[tuple[str, str], str]:
    """The synset of each word's lowest sense number; a common noun comes before a name."""
    ranked = sorted(
        (word != lower(word), number, key, _POS[synset.pos], lower(word))
        for key, synset in synsets.items()
        for word, number in synset.literals
    )
    first: dict[tuple[str, str], str] = {}
    for _, _, key, pos, word in ranked:
        first.setdefault((pos, word if pos == NOUN else _INFINITIVE.sub("", word)), key)
    return first


def _reachable(synsets: dict[str, _Synset], waiting: list[str]) -> Parents:
    above: Parents = {}
    while waiting:
        key = waiting.pop()
        if key not in above:
            hypernyms = dict.fromkeys(synsets[key].hypernyms)
            above[key] = [up for up in hypernyms if up in synsets and up != key]
            waiting += above[key]
    return above


def _class_names(synsets: dict[str, _Synset], first: dict[tuple[str, str], str]) -> dict[str, str]:
    names: dict[str, str] = {}
    taken: set[str] = set()
    for key, synset in sorted(synsets.items()):
        word, number = lower(synset.literals[0][0]), synset.literals[0][1]
        name = word if first.get((NOUN, word)) == key else f"{word}.{synset.pos}.{number}"
        names[key] = f"{name} {key}" if name in taken else name
        taken.add(name)
    return names
