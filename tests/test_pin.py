from types import SimpleNamespace
from urllib.parse import parse_qsl, quote

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from scipy import stats

import langid_core as lab
from langid_core.dashboard import run_link
from langid_core.evaluation.statistics import Gap, Verdict, gap
from langid_core.evaluation.two_runs import gap_between, tally
from langid_core.experiments.changes import changes
from langid_core.experiments.request import request
from langid_core.report.differences import Row, finding
from langid_core.report.pairing import Condition, paired
from langid_core.report.pinned import Overlay
from tests.browser import link, main, press, settle

SMALL = "languages=de,fi,fr&words=150&folds=2&models=naive-bayes&encodings=positional"
AHEAD, BEHIND, CLOSE = Gap(0.05, 0.01), Gap(-0.04, 0.01), Gap(0.002, 0.01)


def planted(right, words):
    fold = SimpleNamespace(correct=right, trial=SimpleNamespace(test=np.arange(len(right))))
    return tally([fold], np.asarray(words))


def small(**settings):
    return lab.compare(**dict(parse_qsl(SMALL)) | settings)


def test_the_same_words_are_paired_whatever_their_order():
    rng = np.random.default_rng(0)
    old = rng.random(2000) < 0.7
    new, order = old | (rng.random(2000) < 0.05), rng.permutation(2000)
    found = gap_between(planted(new[order], order), planted(old, range(2000)))
    expected = gap(new, old)
    assert (found.difference, found.margin) == pytest.approx((expected.difference, expected.margin))
    assert found.verdict is Verdict.AHEAD
    on_other_words = gap_between(planted(new, range(2000, 4000)), planted(old, range(2000)))
    assert on_other_words.verdict is Verdict.TOO_CLOSE


def test_different_words_get_welchs_interval():
    rng = np.random.default_rng(1)
    new, old = rng.random(3000) < 0.8, rng.random(800) < 0.7
    found = gap_between(planted(new, range(3000)), planted(old, range(3000, 3800)))
    welch = stats.ttest_ind(new * 1.0, old * 1.0, equal_var=False).confidence_interval()
    assert found.interval() == pytest.approx(tuple(welch), abs=0.001)


@pytest.mark.parametrize(("shared", "copies"), [(300, 1), (150, 1), (0, 1), (150, 4)])
def test_equal_runs_are_seldom_told_apart_however_their_words_overlap(shared, copies):
    rng, called = np.random.default_rng(2), 0
    for _ in range(200):
        ease = rng.beta(0.7, 0.3, 600)
        words = np.arange(300), np.arange(300 - shared, 600 - shared)
        runs = [
            planted((rng.random(300) < ease[w]).repeat(copies), w.repeat(copies)) for w in words
        ]
        called += gap_between(*runs).verdict is not Verdict.TOO_CLOSE
    assert 3 <= called <= 17  # 10 are expected


@pytest.mark.parametrize(
    ("pinned", "current", "expected"),
    [
        ("log:ipa", "svm:ipa", "log:ipa>svm:ipa"),
        ("log:ipa mlp:ipa", "log:ipa svm:ipa", "log:ipa>log:ipa mlp:ipa>svm:ipa"),
        ("log:ipa mlp:ipa", "svm:ipa", "log:ipa>svm:ipa mlp:ipa>svm:ipa"),
        ("log:ipa log:asjp", "log:ipa log:spelling", "log:ipa>log:ipa >log:spelling log:asjp>"),
        ("log:spelling", "log:ipa", "log:spelling>log:ipa"),
    ],
)
def test_each_model_is_set_against_the_one_most_like_it(pinned, current, expected):
    def read(text):
        return [Condition(*name.replace(":", ":counts:").split(":")) for name in text.split()]

    pairs = paired(read(pinned), read(current))
    written = [">".join(f"{c.model}:{c.notation}" if c else "" for c in pair) for pair in pairs]
    assert written == expected.split()


@pytest.mark.parametrize(
    ("gaps", "expected"),
    [
        ([AHEAD] * 4, "This run is ahead of the pinned one."),
        ([BEHIND] * 4, "This run is behind the pinned one."),
        ([CLOSE] * 4, "Too close to call between this run and the pinned one."),
        ([AHEAD, CLOSE] * 2, "This run is ahead on spelling, and too close to call on IPA."),
        ([BEHIND, BEHIND, AHEAD, AHEAD], "This run is ahead for “B”, and behind for “A”."),
        ([AHEAD] * 3 + [BEHIND], "This run is ahead on 3 of 4 bars, and behind on 1 of 4 bars."),
        ([None, None, AHEAD, AHEAD], "Where they differ, this run is ahead of the pinned one."),
        ([None] * 4, "No difference."),
    ],
)
def test_the_sentence_follows_from_every_bar(gaps, expected):
    names = [(setup, notation, notation) for setup in "AB" for notation in ("spelling", "ipa")]
    rows = [Row(*name, 0.5, 0.5, g, g is None) for name, g in zip(names, gaps, strict=True)]
    assert finding(rows).answer == expected


