"""Bad input gets a refusal, changes nothing, and leaves the game open."""

import asyncio
import json

import aiohttp
import pytest

from celebrities.messages import LANGUAGES
from tests.server.asking import body_of, guest_of, hosted, next_message, outcome, refusal_of, sequence_of
from tests.support.device import Device, PollingDevice, catch_up, seated_table, start_turn


def do(**command):
    return json.dumps({"type": "do", "id": "bad", "command": command}).encode()


MALFORMED = {
    b"": None,
    b"\xff\xfe": None,
    b"null": None,
    b"[" * 10_000: None,
    b'{"type": "shout"}': None,
    b'{"type": "do", "command": {"type": "got"}}': None,
    do(type="win"): "bad",
    do(type="got", turn=1): "bad",
    do(type="got", turn=1, card=-1): "bad",
    do(type="got", turn=1, card=0, at=10**30): "bad",
    do(type="got", turn=1, card=0, points=99): "bad",
}


async def test_malformed_messages_are_refused_by_id_where_they_have_one(session, server):
    giver = await start_turn(await seated_table(session, server))
    before = await sequence_of(giver)
    for data, id in MALFORMED.items():
        over_socket = await next_message(giver, giver.socket.send_bytes(data))
        posted = await body_of(giver.request("POST", "/messages", data=data))
        for answer in (over_socket, posted):
            assert (answer["code"], answer["id"], answer["retry"]) == ("malformed", id, False)
    assert await sequence_of(giver) == before
    await giver.tap()
    assert giver.turn["progress"]["won"] == 1


@pytest.mark.parametrize("kind", [Device, PollingDevice])
async def test_stale_and_out_of_turn_commands_change_nothing(session, server, kind):
    devices = await seated_table(session, server, kinds=[kind])
    giver = await start_turn(devices)
    await giver.tap()
    await catch_up(devices)
    other = next(device for device in devices[1:] if device is not giver)
    stranger = await guest_of(other, kind=kind)
    before = await sequence_of(giver)
    for sender, command, fields, code in [
        (giver, "got", {"turn": 1, "card": 0}, "stale"),
        (giver, "got", {"turn": 2, "card": 1}, "stale"),
        (giver, "got", {"turn": 1, "card": 1, "at": 30_001}, "time_up"),
        (giver, "pass", {"turn": 1, "card": 1}, "no_passing"),
        (giver, "start_turn", {"turn": 2}, "not_now"),
        (other, "got", {"turn": 1, "card": 1}, "only_giver"),
        (other, "end_game", {}, "only_host"),
        (other, "rename", {"player": other.you["seats"][0], "name": "a\0b"}, "not_text"),
        (stranger, "got", {"turn": 1, "card": 1}, "only_giver"),
        (stranger, "remove", {"player": 1}, "not_your_seat"),
    ]:
        assert (await refusal_of(sender.do(command, **fields)))["code"] == code
    assert await sequence_of(giver) == before
    await giver.tap()
    assert giver.turn["progress"]["won"] == 2
    for device in (*devices, stranger):
        await device.close()


async def test_a_foul_clue_sent_again_gets_the_same_refusal(session, server):
    giver = await start_turn(await seated_table(session, server, typed=True))
    clue = {"id": "again", "turn": 1, "card": 0, "text": giver.you["giving"]["cards"][0]["name"]}
    first = await refusal_of(giver.do("clue", **clue))
    assert await refusal_of(giver.do("clue", **clue)) == first


@pytest.mark.parametrize("first", ['{"type": "ping"}', '{"type": "hello", "token": "short"}', "hello"])
async def test_a_socket_must_begin_with_a_token(session, server, first):
    async with session.ws_connect(f"{server.url}/api/games/{server.new_game()['code']}/socket") as socket:
        await socket.send_str(first)
        assert [frame.json()["type"] async for frame in socket] == ["refused"]


