"""Which words get the wrong language, and is it because another language has the same word?"""

import streamlit as st

import langid_core as lab
from langid_core.dashboard import controls, last_run, lesson, live, picks, show, word_cards
from langid_core.experiments.request import Request
from langid_core.notation import NOTATIONS
from langid_core.report.figures.word_errors import MEASURES
from langid_core.report.findings import setup_name
from langid_core.report.word_errors import WordErrors, with_alignments

VIEWS = {"cognates": "Swadesh lists", "mistakes": "Mistakes of a trained model"}
MINOR_COLUMNS = ["meaning", "other_language", "group", "misled_by", "expert_group", "similarity"]
COUNTERPARTS = {
    "cognates": "A word's counterpart is the most similar word with its meaning in another "
    "language.",
    "mistakes": "A word's counterpart is its nearest form in the word list of the language "
    "predicted, or for a right answer in the runner-up. It is a look-alike if at "
    "most one character in four differs.",
}
TERMS = {
    "Cognates": "words that descend from one ancestor, such as “night” and “Nacht”. Only experts "
    "can judge that; IELex and IE-CoR hold their judgements.",
    "Look-alikes": "words that a program finds similar. They may or may not be cognates. The rest "
    "are called unrelated.",
    "Misled by": "the features that pulled hardest towards the wrong language.",
    "Coverage": "the share of the words for which an approach names one language.",
}
IDEAS: lesson.Ideas = {
    "Experts judged IELex's words. Do true cognates cause errors, or only look-alikes?": {
        "corpus": "ielex",
        "view": "cognates",
    },
    "Spanish and Portuguese share most of their basic words.": {"languages": ("es", "pt")},
    "Let the model say “both” unless it is 99% sure.": {"sure": 99},
}


def word_by_word(result: WordErrors) -> None:
    st.header("Word by word", anchor=False)
    words = show.search(result.listed)
    if words.empty:
        st.caption("No word matches.")
        return
    row = picks.chosen("row", {(str(index),) for index in result.listed.index}, ())
    row = row if row and int(row[0]) in words.index else (str(words.index[0]),)
    st.caption("Choose a row to see its card.")
    picks.rows(words, "row", row, MINOR_COLUMNS)
    with st.container(key="row"):
        word_cards.one(result, int(row[0]))
    show.download(words, "words", with_alignments)


def which_run(request: Request[WordErrors], run: last_run.Run | None) -> str:
    whose = "Your Compare run" if run and run.includes(request) else "A run made for this page"
    setup = setup_name(request.options["model"], request.options["encoding"])
    notation = NOTATIONS[request.options["notation"]].label
    return f"{whose}: {last_run.describe(request)}. {setup}, on {notation}."


def errors(result: WordErrors, counterparts: str) -> None:
    word_cards.gallery(result)
    st.header("How often does each group go wrong?", anchor=False)
    for column, measure in zip(st.columns(2), MEASURES, strict=True):
        with column:
            show.chart(result.figure(measure), measure, MEASURES[measure])
    st.caption(
        f"{counterparts} Whiskers are 95% intervals. Look-alikes are computed; only the groups "
        "marked “experts” are judgements about cognates."
    )
    lesson.explain_notations([result.notation])
    show.download(result.table, "groups")
    word_by_word(result)

    st.header("What can be done about shared words?", anchor=False)
    show.table(result.remedies, "remedies")
    if result.has_experts:
        st.header("Do the look-alikes match the experts' cognates?", anchor=False)
        st.caption("Precision: look-alikes that are cognates. Recall: cognates that look alike.")
        show.table(result.agreement, "agreement")


with lesson.lesson(
    "cognates",
    "Which words get the wrong language, and is it because the other language has the same word?",
):
    view = controls.switch_experiment("Words", VIEWS)
    if view == "cognates":
        request = controls.ask(lab.cognates)
    else:
        run = last_run.recall()
        notations = run.request.options["notations"] if run else tuple(NOTATIONS)
        usual = run.first_condition() if run else None
        request = controls.ask(lab.mistakes, fixed={"notations": notations}, usual=usual)
        st.caption(show.plain(which_run(request, run)))
    live.follow(request, lambda result: errors(result, COUNTERPARTS[view]))

    lesson.things_to_try(IDEAS)
    lesson.explain_terms(TERMS)
    lesson.reproduce_this(request)
