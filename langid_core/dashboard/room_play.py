"""A student's page in a room. Until the reveal, nothing that is sent to it depends on an answer."""

import re
from html import escape

import streamlit as st

from langid_core.dashboard import keyring, memory, quiz_board, room_door, room_frame, show
from langid_core.languages import name_of
from langid_core.report.quiz import who_wins
from langid_core.rooms import codes, student
from langid_core.rooms.room import LISTEN, Player, Question, Room


def take_guess() -> None:
    """Store the guess that was just tapped, if any. It reads "CODE question place"."""
    tapped = memory.recall("guess", "", str)
    memory.choose(guess=None)
    if match := re.fullmatch(r"(\w+) ([0-9]{1,2}) ([0-9])", tapped):
        code = match[1]
        if student.is_playing(code, keyring.token(code)):
            student.answer(code, keyring.token(code), int(match[2]), int(match[3]))


def draw(room: Room, player: Player) -> None:
    token = st.session_state["seated"] = keyring.token(room.code)
    st.html(
        f'<p class="seat"><b>{room_frame.nickname(player)}</b> · room {codes.spaced(room.code)}</p>'
    )
    if room.is_revealed:
        _result(room, player)
    elif room.has_finished(player):
        show.styled("All done.", "verdict")
        show.styled(
            "Your result will appear here when the teacher reveals the answers.", "question"
        )
        room_door.offer_handover(room)
    else:
        _question(room, player)
    if player.sense == LISTEN:
        st.caption("The voice is synthetic: eSpeak NG. The model reads IPA.")
    st.caption(show.plain(" ".join(room.paper.notes)))
    if not room.is_revealed:
        room_frame.redraw_when(lambda: not student.is_playing(room.code, token))


def _question(room: Room, player: Player) -> None:
    paper, number, by_ear = room.paper, len(player.guesses), player.sense == LISTEN
    asked, total = paper.questions[number], len(paper.questions)
    asking, studying = st.columns([2, 3])
    with asking, st.container(key="quiz-question", gap="xsmall"):
        st.subheader(f"Word {number + 1} of {total}: which language?", anchor=False)
        if by_ear:
            quiz_board.say_question(asked.spelling, paper.voices[asked.language])
        else:
            show.styled(asked.ipa, "verdict")
        taps = [f"{room.code} {number} {place}" for place in range(len(paper.languages))]
        quiz_board.answer_buttons(paper.languages, "guess", taps, is_last=number + 1 == total)
        if number == 0:
            how = "You are a listener: use earphones. Play" if by_ear else "Study"
            show.styled(
                f"{how} the examples first. They are all that the model had. A tap is final.",
                "remark",
            )
        if number == 0 and by_ear and st.button("I cannot listen here. Let me read."):
            student.read_instead(room.code, keyring.token(room.code))
            st.rerun()
    with studying:
        quiz_board.examples(paper.examples, paper.voices if by_ear else {})


def _result(room: Room, player: Player) -> None:
    (you, model), answered = room.scores(player), len(player.guesses)
    if room.has_finished(player):
        show.styled(who_wins(you, model), "verdict")
    else:
        show.styled("The quiz is over.", "verdict")
    if player.is_late:
        show.styled("You joined after the reveal. Here are the answers.", "question")
    elif answered:
        whose = "" if room.has_finished(player) else " that you answered"
        show.styled(f"You got {you} of {answered}{whose}. The model got {model}.", "question")
    rows = "".join(
        f"<li><p><b>{escape(question.ipa)}</b> {escape(name_of(question.language))}</p>"
        f"{_mark('You', player.guesses[number] if number < answered else '', question)}"
        f"{_mark('Model', question.predicted, question)}</li>"
        for number, question in enumerate(room.paper.questions)
    )
    st.html(f'<ol class="marks">{rows}</ol>')


def _mark(who: str, guess: str, question: Question) -> str:
    if not guess:
        return f"<span>{who} –</span>"
    if guess == question.language:
        return f'<span class="right">{who} ✓</span>'
    return f'<span class="wrong">{who} ✗<small>{escape(name_of(guess))}</small></span>'
