"""Every finding on planted data: a clear lead each way, a tie, and too little data."""

import re
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

import langid_core as lab
from langid_core.evaluation.fits import Outcome
from langid_core.evaluation.scores import Scored, Scores
from langid_core.evaluation.statistics import Verdict, gap, rate_by_unit
from langid_core.evaluation.trials import Trial
from langid_core.notation.alphabets import Alphabet
from langid_core.report.comparison import Comparison
from langid_core.report.order import WHY_ORDER_CAN_HURT, Order
from langid_core.report.pairs import Pairs
from langid_core.report.quiz import Quiz
from langid_core.report.swadesh import Runs, Swadesh
from langid_core.report.why.curves import Curves
from langid_core.report.why.giveaways import Giveaway, Giveaways
from langid_core.report.why.ladder import AS_WRITTEN, SOUNDS_ONLY, SPELLING, Ladder
from langid_core.report.why.noise import LEVELS, Noise
from langid_core.report.why.protocols import ALL, Protocols
from langid_core.report.why.transcribers import TranscriberControl
from langid_core.report.word_errors import WordErrors
from langid_core.sampling.sample import Sample
from langid_core.wording import count, percent

SETUP = {"model": "mlp", "encoding": "positional"}
CASES = {  # the first accuracy, the second, and the number of words
    "ahead": (0.9, 0.6, 2000),
    "behind": (0.6, 0.9, 2000),
    "tie": (0.9, 0.9, 2000),
    "few": (1.0, 0.5, 4),
}


def right(accuracy, words):
    return np.arange(words) < round(accuracy * words)


def scored(correct, **tags):
    labels = np.arange(len(correct)) % 2
    rows, predicted = np.arange(len(correct)), np.where(correct, labels, 1 - labels)
    trial = Trial(tags, None, None, labels, rows[:0], rows)
    return Scored(trial, Outcome("", predicted, 1 - predicted, np.ones(len(rows)), ()))


def sample(words, languages=("de", "fi")):
    return Sample(pd.DataFrame({"language": np.resize(languages, words)}), languages)


def notations(a, b, n):
    trials = [
        scored(right(accuracy, n), **SETUP, notation=notation, fold=1)
        for notation, accuracy in [("spelling", b), ("ipa", a)]
    ]
    return Comparison(sample(n), Scores(trials))


def models(a, b, n):
    trials = [
        scored(right(accuracy, n), model=model, encoding="counts", notation="ipa", fold=1)
        for model, accuracy in [("mlp", a), ("svm", b)]
    ]
    return Comparison(sample(n), Scores(trials))


def one_model(a, b, n):
    trial = scored(right(0.5 + a - b, n), **SETUP, notation="ipa", fold=1)
    return Comparison(sample(n), Scores([trial]))


def order(a, b, n):
    trials = [
        scored(right(accuracy, n), model="mlp", encoding=encoding, notation="spelling")
        for encoding, accuracy in [("positional", a), ("counts", b)]
    ]
    return Order(sample(n), Scores(trials))


def curves(a, b, n, spelling_at_first=None):
    points = [(50, "ipa", a), (50, "spelling", spelling_at_first or b)]
    points += [(400, "ipa", a), (400, "spelling", b)]
    trials = [scored(right(p, n), train=size, **SETUP, notation=name) for size, name, p in points]
    return Curves(sample(n), Scores(trials), {"ipa": 1, "spelling": 1})


def one_curve(a, b, n):
    trials = [scored(right(p, n), train=s, **SETUP, notation="ipa") for s, p in [(50, b), (400, a)]]
    return Curves(sample(n), Scores(trials), {"ipa": 1})


def ladder(a, b, n, sounds=None):
    steps = {AS_WRITTEN: a, SOUNDS_ONLY: sounds or a, SPELLING: b}
    trials = [scored(right(accuracy, n), step=step) for step, accuracy in steps.items()]
    return Ladder(sample(n), Scores(trials), pd.Series("x", index=list(steps)))


def noisy(first, last, n, encoding):
    levels = np.linspace(first, last, len(LEVELS))
    return scored(np.concatenate([right(accuracy, n) for accuracy in levels]), encoding=encoding)


def noise(a, b, n):
    return Noise(sample(n), Scores([noisy(b, b, n, "positional"), noisy(a, a, n, "vectors")]), [])


def one_noise(a, b, n):
    return Noise(sample(n), Scores([noisy(a, b, n, "vectors")]), [])


def protocols(a, b, n):
    variants = {"Clean": b, "Repeats across folds": b, "Capitals": a, ALL.label: a}
    trials = [
        scored(right(p, n), protocol=name, notation="spelling") for name, p in variants.items()
    ]
    return Protocols(sample(n), Scores(trials))