@pytest.mark.parametrize("language", LANGUAGES[1:])
async def test_a_refusal_is_in_the_devices_language(session, server, language):
    url = f"{server.url}/api/games/BCDFGHJK/view"
    english = await body_of(session.get(url))
    other = await body_of(session.get(url, headers={"Accept-Language": f"xx, {language}-CH;q=0.9"}))
    assert other["code"] == english["code"]
    assert other["text"] != english["text"]


async def test_a_body_that_is_not_the_gzip_it_claims_is_refused(session, server):
    request = session.post(
        f"{server.url}/api/games", data=b"plain text", headers={"Content-Encoding": "gzip"}
    )
    assert (await outcome(request))[0] == 400


async def test_a_phone_that_drops_in_mid_request_is_no_error(session, server):
    _, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
    await outcome(session.get(f"{server.url}/healthz"))
    writer.close()
    await writer.wait_closed()
    assert await outcome(session.get(f"{server.url}/healthz")) == (200, None)


# Every limit is named in its refusal.


def assert_names(refusal, code, limit):
    assert refusal["code"] == code
    assert limit in refusal["text"].replace(",", "")


async def test_a_game_seats_200_players_and_200_watchers(session, server):
    host = await hosted(session, server)

    def visitor():
        return PollingDevice(session, server.url, host.code)

    await host.close()
    await asyncio.gather(*(visitor().do("join", name="Sam") for _ in range(200)))
    assert_names(await refusal_of(visitor().do("join", name="Sam")), "too_many_players", "200")
    await asyncio.gather(*(visitor().do("watch") for _ in range(200)))
    assert_names(await refusal_of(visitor().do("watch")), "too_many_watchers", "200")


async def test_a_players_name_has_40_characters(session, server):
    host = await hosted(session, server)
    assert_names(await refusal_of(host.do("join", name="é" * 41)), "too_long", "40")
    assert_names(
        await body_of(session.post(f"{server.url}/api/games", json={"name": "é" * 41})), "too_long", "40"
    )
    await host.do("join", name="é" * 40)


async def test_a_card_has_200_characters_and_a_game_1000_cards(session, server):
    host = await hosted(session, server, PollingDevice)
    assert_names(await refusal_of(host.do("use_deck", cards=[{"name": "x" * 201}])), "too_long", "200")
    cards = [{"name": f"Name {number}".ljust(200, "x")} for number in range(1001)]
    assert_names(await refusal_of(host.do("use_deck", cards=cards)), "too_many_cards", "1000")
    await host.do("use_deck", cards=cards[:1000])
    assert host.table["lobby"]["imported"] == 1000
    await host.close()


async def test_a_socket_message_has_16_kb(session, server):
    host = await hosted(session, server)
    text = json.dumps(
        {"type": "do", "id": "big", "command": {"type": "join", "name": "é" * 8200}}, ensure_ascii=False
    )
    refusal = await next_message(host, host.socket.send_str(text))
    assert_names(refusal, "too_big", "16 KB")
    assert refusal["id"] == "big"
    ping = '{"type": "ping"}'.ljust(16 * 1024)
    assert (await next_message(host, host.socket.send_str(ping)))["type"] == "pong"


async def test_a_huge_socket_message_closes_that_socket_alone(session, server):
    host = await hosted(session, server)
    async with session.ws_connect(f"{server.url}/api/games/{host.code}/socket") as socket:
        await socket.send_json({"type": "hello", "token": host.token})
        await socket.receive()
        await socket.send_bytes(b" " * 300_000)
        assert [frame async for frame in socket if frame.type is aiohttp.WSMsgType.TEXT] == []
    await host.do("join", name="Ines")


async def test_a_posted_message_has_2_mb(session, server):
    host = await hosted(session, server)

    async def chunks():
        for _ in range(33):
            yield b" " * 65536

    assert_names(await body_of(host.request("POST", "/messages", data=chunks())), "too_big", "2 MB")
