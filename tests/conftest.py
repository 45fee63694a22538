import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from tests import browser

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

DATASETS = Path(__file__).parents[2] / "shared" / "datasets"

# Set on import, so that servers and workers inherit it: no test can download from outside.
os.environ["LANGID_LAB_MIRROR"] = "http://127.0.0.1:9"
# Nor can one touch the user's own rooms. The folder goes when the tests end.
_ROOMS = tempfile.TemporaryDirectory(prefix="langid-rooms-")
os.environ["LANGID_LAB_ROOMS"] = _ROOMS.name


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("LANGID_LAB_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Not allowed to skip: {report.longrepr}"
    return report


@pytest.fixture
def datasets(monkeypatch):
    """The public data sets, which published corpora then read in place of downloading."""
    if not DATASETS.is_dir():
        pytest.skip("the public data sets are not in ../shared/datasets")
    monkeypatch.setenv("LANGID_LAB_DATA", str(DATASETS))
    return DATASETS


@pytest.fixture
def word_list(tmp_path):
    """Writes rows as a TSV file, and returns its path."""

    def write(rows, header="language word ipa"):
        lines = ["\t".join(row) for row in [header.split(), *rows]]
        path = tmp_path / "words.tsv"
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def app():
    if not browser.CHROMIUM:
        pytest.skip("no Chromium on the PATH")
    with browser.server() as (address, _), browser.chromium() as chromium:
        yield address, chromium


@pytest.fixture
def visit(app):
    """Opens a path in a new session. No page may ask for anything from another host."""
    address, chromium = app
    pages, outside = [], []

    def note(request):
        if not request.url.startswith((address, "data:", "blob:")):
            outside.append(request.url)

    def visit(path, size=(1280, 720), touch=False):
        viewport = {"width": size[0], "height": size[1]}
        pages.append(page := chromium.new_page(viewport=viewport, has_touch=touch))
        page.on("request", note)
        page.goto(f"{address}/{path}")
        browser.settle(page)
        return page

    yield visit
    for page in pages:
        page.close()
    assert outside == []
