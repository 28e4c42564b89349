"""Whole games by each rulebook, and what players rely on along the way."""

import csv
import io
import json
import re
import time

from playwright.sync_api import expect

from tests.browser.game import NO_HURRY, START, Game, deal, score_sheet, set_up, write
from tests.browser.party import NAMES, TABLET


def test_four_friends_play_celebrities(party):
    ines, milo, yara, kofi = table = party.table(4)
    set_up(ines, 8, book=None)
    ines.tap("Start")

    ines.type("A famous name", "Our Postman")
    ines.choose("Category", "Contemporary")
    ines.tap("Add this card")
    write(ines, ["Aunt Edna"])
    yara.tap("Give me an idea")
    field = yara.page.get_by_label("A famous name")
    expect(field).not_to_have_value("")
    idea = field.input_value()
    yara.tap("Add this card")
    write(yara, ["The Lollipop Lady"])
    completed = "Albert Einstein" if idea != "Albert Einstein" else "Marilyn Monroe"
    milo.type("A famous name", completed[:10].lower())
    milo.tap(completed)
    milo.tap("Add this card")
    write(milo, ["Captain Biscuit"])
    ines.sees("Waiting for Kofi")
    write(kofi, ["Doctor Quack", "Mister Whiskers"])
    written = {"Our Postman", "Aunt Edna", completed, "Captain Biscuit", idea, "The Lollipop Lady"}
    written |= {"Doctor Quack", "Mister Whiskers"}

    labels = {}
    for player in table:
        player.sees("Your cards")
        for card in player.page.locator(".hand li").all():
            labels[card.locator("h2").inner_text()] = card.locator("small").text_content()
    assert labels.keys() == written
    assert labels["Our Postman"] == "Contemporary"
    discarded = kofi.page.locator(".hand h2").first.inner_text()
    kofi.tap(f"Discard {discarded}")
    kofi.tap("Keep this card")
    for player in (ines, milo, yara):
        player.tap("Keep these 2 cards")
    game = Game(table, 7).begin()

    # One pass, a slip of the thumb, and the timekeeper's pause.
    giver = game.start_turn()
    passed = giver.card
    giver.tap("Pass")
    expect(giver.button("Pass")).to_be_disabled()
    card = giver.card
    giver.tap("Got it")
    assert giver.card != card
    giver.tap("Undo")
    assert giver.card == card
    on_the_left = game.seats[(game.seats.index(giver.name) + 1) % 4]
    timekeeper = table[NAMES.index(on_the_left)]
    timekeeper.sees("You’re keeping time")
    timekeeper.tap("Pause")
    giver.sees("Paused")
    assert card not in giver.page.content()
    timekeeper.tap("Carry on")
    assert giver.card == card
    game.got(2)
    game.end_turn()
    assert all(passed not in other.page.content() for other in table if other is not giver)

    # The judge upholds a challenge.
    challenger = next(player for player in (milo, yara) if player is not giver)
    challenger.tap(card)
    challenger.tap("Challenge")
    kofi.sees("Waiting for the judge")
    ines.sees(f"{challenger.name} challenges this card.")
    ines.tap("Foul")
    game.score(-1)

    # A short turn, whose one card is guessed on the buzzer.
    ines.house_rule("Seconds a turn", 1)
    giver = game.whose_turn()
    expect(ines.page.locator("dialog")).to_have_count(0)
    giver.tap("See my first card")
    expect(giver.page.get_by_role("timer")).to_have_text("1")
    giver.tap("Start the clock")
    giver.tap("Yes")
    game.score()
    game.turn_ended()
    kofi.sees(f"{giver.name}’s turn: 1 card")
    ines.house_rule("Seconds a turn", NO_HURRY)
    ines.sees("5 cards left")
    game.play_until(2)

    # A wrong guess uses no pass, and its card comes round again.
    kofi.sees("Give a single word as the clue.")
    giver = game.start_turn()
    seen = [giver.card]
    giver.tap("Wrong guess")
    expect(giver.button("Pass")).to_be_enabled()
    while game.left:
        seen.append(giver.card)
        game.got()
    game.end_turn()
    assert seen[0] == seen[-1]
    assert set(seen) == written - {discarded}
    game.finish(cards=4)


