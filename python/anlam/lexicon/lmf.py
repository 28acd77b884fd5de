"""Wordnets in WN-LMF, the Global WordNet Association's XML.

It is read through our own XML reader, which names the line of a fault and expands no entity.
"""

from collections import Counter
from pathlib import Path

from lxml import etree

from anlam.corpus.files import line_of, xml_elements
from anlam.errors import InputError
from anlam.lexicon.synsets import Synset, tidy


def lmf_synsets(content: bytes, path: Path) -> dict[str, Synset]:
    """The synsets of a LexicalResource, by id. A word's senses are numbered in their order."""
    synsets: dict[str, Synset] = {}
    for element in xml_elements(content, path, "Synset"):
        key = tidy(element.get("id"))
        if not key or key in synsets:
            raise InputError("a <Synset> needs an id of its own", path, line_of(element))
        pos, definition = _pos(element), tidy(element.findtext("Definition"))
        links = _links(element, "SynsetRelation")
        synsets[key] = Synset(pos, [], definition, _examples(element), links)
    if not synsets:
        raise InputError("has no <Synset>", path)
    _add_words(synsets, content, path)
    return synsets


def _add_words(synsets: dict[str, Synset], content: bytes, path: Path) -> None:
    numbers: Counter[tuple[str, str]] = Counter()
    synset_of: dict[str, str] = {}
    between_senses = []
    for entry in xml_elements(content, path, "LexicalEntry"):
        lemma = entry.find("Lemma")
        if lemma is None or not (word := tidy(lemma.get("writtenForm"))):
            raise InputError("an entry needs a <Lemma> with a writtenForm", path, line_of(entry))
        for sense in entry.iter("Sense"):
            key = tidy(sense.get("synset"))
            if key not in synsets:
                raise InputError(f"there is no synset {key!r}", path, line_of(sense))
            synset = synsets[key] = synsets[key]._replace(pos=synsets[key].pos or _pos(lemma))
            numbers[word, synset.pos] += 1
            synset.literals.append((word, numbers[word, synset.pos]))
            synset.examples.extend(_examples(sense))
            synset_of[tidy(sense.get("id"))] = key
            between_senses += [(synset, *link) for link in _links(sense, "SenseRelation")]
    for synset, relation, target in between_senses:
        synset.links.append((relation, synset_of.get(target, target)))


def _pos(element: etree._Element) -> str:
    """The part of speech; an adjective satellite is an adjective."""
    return tidy(element.get("partOfSpeech")).replace("s", "a")


def _examples(element: etree._Element) -> list[str]:
    return [text for example in element.iter("Example") if (text := tidy(example.text))]


def _links(element: etree._Element, tag: str) -> list[tuple[str, str]]:
    return [(tidy(link.get("relType")), tidy(link.get("target"))) for link in element.iter(tag)]
