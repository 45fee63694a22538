"""Every experiment and page at its default size and ten times that.

python -m benchmarks.timings commands|pages [NAME...]

The larger runs read WikiPron, which has 50,000 words for these languages.
"""

import asyncio
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode

import psutil

import langid_core as lab
from benchmarks.shared import describe_machine, measured
from benchmarks.tab import Tab
from tests.browser import server

FIVE = {"languages": "de,en,eo,fi,fr"}
LARGE = {"corpus": "wikipron", "languages": "en,es,fr,it,pl"}
# experiment: (its page, options at the default size, options at ten times that)
CASES = {
    "compare": ("compare", {}, LARGE | {"words": 50_000}),
    "order": ("order", {}, LARGE | {"words": 50_000}),
    "learn": ("learn", {}, LARGE | {"words": 50_000}),
    "inside": ("learn", {}, LARGE | {"words": 60_000}),
    "invent": ("learn", {}, LARGE | {"words": 50_000}),
    "pairs": ("shared_characters", FIVE, LARGE | {"words": 40_000}),
    "swadesh": ("few_words", {}, {"runs": 8000}),
    "cognates": ("cognates", {}, {"runs": 8000}),
    "mistakes": ("cognates", {}, LARGE | {"words": 50_000}),
    "why": ("why", {}, LARGE | {"words": 50_000}),
    "transcribers": ("why", {}, LARGE | {"words": 20_000}),
    "giveaways": ("why", {}, LARGE | {"words": 50_000}),
    "curves": ("why", {}, LARGE | {"words": 100_000}),
    "protocols": ("why", {}, LARGE | {"words": 50_000}),
    "noise": ("why", {}, LARGE | {"words": 50_000}),
    "quiz": ("quiz", {}, {"examples": 30, "questions": 40, "languages": "cy,et,eo,hu,hy,ka,lt,sq"}),
    "overview": ("data", {}, {"languages": ",".join(lab.open_corpus("builtin").languages)}),
}
# The command is the Python call with its imports and printing, so one run times both.
TIMED_COMMAND = """
import sys, time
from langid_core.cli import main
if sys.argv[1] not in ("identify", "transcribe"):
    from langid_core.experiments.request import Request
    run = Request.run
    def timed_run(request):
        start = time.perf_counter()
        result = run(request)
        print(f"{time.perf_counter() - start:.1f}", file=sys.stderr)
        return result
    Request.run = timed_run
sys.exit(main())
"""


def time_command(*arguments: str) -> str:
    with measured() as run:
        command = [sys.executable, "-c", TIMED_COMMAND, *arguments]
        ended = subprocess.run(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        )
    if ended.returncode:
        return f"refused after {run.seconds:.1f} s"
    first_line = ended.stderr.partition("\n")[0]
    call = first_line if first_line[:1].isdigit() else "–"
    return f"{run.seconds:.1f} s (call {call} s), {run.peak_gb:.2f} GB"


def commands(names: list[str]) -> None:
    for name in names:
        sizes = ([f"--{key}={value}" for key, value in size.items()] for size in CASES[name][1:])
        print(name, *(time_command(name, *options) for options in sizes), sep=" | ", flush=True)
    words = lab.open_corpus("builtin").words("fr")["word"].tolist()
    with tempfile.TemporaryDirectory() as folder:
        for copies in (5, 50):
            (file := Path(folder) / "words.txt").write_text("\n".join(words * copies), "utf-8")
            timing = time_command("identify", "--json", f"--file={file}")
            print(f"identify, {copies * len(words):,} lines", timing, sep=" | ")
        sizes = [[], [f"--{key}={value}" for key, value in CASES["compare"][2].items()]]
        timings = [time_command("train", f"--out={folder}/model", *size) for size in sizes]
        print("train", *timings, sep=" | ")
    for line in ("identify fille", "transcribe fille --language fr", "notations nation"):
        print(line, time_command(*line.split()), sep=" | ")


async def pages(address: str, process: psutil.Process, names: list[str]) -> None:
    """To the first numbers. The rest is the call's own work, which `commands` times."""

    async def timed(page: str, options: dict) -> str:
        with measured(process) as run:
            tab = await Tab(address).connect()
            await tab.open(page, urlencode(options))
            await tab.until(lambda: tab.has_numbers() or bool(tab.errors))
        await tab.close()
        await asyncio.sleep(3)  # for the work to stop
        return f"{'refused after ' if tab.errors else ''}{run.seconds:.1f} s, {run.peak_gb:.2f} GB"

    for word in ("fille", "fille " * 10):
        print("identify", await timed("", {"word": word}), sep=" | ")
    time.sleep(8)  # the workers get ready while a person reads the home page
    for name in names:
        page, *sizes = CASES[name]
        view = {"view": name} if page in ("why", "cognates", "learn") else {}
        timings = [await timed(page, size | view) for size in sizes]
        print(page, name, *timings, sep=" | ", flush=True)


if __name__ == "__main__":
    print(describe_machine())
    if sys.argv[1] == "commands":
        commands(sys.argv[2:] or list(CASES))
    else:
        with server() as (address, popen):
            asyncio.run(pages(address, psutil.Process(popen.pid), sys.argv[2:] or list(CASES)))
