"""Why does IPA win? Take its detail away step by step, and see which step costs the lead."""

from collections.abc import Sequence

import pandas as pd

from langid_core.corpora import Source, open_corpus
from langid_core.evaluation.runner import run_in_rounds
from langid_core.evaluation.trials import cross_validation
from langid_core.experiments.conditions import check_general
from langid_core.experiments.request import checked
from langid_core.models import notes_on_chain
from langid_core.models.learner import Learner
from langid_core.notation import ipa
from langid_core.report.published import PAPER_LANGUAGES
from langid_core.report.why.ladder import AS_WRITTEN, SOUNDS_ONLY, SPELLING, Ladder
from langid_core.sampling.drawing import draw
from langid_core.sampling.folds import in_folds


@checked
def why(
    *,
    corpus: Source = "builtin",
    languages: Sequence[str] = PAPER_LANGUAGES,
    model: str = "logistic",
    encoding: str = "positional",
    words: int = 5000,
    folds: int = 10,
    seed: int = 0,
    transcriber: str | None = None,
) -> Ladder:
    """Which of IPA's details make it win?

    >>> why(languages=["de", "fr"], words=200, folds=2).table["step"].iloc[[0, -1]].tolist()
    ['IPA as written', 'Spelling']
    """
    check_general(encoding)
    drawn = draw(
        open_corpus(corpus, transcriber), languages, words, seed, fewest=folds, uses=6 * (folds - 1)
    )
    sample = in_folds(drawn, folds)
    sample = sample.noting(*notes_on_chain([model], [encoding]))
    forms, learner = rungs(sample.table), Learner(model, encoding, seed)
    steps = [cross_validation(sample, forms[step], learner, {"step": step}) for step in forms]
    # The example is one of the words that change on the most steps, of a handy length.
    changes = (forms != forms.shift(axis="columns")).sum(axis="columns")
    example = forms.loc[(forms[SPELLING].str.len() - 8).abs()[changes == changes.max()].idxmin()]
    return run_in_rounds(zip(*steps, strict=True), lambda scores: Ladder(sample, scores, example))


def rungs(words: pd.DataFrame) -> pd.DataFrame:
    """The same words on every step."""
    return pd.DataFrame(
        {
            AS_WRITTEN: words["source_ipa"],
            "Look-alike characters unified": words["source_ipa"].map(ipa.unify),
            SOUNDS_ONLY: words["ipa"],
            "No length or diacritics": words["ipa"].map(ipa.drop_diacritics),
            "ASJP": words["asjp"],
            SPELLING: words["spelling"],
        }
    )
