"""Slow Wi-Fi, outages, blocked sockets and a server that dies."""

import time

import pytest
from playwright.sync_api import expect

from celebrities.game.core.permissions import BRIEFLY_MS
from tests.browser.game import START, deal
from tests.browser.networks import WiFi
from tests.browser.party import NAMES
from tests.support.server import eventually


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
        milo.sees("You’re in!")
        ines.add_by_name(["Kofi"])
        milo.sees_no("Kofi")
        milo.context.clock.run_for(2900)
        milo.sees("Kofi")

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
            tapped = time.monotonic()
            milo.sees("Offline")
            time.sleep(max(0, tapped + BRIEFLY_MS / 1000 + 0.5 - time.monotonic()))
        # The clock does not start by itself when the network returns.
        milo.sees("took too long to arrive")
        ines.sees("Paused")
        milo.tap("Carry on")
        milo.sees(card)
        game.got()
        ines.sees("1 card won")


def test_the_hosts_controls_arrive_after_a_failed_download(party):
    ines = party.host()
    milo = party.guest("Milo")
    milo.page.route("**/code/host.js", lambda request: request.abort())
    with milo.page.expect_event("requestfailed"):
        ines.tap("Milo")
        ines.tap("Make host")
        ines.tap("Make host")
    milo.sees("Scan to join")
    milo.page.unroute("**/code/host.js")
    milo.sees("Rulebook")
    ines.sees("Waiting for Milo to start")


@pytest.mark.parametrize("file", ["first.css", "main.js", "game.js", "play+rules+ending.json", "play.js"])
def test_a_guest_is_seated_though_a_busy_proxy_refuses_a_file(party, file):
    party.host()
    milo = party.screen("Milo")
    loads = []
    milo.page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    milo.page.route(f"**/{file}", lambda route: route.continue_() if loads[1:] else route.fulfill(status=429))
    milo.page.goto(party.link)
    milo.page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    milo.type("Your name", "Milo")
    milo.tap("Join the game")
    milo.sees("You’re in!")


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


@pytest.mark.parametrize("back_in_time", [True, False])
def test_cards_won_offline_count_though_the_host_went_on_without_the_giver(party, back_in_time):
    with WiFi(party) as wifi:
        game, ines, milo = on_bad_wifi(party, wifi, 8)
        game.start_turn()
        game.got()
        ines.sees("1 card won")
        with wifi.outage():
            game.got(4)
            ines.tap("Menu")
            ines.tap("End this turn")
            ines.sees("Cards already won still count")
            ines.tap("End this turn")
            ines.sees("Milo’s turn: 1 card")
            if not back_in_time:
                ines.tap(START)
                ines.sees("Got it")
        if not back_in_time:
            milo.sees("gives clues to")
            eventually(lambda: not milo.has_unsent)
            ines.tap("Menu")
            ines.confirm("End this turn")
            for left in (3, 2, 1, 0):
                ines.tap("Award it")
                expect(ines.button("Award it")).to_have_count(left)
        expect(milo.page.locator(".pile", has_text="Milo").locator("b")).to_have_text("5")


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
