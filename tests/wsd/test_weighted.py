"""Weighted rules, the rivals, and the knowledge that they start from."""

import json
import math

import pytest
from sklearn.naive_bayes import MultinomialNB

from anlam import InputError
from anlam.corpus import read_corpus
from anlam.pipeline import weighing
from anlam.wsd import RIVALS, SenseModel, Trainer, labelled_occurrences, train

OBJECTS = ["çay al Sense=1", "süt al Sense=1", "yer al Sense=2", "yol al Sense=3"]
FRAMES = """<frameset><predicate lemma="al">
<roleset id="al.1" name="satın almak"><example><text>Çay aldı.</text></example></roleset>
<roleset id="al.2" name="bulunmak"><example><text>Sahnede rol aldı.</text></example></roleset>
</predicate></frameset>"""


def edited(model, tmp_path, rules):
    """The model with `rules` in place of its own."""
    start, tables = str(model).split("\n", 1)[0], str(model).partition("% ==== Tables")
    (tmp_path / "edited.pl").write_text("\n".join([start, rules, "".join(tables[1:])]), "utf-8")
    return SenseModel.load(tmp_path / "edited.pl")


@pytest.fixture
def small(corpus):
    return train(read_corpus(corpus("a", *OBJECTS * 4)))


@pytest.fixture
def tea(corpus):
    return labelled_occurrences(read_corpus(corpus("b", "çay al Sense=1")))[0]


def test_weights_add_up_and_their_softmax_is_the_confidence(small, tea, tmp_path):
    model = edited(
        small,
        tmp_path,
        """
        evidence(T, [a=1.0, b=0.5]) :- lemma(T, al), object(T, O), lemma(O, çay).
        evidence(T, [b=9.0]) :- lemma(T, al), object(T, O), lemma(O, yer).
        evidence(T, [a=0.25]) :- lemma(T, al), ( object(T, _) ; previous(T, _) ).
        evidence(T, [b=0.25]) :- lemma(T, al).
        """,
    )
    (explanation,) = model.explain_occurrences(tea)
    assert explanation.sense == "a"
    assert explanation.confidence == pytest.approx(1 / (1 + math.exp(0.75 - 1.25)))
    assert [each.margin for each in (explanation, *explanation.others)] == [0.5, 0.25]
    assert "O = çay (word 1)" in str(explanation)


def test_an_ordered_rule_comes_before_all_evidence(small, tea, tmp_path):
    rules = "evidence(T, [a=9]) :- lemma(T, al).\nsense(T, b) :- lemma(T, al), object(T, _)."
    assert edited(small, tmp_path, rules).predict(tea) == ["b"]


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("evidence(T, [a=1]) :- lemma(T, al), shell('true').", "may not call shell"),
        ("evidence(T, [a=one]) :- lemma(T, al).", "weights look like"),
        ("evidence(T, [a=1]) :- lemma(T, al), objekt(T, _).", "objekt/2 is not defined"),
        ("model_enumerable(call, 1, 1).\nevidence(_, [a=1]) :- call(halt).", "run time"),
    ],
)
def test_a_bad_weighted_rule_is_refused(small, tmp_path, rule, message):
    with pytest.raises(InputError, match=message):
        edited(small, tmp_path, rule)


@pytest.mark.parametrize("method", ["weighted", *RIVALS])
def test_each_method_fits_separable_senses(corpus, tmp_path, method):
    sentences = list(read_corpus(corpus("a", *OBJECTS * 5)))
    train(sentences, method=method).save(tmp_path / "model.pl")
    model = SenseModel.load(tmp_path / "model.pl")
    assert model.method == method
    assert model.evaluate(sentences).fine.overall.accuracy == (0.5 if method == "mfs" else 1)


