"""The XML of the METU-Sabancı (ODTÜ) treebank.

<S No="1"><W IX="1" IG='[(1,"al+Verb+Pos")(2,"Adj+PresPart")]' REL="[2,1,(MODIFIER)]"> alan </W>
"""

import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from anlam.corpus.analysis import analysed_word
from anlam.corpus.files import composed, limited_bytes, line_of, xml_elements
from anlam.corpus.rows import check_length, head_position, is_number, wrong_number
from anlam.corpus.sentence import Sentence, Word
from anlam.corpus.tags import BOUNDARY
from anlam.errors import InputError

_QUOTED_GROUPS = re.compile(rb"(IG\d*=')(\[[^\r\n]{0,2000}?\])(?=')")
_UNESCAPED = re.compile(rb"['<]|&(?!#?\w+;)")
_GROUP = re.compile(r'\(\s*\d+\s*,\s*"(.*?)"\s*\)(?=\s*(?:\(\s*\d|\]$))')
_LINK = re.compile(r"\[\s*(?:(\d+)\s*,)?\s*(\d{0,9})\s*,?\s*\(([^()]*)\)\s*\]")


def treebank_sentences(path: Path, encoding: str | None) -> Iterator[Sentence]:
    """The sentences of one file. `encoding` overrides what the file declares."""
    # The published files leave ' raw inside IG='...'. A recovering parser would drop those words.
    content = _QUOTED_GROUPS.sub(_escaped, limited_bytes(path))
    seen: set[int] = set()
    for ordinal, element in enumerate(xml_elements(content, path, "S", encoding), 1):
        line = line_of(element)
        number = element.get("No", str(ordinal)).strip()
        if not is_number(number) or int(number) in seen:
            raise InputError(f"No={number!r} is not a new sentence number", path, line)
        seen.add(int(number))
        if stray := [child for child in element if child.tag != "W"]:
            raise InputError("a sentence holds only <W> elements", path, line_of(stray[0]))
        check_length(len(element), path, line)
        words = tuple(_word(w, at, len(element), path) for at, w in enumerate(element, 1))
        if words:
            yield Sentence(words, f"{path.stem}-{number}", int(number), path, line)


def _escaped(attribute: re.Match[bytes]) -> bytes:
    return attribute[1] + _UNESCAPED.sub(lambda raw: b"&#%d;" % ord(raw[0]), attribute[2])


def _word(element: etree._Element, position: int, last: int, path: Path) -> Word:
    line = line_of(element)
    if (index := element.get("IX", str(position)).strip()) != str(position):
        raise wrong_number(index, position, path, line)
    form = " ".join(composed(element.text or "").split())
    if not form or len(element):
        raise InputError("a <W> element holds the word's form and nothing else", path, line)

    written = composed(element.get("IG", "")).strip()
    groups = _GROUP.findall(written)
    # The lemma may itself be a +, so the search for its end starts after one character.
    end = groups[0].find("+", 1) if groups else -1
    if end < 0 and groups and groups[0].startswith("+"):
        end = 0
    if end < 0:
        message = f"""IG={written!r} is not like [(1,"ev+Noun+A3sg+Pnon+Nom")]"""
        raise InputError(message, path, line)
    lemma = groups[0][:end] or "_"
    tag = BOUNDARY.join([groups[0][end + 1 :], *groups[1:]])

    relation = element.get("REL")
    if relation is None:
        return analysed_word(form, lemma, tag, None, 0, "_")
    link = _LINK.fullmatch(relation.strip())
    if link is None or (link[2] and not link[1]):
        raise InputError(f"REL={relation!r} is not like [3,1,(OBJECT)] or [,( )]", path, line)
    head = head_position(link[1] or "0", position, last, path, line)
    label = link[3].strip().lower() or ("dep" if head else "root")
    return analysed_word(form, lemma, tag, head, int(link[2] or 0), label)
