"""The ready-made identifier beside its peers: python -m benchmarks.identifier

Needs benchmarks/requirements.txt. Reports on the halves that the weights were not tuned on.
"""

import random
from collections.abc import Sequence

import numpy as np

from benchmarks import identifier_peers as peers
from benchmarks.identifier_data import (
    COMMON_37,
    Words,
    accuracy,
    calibration_error,
    chance_error,
    labelled,
    single_words,
    taught_by,
    wikipron,
)
from benchmarks.identifier_speed import report_speed
from benchmarks.shared import describe_machine
from langid_core.identify import Identifier
from langid_core.identify.model import load_model
from langid_core.notation import typed

NAMED_GROUPS = [
    "de en fr", "de en nl", "ca es it pt", "da nb sv", "cs pl sk", "bg ru uk",
    "id ms", "nb nn", "af nl", "ar fa ur", "hi mr",
]  # fmt: skip


def is_known(texts: list[str], truth: np.ndarray, notation: str) -> np.ndarray:
    """Whether each word is in the lexicon of its true language."""
    model = load_model(notation)
    shares = model.shares(["".join(typed.words_of(text, notation)) for text in texts])
    return shares[np.arange(len(texts)), list(map(model.languages.index, truth))] > 0


def report_accuracy(words: Words, languages: Sequence[str], tools: Sequence) -> None:
    texts, truth = labelled(words, languages)
    with_forms = taught_by(languages, "simplemma", without="wordfreq")
    from_web = taught_by(languages, "tesseract", without="wordfreq")
    known = is_known(texts, truth, "spelling")
    guesses = {tool.__name__: np.array(tool(languages)(texts)) for tool in tools}

    print(f"\n{len(languages)} languages, {len(texts):,} words".ljust(58), end="")
    print("".join(f"{name:>11}" for name in guesses))
    groups = {
        "all": languages,
        f"simplemma but no wordfreq ({len(with_forms)} languages)": with_forms,
        "Tesseract only": sorted(set(from_web) - set(with_forms)),
    }
    for title, group in groups.items():
        if (rows := np.isin(truth, group)).any():
            cells = [accuracy(guess[rows], truth[rows]) for guess in guesses.values()]
            print(f"  {title:55}" + "".join(f"{cell:11.1%}" for cell in cells))
    for title, rows in {"in the lexicon": known, "outside the lexicon": ~known}.items():
        cells = [np.mean(guess[rows] == truth[rows]) for guess in guesses.values()]
        print(f"  {f'{title} ({rows.mean():.0%} of words)':55}", end="")
        print("".join(f"{cell:11.1%}" for cell in cells))
    behind = []
    for code in languages:
        ours, lingua = (
            np.mean(guesses[name][truth == code] == code) for name in ("ours", "lingua")
        )
        behind += [f"{code} {ours:.0%} < {lingua:.0%}"] if ours < lingua else []
    print("  behind Lingua:", ", ".join(behind) or "nowhere")


def report_calibration(words: Words, notation: str) -> None:
    chance = random.Random(0)
    choices = {
        f"the {len(words)} languages tested": [list(words)],
        "40 random sets of 2 to 5, pooled": [
            chance.sample(list(words), chance.randint(2, 5)) for _ in range(40)
        ],
    }
    if notation == "spelling":
        choices["the 37"] = [COMMON_37]
    choices |= {
        group: [group.split()] for group in NAMED_GROUPS if set(group.split()) <= set(words)
    }

    print(f"\n{notation:44} accuracy  calibration error (by chance alone)")
    for title, groups in choices.items():
        sets = [(Identifier(group), *labelled(words, group)) for group in groups]
        answers = [a for tool, texts, _ in sets for a in tool.identify_many(texts, notation)]
        _print_scores(title, answers, np.concatenate([truth for _, _, truth in sets]))
    texts, truth = labelled(words, words)
    answers = list(Identifier().identify_many(texts, notation))
    _print_scores(f"not narrowed ({len(Identifier.available(notation))} languages)", answers, truth)
    unknown = np.flatnonzero(~is_known(texts, truth, notation))
    title = f"  outside the lexicon ({len(unknown) / len(texts):.0%} of words)"
    _print_scores(title, [answers[row] for row in unknown], truth[unknown])


def _print_scores(title: str, answers: list, truth: np.ndarray) -> None:
    right = np.mean(np.array([answer.language for answer in answers]) == truth)
    error, by_chance = calibration_error(answers, truth), chance_error(answers)
    print(f"  {title:42} {right:8.1%}  {error:.3f} ({by_chance:.3f})")


if __name__ == "__main__":
    print(describe_machine())
    spelled = single_words("reporting")
    report_accuracy(spelled, COMMON_37, [peers.ours, peers.lingua, peers.py3langid, peers.fasttext])
    report_accuracy(spelled, list(spelled), [peers.ours, peers.lingua])
    report_calibration(spelled, "spelling")
    for name in ("ipa", "asjp"):
        report_calibration(wikipron("reporting", name), name)
    report_speed(labelled(spelled, COMMON_37)[0])
