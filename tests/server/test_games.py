import asyncio
import csv
import io
import re

import pytest

from tests.server.asking import body_of, guest_of, hosted, outcome
from tests.support.device import Device, PollingDevice, play_to_the_end, seated_table, start_turn
from tests.support.server import Server


def totals(device):
    return {team["id"]: sum(team["scores"]) for team in device.table["teams"]}


async def test_a_ready_server_says_so(session, server):
    assert await outcome(session.get(f"{server.url}/healthz")) == (200, None)


async def test_a_new_game_has_a_code_a_link_and_a_token_for_its_host(session, server):
    async with session.post(f"{server.url}/api/games", json={"rules": "times-up"}) as response:
        assert response.status == 201
        game = await response.json()
    assert game["join_url"] == f"{server.url}/g/{game['code']}"
    assert await outcome(session.get(game["join_url"])) == (200, None)
    host = await Device(session, server.url, game["code"], game["token"]).connect()
    assert "host" in host.you["roles"]
    assert host.table["rules"]["name"] == "times-up"


@pytest.mark.parametrize(
    ("wanted", "code"),
    [({"rules": "../presets/draft"}, "unknown_rules"), ({"rules": 7}, "malformed"), ([], "malformed")],
)
async def test_a_game_that_cannot_be_made_is_refused(session, server, wanted, code):
    assert await outcome(session.post(f"{server.url}/api/games", json=wanted)) == (400, code)


@pytest.mark.parametrize("code", ["BCDFGHJK", "nonsense"])
async def test_an_unknown_code_gives_a_page_that_says_so(session, server, code):
    async with session.get(f"{server.url}/g/{code}") as response:
        assert (response.status, response.content_type) == (404, "text/html")
        assert "There is no game with that code." in await response.text()


async def test_a_code_works_in_lower_case_with_a_space(session, server):
    game = server.new_game()
    typed = f"{game['code'][:4]} {game['code'][4:]}".lower()
    async with session.get(f"{server.url}/g/{typed}") as response:
        assert (response.status, str(response.url)) == (200, game["join_url"])
    guest = await Device(session, server.url, typed).connect()
    assert guest.view["door"]["moment"] == "lobby"


@pytest.mark.parametrize("kinds", [[Device], [PollingDevice], [Device, PollingDevice]])
async def test_a_whole_game_ends_on_the_cards_won(session, server, kinds):
    devices = await seated_table(session, server, kinds=kinds, deck={"cards": 7})
    won = await play_to_the_end(devices)
    assert sorted(won.values()) == [9, 12]
    for device in devices:
        assert (device.table["moment"], totals(device)) == ("over", won)
        await device.close()


async def test_many_games_at_once_keep_their_own_scores(session, server):
    async def play(cards):
        devices = await seated_table(session, server, deck={"cards": cards})
        won = await play_to_the_end(devices, cards_a_turn=5)
        assert totals(devices[0]) == won
        return sum(won.values())

    sizes = range(4, 24)
    assert await asyncio.gather(*map(play, sizes)) == [3 * cards for cards in sizes]


@pytest.mark.parametrize("kind", [Device, PollingDevice])
async def test_a_repeated_tap_counts_once(session, server, kind):
    devices = await seated_table(session, server, kinds=[kind])
    giver = await start_turn(devices)
    for _ in range(3):
        await giver.do("got", id="bounce", turn=1, card=0)
    assert giver.turn["progress"]["won"] == 1
    for device in devices:
        await device.close()


async def test_an_old_socket_closing_leaves_the_new_one(session, server):
    host = await hosted(session, server, name="Ines")
    again = await Device(session, server.url, host.code, host.token).connect()
    await host.close()
    await guest_of(again, "Milo")
    await again.until(lambda: len(again.table["players"]) == 2)
    assert again.table["host_online"]


async def test_a_busy_table_of_pollers_is_never_too_many_connections(session, server):
    host = await hosted(session, server, name="Ines")
    for _ in range(700):
        assert await outcome(host.request("GET", "/view")) == (200, None)


async def test_a_poll_waits_for_a_change(session, server):
    host = await hosted(session, server)
    async with host.request("GET", "/view") as response:
        version = response.headers["Game-Version"]
    poll = asyncio.create_task(body_of(host.request("GET", "/view", params={"after": version})))
    await outcome(session.get(f"{server.url}/healthz"))
    await host.do("join", name="Ines")
    assert [player["name"] for player in (await poll)["table"]["players"]] == ["Ines"]


