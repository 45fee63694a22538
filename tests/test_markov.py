"""The Markov chain: known answers, every encoding, and its file."""

import numpy as np
import pytest

import langid_core as lab
from langid_core.errors import LabError
from langid_core.models import chain_file, occlusion
from langid_core.models.chain import DISCOUNT, END, START, steps_of
from langid_core.models.markov import MarkovChains
from langid_core.models.walks import walks

WORDS = ["haus", "maus", "laufen", "aus", "talo", "valo", "halla", "a"]
LABELS = [0, 0, 0, 0, 1, 1, 1, 1]


def test_steps_hold_the_context_and_both_edges():
    steps, word = steps_of(["a b", ""], 2)
    a, space, b = map(ord, "a b")
    assert steps.tolist() == [
        *([START, START, a], [START, a, space], [a, space, b], [space, b, END]),
        [START, START, END],
    ]
    assert word.tolist() == [0, 0, 0, 0, 1]


def test_a_case_worked_out_by_hand():
    model = MarkovChains(order=1).fit(["ab", "ab", "b", "c"], [0, 0, 0, 1])
    # Language 0 takes ⟨a twice, ab twice, ⟨b once and b⟩ three times. So a follows one context,
    # b two and the end one, of 4 pairs in all; and a, b, c or the end can follow.
    d = DISCOUNT
    a, b, c, end = (max(contexts - d, 0) / 4 + 3 * d / 4 / 4 for contexts in (1, 2, 0, 1))
    by_hand = {
        "ab": [(2 - d + 2 * d * a) / 3, (2 - d + d * b) / 2, (3 - d + d * end) / 3],
        "ca": [2 * d * c / 3, a, d * end / 2],  # it has never seen c as a context
    }
    for word, chances in by_hand.items():
        assert model.chains_[0].probability(steps_of([word], 1)[0]) == pytest.approx(chances)
        assert model.word_surprise([word])[0, 0] == pytest.approx(-np.log2(chances).sum())
    chances = 2 ** -model.word_surprise(["ab"])
    assert model.predict_proba(["ab"]) == pytest.approx(chances / chances.sum())


@pytest.mark.parametrize("order", range(6))
def test_what_can_follow_any_context_sums_to_one(order):
    model = MarkovChains(order).fit(WORDS, LABELS)
    for step in steps_of(["haus", "salaus", "xyha", ""], order)[0]:
        steps = np.array([[*step[:-1], following] for following in model.followers_], np.uint32)
        for chain in model.chains_:
            assert chain.probability(steps).sum() == pytest.approx(1)
            assert chain.probability(steps).min() > 0


@pytest.mark.parametrize("order", range(1, 6))
def test_the_order_is_how_far_it_looks_back(order):
    def can_tell(between):
        words = [first + "-" * between + last for first, last in ("ax", "by", "ay", "bx")]
        model = MarkovChains(order).fit(words * 5, [0, 0, 1, 1] * 5)
        return model.predict_proba(words)[0, 0] > 0.6

    assert can_tell(order - 1) and not can_tell(order)


def test_an_unseen_character_is_no_evidence():
    model = MarkovChains(2).fit(WORDS, LABELS)
    bits = model.surprise(steps_of([f"ha{occlusion.HIDDEN}s"], 2)[0])
    assert (bits > 0).tolist() == [[True, True, False, True, True]] * 2


def test_each_encoding_does_what_its_note_says():
    def answers(encoding, words):
        pipeline = lab.Learner("markov", encoding).bare_pipeline().fit(WORDS, LABELS)
        return pipeline.predict_proba(words)[:, 0].tolist()

    anagrams = ["haus", "suha"]
    assert answers("positional", anagrams) == answers("ngrams", anagrams)
    assert np.ptp(answers("positional", anagrams)) > 0.1
    assert np.ptp(answers("counts", anagrams)) == pytest.approx(0)
    # PanPhon gives these two sounds one vector.
    sounds = lab.Learner("markov", "vectors").bare_pipeline()["encoding"].fit(["rɾ", "t͡ʃa"])
    assert [(len(s), len(set(s))) for s in sounds.transform(["rɾ", "t͡ʃa"])] == [(2, 1), (2, 2)]
    notes = lab.train(languages="de,fi", words=20, model="markov", encoding="counts").notes
    assert "looks back at nothing" in " ".join(notes)


def test_walks_follow_the_counts():
    [chain, _] = MarkovChains(1).fit(["ab", "ab", "ab", "ac", "x"], [0, 0, 0, 0, 1]).chains_
    words = walks(chain, 2000, 2, np.random.default_rng(0))
    assert set(words) == {"ab", "ac"} and words.count("ab") == pytest.approx(1500, abs=70)
    assert walks(chain, 10, 1, np.random.default_rng(0)) == []


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("steps", lambda steps: steps[:, 1:], "its order"),
        ("steps", lambda steps: steps + END, "cannot be"),
        ("counts", lambda counts: counts - 1, "cannot be"),
        ("counts", lambda counts: counts * 1.5, "cannot be"),
        ("language", lambda language: language * 0, "its languages"),
    ],
)
def test_damaged_steps_are_refused(name, change, message):
    arrays = chain_file.arrays_of(MarkovChains(2).fit(WORDS, LABELS))
    with pytest.raises(LabError, match=message):
        chain_file.restore(MarkovChains(2), arrays | {name: change(arrays[name])}, 2)


@pytest.mark.parametrize("name", ["pairs", "mistakes", "why", "giveaways", "noise"])
def test_experiments_take_the_chain_and_say_how_it_reads(name):
    result = getattr(lab, name)(languages="de,fi", words=60, model="markov")
    assert len(result.table) and "Markov chain" in " ".join(result.notes)


def test_it_reaches_its_accuracy_on_spelling():
    result = lab.compare(models="markov", encodings="positional", notations="spelling")
    assert result.table["mean"].item() >= 0.825
