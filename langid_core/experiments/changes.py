"""How two runs of one experiment differ, in the words of their controls."""

from typing import NamedTuple

from langid_core.experiments.options import OPTIONS, Choice, Option, as_text
from langid_core.experiments.request import Request
from langid_core.languages import names_of
from langid_core.models import heeded_by
from langid_core.models.knobs import Knobs

_MOST_NAMED = 8


class Change(NamedTuple):
    setting: str
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.setting}: {self.old} → {self.new}"


def changes(old: Request[object], new: Request[object]) -> list[Change]:
    """Only of the settings that have an effect on both runs."""
    found = []
    if old.corpus != new.corpus:
        found.append(Change("Corpus", old.corpus.title, new.corpus.title))
    if old.languages != new.languages:
        found.append(Change("Languages", _languages(old, new), _languages(new, old)))
    for name, option in OPTIONS.items():
        before, after = old.options.get(name), new.options.get(name)
        if before != after and _has_effect(name, old) and _has_effect(name, new):
            found.append(Change(option.label, _label(option, before), _label(option, after)))
    return found


def _has_effect(name: str, run: Request[object]) -> bool:
    options = run.options
    if name in Knobs._fields:
        return name in heeded_by(options.get("models") or [options.get("model", "mlp")])
    return not (name == "folds" and options.get("holdout"))


def _languages(run: Request[object], other: Request[object]) -> str:
    """Of a long list, only those that the other run lacks."""
    if len(run.languages) <= _MOST_NAMED:
        return names_of(run.languages)
    own = [code for code in run.languages if code not in other.languages]
    more = " and more" if len(own) > _MOST_NAMED else ""
    among = f", with {names_of(own[:_MOST_NAMED])}{more}" if own else ""
    return f"{len(run.languages)} languages{among}"


def _label(option: Option, value: object) -> str:
    if isinstance(option, Choice):
        return ", ".join(option.labels[name] for name in as_text(value).split(","))
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, float):
        return f"{value:g}"
    return f"{value:,}" if isinstance(value, int) else str(value)
