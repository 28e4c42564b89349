"""Computer players wait for people: to challenge, to come back, and to end a pause."""

import asyncio

from celebrities.game.core import commands as c
from celebrities.room.rooms import IDLE_MS
from tests.bots.party import Party, Phone
from tests.support.virtual_time import on_virtual_time


@on_virtual_time
async def test_a_computer_leaves_time_to_challenge_and_waits_for_the_ruling():
    party = await Party.of_computers()
    await party.host.do(c.Join("Ines"), c.AddPlayer("Milo"))
    await party.host.reach("running")
    await party.host.reach("between")
    await party.host.until(lambda: party.turn.won and party.table.moment == "between")
    number = party.turn.number
    await asyncio.sleep(4)
    won = next(place for place, play in enumerate(party.turn.plays) if play.result == "guessed")
    await party.host.do(c.Challenge(number, won))
    await asyncio.sleep(120)
    assert party.turn.number == number
    await party.host.do(c.Rule(number, won, foul=False))
    await party.host.reach("running", seconds=20)


@on_virtual_time
async def test_computers_finish_their_turn_and_stop_when_the_last_person_goes():
    party = await Party.of_computers()
    await party.host.reach("running")
    party.room.detach(party.host)
    await asyncio.sleep(100 + IDLE_MS / 1000)
    assert len(party.turns) == 1
    party.rooms.put_away_idle()
    assert not party.rooms.live


@on_virtual_time
async def test_a_computer_does_not_start_a_turn_for_a_guesser_who_is_away():
    party = await Party.open(teams={"split": "count", "count": 1}, deck={"hand": "none"})
    guest = Phone(party.room, "guest")
    await guest.do(c.Join("Milo"))
    await party.host.do(c.AddComputer(), c.Start(), c.SitInOrder([2, 1]), c.Begin())
    party.room.detach(guest)
    await asyncio.sleep(120)
    assert party.table.moment == "between"
    await Phone(party.room, "guest").reach("running", seconds=20)


@on_virtual_time
async def test_a_pause_holds_until_a_person_ends_it():
    party = await Party.of_computers()
    await party.host.until(lambda: party.turn and party.turn.lines)
    await party.host.do(c.Pause(1))
    await asyncio.sleep(300)
    assert (party.table.moment, len(party.turn.lines)) == ("paused", 1)
    await party.host.do(c.StartClock(1))
    await party.host.reach("between")
    assert party.turn.won >= 4
