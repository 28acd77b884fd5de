"""A collocation lexicon compiled to Prolog: as a sense model, or as background for the learner."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from anlam.engine.terms import atom, comment
from anlam.files import StrPath, shipped
from anlam.pipeline import Knowledge, LearnedRule, Model, Row, model_text
from anlam.wsd.collocations_xml import Collocate, Entry, read_lexicon
from anlam.wsd.model import SenseModel
from anlam.wsd.occurrences import KIND

_BACKGROUND = """\
:- encoding(utf8).

% lexicon_sense(+Word, ?Sense): a collocate of Sense stands near Word.
% Words are numbered from left to right, so C > T says that C comes after T.

:- modeb(*, lexicon_sense(+word, #lexicon_sense)).
:- dynamic(lexicon_sense/2).
"""


def lexicon_model(path: StrPath) -> SenseModel:
    """Return the model with a rule for each collocate, in the file's order, and the defaults."""
    entries = read_lexicon(path)
    rules = defaultdict(list)
    for entry, sense, clause in _clauses(entries, KIND.head, defaults=True):
        rules[entry.lemma].append(LearnedRule(sense, clause, 0, 0))
    glosses = _glosses(entries)
    knowledge = Knowledge(KIND, (Path(shipped("background"), "wsd.pl"),))
    return SenseModel(Model(KIND, model_text(knowledge, rules, glosses, _rows(entries))))


def lexicon_background(path: StrPath) -> str:
    """Return a background file whose `lexicon_sense/2` a learned rule may test."""
    entries = read_lexicon(path)
    glosses = _glosses(entries)
    clauses = (
        f"{comment(glosses[entry.lemma, sense] or sense)}\n{clause}\n"
        for entry, sense, clause in _clauses(entries, "lexicon_sense", defaults=False)
    )
    return "\n".join([_BACKGROUND, *clauses])


def _clauses(
    entries: Sequence[Entry], head: str, *, defaults: bool
) -> Iterator[tuple[Entry, str, str]]:
    homographs = Counter(entry.lemma for entry in entries)
    for entry in entries:
        guard = [f"lemma(T, {atom(entry.lemma)})"]
        # A model's table of targets checks the part of speech, but cannot choose between two.
        if homographs[entry.lemma] > 1 or not defaults:
            guard.append(f"pos(T, {entry.pos})")
        bodies = [(s.name, list(_conditions(c))) for s in entry.senses for c in s.collocates]
        if defaults and entry.default:
            bodies.append((entry.default, []))
        for sense, body in bodies:
            yield entry, sense, f"{head}(T, {atom(sense)}) :- {', '.join(guard + body)}."


def _conditions(collocate: Collocate) -> Iterator[str]:
    if collocate.target_case:
        yield f"case(T, {collocate.target_case})"
    yield f"within(T, {collocate.distance}, C)"
    if collocate.side != "either":
        yield "C < T" if collocate.side == "before" else "C > T"
    yield f"lemma(C, {atom(collocate.lemma)})"
    if collocate.case:
        yield f"case(C, {collocate.case})"


def _glosses(entries: Sequence[Entry]) -> dict[tuple[str, str], str]:
    """Return each sense's gloss. Defaults come first, so that they are evaluation's baseline."""
    glosses = {(entry.lemma, entry.default): "" for entry in entries if entry.default}
    for entry in entries:
        for sense in entry.senses:
            key = entry.lemma, sense.name
            glosses[key] = glosses.get(key) or sense.gloss
    return glosses


def _rows(entries: Sequence[Entry]) -> Iterator[Row]:
    yield from (("target", entry.lemma, entry.pos) for entry in entries)
    for (lemma, sense), gloss in _glosses(entries).items():
        yield "sense", lemma, sense, sense, 0, gloss