def test_six_friends_play_times_up(party):
    ines, milo, *_ = table = party.table(6)
    set_up(ines, 6)
    ines.tap("Yellow")
    expect(ines.button("Yellow")).to_have_attribute("aria-pressed", "true")
    ines.tap("Start")
    hand = milo.page.locator(".hand h2")
    for _ in range(2):
        unknown = hand.inner_text()
        milo.tap("Swap")
        expect(hand).not_to_have_text(unknown)
    expect(milo.button("Swap")).to_be_disabled()
    dealt = {player.page.locator(".hand h2").inner_text() for player in table}
    for player in table:
        player.tap("Keep this card")
    game = Game(table, 6).begin()
    assert [len(team) for team in game.teams] == [2, 2, 2]

    giver = game.start_turn()
    assert not giver.offers("Pass")
    watcher = next(player for player in table if player is not giver)
    won = []
    for _ in range(2):
        won.append(giver.card)
        game.got()
    # The second could still be undone, so only the first lies face up.
    watcher.sees("2 cards won")
    expect(watcher.page.locator(".pile.up .slip")).to_have_text(won[:1])
    game.end_turn()
    expect(watcher.page.locator(".pile", has_text=giver.name).locator(".slip")).to_have_text(won[::-1])

    giver = game.start_turn()
    while game.left:
        won.append(giver.card)
        game.got()
    game.end_turn()
    assert set(won) == dealt

    # With the last two cards passed and missed, the turn ends and the round does not.
    giver = game.start_turn()
    game.got(4)
    giver.tap("Pass")
    giver.tap("Wrong guess")
    game.turn_ended()
    watcher.sees("2 cards left")
    game.finish(cards=5)


def test_five_friends_score_with_their_neighbours(party):
    table = party.table(5)
    game = deal(table, 5)
    assert (game.teams, len(game.seats)) == ([], 5)
    giver = game.start_turn()
    neighbour = table[NAMES.index(game.seats[(game.seats.index(giver.name) + 1) % 5])]
    neighbour.sees("Guess!")
    game.got(2)
    game.end_turn()
    assert game.whose_turn() is neighbour
    game.finish(cards=3)
    assert sum(figures[-1] for figures in score_sheet(giver).values()) == 2 * 5 * 3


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


def test_a_guest_joins_while_the_screens_are_still_loading(party):
    host, guest, held = party.host(), party.screen("Milo"), []
    guest.page.route("**/game/lobby.js", lambda request: held.append(request))
    guest.page.goto(party.link, wait_until="commit")
    guest.type("Your name", "Milo")
    guest.tap("Join the game")
    host.sees("Milo")
    guest.sees("Joining…")
    held.pop().continue_()
    guest.sees("You’re in!")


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


# The thumb lands again at once, and once more as the next screen appears, if there is to be one.
BOUNCE = """async (lastOfItsScreen) => {
    const thumb = [innerWidth / 2, innerHeight - 45];
    const touch = () => document.elementFromPoint(...thumb).closest("button")?.click();
    const before = document.querySelector("main");
    const changed = new Promise((done) => {
        const observer = new MutationObserver(() => before.isConnected || done());
        observer.observe(before.parentNode, { childList: true });
    });
    touch();
    await null;
    touch();
    if (lastOfItsScreen) await changed.then(touch);
}"""


def test_a_bouncing_thumb_scores_once_and_does_nothing_on_the_next_screen(party):
    ines = party.host()
    ines.add_by_name(NAMES[1:4])
    set_up(ines, 4)
    ines.tap("Start")

    def bounce(label, last):
        ines.button(label).click(trial=True)
        ines.page.evaluate(BOUNCE, last)

    for name in NAMES[:4]:
        ines.tap(f"I’m {name}")
        bounce("Keep this card", last=True)
    game = Game([ines], 4).begin()
    game.start_turn()
    for left in (3, 2, 1, 0):
        bounce("Got it", last=not left)
        game.score()
        ines.sees(f"{left} card" if left else "turn: 4 cards")
    game.turn_ended()
    ines.sees("Round 2 of 3")
    game.end_early()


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
    television.sees("1 card won")


