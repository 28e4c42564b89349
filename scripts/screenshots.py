"""Photograph every screen of the real product, for judging the look.

python -m scripts.screenshots FOLDER [VIEW ...]

A view is a size, which is shot in light and dark, or a hard case: another language on the smallest phone, or
text at 200%. Those in SHOWS are the big screen, beat by beat.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from tests.browser.party import Party, launch
from tests.browser.television import Studio
from tests.browser.tour import tour

SIZES = {"small": (320, 568), "phone": (390, 750), "sideways": (750, 340), "tablet": (820, 1100)}
LANGUAGES = ("de", "fr", "es")
LARGE_TEXT = "large-text"
# The tour finds its way in English, so the words are swapped in place. An open sheet keeps its title.
SPEAK = """async (language) => {
    const main = document.querySelector("script[src]").src;
    // The bundle's exports have no names to rely on.
    const parts = Object.values(await import(main));
    const start = parts.find((part) => part?.words);
    const redraw = parts.find((part) => `${part}`.includes("queueMicrotask"));
    const keys = Object.keys(start.words).filter((key) => key.includes("."));
    const sections = [...new Set(keys.map((key) => key.split(".")[0]))].join("+");
    const words = await fetch(new URL(`../words/${language}/${sections}.json`, main));
    Object.assign(start.words, await words.json());
    document.documentElement.lang = language;
    redraw();
}"""
SHOWS = {
    "show-4": lambda studio: studio.game(4, teams=2),
    "show-28": lambda studio: studio.game(28, teams=14),
    "show-class": lambda studio: studio.group(28),
    "show-crowd": lambda studio: studio.group(200),
}
TEXT_SIZE = "(size) => { document.documentElement.style.fontSize = size }"


def shoot(page: Page, view: str, folder: Path, name: str) -> None:
    own = page.viewport_size
    size = "small" if view in LANGUAGES else "phone" if view == LARGE_TEXT else view
    if size in SIZES:
        page.set_viewport_size(dict(zip(own, SIZES[size], strict=True)))
    if view in LANGUAGES:
        page.evaluate(SPEAK, view)
    page.evaluate(TEXT_SIZE, "200%" if view == LARGE_TEXT else "")
    for theme in ("dark", "light") if view == size else ("light",):
        page.emulate_media(color_scheme=theme)
        page.screenshot(path=folder / f"{view}-{theme}" / f"{name}.png")
    if view in LANGUAGES:
        page.evaluate(SPEAK, "en")
    page.evaluate(TEXT_SIZE, "")
    page.set_viewport_size(own)


def main(folder: Path, wanted: list[str]) -> None:
    expect.set_options(timeout=30_000)
    views = [view for view in wanted if view not in SHOWS]
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        Party(browser, Path(scratch)) as party,
    ):
        for number, (name, screen) in enumerate(tour(party) if views else ()):
            for view in ["big"] if name.endswith("-big") else views:
                shoot(screen.page, view, folder, f"{number:02}-{name}")
        for name, programme in SHOWS.items():
            if name not in wanted:
                continue
            party.tempo = 0
            studio = Studio.beat_by_beat(party)
            for number, moment in enumerate(programme(studio)):
                studio.screen.page.screenshot(path=folder / name / f"{number:02}-{moment}.png")
            for screen in party.screens:
                screen.context.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or [*SIZES, *LANGUAGES, LARGE_TEXT, *SHOWS])
