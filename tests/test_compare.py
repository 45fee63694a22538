import os
import signal
import subprocess
import sys

import numpy as np
import pytest

import langid_core as lab
from langid_core.evaluation import workers

SMALL = {"languages": "de,fi,fr", "words": 400, "folds": 4}


@pytest.fixture(scope="module")
def result():
    return lab.compare(**SMALL)


def test_the_table_summarises_the_folds(result):
    assert len(result.table) == 12
    condition = {"model": "mlp", "encoding": "counts", "notation": "ipa"}
    words = result.predictions(**condition)
    by_fold = (words["language"] == words["predicted"]).groupby(words["fold"]).mean()
    row = result.table.set_index(list(condition)).loc[tuple(condition.values())]
    assert (row["mean"], row["variance"]) == pytest.approx((by_fold.mean(), by_fold.var()))
    assert sorted(words.index) == list(range(1200))  # every word is tested once


def test_sound_beats_spelling_and_the_finding_says_so(result):
    means = result.table.groupby("notation")["mean"].mean()
    assert means["ipa"] > means["spelling"] > 0.6
    assert result.finding.startswith("Sound gives a word away more than spelling does.")


def test_a_confusion_cell_opens_its_words(result):
    condition = {"model": "logistic", "encoding": "positional", "notation": "spelling"}
    counts = result.confusion(**condition)
    assert counts.sum(axis="columns").tolist() == [400] * 3
    words = result.words_behind("de", "fr", *condition.values())
    assert len(words) == counts.loc["de", "fr"] > 0
    assert set(words["spelling"]) <= set(lab.open_corpus("builtin").words("de")["word"].str.lower())


def test_drops_are_the_difference_between_the_encodings(result):
    drops = lab.order(**SMALL).table
    means = result.table.set_index("encoding")["mean"]
    expected = means["positional"].to_numpy() - means["counts"].to_numpy()
    assert drops["drop"].tolist() == pytest.approx(expected)
    assert drops["margin"].between(0.001, 0.05).all()


def test_the_loss_falls(result):
    for _, curve in result.losses.groupby(["encoding", "notation"]):
        assert curve["epoch"].tolist() == [1, 2, 3, 4, 5, 6, 7]
        assert curve["loss"].iloc[-1] < curve["loss"].iloc[0]


def test_published_figures_appear_only_for_the_papers_design(result):
    assert "published_mean" not in result.table
    paper = lab.compare(models="logistic", encodings="counts", notations="ipa")
    assert paper.table["published_mean"].tolist() == [0.968]
    assert "not like for like" in paper.notes[-1]


def test_the_holdout_tests_a_fifth_once():
    result = lab.compare(**SMALL, holdout=True, models="svm", encodings="ngrams", notations="asjp")
    [scored] = result.scores
    assert (len(scored.trial.train), len(scored.trial.test)) == (960, 240)
    assert np.isnan(result.table["variance"][0])


def test_fits_already_made_are_reused(monkeypatch):
    first = lab.compare(**SMALL)
    monkeypatch.setattr(workers.start(), "submit", None)
    again = lab.compare(**SMALL, encodings="counts")
    assert [s.outcome for s in again.scores] == [
        s.outcome for s in first.scores.where(encoding="counts")
    ]


def test_one_worker_and_the_command_line_give_the_same_numbers(result):
    command = "from langid_core.cli import main; main()"
    options = ["compare", "--languages", "French,deu,fi", "--words", "400", "--folds", "4", "--csv"]
    printed = subprocess.check_output(
        [sys.executable, "-c", command, *options], env=os.environ | {"LANGID_LAB_WORKERS": "1"}
    )
    assert printed.decode() == result.table.to_csv(index=False)


def test_a_killed_worker_gives_a_message_and_the_next_run_works():
    def kill_a_worker(progress):
        if progress.done == 1:
            for worker in list(workers.start().workers.values()):
                os.kill(worker.process.pid, signal.SIGKILL)

    with pytest.raises(lab.LabError, match="process was stopped"), lab.watching(kill_a_worker):
        lab.compare(**SMALL, seed=99)
    assert len(lab.compare(**SMALL, seed=99).table) == 12


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"languages": "de"}, "at least two languages"),
        ({"languages": "de,xx"}, "no language 'xx'"),
        ({"folds": 1}, "from 2 to 20"),
        ({"words": "many"}, "whole number"),
        ({"words": 5}, "at least 10"),
        ({"models": "forest"}, "not one of logistic"),
        ({"layers": 3}, "no setting 'layers'"),
        ({"dropout": 1}, "Dropout must be a number from 0 to 0.9"),
        ({"learning_rate": "nan"}, "Learning rate must be a number"),
        ({"epochs": 1000, "units": 500}, "limit is 60,000,000"),
        ({"encodings": "vectors", "notations": "spelling"}, "need the notation IPA"),
        ({"words": 100_000, "protocol": "paper"}, "limit is 300,000"),
        ({"words": 60_000, "protocol": "paper", "folds": 20}, "limit is 60,000,000"),
    ],
)
def test_bad_settings_name_their_cause(options, message):
    with pytest.raises(lab.LabError, match=message):
        lab.compare(**options)


def test_a_list_without_ipa_is_compared_in_spelling_and_says_so(word_list):
    rows = [(name, letter * n) for name, letter in [("A", "x"), ("B", "y")] for n in range(1, 21)]
    result = lab.compare(corpus=word_list(rows, "language word"), models="naive-bayes", folds=2)
    assert set(result.table["notation"]) == {"spelling"}
    assert "there is no IPA" in result.notes[-1]


def test_class_models_answer_typed_words_in_their_own_notation():
    result = lab.compare(**SMALL, encodings="positional")
    spelled = result.verdicts(" HYVÄÄ! ", "spelling")
    assert (set(spelled["notation"]), set(spelled["language"])) == ({"spelling"}, {"fi"})
    heard = result.verdicts("/ʁepɔ̃dʁ/", "ipa")
    assert set(heard["reads"]) == {"ʁepɔ̃dʁ", "XepodX"}
    assert set(heard["language"]) == {"fr"}
    assert result.verdicts("спасибо", "spelling")["language"].isna().all()


def test_pairs_measure_what_two_alphabets_share():
    result = lab.pairs(languages="de,nl,ru", words=300)
    table = result.table.set_index(["language_a", "language_b", "notation"])
    assert len(table) == 9
    assert table.loc["de", "ru", "spelling"].tolist() == [0, 1, pytest.approx(1), False]
    only_de, both, only_nl = result.characters("de", "nl", "spelling")
    share = len(both) / len(only_de + both + only_nl)
    assert "ß" in only_de
    assert table.loc["de", "nl", "spelling"]["common_characters"] == share
    accuracy = result.grid("ipa").loc["nl", "de"]
    assert len(result.confused("de", "nl", "ipa")) == round(120 * (1 - accuracy))
    assert result.correlations["pairs"].tolist() == [3, 3, 3, 1, 1, 1]
