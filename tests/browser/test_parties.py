"""Parties as they really are: odd devices, people who come and go, and bad networks."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.game import START, Game, deal, set_up, write
from tests.browser.networks import WiFi, reverse_proxy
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
    television.sees(f"{game.giver_name} gives clues to")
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

        quitter.sees("Name 1 of 1")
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


def test_a_game_is_played_with_websockets_blocked(party):
    with WiFi(party, sockets="refused") as wifi:
        party.url = wifi.url
        ines = party.host()
        party.link = f"{wifi.url}/g/{party.link.rpartition('/')[2]}"
        table = [ines, *map(party.guest, NAMES[1:4])]
        game = deal(table, 8)
        # More cards than a giver's phone holds at once.
        game.play_turn(7)
        game.finish(cards=8)
        assert wifi.sockets_asked_for >= 4


def on_bad_wifi(party, wifi, cards, **rules):
    """Milo is behind `wifi` and gives first. Ines hosts, and lends her phone to two more."""
    ines = party.host()
    milo = party.screen("Milo").join(wifi.link)
    milo.sees("You’re in!")
    ines.add_by_name(["Yara", "Kofi"])
    return deal([ines, milo], cards, ["Milo", "Ines", "Yara", "Kofi"], **rules), ines, milo


def test_every_tap_counts_once_through_latency_and_an_outage(party):
    with WiFi(party, latency=0.4) as wifi:
        game, ines, milo = on_bad_wifi(party, wifi, 8)
        game.start_turn()
        won = []

        def win(cards):
            for _ in range(cards):
                won.append(milo.card)
                game.got()

        def undo():
            milo.tap("Undo")
            game.score(-1)
            assert milo.card == won.pop()
            milo.sees(f"{game.left} cards left")

        win(2)
        ines.sees("2 cards won")
        time.sleep(wifi.latency)  # So that the first undo is of a tap that has been answered.
        with wifi.outage():
            ends = time.monotonic() + 5
            undo()
            win(4)
            undo()
            win(1)
            milo.sees("Offline. Play on: your taps are kept.")
            milo.sees("3 cards left")
            ines.sees("2 cards won")
            time.sleep(max(0, ends - time.monotonic()))
        win(2)
        milo.sees_no("Offline")
        game.end_turn()
        expect(ines.page.locator(".review li.guessed .play > span")).to_have_text(won)
        assert len(set(won)) == 7
        game.finish(cards=8)


def wake(screen):
    screen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_socket_that_hangs_gives_way_to_polling_within_three_seconds(party):
    with WiFi(party, sockets="hang") as wifi:
        ines = party.host()
        milo = party.screen("Milo").join(wifi.link)
        milo.sees("You’re in!")
        milo.stop_time()
        with milo.page.expect_websocket():
            milo.page.reload()
        milo.context.clock.run_for(2900)
        milo.sees("You’re in!")

        # Having learnt that, a phone that wakes hardly waits for a socket.
        wake(milo)
        milo.context.clock.run_for(900)
        ines.add_by_name(["Yara"])
        milo.sees("Yara")


def test_a_phone_that_wakes_shows_the_present_at_once(party):
    with WiFi(party) as wifi:
        game, ines, milo = on_bad_wifi(party, wifi, 6)
        game.play_turn(1)
        milo.stop_time()
        milo.page.reload()
        milo.sees("5 cards left")
        wifi.kill_sockets_silently()
        for _ in range(3):
            game.play_turn(1)
        milo.sees("5 cards left")
        # None of its timers runs, so only waking can have brought it up to date.
        wake(milo)
        milo.sees("2 cards left")
        milo.sees("Your turn to give clues")
        ines.sees_no("Milo is offline")


def test_a_giver_who_runs_out_of_cards_offline_gets_the_time_back(party):
    with WiFi(party) as wifi:
        game, ines, milo = on_bad_wifi(party, wifi, 8)
        game.start_turn()
        with wifi.outage():
            game.got(5)
            most = milo.seconds
            game.got()
            milo.sees("Paused")
            seconds = milo.seconds
            assert seconds <= most
            milo.sees("Offline")
            clock = ines.page.get_by_role("timer")
            while int(clock.inner_text()) > seconds - 3:
                time.sleep(0.1)
        ines.sees("Paused")
        ines.sees("6 cards won")
        assert ines.seconds == milo.seconds == seconds
        milo.tap("Carry on")
        game.got(2)
        game.end_turn()
        game.end_early()


def test_a_giver_who_pauses_offline_hides_the_card(party):
    with WiFi(party) as wifi:
        game, ines, milo = on_bad_wifi(party, wifi, 4)
        card = game.start_turn().card
        with wifi.outage():
            milo.tap("Pause")
            milo.sees_no(card)
            milo.tap("Carry on")
            milo.sees("Offline")
        milo.sees(card)
        game.got()
        ines.sees("1 card won")


def test_the_hosts_controls_arrive_after_a_failed_download(party):
    ines = party.host()
    milo = party.guest("Milo")
    milo.page.route("**/host/*", lambda request: request.abort())
    with milo.page.expect_event("requestfailed"):
        ines.tap("Milo")
        ines.tap("Make host")
        ines.tap("Make host")
    milo.sees("Gather your players")
    milo.page.unroute("**/host/*")
    milo.sees("Rulebook")
    ines.sees("Waiting for Milo to start")


def test_taps_made_offline_before_the_buzzer_count_after_it(party):
    with WiFi(party) as wifi:
        game, ines, milo = on_bad_wifi(party, wifi, 8)
        ines.house_rule("Seconds a turn", 3)
        expect(milo.button("Start my 3 seconds")).to_be_visible()
        # So that Milo's thumb beats the buzzer however busy this machine is.
        milo.stop_time()
        milo.page.reload()
        game.whose_turn().tap(START)
        milo.sees("Got it")
        with wifi.outage():
            for _ in range(2):
                milo.context.clock.run_for(400)
                game.got()
            milo.context.clock.resume()
            ines.sees("Time’s up!")
            milo.sees("Did they get that one?")
            milo.tap("Yes")
            game.score()
            ines.sees("0 cards won")
            expect(ines.button("Go on without Milo")).to_be_visible()
        ines.sees("Milo’s turn: 3 cards")
        game.turn_ended()
        game.end_early()


def test_a_turn_comes_back_paused_when_the_server_is_killed(party):
    table = party.table(4)
    game = deal(table, 6)
    giver = game.start_turn()
    watcher = next(player for player in table if player is not giver)
    game.got()
    watcher.sees("1 card won")
    party.server.kill()
    watcher.sees("Offline. Reconnecting…")
    giver.sees("Offline. Play on")
    game.got()
    card, seconds = giver.card, giver.seconds
    party.server.start()
    watcher.sees("Paused")
    watcher.sees("2 cards won")
    giver.sees("Paused")
    assert giver.seconds >= seconds
    giver.tap("Carry on")
    assert giver.card == card
    game.got()
    game.end_turn()
    game.end_early()


def test_a_seat_is_reclaimed_from_a_new_browser_with_the_hosts_approval(party):
    ines = party.host()
    in_app = party.guest("Odile")
    ines.add_by_name(["Yara", "Kofi"])
    set_up(ines, 4)
    ines.tap("Start")
    card = in_app.page.locator(".hand h2").inner_text()

    odile = party.screen("Odile")
    odile.page.goto(party.link)
    odile.tap("Get my seat back")
    odile.tap("Odile")
    odile.sees("Waiting to be let in")
    ines.sees("Another device wants Odile’s seat.")
    ines.tap("Let in")
    expect(odile.page.locator(".hand h2")).to_have_text(card)
    ines.sees("Odile is now on another device.")
    in_app.sees_no(card)
    odile.tap("Keep this card")
    ines.tap("Stop waiting and shuffle")
    game = Game([ines, odile], 4).begin()
    for _ in range(4):
        game.play_turn(1)
    assert game.won[1, "Odile"] == 1
    game.end_early()


def test_the_hosts_laptop_becomes_the_big_screen(party):
    laptop = party.host("Ines", **TELEVISION)
    milo = party.guest("Milo")
    milo.add_by_name(["Yara", "Kofi"])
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
    private.sees("player")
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
