"""A public address for friends elsewhere, from an installed `cloudflared`."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

logger = logging.getLogger(__name__)

_ADDRESS = re.compile(rb"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_WAIT_SECONDS = 30


class TunnelError(Exception):
    """One line for the host to read."""


@asynccontextmanager
async def quick_tunnel(local_url: str) -> AsyncIterator[str]:
    try:
        process = await asyncio.create_subprocess_exec(
            *("cloudflared", "tunnel", "--no-autoupdate", "--url", local_url),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
    except OSError as error:
        raise TunnelError(
            "--share needs the free program cloudflared. Get it with `brew install cloudflared`, "
            "`winget install Cloudflare.cloudflared`, or from https://github.com/cloudflare/cloudflared/releases"
        ) from error
    assert process.stdout
    address = asyncio.get_running_loop().create_future()
    reading = asyncio.create_task(_read(process.stdout, address))
    try:
        try:
            url = await asyncio.wait_for(address, _WAIT_SECONDS)
        except TimeoutError as error:
            raise TunnelError("cloudflared gave no address. Is this computer online?") from error
        yield url
    finally:
        reading.cancel()
        with suppress(ProcessLookupError):
            process.kill()  # Asked politely, it waits half a minute for the players' sockets to close.
        await process.wait()


async def _read(output: asyncio.StreamReader, address: asyncio.Future[str]) -> None:
    """Reads to the end, or the pipe would fill and stop the tunnel."""
    line = b""
    async for line in output:
        if not address.done() and (found := _ADDRESS.search(line)):
            address.set_result(found[0].decode())
    stopped = f"cloudflared stopped: {line.decode(errors='replace').strip()}"
    if address.done():
        logger.error("The shared link no longer works; start again for a new one. %s", stopped)
    else:
        address.set_exception(TunnelError(stopped))
