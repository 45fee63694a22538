"""The Adam optimiser (Kingma and Ba 2015), for gradients that touch only some rows.

Each weight moves by the running mean of its gradients, over the root of their running square.
"""

import numpy as np

from langid_core.models.kernels import MEAN_DECAY, SQUARE_DECAY, adam_update


class Adam:
    def __init__(self, parameters: list[np.ndarray]) -> None:
        self._state = [(p, np.zeros_like(p), np.zeros_like(p)) for p in parameters]
        self._steps = 0

    def step(self, gradients: list[np.ndarray], rows: list[np.ndarray], rate: float) -> None:
        """Move the given rows of each parameter against their gradients, in place."""
        self._steps += 1
        # Both running means start at zero, so the early ones are too small.
        rate *= np.sqrt(1 - SQUARE_DECAY**self._steps) / (1 - MEAN_DECAY**self._steps)
        for state, gradient, touched in zip(self._state, gradients, rows, strict=True):
            adam_update(*state, gradient, touched, np.float32(rate))
