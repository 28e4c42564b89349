"""What a finished game shows, saves and leads on to."""

import csv
import io
import json
import re

from tests.browser.game import Game, deal, score_sheet, set_up, write
from tests.browser.party import TABLET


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
    tablet.unfold("All 4 cards")
    tablet.sees(f"Written by {markup}")
    assert not [url for url in fetched if url.endswith("/x")]

    tablet.tap("Save the result")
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
    milo.tap("Save the result")
    picture = milo.download("Picture")
    assert picture.startswith(b"\x89PNG") and int.from_bytes(picture[16:20]) == 1080
    assert sorted(int(row[-3]) for row in rows_of(milo.download("Scores (CSV)"))[1:]) == totals
    record = json.loads(milo.download("Record (JSON)"))
    assert sorted(record["totals"]) == totals

    milo.tap("Close")
    ines.tap(re.compile("^Play again$"))
    milo.sees("You’re in!")
    milo.page.goto(party.url)
    milo.tap("More")
    milo.page.get_by_role("link", name="Past games").click()
    milo.page.get_by_role("link", name="Scores of game 1").click()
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
