"""Two real servers on one real PostgreSQL, with the players of one game spread over both."""

import asyncio

import pytest

from tests.faults.helpers import all_see_won, celebrities, eventually, insist, status
from tests.support.device import Device, Refused, seated_table, start_turn
from tests.support.postgres import PASSWORD


async def spread_table(session, pair, **changes):
    """The first server opens the game, and so holds its lease."""
    return await seated_table(session, pair[0], urls=[server.url for server in pair], **changes)


def online(device):
    return [bool(player.get("online")) for player in device.table["players"]]


async def test_a_whole_game_is_played_across_servers_and_backed_up(pair, session, database, serve, tmp_path):
    devices = await spread_table(session, pair, deck={"cards": 10})
    host = devices[0]
    for device in devices:
        await device.until(lambda device=device: all(online(device)))
    for _ in range(3):
        giver = await start_turn(devices)
        for _ in range(10):
            await giver.tap(at=0)
    await host.do("finish", turn=3)
    for device in devices:
        await device.reach("over")
        assert sum(sum(team["scores"]) for team in device.table["teams"]) == 30
    await devices[3].close()
    await host.until(lambda: online(host) == [True, True, True, False])

    assert "Saved 1 game" in celebrities("backup", "--database", database, tmp_path / "copy").stdout
    restored = await Device(session, serve(data="copy").url, host.code, host.token).connect()
    assert restored.table["teams"] == host.table["teams"]

    headers = {"Authorization": f"Bearer {host.token}"}
    async with session.delete(f"{pair[0].url}/api/games/{host.code}", headers=headers) as response:
        assert response.status == 204
    await eventually(lambda: asyncio.sleep(0, devices[1].socket.closed), True)
    assert await status(session, f"{pair[1].url}/api/games/{host.code}/socket") == 404


async def test_polls_and_posts_may_land_on_either_server(pair, session):
    game = pair[0].new_game(name="Ines")
    headers = {"Authorization": f"Bearer {game['token']}"}
    here, there = (f"{server.url}/api/games/{game['code']}" for server in pair)

    async def poll(url, version=""):
        async with session.get(f"{url}/view", headers=headers, params={"after": version}) as response:
            return (await response.json())["table"]["players"][0]["name"], response.headers["Game-Version"]

    async def rename(url, name):
        message = {"type": "do", "id": name, "command": {"type": "rename", "player": 1, "name": name}}
        async with session.post(f"{url}/messages", headers=headers, json=message) as response:
            assert (await response.json())["done"] == name

    for number in range(10):
        here, there = there, here
        await rename(here, f"Ines {number}")
        assert (await poll(there))[0] == f"Ines {number}"
    waiting = asyncio.create_task(poll(there, (await poll(here))[1]))
    await rename(there, "Ines 3")  # A repeat, on the server that did not hear the first.
    assert not waiting.done()
    await rename(here, "Milo")
    assert (await waiting)[0] == "Milo"


async def test_when_a_server_is_killed_its_players_carry_on_through_the_other(pair, session):
    devices = await spread_table(session, pair)
    giver = await start_turn(devices)
    await giver.do("got", id="first", turn=1, card=0, at=1000)
    pair[0].kill()

    for device in devices[::2]:
        await device.close()
    await devices[0].connect(pair[1].url)
    if giver is devices[2]:
        await giver.connect(pair[1].url)
    await giver.do("got", id="first", turn=1, card=0, at=1000)
    await giver.until(lambda: online(giver) == [True, True, giver is devices[2], True])
    await giver.do("got", id="first", turn=1, card=0, at=1000)  # Answered after the takeover.
    assert (giver.table["moment"], giver.turn["progress"]["won"]) == ("running", 1)

    await giver.do("pause", turn=1, at=29_900)
    await giver.do("start_clock", turn=1)
    await devices[1].reach("buzzed")
    await giver.do("last_card", turn=1, card=1, got=True)
    await devices[1].reach("between")
    assert sum(sum(team["scores"]) for team in devices[1].table["teams"]) == 2


async def test_when_a_server_is_killed_and_the_giver_stays_away_the_turn_is_paused(pair, session):
    devices = await spread_table(session, pair)
    giver = await start_turn(devices)
    await giver.tap(at=1000)
    await giver.close()
    pair[0].kill()
    watcher = next(device for device in devices[1::2] if device is not giver)
    await watcher.reach("paused")
    assert (watcher.turn["progress"]["won"], watcher.turn["progress"]["left_ms"]) == (1, 29_000)


