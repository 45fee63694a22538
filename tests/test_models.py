import itertools
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import cross_val_score
from sklearn.utils.estimator_checks import check_estimator

from langid_core.corpora.builtin import BuiltinCorpus
from langid_core.features import ENCODINGS, articulation, encoders, pieces
from langid_core.models import MODELS, mlp
from langid_core.models.adam import Adam
from langid_core.models.knobs import Knobs
from langid_core.models.learner import Learner


def features(encoder, words, word):
    row = encoder.fit(words).transform([word]).toarray()[0]
    return {name: n for name, n in zip(encoder.get_feature_names_out(), row, strict=True) if n}


def test_order_is_what_separates_the_two_encodings():
    words = ["aba", "baa"]
    assert features(encoders.Counts(), words, "aba") == {"a": 2, "b": 1}
    assert features(encoders.Counts(), words, "baa") == {"a": 2, "b": 1}
    assert features(encoders.Positional(), words, "aba") == {"a at 1": 1, "b at 2": 1, "a at 3": 1}


def test_nothing_is_learned_from_test_words():
    assert features(encoders.Counts(), ["ab"], "axé") == {"a": 1}


def test_only_thirty_positions_are_encoded():
    assert encoders.Positional().fit_transform(["a" * 50]).shape == (1, 30)


@given(st.lists(st.text("abc\0é語😀", max_size=9), min_size=1, max_size=6))
def test_ngrams_are_those_of_count_vectorizer(words):
    theirs = CountVectorizer(analyzer="char", ngram_range=(1, 5), lowercase=False)
    for word in words:
        expected = features(theirs, [f"⟨{w}⟩" for w in words], f"⟨{word}⟩")
        assert features(encoders.NGrams(), words, word) == expected


def test_different_ngrams_never_share_a_feature():
    corpus = BuiltinCorpus()
    words = [word for code in corpus.languages[:12] for word in corpus.words(code)["word"][:1500]]
    runs = {w[i : i + n] for w in words for n in range(1, 6) for i in range(len(w) - n + 1)}
    assert len(np.unique(pieces.ngrams(words, 5).keys)) == len(runs)


def test_sound_vectors_tell_voicing_and_count_unknown_sounds():
    p, b = (features(encoders.SoundVectors(), ["p", "b", "ж"], sound) for sound in "pb")
    assert b.keys() - p.keys() == {"voi at 1"}
    assert features(encoders.SoundVectors(), ["aж"], "aж")["unknown at 2"] == 1
    assert articulation.unknown_sounds(["aжɡ", "жɚ"]) == {"ж": 2}


@pytest.mark.parametrize(("model", "encoding"), list(itertools.product(MODELS, ENCODINGS)))
def test_any_model_learns_with_any_encoding_in_a_pipeline(model, encoding):
    rng = random.Random(0)
    alphabets = {"x": "ptka", "y": "mnlu", "z": "szʃi"}
    labels = list(alphabets) * 60
    words = ["".join(rng.choices(alphabets[label], k=6)) for label in labels]
    pipeline = Learner(model, encoding).pipeline()
    assert cross_val_score(pipeline, words, labels, cv=2).min() > 0.9

    first, second = (clone(pipeline).fit(words, labels).predict_proba(words) for _ in range(2))
    assert np.array_equal(first, second)
    assert first.sum(axis=1) == pytest.approx(1, abs=1e-5)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("model", [name for name in MODELS if not MODELS[name].reads_sequences])
def test_models_keep_scikit_learns_conventions(model):
    checks = check_estimator(MODELS[model].make(0, Knobs()), on_fail=None)
    assert len(checks) > 40
    assert [check["check_name"] for check in checks if check["status"] == "failed"] == []


def test_mlp_gradients_match_finite_differences_with_dropout():
    rng = np.random.default_rng(0)
    dense = rng.integers(3, size=(6, 5)).astype(float)
    dense[:, 2] = 0  # a feature that is not in the batch
    [(_, X)] = mlp.batches(csr_array(dense), 6)
    y = np.array([0, 1, 2, 0, 1, 2])
    shapes = [(5, 4), (1, 4), (4, 4), (1, 4), (4, 3), (1, 3)]
    layers = [rng.normal(size=shape) for shape in shapes]
    keep = 2.0 * rng.integers(2, size=(6, 4))

    _, gradients, seen = mlp.backward(layers, X, y, keep)
    all_rows = np.zeros(shapes[0])
    all_rows[seen] = gradients[0]
    for layer, gradient in zip(layers, [all_rows, *gradients[1:]], strict=True):
        for index in np.ndindex(layer.shape):
            losses = []
            for nudge in (1e-6, -2e-6):
                layer[index] += nudge
                losses.append(mlp.backward(layers, X, y, keep)[0])
            layer[index] += 1e-6
            assert gradient[index] == pytest.approx((losses[0] - losses[1]) / 2e-6, abs=1e-5)


def test_dropout_is_for_training_only():
    X, y = np.eye(4)[np.arange(200) % 4], np.arange(200) % 2
    thinned, whole = (mlp.MLP(dropout=p, random_state=0).fit(X, y) for p in (0.5, 0))
    assert thinned.loss_curve_[-1] > whole.loss_curve_[-1]
    assert np.array_equal(thinned.predict_proba(X), thinned.predict_proba(X))


def test_adams_first_step_has_the_size_of_the_rate_and_skips_other_rows():
    values = np.zeros((3, 2), dtype=np.float32)
    Adam([values]).step([np.array([[5, -0.5]], dtype=np.float32)], [np.array([1])], rate=0.1)
    assert values == pytest.approx(np.array([[0, 0], [-0.1, 0.1], [0, 0]]), abs=1e-4)
