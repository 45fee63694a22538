"""How common each listed word is, also where wordfreq has not counted it.

A regression learns that from the languages with long counted lists, with their counts hidden.
"""

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor

from scripts.identifier.languages import SCRIPTS

Tables = dict[str, pd.DataFrame]  # by language, as vocabulary() makes them

SHORT_LIST_END, LONG_LIST_END = 1e-6, 1e-8  # the shares at which wordfreq's lists stop
LONG_LIST = 150_000  # its long lists have more words than this, and its short ones fewer
UNCOUNTED_END = 3e-6  # a language's other lists know about as much as counts down to here
PAST_LONG_LIST = 0.1  # a word that even a long list lacks is this much rarer again
FOREIGN_EXCESS = 20  # a word this much more common in another language is quoted from there
# Web text in every language is full of English: Malay has "hello" more often than English does.
# Only this part of the use counts for a word that English uses and the dictionary lacks.
BORROWED = 0.2
# The identifier scores about this power of a share, so that is what must be right on average.
POWER, COMMONEST = 0.55, 1e-4

# The clues that go missing with each source, which is named by its column.
_CLUES_FROM = {
    "counted": ["family_count"],
    "in_dictionary": ["in_dictionary", "is_lemma", "family_size", "family_on_web"],
    "on_web": ["web_cases", "web_size", "family_on_web"],
}
_LESSONS = [{"in_dictionary"}, {"on_web"}, {"in_dictionary", "on_web"}, set(_CLUES_FROM)]


def rarest(table: pd.DataFrame) -> float:
    """The share below which a language's lists know little."""
    counted = (table["counted"] > 0).sum()
    return LONG_LIST_END if counted > LONG_LIST else SHORT_LIST_END if counted else UNCOUNTED_END


def breadth(table: pd.DataFrame) -> float:
    """What a language's scores add up to. Finnish has more words to share its text than Dutch."""
    return round(float((table["share"].head(100_000) ** POWER).sum()), 1)


def with_shares(tables: Tables) -> Tables:
    """Add the columns share (counted or else estimated) and is_foreign; common words come first."""
    everywhere = _use_in_all_languages(tables)
    clues = {language: _clues(language, tables, everywhere) for language in tables}
    regression = _fitted(
        [
            (clues[language], table)
            for language, table in tables.items()
            if rarest(table) == LONG_LIST_END and _sources(table) == set(_CLUES_FROM)
        ]
    )
    return {
        language: _with_shares(table, clues.pop(language), regression)
        for language, table in tables.items()
    }


def _with_shares(
    table: pd.DataFrame, clues: pd.DataFrame, regression: HistGradientBoostingRegressor
) -> pd.DataFrame:
    share, is_own = table["counted"].copy(), table["in_dictionary"]
    if (uncounted := share == 0).any():
        estimate = _estimated(regression, _seen_in(_sources(table), clues[uncounted]))
        share[uncounted] = estimate * (PAST_LONG_LIST if rarest(table) == LONG_LIST_END else 1)
    # A dictionary vouches for a count, but not for an estimate that rests on the use in English.
    is_vouched_for = is_own & ~(uncounted & (clues["in_english"] > share))
    share[(clues["in_english"] > BORROWED * share) & ~is_vouched_for] *= BORROWED
    is_foreign = (clues["highest_elsewhere"] > FOREIGN_EXCESS * share) & ~is_own
    table = table.assign(share=share, is_foreign=is_foreign).reset_index()
    return table.sort_values(["share", "hash"], ascending=False)


def _estimated(regression: HistGradientBoostingRegressor, clues: pd.DataFrame) -> np.ndarray:
    """Millions of inflected forms have the same clues, so each kind is estimated once."""
    kinds = pd.util.hash_pandas_object(clues, index=False)
    _, first_rows, kind_of_row = np.unique(kinds, return_index=True, return_inverse=True)
    return regression.predict(clues.iloc[first_rows])[kind_of_row] ** (1 / POWER)


