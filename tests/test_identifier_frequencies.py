"""Estimating how common a word is where nobody has counted."""

import numpy as np
import pandas as pd
import pytest

from scripts.identifier import frequencies

SIZE = 4000


@pytest.fixture(scope="module")
def shares():
    """English is counted and Latin is not. In both, every fourth word is common and on the web."""

    def table(first_hash, is_counted):
        number = np.arange(SIZE)
        on_web = number % 4 == 0
        columns = {
            "word": [f"word{first_hash + n:05}" for n in number],
            "counted": np.where(on_web, 1e-5, 1e-7) * is_counted,
            "in_dictionary": True,
            "lemma": number,
            "on_web": on_web,
            "web_cases": on_web.astype(int),
        }
        return pd.DataFrame(columns, pd.Index(first_hash + number, name="hash"))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(frequencies, "LONG_LIST", SIZE - 1)
        return frequencies.with_shares({"en": table(0, True), "la": table(SIZE, False)})


def test_counts_are_kept(shares):
    assert shares["en"]["share"].equals(shares["en"]["counted"])


def test_what_marks_common_words_carries_over_to_an_uncounted_language(shares):
    estimates = shares["la"].groupby("on_web")["share"].median()
    assert estimates.tolist() == pytest.approx([1e-7, 1e-5], rel=0.2)
    assert shares["la"]["on_web"].head(SIZE // 4).all()
