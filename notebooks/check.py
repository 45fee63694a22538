"""The checks of the lab notebook. Each one says how an exercise went, and none stops the run."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import pandas as pd

RIGHT, AGAIN, NOT_YET = "✓", "↻", "…"
RULES_GOAL = 0.65


def prediction(guess: object, outcome: str) -> None:
    if guess is ...:
        print(f"{NOT_YET} You made no prediction. The outcome is “{outcome}”.")
    elif str(guess).strip().lower() == outcome.lower():
        print(f"{RIGHT} As you predicted: “{outcome}”.")
    else:
        print(f"{AGAIN} You predicted “{guess}”, and it is “{outcome}”. A surprise! Why, then?")


def finnish_word(word: object, identify: Callable) -> None:
    if word is ...:
        return _not_yet()
    if not isinstance(word, str):
        return _again('Put your word in quotes, as in "talo".')
    answer = identify(word)
    if answer.language is None:
        return _again(f"The identifier gives no answer. {answer.reason}")
    return _say(
        answer.language == "fi" and answer.probability >= 0.9,
        f"It says {answer.language}, and is {answer.probability:.0%} sure.",
        "Think of sauna, Helsinki and Räikkönen: what do they have that English lacks?",
    )


def accuracy(function: Callable) -> None:
    examples = {
        (("de", "fi"), ("de", "fi")): 1.0,
        (("de", "fi", "fr", "fr"), ("de", "fr", "fi", "fi")): 0.25,
        (("de", "fi"), ("fi", "de")): 0.0,
    }
    _try_out(function, examples, "Count the places where the two agree, and divide by the length.")


def bag(function: Callable) -> None:
    examples = {("listen",): "eilnst", ("silent",): "eilnst", ("kukka",): "akkku"}
    _try_out(function, examples, 'sorted(word) gives a list, and "".join(...) makes text of one.')


def followers(function: Callable) -> None:
    examples = {
        (("schule", "schaf", "sache"), "s"): Counter(c=2, a=1),
        (("schule", "schaf", "buch"), "ch"): Counter(u=1, a=1),
        (("banana",), "an"): Counter(a=2),
    }
    _try_out(function, examples, "A run can come twice in a word, and nothing follows the end.")


def rules(guess: Callable, words: pd.DataFrame) -> pd.Series:
    """Also gives the share of each language's words that the rules get right."""
    try:
        guesses = words["spelling"].map(guess)
    except Exception as error:
        _stopped(error)
        return pd.Series(0.0, sorted(set(words["language"])))
    right = guesses == words["language"]
    by_language = right.groupby(words["language"]).mean()
    if all(answer is ... for answer in guesses):
        _not_yet()
    elif others := [answer for answer in guesses if answer not in list(by_language.index)]:
        _again(f"For some words you return {others[0]!r}. End with a plain return for the rest.")
    else:
        weakest = by_language.idxmin()
        missed = ", ".join(words["spelling"][~right & (words["language"] == weakest)].head(6))
        _say(
            right.mean() >= RULES_GOAL,
            f"Your rules get {right.mean():.1%} right. The goal is {RULES_GOAL:.0%}.",
            f"They miss most in {weakest}, such as {missed}.",
        )
    return by_language


def worst_mix_up(pair: object, counts: pd.DataFrame) -> None:
    if pair is ...:
        return _not_yet()
    mistakes = {(a, b): counts.loc[a, b] for a in counts.index for b in counts.columns if a != b}
    if not isinstance(pair, Sequence) or tuple(map(str, pair)) not in mistakes:
        return _again('Give two different codes, as in ("de", "fi"). The diagonal is no mistake.')
    true, called = pair
    return _say(
        mistakes[true, called] == max(mistakes.values()),
        f"{mistakes[true, called]} words of {true} were called {called}.",
        "Another cell holds more. The row is the true language, and comes first.",
    )


def underfits(table: pd.DataFrame, is_changed: bool) -> None:
    if not is_changed:
        return _not_yet()
    row = table.iloc[0]
    return _say(
        row["diagnosis"] == "underfits",
        f"The network {row['diagnosis']}: {row['on_training_words']:.0%} on training words, and "
        f"{row['held_out']:.0%} on held-out ones.",
        "It still learns too much. Give it less room, or smaller steps.",
    )


def _try_out(function: Callable, examples: Mapping[tuple, object], hint: str) -> None:
    for given, expected in examples.items():
        arguments = [list(value) if isinstance(value, tuple) else value for value in given]
        try:
            got = function(*arguments)
            is_right = bool(got == expected)
        except Exception as error:
            return _stopped(error)
        if got is ...:
            return _not_yet()
        if not is_right:
            call = f"{function.__name__}({', '.join(map(repr, arguments))})"
            advice = "Did you leave out return?" if got is None else hint
            return _again(f"{call} gives {got!r}, and should give {expected!r}. {advice}")
    return print(f"{RIGHT} That works on all {len(examples)} examples.")


def _say(is_right: bool, outcome: str, hint: str) -> None:
    if is_right:
        print(f"{RIGHT} Well done. {outcome}")
    else:
        _again(f"{outcome} {hint}")


def _stopped(error: Exception) -> None:
    _again(f"Your function stopped with {type(error).__name__}: {error}.")


def _again(advice: str) -> None:
    print(f"{AGAIN} Not quite yet. {advice}")


def _not_yet() -> None:
    print(f"{NOT_YET} Your turn: replace the three dots above, and run both cells again.")
