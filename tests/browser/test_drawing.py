"""A drawing round, watched on a big screen and on a phone that has to poll."""

from playwright.sync_api import expect

from tests.browser.game import NO_HURRY, deal
from tests.browser.networks import WiFi
from tests.browser.wire import Wire
from tests.support.server import eventually


def stroke(artist, *corners, lift=True):
    box, mouse = artist.page.locator(".easel .canvas").bounding_box(), artist.page.mouse
    for index, (across, down) in enumerate(corners):
        mouse.move(box["x"] + box["width"] / 2 + across, box["y"] + box["height"] / 2 + down, steps=3)
        if not index:
            mouse.down()
    if lift:
        mouse.up()


def lines(screen):
    return screen.page.locator(".canvas .drawn path")


def all_see(artist, screens, strokes):
    drawing = lines(artist).get_attribute("d")
    assert drawing.count("M") == strokes
    for screen in screens:
        expect(lines(screen)).to_have_attribute("d", drawing)
    return drawing


def test_a_drawing_is_seen_live_survives_reloads_and_ends_in_the_gallery(party):
    with WiFi(party, sockets="refused") as wifi:
        ines, milo = party.host(), party.guest("Milo")
        yara = party.screen("Yara").join(wifi.link)
        yara.sees("You’re in!")
        kofi, television = party.guest("Kofi"), party.big_screen()
        game = deal([ines, milo, yara, kofi], 3, order=["Ines", "Milo", "Yara", "Kofi"])
        Wire(party, ines).do("set_rules", changes={"rounds": [{"kind": "draw"}], "typed_seconds": NO_HURRY})
        ines.sees("Draw it.")
        first, watchers = game.start_turn().card, [yara, television]

        stroke(ines, (-60, 40), (0, -50), (60, 40))
        stroke(ines, (-30, 0), (30, 0), lift=False)
        drawing = all_see(ines, watchers, 2)
        for screen in (ines, television):
            screen.page.reload()
        expect(lines(ines)).to_have_attribute("d", drawing)
        ines.page.mouse.up()
        stroke(ines, (0, 10), (0, 60))
        all_see(ines, watchers, 3)
        ines.tap("Undo the last line")
        all_see(ines, watchers, 2)
        ines.tap("Clear the drawing")
        all_see(ines, watchers, 0)
        ines.tap("Undo the last line")
        assert all_see(ines, watchers, 2) == drawing
        assert all(first not in screen.page.content() for screen in watchers)

        # The server forgets the drawing, and the giver's phone sends it again.
        party.server.kill()
        party.server.start()
        ines.tap("Carry on")
        television.page.reload()
        all_see(ines, [television], 2)
        game.got()
        all_see(ines, watchers, 0)
        ines.tap("Send an emoji")
        ines.tap("🧙")
        yara.sees("🧙")
        stroke(ines, (0, 0), (40, 40))
        ines.tap("Pass")
        game.end_turn()

        # A typed team guesses from the drawing alone.
        Wire(party, ines).do("set_typed", team=1, typed=True)
        milo.tap("Start my")
        second = milo.card
        stroke(milo, (-20, -20), (20, 20))
        all_see(milo, [kofi, television], 1)
        kofi.type("Your guess", second)
        kofi.tap("Send")
        milo.sees("Right!")
        eventually(lambda: not milo.has_unsent)
        Wire(party, ines).do("end_game")
        expect(yara.page.locator(".gallery strong")).to_have_text([first, second])
        expect(yara.page.locator(".gallery path").first).to_have_attribute("d", drawing)
