"""The teacher's results. They may be projected, so no word is named until the reveal."""

from html import escape

import streamlit as st

from langid_core.dashboard import room_frame, show
from langid_core.languages import name_of
from langid_core.report import room as results
from langid_core.report.figures import room as figures
from langid_core.report.figures import theme
from langid_core.report.room import Tally
from langid_core.rooms.room import Question, Room
from langid_core.wording import count

_MOST_CARDS = 3


def draw(room: Room) -> None:
    with st.container(key="room-findings"):
        left, right = st.columns(2)
    with left:
        show.finding(results.against_the_model(room))
        show.chart(figures.scores(room), "class", "The class against the model")
    with right:
        senses = results.reading_against_listening(room)
        show.finding(senses)
        show.chart(figures.senses(room), "senses", senses.answer)
    _who_is_counted(room)

    left, right = st.columns(2)
    with left:
        st.header("Fooled people, not the model", anchor=False)
        nothing = "No word that the model got right fooled a quarter of the class."
        _cards(room, results.fooled_people(room), nothing)
    with right:
        st.header("Fooled the model, not people", anchor=False)
        nothing = "No word that the model got wrong was right for most of the class."
        if results.model_score(room) == len(room.paper.questions):
            nothing = "The model got every word right."
        _cards(room, results.fooled_the_model(room), nothing)

    if room.is_revealed:
        st.caption(
            "A tile's number is the log-odds that the sound adds, with half of each pair that it "
            "is in. What was in no example adds nothing."
        )
        with st.expander("Every word"):
            tallies = results.tallies(room)
            for place, tally in zip(show.grid(len(tallies)), tallies, strict=True):
                with place:
                    _card(tally, is_revealed=True)
    st.caption(show.plain(" ".join([f"Words: {room.paper.source}.", *room.paper.notes])))


def _who_is_counted(room: Room) -> None:
    total = len(room.paper.questions)
    parts = [f"<b>{len(room.finished)} of {count(len(room.players), 'player')} scored.</b>"]
    for reason, players in results.left_out(room).items():
        names = ", ".join(
            room_frame.nickname(player)
            + ("" if player.is_late else f" ({len(player.guesses)}/{total})")
            for player in players
        )
        parts.append(f"<b>{reason} ({len(players)}):</b> {names}.")
    if room.removed:
        parts.append(f"<b>Removed:</b> {room.removed}.")
    st.html(f'<p class="remark counted">{" ".join(parts)}</p>')


def _cards(room: Room, tallies: list[Tally], if_none: str) -> None:
    if not tallies:
        has_answers = any(tally.answered for tally in results.tallies(room))
        show.styled(if_none if has_answers else "There are no answers to count.", "remark")
    for tally in tallies[:_MOST_CARDS]:
        _card(tally, room.is_revealed)
    if more := len(tallies[_MOST_CARDS:]):
        st.caption(f"And {more} more{', under “Every word”' if room.is_revealed else ''}.")


def _card(tally: Tally, is_revealed: bool) -> None:
    question, wrong, answered = tally
    title = "<b>? ? ?</b> hidden until the reveal"
    if is_revealed:
        title = (
            f"<b>{escape(question.ipa)}</b> {escape(name_of(question.language))} "
            f"<bdi>{escape(question.spelling)}</bdi>"
        )
    people = '<i class="wrong">✗</i>' * wrong + "<i>✓</i>" * (answered - wrong)
    with st.container(border=True, gap="xsmall"):
        st.html(
            f'<div class="fooled"><p><span>{title}</span><span>{wrong} of {answered} wrong</span>'
            f'</p><p class="people" aria-hidden="true">{people}</p></div>'
        )
        if is_revealed:
            show.tiles(zip(question.sounds, question.evidence, strict=True), theme.colour("ipa"))
            show.styled(_model_said(question), "remark")


def _model_said(question: Question) -> str:
    said, rival = name_of(question.predicted), name_of(question.rival)
    verdict = f"The model said {said}, {'rightly' if question.model_is_right else 'wrongly'}"
    if abs(sum(question.evidence)) < 1e-6:
        return f"{verdict}. The evidence is even, and a tie goes to the first language."
    return f"{verdict}: + speaks for {said}, − for {rival}."
