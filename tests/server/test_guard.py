import re
from base64 import b64encode
from hashlib import sha256

import aiohttp
import pytest

from tests.server.asking import body_of, outcome


@pytest.mark.parametrize("host", ["localhost:4040", "192.168.1.20:4040", "[::1]:4040", "127.0.0.1"])
async def test_addresses_and_localhost_are_accepted_as_host(session, server, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert await outcome(session.post(f"{server.url}/api/games", headers=headers)) == (201, None)


@pytest.mark.parametrize(
    "host",
    ["rebound.example", "localhost.example", "127.0.0.1.example", "a; script-src *@127.0.0.1", "[", ":1"],
)
async def test_any_other_host_is_refused_with_the_option_that_allows_it(session, server, host):
    async with session.get(server.url, headers={"Host": host, "Origin": f"http://{host}"}) as response:
        assert response.status == 421
        assert "--public-url" in (await response.json())["text"]


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "http://127.0.0.1", "null"])
async def test_another_origin_gets_neither_a_game_nor_a_socket(session, server, origin):
    request = session.post(f"{server.url}/api/games", headers={"Origin": origin})
    assert await outcome(request) == (403, "wrong_origin")
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await session.ws_connect(f"{server.url}/api/games/{server.new_game()['code']}/socket", origin=origin)
    assert refused.value.status == 403


async def test_forwarded_headers_do_not_change_the_link(session, server):
    headers = {
        "X-Forwarded-Host": "other.example",
        "X-Forwarded-Proto": "https",
        "Forwarded": "host=other.example",
    }
    game = await body_of(session.post(f"{server.url}/api/games", headers=headers))
    assert game["join_url"].startswith(f"{server.url}/")


@pytest.mark.parametrize("path", ["/", "/g/BCDFGHJK"])
async def test_a_page_may_run_only_its_own_files_and_its_one_inline_script(session, server, path):
    async with session.get(server.url + path) as response:
        headers, [inline] = (
            response.headers,
            re.findall(b"<script>(.*?)</script>", await response.read(), re.S),
        )
    its_hash = f"'sha256-{b64encode(sha256(inline).digest()).decode()}'"
    policy = {
        name: sources for name, *sources in map(str.split, headers["Content-Security-Policy"].split(";"))
    }
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == ["'none'"]
    assert (policy["script-src"], policy["style-src"]) == (["'self'", its_hash], ["'self'"])
    here = f"127.0.0.1:{server.port}"
    allowed = {"'none'", "'self'", its_hash, "data:", "blob:", f"ws://{here}", f"wss://{here}"}
    assert {source for sources in policy.values() for source in sources} <= allowed
    assert (headers["X-Content-Type-Options"], headers["Cache-Control"]) == ("nosniff", "no-store")
    assert "Server" not in headers


@pytest.mark.parametrize("path", ["..%2Fserver%2Fapp.py", "index.html", "words/en/..%2Ffr%2Frules.json"])
async def test_only_the_clients_own_files_are_served(session, server, path):
    assert await outcome(session.get(f"{server.url}/s/0/{path}")) == (404, None)
