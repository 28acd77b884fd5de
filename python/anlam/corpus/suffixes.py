"""Turkish words from a root and lexical morphemes: faaliyet +lAr +sH +ylA is faaliyetleriyle.

In a morpheme, A is a or e, H is ı, i, u or ü, D is d or t, and C is c or ç. A first y, s or n is
a buffer that only follows a vowel, and a first H only follows a consonant. Zemberek's generator
cannot stand in for this: it needs a whole, valid analysis, and a translation has neither.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from anlam.corpus.casing import lower

_HIGH = dict(zip("aıâeiîouûöü", "ıııiiiuuuüü", strict=True))
_VOICELESS = "çfhkpsştx"
_VOICED = {"p": "b", "ç": "c", "t": "d", "k": "ğ", "g": "ğ"}
_NUMBER_ENDS = {"0": "ır", "1": "ir", "2": "i", "3": "üç", "4": "ört", "5": "eş", "6": "ı"}
_NUMBER_ENDS |= {"7": "i", "8": "iz", "9": "uz", "10": "on", "20": "i", "30": "uz", "40": "ırk"}
_NUMBER_ENDS |= {"50": "i", "60": "ış", "70": "iş", "80": "en", "90": "an", "00": "üz", "000": "in"}

# What a word is so far: v a verb's stem, g negated, t tensed, d past or conditional, o optative,
# n a nominal stem, l plural, p possessed, c with a case, f with a person, e ended.
# Each row has the states that its morphemes follow, and the states that they lead to.
_GRAMMAR = (
    ("v", "v", "+Hl +DHr2"),
    ("vg", "v", "+yAbil"),
    ("v", "g", "+mA +yAmA"),
    ("vg", "t", "+Hyor +Hr +mAlH +mAktA"),
    ("vg", "tn", "+yAcAk +mHş"),
    ("vg", "d", "+DH +sA"),
    ("vg", "o", "+yA2"),
    ("vg", "n", "+mAk +mA2 +yHş +DHk +yAn"),
    ("vg", "e", "+yHn +yHnHz +sHn2 +yHp +yArAk +yHncA +DHkCA +mAdAn +yAlH"),
    ("n", "l", "+lAr"),
    ("nl", "p", "+Hm +Hn +sH +HmHz +HnHz"),
    ("nlp", "e", "+yH"),
    ("nlp", "c", "+yA +DA +DAn +nHn +ylA +CA"),
    ("nc", "n", "+ki"),
    ("nlpctdof", "d", "+yDH +ysA"),
    ("nlpctf", "t", "+ymHş"),
    ("nlpctf", "e", "+yken +DHr"),
    ("nlpctdo", "f", "+yHm +sHn +yHz +sHnHz"),
    ("pctdo", "f", "+lAr2"),
    ("vg", "f", "+sHnlAr"),
)
MORPHEMES = {name: (after, to) for after, to, names in _GRAMMAR for name in names.split()}
"""Each morpheme with the states before and after it. A 2 tells apart two that sound alike."""

_CASES_AFTER_N = {"+yH", "+yA", "+DA", "+DAn", "+CA"}
_SHORT_PERSONS = {"+yHm": "m", "+sHn": "n", "+yHz": "k", "+sHnHz": "nHz"}
_IRREGULAR = {("ben", "+yA"): "bana", ("sen", "+yA"): "sana", ("ben", "+nHn"): "benim"}
_IRREGULAR |= {("biz", "+nHn"): "bizim", ("su", "+nHn"): "suyun", ("su", "+sH"): "suyu"}
_IRREGULAR |= {("ne", "+nHn"): "neyin"}
_DEMONSTRATIVES = ("o", "bu", "şu")
_PERSONAL = ("ben", "sen", "biz", "siz", *_DEMONSTRATIVES)
CLITICS = ("mH", "dA")
"""The question particle and "also": words of their own, whose vowel follows the word before."""


class Stem(NamedTuple):
    """What the spelling of a root does not tell about its suffixes."""

    before_vowel: str  # kitab for kitap, ağz for ağız
    sound: str = ""  # how its end sounds, if not as written: "et" for saat, "i" for Mary
    aorist: str = "H"
    mark: str = ""  # the apostrophe of a name


Stems = Mapping[str, Stem]
"""Roots that are known. A verb's root is listed with a hyphen after it, as `git-`."""


def is_suffix(unit: str) -> bool:
    """Whether this is a morpheme such as +lAr, or several, and not a root."""
    return unit[0] == "+" and unit[1:2].isalpha()


def stem_key(root: str, suffixes: Sequence[str]) -> str:
    """The name in `Stems` of the root, which is a verb if its first suffix says so."""
    return f"{root}-" if suffixes and "v" in MORPHEMES[suffixes[0]][0] else root


def voiced(text: str) -> str:
    """The text with its last consonant as it is before a vowel: kitab, reng, çocuğ."""
    return text[:-1] + ("g" if text.endswith("nk") else _VOICED.get(text[-1], text[-1]))


