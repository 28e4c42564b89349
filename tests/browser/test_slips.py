"""A clumsy thumb, a late tap and the Back button spoil nothing, and show nobody a secret."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.game import NO_HURRY, START, Game, deal, set_up
from tests.browser.party import NAMES, PHONE, TABLET
from tests.browser.wire import Wire
from tests.support.server import eventually

PLAYERS = NAMES[:4]
SECRETS = ".in-hand .name, .hand, .blank, .written"
THINKING_MS = 700
QUICK = ("Got it", "Pass", "Wrong guess")


class Thumb:
    """Taps where a control is, and after a gap on the page's stopped clock taps the same spot again."""

    def __init__(self, gap_ms):
        self.gap_ms = gap_ms

    def tap(self, screen, label):
        control = screen.button(label).first if isinstance(label, str | re.Pattern) else label
        expect(control).to_be_visible()
        control.evaluate("control => control.scrollIntoView({ block: 'center' })")
        screen.context.clock.run_for(THINKING_MS)
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        screen.page.touchscreen.tap(*spot)
        # The worst case: the answer is on the screen before the thumb comes down again.
        eventually(lambda: not screen.has_unsent)
        if self.gap_ms:
            screen.context.clock.run_for(100 if label in QUICK else self.gap_ms)
            screen.page.touchscreen.tap(*spot)
            eventually(lambda: not screen.has_unsent)

    def confirm(self, screen, label):
        self.tap(screen, label)
        screen.sees("Cancel")
        self.tap(screen, label)


def clumsy_game(party, gap_ms, shared):
    """Returns the record, without the cards' names, which are dealt at random."""
    party.tempo, thumb = 0, Thumb(gap_ms)
    host = party.host(*([""] if shared else []), **TABLET if shared else PHONE)
    wire = Wire(party, host)
    deck = {"cards": 8, "cards_per_player": 0, "hand": "swap"}
    rounds = [{"kind": "mime"}, {"kind": "describe"}, {"kind": "one-word", "guesses": "one"}]
    wire.do("set_rules", changes={"seconds": NO_HURRY, "deck": deck, "rounds": rounds})
    party.tempo = 1
    screens = {}
    for name in PLAYERS:
        if shared:
            wire.do("add_player", name=name)
        screens[name] = host if shared or name == host.name else party.screen(name)
    for screen in dict.fromkeys(screens.values()):
        screen.set_tempo(1)
        screen.stop_time()
        screen.page.goto(party.link)
        if screen is not host:
            screen.context.clock.run_for(100)
            screen.type("Your name", screen.name)
            screen.sees("Watch on this screen")
            thumb.tap(screen, "Join the game")
            screen.sees("You’re in!")
            expect(screen.page.locator("dialog")).to_have_count(0)

    def alone(name):
        """Takes a turn with the screen, which until then shows nothing private."""
        screen = screens[name]
        if shared:
            screen.sees(f"Hand this to {name}")
            expect(screen.page.locator(SECRETS)).to_have_count(0)
            if screen.offers(f"I’m {name}"):
                thumb.tap(screen, f"I’m {name}")
        return screen

    thumb.tap(host, "House rules")
    thumb.tap(host, host.page.locator("dialog summary", has_text="Rounds"))
    thumb.confirm(host, "Remove round 1")
    thumb.tap(host, "Close")
    thumb.tap(host, re.compile("^Start$"))
    for name in PLAYERS:
        screen = alone(name)
        for relative in ("aunt", "uncle"):
            screen.type("A famous name", f"{name}’s {relative}")
            thumb.tap(screen, "Add this card")
        thumb.tap(screen, "Hand them in")
    for name in PLAYERS:
        screen = alone(name)
        thumb.tap(screen, "Swap")
        thumb.tap(screen, "Swap this card")
        screen.sees("You have one swap left")
        thumb.tap(screen, "Keep these")
    host.sees("Let’s play")
    wire.do("sit_in_order", players=[1, 2, 3, 4])
    thumb.tap(host, "Let’s play")

    def turn(name, *taps):
        giver = alone(name)
        thumb.tap(giver, START)
        thumb.tap(giver, "Start the clock")
        for label in taps:
            thumb.tap(giver, label)
        for other in set(screens.values()) - {giver}:
            expect(other.page.locator(SECRETS)).to_have_count(0)

    turn("Ines", "Got it", "Got it", "Pass", "Got it", "Undo", "Got it")
    thumb.tap(host, "Menu")
    thumb.confirm(host, "End this turn")
    for card in (0, 1):
        thumb.tap(screens["Milo"], screens["Milo"].page.locator(".review li").nth(card).get_by_role("button"))
        thumb.tap(screens["Milo"], "Challenge")
    thumb.tap(host, "It counts")
    thumb.tap(host, "Foul")
    thumb.tap(host, "Menu")
    thumb.confirm(host, "Skip Milo")
    turn("Kofi", *["Got it"] * 6)
    turn("Yara", "Wrong guess", *["Got it"] * 7)
    turn("Milo", "Got it")
    thumb.tap(host, "Show the winner")
    assert wire.view()["table"]["moment"] == "over"
    for screen in set(screens.values()):
        screen.page.close()
    record = wire.record()
    for played in (turn for round in record["rounds"] for turn in round["turns"]):
        played["cards"] = [card["result"] for card in played["cards"]]
    return record | {"deck": sum("’s " in name for name in record["deck"]) >= 4 and len(record["deck"])}