def test_changes_are_named_by_their_labels_and_idle_settings_are_not():
    old = request(lab.compare, languages="de,fr", models="mlp", dropout=0, holdout=True)
    new = request(lab.compare, languages="de,it", models="svm", folds=3, transcriber="epitran")
    assert list(map(str, changes(old, new))) == [
        f"Corpus: {old.corpus.title} → {old.corpus.title} (Epitran)",
        "Languages: German, French → German, Italian",
        "Models: MLP → Linear SVM",
        "20% hold-out: on → off",
    ]
    usual = request(lab.compare, languages="de,fr", models="mlp", holdout=True)
    assert list(map(str, changes(old, usual))) == ["Dropout: 0 → 0.5"]


def test_an_overlay_has_each_runs_own_numbers_and_names_what_differs():
    old, new = small(), small(languages="de,fr", notations="spelling,ipa", protocol="paper")
    overlay = Overlay(old, new)
    rows = pd.DataFrame(overlay.rows)
    assert rows["pinned"].tolist() == pytest.approx(old.table["mean"].tolist())
    assert rows["current"][:2].tolist() == pytest.approx(new.table["mean"].tolist())
    assert overlay.rows[0].gap.difference == pytest.approx(rows["current"][0] - rows["pinned"][0])
    assert "Only one of the runs has ASJP" in overlay.headline.figures
    assert "50% among 2 languages, and got 33% among 3" in overlay.headline.figures
    assert "different words" in overlay.notes[-1]
    assert "the same 450 words" in Overlay(old, small(encodings="counts")).notes[-1]
    assert Overlay(old, small(notations="ipa")).headline.answer == "No difference."
    assert not any(row.gap for row in Overlay(old, new, is_finished=False).rows)


def test_the_chart_puts_the_model_that_changed_first_and_each_bar_by_its_label():
    old, new = small(notations="ipa"), small(notations="ipa", models="naive-bayes,svm")
    figure = Overlay(old, new).figure()
    (bayes, svm), (pinned, current) = new.table["mean"], figure.data
    assert [*pinned.x, *current.x] == pytest.approx([bayes, bayes, svm, bayes])
    first, second, heading, _ = (note.text for note in figure.layout.annotations)
    assert first.endswith(f"{bayes:.1%} → {svm:.1%}") and second.startswith("No change")
    assert "Naive Bayes → Linear SVM" in heading


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("words=0", "Words per language must be"),
        ("dropout=2", "Dropout must be"),
        ("test_corpus=builtin", "not a Compare run"),
        ("corpus=README.md", "corpus"),
        ("nonsense", "not a Compare run"),
        ("words=100&upload=0", "upload that has since been changed"),
    ],
)
def test_a_pinned_link_has_the_limits_of_any_other(text, message):
    with pytest.raises(lab.LabError, match=message):
        run_link.read(lab.compare, text)


def test_pin_change_reload_share_and_unpin(visit):
    page = visit(f"compare?{SMALL}")
    alone = page.locator(".finding").inner_text()
    press(page, "Pin this run")
    expect(page.locator(".changes")).to_contain_text("Change a setting")
    assert page.locator(".finding").inner_text() == alone

    press(page, "Paper's")
    expected = " ".join(Overlay(small(), small(protocol="paper")).headline)
    page.reload()
    for each in (page, visit(page.url.split("/", 3)[3])):
        expect(each.locator(".changes")).to_have_text("Protocol: Clean → Paper's")
        expect(each.locator(".finding")).to_have_text(expected)
        expect(each.locator(".st-key-chart-pinned .bars .point")).to_have_count(6)

    press(page, "Pin this run instead")
    assert "protocol=paper" in link(page)["pin"]
    press(page, "Unpin")
    assert "pin" not in link(page) and link(page)["protocol"] == "paper"


def test_an_idea_pins_first_and_a_hidden_result_stays_hidden(visit):
    page = visit(f"compare?{SMALL}&hide=true&protocol=paper&seed=3")
    page.locator("[class*='st-key-try-The-study-behind'] button").click()
    expect(page.locator(".changes")).to_have_text("Protocol: Clean → Paper's")
    settle(page)
    assert page.locator(".finding, .js-plotly-plot").count() == 0
    press(page, "Reveal")
    expect(page.locator(".finding")).to_contain_text("The change in points")


@pytest.mark.parametrize(
    ("pinned", "notice"),
    [
        ("corpus=upload", "upload the file again"),
        ("words=3&folds=10", "The pinned run is left out. This needs at least 10 words"),
    ],
)
def test_a_bad_pin_is_a_notice_beside_the_result(visit, pinned, notice):
    page = visit(f"compare?{SMALL}&pin={quote(pinned)}")
    expect(main(page).get_by_test_id("stAlert")).to_contain_text(notice)
    expect(page.locator(".finding")).to_contain_text("guessing gets 33%")