def transcribers(a, b, n):
    trials = [scored(right(1, n), task="transcriber", language="de", form=AS_WRITTEN)]
    for one, other in ["AA", "AB", "BA", "BB"]:
        tags = {"task": "language", "form": AS_WRITTEN, "trained_on": one, "tested_on": other}
        trials.append(scored(right(a if one == other else b, n), **tags))
    return TranscriberControl(sample(n), Scores(trials))


def one_transcribed(a, b, n):
    trial = scored(right(0.5 + a - b, n), task="transcriber", language="de", form=AS_WRITTEN)
    return TranscriberControl(sample(n), Scores([trial]))


def giveaways(a, b, n):
    loss = gap(right(a, n), right(b, n), picked_from=50)
    trials = Scores([scored(right(a, n), notation="spelling")])
    return Giveaways(sample(n), trials, [Giveaway("de", "spelling", "ß", loss, "")])


def swadesh(a, b, n):
    def runs(fraction, train, accuracy):
        correct = 10 * right(accuracy, n)
        return Runs("random", fraction, train, np.full(n, 10), correct, np.full(10, accuracy))

    return Swadesh(sample(n), [runs(2, 206, a), runs(15, 26, b)], "ipa")


def quiz(a, b, n):
    examples = pd.DataFrame({"language": ["de", "fi"]})
    return Quiz(sample(n), examples, examples, np.ones(n), right(0.5 + a - b, n).astype(int), {})


def word_errors(a, b, n, shared=None):
    """Shared words are wrong at the rate a, and the others at the rate b."""
    errors = np.concatenate([right(a, shared or n), right(b, n)]).astype(int)
    group = ["identical"] * (shared or n) + ["unrelated"] * n
    columns = {"group": group, "errors": errors, "tested": 1, "meaning": "", "expert_group": ""}
    return WordErrors(sample(len(group)), pd.DataFrame(columns), {}, "ipa")


def pairs(a, b, n):
    """Accuracy falls with the characters shared if a > b, rises if a < b, and else ignores them."""
    rng, languages = np.random.default_rng(0), tuple("abcdefghijklmnop"[: 3 if n < 10 else 16])
    alphabets = {
        (code, "spelling"): Alphabet(map(chr, 97 + rng.choice(26, rng.integers(5, 60))))
        for code in languages
    }
    trials = []
    for x, y in combinations(languages, 2):
        shared = alphabets[x, "spelling"].common_share(alphabets[y, "spelling"])
        accuracy = 0.6 + (b - a) * shared + rng.uniform(0, 0.01)
        trials.append(
            scored(right(accuracy, 1000), language_a=x, language_b=y, notation="spelling")
        )
    return Pairs(sample(n, languages), Scores(trials), alphabets)


UNDECIDED = "too close to call"
ANSWERS = {  # what each finding says when the first is ahead, and when it is behind
    notations: ("sound gives a word away more", "spelling gives a word away more"),
    models: ("mlp (without order) does best", "svm (without order) does best"),
    one_model: ("beats guessing", "worse than guessing"),
    order: ("order helps spelling", "order hurts spelling"),
    curves: ("ipa stays ahead", "spelling is ahead of ipa"),
    one_curve: ("more words help", "more words do harm"),
    ladder: ("ipa wins mostly by its sounds", "ipa does not win"),
    noise: ("sound vectors do better", "sound vectors do worse"),
    one_noise: ("mishearing costs accuracy.", "mishearing raises"),
    protocols: ("lifts accuracy, through capitals.", "lowers accuracy, through capitals."),
    transcribers: ("does worse on another", "does better on another"),
    one_transcribed: ("a model can learn the transcriber.", "does not learn the transcriber"),
    swadesh: ("more words help", "more words do harm"),
    quiz: ("enough to beat guessing", "worse than guessing"),
    word_errors: ("yes: shared words go wrong more often", "no: shared words go wrong less"),
    pairs: ("harder in spelling", "easier in spelling"),
}


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("plant", ANSWERS)
def test_the_answer_follows_from_the_numbers(plant, case):
    result = plant(*CASES[case])
    answer = result.headline.answer.lower()
    expected = dict(zip(["ahead", "behind"], ANSWERS[plant], strict=True)).get(case, UNDECIDED)
    assert expected in answer
    assert (UNDECIDED in answer) == (case in ("tie", "few"))
    assert not re.search(r"nan|inf\b| 1 [a-z]+s\b|[-−+]0\.0 |\b0\.0 points", result.finding)
    assert result.figure().data


@pytest.mark.parametrize("case", CASES)
def test_only_a_clear_giveaway_is_named_and_its_choice_is_admitted(case):
    finding = giveaways(*CASES[case]).finding
    assert ("“ß” gives German away" in finding) == (case == "ahead")
    assert ("picked on the test words" in finding) == (case == "ahead")


def test_a_tie_is_told_from_too_little_data():
    assert "too little data" in notations(*CASES["few"]).finding
    assert "too little data" not in notations(1, 1, 2000).finding


