"""Wordnets, ontologies and sense inventories."""

import gzip
import os
from pathlib import Path

import pytest

from anlam.corpus import read_corpus
from anlam.errors import InputError
from anlam.lexicon import (
    SenseEntry,
    read_inventory,
    read_senses,
    read_wordnet,
    reading,
    text_lemmas,
)

EXAMPLE = Path(__file__).parent.parent / "examples" / "treebank"


def synset(key, literals, hypernym="", pos="n"):
    words = "".join(f"<LITERAL>{w}<SENSE>{n}</SENSE></LITERAL>" for w, n in literals.items())
    link = hypernym and f"<SR>{hypernym}<TYPE>HYPERNYM</TYPE></SR>"
    return (
        f"<SYNSET><ID>{key}</ID><SYNONYM>{words}</SYNONYM><POS>{pos}</POS>{link}"
        f"<SR>1<TYPE>DOMAIN_TOPIC</TYPE></SR><DEF>tanım {key}</DEF></SYNSET>\n"
    )


SYNSETS = [
    synset("1", {"madde": 2}),
    synset("2", {"içecek": 1, "meşrubat": 1}, "1"),
    synset("3", {"çay": 1}, "2"),
    synset("4", {"çay": 2}, "5"),
    synset("5", {"akan su": 1}, "1"),
    synset("6", {"Irmak": 1}, "5"),
    synset("7", {"yemek": 1}, "1"),
    synset("8", {"yemek": 2}, "9", "v"),
    synset("9", {"tüketmek": 1}, pos="v"),
    synset("10", {"madde": 1}),
]
KENET = f"<SYNSETS>\n{''.join(SYNSETS)}</SYNSETS>".encode()


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("anlam.lexicon.cache.user_cache_path", lambda name: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def kenet(tmp_path):
    path = tmp_path / "kenet.xml.gz"
    path.write_bytes(gzip.compress(KENET))
    return path


def lines(facts):
    return set(facts.replace("'", "").splitlines())


def test_a_word_stands_for_its_first_sense_and_classes_have_readable_names(kenet):
    assert lines(read_wordnet(kenet).taxonomy_facts()) == {
        "kind_of(çay,içecek).",
        "kind_of(meşrubat,içecek).",
        "kind_of(içecek,madde.n.2).",
        "kind_of(ırmak,akan su).",
        "kind_of(akan su,madde.n.2).",
        "kind_of(yemek,madde.n.2).",
        "kind_of(verb(ye),tüketmek.v.1).",
        "kind_of(verb(tüket),tüketmek.v.1).",
    }


def test_facts_for_some_lemmas_reach_the_top_and_hold_nothing_else(kenet):
    assert lines(read_wordnet(kenet).taxonomy_facts(["çay", "ye", "yok"])) == {
        "kind_of(çay,içecek).",
        "kind_of(içecek,madde.n.2).",
        "kind_of(verb(ye),tüketmek.v.1).",
    }


def test_glosses_are_found_by_synset(kenet):
    assert read_wordnet(kenet).glosses()["4"] == "tanım 4"


def test_a_wordnet_is_parsed_once(kenet, monkeypatch):
    first = read_wordnet(kenet)
    monkeypatch.setattr(reading, "kenet_synsets", lambda *_: pytest.fail("parsed again"))
    assert read_wordnet(kenet) == first


def test_the_cache_follows_the_content_and_survives_damage(kenet, cache):
    first = read_wordnet(kenet)
    (index,) = cache.iterdir()
    index.write_text('{"parents": {"no')
    assert read_wordnet(kenet) == first
    kenet.write_bytes(gzip.compress(KENET.replace(b"madde", b"nesne")))
    assert "nesne" in read_wordnet(kenet).taxonomy_facts()


def test_an_ontology_is_read_as_data(tmp_path):
    path = tmp_path / "mine.pl"
    path.write_text(
        "\ufeff:- encoding(utf8).\r\n% kind_of(a, b).\n/* two\nlines */ kind_of( çay, içecek ).\n"
        "kind_of('Iğdır', 'il %'). kind_of('kur''an', kitap).\nkind_of(verb(koş),\n hareket).",
        "utf-8",
    )
    assert read_wordnet(path).taxonomy_facts().splitlines() == [
        "kind_of('çay','içecek').",
        "kind_of('ığdır','il %').",
        "kind_of('kur\\'an',kitap).",
        "kind_of(verb('koş'),hareket).",
    ]


def test_a_circular_ontology_ends(tmp_path):
    path = tmp_path / "mine.pl"
    path.write_text("kind_of(a, b). kind_of(b, a).")
    assert lines(read_wordnet(path).taxonomy_facts(["a"])) == {"kind_of(a,b).", "kind_of(b,a)."}


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.pl", b"kind_of(a, b).\n\n:- halt.", 3, "expected a fact"),
        ("a.pl", b"kind_of(a, b)\nkind_of(b, c).", 1, "expected a fact"),
        ("a.pl", b"% nothing", None, "no kind_of fact"),
        ("a.xml", b"<frameset/>", None, "not a wordnet"),
        ("a.xml", b"<SYNSETS>\n<SYNSET/></SYNSETS>", 2, "<ID>"),
        ("a.xml.gz", gzip.compress(KENET)[:50], None, "cannot be read"),
    ],
    ids=["directive", "no full stop", "empty", "other xml", "no id", "cut short"],
)
def test_a_faulty_wordnet_is_refused(tmp_path, name, content, line, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause) as caught:
        read_wordnet(tmp_path / name)
    assert caught.value.line == line


