"""Zemberek's reading of a word, spelt as the Turkish treebank spells an analysis.

gel:Verb|ebil:Able→Verb|en:PresPart→Adj    becomes    gel, Verb+Able+Pos^DB+Adj+PresPart
"""

import re
from typing import Any

from anlam.corpus.analysis import analysed_word
from anlam.corpus.sentence import Word
from anlam.corpus.tags import BOUNDARY

APOSTROPHES = "'`\u2018\u2019\u00b4"

_NO_CIRCUMFLEX = str.maketrans("âîû", "aiu")
_CATEGORIES = {"Adv": ["Adverb"], "Num": ["Adj", "Num"], "Ques": ["Postp", "Ques"]}
_KINDS = {"Prop", "Pers", "Demons", "Quant", "Reflex", "Ques"}
_CASES = {"Dat", "Acc", "Abl", "Loc", "Ins", "Gen", "Equ"}
_TENSES = {"Aor", "Prog1", "Prog2", "Fut", "Narr"}
_PERSONS = [f"{person}{number}" for person in "123" for number in ("sg", "pl")]
_AGREEMENTS = {f"A{person}" for person in _PERSONS}
_POSSESSORS = {f"P{person}" for person in _PERSONS}
# Zemberek opens a new group at each of these, where the treebank keeps to the verb's own.
_WITHIN_VERB = {"Caus", "Pass", "Recip", "Reflex", "Able", "Hastily", "Stay", "Repeat", "Almost"}


def inflected_part(form: str) -> str:
    """The form itself, or the last word of a unit such as yardım_etti."""
    return form.rpartition("_")[2] or form


def treebank_word(form: str, reading: Any) -> Word:
    """The word that one of Zemberek's `SingleAnalysis` objects describes, without syntax."""
    if reading.is_unknown():
        return _unknown(form)
    item = reading.item
    groups = _groups(reading)
    last = inflected_part(form)
    # Zemberek guesses at names, numbers and addresses, and respells them as it does so.
    lemma = _stem(last, reading.get_ending()) if reading.is_runtime() else item.lemma
    kind = item.secondary_pos.short_form.replace("Abbrv", "Prop")
    if lemma == "değil" and groups[0][0] == "Verb":
        groups[0][0] = "Postp"
    elif groups[0][0] == "Verb":
        lemma = lemma.removesuffix("mek").removesuffix("mak")
    elif groups[0] == ["Num"] and groups[1:] and groups[1][:2] == ["Noun", "Zero"]:
        groups[:2] = [["Noun", "Num", *groups[1][2:]]]
    elif groups[0] == ["Adj"] and groups[1:] and groups[1][:2] == ["Noun", "Zero"]:
        groups[:2] = [["Noun", "NAdj", *groups[1][2:]]]
    elif kind in _KINDS or kind.startswith("PC"):
        groups[0].insert(1, kind)
    tag = BOUNDARY.join("+".join(_completed(group, n > 0)) for n, group in enumerate(groups))
    if form == form.translate(_NO_CIRCUMFLEX):
        lemma = lemma.translate(_NO_CIRCUMFLEX)
    return analysed_word(form, form.removesuffix(last) + lemma, tag, None, 0, "_")


def _unknown(form: str) -> Word:
    if not any(map(str.isalnum, form)):
        return analysed_word(form, form, "Punc", None, 0, "_")
    tag = f"Noun{'+Prop' * form[0].isupper()}+A3sg+Pnon+Nom"
    return analysed_word(form, _stem(form), tag, None, 0, "_")


def _stem(form: str, ending: str = "") -> str:
    return re.split(f"[{APOSTROPHES}]", form[: len(form) - len(ending)])[0] or form


def _groups(reading: Any) -> list[list[str]]:
    """Each inflectional group as its category, its derivation if it has one, and its suffixes."""
    groups = [[reading.item.primary_pos.short_form]]
    morphemes = iter(reading.get_morphemes()[1:])
    for morpheme in morphemes:
        if not morpheme.derivational_:
            groups[-1] += ["Able", "Neg"] if morpheme.id_ == "Unable" else [morpheme.id_]
            continue
        category = next(morphemes).id_
        if morpheme.id_ in _WITHIN_VERB:
            groups[-1].append(morpheme.id_)
        else:
            groups.append([category, morpheme.id_])
    return groups


def _completed(group: list[str], derived: bool) -> list[str]:
    """The group with what Zemberek leaves unsaid: positive, no possessor, nominative."""
    category, *tags = group
    if category == "Verb" and not {"Neg", "Zero"} & set(tags):
        after = [n for n, tag in enumerate(tags, 1) if tag in _WITHIN_VERB]
        tags.insert(max(after, default=int(derived)), "Pos")
    if category == "Verb" and not _AGREEMENTS & set(tags) and _TENSES & set(tags):
        tags.append("A3sg")
    unowned = not _POSSESSORS & set(tags)
    if category in ("Noun", "Pron"):
        if unowned:
            after = [n for n, tag in enumerate(tags, 1) if tag in _AGREEMENTS]
            tags.insert(max(after, default=len(tags)), "Pnon")
        if not _CASES & set(tags):
            tags.append("Nom")
    elif unowned and tags in (["PastPart"], ["FutPart"]):
        tags.append("Pnon")
    return [*_CATEGORIES.get(category, [category]), *tags]
