"""Links, phrases, language models, the search and tuning, on inputs with no sampling in them."""

from math import exp

import numpy as np
import pytest

pytest.importorskip("numba")
pytestmark = pytest.mark.usefixtures("extra")

SOURCES = [["I", "see", "cats"], ["I", "see", "dogs"], ["we", "like", "cats"]] * 5
TARGETS = [["ben", "kedi", "gör"], ["ben", "köpek", "gör"], ["biz", "kedi", "sev"]] * 5
LINKS = [[(0, 0), (1, 2), (2, 1)]] * 15


@pytest.fixture(scope="module")
def decoder(extra):
    from anlam.mt.decoder import Decoder
    from anlam.mt.fluency import learn_fluency
    from anlam.mt.ordering import learn_ordering
    from anlam.mt.phrases import phrase_table
    from anlam.mt.settings import Settings
    from anlam.mt.units import Units

    return Decoder(
        Units("words", [], []),
        phrase_table(SOURCES, TARGETS, LINKS, 3),
        learn_fluency(TARGETS, TARGETS, 3, None),
        learn_ordering(SOURCES, LINKS),
        Settings(),
    )


def best(decoder, sentence, weights):
    found = decoder.candidates(sentence.split(), weights)
    return " ".join(found.words[(found.features @ weights).argmax()])


def test_symmetrising_leaves_out_a_far_link_between_linked_words():
    from anlam.mt.alignment import symmetrised

    shared = [(0, 0), (1, 1), (3, 3)]
    assert symmetrised([*shared, (1, 2)], [*shared, (0, 3)]) == [(0, 0), (1, 1), (1, 2), (3, 3)]


def test_a_pair_whose_target_is_too_long_is_dropped_and_not_cut():
    from anlam.mt.phrases import spans

    assert list(spans("ab", "wxyz", [(0, 0), (0, 2), (1, 3)], 2)) == [(1, 2, 3, 4)]


def test_each_state_of_a_language_model_shares_out_all_its_chance():
    from anlam.mt.ngrams import automaton, kneser_ney
    from anlam.mt.search import step

    ngrams = automaton([kneser_ney([[3, 4, 5], [3, 4], [5, 4, 3, 3], [], [4]], 3)])
    for state in range(len(ngrams.shorter)):
        chances = [exp(step(ngrams, state, symbol)[0]) for symbol in range(1, 6)]
        assert sum(chances) == pytest.approx(1, abs=1e-5)


def test_the_verb_goes_last_in_a_new_sentence(decoder):
    from anlam.mt.tuning import FIRST_WEIGHTS

    assert best(decoder, "we like dogs", FIRST_WEIGHTS) == "biz köpek sev"


def test_every_candidate_covers_each_unit_once(decoder):
    from anlam.mt.tuning import FIRST_WEIGHTS

    source = ["we", "see", "owls", "cats"] * 15
    for phrases in decoder.candidates(source, FIRST_WEIGHTS).phrases:
        covered = [p.start + n for p in phrases for n in range(len(p.source))]
        assert sorted(covered) == list(range(60))


def test_tuning_moves_the_weights_towards_the_references(decoder):
    from anlam.mt.tuning import FIRST_WEIGHTS, tuned

    sources, references = [["like", "dogs", "owls"]] * 500, [["Sev", "köpek", "owls"]] * 500
    assert best(decoder, "like dogs owls", FIRST_WEIGHTS) != "sev köpek owls"
    weights = tuned(decoder, sources, references, 1, lambda: None)
    assert np.isfinite(weights).all()
    assert best(decoder, "like dogs owls", weights) == "sev köpek owls"


def test_capitals_and_marks_are_put_back():
    from anlam.mt.tokens import capitalised, detokenised, tokenised

    tokens = tokenised('iyi, "Ali\u2019nin" 3,5 lirası var. ılık mı?')
    assert detokenised(capitalised(tokens)) == 'İyi, "Ali\'nin" 3,5 lirası var. Ilık mı?'
