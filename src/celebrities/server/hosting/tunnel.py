"""A public address for friends elsewhere, from an installed `cloudflared`."""

import asyncio
import logging
import os
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from celebrities.messages import ExplainedError, say
from celebrities.server.settings import Settings

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 30
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = "Registered tunnel connection"
_COMPLAINT = re.compile(r"\S+ (?:ERR|FTL) (.*)")
_LOG_LINE = re.compile(r"\S+ (?:DBG|INF|WRN) ")
# A program that was double-clicked, or started before the installation, lacks these in its PATH.
_INSTALLED_IN = {
    "darwin": ["/opt/homebrew/bin", "/usr/local/bin"],
    "win32": [r"C:\Program Files (x86)\cloudflared", r"C:\Program Files\cloudflared"],
}

Stage = Literal["closed", "asking", "connecting", "open"]


class TunnelError(ExplainedError):
    """Its code is the key of its words."""

    def text(self, language: str) -> str:
        return say(self.code, language, **self.params)


class Tunnel:
    """While it is open, its address is the settings' `public_url`."""

    def __init__(self, settings: Settings) -> None:
        self.stage: Stage = "closed"
        self.problem: TunnelError | None = None
        """Why it closed by itself."""
        self._settings = settings
        self._running: asyncio.Task[None] | None = None
        self._settled = asyncio.Event()

    def open(self, local_url: str) -> None:
        """Returns at once. `stage` tells of progress."""
        if self.stage == "closed":
            self.stage, self.problem = "asking", None
            self._settled.clear()
            self._running = asyncio.create_task(self._run(local_url))

    async def connected(self) -> None:
        """Waits for the outcome of `open`. Raises TunnelError."""
        await self._settled.wait()
        if self.problem:
            raise self.problem

    async def close(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])
        self.stage, self.problem = "closed", None

    async def _run(self, local_url: str) -> None:
        before = self._settings.public_url
        try:
            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                process = await _start(local_url, Path(folder) / "config.yml")
                try:
                    assert process.stdout
                    await self._follow(process.stdout)
                finally:
                    with suppress(ProcessLookupError):
                        process.kill()  # After SIGTERM it would wait half a minute for the players' sockets.
                    await process.wait()
        except (TunnelError, OSError) as error:
            self.problem = (
                TunnelError("computer.tunnel_stopped", reason=str(error))
                if isinstance(error, OSError)
                else error
            )
            if self.stage == "open":
                logger.error("The shared link no longer works. %s", self.problem)
        finally:
            self.stage, self._settings.public_url, self._settings.share = "closed", before, False
            self._settled.set()

    async def _follow(self, output: asyncio.StreamReader) -> None:
        """Reads to the end, since a full pipe would stop the tunnel, and then raises TunnelError."""
        address, complaint = None, "…"
        try:
            async with asyncio.timeout(PATIENCE_SECONDS) as patience:
                async for raw in output:
                    line = raw.decode(errors="replace").strip()
                    if found := _COMPLAINT.match(line):
                        complaint = found[1]
                        if self.stage == "open":
                            logger.warning("cloudflared: %s", complaint)
                    elif line and not _LOG_LINE.match(line):
                        complaint = line
                    elif self.stage == "asking" and (found := _ADDRESS.search(line)):
                        self.stage, address = "connecting", found[0]
                    elif self.stage == "connecting" and _CONNECTED in line:
                        patience.reschedule(None)
                        self.stage, self._settings.public_url, self._settings.share = "open", address, True
                        self._settled.set()
        except TimeoutError:
            raise TunnelError("computer.tunnel_never_connected", reason=complaint[:300]) from None
        raise TunnelError("computer.tunnel_stopped", reason=complaint[:300])


async def _start(local_url: str, config: Path) -> asyncio.subprocess.Process:
    folders = [*os.get_exec_path(), *_INSTALLED_IN.get(sys.platform, ())]
    program = shutil.which("cloudflared", path=os.pathsep.join(folders))
    if program is None:
        raise _how_to_install(sys.platform)
    # The user's own config file or variables would override --url, and could publish some other service.
    config.write_text("no-autoupdate: true\n", encoding="utf-8")
    return await asyncio.create_subprocess_exec(
        *(program, "tunnel", "--config", config, "--no-autoupdate"),
        *("--protocol", "http2"),  # Its default needs UDP, which many networks block.
        *("--url", local_url),
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )


def _how_to_install(system: str) -> TunnelError:
    releases = "https://github.com/cloudflare/cloudflared/releases"
    if system == "win32":
        return TunnelError("computer.install_on_windows", address=releases)
    return TunnelError(
        "computer.install_on_mac" if system == "darwin" else "computer.install_on_linux", address=releases
    )
