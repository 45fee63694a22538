"""The settings of a model that a user can turn. Each entry of MODELS names those that it heeds."""

from numbers import Integral, Real
from typing import NamedTuple

from langid_core.errors import LabError


class Knobs(NamedTuple):
    """The MLP's defaults are the paper's, which gives no learning rate."""

    epochs: int = 7
    units: int = 150
    dropout: float = 0.5
    learning_rate: float = 0.015
    order: int = 4

    def check(self) -> None:
        for name, value, lowest, highest in zip(self._fields, self, LOWEST, HIGHEST, strict=True):
            is_whole = isinstance(lowest, int)
            is_number = isinstance(value, Integral if is_whole else Real)
            if not (is_number and lowest <= value <= highest):
                kind = "a whole number" if is_whole else "a number"
                raise LabError(
                    f"{name} must be {kind} from {lowest:g} to {highest:,g}, not {value!r}."
                )


USUAL = Knobs()
LOWEST = Knobs(epochs=1, units=1, dropout=0.0, learning_rate=0.0001, order=1)
HIGHEST = Knobs(epochs=1000, units=500, dropout=0.9, learning_rate=1.0, order=5)
