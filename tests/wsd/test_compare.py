import json

import pytest

from anlam.errors import InputError
from anlam.wsd.comparison import compare

MILK, BREAD = "süt al Sense=take", "ekmek al Sense=buy"


@pytest.fixture
def splits(corpus):
    return corpus("a", *[MILK] * 8, *[BREAD] * 6), corpus("b", *[MILK] * 3, *[BREAD] * 5)


def test_every_method_is_set_against_the_first(cli, splits):
    result = json.loads(cli("wsd", "compare", *splits, "--json").out)
    methods = result["methods"]
    assert result["count"] == 8
    assert list(methods) == ["weighted", "foil", "mfs", "nb", "cart", "knn", "svm", "logistic"]
    assert methods["weighted"]["mcnemar"] is None
    assert methods["foil"]["mcnemar"] == {"wins": 0, "losses": 0, "p": 1}
    assert methods["mfs"]["mcnemar"] == {"wins": 0, "losses": 5, "p": pytest.approx(2 / 32)}
    assert [methods[name]["accuracy"] for name in ("weighted", "foil", "mfs")] == [1, 1, 3 / 8]
    assert [methods[name]["rules"] for name in ("foil", "mfs")] == [2, 1]
    assert all(own["seconds"] > 0 for own in methods.values())


@pytest.mark.parametrize("methods", [["mfs", "foil"], ["mfs,foil,mfs"]])
def test_the_table_keeps_the_order_given(cli, splits, methods):
    out = cli("wsd", "compare", *splits, "--methods", *methods).out
    first, second, after = (line.split() for line in out.splitlines()[2:5])
    assert first[:6] == ["mfs", "37.5", "13.7", "to", "69.4", "1"]
    assert second[:2] + second[-3:] == ["foil", "100.0", "5", "0", "0.062"]
    assert not after and "against mfs" in out


def test_it_agrees_with_evaluate(cli, treebank, training, model, trained):
    sentences, key = treebank / "sentences", treebank / "test.key"
    scores = json.loads(cli("wsd", "evaluate", model, sentences, "--key", key, "--json").out)
    options = ["--test-key", key, "--methods", trained.method, "mfs", "--json"]
    methods = json.loads(cli("wsd", "compare", sentences, *training, *options).out)["methods"]
    assert [own["accuracy"] for own in methods.values()] == [scores["accuracy"], scores["baseline"]]


def test_bad_input_gets_one_message(cli, splits, corpus):
    wrong = cli("wsd", "compare", *splits, "--methods", "foil,oracle")
    assert wrong.status == 2 and "no method 'oracle'" in wrong.err
    bare = cli("wsd", "compare", splits[0], corpus("bare", "süt al _"))
    assert bare.status == 1 and "bare.conllu: no word has a sense" in bare.err
    with pytest.raises(InputError, match="no method to compare"):
        compare([], [], [])
