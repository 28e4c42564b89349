"""Starting, watching, backing up and tidying a real server."""

import os
import re
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from celebrities.cli.serve import serve as serve_command
from tests.faults.helpers import celebrities, complaint, eventually, status
from tests.support.device import Device, Refused, seated_table, start_turn
from tests.support.needs import program
from tests.support.postgres import PASSWORD
from tests.support.server import free_port

HOSTING = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")


def fails_to_start(data, *options, **settings):
    quiet = ["--host", "127.0.0.1", "--port", "0", "--no-browser"]
    return complaint(celebrities("serve", *quiet, "--data", data, *options, **settings))


def test_a_second_server_on_the_same_data_or_port_gets_one_line(serve, tmp_path):
    server = serve()
    assert f"Another server is using {server.data}." in fails_to_start(server.data)
    for option in ("--port", "--metrics-port"):
        line = fails_to_start(tmp_path / "other", option, server.port)
        assert (
            line == f"Error: Port {server.port} is busy. Stop what is using it, or choose one with {option}."
        )
    assert server.new_game()["code"]


def test_a_data_folder_that_cannot_be_used_gets_one_line(tmp_path):
    (tmp_path / "locked").mkdir(mode=0o500)
    # Root may write anywhere until it gives up the right to.
    humble = [program("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    assert f"Can't keep games in {tmp_path}/locked: " in fails_to_start(tmp_path / "locked", before=humble)
    (tmp_path / "games.sqlite3").write_text("a letter, saved under the wrong name")
    assert "not a database" in fails_to_start(tmp_path)
    assert (tmp_path / "games.sqlite3").read_text().startswith("a letter")


def test_an_unreachable_database_or_a_missing_extra_gets_one_line(tmp_path):
    url = f"postgresql://party:{PASSWORD}@127.0.0.1:{free_port()}/games"
    line = fails_to_start(tmp_path, "--database", url)
    assert line.startswith("Error: Can't use the database 127.0.0.1:")
    assert PASSWORD not in line
    (tmp_path / "asyncpg.py").write_text("raise ModuleNotFoundError(name='asyncpg')")
    without = os.environ | {"PYTHONPATH": str(tmp_path)}
    assert "needs the postgres extra" in fails_to_start(tmp_path, "--database", url, env=without)


@pytest.mark.parametrize("option", serve_command.params, ids=lambda option: option.name)
def test_every_setting_has_a_variable_and_is_in_the_manual(option):
    assert option.envvar == f"CELEBRITIES_{option.name.upper()}"
    assert f"| `{option.opts[0]}`" in HOSTING


async def test_metrics_are_on_their_own_port_and_are_those_in_the_manual(serve, session):
    port = free_port()
    server = serve(env={"CELEBRITIES_METRICS_PORT": str(port)})
    giver = await start_turn(await seated_table(session, server))
    await giver.tap()
    async with session.get(f"http://127.0.0.1:{port}/metrics") as response:
        text = await response.text()
    figures = {name: float(value) for name, value in re.findall(r"^celebrities_(\w+) (.+)$", text, re.M)}
    ones = ("store_up", "games_opened_total", "games_in_memory", "games_led", "turns_running")
    expected = dict.fromkeys(ones, 1) | {"connections": 4, "write_seconds_count": giver.view["seq"]}
    assert {name: figures[name] for name in expected} == expected
    kinds = {name for name in re.findall(r"^# TYPE (celebrities_\w+)", text, re.M) if "_created" not in name}
    assert kinds == set(re.findall(r"^\| `(celebrities_\w+)`", HOSTING, re.M))
    assert await status(session, f"{server.url}/metrics") == 404


async def test_a_backup_of_a_running_server_opens_with_its_games_and_seats(serve, session, tmp_path):
    server = serve()
    giver = await start_turn(await seated_table(session, server))
    await giver.tap()
    done = celebrities("backup", "--data", server.data, cwd=tmp_path)
    (folder,) = tmp_path.glob("celebrities-backup-*")
    assert f"Saved 1 game in {folder.name}." in done.stdout
    await giver.tap()
    assert "already holds games" in complaint(celebrities("backup", "--data", server.data, server.data))
    await giver.connect(serve(data=folder.name).url)
    assert (giver.turn["progress"]["won"], "giver" in giver.you["roles"]) == (1, True)


async def test_old_games_are_kept_unless_a_retention_is_set(serve, session):
    server = serve()
    old, new = server.new_game()["code"], server.new_game()["code"]
    server.stop()
    with closing(sqlite3.connect(server.data / "games.sqlite3")) as db, db:
        db.execute("UPDATE games SET opened = 0")
        db.execute("UPDATE entries SET written = written - ? WHERE game = ?", (86400 * 31, old))
        db.execute("UPDATE entries SET written = written - ? WHERE game = ?", (86400 * 29, new))
    with server:
        await Device(session, server.url, old).connect()
    server = serve("--keep-days", "30")
    await eventually(lambda: status(session, f"{server.url}/api/games/{old}/socket"), 404)
    await Device(session, server.url, new).connect()


async def test_at_a_new_address_the_terminals_link_makes_a_phone_the_host_once(serve, session):
    server = serve()
    game = server.new_game(name="Ines")
    server.stop()
    server = serve()

    async def links():
        return re.findall(rf"{server.url}/g/{game['code']}#(\S+)", server.output)

    async def count():
        return len(await links())

    await eventually(count, 1)
    (key,) = await links()
    phone, latecomer = [await Device(session, server.url, game["code"]).connect() for _ in range(2)]
    await phone.do("become_host", key=key)
    assert (phone.you["seats"], "host" in phone.you["roles"]) == ([1], True)
    with pytest.raises(Refused, match="has been used"):
        await latecomer.do("become_host", key=key)


async def test_a_public_servers_log_holds_no_token_or_whole_code(serve, session):
    server = serve("--public-url", "https://party.example", "--log-level", "debug")
    devices = await seated_table(session, server)
    code = devices[0].code
    with socket.create_connection(("127.0.0.1", server.port)) as careless:
        careless.sendall(
            f"GET /g/{code} HTTP/1.1\r\nAuthorization: Bearer {devices[0].token}\0\r\n\r\n".encode()
        )
        assert b" 400 " in careless.recv(4096)
    server.stop()
    with server:
        await devices[0].connect()
    output = server.output
    server.log.write_text("")  # aiohttp logs a traceback for a malformed request.
    assert f"Game {code[:3]}***** opened" in output
    assert [secret for secret in (code, *(device.token for device in devices)) if secret in output] == []
