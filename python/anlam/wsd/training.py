"""From labelled words to a sense model, or to the Aleph tasks that it would be learned from."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from anlam.corpus import Sentence
from anlam.engine.settings import setting_directives
from anlam.errors import InputError
from anlam.files import StrPath, shipped
from anlam.lexicon import Wordnet, read_inventory, read_wordnet
from anlam.pipeline import Knowledge, Model, Progress, Row, learn_groups, model_text, write_tasks
from anlam.wsd.model import SenseModel
from anlam.wsd.occurrences import KIND, Occurrence, labelled_occurrences, passages

METHODS = ("foil", "golem", "cigol")


class Trainer:
    """All that training needs but the corpus. It is read and checked when the trainer is made.

    `wordnet` is a wordnet or an ontology, `inventory` a folder of frames with glosses, and
    `background` the user's own Prolog files. `settings` are the learner's.
    """

    def __init__(
        self,
        *,
        wordnet: StrPath | None = None,
        inventory: StrPath | None = None,
        background: StrPath | Iterable[StrPath] = (),
        method: str = METHODS[0],
        settings: Mapping[str, object] | None = None,
    ) -> None:
        if method not in METHODS:
            raise InputError(f"there is no method {method!r}; choose from {', '.join(METHODS)}")
        own = [background] if isinstance(background, str | os.PathLike) else background
        entry = Path(shipped("background"), "wsd.pl")
        self._settings = {"algorithm": method, **(settings or {})}
        self._directives = setting_directives(settings or {})
        if "set(ordered, false)" in self._directives:
            raise InputError("sense rules are always an ordered list, so ordered must be true")
        self._knowledge = Knowledge(KIND, (entry,), tuple(own))
        self.files = (*self._knowledge.background().files, wordnet, inventory)
        self._wordnet = Wordnet({}) if wordnet is None else read_wordnet(wordnet)
        self._inventory = {} if inventory is None else read_inventory(inventory)

    def fit(
        self,
        occurrences: Sequence[Occurrence],
        senses: Sequence[str],
        *,
        jobs: int = 1,
        progress: Progress | None = None,
    ) -> SenseModel:
        """Learn rules for each lemma of `occurrences`, `jobs` lemmas at a time."""
        _check_labelled(occurrences)
        knowledge = replace(self._knowledge, facts=self._taxonomy(occurrences))
        found, _ = passages(occurrences, senses)
        rules = learn_groups(knowledge, found, self._settings, jobs=jobs, progress=progress)
        # The model will meet words that training did not, so it takes the whole taxonomy.
        whole = replace(knowledge, facts=self._wordnet.taxonomy_facts())
        labels = {(o.word.lemma, sense) for o, sense in zip(occurrences, senses, strict=True)}
        glosses = {(lemma, sense): self._gloss(lemma, sense) for lemma, sense in labels}
        text = model_text(whole, rules, glosses, _rows(occurrences, senses, glosses))
        needed = knowledge.own if "\nmodel_needs(" in text else ()
        return SenseModel(Model(KIND, text, needed), sum(map(len, rules.values())))

    def write_tasks(
        self, sentences: Iterable[Sentence], folder: StrPath, inputs: Iterable[StrPath | None] = ()
    ) -> list[Path]:
        """Write an Aleph task for each lemma, and return the stems. `inputs` are never replaced."""
        occurrences, senses = labelled_occurrences(sentences)
        _check_labelled(occurrences)
        by_lemma = defaultdict(list)
        for occurrence in occurrences:
            by_lemma[occurrence.word.lemma].append(occurrence)
        return write_tasks(
            self._knowledge,
            passages(occurrences, senses)[0],
            folder,
            directives=self._directives,
            group_facts=lambda lemma: self._taxonomy(by_lemma[lemma]),
            inputs=[*inputs, *self.files],
        )

    def _taxonomy(self, occurrences: Iterable[Occurrence]) -> str:
        lemmas = {word.lemma for occurrence in occurrences for word in occurrence.sentence.words}
        return self._wordnet.taxonomy_facts(lemmas)

    def _gloss(self, lemma: str, sense: str) -> str:
        """A key file may give only the number of what an inventory calls al.09."""
        names = (sense, f"{lemma}.{sense}", f"{lemma}.{sense.zfill(2)}")
        sources = (self._inventory, self._wordnet.glosses())
        return next((source[name] for source in sources for name in names if name in source), "")


def train(
    sentences: Iterable[Sentence],
    *,
    jobs: int = 1,
    progress: Progress | None = None,
    **options: Any,
) -> SenseModel:
    """Learn from the words of `sentences` that have a sense. `options` are those of `Trainer`."""
    return Trainer(**options).fit(*labelled_occurrences(sentences), jobs=jobs, progress=progress)


def _check_labelled(occurrences: Sequence[Occurrence]) -> None:
    if not occurrences:
        raise InputError("there is no word with a sense to learn from")


def _rows(
    occurrences: Sequence[Occurrence], senses: Sequence[str], glosses: Mapping[tuple[str, str], str]
) -> Iterator[Row]:
    """Yield `target(Lemma, Pos)`, and `sense(Lemma, Sense, Coarse, Count, Gloss)` by frequency."""
    words = [occurrence.word for occurrence in occurrences]
    for lemma, pos in sorted({(word.lemma, word.pos) for word in words}):
        yield "target", lemma, pos
    coarse: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for word, sense in zip(words, senses, strict=True):
        coarse[word.lemma, sense][
            word.coarse if word.coarse and word.sense == sense else sense
        ] += 1
    for lemma, sense in sorted(coarse, key=lambda key: (key[0], -coarse[key].total(), key[1])):
        counts = coarse[lemma, sense]
        commonest = counts.most_common(1)[0][0]
        yield "sense", lemma, sense, commonest, counts.total(), glosses[lemma, sense]
