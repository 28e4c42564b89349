"""Make the README's picture, from four phones in a real game.

python -m scripts.readme_picture
"""

import tempfile
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tests.browser.party import NAMES, PHONE, Party, launch, whoever_is_offered

PICTURE = Path(__file__).parents[1] / "docs" / "picture.png"
# What a laptop on home Wi-Fi would show. It is only displayed: the phones connect on loopback.
HOME_ADDRESS = "http://192.168.1.20:4040"
STYLE = """
    body { display: flex; gap: 28px; width: max-content; margin: 0; padding: 8px }
    img { border: 9px solid #15131c; border-radius: 34px; outline: 2px solid #6b6880 }
"""


def photograph(party: Party) -> list[bytes]:
    """The lobby, a hand of cards, the giver and the guesser."""
    host = party.screen(NAMES[0], **PHONE, color_scheme="dark")
    host.context.add_init_script("delete Navigator.prototype.clipboard")  # As on plain HTTP.
    host.page.goto(party.server.url)
    host.type("Your name", host.name)
    host.tap("Host a game")
    host.sees(HOME_ADDRESS)
    party.link = host.page.url
    phones = [host, *(party.guest(name, **PHONE, color_scheme="dark") for name in NAMES[1:4])]
    host.sees("4 players")
    shots = [host.page.screenshot()]
    host.switch("Children playing?")  # Well-known names from the library, so nobody has to write any.
    host.tap("Start")
    host.sees("Your cards")
    shots.append(host.page.screenshot())
    for phone in phones:
        phone.tap("Keep these")
    host.tap("Let’s play")
    giver = whoever_is_offered(phones, "See my first card")
    giver.tap("See my first card")
    giver.tap("Start the clock")
    for _ in range(3):
        giver.tap("Got it")
        giver.page.wait_for_timeout(2000)  # So that the hourglass has visibly run.
    guesser = next(phone for phone in phones if phone.page.get_by_text("Guess!").count())
    return [*shots, giver.page.screenshot(), guesser.page.screenshot()]


def side_by_side(browser: Browser, shots: list[bytes]) -> bytes:
    page = browser.new_page()
    images = "".join(f'<img src="data:image/png;base64,{b64encode(shot).decode()}">' for shot in shots)
    page.set_content(f"<!doctype html><style>{STYLE}</style>{images}")
    return page.locator("body").screenshot(omit_background=True)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        Party(browser, Path(scratch), "--public-url", HOME_ADDRESS) as party,
    ):
        picture = side_by_side(browser, photograph(party))
    Image.open(BytesIO(picture)).quantize().save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