def test_prolog_gives_the_answers_of_the_fitted_classifier(treebank, monkeypatch):
    tables, make = [], weighing._table
    monkeypatch.setattr(weighing, "_table", lambda *a: tables.append((make(*a), a[2])) or make(*a))
    monkeypatch.setattr(weighing, "_LEAST_SHOWN", 0)
    sentences = read_corpus(treebank / "sentences", key=treebank / "train.key")
    occurrences, senses = labelled_occurrences(sentences)
    own = [index for index, each in enumerate(occurrences) if each.word.lemma == "kahve"]
    chosen = [occurrences[index] for index in own]
    noisy = [senses[own[(place + place % 2) % len(own)]] for place in range(len(own))]
    model = Trainer(method="nb").fit(chosen, noisy)
    ((table, labels),) = tables
    expected = MultinomialNB(alpha=0.3).fit(table.passes, table.labels).predict(table.passes)
    assert model.predict(chosen) == [labels[number] for number in expected]


def test_the_model_is_the_same_on_two_cores(treebank):
    sentences = list(read_corpus(treebank / "sentences", key=treebank / "train.key"))
    assert str(train(sentences, jobs=2)) == str(train(sentences))


@pytest.mark.parametrize("method", ["weighted", "foil"])
def test_the_inventorys_examples_decide_what_training_never_saw(corpus, tmp_path, method):
    (tmp_path / "al.xml").write_text(FRAMES, "utf-8")
    seen = [f"mal{'a' * n} al Sense=al.1" for n in range(30)]
    seen += [f"iş{'e' * n} al Sense=al.2" for n in range(27)]
    others = ["rol yap Sense=1", "sahne yap Sense=1", "sahne al Sense=al.2"]
    sentences = list(read_corpus(corpus("a", *seen, *others)))
    role = labelled_occurrences(read_corpus(corpus("b", "rol al Sense=al.2")))[0]
    for examples, sense in (True, "al.2"), (False, "al.1"):
        model = train(sentences, inventory=tmp_path / "al.xml", examples=examples, method=method)
        assert model.predict(role) == [sense]


def test_a_method_without_labels_needs_none(cli, corpus, tmp_path):
    (tmp_path / "al.xml").write_text(FRAMES, "utf-8")
    text, model = corpus("a", "rol al _", "çay al _", "taş al _"), tmp_path / "model.pl"
    options = "--inventory", tmp_path / "al.xml", "--method", "simplified-lesk"
    assert cli("wsd", "train", text, "-o", model, *options).status == 0
    tagged = cli("wsd", "tag", model, text).out
    assert [line.split("=")[-1] for line in tagged.split("\n") if "Sense" in line] == [
        "al.2",
        "al.1",
        "al.1",
    ]


def test_an_advisor_is_background_for_the_learner(cli, corpus, tmp_path):
    (tmp_path / "al.xml").write_text(FRAMES, "utf-8")
    text = corpus(
        "a", *["rol al Sense=x", "sahne al Sense=x", "çay al Sense=y"] * 3, "su al Sense=y"
    )
    model = tmp_path / "model.pl"
    options = "--inventory", tmp_path / "al.xml", "--advisor", "simplified-lesk"
    assert cli("wsd", "train", text, "-o", model, *options).status == 0
    assert "suggests(T, 'simplified-lesk', 'al.2')" in model.read_text("utf-8")
    assert json.loads(cli("wsd", "evaluate", model, text, "--json").out)["accuracy"] == 1


def test_a_lexicon_is_a_method(cli, root, corpus, tmp_path):
    (lexicon,) = (root / "examples/collocations").glob("*.xml")
    one, other = tmp_path / "one.pl", tmp_path / "other.pl"
    training = "wsd", "train", corpus("a", *OBJECTS), "-o", one, "--method", "lexicon"
    assert "go together" in cli(*training).err
    assert cli(*training, "--lexicon", lexicon).status == 0
    assert cli("wsd", "collocations", lexicon, "-o", other).status == 0
    assert one.read_bytes() == other.read_bytes()


def test_a_model_without_coarse_senses_takes_those_of_the_key(treebank):
    sentences = list(read_corpus(treebank / "sentences", key=treebank / "test.key"))
    model = train(
        read_corpus(treebank / "sentences"), method="first", inventory=treebank / "frames"
    )
    evaluation = model.evaluate(sentences)
    assert evaluation.coarse.overall.accuracy > evaluation.fine.overall.accuracy > 0
