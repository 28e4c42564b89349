"""The manual's nginx configuration, in front of two real servers."""

import re
import ssl
import subprocess
from pathlib import Path

import aiohttp
import psutil
import pytest

from tests.faults.helpers import all_see_won, eventually, status
from tests.support.device import seated_table, start_turn
from tests.support.needs import program
from tests.support.server import free_port

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"


@pytest.fixture
def site(serve, database, tmp_path):
    """The public URL, and the servers behind it."""
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    options = ("--database", database, "--public-url", url, "--trusted-proxies", "127.0.0.1")
    servers = serve(*options), serve(*options)
    certify = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=party "
        "-addext subjectAltName=IP:127.0.0.1 -keyout party.example.key -out party.example.crt"
    )
    subprocess.run([program("openssl"), *certify.split()], cwd=tmp_path, check=True, capture_output=True)
    (text,) = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
    for theirs, ours in {
        "10.0.0.11:4040": f"127.0.0.1:{servers[0].port}",
        "10.0.0.12:4040": f"127.0.0.1:{servers[1].port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl": str(tmp_path),
    }.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    assert all(upstream.startswith("127.0.0.1:") for upstream in re.findall(r"^ +server (\S+)", text, re.M))
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    alone = "daemon off; master_process off; pid nginx.pid; error_log nginx.log; events {}"
    (tmp_path / "nginx.conf").write_text(f"{alone}\nhttp {{\n{scratch}\n{text}}}\n")
    with subprocess.Popen([program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        yield url, servers
        nginx.terminate()


def visitors(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return [each for each in connections if each.laddr.port == server.port and each.status == "ESTABLISHED"]


async def test_nginx_keeps_a_game_on_one_server_and_moves_it_when_that_dies(site, tmp_path):
    url, servers = site
    trust = ssl.create_default_context(cafile=tmp_path / "party.example.crt")
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=trust), headers={"Origin": url}
    ) as session:

        async def health():
            try:
                return await status(session, f"{url}/healthz")
            except aiohttp.ClientConnectionError:
                return None

        await eventually(health, 200)
        async with session.post(f"{url}/api/games") as response:
            assert (await response.json())["join_url"].startswith(f"{url}/g/")
        async with session.post(f"{url}/api/decks/read", data=b"x" * (6 << 20)) as response:
            assert (await response.json())["code"] == "too_big"

        devices = await seated_table(session, servers[0], urls=[url])
        giver = await start_turn(devices)
        await giver.tap(at=0)
        view = f"{url}/api/games/{giver.code}/view"
        async with session.get(view, headers={"Authorization": f"Bearer {giver.token}"}) as response:
            assert (await response.json())["table"]["turn"]["progress"]["won"] == 1

        spare, busy = sorted(servers, key=lambda server: len(visitors(server)))
        assert (len(visitors(spare)), len(visitors(busy))) == (0, 4)
        busy.kill()
        for device in devices:
            await device.connect()
        await giver.tap(at=0)
        await all_see_won(devices, 2)
