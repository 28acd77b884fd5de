"""`anlam compress` on sense models, and training by the bottom-up methods."""

import json

import pytest

from anlam.corpus import read_corpus
from anlam.wsd import SenseModel, train


def compress_and_tag(cli, model, corpus):
    shorter = model.with_name("shorter.pl")
    sizes = json.loads(cli("compress", model, "-o", shorter, "--json").out)
    before, after = (cli("wsd", "tag", path, corpus) for path in (model, shorter))
    assert "Sense=" in before.out
    assert after == before
    return sizes["literals_before"], sizes["literals_after"]


def test_the_example_model_tags_alike(cli, model, treebank):
    before, after = compress_and_tag(cli, model, treebank / "sentences")
    assert after <= before


def test_merged_rules_keep_their_gloss_and_sum_their_counts(cli, model, treebank):
    rules = "".join(
        f'% al.77 "ödünç": right on {count} of {count + 1}\n'
        f"sense(T, 'al.77') :- lemma(T, al), dependent(T, D), lemma(D, {word}).\n\n"
        for count, word in enumerate(["çay", "para", "kitap"], 1)
    )
    text = model.read_text("utf-8").replace("% ---- ", f"% Mine.\n{rules}class_1(yer).\n% ---- ", 1)
    model.write_text(text, "utf-8")
    before, after = compress_and_tag(cli, model, treebank / "sentences")
    assert after < before
    shorter = model.with_name("shorter.pl").read_text("utf-8")
    record = '% al.77 "ödünç": right on 6 of 9\n'
    assert f"% Mine.\n{record}sense(T, 'al.77') :- lemma(T, al), " in shorter
    assert shorter.count('ödünç"') == 1
    assert (
        shorter.rindex("\nsense(")
        < shorter.index("\nclass_2(çay).")
        < shorter.index("% ==== Tables")
    )
    assert len(SenseModel.load(model.with_name("shorter.pl"))) <= len(SenseModel.load(model)) - 2


@pytest.mark.data
def test_the_verbs_model_is_shorter_and_tags_alike(cli, data, tmp_path):
    verbs = data / "senses/odtu-verbs"
    train(read_corpus(verbs / "train.conllu"), method="foil").save(tmp_path / "model.pl")
    before, after = compress_and_tag(cli, tmp_path / "model.pl", verbs / "test.conllu")
    assert after < before


@pytest.mark.parametrize("method", ["golem", "cigol", "tree"])
def test_the_other_ordered_methods_learn_senses(cli, corpus, tmp_path, method):
    sentences = corpus("a", *["çay al Sense=1"] * 6, *["yer al Sense=2"] * 4)
    assert cli("wsd", "train", sentences, "--method", method, "-o", tmp_path / "m.pl").status == 0
    assert (
        json.loads(cli("wsd", "evaluate", tmp_path / "m.pl", sentences, "--json").out)["accuracy"]
        == 1
    )