async def test_a_server_that_is_stopped_hands_over_the_buzzer_without_a_pause(pair, session):
    devices = await spread_table(session, pair)
    giver = await start_turn(devices)
    await giver.do("pause", turn=1, at=27_000)
    await giver.do("start_clock", turn=1)
    watcher = devices[1]
    await watcher.until(lambda: watcher.view["seq"] >= giver.view["seq"])
    watcher.heard.clear()
    assert await asyncio.to_thread(pair[0].stop) == 0
    await watcher.reach("buzzed")
    assert "paused" not in [said["table"]["moment"] for said in watcher.heard]


async def test_play_resumes_after_postgres_crashes_and_comes_back(pair, session, postgres):
    devices = await spread_table(session, pair)
    giver = await start_turn(devices)
    await giver.tap(at=1000)
    await asyncio.to_thread(postgres.crash)
    try:
        with pytest.raises(Refused, match="can’t be saved"):
            await giver.do("got", id="second", turn=1, card=1, at=2000)
        for server in pair:
            await eventually(lambda server=server: status(session, f"{server.url}/healthz"), 503)
    finally:
        await asyncio.to_thread(postgres.start)

    await insist(giver, "got", "second", turn=1, card=1, at=2000)
    await all_see_won(devices, 2)
    for server in pair:
        await eventually(lambda server=server: status(session, f"{server.url}/healthz"), 200)
        assert "The database is back" in server.output
        assert PASSWORD not in server.output
    # A lease from before the crash may lapse at any point here, and whoever takes it over pauses the turn.
    for _ in range(3):
        if giver.table["moment"] == "paused":
            await giver.do("start_clock", turn=1)
        await giver.do("pause", turn=1, at=29_900)
        await giver.do("start_clock", turn=1)
        await giver.until(lambda: giver.table["moment"] != "running")
        if giver.table["moment"] == "buzzed":
            break
    for device in devices:
        await device.reach("buzzed")
        await device.until(lambda device=device: all(online(device)))


async def test_a_drawing_reaches_the_other_server_and_somebody_who_arrives_there_later(pair, session):
    devices = await spread_table(session, pair, rounds=[{"kind": "draw"}], seconds=600)
    giver = await start_turn(devices)
    far = [device for device in devices if device.url != giver.url]
    await giver.until(lambda: all(online(giver)))

    def seen(device):
        points = []
        for message in device.heard:
            if ink := message if message["type"] == "ink" else message.get("ink"):
                points[ink["start"] :] = ink["points"]
        return points

    async def draw(start, points):
        await giver.send({"type": "ink", "turn": 1, "card": 0, "start": start, "points": points})

    long = [400 + number % 100 for number in range(3000)]  # More than one notification holds.
    await draw(0, long)
    await far[0].until(lambda: seen(far[0]) == long)
    for device in far:
        await device.close()
        device.heard.clear()
    await giver.until(lambda: online(giver).count(True) == 2)
    await draw(2, [7, 7])
    await far[0].connect()
    await far[0].until(lambda: seen(far[0]) == [400, 401, 7, 7])

    await draw(3000, long)
    await far[0].send({"type": "ink", "turn": 1, "card": 0, "start": 0, "points": [1, 1]})
    for device, code in ((giver, "too_many_points"), (far[0], "stale")):
        await device.until(lambda device=device, code=code: device.heard[-1].get("code") == code)


async def test_a_group_plays_at_its_tables_through_both_servers(pair, session):
    game = pair[0].new_game(rules="times-up")
    host = await Device(session, pair[0].url, game["code"], game["token"]).connect()
    pupils = [await Device(session, pair[seat % 2].url, game["code"]).connect() for seat in range(8)]
    for pupil in pupils:
        await pupil.do("join", name="Sam")
    await host.do(
        "set_rules", changes={"deck": {"cards": 2}, "teams": {"tables": True}, "rounds": [{"kind": "mime"}]}
    )
    await host.do("start")
    await host.reach("teams")
    await host.do("begin")
    for pupil in pupils:
        await pupil.reach("between")
    for giver in [pupil for pupil in pupils if "start_turn" in pupil.you["may"]]:
        await giver.do("start_turn", turn=1)
        for _ in range(2):
            await giver.tap(at=1000)
    for pupil in pupils:
        await pupil.reach("final")
    for judge in [pupil for pupil in pupils if "finish" in pupil.you["may"]]:
        await judge.do("finish", turn=1)
    await host.reach("over")
    assert host.table["winners"] == [0, 1]
