"""Why the quiz's model answered as it did, sound by sound."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import regex

from langid_core.models.many_bayes import ManyBayes
from langid_core.report.quiz import Quiz

_SOUND = regex.compile(r"\X\p{Lm}*")  # a letter with its marks, such as tʰ


class Reason(NamedTuple):
    rival: str  # the true language if the model missed it; else the model's second choice
    sounds: list[str]
    evidence: list[float]  # adds up to the log-odds of the model's answer against the rival


def reasons(quiz: Quiz) -> list[Reason]:
    """One for each of this round's questions."""
    languages = list(quiz.sample.languages)
    words = pd.concat([quiz.examples, quiz.questions])
    bayes = ManyBayes(words["ipa"].tolist(), pd.Index(languages).get_indexer(words["language"]))
    studied = (np.arange(len(words)) < len(quiz.examples))[:, None]
    logs = bayes.log_probabilities(studied)[:, :, 0]
    scores = bayes.scores(studied)[:, len(quiz.examples) :, 0].T

    found = []
    for row, word_scores in zip(quiz.questions.itertuples(), scores, strict=True):
        said, rival = languages.index(row.predicted), languages.index(row.language)
        if rival == said:
            rival = next(int(place) for place in np.argsort(-word_scores) if place != said)
        log_odds = dict(zip(bayes.feature_names, logs[said] - logs[rival], strict=True))
        found.append(Reason(languages[rival], *_by_sound(row.ipa, log_odds)))
    return found


def _by_sound(ipa: str, log_odds: dict[str, float]) -> tuple[list[str], list[float]]:
    """The model counts characters and pairs. Each character gets half of a pair's evidence."""
    shares = np.array([log_odds[character] for character in ipa])
    for start in range(len(ipa) - 1):
        shares[start : start + 2] += log_odds[ipa[start : start + 2]] / 2
    sounds = list(_SOUND.finditer(ipa))
    return [s[0] for s in sounds], [float(shares[s.start() : s.end()].sum()) for s in sounds]
