import os
import re
import signal
import socket
import subprocess
import sys
import urllib.request

import aiohttp
import pytest
from click.testing import CliRunner

from celebrities.cli import main
from tests.support.device import Device, seated_table, start_turn
from tests.support.server import Server, eventually

COMMAND = [sys.executable, "-m", "celebrities", "--host", "127.0.0.1"]


def complaint(data, *options, port=0, **env):
    """The one line that a server says when it cannot start."""
    arguments = [*COMMAND, "--no-browser", "--port", str(port), "--data", data, *options]
    result = subprocess.run(arguments, capture_output=True, text=True, timeout=60, env=os.environ | env)
    assert result.returncode == 1
    (line,) = [line for line in result.stderr.splitlines() if " INFO " not in line]
    return line


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return str(path)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_bare_command_shows_its_address_opens_the_browser_and_stops_cleanly(tmp_path, stop):
    opened, log = tmp_path / "opened", tmp_path / "log"
    env = {
        "BROWSER": script(tmp_path / "browser", f'echo "$1" > "{opened}"'),
        "CELEBRITIES_DATA": str(tmp_path / "data"),
        "PYTHONUTF8": "1",
    }
    with log.open("w") as output:
        process = subprocess.Popen(
            [*COMMAND, "--port", "0"], stdout=output, stderr=output, env=os.environ | env
        )
    try:
        eventually(lambda: "Ctrl-C" in log.read_text("utf-8"))
        url = re.search(r"ready at (\S+)", log.read_text("utf-8"))[1]
        assert "Only this computer can open it" in log.read_text("utf-8")
        assert "█" not in log.read_text("utf-8")
        assert eventually(lambda: opened.exists() and opened.read_text()).strip() == url
        with urllib.request.urlopen(f"{url}/healthz") as response:
            assert response.status == 200
        process.send_signal(stop)
        assert process.wait(20) == 0
    finally:
        process.kill()
    assert "Traceback" not in log.read_text("utf-8")
    assert any((tmp_path / "data").iterdir())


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
    assert "brew install cloudflared" in complaint(tmp_path / "data", "--share", PATH=str(tmp_path))


def test_share_passes_on_why_cloudflared_failed(tmp_path):
    script(
        tmp_path / "cloudflared", "echo 'failed to reach https://api.trycloudflare.com/tunnel' >&2; exit 1"
    )
    assert "cloudflared stopped: failed to reach" in complaint(
        tmp_path / "data", "--share", PATH=str(tmp_path)
    )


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
