"""Invented words, and surprise at a typed one."""

import itertools

import pandas as pd
import pytest
from playwright.sync_api import expect

import langid_core as lab
from langid_core.errors import LabError
from langid_core.notation.spelling import normalise
from langid_core.offensive import offence_test


@pytest.fixture(scope="module")
def result():
    return lab.invent(samples=20)


def corpus(**lists):
    rows = [(language, word) for language, words in lists.items() for word in words]
    return pd.DataFrame(rows, columns=["language", "word"])


def test_words_are_new_different_and_seeded(result):
    assert set(result.table.groupby(["language", "order"])["invented_word"].nunique()) == {20}
    for language, words in result.table.groupby("language")["invented_word"]:
        real = map(normalise, lab.open_corpus("builtin").words(language)["word"])
        assert set(words).isdisjoint([*real, "walked"])
    first, again, other = (
        lab.invent(languages="de,fi", words=200, seed=seed).table for seed in (1, 1, 2)
    )
    assert first.equals(again) and not first.equals(other)


def test_a_higher_order_knows_more_and_copies_more(result):
    table = result.by_order.set_index("order")
    assert table.loc[:4, "bits"].is_monotonic_decreasing
    assert table["real_words"].is_monotonic_increasing
    assert result.finding.startswith("Looking further back helps a chain learn a language")
    assert f"{table.loc[1, 'bits']:.2f} bits" in result.finding


def test_no_gain_is_claimed_where_letters_are_independent():
    words = {name: map("".join, itertools.product(name, repeat=3)) for name in ("ptka", "mnlu")}
    assert "does not clearly help" in lab.invent(corpus=corpus(**words)).finding


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "the and you water school night"),
        ("de", "Schule und nicht Straße"),
        ("fr", "bonjour merci eau maison"),
        ("fi", "kiitos HYVÄÄ! talo"),
        ("eo", "ĉiu saluton"),
    ],
)
def test_obvious_words_surprise_their_own_language_least(result, language, words):
    assert {word: result.surprise(word).language for word in words.split()} == dict.fromkeys(
        words.split(), language
    )


def test_the_page_shows_the_words_and_owns_up_to_a_miss(visit):
    page = visit("learn?view=invent&languages=de,en&words=300&word=Schule")
    shown = page.locator(".invented bdi").all_inner_texts()
    assert shown == lab.invent(languages="de,en", words=300).table["invented_word"].tolist()
    assert "“schule” surprises German least." in page.locator(".surprise").inner_text()
    assert page.locator(".surprise .least .steps span").count() == len("schule⟩")
    page.get_by_label("A word in spelling").fill("Thing Theke")
    expect(page.locator(".surprise").nth(1)).to_contain_text("on the list for German")


def test_the_tiles_add_up_to_the_models_verdict(result):
    surprise = result.surprise("Quelle", order=2)
    assert surprise.characters == list("quelle⟩") and surprise.bits.shape == (5, 7)
    shares = dict(zip(surprise.languages, surprise.probabilities, strict=True))
    assert dict(result.models[2].identify("Quelle").ranking) == pytest.approx(shares, abs=1e-5)
    assert surprise.expected[surprise.languages.index("fr")][1] == "u"
    assert result.surprise("haжus").unseen == ["ж"]
    for wrong in [("привет",), ("two words",), ("",), ("haus", 6)]:
        with pytest.raises(LabError):
            result.surprise(*wrong)


def test_the_one_word_that_a_chain_can_invent_is_refused_if_it_offends():
    def invented(start, end):
        words = [f"{start}mm", f"oo{end}", "qqqq", "wwww", "zzzz"]
        result = lab.invent(corpus=corpus(A=words, B=["b", "c", "d", "f", "g"]), samples=50)
        assert "did not give 50 new words for A at order 1, 2, 3, 4 and 5; B" in result.notes[-1]
        assert "no list of offensive words for A, B" in result.notes[-2]
        return set(result.table["invented_word"])

    assert "snit" in invented("sn", "nit") | invented("sni", "it")
    assert "shit" not in invented("sh", "hit") | invented("shi", "it")


@pytest.mark.parametrize(
    ("language", "notation", "offensive", "harmless"),
    [
        ("de", "spelling", ["verarschung", "beshitung", "fück", "merde"], "schule"),
        ("ru", "spelling", ["распиздень"], "школа"),
        ("cy", "spelling", ["llnaziwr"], "ysgol"),
        ("fi", "ipa", ["aʃɪta", "pɑskɑinen"], "tɑlo"),
        ("fr", "asjp", ["aSita", "mEXdabl"], "mEzo"),
    ],
)
def test_offence_is_found_inside_words_and_in_sounds(language, notation, offensive, harmless):
    is_offensive = offence_test(language, notation)
    assert all(map(is_offensive, offensive)) and not is_offensive(harmless)
