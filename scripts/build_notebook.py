"""Derive the students' notebook from the one with solutions: python -m scripts.build_notebook

In notebooks/solutions.ipynb:
- what follows "# Your code:" in a cell is a solution, which ends in a return or an assignment;
- a text cell tagged "answer" is a model answer, and becomes room for the student's own;
- a cell tagged "solutions-only" is left out. These assert what the text claims.
"""

import copy
import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

FOLDER = Path(__file__).parent.parent / "notebooks"
SOLUTIONS, LAB = FOLDER / "solutions.ipynb", FOLDER / "lab.ipynb"
ROOM_FOR_AN_ANSWER = "*Double-click here, and write your explanation.*"
_MARKER = re.compile(r"^( *)# Your code:.*\n", re.MULTILINE)


def without_solution(code: str) -> str:
    """Three dots stand for the value that the solution ends in, so the cell still runs."""
    marker = _MARKER.search(code)
    if not marker:
        return code
    task, solution = code[: marker.end()], code[marker.end() :]
    starts = re.findall(rf"^{marker.group(1)}(?:return |\w+ = )", solution, re.MULTILINE)
    return f"{task}{starts[-1]}..."


def without_outputs(notebook: NotebookNode) -> NotebookNode:
    notebook = copy.deepcopy(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return notebook


def for_students(solutions: NotebookNode) -> NotebookNode:
    notebook = without_outputs(solutions)
    notebook.cells = [cell for cell in notebook.cells if "solutions-only" not in _tags(cell)]
    for cell in notebook.cells:
        if "answer" in _tags(cell):
            cell.source = ROOM_FOR_AN_ANSWER
        elif cell.cell_type == "code":
            cell.source = without_solution(cell.source)
    return notebook


def _tags(cell: NotebookNode) -> list[str]:
    return cell.metadata.get("tags", [])


def main() -> None:
    solutions = without_outputs(nbformat.read(SOLUTIONS, as_version=4))
    nbformat.write(solutions, SOLUTIONS)
    nbformat.write(for_students(solutions), LAB)


if __name__ == "__main__":
    main()
