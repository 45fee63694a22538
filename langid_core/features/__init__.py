"""Ways to turn words into numbers. An entry in ENCODINGS shows up in every page and command."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from langid_core.features.encoders import PieceCounter
    from langid_core.features.sequences import Characters


# scikit-learn is slow to import, so only making an encoder does it.
def _characters() -> "Characters":
    from langid_core.features.sequences import Characters

    return Characters()


def _sounds() -> "Characters":
    from langid_core.features.sequences import Sounds

    return Sounds()


@dataclass(frozen=True)
class Encoding:
    label: str
    explanation: str
    make: Callable[[], "PieceCounter"]
    only_for: str = ""  # the one notation that it can read, if it cannot read all
    pieces_a_character: float = 1  # roughly, to tell what a fit will cost
    # A Markov chain takes a row of symbols in place of counted features.
    make_sequence: Callable[[], "Characters"] = _characters
    keeps_order: bool = True
    for_a_chain: str = "reads the characters one by one"  # completes "the Markov chain…"

    def reads(self, notation: str) -> bool:
        return self.only_for in ("", notation)


def _positional() -> "PieceCounter":
    from langid_core.features.encoders import Positional

    return Positional()


def _counts() -> "PieceCounter":
    from langid_core.features.encoders import Counts

    return Counts()


def _ngrams() -> "PieceCounter":
    from langid_core.features.encoders import NGrams

    return NGrams()


def _vectors() -> "PieceCounter":
    from langid_core.features.encoders import SoundVectors

    return SoundVectors()


ENCODINGS = {
    "positional": Encoding(
        "With order",
        "which character stands at which position (one-hot).",
        _positional,
        for_a_chain="uses the characters before each one, and not their positions",
    ),
    "counts": Encoding(
        "Without order",
        "only how often each character occurs, as if the word were a bag of tiles.",
        _counts,
        keeps_order=False,
        for_a_chain="looks back at nothing, whatever its order",
    ),
    "ngrams": Encoding(
        "N-grams",
        "every run of one to five characters, wherever it stands.",
        _ngrams,
        pieces_a_character=4.5,
        for_a_chain="is the same as with order, and its own order sets the length of the runs",
    ),
    "vectors": Encoding(
        "Sound vectors",
        "how each sound is made (voiced, nasal, rounded…) in place of its symbol. IPA only.",
        _vectors,
        only_for="ipa",
        pieces_a_character=5.5,
        make_sequence=_sounds,
        for_a_chain="takes each vector as one symbol, and cannot tell that two are alike",
    ),
}
