"""The person at the hosting computer, who is known by a key and never by an address.

Whoever can read the data folder already has every game. So the server leaves a token there, with which a
second start of the program asks the first for a link.
"""

import asyncio
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import msgspec

from celebrities.game import Refusal
from celebrities.game.core.context import fingerprint
from celebrities.messages import ExplainedError
from celebrities.server.hosting.tunnel import Tunnel

_NOTE = "server.json"


class ComputerError(ExplainedError):
    section = "computer"


class Computer:
    """Keys and tokens last until the server stops."""

    def __init__(self, tunnel: Tunnel, stop: asyncio.Event) -> None:
        self.tunnel, self.stop = tunnel, stop
        self._keys: set[str] = set()
        self._devices: set[str] = set()

    def new_link(self, address: str) -> str:
        """It opens the computer's page, once. The key is in the fragment, which no request or log holds."""
        key = secrets.token_urlsafe(18)
        self._keys.add(fingerprint(key))
        return f"{address}/computer#{key}"

    def exchange(self, key: str) -> str:
        """A token for a key that has not been used. Raises Refusal."""
        if fingerprint(key) not in self._keys:
            raise Refusal("key_used")
        self._keys.remove(fingerprint(key))
        return self._new_token()

    def knows(self, device: str) -> bool:
        return device in self._devices

    @contextmanager
    def noted_in(self, folder: Path, address: str) -> Iterator[None]:
        note = folder / _NOTE
        with suppress(OSError):  # On a full disk, a second start is refused and the games still open.
            note.unlink(missing_ok=True)
            note.touch(mode=0o600)
            note.write_bytes(msgspec.json.encode({"address": address, "token": self._new_token()}))
        try:
            yield
        finally:
            with suppress(OSError):
                note.unlink()

    def _new_token(self) -> str:
        token = secrets.token_urlsafe(24)
        self._devices.add(fingerprint(token))
        return token


async def link_from_running_server(folder: Path, patience_seconds: float = 10) -> str | None:
    """It waits a while, since a second double-click may come before the first has finished starting."""
    deadline = time.monotonic() + patience_seconds
    async with aiohttp.ClientSession(raise_for_status=True, timeout=aiohttp.ClientTimeout(5)) as session:
        while time.monotonic() < deadline:
            with suppress(OSError, msgspec.DecodeError, aiohttp.ClientError):
                note = msgspec.json.decode((folder / _NOTE).read_bytes())
                headers = {"Authorization": f"Bearer {note['token']}"}
                async with session.post(f"{note['address']}/api/computer/links", headers=headers) as response:
                    return str((await response.json())["link"])
            await asyncio.sleep(0.2)
    return None
