"""A model of one's own, to ask about words and to keep in a file."""

import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from langid_core.errors import LabError
from langid_core.features.texts import chunks
from langid_core.identify.answer import Answer
from langid_core.identify.identifier import check_notation, chosen_languages
from langid_core.models import MODELS, model_file, model_label
from langid_core.models.judge import Judge
from langid_core.models.knobs import Knobs
from langid_core.models.learner import Learner
from langid_core.models.reader import Reader
from langid_core.notation import NOTATIONS

if TYPE_CHECKING:
    from sklearn.pipeline import Pipeline

Languages = str | Iterable[str] | None


@dataclass(frozen=True, repr=False, eq=False)
class TrainedModel:
    """A trained pipeline, with what it takes to read a typed word as its training words were read.

    >>> learner = Learner("naive-bayes", "ngrams")
    >>> pipeline = learner.bare_pipeline().fit(["haus", "maus", "talo", "hiiri"], [0, 0, 1, 1])
    >>> model = TrainedModel(pipeline, learner, "spelling", ("de", "fi"))
    >>> model.identify(" LAUS! ").language
    'de'
    """

    pipeline: "Pipeline"  # a fitted bare pipeline, whose classes are indices into `languages`
    learner: Learner
    notation: str
    languages: tuple[str, ...]
    as_written: bool = False  # whether the training words kept their capitals and marks
    source: str = ""  # the corpus
    notes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.notation not in NOTATIONS:
            raise LabError(f"There is no notation {self.notation!r}.")
        classes = list(getattr(self.pipeline, "classes_", ()))
        if classes != list(range(len(self.languages))) or len(set(self.languages)) < len(classes):
            raise LabError("The model's classes do not match its languages one to one.")

    def __repr__(self) -> str:
        codes = ", ".join(self.languages[:8]) + (", …" if len(self.languages) > 8 else "")
        return f"<TrainedModel: {self._label}, {self.learner.encoding}, {self.notation}; {codes}>"

    def identify(self, text: str, notation: str = "auto", *, languages: Languages = None) -> Answer:
        """Under "auto", text with no sign of IPA is read in the model's own notation.
        `languages` narrows the choice to some of the model's."""
        return next(self.identify_many([text], notation, languages=languages))

    def identify_many(
        self, texts: Iterable[str], notation: str = "auto", *, languages: Languages = None
    ) -> Iterator[Answer]:
        """One answer for each text, in order. Reads ahead by one chunk, so any amount streams."""
        check_notation(notation)
        chosen = chosen_languages(languages, self.languages, "this model")
        reader = Reader(self.notation, self.as_written, self.pipeline["encoding"].alphabet_)
        columns = [self.languages.index(language) for language in chosen]
        judge = Judge(self.pipeline, reader, chosen, columns)
        return chain.from_iterable(judge.answers(chunk, notation) for chunk in chunks(texts))

    def to_bytes(self) -> bytes:
        """The content of the model's file."""
        from langid_core.models import weights  # here, as it brings in scikit-learn

        learner, encoder = self.learner, self.pipeline["encoding"]
        if not isinstance(learner.model, str) or not MODELS[learner.model].learned:
            names = ", ".join(name for name, model in MODELS.items() if model.learned)
            raise LabError(
                f"{self._label} cannot be saved: a model file holds no code, only the weights "
                f"of one of {names}."
            )
        if _settings(self.pipeline) != _settings(learner.bare_pipeline()):
            raise LabError("A pipeline whose settings are not its Learner's cannot be saved.")
        header = model_file.Header(
            model=learner.model,
            encoding=learner.encoding,
            seed=int(learner.seed),
            epochs=int(learner.epochs),
            notation=self.notation,
            as_written=bool(self.as_written),
            languages=list(self.languages),
            source=self.source,
            notes=list(self.notes),
            alphabet="".join(sorted(encoder.alphabet_)),
            features=encoder.names_,
            units=int(learner.units),
            dropout=float(learner.dropout),
            learning_rate=float(learner.learning_rate),
            order=int(learner.order),
        )
        return model_file.pack(header, weights.arrays_of(self.pipeline["model"], learner.model))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the model's file. An earlier file stays whole until the new one is complete."""
        target, content = _as_path(path), self.to_bytes()
        unfinished = target.parent / f".{uuid.uuid4().hex}.part"
        try:
            try:
                unfinished.write_bytes(content)
                unfinished.replace(target)
            finally:
                unfinished.unlink(missing_ok=True)
        except OSError as error:
            raise LabError(f"Cannot write {str(target)!r}: {error.strerror}.") from error

    @property
    def _label(self) -> str:
        model = self.learner.model
        return model_label(model) if isinstance(model, str) else type(model).__name__


def load(path: str | PathLike[str]) -> TrainedModel:
    """Open a file that `TrainedModel.save` wrote. No code in it is run."""
    from langid_core.models import weights

    file = _as_path(path)
    try:
        header, arrays = model_file.unpack(file)
        knobs = Knobs(*(getattr(header, name) for name in Knobs._fields))
        learner = Learner(header.model, header.encoding, header.seed, *knobs)
        pipeline = learner.bare_pipeline()
        pipeline["encoding"].restore(header.features, header.alphabet)
        sizes = len(header.features), len(header.languages)
        weights.restore(pipeline["model"], header.model, knobs, arrays, *sizes)
        languages, notes = tuple(header.languages), tuple(header.notes)
        return TrainedModel(
            pipeline, learner, header.notation, languages, header.as_written, header.source, notes
        )
    except OSError as error:
        raise LabError(f"Cannot open the model {str(file)!r}: {error.strerror}.") from error
    except LabError as error:
        raise LabError(f"Cannot open the model {str(file)!r}. {error}") from error


def _as_path(path: str | PathLike[str]) -> Path:
    if not isinstance(path, str | PathLike):
        raise LabError(f"Give the path of a model file, not {type(path).__name__}.")
    return Path(path).expanduser()


def _settings(pipeline: "Pipeline") -> list[tuple[type, dict[str, object]]]:
    return [(type(step), step.get_params(deep=False)) for _, step in pipeline.steps]