def usual_stem(root: str) -> Stem:
    """The stem of a root that is not known, which takes an apostrophe if it is not a plain word."""
    ends = (_NUMBER_ENDS[root[-n:]] for n in (3, 2, 1) if root[-n:] in _NUMBER_ENDS)
    if root.islower() or root in CLITICS:
        return Stem(voiced(root) if root[-1] == "k" and _syllables(root) > 1 else root)
    return Stem(root, next(ends, ""), mark="'")


def attachable(root: str, suffixes: Sequence[str], stems: Stems) -> list[str]:
    """The suffixes that can follow the root and each other. The others are dropped."""
    states = "n" if f"{root}-" not in stems else "vn" if root in stems else "v"
    kept = []
    for suffix in suffixes if root[-1].isalnum() else ():
        after, to = MORPHEMES.get(suffix, ("", ""))
        if any(state in after for state in states):
            kept.append(suffix)
            states = to
    return kept


def joined(root: str, suffixes: Sequence[str], stems: Stems, before: str = "") -> str:
    """The word, from suffixes that are `attachable`. A clitic needs the word `before` it."""
    if root in CLITICS:
        root = _spelt(root, lower(before))
        return _inflected(root, suffixes, Stem(root))
    if not suffixes:
        return root
    return _inflected(root, suffixes, stems.get(stem_key(root, suffixes)) or usual_stem(root))


def _inflected(root: str, suffixes: Sequence[str], stem: Stem) -> str:
    word, sound = root + stem.mark, stem.sound or lower(root)
    for index, suffix in enumerate(suffixes):
        if not index and (root, suffix) in _IRREGULAR:
            word = sound = _IRREGULAR[root, suffix]
            continue
        if not index and root in _PERSONAL and suffix == "+ylA":
            word = sound = _inflected(root, ["+nHn"], stem)
        shape = _shape(root, suffixes, index, sound, stem)
        if suffix == "+Hyor" and sound[-1] in _HIGH:
            # bekle-iyor: the vowel gives way, and is heard only if the root has no other.
            word, sound = word[:-1], sound[:-1] if _syllables(sound) > 1 else sound + "l"
        ending = _spelt(shape, sound)
        if not index and root in ("de", "ye") and suffix in ("+yAcAk", "+yAbil", "+yAmA", "+yA2"):
            word = f"{root[0]}i"
        elif ending[:1] in _HIGH and sound[-1] not in _HIGH:
            if index:
                word = voiced(word) if word[-1] == "k" else word
            elif word == root:
                word = stem.before_vowel
        word, sound = word + ending, sound + ending
    return word


def _shape(root: str, suffixes: Sequence[str], index: int, sound: str, stem: Stem) -> str:
    """The variant of one suffix that its neighbours call for, before any harmony."""
    suffix, previous = suffixes[index], suffixes[index - 1] if index else root
    state = MORPHEMES[previous][1] if index else ""
    open_ended = sound[-1] in _HIGH
    if suffix == "+Hr":
        if state == "g":
            return "" if list(suffixes[index + 1 : index + 2]) in (["+yHm"], ["+yHz"]) else "z"
        return "r" if open_ended else "Hr" if index else f"{stem.aorist}r"
    if suffix == "+Hl":
        return "n" if open_ended else "Hn" if sound[-1] == "l" else "Hl"
    if suffix == "+DHr2":
        return "t" if _syllables(sound) > 1 and (open_ended or sound[-1] in "lr") else "DHr"
    if state == "d" and suffix in _SHORT_PERSONS:
        return _SHORT_PERSONS[suffix]
    if (previous, suffix) == ("+yA2", "+yHz"):
        return "lHm"
    if (previous, suffix) == ("+Hr", "+yHm") and open_ended:
        return "m"
    shape = suffix[1:].removesuffix("2")
    if suffix in _CASES_AFTER_N and previous in ("+sH", "+ki", "kendi", *_DEMONSTRATIVES):
        return f"n{shape.removeprefix('y')}"
    if shape[0] == "y" or suffix in ("+sH", "+nHn"):
        return shape if open_ended else shape[1:]
    if suffix == "+lAr" and previous in _DEMONSTRATIVES:
        return "nlAr"
    return shape[1:] if shape[0] == "H" and open_ended and suffix != "+Hyor" else shape


def _spelt(shape: str, sound: str) -> str:
    """The letters of a suffix after `sound`, by vowel harmony and the voicing of consonants."""
    high = next((_HIGH[letter] for letter in reversed(sound) if letter in _HIGH), "i")
    letters = sound[-1:] or "a"
    for letter in shape:
        if letter in "AH":
            letter = high if letter == "H" else "a" if high in "ıu" else "e"
        elif letter in "DC":
            letter = {"D": "dt", "C": "cç"}[letter][letters[-1] in _VOICELESS]
        high = _HIGH.get(letter, high)
        letters += letter
    return letters[1:]


def _syllables(sound: str) -> int:
    return len(re.findall(f"[{''.join(_HIGH)}]", sound))
