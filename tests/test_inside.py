"""What a model learned: a word's trace, the telling runs, the weight map and their page."""

from itertools import permutations

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.special import expit, softmax

import langid_core as lab
from langid_core.dashboard import word_diagram
from langid_core.errors import LabError
from langid_core.models import MODELS
from langid_core.report.diagram import lay_out
from langid_core.report.telling_runs import edged, parts
from tests import browser

# From the last layer's scores to probabilities, written out again.
PROBABILITIES = {
    "logistic": lambda scores: expit(scores) / expit(scores).sum(),
    "svm": lambda scores: softmax(2 * scores),
    "naive-bayes": softmax,
    "mlp": softmax,
    "markov": lambda scores: 2**scores / (2**scores).sum(),
}


@pytest.fixture(scope="module")
def five():
    return lab.inside(words=2500)


def runs_of(result, language):
    return result.table.query("language == @language")["run"].tolist()


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    ("languages", "notation", "encoding", "word"),
    [
        ("de,en,fi", "spelling", "ngrams", "bananeж"),
        ("de,fi", "spelling", "counts", "bananeж"),
        ("de,fi", "asjp", "positional", "Sul3"),
        ("de,fi", "ipa", "vectors", "ʃuːlə"),
    ],
)
def test_a_trace_adds_up_to_the_models_own_answer(model, languages, notation, encoding, word):
    settings = {"languages": languages, "notation": notation, "encoding": encoding}
    result = lab.inside(model=model, words=100, **settings)
    trace = result.trace(word)
    assert len(trace.features) == len(trace.layers[0].flow)
    for hidden, following in zip(trace.layers, trace.layers[1:], strict=False):
        assert hidden.values == pytest.approx(expit(hidden.flow.sum(0) + hidden.bias), abs=1e-4)
        assert following.inputs == pytest.approx(hidden.values)
    last = trace.layers[-1]
    assert last.values == pytest.approx(last.flow.sum(0) + last.bias, abs=1e-4)
    [expected] = result.model.pipeline.predict_proba([word])
    assert PROBABILITIES[model](last.values) == pytest.approx(expected, abs=1e-4)
    assert trace.probabilities == pytest.approx(expected)
    unseen = [i for i, feature in enumerate(trace.features) if not feature.is_seen]
    assert not trace.layers[0].flow[unseen].any()
    assert all(not feature.is_seen for feature in trace.features if "ж" in feature.name)
    assert word_diagram.html(trace, "").count('class="letter"') == 2 * len(trace.letters)


def test_features_know_their_letters_and_none_is_lost_from_the_picture(five):
    trace = five.trace("Banane!")
    by_name = {feature.name: feature for feature in trace.features}
    assert (by_name["an"].letters, by_name["an"].times) == ((1, 2, 3, 4), 2)
    assert (by_name["⟨b"].letters, by_name["ne⟩"].letters) == ((0,), (4, 5))
    diagram = lay_out(trace, room=6)
    assert sorted(diagram.features + diagram.others + diagram.unseen) == [*range(len(by_name))]
    last = trace.layers[-1]
    assert diagram.wires[0].sum(axis=0) + last.bias == pytest.approx(last.values)


@pytest.mark.parametrize("text", ["", "спасибо", "two words"])
def test_what_cannot_be_traced_is_refused(five, text):
    with pytest.raises(LabError):
        five.trace(text)


@pytest.mark.parametrize("model", ["svm", "logistic", "naive-bayes"])
def test_german_shows_sch_and_ung(model):
    result = lab.inside(model=model, words=2500)
    assert {"sch", "-ung"} <= set(runs_of(result, "de")[:4])
    assert set("hfcgn").isdisjoint(runs_of(result, "de"))
    assert {"-ing", "-ness"} & set(runs_of(result, "en"))
    assert runs_of(result, "eo")[0] == "-o"
    assert f"“{runs_of(result, 'de')[0]}” signals German" in result.finding


def test_runs_are_distinct_and_stand_in_their_examples(five):
    for first, second in permutations(five.runs, 2):
        assert first.language != second.language or first.piece not in second.piece
    assert [run for run in runs_of(five, "fr") if "é" in run] == ["é"]
    training = five.sample.table.iloc[five.sample.splits[0][0]]
    for run in five.runs:
        words = training.loc[training["language"] == run.language, "spelling"]
        assert run.share == pytest.approx(np.mean([run.piece in edged(w) for w in words]))
        assert set(run.examples) <= set(words)
    assert parts("ungarung", "ung⟩") == ("ungar", "ung", "")


def test_giveaways_has_the_same_runs():
    settings = {"languages": "de,fi", "words": 100, "model": "svm"}
    runs = lab.giveaways(notations="spelling", **settings).runs["spelling"]
    assert runs
    assert runs == lab.inside(**settings).runs


def test_the_weight_map_shows_a_planted_letter_in_its_place(word_list):
    stems = ["".join(letters) for letters in permutations("aeiptk", 4)][::3]
    rows = [("A", f"{stem[:2]}q{stem[2:]}") for stem in stems] + [("B", f"q{s}") for s in stems]
    result = lab.inside(corpus=word_list(rows, "language word"), model="mlp", word="taqek")
    [heatmap] = result.figure("A").data
    weights = np.array(heatmap.z)[heatmap.y.index("q")]
    assert weights[2] == np.nanmax(heatmap.z) > 0 > weights[0]
    assert np.isnan(weights[1])
    assert not result.is_linear
    assert "It calls “taqek” A" in result.finding


def test_examples_are_held_out_words_that_the_model_gets_right(five):
    assert list(five.examples) == list(five.sample.languages)
    for language, word in five.examples.items():
        assert (five.model.identify(word).language, five.trained_on(word)) == (language, [])


def test_the_picture_follows_the_typed_word(visit):
    page = visit("learn?view=inside&languages=de,en,fi&words=1000")
    box, said = page.locator(".st-key-typed input"), page.locator(".way .wide .said")
    expect(said).to_contain_text("German")
    expect(page.locator(".runs mark", has_text="sch").first).to_be_visible()
    box.fill("PÄIVÄÄ")
    expect(said).to_contain_text("Finnish")
    expect(page.locator(".way .wide .letter")).to_have_text(list("päivää"))
    box.fill("<b>schule</b>")
    expect(browser.main(page)).to_contain_text("Read as “b schule b”")
    box.fill("спасибо")
    expect(page.locator(".way")).to_have_count(0)
