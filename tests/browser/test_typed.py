"""Typed turns, with the referee and with computer players."""

import re
import time
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError, expect

from celebrities.bots import rank_names
from celebrities.cards import look_up
from tests.browser.game import NO_HURRY, START, Game, deal, score_sheet
from tests.browser.party import Party

CARDS = ["Albert Einstein", "Marilyn Monroe", "Sherlock Holmes"]
GLANCE = """() => {
    const texts = (selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent);
    return {
        over: texts("tr.winner, .stars").length > 0,
        main: texts(".dock .main")[0] ?? "",
        box: document.querySelector(".composer input")?.ariaLabel,
        card: texts(".in-hand .name")[0],
        clues: texts(".line.clue:not(.past) bdi"),
        guesses: texts(".line:not(.clue, .past) bdi"),
        right: texts(".line.right bdi"),
        round: document.body.className,
    };
}"""


@pytest.fixture
def party(browser, tmp_path):
    rank_names(["Loads the search now, and not while a computer is waiting"])
    with Party(browser, tmp_path, "--computer-pace", "0.15") as party:
        yield party


def say(screen, text):
    screen.page.locator(".composer input").fill(text)
    screen.page.keyboard.press("Enter")


def start_typed_game(host):
    host.tap("House rules")
    host.switch("Everybody types")
    host.type("Seconds a typed turn", str(NO_HURRY))
    host.tap("Close")
    host.tap("My own list")
    host.type("Or paste names, one a line", "\n".join(CARDS))
    host.tap("Read the list")
    host.tap("Play with these cards")
    host.tap("Start")


def play_with_a_computer(person, until, cards=8):
    """Somebody who knows the library well, and answers whatever the screen shows."""
    deadline, met = time.monotonic() + 240, set()
    person.page.set_default_timeout(2000)
    while not until(seen := person.page.evaluate(GLANCE)):
        assert time.monotonic() < deadline, seen
        met.update(seen["right"])
        # The computer does not wait, so what was seen may be gone by the time it is answered.
        with suppress(TimeoutError):
            if START.match(seen["main"]) or seen["main"].startswith("Show the"):
                person.tap(seen["main"])
            elif seen["box"] == "Your guess" and seen["clues"]:
                likely = rank_names(seen["clues"], among=met if len(met) == cards else None)[:20]
                say(person, next((name for name in likely if name not in seen["guesses"]), "Nobody"))
            elif seen["card"] and len(seen["clues"]) <= len(seen["guesses"]):
                card = look_up(seen["card"])
                met.add(card.name)
                clues = card.clues if "describe" in seen["round"] else card.one_word_clues
                clues = [card.emoji] if seen["box"] == "Emoji only" else clues
                say(person, clues[len(seen["clues"]) % len(clues)])
        time.sleep(0.1)
    person.page.set_default_timeout(20_000)


def test_one_person_finishes_play_now(party):
    ines = party.screen("Ines")
    ines.page.goto(party.url)
    ines.tap("Play now")
    expect(ines.page.get_by_label("Your guess")).to_be_focused()
    assert ines.taps <= 3
    play_with_a_computer(ines, until=lambda seen: seen["over"], cards=6)
    ines.sees("A new personal best!")
    ines.sees(re.compile(r"^[1-9]\d{2,3} points$"))
    first = set(ines.page.locator(".entries strong").all_text_contents())
    ines.tap("Share")
    shared = ines.page.locator("dialog .squares").inner_text()
    assert "Level 1" in shared and not any(name.strip() in shared for name in first)
    ines.tap("Close")

    # One tap plays again, and this time she opens.
    ines.tap("Play ")
    ines.tap(START)
    assert f" {ines.card}" not in first and len(first) == 6


def test_one_person_starts_a_computers_turn_when_ready(browser, tmp_path):
    with Party(browser, tmp_path, "--computer-pace", "10") as party:
        ines = party.screen("Ines")
        ines.page.goto(party.url)
        ines.tap("Play now")
        ines.tap("I’m ready to guess")
        expect(ines.page.get_by_label("Your guess")).to_be_focused()


def test_the_daily_deck_is_the_same_on_two_phones_and_starts_a_streak(party):
    decks = []
    for name in ("Ines", "Milo"):
        phone = party.screen(name)
        phone.page.goto(party.url)
        phone.tap("More")
        phone.tap("Today’s deck")
        phone.sees("Round 1")
        play_with_a_computer(phone, until=lambda seen: seen["right"], cards=6)
        phone.tap("Menu")
        phone.confirm("End the game now")
        phone.sees("1 day in a row")
        decks.append(phone.page.locator(".entries strong").all_text_contents())
    assert decks[0] == decks[1] != []


