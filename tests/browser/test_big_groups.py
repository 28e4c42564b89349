"""A class and a call, split into tables. A few people have real screens, and the rest play over the wire."""

import csv
import io
import re

from playwright.sync_api import expect

from celebrities.game.setup.length import SECONDS_A_CARD, SECONDS_BETWEEN_TURNS, SECONDS_TO_SET_UP
from tests.browser.game import START
from tests.browser.party import Party
from tests.browser.wire import Wire

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
VOCABULARY = [f"Gadget {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]


def arrivals(party, count):
    """Their wires, by player id."""
    wires = [Wire(party) for _ in range(count)]
    return {
        wire.do("join", name=f"Pupil {number}")["you"]["seats"][0]: wire
        for number, wire in enumerate(wires, 1)
    }


def play_table(wires, anybody):
    """At the lobby's assumed pace. Returns the second at which each player first gave, and the length."""
    view, first_gave, elapsed = anybody.view(), {}, 0
    while (table := view["table"])["moment"] == "between":
        giver, turn = table["up"]["giver"], table["next_turn"]
        first_gave.setdefault(giver, elapsed)
        view = wires[giver].do("start_turn", turn=turn)
        if view["table"]["moment"] == "peek":
            view = wires[giver].do("start_clock", turn=turn)
        pace, seconds = (
            SECONDS_A_CARD[table["rules"]["rounds"][table["round"]]["kind"]],
            table["rules"]["seconds"],
        )
        # A card that is half guessed at the buzzer is not all wasted, so the turns go long and short.
        cards = (turn * seconds) // pace - ((turn - 1) * seconds) // pace
        for card in range(cards):
            if view["table"]["turn"]:
                view = wires[giver].do("got", turn=turn, card=card, at=min(seconds, (card + 1) * pace) * 1000)
        if view["table"]["turn"]:
            view = wires[giver].do("last_card", turn=turn, card=cards, got=False)
        elapsed += seconds + SECONDS_BETWEEN_TURNS
    judge = next(player["id"] for player in table["players"] if player.get("judge"))
    wires[judge].do("finish", turn=table["review"]["turn"])
    return first_gave, elapsed


def test_a_class_of_28_plays_the_teachers_list_and_its_own_approved_cards(browser, tmp_path):
    with Party(browser, tmp_path, "--rate-scale", "100") as party:
        teacher = party.host("", **LAPTOP)
        milo, television = party.guest("Milo"), party.big_screen()
        wires = {1: Wire(party, milo)} | arrivals(party, 26)
        Wire(party, teacher).do("use_deck", cards=[{"name": name} for name in VOCABULARY], title="Unit 4")
        teacher.tap("We write them")
        teacher.unfold("Length, language")
        teacher.type("Theme for written cards", "Things in a kitchen")
        teacher.page.keyboard.press("Tab")
        teacher.switch("I’ll read the cards")
        teacher.switch("Split into 5 tables")
        teacher.sees("5 tables · 24 cards")
        teacher.tap("Start")

        milo.sees("The host will read the cards")
        for name in ("Something rude", "Spatchula"):
            milo.type("Things in a kitchen", name)
            milo.tap("Add this card")
            milo.tap("Hand them in")
            teacher.tap(name)
            if name == "Something rude":
                teacher.tap("Send it back")
                milo.sees("The host has sent back “Something rude”.")
        teacher.type("Card", "Spatula")
        teacher.tap("Correct it")
        teacher.sees("Spatula")
        television.sees_no("Spatula")
        teacher.confirm("Stop waiting and deal")

        milo.sees(re.compile(r"Go to table \d"))
        teacher.tap("Milo")
        teacher.choose("Table", "Table 5")
        teacher.tap("Close")
        milo.sees("Go to table 5")
        Wire(party, teacher).do("draw_teams")
        teacher.tap("Let’s play")
        teacher.sees("All tables")

        # A latecomer, and a restart.
        late = Wire(party)
        late.do("join", name="Nadia")
        teacher.tap("Let in")
        teacher.sees("Nadia")
        wires[28] = late
        party.server.kill()
        party.server.start()
        teacher.sees_no("Offline. Reconnecting")
        teacher.tap("Pause all tables")
        milo.sees("The host has paused every table.")
        teacher.tap("Let them carry on")
        teacher.tap("Step in Table 2")
        teacher.sees("Table 2 · Round 1")
        teacher.tap("All tables")
        teacher.sees("Step in")

        tables = Wire(party, teacher).view()["table"]["teams"]
        assert all(4 <= len(table["members"]) <= 6 for table in tables)
        tables.sort(key=lambda table: 1 not in table["members"])
        for table in tables:
            first_gave, seconds = play_table(wires, wires[table["members"][0]])
            assert first_gave.keys() == set(table["members"]) and max(first_gave.values()) <= 6 * 60
            assert SECONDS_TO_SET_UP + seconds <= 30 * 60
            if table is tables[0]:
                milo.sees("Other tables are still playing")
                television.sees("Finished")
                assert all("Gadget" not in screen.page.content() for screen in (television, teacher))

        milo.sees("The hardest cards")
        television.sees("Cards a minute")
        milo.tap("Save the result")
        rows = list(csv.reader(io.StringIO(milo.download("Scores (CSV)").decode("utf-8-sig"))))
        assert [(row[4], row[5]) for row in rows[1:6]] == [
            ("72", f"Table {number}") for number in range(1, 6)
        ]
        cards = [row[0] for row in rows[8:]]
        assert "Spatula" in cards and sum(card in VOCABULARY for card in cards) == 12


def test_a_call_of_40_has_a_breakout_room_for_each_table_and_everybody_gives(browser, tmp_path):
    with Party(browser, tmp_path, "--rate-scale", "100") as party:
        ines = party.host()
        wires = {1: Wire(party, ines)} | arrivals(party, 39)
        ines.tap("Time’s Up!")
        ines.switch("On a call?")
        ines.sees("Turns of 45 seconds")
        wires[1].do("set_rules", changes={"deck": {"cards": 12}})
        ines.sees("not all 40 players will give clues")
        ines.switch("Split into 8 tables")
        ines.sees_no("not all 40")
        ines.tap("Start")
        ines.sees("that is your breakout room")
        ines.tap("Let’s play")
        ines.tap("All tables")
        ines.sees("Step in")
        tables = wires[1].view()["table"]["teams"]
        ines.tap("Back to my table")
        ines.sees("Round 1 of 3")
        gave = set()
        for table in tables:
            gave |= play_table(wires, wires[table["members"][0]])[0].keys()
        assert gave == wires.keys()
        expect(ines.page.locator(".score-sheet tbody tr")).to_have_count(8)
        assert not ines.offers(START)
