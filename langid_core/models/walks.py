"""Let a Markov chain write: from the start of a word, draw one step after another until the end."""

import numpy as np

from langid_core.features.hashing import word_hashes
from langid_core.models.chain import END, START, Chain


def walks(chain: Chain, tries: int, longest: int, rng: np.random.Generator) -> list[str]:
    """The tries that end within `longest` characters.

    Steps are drawn by their plain counts. Smoothing is for judging: here it would add typos.
    """
    # A hat with a ticket for each time that a step was taken, sorted by context.
    tickets = np.repeat(chain.steps, chain.counts, axis=0)
    contexts = word_hashes(tickets[:, :-1])
    by_context = np.argsort(contexts, kind="stable")
    contexts, following = contexts[by_context], tickets[by_context, -1]

    written = np.full((tries, chain.order), START, dtype=np.uint32)
    words: list[str] = []
    for length in range(longest + 1):
        context = word_hashes(written[:, length:])
        first, past = (np.searchsorted(contexts, context, side) for side in ("left", "right"))
        drawn = following[rng.integers(first, past)]
        words += ["".join(map(chr, row)) for row in written[drawn == END, chain.order :].tolist()]
        written = np.column_stack([written, drawn])[drawn != END]
    return [words[index] for index in rng.permutation(len(words))]  # or short ones would lead
