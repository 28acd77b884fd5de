"""Mentions, candidates, facts, links and scores, on values worked out by hand."""

from dataclasses import replace

import pytest

from anlam import coref
from anlam.coref.candidates import annotated_pairs, candidates
from anlam.coref.facts import Discourse
from anlam.coref.linking import Link, best_link
from anlam.coref.mentions import found_mentions
from anlam.coref.study import pair_table
from anlam.evaluation.chains import chain_scores
from anlam.evaluation.pairs import pair_scores


@pytest.fixture
def story(stories):
    return next(coref.read_documents(stories / "test.conllu"))


def test_dropped_subjects_and_owners_are_found(story):
    def second(*roles):
        return [story.text(m) for m in found_mentions(story, *roles) if m.sentence == 1]

    assert second() == ["Pastayı", "komşusuna", "(owner of komşusuna)", "(subject of götürdü)"]
    assert second(()) == ["Pastayı", "komşusuna"]


def test_the_presets_pairs():
    # 0, 2 and 4 corefer. 4 is paired with 3, but not with 1, which is before its antecedent.
    assert annotated_pairs([0, 1, 0, 2, 0]) == [(0, 2), (1, 2), (0, 4), (2, 4), (3, 4)]


def test_candidates_do_not_grow_with_the_document(story):
    long = replace(story, sentences=story.sentences * 100)
    assert {len(own) for own in candidates(long, found_mentions(long))[18:]} == {9, 18}


def test_a_far_mention_with_the_same_head_is_a_candidate(story):
    first, _, _, other = story.sentences
    long = replace(story, sentences=(first, *[other] * 50, first))
    mentions = found_mentions(long)
    assert long.text(mentions[1]) == long.text(mentions[-1]) == "bir pasta"
    assert 1 in candidates(long, mentions)[-1]


def test_the_facts_do_not_depend_on_the_annotation(stories, tmp_path, story):
    text = (stories / "test.conllu").read_text("utf-8")
    text = text.replace("(e1--1)", "(e2-person-1-infstat:new)|Bridge=e3<e2")
    (tmp_path / "other.conllu").write_text(text, "utf-8")
    other = next(coref.read_documents(tmp_path / "other.conllu"))
    assert other.chains != story.chains
    pairs = {(0, y): None for y in range(1, len(story.mentions))}
    first, second = (Discourse(d, d.mentions).passage(pairs, {}).facts for d in (story, other))
    assert first == second
    assert "entity_tag(100000000,per)." in first


def test_the_best_candidate_is_weighed_against_having_none():
    assert best_link({3: 1.0, 5: 1.0, 6: 0.0}, None, None) == Link(5, 1.0)
    assert best_link({3: 0.8}, 0.8, None).chance == pytest.approx(0.8)
    assert best_link({3: 0.8}, 0.01, None).chance < 0.5
    assert best_link({}, 0.9, 0.2) == Link(real=False)


def test_chain_scores_are_those_of_the_reference_scorers_example():
    key, response = [set("abc"), set("defg")], [set("ab"), set("cd"), set("fghi")]
    scores = chain_scores([(key, response)])
    assert [scores[name].recall for name in ("muc", "b_cubed", "ceaf_e")] == pytest.approx(
        [2 / 5, 35 / 84, 0.65]
    )
    assert scores["conll"].f1 == pytest.approx((0.4 + 5 / 11 + 0.52) / 3)


def test_a_corpus_scores_as_its_documents_put_together():
    one, two = ([set("abc")], [set("ab")]), ([set("de"), set("fg")], [set("defg")])
    together = chain_scores([(one[0] + two[0], one[1] + two[1])])
    for name, measure in chain_scores([one, two]).items():
        assert vars(measure) == pytest.approx(vars(together[name]))


def test_kappa():
    scores = pair_scores(tp=20, fp=10, fn=5, tn=15)
    assert (scores.accuracy, scores.kappa, scores.recall) == pytest.approx((0.7, 0.4, 0.8))
    assert pair_scores(0, 0, 0, 9).kappa == 0


def test_the_presets_features(story):
    short = replace(story, chains=(story.chains[0][:1], story.chains[1]))
    table = pair_table(coref.Trainer(preset="kayadelen-avcu"), [short])
    # (bir pasta, Pastayı), (bir pasta, bu pastayı), (Pastayı, bu pastayı)
    assert table.count == len(table.coreferent) == 3
    assert table.features == {"y_demonstrative": [2, 3], "adjacent": [1, 3], "case_agrees": [3]}


def test_the_wordnet_gives_semantic_classes(story, tmp_path):
    (tmp_path / "o.pl").write_text("kind_of(komşu, insan).\n", "utf-8")
    plain, informed = (
        pair_table(coref.Trainer(preset="kayadelen-avcu", wordnet=wordnet), [story]).features
        for wordnet in (None, tmp_path / "o.pl")
    )
    assert plain["class_agrees"] != informed["class_agrees"]


@pytest.mark.data
@pytest.mark.filterwarnings("ignore:.*COREFHEAD")
def test_hungarian_is_resolved_better_than_by_equal_heads(data):
    folder = data / "coreference/korkor"
    model = coref.train(coref.read_documents(folder / "train"), gold_mentions=True)
    evaluation = model.evaluate(coref.read_documents(folder / "dev"), gold_mentions=True)
    assert evaluation.conll > evaluation.baseline["conll"].f1 + 0.1
