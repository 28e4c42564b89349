"""Parties as they really are: odd devices, and people who come and go."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game import Game, deal, set_up, write
from tests.browser.networks import reverse_proxy
from tests.browser.party import NAMES, PHONE, TABLET, TELEVISION, Party, whoever_is_offered
from tests.support.server import free_port


def test_a_living_room_of_seven_outlives_the_hosts_battery(party):
    ines, milo, yara, *_ = phones = party.table(6)
    television = party.big_screen()
    yara.add_by_name(["Gran"])
    television.sees("7 players")
    expect(television.page.get_by_role("img", name="QR code")).to_be_visible()
    set_up(ines, 7)
    ines.tap("Start")
    secrets = set()
    for name in ("Gran", "Yara"):
        yara.sees("Everybody else, look away.")
        expect(yara.page.locator(".hand")).to_have_count(0)
        yara.tap(f"I’m {name}")
        secrets.add(yara.page.locator(".hand h2").inner_text())
        yara.tap("Keep this card")
    for phone in phones:
        if phone is not yara:
            secrets.add(phone.page.locator(".hand h2").inner_text())
            phone.tap("Keep this card")
    television.sees("Take your seats")
    game = Game([*phones, television], 7).begin()

    game.start_turn()
    expect(television.page.locator(".turn h1")).to_have_text(game.giver_name)
    assert not any(television.page.get_by_text(name, exact=True).count() for name in secrets)
    game.got(3)
    game.end_turn()
    expect(television.page.locator(".slip")).to_have_count(3)
    game.play_until(2)
    game.play_turn(1)

    ines.page.close()
    # The server gives a host 15 seconds to come back.
    whoever_is_offered([milo], "Take over as host", seconds=60).tap("Take over as host")
    television.sees("Milo is now the host.")
    game.host = milo
    milo.tap("Menu")
    milo.tap("Players")
    milo.tap("Ines")
    milo.choose("Play on another phone", "This device")
    expect(milo.page.locator("dialog li", has_text="Ines")).to_contain_text("no phone")
    milo.page.keyboard.press("Escape")
    game.finish(cards=2)
    assert {"Gran", "Ines"} <= {giver for _, giver in game.won}


def test_an_office_call_of_fourteen_loses_two_and_gains_one(browser, tmp_path):
    with Party(browser, tmp_path, public_port=free_port()) as party, reverse_proxy(party, tmp_path):
        ines, *_, quitter, vanisher = everybody = party.table(14)
        stayers = everybody[:12]
        ines.switch("On a call?")
        expect(ines.page.get_by_role("checkbox", name="On a call?")).to_be_checked()
        set_up(ines, 14, book=None)
        ines.tap("Start")

        quitter.sees("Card 1 of 1")
        quitter.tap("Menu")
        quitter.tap(quitter.name)
        quitter.tap("Leave the game")
        quitter.tap("Leave the game")
        ines.sees(f"{quitter.name} has left.")
        quitter.page.close()
        vanisher.page.close()
        for writer in stayers:
            write(writer, [f"{writer.name}’s dentist"])
        ines.sees(f"Waiting for {vanisher.name}")
        ines.tap(vanisher.name)
        ines.tap(f"Remove {vanisher.name}")
        ines.tap(f"Remove {vanisher.name}")
        cards = 0
        for player in stayers:
            player.sees("Your cards")
            cards += player.page.locator(".hand li").count()
            player.tap("Keep")
        assert cards >= 12
        ines.sees("Players give clues in this order.")
        game = Game(stayers, cards).begin()
        assert [len(team) for team in game.teams] == [6, 6]
        game.play_turn(9)
        game.play_turn(9)
        game.play_turn(4)

        next_up = game.whose_turn()
        emeka = party.arrive("Emeka")
        emeka.sees("Waiting to be let in")
        ines.sees("Emeka wants to join.")
        ines.tap("Let in")
        emeka.sees(f"{next_up.name} is up next")
        game.screens.append(emeka)
        his_team = emeka.page.locator(".pile", has_text="Emeka").inner_text()
        next(team for team in game.teams if team[0] in his_team).append("Emeka")
        game.finish(cards)
        assert re.search(r'/socket HTTP/1.1" 101', (tmp_path / "access.log").read_text())


def test_a_class_of_twelve_shares_one_tablet(party):
    tablet = party.host("", **TABLET)
    pupils = NAMES[:12]
    tablet.add_by_name(pupils)
    tablet.switch("Children playing?")
    expect(tablet.page.get_by_role("checkbox", name="Children playing?")).to_be_checked()
    set_up(tablet, 12)
    tablet.tap("Start")
    for pupil in pupils:
        tablet.sees(f"Hand this to {pupil}")
        expect(tablet.page.locator(".hand")).to_have_count(0)
        tablet.tap(f"I’m {pupil}")
        tablet.tap("Keep this card")
    game = Game([tablet], 12).begin()
    assert [len(team) for team in game.teams] == [3, 3, 3, 3]

    game.start_turn()
    passed = tablet.card
    tablet.tap("Pass")
    game.got(5)
    game.end_turn()
    # The whole class is looking at the review.
    expect(tablet.page.get_by_text(passed, exact=True)).to_have_count(0)
    game.finish(cards=12)


def test_a_seat_is_reclaimed_from_a_new_browser_with_the_hosts_approval(party):
    ines = party.host()
    in_app = party.guest("Odile")
    ines.sees("Or pick another way to play, under Teams.")
    ines.add_by_name(["Yara", "Kofi"])
    set_up(ines, 4)
    ines.tap("Start")
    card = in_app.page.locator(".hand h2").inner_text()

    odile = party.screen("Odile")
    odile.page.goto(party.url)
    odile.tap("Join with a code")
    odile.type("Game code", "BBBB BBBB")
    odile.tap("Join the game")
    odile.sees("No game has that code.")
    odile.type("Game code", party.link)
    odile.tap("Join the game")
    odile.tap("Get my seat back")
    odile.tap("Odile")
    odile.sees("Waiting to be let in")
    ines.sees("Another device wants Odile’s seat.")
    ines.tap("Let in")
    expect(odile.page.locator(".hand h2")).to_have_text(card)
    ines.sees("Odile is now on another device.")
    in_app.sees_no(card)
    odile.tap("Keep this card")
    ines.confirm("Stop waiting and shuffle")
    game = Game([ines, odile], 4).begin()
    for _ in range(4):
        game.play_turn(1)
    assert game.won[1, "Odile"] == 1
    game.end_early()

    for label in ("Play again", "Start", "Menu", "Players", "Odile", "Replace", "Sharp computer"):
        ines.tap(label)
    odile.sees("You are no longer in this game.")


def test_the_hosts_laptop_becomes_the_big_screen(party):
    laptop = party.host("Ines", **TELEVISION)
    milo = party.guest("Milo")
    milo.add_by_name(["Yara", "Kofi"])
    laptop.unfold("Length, language")
    laptop.tap("Show this screen, play on my phone")
    link = laptop.page.locator("dialog .link").inner_text()
    ines = party.screen("Ines")
    ines.page.goto(link)
    expect(ines.page.locator(".roster li", has_text="you")).to_contain_text("Ines")
    assert ines.page.url == party.link
    expect(laptop.page.locator("dialog")).to_have_count(0)
    assert not laptop.offers("Start")

    snoop = party.screen("Sam")
    snoop.page.goto(link)
    snoop.sees("That link has been used")
    game = deal([ines, milo, laptop], 4)
    game.start_turn()
    laptop.sees("gives clues to")
    assert not laptop.page.get_by_text(game.giver.card, exact=True).count()
    game.got(3)
    game.end_turn()
    game.end_early()


@pytest.mark.parametrize("guest", [False, True], ids=["host", "guest"])
def test_a_browser_whose_storage_throws_still_keeps_its_seat(party, guest):
    private = party.screen("Milo", **PHONE)
    private.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Denied') } })"
    )
    if guest:
        screens = [party.host(), private.join(party.link)]
    else:
        private.page.goto(party.url)
        private.type("Your name", "Milo")
        private.tap("Host a game")
        screens = [private]
    private.sees("Add by name")
    private.page.reload()
    expect(private.page.locator(".roster li", has_text="you")).to_contain_text("Milo")
    private.tap("Menu")
    private.switch("Sound")
    expect(private.page.get_by_role("checkbox", name="Sound")).not_to_be_checked()
    private.tap("Close")
    screens[0].add_by_name(NAMES[2 : 6 - len(screens)])
    game = deal(screens, 4)
    game.play_turn()
    game.end_early()
