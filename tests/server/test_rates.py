"""The default rate limits. The test is the server's proxy, so each test speaks from addresses of its own."""

import asyncio
import itertools
import secrets
from contextlib import AsyncExitStack

import aiohttp
import pytest

from celebrities.room.rooms import CODE_LETTERS
from tests.server.asking import body_of, guest_of, hosted, outcome, refusal_of
from tests.support.device import Device, PollingDevice, play_to_the_end, seated_table
from tests.support.server import Server

_addresses = (f"198.51.100.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rates") / "data", "--trusted-proxies", "127.0.0.1") as server:
        yield server


@pytest.fixture
async def session_from():
    async with AsyncExitStack() as stack:

        def session_from(address=None):
            headers = {"X-Forwarded-For": address or next(_addresses)}
            session = aiohttp.ClientSession(headers=headers, connector=aiohttp.TCPConnector(limit=0))
            stack.push_async_callback(session.close)
            return session

        yield session_from


async def look_for(session, server, code=None, headers=()):
    code = code or "".join(secrets.choice(CODE_LETTERS) for _ in range(8))
    headers = {"Authorization": f"Bearer {secrets.token_urlsafe(24)}"} | dict(headers)
    return (await outcome(session.get(f"{server.url}/api/games/{code}/view", headers=headers)))[0]


async def scan(session, server, forwarded=None):
    """Tries wrong codes, 50 at a time, and returns how many were answered."""
    statuses = []
    for batch in range(8):
        headers = [{"X-Forwarded-For": forwarded(50 * batch + n)} if forwarded else {} for n in range(50)]
        statuses += await asyncio.gather(*(look_for(session, server, headers=each) for each in headers))
    assert set(statuses) <= {404, 429}
    return statuses.count(404)


async def shut_out(session, server):
    """Leaves the address with no guess, however long the scan took."""
    for _ in range(400):
        if await look_for(session, server) == 429:
            return
    raise AssertionError("the address was never stopped")


async def test_sixty_phones_behind_one_address_meet_no_limit(session_from, server):
    session = session_from()
    for _ in range(60):  # Each mistypes the code twice.
        assert [await look_for(session, server) for _ in range(2)] == [404, 404]
    kinds, teams = [Device] * 5 + [PollingDevice], {"split": "count", "count": 2}
    devices = await seated_table(session, server, 60, kinds=kinds, deck={"cards": 4}, teams=teams)
    assert sum((await play_to_the_end(devices)).values()) == 12
    for device in devices:
        assert await outcome(device.request("GET", "/past/1/record.json")) == (200, None)
        assert await outcome(session.post(f"{server.url}/api/games")) == (201, None)
        await device.close()
        assert not [message for message in device.heard if message["type"] == "refused"]


async def test_a_scanner_is_stopped_and_then_cannot_tell_a_right_code(session_from, server):
    session, code = session_from(), server.new_game()["code"]
    assert 300 <= await scan(session, server) < 320

    async def answers(code):
        await shut_out(session, server)
        async with session.ws_connect(f"{server.url}/api/games/{code}/socket") as socket:
            await socket.send_json({"type": "hello", "token": secrets.token_urlsafe(24)})
            over_socket = (await socket.receive_json()).get("code")
        page = await outcome(session.get(f"{server.url}/g/{code}"))
        return over_socket, page, await look_for(session, server, code)

    # A guess comes back every two seconds, and may do so between two of these questions.
    for asked in (code, "ZZZZZZZZ"):
        for _ in range(5):
            if (found := await answers(asked)) == ("too_fast", (200, None), 429):
                break
        assert found == ("too_fast", (200, None), 429)
    assert await look_for(session_from(), server, code) == 200


async def test_a_scanner_cannot_lock_out_a_party_at_the_same_address(session_from, server):
    session = session_from()
    devices = await seated_table(session, server, kinds=[Device, PollingDevice], deck={"cards": 4})
    latecomer = await guest_of(devices[0], "Yara")
    await scan(session, server)
    for device in (*devices, latecomer):
        await device.close()
        await shut_out(session, server)
        assert await outcome(session.get(f"{server.url}/g/{device.code}")) == (200, None)
        await device.connect()
    assert sum((await play_to_the_end(devices)).values()) == 12
    for device in devices:
        await device.close()


async def test_a_stale_link_that_keeps_asking_shuts_nobody_out(session_from, server):
    session = session_from()
    for code in ("BBBBCCCC", "favicon.ico"):
        assert {await look_for(session, server, code) for _ in range(350)} == {404}
    assert await look_for(session, server, server.new_game()["code"]) == 200


@pytest.mark.parametrize(
    "forwarded",
    [lambda n: f"203.0.113.{n % 250}, 192.0.2.1", lambda n: f"2001:db8::{n:x}"],
    ids=["forged before the proxy's own entry", "one IPv6 network"],
)
async def test_a_scanner_cannot_pose_as_many(session, server, forwarded):
    assert await scan(session, server, forwarded) < 320


async def test_a_proxy_tells_senders_apart_also_as_mapped_addresses(session, server):
    assert await scan(session, server, lambda n: f"::ffff:192.0.2.{100 + n % 2}") == 400


async def test_forwarded_addresses_are_not_believed_by_default(session, tmp_path):
    with Server(tmp_path / "data") as server:
        assert await scan(session, server, lambda n: f"203.0.113.{n % 250}") < 320


async def test_new_games_are_limited_by_address(session_from, server):
    session = session_from()
    made = await asyncio.gather(*(outcome(session.post(f"{server.url}/api/games")) for _ in range(130)))
    assert set(made) == {(201, None), (429, "too_fast")}
    assert await outcome(session_from().post(f"{server.url}/api/games")) == (201, None)


async def test_a_flooding_device_is_told_to_retry_and_slows_nobody_else(session_from, server):
    host = await hosted(session_from(), server)
    guest = await guest_of(host, "Milo")
    for _ in range(400):
        await guest.send({"type": "ping"})
    refusal = await guest.until(lambda: next((said for said in guest.heard if "code" in said), None))
    assert (refusal["code"], refusal["retry"]) == ("too_fast", True)
    await host.do("join", name="Ines")


async def test_invented_tokens_share_one_allowance(session_from, server):
    host = await hosted(session_from(), server)
    codes = set()
    for _ in range(8):
        stranger = await guest_of(host)
        refusals = await asyncio.gather(*(refusal_of(stranger.do("start")) for _ in range(150)))
        codes |= {refusal["code"] for refusal in refusals}
    assert codes == {"only_host", "too_fast"}
    assert (await body_of(host.request("POST", "/messages", json={"type": "ping"})))["type"] == "pong"
    await host.do("join", name="Ines")
