"""How a computer player plays with a person, who here is the test."""

import asyncio
from random import Random

import pytest

from celebrities.bots.memory import Memory
from celebrities.bots.skill import SKILLS
from celebrities.cards import library, look_up
from celebrities.game.core import commands as c
from celebrities.game.play.typed import GUESSES_WITH_A_COMPUTER
from tests.bots.party import Party, Phone
from tests.support.virtual_time import now_ms, on_virtual_time, run

PERSON, WRITER, COMPUTER, TEAMMATE = 1, 2, 3, 4
ONE_TEAM = {"split": "count", "count": 1}
DESCRIBE = {"kind": "describe"}
ONE_WORD = {"kind": "one-word", "guesses": "one", "missed_card": "bottom"}
STRANGER = "Wendeline Zwack"


async def team(names, first, rounds=(DESCRIBE,), hints=(), teammate=False, language="en", **changes):
    """One person, who writes the whole deck, and a hard computer player. The turn's clock is running."""
    deck = {"sources": ["written"], "cards": len(names) * 2, "hand": "none", "language": language}
    party = await Party.open(deck=deck, teams=ONE_TEAM, rounds=list(rounds), won_cards="aside", **changes)
    host, other = party.host, Phone(party.room, "other")
    await host.do(c.Join("Ines"))
    await other.do(c.Join("Milo"))
    await host.do(c.Start())
    for player, phone in ((PERSON, host), (WRITER, other)):  # The same names twice make one card each.
        writes = (c.Write(player, slot, name, hints=list(hints)) for slot, name in enumerate(names))
        await phone.do(*writes, c.DoneWriting(player))
    await host.do(c.AddComputer("hard", replacing=WRITER))
    seats = [first, PERSON + COMPUTER - first]
    if teammate:
        await other.do(c.Join("Milo"))
        await host.do(c.Admit(1))
        seats.append(TEAMMATE)
    await host.do(c.SitInOrder(seats), c.Begin())
    if first == PERSON:
        await host.do(c.StartTurn(1))
    await host.reach("running")
    return party


async def next_line(party, seconds=60):
    turn, count = party.turn, len(party.turn.lines)
    await party.host.until(lambda: len(turn.lines) > count, seconds)
    return turn.lines[count]


async def give(party, clue):
    await party.host.do(c.Clue(party.turn.number, len(party.turn.plays), clue))
    return await next_line(party)


async def guess(party, text):
    await party.host.do(c.Guess(party.turn.number, len(party.turn.plays), PERSON, text))


@on_virtual_time
async def test_a_hard_player_guesses_a_loose_clue_within_a_few_seconds():
    party = await team(["Abraham Lincoln"], PERSON)
    began = now_ms()
    assert (await give(party, "president, top hat, theatre")).verdict == "right"
    assert 1000 < now_ms() - began < 4000


@on_virtual_time
async def test_no_wrong_name_is_said_twice_and_the_card_goes_in_the_end():
    party = await team([STRANGER], PERSON)
    guesses = [(await give(party, "American president")).text for _ in range(GUESSES_WITH_A_COMPUTER)]
    assert len(set(guesses)) == GUESSES_WITH_A_COMPUTER
    assert party.turn.plays[0].result == "missed"


@on_virtual_time
async def test_a_last_card_that_comes_straight_back_gets_a_new_guess():
    party = await team([STRANGER], PERSON, [ONE_WORD])
    guesses = [(await give(party, word)).text for word in ("president", "presidents", "presidential")]
    assert len(set(guesses)) == 3


@on_virtual_time
async def test_a_clue_that_means_nothing_gets_no_idea():
    party = await team([STRANGER], PERSON)
    assert (await give(party, "qqqxxjj")).text == ""


@on_virtual_time
async def test_a_written_name_is_known_from_its_hints():
    party = await team([STRANGER], PERSON, hints=["our neighbour who keeps bees", "rides a tandem"])
    assert (await give(party, "the neighbour with bees and a tandem")).text == STRANGER


@on_virtual_time
async def test_a_teammates_nearly_is_finished_with_the_full_name():
    party = await team(["Abraham Lincoln"], PERSON, teammate=True, answer="full")
    await party.host.do(c.Clue(1, 0, "a man"))
    await Phone(party.room, "other").do(c.Guess(1, 0, TEAMMATE, "Lincoln"))
    assert party.turn.lines[-1].verdict == "nearly"
    assert (await next_line(party)).text == "Abraham Lincoln"


@on_virtual_time
async def test_people_get_the_first_chance_at_the_one_guess():
    party = await team(["Cleopatra"], PERSON, [ONE_WORD], teammate=True)
    began = now_ms()
    assert (await give(party, "asp")).player == COMPUTER
    assert now_ms() - began > 10_000


@on_virtual_time
async def test_a_name_won_in_this_round_is_not_guessed_again():
    party = await team(["Abraham Lincoln", "Cleopatra"], PERSON)
    first = party.in_hand
    clue = look_up(first).clues[0]
    assert (await give(party, clue)).text == first
    assert (await give(party, clue)).text != first


