"""The library as a notebook uses it."""

import inspect
import pydoc
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from cachetools import LRUCache
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.metrics import precision_recall_fscore_support
from sklearn.naive_bayes import GaussianNB
from sklearn.svm import LinearSVC

import langid_core as lab
from langid_core.evaluation import workers
from langid_core.experiments import EXPERIMENTS

SMALL = {"languages": ["de", "fi"], "words": 100, "folds": 2}
ONE = {"models": ["svm"], "encodings": ["ngrams"], "notations": ["spelling"]}


def frame(words, start=0):
    corpus = lab.open_corpus("builtin")
    lists = [corpus.words(code)[["word"]].assign(language=code) for code in ("de", "fi")]
    return pd.concat([rows.iloc[start : start + words] for rows in lists], ignore_index=True)


def test_every_name_shows_with_its_signature_and_an_example():
    assert set(EXPERIMENTS) < set(dir(lab))
    assert inspect.signature(lab.compare).parameters["words"].default == 5000
    assert "folds: int = 10" in pydoc.render_doc(lab, renderer=pydoc.plaintext)
    for name in EXPERIMENTS:
        assert getattr(lab, name) is EXPERIMENTS[name]
        assert ">>>" in EXPERIMENTS[name].__doc__


def test_identifying_does_not_wait_for_pandas():
    program = "import sys, langid_core.cli as c; c.main(['identify', 'Haus']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"pandas", "sklearn", "scipy", "numba", "streamlit"} & set(modules)


def test_a_result_shows_itself_briefly_and_keeps_text_as_text():
    words = frame(30).replace({"language": {"de": "<b>A</b>"}})
    result = lab.overview(corpus=words)
    assert len(repr(result)) < 100
    assert "&lt;b&gt;A" in result._repr_html_()
    assert "<b>A" not in result._repr_html_()


def test_per_language_scores_are_scikit_learns():
    result = lab.compare(**SMALL, **ONE)
    words = result.predictions()
    expected = precision_recall_fscore_support(words["language"], words["predicted"])
    ours = result.per_language[["precision", "recall", "f1", "words"]]
    assert pytest.approx(np.array(expected)) == ours.to_numpy().T
    assert (result.table["low"] < result.table["mean"]).all()
    assert (result.table["mean"] < result.table["high"]).all()


def test_several_models_are_never_pooled_silently():
    result = lab.compare(**SMALL, encodings="counts")
    with pytest.raises(lab.LabError, match=r"Choose model= \(logistic, mlp\)"):
        result.confusion(notation="ipa")
    with pytest.raises(lab.LabError, match="There is model: logistic, mlp"):
        result.predictions(model="svm")
    assert result.predictions(notation="ipa")["model"].value_counts().tolist() == [200, 200]


def test_extra_columns_come_through_even_under_one_of_our_names():
    words = frame(30)
    words = words.assign(page=words["word"].str.len(), fold="mine")
    told = lab.compare(corpus=words, folds=2, **ONE).predictions()
    assert told["page"].astype(int).tolist() == told["word"].str.len().tolist()
    assert set(told["fold (yours)"]) == {"mine"}


def test_any_classifier_can_be_compared_also_after_it_is_redefined():
    def always(label):
        class Stubborn(ClassifierMixin, BaseEstimator):
            def fit(self, X, y):
                self.classes_ = np.unique(y)
                return self

            def predict(self, X):
                return np.full(X.shape[0], self.classes_[label])

        return Stubborn()

    for label, language in enumerate(["de", "fi"]):
        models = ["svm", GaussianNB(), LinearSVC(), LinearSVC(C=9), always(label)]
        result = lab.compare(**SMALL, models=models, encodings="counts", notations="ipa")
        names = ["svm", "GaussianNB", "LinearSVC 1", "LinearSVC 2", "Stubborn"]
        assert result.table["model"].tolist() == names
        assert result.table["mean"][:4].min() > 0.8
        assert set(result.predictions(model="Stubborn")["predicted"]) == {language}
        assert "Stubborn" in result._repr_html_()


def test_a_model_too_large_to_keep_still_answers(monkeypatch):
    monkeypatch.setattr(workers, "_models", LRUCache(10, len))
    assert lab.compare(**SMALL, **ONE, seed=77).trained().identify("Schwester").language == "de"


def test_a_test_corpus_is_tested_on_words_that_training_lacks():
    training, test = frame(100), frame(50, start=80)
    result = lab.compare(corpus=training, test_corpus=test, **ONE)
    new = set(test["word"].str.lower()) - set(training["word"].str.lower())
    assert set(result.predictions()["spelling"]) == new
    assert f"sounds alike: {100 - len(new)}." in " ".join(result.notes)
    swapped = test.replace({"language": {"de": "fi", "fi": "de"}})
    wrong = lab.compare(corpus=training, test_corpus=swapped, **ONE)
    assert wrong.table["mean"][0] == pytest.approx(1 - result.table["mean"][0])
    with pytest.raises(lab.LabError, match="also a training word"):
        lab.compare(corpus=training, test_corpus=training, **ONE)


def test_a_transcriber_applies_to_an_open_corpus_or_is_said_to_be_unused():
    corpus = lab.open_corpus("builtin")
    result = lab.overview(corpus=corpus, languages="de", transcriber="epitran")
    assert "IPA is machine-generated by Epitran." in result.notes
    assert "Epitran was not used" in lab.overview(corpus=frame(5), transcriber="epitran").notes[-1]


@pytest.mark.parametrize(
    "settings",
    [{"models": None}, {"models": [LinearSVC]}, {"notations": 3}, {"words": None}, {"corpus": 3}],
)
def test_wrong_types_give_a_lab_error(settings):
    with pytest.raises(lab.LabError):
        lab.compare(**settings)


def test_a_kept_model_reads_a_word_in_any_case(tmp_path):
    lab.train(languages="de,fr", words=500).save(tmp_path / "model")
    answers = map(lab.load(tmp_path / "model").identify, ["schule", "Schule", " SCHULE! "])
    [(language, _)] = {(answer.language, answer.probability) for answer in answers}
    assert language == "de"


def test_previews_hold_one_fit_then_whole_folds_and_raising_cancels():
    previews = []
    with lab.watching(lambda progress: previews.append(progress.preview)):
        lab.compare(**SMALL | {"folds": 3})
    folds = [preview.table["folds"].tolist() for preview in filter(None, previews)]
    assert folds == [[1], [1] * 12, [2] * 12]
    with pytest.raises(ZeroDivisionError), lab.watching(lambda progress: 1 / 0):
        lab.compare(**SMALL)
