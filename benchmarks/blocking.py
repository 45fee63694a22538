"""Can one visitor block the room, or fill its memory? python -m benchmarks.blocking"""

import asyncio
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil

import langid_core as lab
from benchmarks.classroom import visit
from benchmarks.shared import describe_machine, measured
from benchmarks.tab import Tab
from tests.browser import server

EVERY_LANGUAGE = ",".join(lab.open_corpus("builtin").languages)
LARGEST = f"languages={EVERY_LANGUAGE}&words=7300&folds=20&models=logistic&encodings=ngrams"
SMALL = "languages=de,fr&words=500&folds=2&models=logistic"


def seconds_until_idle(process: psutil.Process) -> float:
    """Idle is a quarter of a second with under a fifth of a core."""

    def used() -> float:
        times = [member.cpu_times() for member in [process, *process.children(recursive=True)]]
        return sum(t.user + t.system + t.children_user + t.children_system for t in times)

    start = time.perf_counter()
    while True:
        before, moment = used(), time.perf_counter()
        time.sleep(0.25)
        if used() - before < 0.05:
            return moment - start


async def opened(address: str, page: str, query: str) -> Tab:
    tab = await Tab(address).connect()
    await tab.open(page, query)
    return tab


async def small_job(address: str, seed: int) -> float:
    tab, _, seconds = await visit(address, "compare", f"{SMALL}&seed={seed}")
    await tab.close()
    return seconds


async def fill_the_caches(address: str) -> None:
    links = [("", "word=/ʃɔn/"), ("", "word=Eichhörnchen"), ("few_words", ""), ("cognates", "")]
    links += [("compare", f"models=svm&encodings=ngrams&holdout=true&seed={n}") for n in range(32)]
    for page, query in links:
        tab, _, _ = await visit(address, page, query)
        await tab.close()


async def run(address: str, process: psutil.Process) -> None:
    await visit(address, "")
    await asyncio.sleep(8)  # the workers get ready while a person reads the home page
    largest = await opened(address, "compare", f"{LARGEST}&notations=ipa")
    waits = []
    for seed in range(6):  # from its first moment, as it draws its words and then trains
        waits.append(await small_job(address, seed))
        await asyncio.sleep(1.5)
    print(f"A small job beside the largest: {min(waits):.1f} to {max(waits):.1f} s")
    await largest.close()
    print(f"Idle {seconds_until_idle(process):.1f} s after its tab has closed")

    await fill_the_caches(address)
    with measured(process) as crowd:
        tabs = [
            await opened(address, "compare", f"{LARGEST}&notations=ipa&seed={seed}")
            for seed in range(6)
        ]
        await asyncio.sleep(20)
        wait = await small_job(address, 99)
        told = sum(any("memory" in text for text in tab.progress_texts) for tab in tabs)
        tabs += [await opened(address, "compare", f"seed={seed}") for seed in range(60)]
        await asyncio.sleep(40)
    print(
        f"Six of the largest: {told} were told to wait for memory, and a small job took "
        f"{wait:.1f} s. With sixty usual ones too, the peak was {crowd.peak_gb:.2f} GB. "
        f"Errors: {[error for tab in tabs for error in tab.errors]}"
    )
    await asyncio.gather(*(tab.close() for tab in tabs))


def is_alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def interrupt() -> None:
    options = [f"--{option}" for option in LARGEST.split("&")]
    command = [Path(sys.executable).with_name("langid-lab"), "compare", "--notations=ipa", *options]
    with subprocess.Popen(command) as running:
        time.sleep(12)
        family = psutil.Process(running.pid).children(recursive=True)
        with measured() as stopping:
            running.send_signal(signal.SIGINT)
            running.wait()
            while any(map(is_alive, family)):
                time.sleep(0.02)
    print(f"Ctrl+C ends the command and its workers after {stopping.seconds:.1f} s")


if __name__ == "__main__":
    print(describe_machine())
    with server(env=os.environ | {"STREAMLIT_LOGGER_LEVEL": "warning"}) as (address, popen):
        asyncio.run(run(address, psutil.Process(popen.pid)))
    interrupt()