def test_four_people_type_a_game_and_a_foul_is_stopped(party):
    ines, *_ = table = party.table(4)
    start_typed_game(ines)
    game = Game(table, 3).begin()

    def start_turn():
        giver = game.whose_turn()
        giver.tap("See my first card")
        giver.tap("Start the clock")
        (team,) = (team for team in game.teams if giver.name in team)
        (guesser,) = (player for player in table if player.name in team and player is not giver)
        expect(guesser.page.get_by_label("Your guess")).to_be_focused()
        return giver, guesser, next(player for player in table if player.name not in team)

    def answer(clue, guess):
        expect(guesser.page.locator(".line.clue:not(.past) bdi").last).to_have_text(clue)
        say(guesser, guess)

    def win(clue):
        card = giver.card
        if clue:
            say(giver, clue)
        else:
            giver.tap("Things")
            giver.tap("🎩")
            giver.tap("🔍")
            giver.tap("Send")
        answer(clue or "🎩🔍", card.lower())
        expect(giver.page.locator(".in-hand .name", has_text=card)).to_have_count(0)
        game.score()

    giver, guesser, watcher = start_turn()
    card = giver.card
    first, last = card.split()
    say(giver, f"Think of {last}")
    giver.sees("gives away part of the name")
    expect(giver.page.get_by_label("Your clue")).to_have_value(f"Think of {last}")
    say(giver, "very famous")
    answer("very famous", last)
    watcher.sees("Nearly!")
    for player in (guesser, watcher):
        player.sees_no("Think of")
    say(guesser, f"{first} {last[:2]}{last[3:]}")
    watcher.sees("Right!")
    game.score()
    giver.sees("2 cards left")
    say(giver, "also famous")
    answer("also famous", "that one with the hair")
    giver.tap("Accept the guess")
    game.score()
    giver.sees("1 card left")
    win("famous too")
    game.turn_ended()

    giver, guesser, watcher = start_turn()
    say(giver, "two words")
    giver.sees("has more words than this round allows")
    card = giver.card
    say(giver, "legend")
    answer("legend", "Elvis Presley")
    expect(giver.page.locator(".in-hand .name")).not_to_have_text(card)
    for clue in ("icon", "star", "idol"):
        win(clue)
    game.turn_ended()

    giver, guesser, watcher = start_turn()
    say(giver, "hat")
    giver.sees(re.compile("emoji only", re.IGNORECASE))
    giver.tap("Clear")
    for _ in range(3):
        win(None)
    game.turn_ended()
    game.finish()


def test_a_guesser_who_shares_the_givers_device_never_sees_the_card(party):
    phone = party.host("")
    phone.add_by_name(["Ines", "Milo", "Yara", "Kofi"])
    start_typed_game(phone)
    Game([phone], 3).begin(order=["Ines", "Milo", "Yara", "Kofi"])
    phone.tap("See my first card")
    phone.tap("Start the clock")
    expect(phone.page.get_by_label("Your clue")).to_be_focused()
    expect(phone.page.get_by_label("Your guess")).to_have_count(0)
    card = phone.card

    def handed_to(name, secrets):
        expect(phone.page.get_by_role("heading", name=f"Hand this to {name}")).to_be_visible()
        phone.page.get_by_role("log").press("ArrowUp")  # The giver's key for hearing the card.
        shown = phone.page.locator("body").text_content()
        assert not [secret for secret in secrets if secret in shown]

    say(phone, "famous")
    handed_to("Yara", [card])
    phone.tap("I’m Ines")
    assert phone.card == card
    phone.tap("Hand this to Yara")
    expect(phone.page.get_by_label("Your guess")).to_be_visible()
    handed_to("Yara", [card])
    phone.tap("I’m Ines")
    say(phone, "very famous")
    handed_to("Yara", [card])
    phone.page.reload()
    handed_to("Yara", [card])
    say(phone, card)
    others = set(CARDS) - {card}
    handed_to("Ines", others)
    phone.tap("I’m Ines")
    assert phone.card in others


def test_a_computer_takes_the_seat_of_somebody_who_left(party):
    ines, milo, yara, kofi = table = party.table(4)
    deal(table, 8, order=["Milo", "Ines", "Kofi", "Yara"])
    milo.page.close()
    ines.sees("Milo is offline")
    ines.tap("Lend a phone or replace")
    ines.tap("Replace")
    ines.tap("Sharp computer")
    kofi.sees("Chip")

    # The other team sits its turns out, so that the new pair plays both ways round.
    roles = set()

    def both_ways(seen):
        roles.add(seen["box"])
        if ines.offers(START) or yara.offers(START):
            ines.tap("Menu")
            ines.confirm("Skip this team’s turn")
            for player in (ines, yara):
                expect(player.button(START)).to_have_count(0)
        return {"Your guess", "Your clue"} <= roles and seen["right"]

    play_with_a_computer(kofi, until=both_ways)
    ines.tap("Menu")
    ines.tap("End the game now")
    ines.tap("End the game now")
    totals = {side: figures[-1] for side, figures in score_sheet(kofi).items()}
    assert totals[frozenset(["Milo", "Chip", "Kofi"])] >= 1
    assert totals[frozenset(["Ines", "Yara"])] == 0
