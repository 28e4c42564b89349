"""Photograph every screen of the real product, for judging the look.

python -m scripts.screenshots FOLDER [SIZE ...]
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.party import Party, launch
from tests.browser.tour import tour

SIZES = {"small": (320, 568), "phone": (390, 750), "sideways": (750, 340), "tablet": (820, 1100)}


def main(folder: Path, sizes: list[str]) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        Party(browser, Path(scratch)) as party,
    ):
        for number, (name, screen) in enumerate(tour(party)):
            page, own = screen.page, screen.page.viewport_size
            for size in ["big"] if name.endswith("-big") else sizes:
                page.set_viewport_size(dict(zip(own, SIZES[size], strict=True)) if size in SIZES else own)
                for theme in ("dark", "light"):
                    page.emulate_media(color_scheme=theme)
                    page.screenshot(path=folder / f"{size}-{theme}" / f"{number:02}-{name}.png")
            page.set_viewport_size(own)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or list(SIZES))
