"""Where and when the referee and the name search are loaded and run."""

import asyncio
import threading
from contextlib import closing

from celebrities import referee
from celebrities.bots.clues import clues_for
from celebrities.bots.player import ComputerPlayer
from celebrities.bots.searching import searching_with
from celebrities.game.core import commands as c
from celebrities.rulesets import preset
from celebrities.server.workers.thinking import Searches, Thinking
from tests.bots.party import ONE_ROUND, SMALL, Party
from tests.support.virtual_time import on_virtual_time


async def test_loading_and_thinking_happen_off_the_event_loop(monkeypatch):
    threads, move = {}, ComputerPlayer.move

    def think(player):
        threads["thinking"] = threading.get_ident()
        return move(player)

    monkeypatch.setattr(referee, "warm_up", lambda _: threads.update(loading=threading.get_ident()))
    monkeypatch.setattr(ComputerPlayer, "move", think)
    with closing(Thinking(Searches())) as thinking:
        party = await Party.of_computers(surroundings={"slow_work": thinking, "computer_pace": 0})
        party.rooms.close()
    assert threads.keys() == {"loading", "thinking"}
    assert threading.get_ident() not in threads.values()


@on_virtual_time
async def test_computers_load_and_use_the_name_search_where_the_server_says():
    asked = set()
    with searching_with(lambda work: asked.add(work.func.__name__) or work()):
        party = await Party.of_computers(deck=SMALL, rounds=ONE_ROUND)
        await party.watch()
        clues_for("Quirin Zwack", ("Keeps bees",), "", preset("times-up"), 2)
    assert asked == {"warm_up", "scored_in_game", "emoji_for"}


@on_virtual_time
async def test_the_referee_is_loaded_for_typed_play_and_not_for_spoken(monkeypatch):
    loads = []
    monkeypatch.setattr(referee, "warm_up", loads.append)
    party = await Party.open()
    await party.host.do(c.Join("Ines"))
    await asyncio.sleep(1)
    assert not loads
    await party.host.do(c.SetRules(changes={"typed": True}), c.Rename(1, "Yara"))
    await asyncio.sleep(1)
    assert loads == ["en"]
    await party.host.do(c.SetRules(changes={"deck": {"language": "fr"}}))
    await asyncio.sleep(1)
    assert loads == ["en", "fr"]
