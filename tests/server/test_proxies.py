"""Behind a real nginx with TLS on loopback. Every name that these tests use resolves to it."""

import asyncio
import socket
import subprocess
from contextlib import asynccontextmanager

import aiohttp
import psutil
import pytest
from aiohttp.abc import AbstractResolver

from tests.server.asking import body_of, outcome
from tests.support import cloudflared
from tests.support.cloudflared import TUNNEL
from tests.support.device import Device, PollingDevice, play_to_the_end, seated_table
from tests.support.needs import program
from tests.support.server import Server, eventually, free_port

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location / {{
            proxy_pass {upstream}; proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;
            proxy_set_header Host {host}; proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        }}
    }}
}}
"""


class ToProxy(AbstractResolver):
    def __init__(self, port):
        self.port = port

    async def resolve(self, host, port=0, family=socket.AF_INET):
        address = {"host": "127.0.0.1", "port": self.port, "family": socket.AF_INET, "proto": 0, "flags": 0}
        return [{"hostname": host, **address}]

    async def close(self):
        pass


@asynccontextmanager
async def browser_behind_nginx(folder, server, origin, host="$http_host"):
    port, nginx = free_port(), program("nginx")
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem"
    subprocess.run([program("openssl"), *certificate.split()], cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(NGINX.format(port=port, upstream=server.url, host=host))
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            eventually((folder / "nginx.pid").exists)
            connector = aiohttp.TCPConnector(resolver=ToProxy(port), ssl=False)
            async with aiohttp.ClientSession(connector=connector, headers={"Origin": origin}) as session:
                yield session
        finally:
            process.kill()


async def play_through(session, server, url):
    devices = await seated_table(
        session, server, urls=[url], kinds=[Device, PollingDevice], deck={"cards": 4}
    )
    invite = await body_of(devices[0].request("POST", "/invite"))
    assert (invite["url"], invite["home_network"]) == (f"{url}/g/{devices[0].code}", False)
    assert await outcome(session.get(invite["url"])) == (200, None)
    assert sum((await play_to_the_end(devices)).values()) == 12
    for device in devices:
        await device.close()


@pytest.mark.parametrize("host", ["$http_host", "$proxy_host"], ids=["host kept", "host rewritten"])
async def test_behind_an_https_proxy_the_public_url_is_enough(tmp_path, host):
    url = "https://party.test"
    with Server(tmp_path / "data", "--public-url", "https://Party.test/") as server:
        async with browser_behind_nginx(tmp_path, server, url, host) as session:
            await play_through(session, server, url)
            request = session.post(f"{url}/api/games", headers={"Origin": "https://party.test:8443"})
            assert await outcome(request) == (403, "wrong_origin")


def sharing(folder, *options):
    return Server(folder / "data", "--share", *options, env=cloudflared.install(folder))


async def test_share_plays_through_the_tunnels_address_and_closes_it_on_stopping(tmp_path):
    with sharing(tmp_path) as server:
        eventually(lambda: f"ready at {TUNNEL}" in server.output)
        (tunnel,) = psutil.Process(server.process.pid).children()
        async with browser_behind_nginx(tmp_path, server, TUNNEL) as session:
            await play_through(session, server, TUNNEL)
        assert server.stop() == 0
    assert not tunnel.is_running()


async def test_a_scanner_on_the_tunnel_does_not_shut_out_new_guests(session, tmp_path):
    with sharing(tmp_path, "--rate-scale", "0.01") as server:
        eventually(lambda: f"ready at {TUNNEL}" in server.output)

        async def knock(code, address):
            request = session.ws_connect(
                f"{server.url}/api/games/{code}/socket", headers={"X-Forwarded-For": address}
            )
            try:
                async with request as socket:
                    await socket.send_json({"type": "hello", "token": "t" * 22})
                    return (await socket.receive_json())["type"]
            except aiohttp.WSServerHandshakeError:
                return "no game"

        code = server.new_game()["code"]
        await asyncio.gather(*(knock(letter * 8, "198.51.100.1") for letter in "BCDFGHJK"))
        assert await knock(code, "198.51.100.1") == "refused"
        assert await knock(code, "198.51.100.2") == "view"
