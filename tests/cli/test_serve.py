import asyncio
import os
import re
import shutil
import signal
import socket
import struct
import subprocess
import sys
import threading
import urllib.request
from contextlib import suppress

import aiohttp
import pytest
from click.testing import CliRunner

from celebrities.cli import main
from tests.support import cloudflared
from tests.support.device import Device, seated_table, start_turn
from tests.support.server import WINDOWS, Server, eventually, stand_in_browser

COMMAND = [sys.executable, "-m", "celebrities", "--host", "127.0.0.1"]


def complaint(data, *options, port=0, **env):
    """The one line that a server says when it cannot start."""
    arguments = [*COMMAND, "--no-browser", "--port", str(port), "--data", data, *options]
    result = subprocess.run(arguments, capture_output=True, text=True, timeout=60, env=os.environ | env)
    assert result.returncode == 1
    (line,) = [line for line in result.stderr.splitlines() if " INFO " not in line]
    return line


@pytest.mark.skipif(WINDOWS, reason="Windows has console events instead")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_the_bare_command_shows_its_address_opens_the_browser_and_stops_cleanly(tmp_path, stop):
    (env, opened), log = stand_in_browser(tmp_path), tmp_path / "log"
    env |= {"CELEBRITIES_DATA": str(tmp_path / "data"), "PYTHONUTF8": "1"}
    with log.open("w") as output:
        process = subprocess.Popen(
            [*COMMAND, "--port", "0"],
            stdout=output,
            stderr=output,
            env=os.environ | env,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
        )
    try:
        eventually(lambda: "Ctrl-C" in log.read_text("utf-8"))
        url = re.search(r"ready at (\S+)", log.read_text("utf-8"))[1]
        assert "Only this computer can open it" in log.read_text("utf-8")
        assert "█" not in log.read_text("utf-8")
        assert eventually(opened)[0].startswith(f"{url}/computer#")
        with urllib.request.urlopen(f"{url}/healthz") as response:
            assert response.status == 200
        process.send_signal(getattr(signal, stop))
        assert process.wait(20) == 0
    finally:
        process.kill()
    assert "Traceback" not in log.read_text("utf-8")
    assert {path.name for path in (tmp_path / "data").iterdir()} == {"games.sqlite3", "server.lock"}


# Windows delivers a console's event by calling CtrlRoutine on a new thread, and then may end the process.
CONSOLE_EVENT = """
import ctypes, os, pathlib, sys, threading, time
from celebrities.cli import main

def deliver(event=int(os.environ["EVENT"])):
    while not pathlib.Path(os.environ["WHEN"]).exists():
        time.sleep(0.05)
    ctypes.windll.kernelbase.CtrlRoutine(event)
    if event == 2:
        os._exit(0)

threading.Thread(target=deliver, daemon=True).start()
main()
"""


@pytest.mark.skipif(not WINDOWS, reason="Only Windows has console events")
@pytest.mark.parametrize("event", ["0", "2"], ids=["Ctrl-C", "closed"])
def test_a_windows_console_event_stops_it_cleanly(tmp_path, event):
    env, command = {"EVENT": event, "WHEN": str(tmp_path / "now")}, (sys.executable, "-c", CONSOLE_EVENT)
    with Server(tmp_path / "data", env=env, command=command) as server:
        server.new_game()
        (tmp_path / "now").touch()
        assert server.process.wait(20) == 0
    assert {path.name for path in server.data.iterdir()} == {"games.sqlite3", "server.lock"}


def test_a_second_start_opens_the_server_that_is_running(tmp_path):
    env, opened = stand_in_browser(tmp_path)
    with Server(tmp_path / "data") as server:
        second = [*COMMAND, "--port", str(server.port), "--data", server.data]
        subprocess.run(second, check=True, timeout=60, env=os.environ | env)
        assert eventually(opened)[0].startswith(f"{server.url}/computer#")


def test_a_terminal_that_takes_no_output_holds_up_neither_games_nor_stopping(tmp_path):
    server = Server(tmp_path / "data", "--rate-scale", "1000")
    unread, terminal = os.pipe()
    options = ["--no-browser", "--port", str(server.port), "--data", server.data]
    # The pipe is full before the server says anything.
    threading.Thread(target=fill, args=[terminal], daemon=True).start()
    server.process = subprocess.Popen([*COMMAND, *options], stdout=terminal, stderr=terminal)
    try:
        eventually((server.data / "server.json").exists)
        assert len({server.new_game()["code"] for _ in range(5)}) == 5
        assert server.stop() == 0
    finally:
        server.kill()
        os.close(unread)


