"""Turkish words as a root and lexical morphemes, such that `suffixes.joined` gives them back.

The analyser proposes readings, once for each distinct word. Those that do not rejoin are set
aside, and the text's own counts of roots and suffixes choose among the rest.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import pairwise, product
from math import prod, sqrt
from typing import Any

from anlam.corpus.analyser import all_readings, dictionary
from anlam.corpus.casing import lower
from anlam.corpus.suffixes import (
    MORPHEMES,
    Stem,
    Stems,
    attachable,
    joined,
    stem_key,
    usual_stem,
    voiced,
)

Split = tuple[str, ...]
"""A root, then its suffixes."""

_LONGEST_WORD = 60
_ROUNDS = 4
# Zemberek's names for the morphemes. What it derives by any other stays part of the root.
_NAMES = """Pass+Hl Caus+DHr2 Able+yAbil Neg+mA Unable+yAmA Prog1+Hyor Prog2+mAktA Aor+Hr AorPart+Hr
Neces+mAlH Fut+yAcAk FutPart+yAcAk Narr+mHş NarrPart+mHş Past+DH Cond+sA Desr+sA Opt+yA2 Inf1+mAk
Inf2+mA2 Inf3+yHş PastPart+DHk PresPart+yAn AfterDoingSo+yHp ByDoingSo+yArAk When+yHncA
AsLongAs+DHkCA WithoutHavingDoneSo+mAdAn SinceDoingSo+yAlH A3pl+lAr P1sg+Hm P2sg+Hn P3sg+sH P3pl+sH
P1pl+HmHz P2pl+HnHz Acc+yH Dat+yA Loc+DA Abl+DAn Gen+nHn Ins+ylA Equ+CA Rel+ki While+yken Cop+DHr
A1sg+yHm A2sg+sHn A1pl+yHz A2pl+sHnHz A3sg+sHn2"""
_LEXICAL = {name: f"+{shape}" for name, shape in (row.split("+") for row in _NAMES.split())}
_COPULAS = {"+DH": "+yDH", "+sA": "+ysA", "+mHş": "+ymHş", "+lAr": "+lAr2"}
_ADDED = {"With", "Without", "Ness", "Agt", "Become", "Acquire", "Related", "Ly", "Dim", "Recip"}


def split_words(counts: Mapping[str, int]) -> tuple[dict[str, Split], dict[str, Stem]]:
    """Split the words of a text, given how often each occurs, and learn their roots' stems.

    A word that has no reading which rejoins is its own root.
    """
    votes: defaultdict[str, Counter[Stem]] = defaultdict(Counter)
    for word in counts:
        for key, stem in dict.fromkeys((stem_key(s[0], s[1:]), t) for s, t in _proposals(word)):
            votes[key][stem] += 1
    stems = {key: _winner(key, voted) for key, voted in votes.items()}
    choices = {word: rejoining(word, stems) or [(word,)] for word in counts}
    splits = _likeliest(choices, counts)
    used = {stem_key(split[0], split[1:]) for split in splits.values()}
    return splits, {key: stems.get(key) or usual_stem(key) for key in sorted(used)}


def split_word(word: str, stems: Stems | None = None) -> Split:
    """The simplest split of a word that rejoins by `stems`, which are the dictionary's if None."""
    found = rejoining(word, dictionary_stems() if stems is None else stems)
    return found[0] if found else (word,)


def rejoining(word: str, stems: Stems) -> list[Split]:
    """The analyser's splits of a word that give it back by these stems, the shortest first."""
    splits = sorted({split for split, _ in _proposals(word) if _gives(split, stems, word)})
    # evini is "his house" far more often than "your house", and evinin "of his house".
    his = {split: tuple("+sH" if unit == "+Hn" else unit for unit in split) for split in splits}
    return sorted((s for s in splits if his[s] == s or his[s] not in splits), key=len)


@cache
def dictionary_stems() -> dict[str, Stem]:
    """The stems of the analyser's common words."""
    return {
        item.root + "-" * (item.primary_pos.short_form == "Verb"): _stem(item, item.root)
        for item in reversed(dictionary())
        if item.lemma.islower() and item.root
    }


def _winner(key: str, votes: Counter[Stem]) -> Stem:
    usual = usual_stem(key)
    return max(votes, key=lambda stem: (votes[stem], stem == usual))


def _gives(split: Split, stems: Stems, word: str) -> bool:
    root, *suffixes = split
    # A clitic is tried after a word that has its own first vowel.
    return joined(root, suffixes, stems, word[:2]) == word and (
        attachable(root, suffixes, {stem_key(root, suffixes): Stem(root)}) == suffixes
    )


@lru_cache(maxsize=1 << 18)
def _proposals(word: str) -> list[tuple[Split, Stem]]:
    """Each split of a word with the stem by which it rejoins."""
    root, mark, ending = word.rpartition("'")
    if len(word) > _LONGEST_WORD or (mark and not root):
        return []
    if mark:
        usual = usual_stem(root)._replace(mark=mark)
        found = [
            ((root, *suffixes), stem)
            for suffixes, sound in _name_endings().get(ending, ())
            for stem in (usual, usual._replace(sound=sound))
        ]
    elif word.isalpha():
        found = [pair for reading in all_readings(word) for pair in _read(word, reading)]
    else:
        found = [((word,), usual_stem(word))]
    return sorted({(s, t) for s, t in found if _gives(s, {stem_key(s[0], s[1:]): t}, word)})


