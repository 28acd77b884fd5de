"""A document's mentions and pairs as items and facts, which background/coref.pl describes.

Only the words, their syntax, `NER=` tags, speakers and the places of the mentions get in.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from anlam.coref.candidates import Pair
from anlam.corpus import Sentence, lower, sentence_facts
from anlam.corpus.corefud import node_rows
from anlam.corpus.document import Document, Mention, comment_value, misc_values
from anlam.engine.terms import atom, compound
from anlam.pipeline import Item, Kind, Passage

KIND = Kind(application="coref", head="answer", guard="question")
PAIR, ANAPHOR, MENTION = "pair", "anaphor", "mention"
YES, NO = "yes", "no"

Question = tuple[str, int]
"""ANAPHOR or MENTION, and the number of the mention that it is asked of."""

# A passage's words, mentions and pairs each have a range of ids this wide.
_RANGE = 10**8


class Discourse:
    """A document with the `mentions` that are in question, in the order of the text.

    It holds no chain. Each discourse in one call to the pipeline needs its own `number`.
    """

    def __init__(self, document: Document, mentions: Sequence[Mention], number: int = 0) -> None:
        self.document = Document(document.name, document.sentences)
        self.mentions = mentions
        self._first_word, self._first_mention, self._first_pair = (
            (3 * number + part) * _RANGE for part in (1, 2, 3)
        )
        self._starts = [self._first_word]
        for sentence in document.sentences:
            self._starts.append(self._starts[-1] + len(sentence.words))

    def passage(
        self, pairs: Mapping[Pair, str | None], questions: Mapping[Question, str | None]
    ) -> Passage:
        """Ask about `pairs` and then `questions`, which have their answers if those are known."""
        named = sorted({n for _, n in questions} | {n for pair in pairs for n in pair})
        sentences = sorted({self.mentions[number].sentence for number in named})
        facts = [*map(self._sentence_facts, sentences), *map(self._mention_facts, named)]
        items, first = [], self._first_mention
        for own, ((earlier, later), label) in enumerate(pairs.items(), self._first_pair):
            facts.append(f"pair({own},{first + earlier},{first + later}).\n")
            items.append(Item(own, PAIR, label))
        items += [Item(first + n, group, label) for (group, n), label in questions.items()]
        return Passage("".join(facts), tuple(items))

    def _sentence_facts(self, index: int) -> str:
        sentence, start = self.document.sentences[index], self._starts[index]
        number = self._first_word + index
        facts = [sentence_facts(sentence, number, start)]
        for name in ("speaker", "addressee"):
            if person := comment_value(sentence, name):
                facts.append(f"{name}({number},{atom(lower(person))}).\n")
        for position, kind in _entity_tags(sentence):
            facts.append(f"entity_tag({start + position - 1},{atom(kind)}).\n")
        for own, word in enumerate(sentence.words, start):
            if word.form[0].isupper():
                facts.append(f"capitalised({own}).\n")
            if quotation := self._quotations[own - self._first_word]:
                facts.append(f"quoted({own},{quotation}).\n")
        return "".join(facts)

    def _mention_facts(self, number: int) -> str:
        mention, own = self.mentions[number], self._first_mention + number
        before = self._starts[mention.sentence] - 1
        first, last = (before + position for position in mention.extent)
        facts = [
            compound("mention", own, before + mention.head, first, last),
            compound("namesakes", own, *self._namesakes[number]),
        ]
        if mention.dropped:
            facts.append(compound("dropped", own, mention.dropped))
        return "".join(f"{fact}.\n" for fact in facts)

    @cached_property
    def _namesakes(self) -> list[tuple[int, int]]:
        """How many mentions before and after each have its head's lemma."""
        sentences = self.document.sentences
        keys = [m.dropped or sentences[m.sentence].words[m.head - 1].lemma for m in self.mentions]
        total, seen = Counter(keys), Counter[str]()
        counts = []
        for key in keys:
            counts.append((seen[key], total[key] - seen[key] - 1))
            seen[key] += 1
        return counts

    @cached_property
    def _quotations(self) -> list[int]:
        return list(_quotation_numbers(self.document.sentences))


def _entity_tags(sentence: Sentence) -> Iterator[tuple[int, str]]:
    for (position, empty), row, _ in node_rows(sentence):
        tag = misc_values(row).get("ner", "O")
        if not empty and tag not in ("O", "0", ""):
            yield position, (tag[2:] if tag[1:2] == "-" else tag).lower()


def _quotation_numbers(sentences: Iterable[Sentence]) -> Iterator[int]:
    """For each word, the number of the quotation that it is in, or 0. A paragraph ends one."""
    count, inside = 0, False
    for sentence in sentences:
        inside = inside and comment_value(sentence, "newpar") is None
        for word in sentence.words:
            if word.pos == "punct" and _is_quotation_mark(word.form):
                inside = not inside
                count += inside
            yield count * inside


def _is_quotation_mark(form: str) -> bool:
    name = unicodedata.name(form[0], "")
    return form in ('"', "``", "''") or ("DOUBLE" in name and "QUOTATION" in name)
