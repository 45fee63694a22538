"""What a room holds, and its limits."""

import json
from dataclasses import asdict, dataclass
from datetime import date

from langid_core.report.quiz import Word

MOST_ROOMS = 500  # on one server
MOST_ROOMS_PER_TEACHER = 30
MOST_PLAYERS = 100  # in one room
DAYS_KEPT = 180
READ, LISTEN = "read", "listen"


@dataclass(frozen=True)
class Question(Word):
    predicted: str  # by the model
    rival: str  # the true language if the model missed it; else the model's second choice
    sounds: list[str]
    evidence: list[float]  # each sound's log-odds for `predicted` against `rival`

    @property
    def model_is_right(self) -> bool:
        return self.predicted == self.language


@dataclass(frozen=True)
class Paper:
    """A quiz written out in full, so that it needs neither its corpus nor its seed again."""

    languages: list[str]
    examples: list[Word]
    questions: list[Question]
    voices: dict[str, str]  # by language; empty if everybody reads
    source: str
    notes: list[str]

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @staticmethod
    def from_json(text: str) -> "Paper":
        fields = json.loads(text)
        fields["examples"] = [Word(**word) for word in fields["examples"]]
        fields["questions"] = [Question(**word) for word in fields["questions"]]
        return Paper(**fields)


@dataclass(frozen=True)
class Player:
    nickname: str
    sense: str
    guesses: list[str]  # a language for each question answered so far
    is_late: bool  # joined after the reveal


@dataclass(frozen=True)
class Room:
    code: str
    paper: Paper
    opened: date
    last_day: date
    is_revealed: bool
    removed: int  # how many players the teacher has removed
    players: list[Player]  # in the order of joining

    def has_finished(self, player: Player) -> bool:
        return len(player.guesses) == len(self.paper.questions)

    @property
    def finished(self) -> list[Player]:
        return list(filter(self.has_finished, self.players))

    def scores(self, player: Player) -> tuple[int, int]:
        """The player's and the model's, on the questions that the player has answered."""
        answered = list(zip(self.paper.questions, player.guesses, strict=False))
        return (
            sum(question.language == guess for question, guess in answered),
            sum(question.model_is_right for question, _ in answered),
        )
