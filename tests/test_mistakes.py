"""The search for nearest forms, against comparing every pair."""

import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

import langid_core as lab
from langid_core.experiments import mistakes
from langid_core.experiments.counterparts import ALIKE
from langid_core.notation import NOTATIONS, nearest, remnants
from langid_core.report.word_errors import group_of


def brute_force(words, forms):
    scores = cdist(words, forms, scorer=Levenshtein.normalized_similarity)
    return np.array(forms, dtype=object)[scores.argmax(axis=1)], scores.max(axis=1)


def edited(word, letters, rng):
    for _ in range(rng.integers(len(word) // 2 + 2)):
        at = rng.integers(len(word) + 1)
        word = word[:at] + rng.choice(["", *letters]) + word[at + rng.integers(2) :]
    return word or letters[0]


@pytest.mark.parametrize("letters", ["ab", "aeʃ̃ 𐌰", "abcdefghijklmnop"])
def test_the_search_is_exact_at_every_length_and_in_small_batches(letters, monkeypatch):
    monkeypatch.setattr(remnants, "_REMNANTS_AT_A_TIME", 20_000)
    monkeypatch.setattr(remnants, "_PAIRS_AT_A_TIME", 500)
    monkeypatch.setattr(nearest, "_COMPARISONS_AT_A_TIME", 500)
    rng = np.random.default_rng(0)
    forms = ["".join(rng.choice(list(letters), rng.integers(24))) for _ in range(400)]
    words = [edited(form, letters, rng) for form in forms * 2]
    expected, similarity = brute_force(words, forms)
    is_alike = similarity >= ALIKE
    assert 0 < is_alike.sum() < len(words)

    search = nearest.Search(words, forms)
    search.find_alike(ALIKE)
    assert search.found.tolist() == np.where(is_alike, expected, "").tolist()
    search.find_nearest(np.flatnonzero(~is_alike))
    assert search.found.tolist() == expected.tolist()
    assert search.similarity == pytest.approx(similarity, abs=1e-6)


@pytest.mark.parametrize("notation", ["spelling", "asjp"])
def test_groups_and_listed_counterparts_are_those_of_brute_force(notation):
    result = lab.mistakes(languages="es,pt", notation=notation, words=200, folds=2)
    entry = NOTATIONS[notation]
    for language, words in result.tally.groupby("other_language"):
        texts = lab.open_corpus("builtin").words(language)[entry.column]
        forms = [entry.clean(text, language) for text in texts]
        expected, similarity = brute_force(words["form"].tolist(), forms)
        assert list(words["group"]) == list(group_of(words["form"], expected, similarity >= ALIKE))
        is_wrong = words["errors"] > 0
        assert list(words["counterpart"][is_wrong]) == list(expected[is_wrong])
    assert list(result.words.drop(columns="aligned")) == list(result.listed)
    assert result.words["aligned"].str.contains("/").any()


def test_explaining_in_batches_changes_nothing_and_reports_each(monkeypatch):
    options = {"languages": "es,pt", "words": 200, "folds": 2}
    whole = lab.mistakes(**options).listed["misled_by"]
    monkeypatch.setattr(mistakes, "_EXPLAINED_AT_A_TIME", 20)
    steps = []
    with lab.watching(steps.append):
        assert lab.mistakes(**options).listed["misled_by"].equals(whole)
    assert (whole != "").mean() > 0.9
    assert sum(step.activity == "Explaining mistakes" for step in steps) >= len(whole) / 20 > 2


def test_the_search_can_be_cancelled():
    def cancel(progress):
        if progress.activity == "Finding nearest forms":
            raise InterruptedError

    with pytest.raises(InterruptedError), lab.watching(cancel):
        lab.mistakes(languages="es,pt", words=200, folds=2)
