"""The result of `cognates` and `mistakes`: errors word by word, set against each word's
counterpart in another language."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from langid_core.evaluation.statistics import Gap, Verdict, gap, rate_by_unit
from langid_core.notation import likeness
from langid_core.report.figures import word_errors as figures
from langid_core.report.findings import Finding, answer, one_of, points
from langid_core.report.result import Result
from langid_core.wording import count, percent, sentence

IDENTICAL, LOOK_ALIKE, UNRELATED, ALONE = "identical", "look-alike", "unrelated", "no counterpart"
SHARED = [IDENTICAL, LOOK_ALIKE]
SHARED_FORMS = "identical forms and look-alikes"
EXPERTS = {True: "cognate (experts)", False: "not cognate (experts)"}
_FEW_WORDS = 30
_MOST_ERRORS = {
    Verdict.AHEAD: "Yes: shared words go wrong more often, and make most of the errors.",
    Verdict.BEHIND: "In part: shared words go wrong more often, but most errors are on others.",
    Verdict.TOO_CLOSE: "Shared words go wrong more often; whether they make most of the errors is "
    "too close to call.",
}


@dataclass(repr=False, eq=False)
class WordErrors(Result):
    """`tally` has a row per word: language, meaning, form, other_language, counterpart,
    similarity, group, expert_group, misled_by, and counts of its tests: tested, errors,
    to_counterpart (errors in favour of the counterpart's language), unsure, unsure_errors."""

    tally: pd.DataFrame
    without: dict[str, tuple[int, float]]  # words dropped: (words left, accuracy when retrained)
    notation: str

    @cached_property
    def words(self) -> pd.DataFrame:
        """The listed words, each aligned with its counterpart."""
        return with_alignments(self.listed)

    @cached_property
    def listed(self) -> pd.DataFrame:
        """The words, the most often mistaken first. Of a compare run, only the mistakes."""
        words = self.tally.assign(error_rate=self.tally["errors"] / self.tally["tested"])
        words = words[(words["errors"] > 0) | (words["meaning"] != "")]
        words["word"] = self.sample.table["word"]
        columns = ["language", "meaning", "word", "form", "error_rate", "counterpart"]
        rest = ["other_language", "group", "misled_by", "expert_group", "similarity"]
        words = words[[*columns, *rest]]
        words = words.sort_values(["error_rate", "similarity"], ascending=False)
        empty = [name for name in ("meaning", "expert_group") if (self.tally[name] == "").all()]
        is_spelled = self.notation != "spelling" and (words["word"] != "").any()
        return words.drop(columns=empty if is_spelled else [*empty, "word"])

    @cached_property
    def table(self) -> pd.DataFrame:
        """Each group's error rate and share of all errors, with 95% intervals."""
        members = {name: self.tally["group"] == name for name in (*SHARED, UNRELATED, ALONE)}
        members |= {name: self.tally["expert_group"] == name for name in EXPERTS.values()}
        rows = []
        for name, inside in members.items():
            if inside.any():
                row = {"group": name, "words": inside.sum()}
                measures = {
                    "error_rate": self._rate(inside),
                    "share_of_errors": self._share(inside),
                }
                for measure, rate in measures.items():
                    row[measure] = rate.difference
                    row[f"{measure}_low"], row[f"{measure}_high"] = rate.interval(0, 1)
                rows.append(row)
        return pd.DataFrame(rows)

    @cached_property
    def headline(self) -> Finding:
        shared, errors = self.tally["group"].isin(SHARED), self.tally["errors"].sum()
        overall = f"{percent(errors / self.tally['tested'].sum())} of all answers were wrong"
        if not errors:
            return Finding("No word was ever given the wrong language.", "")
        if not shared.any():
            return Finding("No: these languages share none of the words.", sentence(overall))
        if shared.all():
            return Finding(
                "Every word is shared, so there are no others to compare.", sentence(overall)
            )

        excess = self._rate(shared, less=~shared)
        verdict = answer(
            excess,
            ahead=_MOST_ERRORS[self._share(shared, less=0.5).verdict],
            behind="No: shared words go wrong less often than others.",
            undecided="whether shared words cause the errors",
        )
        identical = self.tally["group"] == IDENTICAL
        # Many harmless look-alikes can hide a few identical forms that do go wrong.
        is_hidden = excess.verdict is not Verdict.AHEAD and identical.any()
        if is_hidden and self._rate(identical, less=~shared).verdict is Verdict.AHEAD:
            verdict = "Only where they are identical do shared words clearly go wrong more often."
        rates = [percent(self._rate(words).difference) for words in (shared, ~shared)]
        figures = (
            f"Shared words (identical or look-alike) have an error rate of {rates[0]}, and the "
            f"others {rates[1]} ({points(excess)} points). They are {percent(shared.mean())} of "
            f"the words, and make {percent(self._share(shared).difference)} of the errors."
        )
        for row in self.table[self.table["group"].isin(SHARED)].itertuples():
            if row.words < _FEW_WORDS:
                rests = f"rests on only {count(row.words, 'word')}"
                figures += f" The rate for {row.group} forms, {percent(row.error_rate)}, {rests}"
                figures += f", with {percent(row.share_of_errors)} of the errors."
        return Finding(verdict, figures)

    def _by_unit(self, column: str, words: pd.Series | bool = True) -> np.ndarray:
        """Runs reuse the same words, and a word and its counterpart fail together. So it is the
        meanings that count as cases, where there are meanings."""
        meanings = self.tally["meaning"]
        unit = pd.factorize(meanings)[0] if (meanings != "").all() else np.arange(len(meanings))
        return np.bincount(unit, self.tally[column] * words)

    def _rate(self, words: pd.Series, less: pd.Series | None = None) -> Gap:
        """The error rate of some words, perhaps less that of others."""
        rates, cases = [], []
        for group in [words] if less is None else [words, less]:
            tested = self._by_unit("tested", group)
            rates.append(rate_by_unit(self._by_unit("errors", group), tested))
            cases.append(int(np.count_nonzero(tested)))
        return gap(rates[0], 0 if less is None else rates[1], cases=min(cases))

    def _share(self, words: pd.Series, less: float = 0) -> Gap:
        errors = self._by_unit("errors")
        shares = rate_by_unit(self._by_unit("errors", words), errors)
        return gap(shares, less, cases=int(np.count_nonzero(errors)))

    def figure(self, measure: str = "error_rate") -> go.Figure:
        """Each group's error_rate or share_of_errors."""
        return figures.by_group(self.table, one_of(measure, figures.MEASURES), self.notation)

    @property
    def has_experts(self) -> bool:
        return bool((self.tally["expert_group"] != "").any())

    @property
    def remedies(self) -> pd.DataFrame:
        """Accuracy under each way of dealing with shared forms."""
        tally = self.tally
        tested, errors = tally["tested"].sum(), tally["errors"].sum()
        rows = [("Keep every word", 1.0, 1 - errors / tested)]
        for dropped, (left, accuracy) in self.without.items():
            rows.append((f"Drop {dropped} and train again", left / len(tally), accuracy))
        for name, groups in {
            "identical forms": [IDENTICAL],
            "look-alikes too": SHARED,
        }.items():
            forgiven = tally.loc[tally["group"].isin(groups), "to_counterpart"].sum()
            rows.append(
                (f"Accept either language for {name}", 1.0, 1 - (errors - forgiven) / tested)
            )
        answered = tested - tally["unsure"].sum()
        wrong = errors - tally["unsure_errors"].sum()
        accuracy = 1 - wrong / answered if answered else np.nan
        rows.append(("Answer “both” when unsure", answered / tested, accuracy))
        return pd.DataFrame(rows, columns=["approach", "coverage", "accuracy"])

    @property
    def agreement(self) -> pd.DataFrame:
        """How well the computed look-alikes match the experts' cognates."""
        judged = self.tally[self.tally["expert_group"] != ""]
        alike, cognate = (
            judged["group"].isin(SHARED),
            judged["expert_group"] == EXPERTS[True],
        )
        both = (alike & cognate).sum()
        scores = {
            "words": len(judged),
            "precision": both / max(1, alike.sum()),
            "recall": both / max(1, cognate.sum()),
            "f1": 2 * both / max(1, alike.sum() + cognate.sum()),
        }
        return pd.DataFrame([scores])


def with_alignments(words: pd.DataFrame) -> pd.DataFrame:
    """Aligning is slow, so it waits until somebody wants these rows."""
    words, after = words.copy(), list(words).index("misled_by") + 1
    words.insert(after, "aligned", list(map(aligned, words["form"], words["counterpart"])))
    return words


def aligned(form: str, counterpart: str) -> str:
    """Sound by sound, as in "ʃ/s k u r a": a slash joins sounds that differ, and – is a gap."""
    _, columns = likeness.align(form, counterpart)
    return " ".join(a if a == b else f"{a or '–'}/{b or '–'}" for a, b in columns)


def group_of(form: pd.Series, counterpart: pd.Series, alike: pd.Series) -> np.ndarray:
    return np.select([form == counterpart, alike], [IDENTICAL, LOOK_ALIKE], UNRELATED)


def strongest(names: Iterable[str], weights: np.ndarray) -> str:
    """The three names with the largest positive weights."""
    ranked = sorted(zip(weights, names, strict=True), reverse=True)
    return " ".join(list(dict.fromkeys(name for weight, name in ranked if weight > 0))[:3])
