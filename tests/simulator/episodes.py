"""Stretches of a game that chance would seldom play out, each with the promise that it tests."""

import asyncio

from celebrities.game import Refusal
from celebrities.game.core import commands as c
from celebrities.game.people.roles import check_may_delete
from celebrities.game.play.rotation import up_next
from celebrities.room import wire
from celebrities.room.audience import HOST_GONE_MS
from tests.simulator.promises import Broken
from tests.support.virtual_time import now_ms


async def giver_plays_on_offline(party):
    """Every tap made in time is a point or a claim in the end, whether or not it was ever answered."""
    table, random = party.witness.table, party.random
    turn = table.game.live_turn
    if not turn or turn.stage != "running" or turn.typed or party.gone:
        return
    device, host = table.players[turn.giver].device, party.phone(table.host)
    if device == table.host or not party.is_quiet():
        return
    giver, first, at = party.phone(device), len(turn.plays), turn.elapsed_ms(now_ms())
    cards = list(table.game.pile)[: random.randint(1, 4)]
    giver.go_away()
    for place in range(first, first + len(cards)):
        giver.send(c.Got(turn.number, place, at))
    await asyncio.sleep(random.choice((0.2, 5)))
    host.send(c.GoOn("running", turn.number))
    await party.until(lambda: not host.outbox, 30)
    table = party.witness.table
    if table.moment == "between" and table.game.pile and random.random() < 0.5:
        party.phone(table.players[up_next(table).giver].device).send(c.StartTurn(turn.number + 1))
        await asyncio.sleep(0.5)
    giver.connect()
    if not await party.until(lambda: not giver.outbox, 60):
        return  # The weather has won. If that lasts, the game is found to be stuck.
    turn = party.witness.table.game.turn_in_round(turn.number)
    for place, card in enumerate(cards, first):
        play = turn.plays[place] if place < len(turn.plays) else None
        if not (play and play.card == card and (play.result == "guessed" or place in turn.claims)):
            raise Broken("lost", f"tap {place} of turn {turn.number} was made in time, and did not count")
    party.witness.count("late claim" if turn.claims else "late taps")


async def stranger_takes_over(party):
    """They join an open lobby while the host is away, pass the role round, and try to delete the game."""
    table = party.witness.table
    if table.moment != "lobby" or party.gone or party.witness.counts["stranger took over"]:
        return
    owner, stranger, accomplice = party.phone(table.owner), party.phone("thief"), party.phone("accomplice")
    party.phone(table.host).go_away()
    stranger.send(c.Join("Mallory"))
    await asyncio.sleep(HOST_GONE_MS / 1000 + 2)
    for phone, command in [
        (stranger, c.TakeOver()),
        (stranger, c.OfferHost("t" * 22)),
        (accomplice, c.BecomeHost("t" * 22)),
    ]:
        phone.send(command)
        await party.until(lambda phone=phone: not phone.outbox, 10)
    table = party.witness.table
    party.witness.counts["stranger took over"] += table.host == accomplice.device
    for phone in (stranger, accomplice):
        try:
            check_may_delete(table, phone.device)
        except Refusal:
            continue
        raise Broken("taken", f"{phone.device} may delete the game")
    owner.connect()
    owner.send(c.TakeOver())


def giver_draws(party):
    """Ink is passed on to whatever the storm is doing, and must hold nothing up."""
    for table in party.witness.table.in_play:
        turn = table.game.live_turn
        phone = turn and party.phones.get(table.players[turn.giver].device)
        if phone and phone.ready and table.round.medium == "drawing":
            points = [party.random.randrange(500) for _ in range(8)]
            phone.post(wire.encode(wire.Ink(turn.number, len(turn.plays), 0, points)))
            party.witness.counts["ink"] += 1
