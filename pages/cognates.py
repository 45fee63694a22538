"""Which words get the wrong language, and is it because another language has the same word?"""

import streamlit as st

from langid_core.charts import word_errors as charts
from langid_core.dashboard import controls, lesson, live, show
from langid_core.experiments.word_errors import WordErrors
from langid_core.languages import name_of
from langid_core.notation import NOTATIONS, likeness

VIEWS = {"cognates": "Swadesh lists", "mistakes": "Mistakes of a Compare run"}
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
    "Aligned": "the two words sound by sound. A slash joins sounds that differ; – is a gap.",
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
    st.caption("Select a row to see its word above its counterpart.")
    word = show.long_table(result.words, "words", searchable=True, selectable=True)
    if word is not None and word["counterpart"]:
        _, columns = likeness.align(word["form"], word["counterpart"])
        show.alignment(columns, (name_of(word["language"]), name_of(word["other_language"])))


with lesson.lesson(
    "cognates",
    "Which words get the wrong language, and is it because the other language has the same word?",
):
    view = controls.switch_view("view", "Words", VIEWS, label_visibility="collapsed")
    if view == "cognates":
        settings = controls.ask(view)
    elif trained := st.session_state.get("trained"):
        notations = trained.settings.notations
        settings = controls.ask(view, fixed={"notations": notations}, **trained.first_condition())
    else:
        settings = controls.ask(view, fixed={"notations": tuple(NOTATIONS)})
    result: WordErrors = live.follow(view, settings, whole=True)
    lesson.conclude(result)

    notation = getattr(settings, "notation", "ipa")
    measures = {"error_rate": "Error rate", "share_of_errors": "Share of all errors"}
    for column, (measure, title) in zip(st.columns(2), measures.items(), strict=True):
        with column:
            show.chart(charts.by_group(result, measure, title, notation), measure)
    st.caption(
        f"{COUNTERPARTS[view]} Whiskers are 95% intervals. Look-alikes are computed; only the "
        "groups marked “experts” are judgements about cognates."
    )
    lesson.explain_notations([notation])
    show.download(result.table, "groups")
    word_by_word(result)

    st.header("What can be done about shared words?", anchor=False)
    show.table(result.remedies, "remedies")
    if result.has_experts:
        st.header("Do the look-alikes match the experts' cognates?", anchor=False)
        st.caption("Precision: look-alikes that are cognates. Recall: cognates that look alike.")
        show.table(result.agreement, "agreement")

    lesson.things_to_try(IDEAS)
    lesson.explain_terms(TERMS)
    lesson.account_for(view, result)