def fill(pipe):
    with suppress(OSError), os.fdopen(pipe, "wb", buffering=0) as file:
        file.write(bytes(2**21))


@pytest.mark.skipif(WINDOWS, reason="Windows has no such limit")
async def test_a_crowd_can_connect_where_a_program_starts_with_few_open_files(tmp_path):
    few = ("sh", "-c", 'ulimit -Sn 64; exec "$0" -m celebrities "$@"', sys.executable)
    with Server(tmp_path / "data", command=few) as server:
        code = server.new_game()["code"]
        async with aiohttp.ClientSession() as session, asyncio.timeout(20):
            phones = [await Device(session, server.url, code).connect() for _ in range(80)]
            assert all("door" in phone.view for phone in phones)


def test_connections_that_are_reset_as_they_are_made_do_not_stop_the_next(tmp_path):
    with Server(tmp_path / "data") as server:
        for _ in range(100):
            with socket.create_connection(("127.0.0.1", server.port)) as rude:
                rude.setsockopt(
                    socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("hh" if WINDOWS else "ii", 1, 0)
                )
        assert server.new_game()["code"]
    assert "Traceback" not in server.output


def test_piped_output_survives_a_name_that_its_encoding_lacks(tmp_path):
    (tmp_path / "list.txt").write_text("Lech Wałęsa\nAda Lovelace\nLech Wałęsa\n", encoding="utf-8")
    env = {} if WINDOWS else {"PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "celebrities", "deck", "check", tmp_path / "list.txt"]
    printed = subprocess.run(command, capture_output=True, check=True, env=os.environ | env).stdout
    assert ("Wałęsa".encode() if WINDOWS else rb"Wa\u0142\u0119sa") in printed


@pytest.mark.parametrize(("encoding", "drawn"), [("utf-8", True), ("ascii", False)])
def test_an_address_for_phones_comes_with_a_qr_code_if_the_console_can_draw_it(tmp_path, encoding, drawn):
    url = "https://party.example"
    with Server(tmp_path / "data", "--public-url", url, env={"PYTHONIOENCODING": encoding}) as server:
        eventually(lambda: "Ctrl-C" in server.output)
        assert url in server.output
        assert ("█" in server.output) == drawn


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is busy" in complaint(tmp_path, port=port)


def test_an_unusable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert str(tmp_path / "file") in complaint(tmp_path / "file" / "data")


def test_share_says_how_to_get_cloudflared(tmp_path):
    path = os.pathsep.join(
        folder for folder in os.get_exec_path() if not shutil.which("cloudflared", path=folder)
    )
    assert "cloudflared/releases" in complaint(tmp_path / "data", "--share", PATH=path)


def test_share_passes_on_why_cloudflared_failed(tmp_path):
    line = complaint(tmp_path / "data", "--share", **cloudflared.install(tmp_path, "offline"))
    assert "cloudflared stopped: failed to request quick Tunnel" in line


@pytest.mark.parametrize(
    "option",
    [
        "--public-url=party.example",
        "--public-url=https://party.example/game",
        "--public-url=https://party.example:port",
        "--trusted-proxies=nginx",
        "--port=70000",
    ],
)
def test_a_bad_option_is_refused_by_name(option):
    result = CliRunner().invoke(main, [option])
    assert result.exit_code == 2
    assert option.split("=")[0] in result.output


async def test_after_a_restart_the_game_goes_on_and_the_terminal_can_recover_its_host(tmp_path):
    async with aiohttp.ClientSession() as session:
        with Server(tmp_path / "data") as server:
            giver = await start_turn(await seated_table(session, server))
            await giver.tap()
            card = giver.you["giving"]["cards"][0]
            server.kill()
            server.start()
            key = eventually(lambda: re.search(rf"/g/{giver.code}#(\S+)", server.output))[1]
            await giver.connect()
            assert (giver.table["moment"], giver.turn["progress"]["won"]) == ("paused", 1)
            await giver.do("start_clock", turn=1)
            assert giver.you["giving"]["cards"][0] == card

            phone = await Device(session, server.url, giver.code).connect()
            await phone.do("become_host", key=key)
            assert {"host", "player"} <= set(phone.you["roles"])
