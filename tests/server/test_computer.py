"""What the person at the hosting computer may do, and nobody else."""

import asyncio
import io
import json
import zipfile

import pytest
from click.testing import CliRunner

from celebrities.cli import main
from celebrities.game.core import commands as c
from celebrities.room.rooms import Rooms
from celebrities.server.hosting import awake
from celebrities.server.routes.computer import routes
from celebrities.server.saved_games import saved_games
from tests.room.phones import seated
from tests.server.asking import body_of, outcome
from tests.support.device import Device, play_to_the_end, seated_table
from tests.support.memory_store import MemoryStore
from tests.support.server import Server, eventually
from tests.support.virtual_time import now_ms, on_virtual_time


async def unlocked(session, server):
    key = server.computer_link().partition("#")[2]
    token = (await body_of(session.post(f"{server.url}/api/computer/tokens", json={"key": key})))["token"]
    headers = {"Authorization": f"Bearer {token}"}
    return lambda method, path: session.request(method, f"{server.url}/api/computer/{path}", headers=headers)


async def test_a_key_works_once(session, server):
    key = {"key": server.computer_link().partition("#")[2]}
    outcomes = [await outcome(session.post(f"{server.url}/api/computer/tokens", json=key)) for _ in range(2)]
    assert outcomes == [(201, None), (400, "key_used")]


@pytest.mark.parametrize(
    "route",
    [route for route in routes if route.path not in ("/computer", "/api/computer/tokens")],
    ids=lambda route: f"{route.method} {route.path}",
)
async def test_neither_loopback_nor_hosting_a_game_earns_a_right(session, server, route):
    game = server.new_game()
    url, host = (
        server.url + route.path.format(code=game["code"]),
        {"Authorization": f"Bearer {game['token']}"},
    )
    assert await outcome(session.request(route.method, url)) == (401, "no_token")
    assert await outcome(session.request(route.method, url, headers=host)) == (403, "only_computer")


async def test_a_stranded_game_is_listed_exported_reopened_and_deleted(session, tmp_path):
    with Server(tmp_path / "data") as server:
        devices = await seated_table(session, server, deck={"cards": 4})
        await play_to_the_end(devices)
        code, ask = devices[0].code, await unlocked(session, server)
        names = [player["name"] for player in devices[0].table["players"]]
        (game,) = (await body_of(ask("GET", "games")))["games"]
        assert (game["code"], game["players"], game["moment"], game["finished"]) == (code, names, "over", 1)

        async with ask("GET", f"games/{code}/export") as response:
            archive = zipfile.ZipFile(io.BytesIO(await response.read()))
        record = await body_of(devices[0].request("GET", "/past/1/record.json"))
        assert json.loads(archive.read(f"{code}-1-record.json")) == record
        async with devices[0].request("GET", "/past/1/scores.csv") as response:
            assert archive.read(f"{code}-1-scores.csv") == await response.read()

        listed = await command("list", "--data", server.data)
        assert listed.output.startswith(code)
        assert listed.output.endswith(f"1 finished  {', '.join(names)}\n")
        export = ("export", code.lower(), tmp_path / "out", "--data", server.data)
        assert (await command(*export)).exit_code == 0
        saved = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
        assert saved == {name: archive.read(name) for name in archive.namelist()}
        (tmp_path / "out" / f"{code}-1-record.json").write_text("my own notes")
        assert "already there" in (await command(*export)).output

        key = (await body_of(ask("POST", f"games/{code}/host")))["path"].removeprefix(f"/g/{code}#")
        browser = await Device(session, server.url, code).connect()
        await browser.do("become_host", key=key)
        assert (browser.you["seats"], "host" in browser.you["roles"]) == ([1], True)
        assert await body_of(browser.request("GET", "/past/1/record.json")) == record

        assert await outcome(ask("DELETE", f"games/{code}")) == (204, None)
        assert (await command("list", "--data", server.data)).output == "There are no games.\n"
        assert "Error" in (await command(*export)).output

        assert await outcome(ask("POST", "quit")) == (204, None)
        assert await asyncio.to_thread(server.process.wait, 20) == 0


def command(*arguments):
    return asyncio.to_thread(
        CliRunner().invoke, main, ["games", *map(str, arguments)], catch_exceptions=False
    )


async def test_listing_a_folder_without_games_says_so_and_makes_nothing(tmp_path):
    assert "There are no games in" in (await command("list", "--data", tmp_path / "typo")).output
    assert not (tmp_path / "typo").exists()


@on_virtual_time
async def test_a_damaged_game_is_listed_with_the_rest_a_page_at_a_time():
    rooms = Rooms(MemoryStore(), now_ms)
    codes = [(await seated(rooms))[0].room.journal.code for _ in range(3)]
    rooms.store.games[codes[1]].append(b"not an entry")
    listed = [(game.code, game.moment) async for game in saved_games(rooms.store, 5, skip=1)]
    assert listed == [(codes[1], "unreadable"), (codes[0], "between")]


@on_virtual_time
async def test_the_computer_stays_awake_while_a_game_is_on_and_not_once_it_is_abandoned(monkeypatch, caplog):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    caplog.set_level("INFO", awake.logger.name)
    rooms = Rooms(MemoryStore(), now_ms)
    chore = asyncio.create_task(awake.keep_awake_for_games(rooms))
    host, *_ = await seated(rooms)
    for _ in range(3):
        await asyncio.sleep(1200)
        await host.do(c.Rename(1, f"Ines {now_ms()}"))
    eventually(lambda: "will stay awake" in caplog.text)
    assert "may sleep" not in caplog.text
    await asyncio.sleep(3600)
    eventually(lambda: "may sleep" in caplog.text)
    chore.cancel()