@pytest.mark.parametrize(
    ("flags", "taps", "kind"), [({}, 1, "view"), ({"updates": ""}, 1, "update"), ({"updates": ""}, 2, "view")]
)
async def test_a_poll_gets_an_update_only_if_it_asks_and_missed_nothing_else(
    session, server, flags, taps, kind
):
    devices = await seated_table(session, server)
    giver = await start_turn(devices)
    other = next(device for device in devices if device is not giver)
    async with other.request("GET", "/view") as response:
        params = {"after": response.headers["Game-Version"], **flags}
    for _ in range(taps - 1):
        await giver.tap()
    poll = asyncio.create_task(body_of(other.request("GET", "/view", params=params)))
    for _ in range(3):  # By now the poll is waiting.
        await outcome(session.get(f"{server.url}/healthz"))
    await giver.tap()
    answer = await poll
    assert (answer["type"], "giving" in answer) == (kind, False)


async def test_only_the_host_deletes_a_game(session, server):
    host = await hosted(session, server)
    guest = await guest_of(host, "Milo")
    assert await outcome(guest.request("DELETE")) == (403, "only_host")
    assert await outcome(host.request("DELETE")) == (204, None)
    assert await outcome(guest.request("GET", "/view")) == (404, "no_such_game")


async def test_the_score_sheet_keeps_a_formula_as_text(session, server):
    devices = await seated_table(session, server, deck={"cards": 4})
    host = devices[0]
    await host.do("rename", player=host.table["teams"][0]["members"][0], name="=1+1")
    won = await play_to_the_end(devices)
    sheet = await body_of(host.request("GET", "/past/1/scores.csv"))
    _, *rows = csv.reader(io.StringIO(sheet.decode("utf-8-sig")))
    assert rows[0][0].startswith("'=1+1 + Player")
    best = max(won.values())
    assert [row[-3:] for row in rows] == [
        [str(total), team, "Yes" * (total == best)]
        for total, team in zip(won.values(), ("Stars", "Moons"), strict=True)
    ]
    assert (await body_of(host.request("GET", "/past/1/record.json")))["totals"] == list(won.values())


PAST = ["/past/1/ending", "/past/1/record.json", "/past/1/scores.csv"]


async def test_a_code_alone_opens_no_past_game(session, server):
    host, player, *_ = devices = await seated_table(session, server, deck={"cards": 4})
    assert await outcome(host.request("GET", PAST[0])) == (403, "no_record")
    await play_to_the_end(devices)
    stranger = await guest_of(host)
    assert stranger.view["door"]["players"] == []
    for path in PAST:
        assert await outcome(session.get(f"{server.url}/api/games/{host.code}{path}")) == (401, "no_token")
        assert await outcome(stranger.request("GET", path)) == (403, "no_record")

    # The next lobby is open to whoever has the code, and so in the end is the host's role.
    await host.do("play_again")
    await stranger.do("join", name="Odile")
    await host.do("make_host", player=stranger.you["seats"][0])
    for path in PAST:
        assert await outcome(stranger.request("GET", path)) == (403, "no_record")
        assert await outcome(player.request("GET", path)) == (200, None)


async def test_taking_over_gives_no_right_to_delete(session, server):
    host, heir, *_ = await seated_table(session, server, deck={"cards": 4})
    await host.do("remove", player=host.you["seats"][0])
    await heir.until(lambda: "host" in heir.you["roles"])
    assert await outcome(heir.request("DELETE")) == (403, "only_owner")
    async with host.request("DELETE") as response:
        assert response.status == 204


async def test_a_host_who_changes_device_at_the_end_still_sees_the_ending(session, server):
    host, *_ = devices = await seated_table(session, server, deck={"cards": 4})
    await play_to_the_end(devices)
    await host.do("offer_host", key="k" * 22)
    phone = await guest_of(host)
    await phone.do("become_host", key="k" * 22)
    assert await outcome(phone.request("GET", PAST[0])) == (200, None)


async def test_tokens_and_keys_are_neither_stored_nor_logged(session, tmp_path):
    with Server(tmp_path / "data") as server:
        devices = await seated_table(session, server, kinds=[Device, PollingDevice])
        key = "a-key-that-moves-the-host"
        await devices[0].do("offer_host", key=key)
        await outcome(devices[1].request("POST", "/messages", data=b"\xff"))
        for device in devices:
            await device.close()
    kept = b"".join(path.read_bytes() for path in [*server.data.iterdir(), server.log])
    assert b"Player 4" in kept
    heard = repr([device.heard for device in devices])
    for secret in [key, *(device.token for device in devices)]:
        assert secret.encode() not in kept
        assert secret not in heard
    assert re.fullmatch(r"[\w-]{32}", devices[0].token)
