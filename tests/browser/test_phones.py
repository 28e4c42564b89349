"""What a player relies on from their phone: joining, reloading, tapping and the clock."""

import time

from playwright.sync_api import expect

from tests.browser.game import NO_HURRY, START, Game, deal, set_up, write
from tests.browser.party import NAMES


def test_a_guest_is_seated_in_two_taps_and_a_host_gives_a_clue_in_seven(party):
    ines, *guests = table = party.table(4)
    assert [guest.taps for guest in guests] == [2, 2, 2]
    ines.tap("Time’s Up!")
    ines.tap("Start")
    for player in table:
        player.tap("Keep these 10 cards")
    game = Game(table, 40).begin()
    giver = game.start_turn()
    assert giver.card
    # Whoever goes first, count the tap that starts the turn as the host's.
    assert ines.taps + (giver is not ines) <= 7


def test_a_guest_can_join_while_the_screens_are_still_loading(party):
    host, guest, held = party.host(), party.screen("Milo"), []
    guest.page.route("**/code/game.js", lambda request: held.append(request))
    guest.page.goto(party.link, wait_until="commit")
    guest.type("Your name", "Milo")
    guest.tap("Join the game")
    guest.sees("Joining…")
    held.pop().continue_()
    guest.sees("You’re in!")
    host.sees("Milo")


def test_a_reload_in_any_phase_gives_back_the_same_seat_card_and_clock(party):
    ines, milo, yara, kofi = table = party.table(4)

    def reload(player, part="main"):
        before = player.page.locator(part).inner_text()
        player.page.reload()
        expect(player.page.locator(part)).to_have_text(before, use_inner_text=True)

    set_up(ines, 8, book=None)
    milo.page.reload()
    expect(milo.page.locator(".roster li", has_text="you")).to_contain_text("Milo")
    ines.page.reload()
    ines.tap("Start")

    milo.type("A famous name", "Captain Biscuit")
    milo.tap("Add this card")
    field = milo.page.get_by_label("A famous name")
    field.press_sequentially("Mister Whi")
    write(ines, ["Our Postman", "Aunt Edna"])
    write(yara, ["The Lollipop Lady", "Doctor Quack"])
    write(kofi, ["Uncle Bertie", "Nurse Gladys"])
    ines.sees("Waiting for Milo")
    milo.page.keyboard.type("sk")
    expect(field).to_have_value("Mister Whisk")
    milo.page.reload()
    milo.sees("Captain Biscuit")
    expect(field).to_be_focused()
    milo.page.keyboard.type("ers")
    milo.page.keyboard.press("Enter")
    milo.sees("Mister Whiskers")
    milo.tap("Hand them in")

    reload(milo, ".hand")
    for player in table:
        player.tap("Keep these")
    reload(milo, ".seating")
    game = Game(table, 8).begin()
    giver = game.whose_turn()
    reload(giver, ".up-next")
    giver.tap(START)
    reload(giver, ".in-hand")
    giver.tap("Start the clock")
    game.got()
    expect(giver.page.get_by_role("timer")).not_to_have_text(str(NO_HURRY))
    began, seconds = time.monotonic(), giver.seconds
    reload(giver, ".in-hand")
    assert 0 <= seconds - giver.seconds <= time.monotonic() - began + 2
    giver.tap("Pause")
    expect(giver.button("Carry on")).to_be_enabled()
    reload(giver, "header")
    giver.tap("Carry on")
    game.got()
    game.end_turn()
    reload(milo, ".review")
    game.end_early()
    reload(milo, ".score-sheet")


def test_a_phone_that_is_four_minutes_fast_shows_and_gets_thirty_seconds(party):
    ines = party.host()
    ines.add_by_name(NAMES[1:4])
    ines.context.clock.install(time=time.time() + 240)
    ines.page.reload()
    television = party.big_screen()
    game = deal([ines, television], 4, seconds=30)
    expect(ines.button("Start my 30 seconds")).to_be_visible()
    began = time.monotonic()
    game.start_turn()
    game.got()
    ines.tap("Pause")
    television.sees("Paused")
    assert 30 - (time.monotonic() - began) <= ines.seconds == television.seconds <= 30
    expect(television.page.locator(".scoreboard .up b")).to_have_text("1")


def test_a_mimed_name_hides_until_it_is_touched(party):
    ines = party.host()
    ines.add_by_name(NAMES[1:4])
    game = deal([ines], 2)
    game.play_until(3)
    game.start_turn()
    ines.stop_time()
    ines.page.reload()
    ines.tap("I’m ")
    card = ines.card
    ines.context.clock.run_for(2100)
    ines.sees("Touch to see the card")
    assert card not in ines.page.locator(".in-hand").text_content()
    ines.page.locator(".in-hand .face").tap()
    assert ines.card == card
    ines.context.clock.run_for(2100)
    ines.sees("Touch to see the card")
    game.got()
    assert ines.card != card
