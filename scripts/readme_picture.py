"""Make the README's picture, from a television and phones in a real game.

python -m scripts.readme_picture
"""

import re
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.game import Game
from tests.browser.party import Party, launch
from tests.browser.wire import Wire

PICTURE = Path(__file__).parents[1] / "docs" / "picture.png"
STYLE = """
    body { display: flex; align-items: end; gap: 18px; width: max-content; margin: 0; padding: 6px }
    img { width: 220px; border: 7px solid #15131c; border-radius: 26px; outline: 2px solid #6b6880 }
    img:nth-child(2) { width: 880px; margin-bottom: 40px; border-width: 10px; border-radius: 16px }
"""


def photograph(party: Party) -> list[bytes]:
    """A hand of cards, and then the television and the giver at one moment."""
    phones = party.table(6)
    host, television = phones[0], party.big_screen()
    # Well-known names from the library, so nobody has to write any.
    changes = {"deck": {"cards": 30, "family": True, "max_difficulty": 1}, "teams": {"split": "count"}}
    Wire(party, host).do("set_rules", preset="times-up", changes=changes)
    host.tap("Start")
    host.sees("Your cards")
    hand = host.page.screenshot()
    for phone in phones:
        phone.tap("Keep these")
    game = Game(phones, 30).begin()
    for cards in (4, 5):
        game.play_turn(cards)
    giver = game.start_turn()
    game.got(3)
    television.sees("18 cards left")
    expect(television.page.get_by_role("timer")).to_have_text(re.compile(r"^1\d$"))  # The sand has run.
    return [hand, television.page.screenshot(), giver.page.screenshot()]


def side_by_side(browser: Browser, shots: list[bytes]) -> bytes:
    page = browser.new_page()
    images = "".join(f'<img src="data:image/png;base64,{b64encode(shot).decode()}">' for shot in shots)
    page.set_content(f"<!doctype html><style>{STYLE}</style>{images}")
    return page.locator("body").screenshot(omit_background=True)


def main() -> None:
    expect.set_options(timeout=30_000)
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        Party(browser, Path(scratch)) as party,
    ):
        PICTURE.write_bytes(side_by_side(browser, photograph(party)))


if __name__ == "__main__":
    main()
