"""The parts of the quiz page: the examples, the question with its buttons, and the scores."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from html import escape

import streamlit as st

from langid_core.dashboard import picks, show
from langid_core.dashboard.quiz_progress import NO_MORE_ROUNDS, Progress
from langid_core.errors import LabError
from langid_core.experiments.options import MOST_ROUNDS
from langid_core.languages import name_of
from langid_core.notation import espeak
from langid_core.report.quiz import Quiz, Word

_PLAYED = {"read": "read", "listen": "by ear"}
_speak = lru_cache(maxsize=600)(espeak.speak)  # a class hears the same words after every tap


def examples(words: Sequence[Word], voices: Mapping[str, str]) -> None:
    """To read or, with `voices`, to hear."""
    with st.container(key="quiz-examples", horizontal=True, gap="xsmall"):
        for language in sorted({word.language for word in words}):
            own = [word for word in words if word.language == language]
            with st.container(border=True, gap="xxsmall"):
                st.subheader(show.plain(name_of(language)), anchor=False)
                for word in own:
                    if voices:
                        _say(word.spelling, voices[language], "The voice cannot say this one.")
                    else:
                        show.styled(word.ipa, "word")


def say_question(spelling: str, voice: str) -> None:
    _say(spelling, voice, "The voice cannot say this word. Take a guess.")


def _say(spelling: str, voice: str, otherwise: str) -> None:
    try:
        st.audio(_speak(spelling, voice))
    except LabError:  # its message would name the language
        st.caption(otherwise)


def answer_buttons(
    languages: Sequence[str], setting: str, texts: Sequence[str], is_last: bool
) -> None:
    """Each language's button sets the setting to its text."""
    buttons = []
    for place, (language, text) in enumerate(zip(languages, texts, strict=True)):
        focus = f".answers button:nth-child({1 if is_last else place + 1})"
        pick = picks.attributes(setting, text, focus=focus)
        buttons.append(f"<button {pick}>{escape(name_of(language))}</button>")
    st.html(f'<div class="answers">{"".join(buttons)}</div>')


def question(quiz: Quiz, progress: Progress) -> None:
    number, total = len(progress.current.digits) + 1, len(quiz.questions)
    st.subheader(f"Round {quiz.round} · word {number} of {total}", anchor=False)
    asked = quiz.questions.iloc[number - 1]
    if progress.current.sense == "listen":
        say_question(asked["word"], quiz.voices[asked["language"]])
    else:
        show.styled(asked["ipa"], "verdict")

    # A button holds all the guesses up to its own, so a late click cannot answer the next word.
    languages = quiz.sample.languages
    guesses = [str(progress.after_guess(place)) for place in range(len(languages))]
    answer_buttons(languages, "guesses", guesses, is_last=number == total)


def outcome(quiz: Quiz, progress: Progress) -> None:
    st.subheader(f"Round {quiz.round} is over", anchor=False)
    show.styled(quiz.outcome(progress.current.guesses(quiz)), "verdict")
    if progress.next_number > MOST_ROUNDS:
        st.caption(NO_MORE_ROUNDS)
        return
    pick = picks.attributes("round", str(progress.next_number), focus=".answers button")
    st.html(f'<div class="answers"><button {pick}>Next round</button></div>')


def scores(quiz: Quiz, progress: Progress) -> None:
    """One row for each round, the latest first. Others that were only looked at have none."""
    rows, total = [], len(quiz.questions)
    for played in sorted(progress.rounds, key=lambda played: -played.number):
        answered, is_current = len(played.digits), played == progress.current
        if answered or is_current:
            you, model = quiz.in_round(played.number).scores(played.guesses(quiz))
            state = "" if is_current or answered == total else ", unfinished"
            rows.append(
                f'<tr class="{"marked" if is_current else ""}">'
                f"<td>{played.number}, {_PLAYED[played.sense]}{state}</td>"
                f"<td>{you} of {answered}</td><td>{model} of {answered}</td></tr>"
            )
    heads = "<tr><th>Round</th><th>You</th><th>Model</th></tr>"
    st.html(f'<div class="rows scrolling scores"><table>{heads}{"".join(rows)}</table></div>')
