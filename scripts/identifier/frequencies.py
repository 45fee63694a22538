"""How common each listed word is, also where wordfreq has not counted it."""

import numpy as np
import pandas as pd

from scripts.identifier.clues import CLUES_FROM, Clues, Tables, lists_of
from scripts.identifier.estimates import POWER, Estimator

SHORT_LIST_END, LONG_LIST_END = 1e-6, 1e-8  # the shares at which wordfreq's lists stop
LONG_LIST = 150_000  # its long lists have more words than this, and its short ones fewer
UNCOUNTED_END = 3e-6  # a language's other lists know about as much as counts down to here
TEXTS_END = 1e-4  # and the translated texts alone down to here
PAST_LONG_LIST = 0.1  # a word that even a long list lacks is this much rarer again
FOREIGN_EXCESS = 20  # a word this much more common in another language is quoted from there
# Web text in every language is full of English: Malay has "hello" more often than English does.
# Only this part of the use counts for a word that English uses and the dictionary lacks,
# and of the estimate for any commoner word of another language that only the web list has.
BORROWED = 0.2
_ONE_COUNT = ("bs", "hr", "sr-Latn")  # wordfreq counts them together
_UNSEEN_USE = 2e-7


def rarest(table: pd.DataFrame) -> float:
    """The share below which a language's lists know little."""
    if counted := (table["counted"] > 0).sum():
        return LONG_LIST_END if counted > LONG_LIST else SHORT_LIST_END
    return UNCOUNTED_END if lists_of(table) else TEXTS_END


def breadths(tables: Tables) -> dict[str, float]:
    """What each language's scores add up to. Finnish has more words to share its text than Dutch.

    A short list adds up to little, but its language has as many words as others. Taken at its
    word, it would attract theirs, so every language is at least as broad as the usual one.

    Languages that share one count share one breadth. Their sums differ only by our estimates,
    and that difference would decide every word that their own sources do not tell apart.
    """
    sums = {code: (t["share"].head(100_000) ** POWER).sum() for code, t in tables.items()}
    usual = np.median([sums[code] for code, table in tables.items() if table["counted"].any()])
    together = [code for code in _ONE_COUNT if code in sums]
    sums |= {code: np.mean([sums[other] for other in together]) for code in together}
    return {code: round(float(max(total, usual)), 1) for code, total in sums.items()}


def with_shares(tables: Tables) -> Tables:
    """Add the columns share (counted or else estimated) and is_foreign; common words come first."""
    clues = Clues(tables)
    estimator = Estimator(
        [
            (clues.of(code), table)
            for code, table in tables.items()
            if rarest(table) == LONG_LIST_END and lists_of(table) == set(CLUES_FROM)
        ]
    )
    own_use = {
        code: _own_use(table, clues.of(code), estimator)
        for code, table in tables.items()
        if code in _ONE_COUNT
    }
    results = {}
    for code, table in tables.items():
        if code in own_use:  # divide the common count by what each one's own sources say
            uses = pd.DataFrame(own_use).reindex(table.index).fillna(0) + _UNSEEN_USE
            table = table.assign(counted=table["counted"] * uses[code] / uses.mean(axis=1))
        results[code] = _with_shares(table, clues.of(code), estimator)
    return results


def _own_use(table: pd.DataFrame, clues: pd.DataFrame, estimator: Estimator) -> pd.Series:
    is_seen = table[["on_web", "in_text", "in_keywords"]].any(axis=1)
    return pd.Series(estimator.shares(clues[is_seen], {"on_web"}), table.index[is_seen])


def _with_shares(table: pd.DataFrame, clues: pd.DataFrame, estimator: Estimator) -> pd.DataFrame:
    share = table["counted"].copy()
    if (uncounted := share == 0).any():
        estimate = estimator.shares(clues[uncounted], lists_of(table))
        share[uncounted] = estimate * (PAST_LONG_LIST if rarest(table) == LONG_LIST_END else 1)
    # A dictionary vouches for a count, but not for an estimate that rests on the use in English.
    is_own = table["in_dictionary"] | (table["in_text"] + table["in_keywords"] > 2)
    is_vouched_for = is_own & ~(uncounted & (clues["in_english"] > share))
    share[(clues["in_english"] > BORROWED * share) & ~is_vouched_for] *= BORROWED
    only_on_web = ~table[["counted", "in_dictionary", "in_text", "in_keywords"]].any(axis=1)
    share[only_on_web & (clues["highest_elsewhere"] > share)] *= BORROWED
    is_foreign = (clues["highest_elsewhere"] > FOREIGN_EXCESS * share) & ~is_own
    table = table.drop(columns=["family", "family_size", "web_cases"])
    table = table.assign(share=share, is_foreign=is_foreign).reset_index()
    return table.sort_values(["share", "hash"], ascending=False)