def test_frames_give_glosses_without_their_dtd(tmp_path):
    (tmp_path / "frameset.dtd").write_text("never read")
    (tmp_path / "al.XML").write_text(
        '<!DOCTYPE frameset SYSTEM "frameset.dtd"><frameset><predicate lemma="al">'
        '<roleset id="al.01" name=" satın  almak"/><roleset id="al.02" name=""/>'
        "</predicate></frameset>",
        "utf-8",
    )
    assert read_inventory(tmp_path) == {"al.01": "satın almak"}


def test_a_folder_without_frames_is_refused(tmp_path):
    with pytest.raises(InputError, match="no frame file"):
        read_inventory(tmp_path)


def test_the_example_inventory_glosses_exactly_the_example_senses():
    sentences = read_corpus(EXAMPLE / "sentences", key=EXAMPLE / "train.key")
    senses = {word.sense for sentence in sentences for word in sentence.words if word.sense}
    assert senses == set(read_inventory(EXAMPLE / "frames"))


@pytest.mark.data
@pytest.mark.skipif("ANLAM_DATA" not in os.environ, reason="ANLAM_DATA names no folder")
def test_kenet_and_the_propbank_frames():
    senses = Path(os.environ["ANLAM_DATA"], "senses")
    wordnet = read_wordnet(senses / "kenet.xml.gz")
    assert "kind_of(çay,içecek)." in lines(wordnet.taxonomy_facts(["çay"]))
    assert read_inventory(senses / "propbank" / "frames")["al.09"].startswith("Yer almak")


LMF = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "WN-LMF-1.1.dtd">
<LexicalResource><Lexicon id="t">
<LexicalEntry id="w1"><Lemma writtenForm="çay" partOfSpeech="n"/>
  <Sense id="s1" synset="tea"><Example>Çay demledi.</Example></Sense>
  <Sense id="s2" synset="brook"><SenseRelation relType="also" target="s3"/></Sense></LexicalEntry>
<LexicalEntry id="w2"><Lemma writtenForm="içecek" partOfSpeech="n"/>
  <Sense id="s3" synset="drink"/></LexicalEntry>
<Synset id="brook" partOfSpeech="n"><Definition>küçük ırmak</Definition></Synset>
<Synset id="tea"><SynsetRelation relType="hypernym" target="drink"/></Synset>
<Synset id="drink" partOfSpeech="n"/>
</Lexicon></LexicalResource>"""


def test_wn_lmf_gives_a_taxonomy_and_senses(tmp_path):
    path = tmp_path / "lmf.xml"
    path.write_text(LMF, "utf-8")
    assert read_wordnet(path).parents["noun"]["çay"] == ["içecek"]
    brook = SenseEntry(("çay",), "küçük ırmak", (), (), (), "noun", (2,), (("also", "drink"),))
    for _ in ("parsed", "cached"):
        senses = read_senses(path)
        assert (senses["brook"], senses["tea"].examples) == (brook, ("Çay demledi.",))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('synset="drink"', 'synset="food"', "lmf.xml:8: there is no synset 'food'"),
        ('Synset id="drink"', 'Synset id="tea"', "lmf.xml:11: a <Synset> needs an id"),
        ('writtenForm="çay"', "", "lmf.xml:4: an entry needs a <Lemma>"),
        ('SYSTEM "WN-LMF-1.1.dtd"', '[<!ENTITY a "b">]', "declares XML entities"),
    ],
)
def test_faulty_wn_lmf_is_refused(tmp_path, old, new, message):
    (tmp_path / "lmf.xml").write_text(LMF.replace(old, new), "utf-8")
    with pytest.raises(InputError, match=message):
        read_senses(tmp_path / "lmf.xml")


def test_a_synsets_verbs_are_roots_and_its_examples_are_split(tmp_path):
    (tmp_path / "k.xml").write_text(
        "<SYNSETS><SYNSET><ID>1</ID><LITERAL>gelmek<SENSE>3</SENSE></LITERAL><POS>v</POS>"
        "<DEF>varmak</DEF><EXAMPLE>Geldi.|Gel!</EXAMPLE></SYNSET></SYNSETS>",
        "utf-8",
    )
    entry = SenseEntry(("gel",), "varmak", ("Geldi.", "Gel!"), pos="verb", numbers=(3,))
    assert read_senses(tmp_path / "k.xml") == {"1": entry}


def test_a_roleset_has_its_phrase_examples_roles_and_cases(tmp_path):
    (tmp_path / "al.xml").write_text(
        '<frameset><predicate lemma="ele_al"><roleset id="al.16" name="incelemek"><roles>'
        '<role descr="konu" suffix="NOM-ACC"/><role descr="araç" suffix="WITH"/></roles>'
        "<example><text>Konuyu ele aldı.</text></example></roleset></predicate></frameset>",
        "utf-8",
    )
    texts = ("incelemek", ("Konuyu ele aldı.",), ("konu", "araç"))
    entry = SenseEntry(("al", "ele al"), *texts, ("nom", "acc", "ins"), "verb")
    assert read_senses(tmp_path) == {"al.16": entry}


def test_the_words_of_a_text_become_their_longest_known_prefixes():
    known = {"kitap", "kit", "ışık", "izmir", "göz", "gözlük", "o", "de"}
    text = "Kitabı, IŞIĞI ve gözlüğü İzmir'de o okudu."
    assert text_lemmas(text, known) == ["kitap", "ışık", "gözlük", "izmir", "o"]
