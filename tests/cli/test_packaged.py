"""The program as it is double-clicked: the one that CELEBRITIES_PROGRAM names, or else its source."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import aiohttp
import psutil
import pytest

from tests.support.device import Device
from tests.support.server import eventually, free_port, stand_in_browser

BUILT = os.environ.get("CELEBRITIES_PROGRAM")
PROGRAM = [BUILT] if BUILT else [sys.executable, "-m", "celebrities.cli.desktop"]


@pytest.fixture
def double_click(tmp_path):
    """Returns the link that the program gives the browser."""
    (env, opened), started = stand_in_browser(tmp_path), []
    settings = {"DATA": tmp_path / "data", "HOST": "127.0.0.1", "PORT": free_port(), "COMPUTER_PACE": 0.01}
    env |= {f"CELEBRITIES_{name}": str(value) for name, value in settings.items()}
    env |= {"WAKEPY_FAKE_SUCCESS": "1", "TMPDIR": str(tmp_path)}

    def start():
        with (tmp_path / "log").open("ab") as log:
            started.append(subprocess.Popen(PROGRAM, stdout=log, stderr=log, env=os.environ | env))
        return eventually(lambda: opened()[len(started) - 1 :], 120)[0], started[-1]

    yield start
    for process in (process for process in started if process.poll() is None):
        for member in (*psutil.Process(process.pid).children(recursive=True), process):
            member.kill()
    assert "Traceback" not in (tmp_path / "log").read_text(errors="replace")


async def test_it_opens_the_browser_plays_prints_is_found_by_a_second_start_and_quits(double_click):
    link, first = double_click()
    url = link.partition("/computer#")[0]
    async with aiohttp.ClientSession(raise_for_status=True) as session:

        async def post(path, **options):
            async with session.post(f"{url}/api/{path}", **options) as response:
                return await (response.json() if "json" in response.content_type else response.read())

        assert "code/main.js" in await (await session.get(link)).text()
        assert (await post("print", json={"sheet": "rules"})).startswith(b"%PDF")
        deck = await post("decks/read?filename=a.txt", data="Édith Piaf\nÉmile Zola".encode("cp1252"))
        assert len(deck["cards"]) == 2

        game = await post("games", json={"rules": "times-up"})
        host = await Device(session, url, game["code"], game["token"]).connect()
        for _ in range(4):
            await host.do("add_computer", strength="hard")
        await host.do("set_rules", changes={"deck": {"cards": 12, "hand": "none"}})
        await host.do("start")
        await host.until(lambda: "begin" in host.you["may"], 60)
        await host.do("begin")
        await host.until(lambda: any(sum(team["scores"]) for team in host.table["teams"]), 120)

        again, second = await asyncio.to_thread(double_click)
        assert (again.partition("/computer#")[0], second.wait(60)) == (url, 0)
        token = (await post("computer/tokens", json={"key": again.partition("#")[2]}))["token"]
        await post("computer/quit", headers={"Authorization": f"Bearer {token}"})
    assert first.wait(60) == 0


def test_a_failure_to_start_is_shown_in_the_browser(double_click, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    link, process = double_click()
    assert "keep games in" in Path(url2pathname(urlsplit(link).path)).read_text(encoding="utf-8")
    assert process.wait(60) == 1


def test_given_arguments_it_is_the_command():
    assert "celebrities, version " in subprocess.check_output([*PROGRAM, "--version"], text=True)
