"""Blaylock's last question: does a person do better than naive Bayes on the same examples?"""

from dataclasses import replace

import streamlit as st

import langid_core as lab
from langid_core.dashboard import (
    controls,
    lesson,
    live,
    memory,
    quiz_board,
    quiz_progress,
    room_opening,
    show,
)
from langid_core.experiments.options import OPTIONS
from langid_core.report.quiz import Quiz

SENSES = {"read": "Read the IPA", "listen": "By ear"}
MINOR_COLUMNS = ["word", "you_were_right", "model_was_right"]
COLUMNS = ["ipa", "language", "your_guess", "predicted", *MINOR_COLUMNS]
TERMS = {
    "IPA hints": "ʃ is “sh”, ʒ the s of “measure”, x the ch of “loch”, ə the a of “about”, and ʰ "
    "a puff of air after a sound.",
    "Seed": "everyone with this page's link gets the same examples and questions.",
    "Round": "new questions on the same examples, either read or heard. Your guesses are kept in "
    "the link, so share it before you play.",
    "Room": "a class plays one round on their phones, with these settings and new words. The "
    "room's words are saved on the server, also those from an upload.",
    "Expected score": "the model's mean over 200 quizzes with this many examples.",
}
IDEAS: lesson.Ideas = {
    "Study the words that say least about their language. Who suffers more?": {"choice": "least"},
    "Two relatives: Finnish and Estonian.": {"languages": ("et", "fi")},
    "Close your eyes.": {"sense": "listen"},
}


def play(quiz: Quiz, number: int, sense: str) -> None:
    progress = quiz_progress.resume(quiz, number, sense)
    quiz = quiz.in_round(progress.current.number)
    guesses = progress.current.guesses(quiz)

    # The question comes first, so that on a phone it is above the examples.
    asking, studying = st.columns([2, 3])
    with asking, st.container(key="quiz-question", gap="xsmall"):
        if len(guesses) < len(quiz.questions):
            quiz_board.question(quiz, progress)
        else:
            quiz_board.outcome(quiz, progress)
        show.styled(quiz.feedback(guesses) if guesses else "Which language is it?", "remark")
        quiz_board.scores(quiz, progress)
        if quiz.repeats:
            st.caption(quiz.repeats)
    with studying:
        quiz_board.examples(quiz.example_words, quiz.voices if sense == "listen" else {})
    if sense == "listen":
        st.caption(
            "The voice is synthetic: eSpeak NG, with one speaker for all languages. The model "
            "reads IPA."
        )
    lesson.explain_notations(["ipa"])

    if guesses:
        st.header("This round's words so far", anchor=False)
        with st.container(key="quiz-words"):
            show.table(quiz.marked(guesses)[COLUMNS], "quiz", minor=MINOR_COLUMNS)
    if any(played.digits for played in progress.rounds):
        st.button("Clear my scores", on_click=quiz_progress.forget)


with lesson.lesson(
    "quiz",
    "From the same few examples, who learns the languages better: you or the model?",
):
    top_row = st.container(horizontal=True, horizontal_alignment="distribute")
    with top_row:
        sense = controls.switch_view("sense", "How", SENSES, label_visibility="collapsed")
    number = memory.recall("round", 1, OPTIONS["round"].check)
    request = controls.ask(lab.quiz, fixed={"round": 1})  # one result holds all the rounds
    live.follow(request, lambda quiz: play(quiz, number, sense), can_hide=False)
    with top_row:
        room_opening.offer(request)

    lesson.things_to_try(IDEAS)
    lesson.explain_terms(TERMS, ["naive-bayes"])
    on_show = {"round": int(memory.link_so_far()["round"])}
    lesson.reproduce_this(replace(request, options={**request.options, **on_show}))