def test_second_questions_are_answered_too():
    assert "narrows the gap" in curves(0.9, 0.8, 2000, spelling_at_first=0.6).finding
    assert "lead grows" in curves(0.9, 0.6, 2000, spelling_at_first=0.8).finding
    assert "mostly by habits" in ladder(0.9, 0.6, 2000, sounds=0.62).finding
    assert "whether IPA wins more by" in ladder(0.9, 0.6, 2000, sounds=0.75).finding
    assert word_errors(0.5, 0.2, 2000, shared=100).finding.startswith("In part")
    assert WHY_ORDER_CAN_HURT in order(*CASES["behind"]).finding
    assert WHY_ORDER_CAN_HURT not in order(*CASES["ahead"]).finding


def test_a_rate_on_four_words_says_so_and_decides_nothing():
    result = word_errors(0.5, 0.02, 400, shared=4)
    assert result.finding.startswith("Too close to call")
    assert "The rate for identical forms, 50%, rests on only 4 words, with 20% of" in result.finding


def test_harmless_look_alikes_do_not_hide_identical_forms_that_go_wrong():
    result = word_errors(0.05, 0.05, 2000)
    result.tally.loc[40:1999, "group"] = "look-alike"
    assert result.finding.startswith("Only where they are identical")


def test_the_order_chart_calls_no_gain_a_drop():
    result = order(*CASES["behind"])
    assert result.table["drop"].tolist() == [pytest.approx(-0.3)]
    assert result.figure().data[-1].text[0].startswith("<b>order hurts</b><br>−30.0")


@pytest.mark.parametrize("words", [5, 30, 500])
def test_equals_are_seldom_told_apart_and_the_interval_covers_the_truth(words):
    rng = np.random.default_rng(0)
    ties = [gap(*rng.random((2, words)) < 0.8).verdict for _ in range(1000)]
    assert ties.count(Verdict.TOO_CLOSE) >= 930
    leads = [gap(rng.random(words) < 0.95, rng.random(words) < 0.7) for _ in range(1000)]
    assert sum(abs(lead.difference - 0.25) <= lead.margin for lead in leads) >= 930


def test_the_margin_is_the_textbook_one_on_many_words():
    assert gap(right(0.5, 10_000), 0).margin == pytest.approx(1.96 * 0.5 / 100, rel=0.01)
    assert rate_by_unit(np.array([1, 0, 9]), np.array([1, 3, 16])).mean() == pytest.approx(0.5)


def test_numbers_are_worded_without_false_certainty():
    shares = [0, 0.004, 0.005, 0.5, 0.996, 1]
    assert list(map(percent, shares)) == ["0%", "under 1%", "under 1%", "50%", "over 99%", "100%"]
    assert (count(1, "example"), count(1200, "word")) == ("1 example", "1,200 words")


def test_one_list_split_in_two_is_seldom_learned():
    words = lab.open_corpus("builtin").words("de")[["word", "ipa"]].drop_duplicates("word")
    halves = (
        words.sample(200, random_state=n).assign(language=["A", "B"] * 100) for n in range(30)
    )
    answers = [lab.swadesh(corpus=corpus, runs=20).headline.answer for corpus in halves]
    assert sum("enough to beat guessing" in answer for answer in answers) <= 2


def test_curves_see_ipas_lead_on_few_words():
    assert "IPA stays ahead" in lab.curves(languages="de,fi", words=500).finding


def test_no_winner_at_one_hundred_against_one_hundred():
    result = lab.compare(languages="ka,ru", words=60, notations="spelling", folds=2)
    assert result.finding.startswith("Too close to call which model does best")


def test_alphabets_with_nothing_in_common_tie_exactly():
    rng = np.random.default_rng(0)
    latin, greek = (
        [Alphabet(map(chr, start + rng.integers(20, size=999))) for _ in range(30)]
        for start in (97, 945)
    )
    assert set(map(Alphabet.divergence, latin, greek)) == {1}
    assert Alphabet("aabb").divergence(Alphabet("aacc")) == 0.5


def test_repeats_add_little_from_a_long_list_whatever_the_seed_and_much_from_a_short_one():
    def gain(**settings):
        result = lab.protocols(languages="de,en", words=200, notations="spelling", **settings)
        return result.gains["Repeats across folds", "spelling"]

    assert {gain(seed=seed).verdict for seed in range(3)} == {Verdict.TOO_CLOSE}
    rng = np.random.default_rng(0)
    nonsense = ["".join(rng.choice(list("abcdefghijklmnopqrstuvwxyz"), 12)) for _ in range(400)]
    corpus = pd.DataFrame({"language": ["de", "en"] * 200, "word": nonsense})
    assert gain(corpus=corpus, model="svm", encoding="ngrams").verdict is Verdict.AHEAD
