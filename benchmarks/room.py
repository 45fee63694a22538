"""Thirty students in one room, on a loopback server: python -m benchmarks.room"""

import asyncio
import json
import os
import random
import tempfile
import time

import numpy as np
import psutil
from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg

import langid_core as lab
from benchmarks.shared import describe_machine, memory_gb
from benchmarks.tab import Tab
from langid_core.experiments.request import request
from langid_core.rooms import teacher
from langid_core.rooms.paper import set_paper
from tests.browser import server

STUDENTS = 30
QUESTIONS = 10
THINKING_SECONDS = (1, 5)
IDLE_SECONDS = 10


class RoomTab(Tab):
    """Also does what keyring.js and browser.js would."""

    def shows(self, text: str) -> bool:
        bodies = [element.body for element in self.all("html") + self.all("heading")]
        return any(text in body for body in bodies if not body.startswith("<style>"))

    async def wait_for(self, text: str) -> float:
        seconds = await self.until(lambda: self.shows(text) or bool(self.errors))
        assert not self.errors, self.errors
        return seconds

    async def arrive(self, page: str, query: str, keys: dict[str, str]) -> None:
        await self.connect()
        await self.open(page, query)
        await self.until(lambda: bool(self.all("bidi_component")))
        await self.tell("langid_keyring", "answer", {"keys": keys, "canKeep": True})

    async def tell(self, component: str, event: str, value: object) -> None:
        [target] = [c for c in self.all("bidi_component") if c.component_name == component]
        message = self._request()
        message.rerun_script.widget_states.widgets.add(
            id=_make_trigger_id(target.id, "events"),
            json_trigger_value=json.dumps([{"event": event, "value": value}]),
        )
        await self._send(message)

    async def submit(self, text: str) -> None:
        [box], [button], message = self.all("text_input"), self.all("button"), self._request()
        message.rerun_script.widget_states.widgets.add(id=box.id, string_value=text)
        message.rerun_script.widget_states.widgets.add(id=button.id, trigger_value=True)
        await self._send(message)

    async def _send(self, message: BackMsg) -> None:
        await self._socket.send(message.SerializeToString())


async def join(tab: RoomTab, code: str, nickname: str) -> float:
    start = time.perf_counter()
    await tab.arrive("join", f"code={code}", {})
    await tab.wait_for("Room ")
    await tab.submit(nickname)
    await tab.wait_for("Word 1 of")
    return time.perf_counter() - start


async def play(tab: RoomTab, code: str, rng: random.Random) -> list[float]:
    waits = []
    for number in range(QUESTIONS):
        await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
        tap = {"name": "guess", "text": f"{code} {number} {rng.randrange(2)}"}
        await tab.tell("langid_browser", "pick", tap)
        is_last = number + 1 == QUESTIONS
        waits.append(await tab.wait_for("All done" if is_last else f"Word {number + 2} of"))
    return waits


def report(title: str, seconds: list[float]) -> None:
    print(f"{title}: median {np.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


async def lesson(address: str, process: psutil.Process) -> None:
    code, key = teacher.open_room(set_paper(request(lab.quiz, questions=QUESTIONS)))
    desk, tabs = RoomTab(address), [RoomTab(address) for _ in range(STUDENTS)]
    await desk.arrive("room", f"code={code}&view=results", {f"teacher.{key}": key})
    await desk.wait_for("Nobody has finished")

    joins = (join(tab, code, f"Student {number}") for number, tab in enumerate(tabs))
    report("All at once, link to first word", await asyncio.gather(*joins))
    games = (play(tab, code, random.Random(number)) for number, tab in enumerate(tabs))
    waits = [wait for game in await asyncio.gather(*games) for wait in game]
    report("Tap to next word", waits)
    behind = await desk.wait_for(f"{STUDENTS} of {STUDENTS} players scored")
    print(f"Last answer to the teacher's charts: {behind:.2f} s")

    process.cpu_percent()
    await asyncio.sleep(IDLE_SECONDS)
    print(f"While all wait for the reveal: {process.cpu_percent():.0f}% of one core")
    teacher.reveal(code, [key])
    report("Reveal to own result", await asyncio.gather(*(t.wait_for("You got") for t in tabs)))

    stored = sum(len(player.guesses) for player in teacher.room(code, [key]).players)
    print(f"Answers stored: {stored} of {len(waits)}. Memory: {memory_gb(process):.2f} GB")
    await asyncio.gather(*(tab.close() for tab in [desk, *tabs]))


def main() -> None:
    print(describe_machine())
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(LANGID_LAB_ROOMS=folder, LANGID_LAB_MIRROR="http://127.0.0.1:9")
        with server() as (address, process):
            asyncio.run(lesson(address, psutil.Process(process.pid)))


if __name__ == "__main__":
    main()
