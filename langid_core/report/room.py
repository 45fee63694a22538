"""A class against the model: the findings, words and table of a room."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd

from langid_core.evaluation.statistics import Gap, Verdict, gap, unpaired_gap
from langid_core.report.findings import Finding, answer, points
from langid_core.rooms.room import LISTEN, READ, Player, Question, Room
from langid_core.wording import count, percent

_HOPELESS_MARGIN = 0.5  # with a wider interval, even a gulf would be "too close"


class Tally(NamedTuple):
    question: Question
    wrong: int  # players
    answered: int


def model_score(room: Room) -> int:
    return sum(question.model_is_right for question in room.paper.questions)


def scores(room: Room, sense: str | None = None) -> np.ndarray:
    """How many words each player got right, of those who finished."""
    players = [player for player in room.finished if sense in (None, player.sense)]
    return np.array([room.scores(player)[0] for player in players], dtype=int)


def against_the_model(room: Room) -> Finding:
    """The units are the players, so the verdict is about these words and no others."""
    right, model, total = scores(room), model_score(room), len(room.paper.questions)
    if not len(right):
        return Finding("Nobody has finished.", f"The model got {model} of {total}.")
    lead = gap(right / total, model / total, step=1 / total)
    figures = (
        f"The class averages {right.mean():.1f} of {total}, and the model got {model}"
        f"{_in_points(lead)}. Of the players, {(right > model).sum()} beat it, "
        f"{(right == model).sum()} drew and {(right < model).sum()} lost."
    )
    if _has_too_few(lead):
        return Finding(f"Too few to call: {count(len(right), 'player')} finished.", figures)
    verdict = answer(
        lead,
        ahead="On these words, the class beats the model.",
        behind="On these words, the model beats the class.",
        undecided="between the class and the model",
    )
    return Finding(verdict, figures)


def reading_against_listening(room: Room) -> Finding:
    if not room.paper.voices:
        return Finding("Everybody reads in this room.", "There are no listeners to compare with.")
    read, heard = (scores(room, sense) / len(room.paper.questions) for sense in (READ, LISTEN))
    too_few = (
        f"Too few to call: {count(len(read), 'reader')} and {count(len(heard), 'listener')} "
        "finished."
    )
    if not len(read) or not len(heard):
        return Finding(too_few, "It takes both groups.")
    lead = unpaired_gap(read, heard, step=1 / len(room.paper.questions))
    figures = (
        f"Readers got {percent(read.mean())} right, and listeners {percent(heard.mean())}"
        f"{_in_points(lead)}."
    )
    if _has_too_few(lead):
        return Finding(too_few, figures)
    verdict = answer(
        lead,
        ahead="Reading beats listening.",
        behind="Listening beats reading.",
        undecided="between reading and listening",
    )
    return Finding(verdict, figures)


def _has_too_few(lead: Gap) -> bool:
    return lead.verdict is Verdict.TOO_CLOSE and lead.margin > _HOPELESS_MARGIN


def _in_points(lead: Gap) -> str:
    return "" if _has_too_few(lead) else f" ({points(lead)} points)"


def tallies(room: Room) -> list[Tally]:
    """In the quiz's order. Until the reveal only finished players count: a student who saw a
    tally move on the projector would know whether their last guess was right."""
    players = room.players if room.is_revealed else room.finished
    found = []
    for number, question in enumerate(room.paper.questions):
        guesses = [player.guesses[number] for player in players if number < len(player.guesses)]
        found.append(Tally(question, len(guesses) - guesses.count(question.language), len(guesses)))
    return found


def fooled_people(room: Room) -> list[Tally]:
    """The model was right, and at least a quarter of the players were not. The worst first."""
    words = [t for t in tallies(room) if t.question.model_is_right and t.wrong]
    words = [tally for tally in words if tally.wrong >= tally.answered / 4]
    return sorted(words, key=lambda tally: -tally.wrong / tally.answered)


def fooled_the_model(room: Room) -> list[Tally]:
    """The model was wrong, and most players were right. The easiest first."""
    words = [t for t in tallies(room) if not t.question.model_is_right and t.wrong < t.answered / 2]
    return sorted(words, key=lambda tally: tally.wrong / tally.answered)


def left_out(room: Room) -> dict[str, list[Player]]:
    """The players who have no score, by the reason."""
    unfinished = [p for p in room.players if not room.has_finished(p) and not p.is_late]
    groups = {
        "Did not finish" if room.is_revealed else "Still playing": unfinished,
        "Joined after the reveal": [player for player in room.players if player.is_late],
    }
    return {reason: players for reason, players in groups.items() if players}


def table(room: Room) -> pd.DataFrame:
    """A row for each player and question, answered or not."""
    columns = ["nickname", "sense", "status", "question", "word", "ipa", "language"]
    columns += ["guess", "was_right", "predicted", "model_was_right"]
    rows = [
        [
            *(player.nickname, player.sense, _status(room, player), number + 1),
            *(question.spelling, question.ipa, question.language),
            *_marked(player.guesses[number : number + 1], question),
            *(question.predicted, question.model_is_right),
        ]
        for player in room.players
        for number, question in enumerate(room.paper.questions)
    ]
    return pd.DataFrame(rows, columns=columns)


def _status(room: Room, player: Player) -> str:
    return "late" if player.is_late else "finished" if room.has_finished(player) else "unfinished"


def _marked(guess: Sequence[str], question: Question) -> tuple[str | None, bool | None]:
    return (guess[0], guess[0] == question.language) if guess else (None, None)


def day(when: date) -> str:
    """
    >>> day(date(2027, 7, 3))
    '3 July 2027'
    """
    return f"{when.day} {when:%B %Y}"
