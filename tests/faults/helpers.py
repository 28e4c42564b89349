import asyncio
import subprocess
import sys
import time

from tests.support.device import Refused


def celebrities(*arguments, before=(), **settings):
    """Runs a command that ends by itself."""
    command = [*before, sys.executable, "-m", "celebrities", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **settings)


def complaint(done):
    """The one line that a command failed with."""
    lines = [line for line in done.stderr.splitlines() if " INFO " not in line]
    assert (done.returncode, len(lines), done.stdout) == (1, 1, ""), done.stderr
    return lines[0]


async def status(session, url):
    async with session.get(url) as response:
        return response.status


async def eventually(ask, expected):
    deadline = time.monotonic() + 20
    while (answer := await ask()) != expected:
        assert time.monotonic() < deadline, f"still {answer!r}"
        await asyncio.sleep(0.05)


async def insist(device, kind, id, **fields):
    """Sends a command until it is answered for good, as a phone does."""
    async with asyncio.timeout(20):
        while True:
            try:
                return await device.do(kind, id=id, **fields)
            except Refused as refusal:
                if not refusal.message["retry"]:
                    raise
            await asyncio.sleep(0.1)


async def all_see_won(devices, won):
    for device in devices:
        await device.until(lambda device=device: device.turn["progress"]["won"] == won)
