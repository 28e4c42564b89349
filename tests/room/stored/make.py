"""Plays a game with every kind of event through a real room, and keeps its log and its record.

Run `python -m tests.room.stored.make` once for each new format. Files of released formats never change.
"""

from asyncio import sleep
from pathlib import Path
from random import Random

import msgspec

from celebrities.bots.simulated import next_move
from celebrities.game.core import commands as c
from celebrities.game.play.rotation import up_next
from celebrities.game.views.record import game_record
from celebrities.room.rooms import Rooms
from celebrities.room.stored_format import FORMAT
from celebrities.rulesets import preset
from tests.room.phones import Phone
from tests.support.memory_store import MemoryStore
from tests.support.virtual_time import now_ms, run

KEY = "a-key-for-the-hosts-new-phone"
DECK = {"sources": ["written", "imported", "library"], "cards": 8, "cards_per_player": 0, "hand": "swap"}

CLASS = {
    "deck": {"sources": ["written"], "approval": True},
    "teams": {"tables": True},
    "rounds": [{"kind": "draw"}],
}


async def play():
    rooms, random = Rooms(MemoryStore(), now_ms, Random(1)), Random(1)
    room, _ = await rooms.create(preset("celebrities"))
    table = room.table

    async def do(device, *commands):
        for command in commands:
            refusal = await Phone(room, device, attach=False).do(command)
            assert refusal is None, (command, refusal)

    async def host(*commands):
        await do(table.host, *commands)

    async def play_until(*moments):
        while table.moment not in moments:
            move = next_move(table, now_ms(), random)
            await sleep(move.after_ms / 1000)
            if move.command:
                await do(move.device, move.command)
            elif table.moment == "buzzed":
                await room.ping(Phone(room, move.device, attach=False))

    await host(c.Join("Inès"))
    for name in ("Milo", "Yara", "悟空", "Leaver"):
        await do(name, c.Join(name))
    await host(c.Remove(5), c.Rename(2, "Milo B"), c.GiveTime(2, 5), c.MakeJudge(1), c.KeepApart([(1, 2)]))
    await host(c.UseDeck([c.OwnCard("Aunt Zelda", bio="Knits.")]), c.SetRules(changes={"deck": DECK}))
    await host(c.OfferHost(KEY))
    await do("new phone", c.BecomeHost(KEY))
    await host(c.Start())
    await do("Milo", c.Write(2, 0, "Our Dentist", hints=["Hums"]))
    await play_until("hands")
    await do("Milo", c.Swap(2, 0))
    await play_until("between")
    await do("Late", c.Join("Late"))
    await host(c.Admit(table.knock_count), c.Skip(1, up_next(table).giver))

    giver = table.players[up_next(table).giver].device
    await do(giver, c.StartTurn(1), c.StartClock(1), c.Got(1, 0), c.Undo(1, 0), c.Got(1, 0), c.Got(1, 1))
    await do(giver, c.Pause(1), c.StartClock(1))
    await sleep(60)
    await do(giver, c.LastCard(1, 2, got=False))
    await do("Yara", c.Challenge(1, 0), c.Challenge(1, 1))
    await host(c.Rule(1, 0, foul=False), c.Rule(1, 1, foul=True), c.Replay(1))
    await host(c.SetTyped(table.game.teams[0].id, typed=True))
    await play_until("over")

    await host(c.PlayAgain(), c.Remove(6), c.ChooseFace(1, 7), c.SetRules(changes=CLASS))
    await do("teacher", c.Watch())
    await host(c.Lend(1, lender=2), c.OfferHost(KEY))
    await do("teacher", c.BecomeHost(KEY))
    await host(c.Start(["Cleopatra"]))
    await do("Yara", c.Write(3, 0, "Rude"))
    await host(c.SendBack("Rude"), c.GoOn("writing"), c.Begin(), c.Visit(0), c.NameTeam(0, "Owls"))
    small = table.tables[0]
    giver = small.players[up_next(small).giver].device
    await do(giver, c.StartTurn(1), c.StartClock(1))
    await host(c.Hold(True), c.GoOn("paused"))
    await do(
        giver, c.Got(1, 0, at=0), c.KeepDrawing(1, 0, [-1, -1, 5, 5]), c.Challenge(1, 0), c.Withdraw(1, 0)
    )
    await host(c.Visit("all"), c.EndGame(), c.PlayAgain(), c.Lend(1), c.Remove(2), c.Remove(3))
    await host(c.AddComputer(replacing=4), c.PlaySolo(), c.EndGame(), c.PlayAgain())

    await host(c.SetRules(preset="times-up"), c.AddComputer(), c.AddComputer(), c.Start())
    while table.moment != "teams":
        await host(c.GoOn(table.moment))
    await host(c.Begin())
    while 1 in ((up := up_next(table)).giver, *up.guessers):
        await host(c.Skip(table.turn_count + 1, up.giver, whole_team=True))
    Phone(room, table.host)  # Computer players wait for company.
    while table.moment != "running":
        await sleep(1)
    await host(c.Hurry(table.turn_count))
    rooms.close()
    return rooms.store.games[room.journal.code], game_record(table.past[0])


if __name__ == "__main__":
    entries, record = run(play())
    here = Path(__file__).parent
    (here / f"format-{FORMAT}.jsonl").write_bytes(b"\n".join(entries) + b"\n")
    (here / f"format-{FORMAT}.record.json").write_bytes(msgspec.json.encode(record) + b"\n")