@pytest.mark.parametrize("shared", [False, True], ids=["phones", "one tablet"])
def test_doubling_every_tap_gives_the_same_record(party, shared):
    careful = clumsy_game(party, 0, shared)
    assert (careful["deck"], careful["totals"]) == (8, [9, 7])
    for gap_ms in (100, 200, 400):
        assert clumsy_game(party, gap_ms, shared) == careful, f"at {gap_ms} ms"


def test_a_late_yes_on_a_shared_tablet_shows_no_card_and_keeps_the_review(party):
    tablet = party.host("", **TABLET)
    tablet.add_by_name(PLAYERS)
    game = deal([tablet], 4, order=PLAYERS, seconds=1)
    tablet.tap(START)
    expect(tablet.button("Yes")).to_be_visible()
    Wire(party, tablet).do("go_on", moment="buzzed")
    game.giver = tablet
    game.turn_ended()
    tablet.page.locator(".dock .main").tap()
    tablet.sees("Ines’s turn: 0 cards")
    expect(tablet.page.locator(SECRETS)).to_have_count(0)


def test_a_host_laptop_with_one_borrowed_seat_shows_the_room_no_hand_and_no_unguessed_card(party):
    laptop, *phones = party.host("", **TABLET), *map(party.guest, PLAYERS[1:])
    laptop.add_by_name(["Gran"])
    set_up(laptop, 4)
    laptop.tap("Start")
    laptop.sees("Hand this to Gran")
    expect(laptop.page.locator(SECRETS)).to_have_count(0)
    laptop.confirm("Stop waiting and shuffle")
    game = Game([laptop, *phones], 4).begin(["Gran", *PLAYERS[1:]])
    card = game.start_turn().card
    game.end_turn()
    laptop.sees_no(card)


def test_a_lent_seat_is_paused_and_covered_and_its_own_phone_can_take_it_back(party):
    ines, milo, _, kofi = table = party.table(4)
    game = deal(table, 4, order=["Milo", "Ines", "Kofi", "Yara"])
    card = game.start_turn().card
    Wire(party, milo).do("lend", player=2, lender=4)
    kofi.sees("Hand this to Milo")
    ines.sees("Paused")
    assert card not in kofi.page.content()
    milo.sees("Milo is playing on another phone.")
    milo.tap("Play on this one again")
    milo.tap("Carry on")
    assert milo.card == card


