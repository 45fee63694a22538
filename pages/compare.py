"""Experiment 1 of IJpma et al.: the same words and the same folds, in three notations."""

from functools import partial
from itertools import product

import streamlit as st

import langid_core as lab
from langid_core.dashboard import (
    chart_download,
    controls,
    families,
    last_run,
    lesson,
    picks,
    pin,
    show,
)
from langid_core.experiments.request import Request
from langid_core.languages import name_of
from langid_core.notation import NOTATIONS
from langid_core.report.comparison import Comparison
from langid_core.report.families import similar_order
from langid_core.report.figures import compare as figures
from langid_core.report.findings import setup_name
from langid_core.report.pinned import Overlay
from langid_core.wording import count

TERMS = {
    "Accuracy": "the share of test words whose language the model names correctly.",
    "Fold": "one part of the words. The model trains on the other parts and is tested on this one. "
    "Each fold is a tick on its bar.",
    "Variance": "how much accuracy differs from fold to fold. 1.00e-04 is 0.0001.",
    "Loss": "how wrong the network still is on its training words. Lower is better.",
    "Probability": "how likely the model held its answer to be.",
}


def ideas(request: Request[Comparison]) -> lesson.Ideas:
    return {
        "Close relatives: does sound still win among Romance languages?": {
            "languages": controls.PRESETS["Romance"],
            "pin": None,
        },
        "Do the mistakes rediscover Germanic, Romance and Slavic? Scroll down to the trees.": {
            "languages": ("ca", "cs", "da", "de", "es", "hr", "it", "nl", "pl", "pt", "sk", "sv"),
            "models": ("logistic",),
            "words": 1000,
            "pin": None,
        },
        "Runs of letters say more than single ones. Does spelling catch up with n-grams?": pin.idea(
            request,
            before={"models": ("svm",), "encodings": ("positional",)},
            after={"encodings": ("ngrams",)},
        ),
        "The study behind this page kept capitals and stress marks, and let a word be in both "
        "training and test. How much does that add?": pin.idea(
            request, before={"protocol": "clean"}, after={"protocol": "paper"}
        ),
        "The study's MLP switches off half its first layer as it trains. Does it do better "
        "without this dropout?": pin.idea(
            request, before={"models": ("mlp",), "dropout": 0.5}, after={"dropout": 0.0}
        ),
    }


def confusions(result: Comparison, model: str, encoding: str, notations: list[str]) -> None:
    languages = result.sample.languages
    cells = set(product(notations, languages, languages))
    commonest = notations[0], *result.commonest_confusion(model, encoding, notations[0])
    cell = notation, language, predicted = picks.chosen("cell", cells, commonest)
    st.caption("Choose any cell to see its words.")
    counts = {name: result.confusion(model, encoding, name) for name in notations}
    order = similar_order(list(counts.values()))
    with st.container(key="confusions"):
        with st.container(key="matrices", horizontal=True, gap="small"):
            for name in notations:
                picks.confusion(counts[name].loc[order, order], name, "cell", cell)
        chart_download.offer_for("confusions", "Which languages get confused?")

    words = result.words_behind(language, predicted, model, encoding, notation)
    heading = f"{count(len(words), f'{name_of(language)} word')} called {name_of(predicted)}"
    with st.container(key="cell"):
        st.subheader(show.plain(f"{heading} from their {NOTATIONS[notation].label}"), anchor=False)
        show.long_table(words, "words", height=220)


def keep_a_model(result: Comparison, model: str, encoding: str, notations: list[str]) -> None:
    def file(notation: str) -> bytes:
        return result.trained(model, encoding, notation).to_bytes()

    st.header("Keep this model", anchor=False)
    st.caption(
        f"{setup_name(model, encoding)}, as trained in the first fold. "
        "Use it with `langid-lab identify --model FILE WORD`."
    )
    with st.container(horizontal=True):
        for notation in notations:
            label, name = f"↓ {NOTATIONS[notation].label} model", f"{model}-{notation}.langid"
            st.download_button(label, partial(file, notation), name, on_click="ignore")


def comparison(result: Comparison, overlay: Overlay[Comparison] | None) -> None:
    if overlay is None:
        show.chart(result.figure(), "accuracy")
    else:
        pin.chart(overlay)
        if overlay.is_finished:
            st.markdown(f"**This run on its own.** {show.plain(result.finding)}")
    lesson.explain_notations(result.scores.values("notation"))
    obvious = ["encoding"] if result.table["encoding"].nunique() == 1 else []
    show.table(
        result.table, "accuracy", hide=["folds", *obvious], minor=["published_variance", "variance"]
    )
    if result.caveat:
        st.caption(show.plain(result.caveat))


def details(result: Comparison) -> None:
    st.header("Which languages get confused?", anchor=False)
    setups = {":".join(setup): setup_name(*setup) for setup in result.setups}
    model, encoding = controls.select("matrix", "Model", setups).split(":")
    notations = result.scores.where(model=model, encoding=encoding).values("notation")
    confusions(result, model, encoding, notations)

    families.draw(result, model, encoding)

    if not result.losses.empty:
        st.header("The MLP learning", anchor=False)
        show.chart(figures.losses(result.losses), "losses", "The MLP learning")
    keep_a_model(result, model, encoding, notations)


with lesson.lesson(
    "compare", "Does a word give its language away more by its spelling or by its sound?"
):
    request = controls.ask(lab.compare, usual={"encodings": ("positional",)})
    last_run.keep()
    pin.follow(request, comparison, details=details)

    lesson.things_to_try(ideas(request))
    lesson.explain_terms(TERMS, request.options["models"], request.options["encodings"])
    lesson.reproduce_this(request)
