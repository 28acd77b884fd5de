"""Splitting Turkish and English words, and joining Turkish ones."""

import pytest

from anlam import mt
from anlam.corpus.morphemes import dictionary_stems, rejoining, split_word, split_words
from anlam.corpus.suffixes import Stem, attachable, joined

STEMS = {
    "kitap": Stem("kitab"),
    "ağız": Stem("ağz"),
    "saat": Stem("saat", "seet"),
    "git-": Stem("gid", aorist="A"),
    "Mary": Stem("Mary", "i", mark="'"),
}


@pytest.mark.parametrize(
    ("units", "word"),
    [
        ("faaliyet +lAr +sH +ylA", "faaliyetleriyle"),
        ("kitap +Hm +DA", "kitabımda"),
        ("kitap +DAn", "kitaptan"),
        ("ağız +sH +yA", "ağzına"),
        ("saat +lAr", "saatler"),
        ("araba +sH +nHn", "arabasının"),
        ("göz +HmHz", "gözümüz"),
        ("git +yAcAk +yHm", "gideceğim"),
        ("git +Hr +yDH +yHz", "giderdik"),
        ("git +mA +Hr +yHm", "gitmem"),
        ("git +mA +Hr +sHn", "gitmezsin"),
        ("git +yA2 +yHz", "gidelim"),
        ("söyle +Hyor", "söylüyor"),
        ("ye +yAcAk", "yiyecek"),
        ("oku +DHr2 +Hl +DH", "okutuldu"),
        ("o +ylA", "onunla"),
        ("ben +yA", "bana"),
        ("Ali +nHn", "Ali'nin"),
        ("Mary +yA", "Mary'ye"),
        ("1940 +DA", "1940'ta"),
    ],
)
def test_suffixes_follow_harmony_buffers_and_consonant_changes(units, word):
    root, *suffixes = units.split()
    assert joined(root, suffixes, STEMS) == word


def test_a_clitic_follows_the_word_before():
    assert joined("mH", ["+sHn"], {}, "geliyor") == "musun"
    assert joined("dA", [], {}, "ben") == "de"


def test_a_suffix_that_cannot_attach_is_dropped():
    assert attachable("kitap", ["+Hyor", "+DA", "+lAr", "+yDH"], STEMS) == ["+DA", "+yDH"]
    assert attachable("git", ["+DA", "+DH", "+DH"], STEMS) == ["+DH"]
    assert attachable(",", ["+DA"], STEMS) == []


@pytest.mark.parametrize(
    ("word", "units"),
    [
        ("faaliyetleriyle", "faaliyet +lAr +sH +ylA"),
        ("kitabımdan", "kitap +Hm +DAn"),
        ("gelemeyeceksin", "gel +yAmA +yAcAk +sHn"),
        ("kitabını", "kitap +sH +yH"),
        ("Ankara'daydı", "Ankara +DA +yDH"),
        ("xqzt", "xqzt"),
    ],
)
def test_words_are_split_into_lexical_morphemes(extra, word, units):
    assert split_word(word) == tuple(units.split())


def test_a_text_shows_how_a_name_sounds(extra):
    _, stems = split_words({"Mike'ın": 1, "Mike'ta": 1})
    assert joined("Mike", ["+DAn"], stems) == "Mike'tan"


def test_english_is_split_into_lemma_and_inflection(extra):
    from anlam.mt.units import Units

    units = Units("morphemes", ["Tom"], ["the"])
    assert units.source("The activities weren't Tom's.") == [
        *("the", "activity", "+NNS", "were", "not", "Tom", "'s", ".")
    ]


def test_units_become_words_and_strays_are_counted(extra):
    from anlam.mt.units import Units

    units = Units("groups", [], [], stems=STEMS)
    assert units.words(["+DA", "kitap", "+lAr\u00a0+DA", "+Hyor", "mH"]) == (
        ["kitaplarda", "mı"],
        2,
    )


def test_two_rounds_join_up_to_four_neighbours():
    from anlam.mt.groups import frequent_pairs, grouped, ungrouped

    sentence = ["ev", "+a", "+b", "+c", "+d", "+e"]
    groups = grouped(sentence, frequent_pairs([sentence] * 20, lambda unit: unit[0] == "+"))
    assert [group.split() for group in groups] == [["ev"], ["+a", "+b", "+c", "+d"], ["+e"]]
    assert ungrouped(groups) == sentence


@pytest.mark.data
def test_real_words_have_a_split_that_rejoins(extra, data):
    from anlam.mt.units import turkish_words

    folder = data / "translation/tatoeba"
    sentences = turkish_words(mt.read_pairs(folder / "dev.en", folder / "dev.tr"))
    words = [word for sentence in sentences[:200] for word in sentence if word.islower()]
    assert sum(bool(rejoining(word, dictionary_stems())) for word in words) > 0.97 * len(words)
