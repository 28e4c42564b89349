"""A computer player's seat in a room: taken, given up, reopened, and kept through faults."""

import asyncio

import pytest

from celebrities.bots.player import ComputerPlayer
from celebrities.game.core import commands as c
from celebrities.room import wire
from celebrities.room.computers import Seat
from tests.bots.party import ONE_ROUND, SMALL, Party, Phone
from tests.support.virtual_time import on_virtual_time


def seats(party):
    return [link for link in party.room.audience.links if isinstance(link, Seat)]


@on_virtual_time
async def test_computers_are_no_sign_that_guests_can_reach_the_server():
    party = await Party.open()
    await party.host.do(c.AddComputer())
    party.reconnect()
    assert not party.host.view["table"]["guests_seen"]
    Phone(party.room, "guest")
    party.reconnect()
    assert party.host.view["table"]["guests_seen"]


@on_virtual_time
async def test_computers_play_on_after_watching_people_draw():
    party = await Party.open(deck=SMALL | {"hand": "none"}, rounds=[{"kind": "draw"}])
    await party.host.do(c.Join("Ines"))
    await Phone(party.room, "guest").do(c.Join("Milo"))
    await party.host.do(*[c.AddComputer("hard")] * 2, c.Start())
    await party.host.reach("teams")
    await party.host.do(c.SitInOrder([1, 3, 2, 4]), c.Begin())
    await party.host.until(lambda: "start_turn" in party.host.may)
    await party.host.do(c.StartTurn(number := party.table.turn_count + 1))
    party.room.draw(party.host.device, wire.Ink(number, 0, 0, [-1, -1, 5, 5]))
    await party.host.do(c.LastCard(number, 0, got=False))
    await party.host.until(lambda: party.turn.number > number and party.turn.won)


@on_virtual_time
async def test_computers_take_their_seats_again_in_a_reopened_game():
    party = await Party.of_computers(deck=SMALL)
    await party.host.until(lambda: party.turn and party.turn.won)
    await party.restart()
    await asyncio.sleep(1)
    assert len(seats(party)) == 4
    party.reconnect()
    await party.host.do(c.StartClock(1))
    await party.watch()
    assert sum(party.table.game.totals) == 36


@pytest.mark.parametrize("fault", ["down", "loses_answers"])
@pytest.mark.parametrize("moment", ["writing", "between", "running"])
@on_virtual_time
async def test_a_computer_sends_again_what_could_not_be_saved(fault, moment, refusals):
    party = await Party.open("celebrities", deck=SMALL | {"hand": "none"}, rounds=ONE_ROUND)
    await party.host.do(*[c.AddComputer("hard")] * 4, c.Start())
    if moment != "writing":
        await party.host.reach("teams")
        await party.host.do(c.Begin())
    await party.host.reach(moment)
    setattr(party.store, fault, True)
    await asyncio.sleep(20)
    setattr(party.store, fault, False)
    await asyncio.sleep(20)
    assert "not_saved" in refusals
    if moment == "writing":
        await party.host.do(c.Begin())
    elif party.table.moment == "paused":
        await party.host.do(c.StartClock(1))
    await party.watch()
    assert sum(party.table.game.totals) == len(party.table.game.deck)


@pytest.mark.parametrize("moment", ["lobby", "writing", "hands", "teams", "between"])
@on_virtual_time
async def test_a_computer_plays_on_in_a_leavers_seat(moment):
    party = await Party.open("celebrities", deck=SMALL, rounds=ONE_ROUND)
    await Phone(party.room, "guest").do(c.Join("Milo"))
    await party.host.do(*[c.AddComputer("hard")] * 3)
    steps = [("lobby", c.Start()), ("writing", c.GoOn("writing")), ("hands", c.GoOn("hands"))]
    for step, command in [*steps, ("teams", c.Begin()), ("between", None)]:
        if step == moment:
            assert party.table.moment == moment
            await party.host.do(c.AddComputer("medium", replacing=1))
        # Once Milo has gone, the host need not hurry anybody.
        if command and not (isinstance(command, c.GoOn) and party.table.players[1].left):
            await party.host.reach(step)
            await party.host.do(command)
    await party.watch()
    assert any(line.player == 5 for turn in party.turns for line in turn.lines)


@on_virtual_time
async def test_a_computer_that_is_removed_or_replaced_says_no_more(refusals):
    party = await Party.of_computers(count=6, rules="fishbowl", rounds=ONE_ROUND)
    await party.host.until(lambda: party.turn and party.turn.lines)
    first, gone = party.turn, party.turn.guessers[-1]
    await party.host.do(c.Remove(gone))
    await party.host.reach("between")
    assert first.won >= 4
    await party.host.do(c.AddPlayer("Milo", replacing=first.giver))
    await asyncio.sleep(300)
    assert len(seats(party)) == 4
    later = [line.player for turn in party.turns[1:] for line in turn.lines]
    assert later
    assert not {gone, first.giver} & set(later)
    assert refusals == []


@on_virtual_time
async def test_a_refused_move_is_not_sent_for_ever(monkeypatch, refusals):
    move = ComputerPlayer.move

    def foolish(player):
        made = move(player)
        return made and type(made)(made.seconds, c.StartTurn(99))

    await Party.of_computers()
    monkeypatch.setattr(ComputerPlayer, "move", foolish)
    await asyncio.sleep(600)
    assert refusals == ["stale", "stale"]


@on_virtual_time
async def test_only_the_server_that_leads_a_game_seats_its_computers():
    party = await Party.of_computers(deck=SMALL)
    party.room.lead(False)
    await asyncio.sleep(120)
    assert (seats(party), party.turns) == ([], [])
    party.room.lead(True)
    await party.watch()
    assert sum(party.table.game.totals) == 36
