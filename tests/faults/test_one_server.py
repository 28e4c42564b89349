"""What can go wrong with a laptop, done to a real server process."""

import asyncio
import json
import resource
import signal
import socket
import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.faults.helpers import all_see_won, eventually, insist, status
from tests.support.device import Device, Refused, seated_table, start_turn


async def test_after_a_kill_every_answered_tap_is_there_once_and_the_turn_is_paused(serve, session):
    server = serve()
    devices = await seated_table(session, server)
    giver = await start_turn(devices)
    taps = [{"type": "got", "turn": 1, "card": card, "at": 100 * (card + 1)} for card in range(30)]
    for card, tap in enumerate(taps):
        await giver.socket.send_json({"type": "do", "id": f"tap-{card}", "command": tap})
    await giver.until(lambda: giver.turn["progress"]["won"] >= 5)
    server.kill()
    await giver.close()
    answered = giver.turn["progress"]["won"]

    server.start()
    for device in devices:
        await device.connect()
    saved = giver.turn["progress"]["won"]
    assert saved >= answered  # Others may have been saved, with their answers still on the way.
    assert (giver.table["moment"], giver.turn["progress"]["left_ms"]) == ("paused", 30_000 - 100 * saved)
    for card, tap in enumerate(taps):
        answer = await giver.do("got", id=f"tap-{card}", turn=1, card=card, at=tap["at"])
        assert giver.turn["progress"]["won"] == max(saved, card + 1), answer
    await giver.do("start_clock", turn=1)
    await giver.tap()
    await all_see_won(devices, 31)


async def test_on_a_full_disk_players_are_told_nothing_is_half_done_and_play_resumes(serve, session):
    server = serve()
    devices = await seated_table(session, server)
    giver = await start_turn(devices)
    await giver.tap(at=1000)
    limit = psutil.Process(server.process.pid).rlimit
    usual = limit(resource.RLIMIT_FSIZE)
    limit(resource.RLIMIT_FSIZE, ((server.data / "games.sqlite3-wal").stat().st_size + 100, usual[1]))

    with pytest.raises(Refused, match="can’t be saved"):
        await giver.do("got", id="second", turn=1, card=1, at=2000)
    for device in devices:
        await device.until(
            lambda device=device: any(said.get("code") == "not_saved" for said in device.heard)
        )
    assert await status(session, f"{server.url}/healthz") == 503
    async with session.post(f"{server.url}/api/games") as response:
        assert response.status == 503
    assert (await Device(session, server.url, giver.code, giver.token).connect()).turn["progress"]["won"] == 1

    limit(resource.RLIMIT_FSIZE, usual)
    await devices[0].reach("paused")
    assert await status(session, f"{server.url}/healthz") == 200
    with pytest.raises(Refused, match="can’t be saved"):
        await giver.do("got", id="third", turn=1, card=2, at=3000)
    await insist(giver, "got", "second", turn=1, card=1, at=2000)
    await insist(giver, "got", "third", turn=1, card=2, at=3000)
    await all_see_won(devices, 3)
    server.kill()
    server.start()
    assert (await giver.connect()).turn["progress"]["won"] == 3


async def test_a_damaged_or_newer_game_is_refused_and_the_others_play_on(serve, session):
    server = serve()
    codes = [server.new_game(name="Ines")["code"] for _ in range(3)]
    devices = await seated_table(session, server)
    server.stop()
    spoilt = [b"\x00\xffjunk", b'[1,"","",[{"type":"Left","player":99}]]', b'[99,"","",[{"type":"Novel"}]]']
    with closing(sqlite3.connect(server.data / "games.sqlite3")) as db, db:
        db.executemany(
            "UPDATE entries SET entry = ? WHERE game = ? AND sequence = 2", zip(spoilt, codes, strict=True)
        )

    server.start()
    for code, expected in zip(codes, ["corrupt_game", "corrupt_game", "newer_format"], strict=True):
        async with session.get(f"{server.url}/api/games/{code}/socket") as response:
            assert (await response.json())["code"] == expected
    for device in devices:
        await device.connect()
    await (await start_turn(devices)).tap()
    await all_see_won(devices, 1)
    assert await status(session, f"{server.url}/healthz") == 200
    assert f"Game {codes[0][:3]}***** is damaged at entry 2" in server.output


def masked(message):
    payload = json.dumps(message).encode()
    return bytes([0x81, 0x80 | len(payload), 0, 0, 0, 0]) + payload


async def test_a_client_that_never_reads_is_cut_off_and_its_table_plays_on(serve, session):
    server = serve("--rate-scale", "1000")
    host, *_, sleeper = devices = await seated_table(session, server)
    for number in range(40):  # A long list of players makes each view large.
        await host.do("add_player", name=f"{number:040}")
    await sleeper.close()

    def asleep():
        return not host.table["players"][3].get("online")

    await host.until(asleep)
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /api/games/{host.code}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b" 101 " in deaf.recv(4096)
        deaf.sendall(masked({"type": "hello", "token": sleeper.token}))
        await host.until(lambda: not asleep())
        for device in devices[1:3]:
            await device.close()
        memory = psutil.Process(server.process.pid).memory_info
        before = memory().rss
        for number in range(5000):
            await host.do("rename", player=1, name=f"Host {number}")
            host.heard.clear()
            if asleep():
                break
        assert asleep()
        assert memory().rss - before < 10 << 20
    assert (await sleeper.connect()).table["players"][0]["name"] == f"Host {number}"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_stops_the_server_cleanly_with_sockets_and_polls_open(serve, session, number):
    server = serve()
    giver = await start_turn(await seated_table(session, server))
    await giver.tap(at=700)
    view, headers = f"{server.url}/api/games/{giver.code}/view", {"Authorization": f"Bearer {giver.token}"}
    async with session.get(view, headers=headers) as response:
        after = {"after": response.headers["Game-Version"]}
    poll = asyncio.ensure_future(session.get(view, headers=headers, params=after))
    await status(session, f"{server.url}/healthz")

    server.process.send_signal(number)
    await eventually(lambda: asyncio.to_thread(server.process.poll), 0)
    await asyncio.gather(poll, return_exceptions=True)
    assert " ERROR " not in server.output
    assert not (server.data / "games.sqlite3-wal").exists()
    server.start()
    await giver.connect()
    assert (giver.table["moment"], giver.turn["progress"]["left_ms"]) == ("paused", 29_300)


async def test_a_socket_that_leaves_a_ping_unanswered_is_closed_and_a_quiet_one_is_kept(serve, session):
    server = serve("--heartbeat", "2")
    game = server.new_game()
    quiet = await Device(session, server.url, game["code"], game["token"]).connect()
    async with session.ws_connect(f"{server.url}/api/games/{game['code']}/socket", autoping=False) as deaf:
        await deaf.ping()
        await deaf.send_json({"type": "hello", "token": "d" * 32})
        async with asyncio.timeout(20):
            heard = [frame.type.name async for frame in deaf if frame.type.name != "TEXT"]
    assert heard == ["PONG", "PING"]
    await quiet.do("join", name="Ines")
