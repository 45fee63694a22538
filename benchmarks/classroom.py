"""A class of thirty on one loopback server: python -m benchmarks.classroom [--experiments 200]"""

import argparse
import asyncio
import os
import re
import time

import numpy as np
import psutil

import langid_core as lab
from benchmarks.shared import describe_machine, measured, memory_gb
from benchmarks.tab import Tab
from langid_core.report import tables
from tests.browser import server

STUDENTS = 30
MOST_TYPED_WORDS = 2000


async def visit(address: str, page: str, query: str = "") -> tuple[Tab, float, float]:
    """The tab, and the seconds to its first numbers and to its last."""
    start = time.perf_counter()
    tab = await Tab(address).connect()
    await tab.open(page, query)
    await tab.until(lambda: tab.has_numbers() or bool(tab.errors))
    first = time.perf_counter() - start
    return tab, first, first + await tab.until(tab.is_finished)


def means(tab: Tab) -> list[str]:
    [table] = [part.body for part in tab.all("html") if "Variance" in part.body]
    rows = [re.findall(r">([^<]+)</t[hd]>", row) for row in table.split("<tr>")[1:]]
    return [row[rows[0].index("Accuracy")] for row in rows[1:]]


async def type_words(address: str, stop: asyncio.Event) -> list[float]:
    tab, _, _ = await visit(address, "")
    waits = []
    for word in lab.open_corpus("builtin").words("fr")["word"][1000 : 1000 + MOST_TYPED_WORDS]:
        if stop.is_set():
            break
        await tab.enter("Type a word", word)
        waits.append(await tab.until(tab.has_numbers))
        await asyncio.sleep(0.3)
    await tab.close()
    return waits


async def whole_class(address: str, title: str, queries: list[str]) -> list[list[str]]:
    stop = asyncio.Event()
    typist = asyncio.create_task(type_words(address, stop))
    tabs, firsts, lasts = zip(
        *await asyncio.gather(*(visit(address, "compare", query) for query in queries)), strict=True
    )
    stop.set()
    waits = await typist
    told = sum(any("Waiting" in text for text in tab.progress_texts) for tab in tabs)
    print(
        f"{title}: first numbers after {np.median(firsts):.1f} s (slowest {max(firsts):.1f}), all "
        f"done after {min(lasts):.0f} to {max(lasts):.0f} s; {told} were told to wait; errors: "
        f"{[error for tab in tabs for error in tab.errors]}. {len(waits)} typed words: median "
        f"{np.median(waits):.2f} s, 95th percentile {np.percentile(waits, 95):.2f} s"
    )
    await asyncio.gather(*(tab.close() for tab in tabs))
    return list(map(means, tabs))


def busy_cores(process: psutil.Process) -> float:
    members = [process, *process.children()]
    before = sum(sum(member.cpu_times()[:2]) for member in members)
    time.sleep(2)
    return (sum(sum(member.cpu_times()[:2]) for member in members) - before) / 2


async def run(address: str, process: psutil.Process, started: float, experiments: int) -> list:
    tab, _, _ = await visit(address, "")
    print(f"From start to a usable home page: {time.perf_counter() - started:.1f} s")
    await asyncio.sleep(8)  # as a person would, before going on

    await tab.open("compare")
    first = await tab.until(tab.has_numbers)
    alone = first + await tab.until(tab.is_finished)
    print(f"Alone: first numbers after {first:.1f} s, all after {alone:.1f} s")
    await tab.open("")
    await tab.until(tab.has_numbers)
    await tab.open("compare")
    print(f"Back to that page: {await tab.until(tab.is_finished):.2f} s")

    await tab.open("shared_characters", "set=full")
    await tab.until(tab.has_numbers)
    training = busy_cores(process)
    await tab.close()
    await asyncio.sleep(2)
    idle = busy_cores(process)
    print(f"Busy cores: {training:.1f} in training, {idle:.1f} 2 s after closing the tab")

    same = await whole_class(address, "The same experiment", ["seed=1"] * STUDENTS)
    own = await whole_class(address, "Each their own", [f"seed={100 + i}" for i in range(STUDENTS)])
    print(f"Different tables for the same experiment: {len(set(map(tuple, same)))}")

    tab, _, _ = await visit(address, "compare", "models=logistic&encodings=counts&folds=2")
    for number in range(1, experiments + 1):
        await tab.enter("Seed", 1000 + number)
        await tab.until(tab.is_finished)
        if number % 50 == 0:
            print(f"After {number} more experiments: {memory_gb(process):.2f} GB {tab.errors}")
    await tab.close()
    return own[0]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--experiments", type=int, default=200, choices=range(1001), metavar="N")
    experiments = parser.parse_args().experiments
    print(describe_machine())
    started = time.perf_counter()
    with server(env=os.environ | {"STREAMLIT_LOGGER_LEVEL": "warning"}) as (address, popen):
        process = psutil.Process(popen.pid)
        with measured(process) as whole:
            in_class = asyncio.run(run(address, process, started, experiments))
        workers = process.children(recursive=True)
    _, left = psutil.wait_procs(workers, timeout=5)
    print(f"Peak memory {whole.peak_gb:.2f} GB. Processes left after stopping: {len(left)}")
    alone = lab.compare(seed=100, encodings="positional").table
    by_itself = tables.with_margins(alone)
    print("The same numbers as when alone:", by_itself["mean"].tolist() == in_class)
