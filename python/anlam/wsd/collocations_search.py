"""Propose a word's collocates from a corpus, as lexicon entries for a person to edit."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import log2
from typing import NamedTuple

from anlam.corpus import Sentence
from anlam.wsd.collocations_xml import DISTANCE, Collocate, Entry, LexiconSense
from anlam.wsd.occurrences import Occurrence


class _Sighting(NamedTuple):
    sense: str
    distance: int
    case: str | None


def propose_entries(
    sentences: Iterable[Sentence],
    lemma: str,
    *,
    distance: int = DISTANCE,
    least: int = 2,
    limit: int = 10,
) -> list[Entry]:
    """Return an entry for each part of speech of `lemma`, with up to `limit` collocates a sense.

    A collocate is seen `least` times or more on one side, within `distance` places. Where the
    word has labels, only those occurrences count, and a collocate goes to the sense that most of
    its occurrences have.
    """
    frequency: Counter[str] = Counter()
    by_pos = defaultdict(list)
    for sentence in sentences:
        frequency.update(word.lemma for word in sentence.words)
        for position, word in enumerate(sentence.words, 1):
            if word.lemma == lemma:
                by_pos[word.pos].append(Occurrence(sentence, position))
    labelled = {
        pos: kept for pos, found in by_pos.items() if (kept := [o for o in found if o.word.sense])
    }
    return [
        _entry(found, frequency, distance, least, limit)
        for found in sorted((labelled or by_pos).values(), key=len, reverse=True)
    ]


def log_dice(together: int, first: int, second: int) -> float:
    """Return logDice: 14 for two words that never part, and 1 less each time their share halves."""
    return 14 + log2(2 * together / (first + second))


def _entry(
    found: list[Occurrence], frequency: Counter[str], distance: int, least: int, limit: int
) -> Entry:
    target = found[0].word
    names = [occurrence.word.sense or f"{target.lemma}.01" for occurrence in found]
    senses = Counter(names)
    sightings = defaultdict(list)
    for occurrence, name in zip(found, names, strict=True):
        for key, sighting in dict(_neighbours(occurrence, name, distance)).items():
            sightings[key].append(sighting)

    scored = defaultdict(list)
    for (lemma, side), seen in sorted(sightings.items()):
        name, count = Counter(sighting.sense for sighting in seen).most_common(1)[0]
        if count < least or 2 * count <= len(seen):
            continue
        _, distances, cases = zip(*(s for s in seen if s.sense == name), strict=True)
        score = log_dice(count, senses[name], frequency[lemma])
        share = f" of {len(seen)}" if target.sense else ""
        note = f"{count}{share} times, logDice {score:.1f}"
        case = cases[0] if len(set(cases)) == 1 else None
        scored[name].append((score, Collocate(lemma, side, max(distances), case, note=note)))

    def best(name: str) -> tuple[Collocate, ...]:
        return tuple(one for _, one in sorted(scored[name], key=lambda pair: -pair[0])[:limit])

    # The first rule that holds decides, so the commonest sense has the last word.
    rarest_first = [name for name, _ in reversed(senses.most_common())]
    proposed = tuple(LexiconSense(name, "", best(name)) for name in rarest_first)
    return Entry(target.lemma, target.pos, proposed, rarest_first[-1])


def _neighbours(
    occurrence: Occurrence, sense: str, distance: int
) -> Iterator[tuple[tuple[str, str], _Sighting]]:
    """Yield the lemma and side of each word around, the nearest last."""
    words = occurrence.sentence.words
    for steps in range(min(distance, len(words)), 0, -1):
        for side, offset in ("before", -steps), ("after", steps):
            index = occurrence.position - 1 + offset
            if 0 <= index < len(words) and (word := words[index]).pos != "punct":
                case = word.feature("Case")
                yield (word.lemma, side), _Sighting(sense, steps, case and case.lower())
