"""The result of `quiz`, and the marking of a student's answers."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from langid_core.errors import LabError
from langid_core.evaluation.statistics import against_guessing, rate_by_unit
from langid_core.languages import name_of, names_of
from langid_core.notation import espeak
from langid_core.report.figures import swadesh as figures
from langid_core.report.findings import Finding, answer
from langid_core.report.result import Result
from langid_core.wording import count, percent


@dataclass(frozen=True)
class Word:
    language: str
    spelling: str  # for the voice. Its script would give a question's answer away.
    ipa: str


def who_wins(you: int, model: int) -> str:
    return "You win." if you > model else "The model wins." if model > you else "A draw."


@dataclass(repr=False, eq=False)
class Quiz(Result):
    examples: pd.DataFrame  # language, word, ipa
    dealt: pd.DataFrame  # every round's questions: the same, predicted (by the model), round
    tested: np.ndarray  # how often each word was asked in many such quizzes
    correct: np.ndarray
    voices: dict[str, str]  # each language's ISO code
    round: int = 1

    def in_round(self, number: int) -> "Quiz":
        return replace(self, round=number)

    @property
    def example_words(self) -> list[Word]:
        return [Word(row.language, row.word, row.ipa) for row in self.examples.itertuples()]

    @property
    def questions(self) -> pd.DataFrame:
        """This round's: language, word, ipa, predicted."""
        return self.dealt[self.dealt["round"] == self.round].drop(columns="round")

    @property
    def repeats(self) -> str:
        """A note if this round asks words that an earlier one did; else ""."""
        again = self.dealt["ipa"].duplicated() & (self.dealt["round"] == self.round)
        if not again.any():
            return ""
        return (
            f"The new words have run out: this round repeats {count(int(again.sum()), 'word')} "
            "from earlier rounds."
        )

    @property
    def notes(self) -> tuple[str, ...]:
        return (*super().notes, self.repeats) if self.repeats else super().notes

    @property
    def fingerprint(self) -> str:
        """The same in every round, and different for other examples or questions."""
        content = self.examples.to_csv(index=False) + self.dealt.to_csv(index=False)
        return hashlib.sha256(content.encode()).hexdigest()[:8]

    @property
    def table(self) -> pd.DataFrame:
        """The teacher's copy, with the answers."""
        parts = self.examples.assign(role="example"), self.questions.assign(role="question")
        return pd.concat(parts, ignore_index=True)[["role", "language", "word", "ipa", "predicted"]]

    @property
    def expected(self) -> float:
        """The model's mean accuracy over many such quizzes."""
        return float(self.correct.sum() / self.tested.sum())

    @property
    def headline(self) -> Finding:
        examples = count(len(self.examples) // len(self.sample.languages), "example")
        return Finding(
            answer(
                against_guessing(rate_by_unit(self.correct, self.tested), self.sample.guessing),
                ahead="The model learns enough to beat guessing. Can you do better?",
                behind="Here the model does worse than guessing.",
                undecided="between the model and guessing",
            ),
            f"From {examples} a language, naive Bayes can expect {percent(self.expected)}. "
            f"Guessing gets {percent(self.sample.guessing)}.",
        )

    def figure(self) -> go.Figure:
        return figures.expected_scores(self.expected, self.sample.guessing)

    def marked(self, guesses: Sequence[str]) -> pd.DataFrame:
        """The questions answered so far, and nothing of the others."""
        asked = self.questions.head(len(guesses)).assign(your_guess=list(guesses))
        return asked.assign(
            you_were_right=asked["your_guess"] == asked["language"],
            model_was_right=asked["predicted"] == asked["language"],
        )

    def feedback(self, guesses: Sequence[str]) -> str:
        last = self.marked(guesses).iloc[-1]
        return (
            f"{'Right' if last['you_were_right'] else 'Wrong'}: {last['ipa']} was "
            f"{name_of(last['language'])}. The model said {name_of(last['predicted'])}."
        )

    def scores(self, guesses: Sequence[str]) -> tuple[int, int]:
        """The student's and the model's, on the questions answered so far."""
        marked = self.marked(guesses)
        return int(marked["you_were_right"].sum()), int(marked["model_was_right"].sum())

    def outcome(self, guesses: Sequence[str]) -> str:
        return who_wins(*self.scores(guesses))

    def check_speakable(self) -> None:
        if (self.sample.table["word"] == "").any():
            raise LabError("The voice reads spelling, which this corpus lacks.")
        if mute := [
            language for language, code in self.voices.items() if not espeak.supports(code)
        ]:
            raise LabError(f"eSpeak NG has no voice for {names_of(mute)}. Read the IPA instead.")
