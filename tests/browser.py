"""A real server on loopback, and real Chromium pages on it. The load benchmark uses them too."""

import csv
import io
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect, sync_playwright

from langid_core.dashboard.navigation import STEPS

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PATIENCE_MS = 60_000
LANGID_LAB = Path(sys.executable).with_name("langid-lab")

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def server(*options, command=(LANGID_LAB, "app", "--port"), path="", env=os.environ, **how):
    """Yields the app's address and its process, which cannot look up its address outside."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    search_path = filter(None, [str(Path(__file__).with_name("no_lookups")), env.get("PYTHONPATH")])
    env = {**env, "PYTHONPATH": os.pathsep.join(search_path)}
    process = subprocess.Popen(
        [*command, str(port), *options], stdout=subprocess.DEVNULL, env=env, **how
    )
    address = f"http://127.0.0.1:{port}{path}"
    try:
        for _ in range(1200):
            with suppress(OSError), urllib.request.urlopen(f"{address}/_stcore/health"):
                break
            assert process.poll() is None, "the server stopped"
            time.sleep(0.05)
        yield address, process
    finally:
        process.terminate()
        process.wait(30)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


def settle(page):
    """Wait until the page has run to its end and nothing is training."""
    page.wait_for_function(
        """() => {
            const busy = !document.querySelector('.question')
                || !location.search
                || !document.querySelector('[data-test-script-state=notRunning]')
                || document.querySelector(
                    '[data-testid=stProgress], [data-testid=stSkeleton], [data-stale=true]');
            window.calm = busy ? 0 : (window.calm || 0) + 1;
            return window.calm > 6 && (window.calm = 0, true);
        }""",
        polling=60,
        timeout=PATIENCE_MS,
    )
    assert page.get_by_test_id("stException").count() == 0


def main(page):
    return page.get_by_test_id("stMain")


def link(page):
    return {name: value for name, [value] in parse_qs(urlsplit(page.url).query).items()}


def press(page, name):
    button = page.locator("button", has_text=re.compile(f"^{re.escape(name)}$")).first
    if button.locator("xpath=ancestor::details[not(@open)]").count():
        page.get_by_text("Corpus and more settings").click()
    button.click()
    settle(page)


def go_to(page, title):
    [short] = [step.short for step in STEPS.values() if step.title == title]
    page.locator(".st-key-path a", has_text=short).click()
    expect(page.locator("h1")).to_have_text(title)
    settle(page)


def download(page, index=0):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download CSV").locator("visible=true").nth(index).click()
    content = started.value.path().read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
