"""Tables of computer players: whole games, their pace, and what they are told."""

import asyncio
import json
from statistics import fmean

import pytest

from celebrities.cards import look_up
from celebrities.game.core import commands as c
from celebrities.room.computers import Seat
from celebrities.rulesets import PRESETS
from tests.bots.party import ONE_ROUND, SMALL, Party
from tests.support.virtual_time import now_ms, on_virtual_time, run


@pytest.mark.parametrize(
    ("rules", "strength", "count"),
    [*((rules, "hard", 4) for rules in PRESETS), ("times-up", "easy", 5), ("fishbowl", "medium", 6)],
)
@on_virtual_time
async def test_computers_play_a_whole_game_without_one_refusal(rules, strength, count, refusals):
    party = await Party.of_computers(strength, count, rules, deck=SMALL)
    await party.watch()
    game = party.table.game
    assert [sum(turn.won for turn in turns) for turns in game.rounds] == [len(game.deck)] * 3
    assert refusals == []


@on_virtual_time
async def test_computers_play_statue_and_custom_rounds():
    rounds = [{"kind": "custom", "wording": "In a whisper"}, {"kind": "statue", "guesses": "one"}]
    party = await Party.of_computers(deck=SMALL, rounds=rounds)
    await party.watch()
    assert sum(party.table.game.totals) == 24


def test_a_seed_gives_the_same_game_again():
    async def lines():
        party = await Party.of_computers("easy", deck=SMALL)
        await party.watch()
        return [turn.lines for turn in party.turns]

    assert run(lines()) == run(lines())


@on_virtual_time
async def test_a_guessing_computer_is_never_sent_the_live_card(monkeypatch):
    party = await Party.of_computers(deck=SMALL)
    sent, send = {"giver": [], "other": []}, Seat.send

    def listen(seat, message):
        if turn := party.table.game.live_turn:
            said = json.loads(message)
            # A wrong guess for an earlier card may happen to be this one, and everybody read it.
            lines = said["table"]["turn"]["lines"]
            lines[:] = [line for line in lines if line["verdict"] != "wrong"]
            text, card = json.dumps(said, ensure_ascii=False), look_up(party.in_hand)
            role = "giver" if seat.device == party.table.players[turn.giver].device else "other"
            sent[role].append(f'"{card.name}"' in text or card.bio[:30] in text)
        send(seat, message)

    monkeypatch.setattr(Seat, "send", listen)
    await party.watch()
    assert len(sent["other"]) > 200
    assert not any(sent["other"])
    assert all(sent["giver"])


@pytest.mark.parametrize(("strength", "cards"), [("easy", 3.3), ("medium", 5), ("hard", 6.7)])
@pytest.mark.parametrize("hurry", [False, True])
@on_virtual_time
async def test_two_computers_win_a_human_pairs_cards_whether_watched_or_skipped(strength, cards, hurry):
    party = await Party.of_computers(strength, deck={"cards": 80}, rounds=ONE_ROUND)
    await party.watch(hurry)
    assert fmean(turn.won for turn in party.turns[:-1]) == pytest.approx(cards, rel=0.15)


@on_virtual_time
async def test_a_turn_skipped_halfway_ends_at_once_with_a_whole_turns_cards():
    party = await Party.of_computers("medium")
    await party.host.reach("running")
    await asyncio.sleep(40)
    skipped_at = now_ms()
    await party.host.do(c.Hurry(1))
    await party.host.reach("between")
    assert now_ms() == skipped_at
    assert 4 <= party.turn.won <= 7


@pytest.mark.parametrize("missed_card", ["turn", "bottom"])
@pytest.mark.parametrize("cards", [1, 4])
@on_virtual_time
async def test_a_card_with_no_hints_does_not_stall_a_round_that_bars_passing(missed_card, cards):
    rounds = [{"kind": "describe", "passes": 0, "missed_card": missed_card}]
    party = await Party.open(deck={"sources": ["written"], "cards": cards, "hand": "none"}, rounds=rounds)
    await party.host.do(c.Join("Ines"), *[c.AddComputer("hard")] * 3, c.Start())
    await party.host.do(
        c.Write(1, 0, "Wendeline Zwack"), c.DoneWriting(1), c.AddComputer("hard", replacing=1)
    )
    await party.host.reach("teams")
    await party.host.do(c.Begin())
    await party.host.reach("final", seconds=300)
    game = party.table.game
    assert [game.cards[card].name for card in game.retired] == ["Wendeline Zwack"]
    assert sum(game.totals) == cards - 1


@on_virtual_time
async def test_a_second_game_is_played_with_nothing_counted_as_already_won():
    party = await Party.open(teams={"split": "count", "count": 1}, rounds=ONE_ROUND)
    await party.host.do(c.AddComputer("hard"), c.AddComputer("hard"))
    await party.host.do(c.UseDeck([c.OwnCard("Cleopatra"), c.OwnCard("Abraham Lincoln")]))
    for _ in range(2):
        await party.host.do(c.Start(), c.Begin())
        await party.watch()
        assert party.table.game.totals == [2]
        await party.host.do(c.Finish(party.turn.number), c.PlayAgain())
