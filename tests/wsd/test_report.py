"""What the report says. How it behaves in a browser is in test_report_browser.py."""

import pytest
from lxml import html

from anlam.corpus import read_corpus
from anlam.errors import InputError
from anlam.wsd import RIVALS, SenseModel, Trainer, train
from anlam.wsd.report import report_html

MILK, BREAD = "süt al Sense=take", "ekmek al Sense=buy"
RULES = """\
% by hand
sense(T, buy) :- lemma(T, al), object(T, O), lemma(O, ekmek).
% unheard of
sense(T, buy) :- lemma(T, al), object(T, O), lemma(O, zeplin).
sense(T, take) :- lemma(T, al).
"""


@pytest.fixture
def learned_from(corpus):
    return list(read_corpus(corpus("a", *[MILK] * 10, *[BREAD] * 6)))


@pytest.fixture
def edited(learned_from, tmp_path):
    first, rest = str(train(learned_from, method="mfs")).split("\n", 1)
    (tmp_path / "m.pl").write_text(f"{first}\n{RULES}{rest[rest.index('% ====') :]}", "utf-8")
    return SenseModel.load(tmp_path / "m.pl")


@pytest.fixture
def test(corpus):
    others = ["ekmek al Sense=steal", "top at Sense=throw"]
    return list(read_corpus(corpus("b", BREAD, BREAD, MILK, *others)))


def texts(element, path):
    return [" ".join(found.text_content().split()) for found in element.xpath(path)]


def test_each_sentence_stands_under_its_rule(edited, test):
    page = html.fromstring(report_html(edited, test))
    bread, default, unanswered = page.xpath("//details[@class='rule']")
    assert texts(page, "//*[@class='tally']") == [
        *("2 right, 1 wrong", "1 right, 0 wrong", "0 right, 1 wrong")
    ]
    assert "lemma(O, ekmek)" in texts(bread, "summary/code")[0]
    assert texts(bread, ".//mark[@data-variable='O']") == ["ekmek"] * 3
    assert texts(bread, ".//*[@class='gold']") == ["should be steal not seen in training"]
    assert texts(default, "ul[@class='right-sentences']//*[@class='text']") == ["süt al"]
    assert texts(unanswered, "summary/*[@class='sense']") == ["No answer"]
    (idle,) = texts(page, "//*[@id='idle']//code")
    assert idle.startswith("% unheard of sense(T, buy)")


def test_scores_and_confusions(edited, test):
    page = html.fromstring(report_html(edited, test))
    assert texts(page, "//*[@id='scores']//tbody/tr[1]/*")[:4] == ["al", "4", "75.0", "25.0"]
    (matrix,) = page.xpath("//*[@id='word-1']//table")
    assert texts(matrix, "thead//th") == ["buy", "steal", "take"]
    rows = [texts(row, "td") for row in matrix.xpath("tbody/tr")]
    assert rows == [["2", "", ""], ["1", "", ""], ["", "", "1"]]


def test_weighted_rules_show_their_confidence(learned_from, test):
    page = html.fromstring(report_html(train(learned_from, method="weighted"), test))
    assert len(page.xpath("//*[@class='text']")) == 5
    assert sum("confidence" in text for text in texts(page, "//li/span[@class='note']")) == 4
    assert not page.xpath("//*[@id='idle']")


@pytest.mark.parametrize("method", RIVALS)
def test_a_rival_has_a_report_too(method, learned_from, test):
    page = html.fromstring(report_html(train(learned_from, method=method), test))
    assert len(page.xpath("//*[@class='text']")) == 5
    assert "steal" in texts(page, "//*[@class='gold']/*[@class='sense']")


def test_curves_are_drawn_or_the_page_says_how_to_get_them(edited, learned_from, test):
    without = html.fromstring(report_html(edited, test))
    assert not without.xpath("//svg") and "--curve" in texts(without, "//*[@id='curves']")[0]
    training = Trainer(method="foil"), learned_from
    page = html.fromstring(report_html(edited, test, training=training))
    overall, own = (texts(svg, "g[@class='accuracy']//title") for svg in page.xpath("//svg"))
    assert [text.split()[-1] for text in overall] == ["2", "4", "8", "12", "16"]
    assert (overall[-1], own[-1]) == ("60.0% from 16", "75.0% from 16")


def test_a_long_sentence_is_cut_around_its_target(edited, tmp_path):
    words = [("ve", "_")] * 100 + [("al", "Sense=take")] + [("ve", "_")] * 100
    rows = (f"{n}\t{w}\t{w}\tVERB\t_\t_\t_\t_\t_\t{misc}\n" for n, (w, misc) in enumerate(words, 1))
    (tmp_path / "long.conllu").write_text("".join(rows))
    page = html.fromstring(report_html(edited, read_corpus(tmp_path / "long.conllu")))
    assert texts(page, "//*[@class='text']") == [f"… {'ve ' * 25}al {'ve ' * 25}…"]


def test_a_corpus_without_senses_is_refused(edited, corpus):
    with pytest.raises(InputError, match="no word with a sense"):
        report_html(edited, read_corpus(corpus("bare", "süt al _")))
