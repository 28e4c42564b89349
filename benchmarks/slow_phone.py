"""A guest's phone in Chromium, with a slow processor, a slow line and an empty cache."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tests.browser.party import PHONE, Party

STOPWATCH = Path(__file__).with_name("stopwatch.mjs")


class Relay:
    """Stands before the server and delays sockets, to which Chromium's throttling adds no latency."""

    def __init__(self, server_port: int, round_trip_ms: float) -> None:
        self._server_port, self.round_trip_ms = server_port, round_trip_ms

    async def connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        first = await reader.read(65536)
        is_socket = b"upgrade: websocket" in first.lower()
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self._server_port)
        await asyncio.gather(
            self._carry(reader, server_writer, is_socket, first),
            self._carry(server_reader, writer, is_socket),
        )

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delayed: bool, first: bytes = b""
    ) -> None:
        loop, due = asyncio.get_running_loop(), 0.0
        with suppress(ConnectionError):
            while data := first or await reader.read(65536):
                first = b""
                if delayed:
                    # Never sooner than the bytes before, even when the delay has just been cut.
                    due = max(due + 1e-6, loop.time() + self.round_trip_ms / 2000)
                    loop.call_at(due, lambda data=data: writer.is_closing() or writer.write(data))
                else:
                    writer.write(data)
        loop.call_at(due + 1e-6, writer.close)


@dataclass
class Download:
    url: str
    kind: str
    asked: float
    """In seconds since the epoch."""
    size: int = 0
    """The response as sent, with its headers."""

    @property
    def group(self) -> str:
        if "/api/" in self.url:
            return "data"
        return (
            "code" if self.kind in ("Document", "Script", "Stylesheet") or "/words/" in self.url else "media"
        )


class SlowPhone:
    def __init__(self, party: Party, latency_ms: float, megabits: float, slowdown: float) -> None:
        self.screen = party.screen("Guest", **PHONE, reduced_motion="no-preference")
        self.page = self.screen.page
        self.page.add_init_script(path=STOPWATCH)
        self.downloads: dict[str, Download] = {}
        self.round_trips: list[float] = []
        """For each Got it, the milliseconds until the socket next brought anything."""
        self._tap_sent = 0.0
        tools, speed = self.screen.context.new_cdp_session(self.page), megabits * 1e6 / 8
        tools.on("Network.requestWillBeSent", self._asked)
        tools.on("Network.loadingFinished", self._finished)
        tools.on("Network.webSocketFrameSent", self._sent)
        tools.on("Network.webSocketFrameReceived", self._received)
        tools.send("Network.enable")
        line = {"latency": latency_ms, "downloadThroughput": speed, "uploadThroughput": speed}
        tools.send("Network.emulateNetworkConditions", line | {"offline": False})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def _asked(self, event: dict[str, Any]) -> None:
        if (url := event["request"]["url"]).startswith("http"):
            self.downloads[event["requestId"]] = Download(url, event["type"], event["wallTime"])

    def _finished(self, event: dict[str, Any]) -> None:
        if download := self.downloads.get(event["requestId"]):
            download.size = event["encodedDataLength"]

    def _sent(self, event: dict[str, Any]) -> None:
        if '"type":"got"' in event["response"]["payloadData"]:
            self._tap_sent = event["timestamp"]

    def _received(self, event: dict[str, Any]) -> None:
        if self._tap_sent and '"update"' in event["response"]["payloadData"]:
            self.round_trips.append(1000 * (event["timestamp"] - self._tap_sent))
            self._tap_sent = 0

    def painted(self, what: str) -> float:
        """The milliseconds from asking for the page until it showed this. See `stopwatch.mjs`."""
        return self.page.evaluate(f"stopwatch.{what}")[1]

    def timed_tap(self, label: str, pattern: str, after_seconds: float = 0) -> float:
        """The milliseconds from lifting the finger until new text that matches has been painted."""
        due = time.monotonic() + after_seconds
        box = self.screen.button(label).first.bounding_box()
        self.page.evaluate("(pattern) => stopwatch.arm(pattern)", pattern)
        self.page.wait_for_timeout(max(0, 1000 * (due - time.monotonic())))
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.wait_for_timeout(100)  # Asking at once would compete with the drawing.
        return self.page.evaluate("stopwatch.lap")
