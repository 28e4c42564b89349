"""Computer players in a real room: whole games, secrets, and everything that can go wrong around them."""

import asyncio
import json
import logging
import threading
from contextlib import suppress
from statistics import fmean

import aiohttp
import pytest

from celebrities import referee
from celebrities.bots import rank_names
from celebrities.bots.clues import clues_for
from celebrities.bots.player import ComputerPlayer
from celebrities.bots.searching import searching_with
from celebrities.cards import library, look_up
from celebrities.game import commands as c
from celebrities.room.computers import Computers, Seat
from celebrities.room.rooms import IDLE_MS
from celebrities.rulesets import PRESETS, preset
from tests.bots.party import OrdinaryPerson, Party, Phone
from tests.support.device import Device, Refused
from tests.support.server import Server
from tests.support.virtual_time import now_ms, on_virtual_time, run

SMALL = {"cards": 12, "cards_per_player": 0}
ONE_ROUND = [{"kind": "describe"}]


@pytest.fixture(autouse=True)
def no_computer_fails(caplog):
    yield
    records = caplog.get_records("call")
    assert not [r for r in records if r.name.endswith("computers") and r.levelno >= logging.ERROR]


@pytest.fixture
def refusals(monkeypatch):
    """The codes of the refusals that computer players are sent."""
    codes, send = [], Seat.send

    def listen(seat, message):
        if (said := json.loads(message))["type"] == "refused":
            codes.append(said["code"])
        send(seat, message)

    monkeypatch.setattr(Seat, "send", listen)
    return codes


def seats(party):
    return [link for link in party.room.audience.links if isinstance(link, Seat)]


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
async def test_play_now_takes_an_ordinary_person_about_six_minutes():
    totals = []
    for seed in range(12):
        party = await Party.playing_now(seed)
        await OrdinaryPerson(party, seed).play()
        totals.append(party.table.game.totals[0])
    # Now and then she draws a blank on a card until it is retired, which costs a point in each round.
    assert fmean(totals) >= 22
    assert 5 < now_ms() / 60_000 / len(totals) < 7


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
async def test_computers_are_no_sign_that_guests_can_reach_the_server():
    party = await Party.open()
    await party.host.do(c.AddComputer())
    party.reconnect()
    assert not party.host.view["table"]["guests_seen"]
    Phone(party.room, "guest")
    party.reconnect()
    assert party.host.view["table"]["guests_seen"]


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
        if command and not (isinstance(command, c.GoOn) and party.table.players[1].computer):
            await party.host.reach(step)
            await party.host.do(command)
    await party.watch()
    assert any(line.player == 1 for turn in party.turns for line in turn.lines)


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


async def test_loading_and_thinking_happen_off_the_event_loop(monkeypatch):
    threads, move = {}, ComputerPlayer.move

    def think(player):
        threads["thinking"] = threading.get_ident()
        return move(player)

    monkeypatch.setattr(referee, "warm_up", lambda: threads.update(loading=threading.get_ident()))
    monkeypatch.setattr(ComputerPlayer, "move", think)
    monkeypatch.setattr(Computers, "pace", 0)
    party = await Party.of_computers()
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
    assert asked == {"warm_up", "scored_names", "emoji_for"}


@on_virtual_time
async def test_the_referee_is_loaded_for_typed_play_and_not_for_spoken(monkeypatch):
    loads = []
    monkeypatch.setattr(referee, "warm_up", lambda: loads.append(1))
    party = await Party.open()
    await party.host.do(c.Join("Ines"))
    await asyncio.sleep(1)
    assert not loads
    await party.host.do(c.SetRules(changes={"typed": True}), c.Rename(1, "Yara"))
    await asyncio.sleep(1)
    assert loads == [1]


async def test_one_person_finishes_play_now_on_a_real_server(tmp_path):
    with Server(
        tmp_path / "data", "--rate-scale", "100", env={"CELEBRITIES_COMPUTER_PACE": "0.01"}
    ) as server:
        game = server.new_game(play_now=True, name="Ines")
        async with aiohttp.ClientSession() as session:
            ines = await Device(session, server.url, game["code"], game["token"]).connect()
            while await ines.until(lambda: next_command(ines) or ines.table["moment"] == "final", 60):
                if not (command := next_command(ines)):
                    break
                with suppress(Refused):  # At this pace the computer may pass before her guess arrives.
                    await ines.do(**command)
            await ines.do("finish", turn=ines.table["next_turn"] - 1)
            assert sum(ines.table["teams"][0]["scores"]) >= 20
            await ines.close()
    assert "Traceback" not in server.output


def next_command(ines):
    """She knows the library by heart."""
    if "start_turn" in ines.you["may"]:
        return {"kind": "start_turn", "turn": ines.table["next_turn"]}
    if not (turn := ines.turn):
        return None
    about = {"turn": turn["number"], "card": turn["progress"]["card"]}
    lines = [line for line in turn["lines"] if line["card"] == about["card"]]
    if "guess" in ines.you["may"] and lines[-1]["verdict"] == "clue":
        easy = [card.name for card in library() if card.difficulty == 1]
        clues = [line["text"] for line in lines if line["verdict"] == "clue"]
        return {"kind": "guess", "player": 1, "text": rank_names(clues, among=easy)[0], **about}
    if "clue" in ines.you["may"] and not lines:
        card = look_up(ines.you["giving"]["cards"][0]["name"])
        clue = (card.clues[0], card.one_word_clues[0], card.emoji)[ines.table["round"]]
        return {"kind": "clue", "text": clue, **about}
    return None
