"""A browser tab without the browser: it speaks Streamlit's protocol as the front end does.

In a class the browsers run on the students' machines. Thirty real ones on the server's two
cores would measure Chromium, not the server.
"""

import asyncio
import time
from collections.abc import Callable

import websockets
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

PATIENCE_SECONDS = 400


class Tab:
    def __init__(self, address: str) -> None:
        self.address = address
        self.elements: list[Element] = []  # of the last whole run
        self.progress_texts: set[str] = set()
        self.errors: list[str] = []
        self._page = self._page_hash = self._query = ""
        self._timer: asyncio.Task[None] | None = None
        self._ran = asyncio.Event()

    async def connect(self) -> "Tab":
        url = self.address.replace("http", "ws") + "/_stcore/stream"
        self._socket = await websockets.connect(url, max_size=None, proxy=None, ping_interval=None)
        self._listener = asyncio.create_task(self._listen())
        self._listener.add_done_callback(lambda _: self._ran.set())
        return self

    async def close(self) -> None:
        self._stop_polling()
        self._listener.cancel()
        await self._socket.close()

    def all(self, kind: str) -> list:
        return [getattr(e, kind) for e in self.elements if e.WhichOneof("type") == kind]

    def has_numbers(self) -> bool:
        has_finding = any('class="finding"' in part.body for part in self.all("html"))
        return has_finding or bool(self.all("plotly_chart") or self.all("metric"))

    def is_finished(self) -> bool:
        return bool(self.errors) or (self.has_numbers() and not self.all("progress"))

    async def open(self, page: str, query: str = "") -> None:
        self._page, self._page_hash, self._query, self.elements = page, "", query, []
        await self._socket.send(self._request().SerializeToString())

    async def enter(self, label: str, value: str | int) -> None:
        """Change a text or number box."""
        [box] = [w for w in self.all("text_input") + self.all("number_input") if w.label == label]
        request, self.elements = self._request(), []
        field = "string_value" if isinstance(value, str) else "double_value"
        request.rerun_script.widget_states.widgets.add(id=box.id, **{field: value})
        await self._socket.send(request.SerializeToString())

    async def until(self, condition: Callable[[], bool]) -> float:
        """Seconds until a whole run of the page meets the condition."""
        start = time.perf_counter()
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                if self._listener.done():
                    raise ConnectionError("The server hung up.") from self._listener.exception()
                self._ran.clear()
                await self._ran.wait()
        return time.perf_counter() - start

    def _request(self) -> BackMsg:
        request = BackMsg()
        request.rerun_script.page_name = self._page
        request.rerun_script.page_script_hash = self._page_hash
        request.rerun_script.query_string = self._query
        return request

    async def _listen(self) -> None:
        arriving: list[Element] = []
        async for data in self._socket:
            message = ForwardMsg.FromString(data)
            match message.WhichOneof("type"):
                case "new_session" if not message.metadata.run.fragment_ids:
                    self._stop_polling()
                    arriving = []
                case "navigation":
                    self._page_hash = message.navigation.page_script_hash
                case "page_info_changed":
                    self._query = message.page_info_changed.query_string
                case "auto_rerun":
                    self._stop_polling()
                    self._timer = asyncio.create_task(self._poll(message.auto_rerun))
                case "delta":
                    arriving.append(self._noted(message.delta.new_element))
                case "script_finished" if message.script_finished == message.FINISHED_SUCCESSFULLY:
                    self.elements = list(arriving)
                    self._ran.set()

    def _noted(self, element: Element) -> Element:
        if element.HasField("progress"):
            self.progress_texts.add(element.progress.text)
        elif element.HasField("exception"):
            self.errors.append(element.exception.message)
        elif element.alert.format == element.alert.WARNING:
            self.errors.append(element.alert.body)
        return element

    async def _poll(self, auto_rerun) -> None:
        while True:
            await asyncio.sleep(auto_rerun.interval)
            request = self._request()
            request.rerun_script.fragment_id = auto_rerun.fragment_id
            request.rerun_script.is_auto_rerun = True
            await self._socket.send(request.SerializeToString())

    def _stop_polling(self) -> None:
        if self._timer:
            self._timer.cancel()
