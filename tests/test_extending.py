"""docs/architecture.md says that each addition takes one entry in one file."""

import shutil
import subprocess
import sys

from langid_core.paths import DATA, ROOT

ADDITIONS = {
    "notation": """
NOTATIONS["backwards"] = Notation(
    "Backwards", "the spelling, reversed.", "#CC79A7", "word",
    clean=lambda word, language: spelling.normalise(word, language)[::-1],
    as_written=lambda word, _: word[::-1],
)""",
    "models": """
from sklearn.tree import DecisionTreeClassifier
MODELS["tree"] = Model("Tree", "asks questions.", lambda seed, knobs: DecisionTreeClassifier())""",
    "corpora": """
class Toy(Corpus):
    key = spec = title = "toy"
    languages = ("de", "fi")

    def words(self, language):
        return BuiltinCorpus().words(language).head(40)

CORPORA["toy"] = lambda transcriber: Toy()""",
}


def test_a_notation_a_model_and_a_corpus_each_take_one_entry(tmp_path):
    shutil.copytree(ROOT / "langid_core", tmp_path / "langid_core")
    (tmp_path / "data").symlink_to(DATA)
    for package, entry in ADDITIONS.items():
        with (tmp_path / "langid_core" / package / "__init__.py").open("a") as file:
            file.write(entry)
    program = "from langid_core.cli import main; main()"
    options = [
        "compare",
        "--corpus",
        "toy",
        "--models",
        "tree",
        "--encodings",
        "counts",
        "--folds",
        "2",
    ]
    printed = subprocess.check_output([sys.executable, "-c", program, *options], cwd=tmp_path)
    assert b"Tree Without order Backwards" in printed