@on_virtual_time
async def test_a_private_joke_from_round_one_works_in_round_two():
    party = await team(["Abraham Lincoln", "Cleopatra"], PERSON, [DESCRIBE, ONE_WORD])
    jokes = {"Abraham Lincoln": "marmalade", "Cleopatra": "trombone"}
    for _ in jokes:
        await give(party, f"{look_up(party.in_hand).clues[0]}, {jokes[party.in_hand]}")
    await party.host.do(c.Skip(2, COMPUTER), c.StartTurn(2))
    assert [(await give(party, jokes[party.in_hand])).verdict for _ in jokes] == ["right", "right"]


@pytest.mark.parametrize(
    ("language", "name", "clue"),
    [
        ("fr", "Vercingétorix", "chef gaulois battu par César"),
        ("de", "Zahnbürste", "damit putzt man morgens die Beißer, mit Pasta"),
        ("es", "Diego Velázquez", "pintó las meninas"),
    ],
)
def test_a_computer_guesses_and_gives_in_the_decks_language(language, name, clue):
    async def play():
        assert (await give(await team([name], PERSON, language=language), clue)).verdict == "right"
        party = await team([name], COMPUTER, language=language)
        assert (await next_line(party)).text == look_up(name, language).clues[0]

    run(play())


@on_virtual_time
async def test_a_computer_giver_accepts_what_a_person_plainly_would():
    party = await team(["Madonna"], COMPUTER)
    await next_line(party)
    await guess(party, "not Madonna")
    await asyncio.sleep(5)
    assert not party.turn.plays
    turn = party.turn
    await guess(party, "the singer Madonna")
    await party.host.until(lambda: turn.plays, 5)
    assert turn.plays[0].result == "guessed"


def test_weaker_players_remember_less():
    remembered = []
    for skill in SKILLS.values():
        memory = Memory(skill.recall, Random(1))
        for card in library()[:100] * 3:  # Seeing one view three times is no better than once.
            memory.note(card.name, 1)
        remembered.append(len(memory.deck))
    easy, medium, hard = remembered
    assert 35 < easy < 65 < medium < 95 < hard == 100


@on_virtual_time
async def test_a_further_clue_follows_a_wrong_guess_a_shrug_and_a_silence():
    party = await team(["Cleopatra"], COMPUTER)
    clues = [await next_line(party)]
    for answer in ("Nefertiti", ""):
        await guess(party, answer)
        clues.append(await next_line(party, seconds=6))
    clues.append(await next_line(party))
    assert {clue.verdict for clue in clues} == {"clue"}
    assert len({clue.text for clue in clues}) == 4


@pytest.mark.parametrize("passes", ["any", 0])
@on_virtual_time
async def test_a_stuck_giver_passes_only_where_that_is_allowed(passes):
    party = await team(["Cleopatra", "Abraham Lincoln"], COMPUTER, [DESCRIBE | {"passes": passes}])
    for _ in range(2):
        await next_line(party)
        await guess(party, "")
    await asyncio.sleep(6)
    assert [play.result for play in party.turn.plays] == (["passed"] if passes else [])


@on_virtual_time
async def test_a_guess_that_the_referee_refused_is_never_accepted():
    party = await team(["Abraham Lincoln"], COMPUTER, answer="full")
    await next_line(party)
    await guess(party, "Lincoln")
    await party.host.reach("between")
    assert party.table.game.totals == [0]


@on_virtual_time
async def test_a_missed_card_comes_round_with_another_word():
    party = await team(["Cleopatra"], COMPUTER, [ONE_WORD])
    first = await next_line(party)
    await guess(party, "Nefertiti")
    assert (await next_line(party)).text != first.text


@pytest.mark.parametrize("strength", SKILLS)
@on_virtual_time
async def test_computers_write_names_that_pass_the_tables_filters(strength):
    deck = {"family": True, "categories": ["Fictional", "Musician"]}
    party = await Party.of_computers(strength, rules="celebrities", deck=deck)
    written = [look_up(card.name) for desk in party.table.game.written.values() for card in desk.values()]
    assert len(written) == 48
    assert all(card.family and card.category in deck["categories"] for card in written)
    assert all(SKILLS[strength].knows(card) for card in written)


@pytest.mark.parametrize("hand", ["discard", "swap"])
@on_virtual_time
async def test_computers_put_out_only_the_cards_that_they_do_not_know(hand):
    game = (await Party.of_computers("easy", deck={"hand": hand, "boxes": [1, 2, 3]})).table.game
    put_out = [card for number, card in enumerate(game.cards) if number not in game.deck]
    assert put_out
    assert all(card.difficulty > SKILLS["easy"].knows_up_to for card in put_out)


@on_virtual_time
async def test_computers_keep_their_easiest_cards_in_a_draft():
    game = (await Party.of_computers("medium", rules="draft")).table.game
    assert [len(hand) for hand in game.hands.values()] == [5] * 4
    for seat, hand in enumerate(game.hands.values()):
        dealt = sorted(card.difficulty for card in game.cards[seat::4])
        assert sorted(game.cards[card].difficulty for card in hand) == dealt[:5]
