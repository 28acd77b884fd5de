"""Guessed dependency links, for text that no parser has seen.

Turkish puts a head after its dependents and marks roles by case, so a word's ending and the next
few words say much of what a parser would. The labels are those of the IMST treebank.
"""

from collections.abc import Sequence

from anlam.corpus.sentence import Word

_NOMINAL = ("noun", "propn", "pron")
_LIGHT_VERBS = ("et", "eyle", "kıl")


def linked(words: Sequence[Word]) -> tuple[Word, ...]:
    """The words of a sentence, each with a head and a label."""
    content = [index for index, word in enumerate(words) if word.pos != "punct"]
    finite = [index for index in content if _category(words[index]) == "verb"]
    root = (finite or content or [0])[-1]
    links = (
        (-1, "root") if index == root else _link(words, index, root) for index in range(len(words))
    )
    return tuple(
        word._replace(head=head + 1, relation=label)
        for word, (head, label) in zip(words, links, strict=True)
    )


def _link(words: Sequence[Word], index: int, root: int) -> tuple[int, str]:
    word = words[index]
    category, case = _category(word), word.feature("Case")
    if category == "punct":
        return root, "punctuation"
    if index > root:
        return root, "modifier"
    after = words[index + 1]
    verb = next((n for n in range(index + 1, root) if _is_predicate(words[n])), root)
    if after.pos == "adp" and (case or category == "adj"):
        return index + 1, "argument"
    if category == "verb":
        if after.lemma == "de" and after.pos == "verb":
            return index + 1, "object"
        return next((n for n in range(verb, root) if _is_finite(words[n])), root), "coordination"
    if category == "cconj":
        if word.lemma in ("de", "da", "bile", "ise") and index and words[index - 1].pos != "punct":
            return index - 1, "intensifier"
        return verb, "conjunction"
    if category in ("adj", "det", "num"):
        label = "modifier" if category == "adj" else "determiner"
        for later in range(index + 1, root + 1):
            if _category(words[later]) in _NOMINAL and words[later].pos != "verb":
                return later, label
            if words[later].pos not in ("adj", "det", "num"):
                break
        return verb, "modifier"
    if case == "Gen":
        owned = (n for n in range(index + 1, root + 1) if _is_owned(words[n]))
        head = next(owned, verb)
        return head, "subject" if words[head].pos == "verb" else "possessor"
    if case == "Nom":
        if after.pos == "noun" and _is_owned(after):
            return index + 1, "possessor"
        if after.pos == "verb" and after.lemma in _LIGHT_VERBS:
            return index + 1, "mwe"
        bare = category == "noun" and not _is_owned(word) and word.feature("Number") == "Sing"
        return verb, "object" if bare and verb == index + 1 else "subject"
    return verb, "object" if case == "Acc" else "modifier"


def _category(word: Word) -> str:
    """What the word is to its head: a participle is an adjective."""
    return word.groups[-1].pos


def _is_finite(word: Word) -> bool:
    return _category(word) == "verb"


def _is_predicate(word: Word) -> bool:
    return any(group.pos == "verb" for group in word.groups)


def _is_owned(word: Word) -> bool:
    return any(name == "Person[psor]" for group in word.groups for name, _ in group.features)
