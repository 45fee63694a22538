"""The experiments. Each is a plain function that returns a finished result.

One that is in EXPERIMENTS is a command too, under its own name.
"""

from collections.abc import Callable

from langid_core.experiments import (
    cognates,
    compare,
    inside,
    invent,
    learn,
    mistakes,
    overview,
    pairs,
    quiz,
    swadesh,
)
from langid_core.experiments.why import curves, giveaways, ladder, noise, protocols, transcribers
from langid_core.report.result import Result

EXPERIMENTS: dict[str, Callable[..., Result]] = {
    "compare": compare.compare,
    "order": compare.order,
    "learn": learn.learn,
    "inside": inside.inside,
    "invent": invent.invent,
    "pairs": pairs.pairs,
    "swadesh": swadesh.swadesh,
    "cognates": cognates.cognates,
    "mistakes": mistakes.mistakes,
    "why": ladder.why,
    "transcribers": transcribers.transcribers,
    "giveaways": giveaways.giveaways,
    "curves": curves.curves,
    "protocols": protocols.protocols,
    "noise": noise.noise,
    "quiz": quiz.quiz,
    "overview": overview.overview,
}