def test_a_wrong_guess_moves_none_of_a_typed_givers_buttons_and_a_new_card_clears_the_field(party):
    ines, _, yara, _ = table = party.table(4)
    game = deal(table, 4, order=PLAYERS)
    Wire(party, ines).do(
        "set_rules", changes={"typed": True, "typed_seconds": NO_HURRY, "rounds": [{"kind": "describe"}]}
    )
    ines.sees(f"Start my {NO_HURRY}")
    game.whose_turn().tap(START)
    ines.type("Your clue", "famous")
    ines.tap("Send")
    yara.sees("famous")
    place = ines.button("Pass").bounding_box()
    yara.type("Your guess", "My aunt Mabel")
    yara.tap("Send")
    expect(ines.button("Accept the guess")).to_be_enabled()
    assert ines.button("Pass").bounding_box() == place
    yara.type("Your guess", "Half ty")
    ines.tap("Pass")
    expect(yara.page.get_by_label("Your guess")).to_have_value("")


def test_the_preset_in_use_keeps_the_house_rules_another_asks_and_back_closes_the_panel(party):
    ines = party.host()
    ines.house_rule("Seconds a turn", 77)
    ines.tap("House rules")
    ines.tap("Celebrities")
    ines.tap("Fishbowl")
    ines.sees("Your house rules are dropped.")
    ines.page.go_back()
    expect(ines.page.get_by_label("Seconds a turn", exact=True)).to_have_value("77")
    ines.page.go_back()
    expect(ines.page.locator("dialog")).to_have_count(0)
    ines.sees("Scan to join")


def test_nothing_of_an_abandoned_deal_is_left_on_the_screen(party):
    ines = party.host()
    wire = Wire(party, ines)
    for _ in range(3):
        Wire(party).do("join", name="Sam")
    for cards in (24, 8):
        wire.do("set_rules", changes={"deck": {"cards": cards, "cards_per_player": 0}})
        wire.do("start")
        ines.sees(f"Card 1 of {cards // 4}")
        ines.tap("Give me an idea")
        expect(ines.page.get_by_label("Category")).not_to_have_value("0")
        ines.type("A famous name", "Our Postman")
        expect(ines.page.get_by_label("Category")).to_have_value("0")
        ines.tap("Add this card")
        ines.tap("Our Postman")
        wire.do("go_on", moment="writing")
        ines.sees(f"Keep these {cards // 4} cards")
        ines.tap("Discard")
        wire.do("end_game")


def test_a_refused_screen_and_a_removed_watcher_are_told_and_a_deleted_game_is_let_go(party):
    ines, milo, *_ = table = party.table(4)
    television = party.big_screen()
    ines.confirm("Remove Watching screen 1")
    television.sees("You are no longer in this game.")
    television.tap("Watch on this screen")
    ines.tap("Refuse")
    television.sees("You weren’t let in.")

    game = deal(table, 2)
    game.play_turn(1)
    game.end_early()
    ines.tap(re.compile("^Play again$"))
    milo.sees("You’re in!")
    milo.page.goto(f"{party.url}/past")
    ines.page.goto(f"{party.url}/past")
    ines.confirm("Delete")
    ines.sees("will be listed here")
    milo.page.get_by_role("link", name="Scores of game 1").click()
    milo.sees("There is no game with that code.")
    milo.page.goto(party.url)
    milo.sees("Host a game")
    milo.sees_no("Back to game")


def test_the_paper_timer_runs_on_through_a_reload(party):
    phone = party.screen("Ines")
    phone.stop_time()
    phone.page.goto(f"{party.url}/timer")
    phone.tap("Start the clock")
    phone.context.clock.run_for(10_000)
    phone.page.reload()
    expect(phone.page.get_by_role("timer")).to_have_text("20")
    phone.tap("Pause")
    phone.page.reload()
    expect(phone.page.get_by_role("timer")).to_have_text("20")
