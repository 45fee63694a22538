"""Corrections for pairs of close relatives, between which the scores alone are too sure."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

Pairs = Mapping[tuple[str, str], float]


class Relatives(NamedTuple):
    # (host, guest): the guest's part of the host's text. Much that goes by the name of Malay is
    # Indonesian, so an Indonesian word rules out neither.
    admixtures: Pairs
    # How much of the gap between the two scores holds. Together they stay as likely as they were.
    trust: Pairs

    def corrected(self, scores: np.ndarray, languages: tuple[str, ...]) -> np.ndarray:
        result = scores.copy()
        for pair, part in self.admixtures.items():
            host, guest = map(languages.index, pair)
            result[:, host] = np.logaddexp(
                scores[:, host] + math.log(1 - part), scores[:, guest] + math.log(part)
            )
        for pair, part in self.trust.items():
            columns = list(map(languages.index, pair))
            both = result[:, columns]
            lost = np.logaddexp(*both.T) - np.logaddexp(*(part * both).T)
            result[:, columns] = part * both + lost[:, None]
        return result


# From python -m benchmarks.identifier_tuning, which sees only the tuning half of each test set.
RELATIVES = {
    "spelling": Relatives(
        admixtures={
            ("ms", "id"): 0.6,
            ("id", "ms"): 0.1,
            ("nn", "nb"): 0.2,
            ("nb", "nn"): 0.07,
            ("ca", "es"): 0.09,
            ("ur", "fa"): 0.05,
        },
        trust={("cs", "sk"): 0.71, ("hi", "mr"): 0.57},
    ),
    "ipa": Relatives({}, {}),
    "asjp": Relatives({}, {}),
}
