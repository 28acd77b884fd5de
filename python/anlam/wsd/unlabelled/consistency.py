"""A word keeps its sense within a discourse, and beside the same word (Gale, Church, Yarowsky).

Both methods pool what `SyntacticLesk` finds at several occurrences.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from anlam.corpus import Sentence
from anlam.wsd.occurrences import Occurrence
from anlam.wsd.unlabelled.choosing import Targets, best
from anlam.wsd.unlabelled.context import content_words, neighbours
from anlam.wsd.unlabelled.counts import Key
from anlam.wsd.unlabelled.syntactic import SyntacticLesk

# A word stays in one discourse while it recurs within this many sentences of one file.
_GAP = 10
# A collocation seen once has nothing to pass on.
_LEAST_VOTES = 2


class Discourse(SyntacticLesk):
    """All occurrences of a word in a discourse get the sense with most evidence among them."""

    def choose(self, occurrences: Sequence[Occurrence]) -> list[str | None]:
        latest: dict[tuple[object, ...], tuple[int, dict[str, float]]] = {}
        pools = []
        for occurrence in occurrences:
            sentence, word = occurrence.sentence, occurrence.word
            key = (sentence.path, word.lemma, word.pos)
            number, pool = latest.get(key, (sentence.number, {}))
            if abs(sentence.number - number) > _GAP:
                pool = {}
            for sense, score in self.evidence(occurrence).items():
                pool[sense] = pool.get(sense, 0) + score
            latest[key] = (sentence.number, pool)
            pools.append(pool)
        return [best(pool) for pool in pools]


class Collocation(SyntacticLesk):
    """Each occurrence in the text votes for a sense of its collocations, and the surest decides."""

    def count(self, sentences: Sequence[Sentence], targets: Targets) -> None:
        votes: Counter[Key] = Counter()
        for occurrence in (found for each in sentences for found in content_words(each)):
            word = occurrence.word
            wanted = targets is None or (word.lemma, word.pos) in targets
            ambiguous = wanted and len(self.resources.candidates(word)) > 1
            if ambiguous and (sense := best(self.evidence(occurrence))):
                votes.update((*key, sense) for key in _collocations(occurrence))
        totals = _totals(votes)
        kept = {key: count for key, count in votes.items() if totals[key[:-1]] >= _LEAST_VOTES}
        self.resources.counts.collocates.update(kept)

    def choose(self, occurrences: Sequence[Occurrence]) -> list[str | None]:
        return [best(self._shares(occurrence)) for occurrence in occurrences]

    @cached_property
    def _voters(self) -> Counter[Key]:
        return _totals(self.resources.counts.collocates)

    def _shares(self, target: Occurrence) -> dict[str, float]:
        """Each sense's best share of a collocation's votes, with one vote added against."""
        votes = self.resources.counts.collocates
        keys = [key for key in _collocations(target) if key in self._voters]
        return {
            sense: max((votes[*key, sense] / (self._voters[key] + 1) for key in keys), default=0)
            for sense in self.resources.candidates(target.word)
        }


def _collocations(target: Occurrence) -> set[Key]:
    """The target with each adjacent or linked content word, and that word's side."""
    word = target.word
    return {
        (
            word.lemma,
            word.pos,
            f"{o.word.lemma} _" if o.position < target.position else f"_ {o.word.lemma}",
        )
        for o in neighbours(target, 1)
    }


def _totals(votes: Counter[Key]) -> Counter[Key]:
    totals: Counter[Key] = Counter()
    for key, count in votes.items():
        totals[key[:-1]] += count
    return totals