def _fitted(teachers: list[tuple[pd.DataFrame, pd.DataFrame]]) -> HistGradientBoostingRegressor:
    random = np.random.default_rng(0)
    lessons = []
    for clues, table in teachers:
        counted = table["counted"]
        chance = np.clip((counted / 1e-5) ** 0.4 / 2, 0.02, 0.5)  # rare words are many and alike
        for sources in _LESSONS:
            rows = table[list(sources - {"counted"})].any(axis=1)
            rows &= random.random(len(table)) < chance
            if "counted" in sources:
                rows &= counted < SHORT_LIST_END
            target = counted[rows].clip(upper=COMMONEST) ** POWER
            lessons.append(
                _seen_in(sources, clues[rows]).assign(target=target, weight=1 / chance[rows])
            )
    examples = pd.concat(lessons)
    target, weight = examples.pop("target"), examples.pop("weight")
    # The trees will not split where the targets add up to almost nothing, so weigh them up.
    return HistGradientBoostingRegressor(
        "poisson", max_iter=150, min_samples_leaf=200, early_stopping=False, random_state=0
    ).fit(examples, target, sample_weight=weight / SHORT_LIST_END**POWER)


def _sources(table: pd.DataFrame) -> set[str]:
    return {source for source in _CLUES_FROM if table[source].any()}


def _seen_in(sources: set[str], clues: pd.DataFrame) -> pd.DataFrame:
    hidden = [clue for source in _CLUES_FROM.keys() - sources for clue in _CLUES_FROM[source]]
    return clues.assign(**dict.fromkeys(hidden, np.float32("nan")))


def _use_in_all_languages(tables: Tables) -> pd.DataFrame:
    counts = pd.concat(t["counted"][t["counted"] > 0] for t in tables.values()).sort_values()
    below_highest = counts[counts.index.duplicated(keep="last")]
    on_web = pd.concat(t["on_web"][t["on_web"]] for t in tables.values())
    columns = {
        "highest": counts.groupby("hash").max(),
        "second_highest": below_highest.groupby("hash").max(),
        "counted_in": counts.groupby("hash").size(),
        "web_lists": on_web.groupby("hash").size(),
        "english": tables["en"]["counted"],
    }
    return pd.DataFrame(columns).fillna(0)


def _clues(language: str, tables: Tables, everywhere: pd.DataFrame) -> pd.DataFrame:
    """What hints at a word's frequency, apart from its own count. A family shares a lemma."""
    table = tables[language]
    counted, family = table["counted"], table["lemma"].to_numpy()
    use = everywhere.reindex(table.index, fill_value=0)
    relative, closeness = _closest_relative(language, tables)
    in_relative = relative[["counted", "in_dictionary"]].astype(float).reindex(table.index)
    clues = {
        "length": table["word"].map(len),
        "in_dictionary": table["in_dictionary"],
        "is_lemma": table["in_dictionary"] & (family == np.arange(len(table))),
        "web_cases": table["web_cases"],
        "web_size": table["on_web"].sum(),
        "family_size": np.bincount(family)[family],
        "family_on_web": np.bincount(family, table["on_web"])[family],
        "family_count": np.bincount(family, counted * (counted >= SHORT_LIST_END))[family],
        "highest_elsewhere": use["highest"].mask(use["highest"] == counted, use["second_highest"]),
        "counted_elsewhere": use["counted_in"] - (counted > 0),
        "other_web_lists": use["web_lists"] - table["on_web"],
        "in_english": use["english"] * (language != "en"),
        "in_relative": in_relative["counted"].fillna(0),
        "in_relatives_dictionary": in_relative["in_dictionary"].fillna(0),
        "closeness": closeness,
    }
    return pd.DataFrame(clues).astype(np.float32)


def _closest_relative(language: str, tables: Tables) -> tuple[pd.DataFrame, float]:
    """The language of whose common words this one lists the largest part, and that part.

    Short words coincide by chance and English ones are everywhere, so those do not count.
    """

    def common(code: str) -> pd.Series:
        return tables[code]["word"][tables[code]["counted"] >= SHORT_LIST_END]

    table = tables[language]
    listed = table["in_dictionary" if table["in_dictionary"].any() else "on_web"]
    best, english = (table.head(0), 0.0), common("en").index
    for code in tables:
        if code != language and SCRIPTS[code] == SCRIPTS[language]:
            words = common(code).drop(english, errors="ignore")
            part = listed.reindex(words.index[words.map(len) > 4], fill_value=False).mean()
            best = (tables[code], part) if part > best[1] else best
    return best
