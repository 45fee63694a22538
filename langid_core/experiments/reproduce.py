"""The command and the Python that repeat an experiment."""

import shlex
from collections.abc import Mapping

from langid_core.experiments.options import as_text
from langid_core.experiments.request import Request


def _settings(request: Request[object]) -> dict[str, object]:
    options = {name: value for name, value in request.options.items() if value is not None}
    return {"languages": request.languages, **options}


def command(request: Request[object], opening: Mapping[str, object]) -> str:
    """`opening` holds the keyword arguments with which the corpus was opened."""
    words = ["langid-lab", request.experiment.__name__]
    flags = {"encoding_of_file" if name == "encoding" else name: opening[name] for name in opening}
    for name, value in {"corpus": request.corpus.spec, **flags, **_settings(request)}.items():
        if isinstance(value, Mapping):
            value = [f"{role}={header}" for role, header in value.items()]
        flag = f"--{name.replace('_', '-')}"
        if value is True:
            words.append(flag)
        elif value is not False:
            words += [flag, as_text(value)]
    return shlex.join(words)


def python(request: Request[object], opening: Mapping[str, object]) -> str:
    how = "".join(f", {name}={value!r}" for name, value in opening.items())
    options = "".join(f"    {name}={value!r},\n" for name, value in _settings(request).items())
    return (
        "import langid_core as lab\n\n"
        f"result = lab.{request.experiment.__name__}(\n"
        f"    corpus=lab.open_corpus({request.corpus.spec!r}{how}),\n{options})\n"
        "print(result.table)"
    )
