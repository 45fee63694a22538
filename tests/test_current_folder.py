"""A student's own files, in the folder from which the lab is started, are left alone."""

import os
import subprocess

import psutil
import pytest
from playwright.sync_api import expect

from tests import browser

SMALL = {"languages": "de,fi", "words": "100", "folds": "2", "models": "naive-bayes"}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    for name in ("random", "streamlit", "json", "signal", "numpy", "loky", "app"):
        program = f"open({str(tmp_path / 'ran')!r}, 'a').write('{name} ')"
        (tmp_path / f"{name}.py").write_text(program, encoding="utf-8")
    (tmp_path / ".streamlit").mkdir()
    settings = '[server]\nbaseUrlPath = "homework"\n'
    (tmp_path / ".streamlit" / "config.toml").write_text(settings, encoding="utf-8")
    yield tmp_path
    assert not (tmp_path / "ran").exists(), (tmp_path / "ran").read_text(encoding="utf-8")


def test_the_app_with_its_workers_and_espeak(app, folder):
    env = os.environ | {"LANGID_LAB_CACHE": "downloads"}
    started = browser.server("--public-url", "http://Lab.localhost/", cwd=folder, env=env)
    with started as (address, server), app[1].new_page() as page:
        page.goto(f"{address}/notations")
        browser.settle(page)
        page.goto(f"{address}/compare?{'&'.join(map('='.join, SMALL.items()))}")
        browser.settle(page)
        expect(page.get_by_role("button", name="Download CSV").first).to_be_attached()
        children = psutil.Process(server.pid).children()
        [espeak, *_] = [child for child in children if "espeak_program" in str(child.cmdline())]
        assert espeak.environ()["LANGID_LAB_CACHE"] == str(folder / "downloads")
        assert espeak.environ()["LANGID_LAB_PUBLIC_URL"] == "http://lab.localhost"


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        (["transcribe", "Hund", "--language", "de"], "hʊnt"),
        (["identify", "Eichhörnchen"], "german"),
        (["compare", *(f"--{name}={value}" for name, value in SMALL.items())], "accuracy"),
    ],
)
def test_other_commands(folder, command, answer):
    printed = subprocess.check_output([browser.LANGID_LAB, *command], cwd=folder, encoding="utf-8")
    assert answer in printed.lower()