def _read(word: str, reading: Any) -> Iterator[tuple[Split, Stem]]:
    """One reading in lexical morphemes, unless it takes a common word for a name."""
    item = reading.item
    if reading.is_unknown() or (word.islower() and not item.lemma.islower()):
        return
    parts = [(data.morpheme.id_, data.surface) for data in reading.morpheme_data_list]
    cut = max((n for n, (name, _) in enumerate(parts) if name in _ADDED), default=0)
    if cut:
        root = "".join(surface for _, surface in parts[: cut + 1])
        root = f"{root[:-1]}k" if root.endswith("ğ") else root
        stem = Stem(voiced(root) if root.endswith("k") else root)
    else:
        root = item.lemma[:-3] if parts[0][0] == "Verb" and item.lemma != "değil" else item.lemma
        root = lower(root) if "â" in word or "î" in word else item.root or root
        stem = _stem(item, root)
    if not word.islower():
        root = word[0] + root[1:]
        stem = stem._replace(before_vowel=word[0] + stem.before_vowel[1:])
    if parts[0][0] == "Ques" or word in ("de", "da"):
        root = "mH" if word[0] == "m" else "dA"
    verbal = parts[cut + bool(cut)][0] == "Verb" and item.lemma != "değil"
    suffixes = _lexical(parts[cut + 1 :], "v" if verbal else "n")
    if suffixes is not None:
        yield (root, *suffixes), stem


def _lexical(parts: list[tuple[str, str]], state: str) -> list[str] | None:
    suffixes: list[str] = []
    for name, surface in parts:
        if not surface and name != "Aor":
            continue
        if name not in _LEXICAL:
            return None
        suffix = _LEXICAL[name]
        if state in "vg" and name in ("A2pl", "A3pl"):  # the imperative
            suffix = "+sHnlAr" if name == "A3pl" else "+yHnHz" if surface[-1] == "z" else "+yHn"
        elif not set(state) & set(MORPHEMES[suffix][0]):
            suffix = _COPULAS.get(suffix, suffix)
        suffixes += ["+lAr", suffix] if name == "P3pl" and len(surface) > 2 else [suffix]
        state = MORPHEMES[suffix][1]
    return suffixes


def _stem(item: Any, root: str) -> Stem:
    traits = {attribute.name for attribute in item.attributes}
    changed = voiced(root) if "Voicing" in traits else root
    if "Doubling" in traits:
        changed += changed[-1]
    if "LastVowelDrop" in traits and item.primary_pos.short_form != "Verb":
        changed = changed[:-2] + changed[-1]
    front = root.translate(str.maketrans("aâıouû", "eeiöüü"))
    sound = front if "InverseHarmony" in traits else ""
    return Stem(changed, sound, "A" if "Aorist_A" in traits else "H")


@cache
def _name_endings() -> dict[str, list[tuple[Split, str]]]:
    """What may follow the apostrophe of a name, with the sound that the name then ends in."""
    slots = (
        "+lAr",
        "+sH +Hm",
        "+yH +yA +DA +DAn +nHn +ylA",
        "+ki +yDH +ymHş +ysA +DHr +yken",
        "+yHm +sHn +yHz +sHnHz +lAr2 +yH",
    )
    endings = defaultdict(list)
    for chosen in product(*(["", *slot.split()] for slot in slots)):
        suffixes = list(filter(None, chosen))
        if 0 < len(suffixes) <= 3 and attachable("X", suffixes, {}) == suffixes:
            for sound in map("".join, product("aeoö", ("", "l", "t"))):
                word = joined("X", suffixes, {"X": Stem("X", sound, mark="'")})
                endings[word[2:]].append((tuple(suffixes), sound))
    return dict(endings)


def _likeliest(choices: Mapping[str, list[Split]], counts: Mapping[str, int]) -> dict[str, Split]:
    """Choose by expectation maximisation, where each morpheme depends on the one before."""
    chance: dict[tuple[str, str], float] = {}

    def steps(split: Split) -> list[tuple[str, str]]:
        key = stem_key(split[0], split[1:])
        return [("root", key), *pairwise(("verb" if key != split[0] else "noun", *split[1:], ""))]

    def likelihood(split: Split) -> float:
        return prod(chance.get(step, 0.5) for step in steps(split))

    for _ in range(_ROUNDS):
        seen: defaultdict[tuple[str, str], float] = defaultdict(float)
        totals: defaultdict[str, float] = defaultdict(float)
        for word, splits in choices.items():
            scores = [likelihood(split) + 1e-300 for split in splits]
            for split, score in zip(splits, scores, strict=True):
                share = sqrt(counts[word]) * score / sum(scores) + 1e-12
                for step in steps(split):
                    seen[step] += share
                    totals[step[0]] += share
        chance = {step: count / totals[step[0]] for step, count in seen.items()}
    return {word: max(splits, key=likelihood) for word, splits in choices.items()}