def test_a_mimed_name_hides_until_it_is_touched(party):
    ines = party.host()
    ines.add_by_name(NAMES[1:4])
    game = deal([ines], 2)
    game.play_until(3)
    game.start_turn()
    ines.stop_time()
    ines.page.reload()
    card = ines.card
    ines.context.clock.run_for(2100)
    ines.sees("Touch to see the name")
    assert card not in ines.page.locator(".in-hand").text_content()
    ines.page.locator(".in-hand .face").tap()
    assert ines.card == card
    ines.context.clock.run_for(2100)
    ines.sees("Touch to see the name")
    game.got()
    assert ines.card != card


def test_markup_and_formulas_stay_text_on_screen_and_in_what_is_saved(party):
    markup, formula = "<img src=x onerror=alert(1)>", "=1+1"
    tablet = party.host(markup, **TABLET)
    tablet.add_by_name([formula, "Yara", "Kofi"])
    fetched = []
    tablet.page.on("request", lambda request: fetched.append(request.url))
    set_up(tablet, 4, book=None)
    tablet.tap("Start")
    cards = [formula, markup, "Aunt Edna", "Our Postman"]
    players = [markup, formula, "Yara", "Kofi"]
    for name, card in zip(players, cards, strict=True):
        tablet.tap(f"I’m {name}")
        write(tablet, [card])
    for name in players:
        tablet.tap(f"I’m {name}")
        tablet.tap("Keep this card")
    game = Game([tablet], 4).begin()
    game.start_turn()
    shown = set()
    while game.left:
        shown.add(tablet.card)
        game.got()
    assert shown == set(cards)
    game.turn_ended()
    game.end_early()
    tablet.page.get_by_text("Who were they?").click()
    tablet.sees(f"Written by {markup}")
    assert not [url for url in fetched if url.endswith("/x")]

    cells = [cell for row in rows_of(tablet.download("Scores (CSV)")) for cell in row]
    assert any(formula in cell for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)
    record = json.loads(tablet.download("Record (JSON)"))
    assert (set(record["deck"]), set(record["seats"])) == (set(cards), set(players))


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_ending_can_be_saved_and_reopened_and_the_table_plays_again(party):
    ines, milo, *_ = table = party.table(4)
    game = deal(table, 4)
    game.start_turn()
    game.got(2)
    game.giver.tap("I fouled")
    game.got()
    game.turn_ended()
    game.finish(cards=4)
    totals = sorted(figures[-1] for figures in game.expected().values())
    for title in ("Best turn", "Best pair", "Fastest card", "The race, turn by turn"):
        milo.sees(title)
    picture = milo.download("Picture")
    assert picture.startswith(b"\x89PNG") and int.from_bytes(picture[16:20]) == 1080
    assert sorted(int(row[-1]) for row in rows_of(milo.download("Scores (CSV)"))[1:]) == totals
    record = json.loads(milo.download("Record (JSON)"))
    assert sorted(record["totals"]) == totals

    ines.tap(re.compile("^Play again$"))
    milo.sees("You’re in!")
    milo.page.goto(party.url)
    milo.page.get_by_role("link", name="Past games").click()
    milo.page.get_by_role("link", name="Result 1").click()
    assert score_sheet(milo) == game.expected()
    milo.page.goto(party.url)
    milo.page.get_by_role("link", name="Back to game").click()

    ines.tap("Start")
    for player in table:
        assert player.page.locator(".hand h2").inner_text() not in record["deck"]
        player.tap("Keep this card")
    again = Game(table, 4).begin()
    assert sorted(map(sorted, again.teams)) == sorted(map(sorted, game.teams))
    again.play_turn()
    again.end_early()
