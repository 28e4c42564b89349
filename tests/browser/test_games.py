"""Whole games by each rulebook."""

from playwright.sync_api import expect

from tests.browser.game import NO_HURRY, Game, deal, score_sheet, set_up, write
from tests.browser.party import NAMES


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
            labels[card.locator("h2").inner_text()] = card.locator(".band").text_content()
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
    ines.tap("Start")
    hand = milo.page.locator(".hand h2")
    for _ in range(2):
        unknown = hand.inner_text()
        milo.tap("Swap")
        milo.sees(f"{unknown} goes back in the box")
        milo.tap("Swap this card")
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
    expect(watcher.page.locator(".slip")).to_have_count(0)  # The review lists them.

    first, giver = giver, game.start_turn()
    watcher = next(player for player in table if player is not giver)
    expect(watcher.page.locator(".pile", has_text=first.name).locator(".slip")).to_have_text(won[::-1])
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
