"""The teaching guide's links, and the lab notebook in a real kernel."""

import ast
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient

import langid_core as lab
from langid_core.dashboard.navigation import STEPS
from langid_core.experiments import EXPERIMENTS
from notebooks import check
from scripts import build_notebook as build

DOCS = Path(__file__).parents[1] / "docs"
GUIDE = (DOCS / "teaching.md").read_text(encoding="utf-8")
MANUAL = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("usage.md", "models.md"))
ROWS = [line.strip("|").split("|") for line in re.findall(r"^\| \d+–\d+ .*", GUIDE, re.MULTILINE)]
SAYS = {re.search("`(/.*?)`", row[1])[1]: row[3].strip(' "') for row in ROWS}
SAYS |= dict(re.findall(r'`(/.*?)` says "(.*?)"', GUIDE))
SOLUTIONS, LAB = (nbformat.read(path, as_version=4) for path in (build.SOLUTIONS, build.LAB))


def opened(link):
    page, settings = urlsplit(link).path[1:], dict(parse_qsl(urlsplit(link).query))
    assert page in STEPS
    return getattr(lab, settings.pop("view", page))(**settings)


def fill(spans, minutes):
    starts, ends = zip(*spans, strict=True)
    return [*starts, minutes] == [0, *ends]


def test_the_lesson_takes_45_minutes_and_the_lab_90():
    assert fill([tuple(map(int, row[0].split("–"))) for row in ROWS], 45)
    text = "\n".join(cell.source for cell in LAB.cells)
    assert sum(map(int, re.findall(r"^## .*\((\d+) minutes\)$", text, re.MULTILINE))) == 90
    assert set(re.findall("`(/.*?)`", GUIDE)) == set(SAYS)  # so no link goes untested


@pytest.mark.parametrize("link", [link for link in SAYS if link != "/"])
def test_each_link_shows_what_the_guide_says(link):
    result = opened(link)
    assert SAYS[link]
    assert SAYS[link] in (result.families() if "rediscover" in SAYS[link] else result).finding
    if SAYS[link].startswith("Order helps"):
        assert "hurts" not in result.finding
        assert result.table.set_index("notation")["drop"].idxmin() == "ipa"
    if SAYS[link].startswith("Order hurts"):
        assert "too rarely to learn from. This run has 200 words a language." in result.finding
    if SAYS[link].startswith("Sound gives"):
        for setup in result.setups:
            cells = result.confusion(*setup, "spelling").stack()
            largest = cells[[true != said for true, said in cells.index]].idxmax()
            assert set(largest) in ({"en", "de"}, {"en", "fr"})


def test_the_students_copy_is_in_step_and_neither_stores_outputs():
    assert build.without_outputs(SOLUTIONS) == SOLUTIONS
    assert build.for_students(SOLUTIONS) == LAB, "run python -m scripts.build_notebook"
    for cell in LAB.cells:
        assert not re.search(r"^assert ", cell.source, re.MULTILINE)
        if "# Your code:" in cell.source:
            assert re.search(r"# Your code:.*\n *(return|\w+ =) \.\.\.\Z", cell.source)


def test_the_notebook_uses_only_documented_calls():
    code = ast.parse("\n".join(cell.source for cell in SOLUTIONS.cells if cell.cell_type == "code"))
    nodes = list(ast.walk(code))
    imports = [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    assert [line for line in imports if "langid" in line] == ["import langid_core as lab"]

    ours = {"lab", "few", "many"}  # the last two get a result by way of a function
    for node in code.body:
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call):
            owner = ast.unparse(node.value.func).rpartition(".")[0]
            if owner in ours and node.value.func.attr != "confusion":  # which gives a DataFrame
                ours.add(ast.unparse(node.targets[0]))
    used = [n for n in nodes if isinstance(n, ast.Attribute) and ast.unparse(n.value) in ours]
    assert {"learn", "inside", "invent", "curves", "bits"} <= {node.attr for node in used}
    for name in {node.attr for node in used}:
        is_command = name in EXPERIMENTS and f"| `{name}` |" in MANUAL
        assert is_command or re.search(rf"\.{name}\b", MANUAL), name
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.func in used]
    for name in {keyword.arg for call in calls for keyword in call.keywords} - {None}:
        assert re.search(rf"--{name}\b|\b{name}=", MANUAL), name


def test_both_copies_run_and_only_the_solutions_pass_the_checks():
    # One kernel, emptied in between, so that each model is trained once.
    unsolved, solved = (build.without_outputs(copy).cells for copy in (LAB, SOLUTIONS))
    both = nbformat.v4.new_notebook()
    both.cells = [*unsolved, nbformat.v4.new_code_cell("%reset -f"), *solved]
    NotebookClient(both, timeout=600, resources={"metadata": {"path": build.FOLDER}}).execute()

    exercises = sum("# Your code:" in cell.source for cell in unsolved)
    for cells, mark in [(unsolved, check.NOT_YET), (solved, check.RIGHT)]:
        outputs = [output for cell in cells for output in cell.get("outputs", [])]
        assert [output.text for output in outputs if output.get("name") == "stderr"] == []
        printed = "".join(output.get("text", "") for output in outputs)
        marks = re.findall(f"^[{check.RIGHT}{check.AGAIN}{check.NOT_YET}]", printed, re.MULTILINE)
        assert marks == [mark] * exercises
        charts = [o for o in outputs if "application/vnd.plotly.v1+json" in o.get("data", {})]
        assert len(charts) >= 12


WORDS = pd.DataFrame({"spelling": ["haus", "talo"], "language": ["de", "fi"]})
COUNTS = pd.DataFrame([[9, 1], [3, 7]], index=["de", "fi"], columns=["de", "fi"])
FITS = pd.DataFrame([{"diagnosis": "fits", "on_training_words": 0.7, "held_out": 0.6}])


@pytest.mark.parametrize(
    ("attempt", "hint"),
    [
        (lambda: check.prediction("asjp", "ipa"), "it is “ipa”"),
        (lambda: check.finnish_word("Schule", lab.Identifier("de,fi").identify), "It says de"),
        (lambda: check.finnish_word("123", lab.Identifier("de,fi").identify), "no answer"),
        (lambda: check.accuracy(lambda truths, guesses: 1), "should give 0.25"),
        (lambda: check.accuracy(lambda truths, guesses: 1 / 0), "ZeroDivisionError"),
        (lambda: check.bag(lambda word: None), "leave out return"),
        (lambda: check.bag(lambda word: "".join(sorted(set(word)))), "should give 'akkku'"),
        (lambda: check.followers(lambda words, run: {}), "should give Counter"),
        (lambda: check.rules(lambda word: "de", WORDS), "most in fi, such as talo"),
        (lambda: check.rules(lambda word: None, WORDS), "you return None"),
        (lambda: check.rules(lambda word: word[9], WORDS), "IndexError"),
        (lambda: check.worst_mix_up(("de", "fi"), COUNTS), "Another cell holds more"),
        (lambda: check.worst_mix_up(("de", "de"), COUNTS), "The diagonal is no mistake"),
        (lambda: check.underfits(FITS, is_changed=True), "The network fits"),
    ],
)
def test_a_wrong_answer_gets_a_hint(attempt, hint, capsys):
    attempt()
    said = capsys.readouterr().out
    assert said.startswith(check.AGAIN)
    assert hint in said
