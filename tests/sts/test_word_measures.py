"""The measures of two words, on values worked out by hand."""

from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_matrix

from anlam.lexicon import SenseEntry, embeddings
from anlam.lexicon.cooccurrence import cooccurrences
from anlam.lexicon.language import Language, likeliest_language
from anlam.lexicon.measures import SocPmi, WordnetPaths
from anlam.lexicon.spelling import spelling_parts, spelling_similarity


def test_the_published_example_of_spelling():
    assert spelling_parts("albastru", "alabaster") == (49 / 72, 4 / 72, 16 / 72)
    assert spelling_parts("albastru", "alabaster") == pytest.approx((0.68, 0.056, 0.22), abs=0.003)
    assert spelling_similarity("albastru", "alabaster") == pytest.approx(23 / 72)


@given(st.text("abç", min_size=1, max_size=7), st.text("abç", min_size=1, max_size=7))
def test_the_substring_is_the_longest_that_both_have(one, other):
    ends = range(len(one) + 1)
    longest = max(j - i for i in ends for j in ends if one[i:j] in other and i <= j)
    assert spelling_parts(one, other)[2] == longest**2 / (len(one) * len(other))


def test_a_window_stays_inside_its_passage():
    found = cooccurrences([["a", "b", "a", "c"], ["c", "b"]], window=2)
    assert (found.words, found.counts.tolist()) == (["a", "b", "c"], [2, 2, 2])
    assert found.before.toarray().tolist() == [[1, 1, 1], [1, 0, 1], [0, 1, 0]]


def test_soc_pmi_is_the_shared_part_of_the_neighbours_pmi():
    measure = SocPmi(["a", "b", "c"], csr_matrix([[1.0, 2, 0], [0, 3, 4], [0, 0, 0]]))
    pairs = [("a", "b"), ("b", "a"), ("a", "a"), ("a", "c"), ("c", "c"), ("a", "unknown")]
    assert measure.similarities(pairs).tolist() == [0.5, 0.5, 1, 0, 0, 0]


def test_words_that_never_meet_are_alike_by_their_company(model):
    alike, unlike = model.measures["soc-pmi"].similarities([("cook", "chef"), ("cook", "car")])
    assert alike > 0.5 > unlike


def test_a_wordnet_pair_scores_by_its_links_and_ranks():
    entries = {
        "1": SenseEntry(
            ("car", "auto", "machine"), "", numbers=(1, 1, 16), links=(("hypernym", "3"),)
        ),
        "2": SenseEntry(("bus",), "", links=(("hypernym", "3"), ("antonym", "4"))),
        "3": SenseEntry(("vehicle",), ""),
        "4": SenseEntry(("soup",), ""),
    }
    measure = WordnetPaths.train(entries, str)
    pairs = [*(("car", other) for other in ("auto", "machine", "vehicle", "bus")), ("bus", "soup")]
    assert measure.similarities(pairs) == pytest.approx([1, 0.5, 0.6, 0.36, 0])


def test_a_word_has_the_sum_of_its_pieces_vectors(monkeypatch):
    class Tensor(np.ndarray):
        def cpu(self):
            return self

        def numpy(self):
            return np.asarray(self)

    pieces = [[[9, 9], [3, 0], [0, 4]], [[9, 9], [1, 0]]]
    encoder = SimpleNamespace(
        max_seq_length=3,
        encode=lambda *_, **__: [np.array(rows, float).view(Tensor) for rows in pieces],
        tokenizer=lambda *_, **__: {"offset_mapping": [[(0, 0), (0, 3), (3, 6)], [(0, 0), (0, 3)]]},
    )
    monkeypatch.setattr(embeddings, "load_encoder", lambda _: encoder)
    read = Language("en").read
    (matrix,) = embeddings.Embeddings("any").matrices([(read("sunset beyond"), read("sun"))])
    assert matrix.ravel() == pytest.approx([0.6, 0])


@pytest.mark.parametrize(
    ("code", "text", "lemmas"),
    [
        ("tr", "IŞIK İstanbul'da çocuklar", ["ışık", "istanbul", "çocuk"]),
        ("tr", "c\u0327ocuk", ["çocuk"]),
        ("en", "IRON men don't cost 2.50", ["iron", "man", "not", "cost", "2.50"]),
    ],
)
def test_lemmas(code, text, lemmas):
    assert [token.lemma for token in Language(code).read(text).tokens] == lemmas


def test_the_language_is_told_by_its_common_words():
    assert likeliest_language("Bir çocuk ata biniyor ve gülüyor.") == "tr"
    assert likeliest_language("A child is riding a horse.") == "en"
