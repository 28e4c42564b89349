"""Sheets of ten cards, fronts and backs on alternate pages.

The grid is centred and the backs are mirrored, so the two sides meet when the sheet is turned on its long
edge. Each face stops short of the cut, which hides the millimetre or two by which printers miss.
"""

from collections.abc import Sequence
from itertools import zip_longest

from reportlab.lib.units import mm

from celebrities.cards import Card, categories
from celebrities.printing.press import CORAL, FAINT, GAME, INK, MUTED, SIDES, Press
from celebrities.rulesets import DeckRules

WIDTH, HEIGHT = 86 * mm, 50 * mm
COLUMNS, ROWS = 2, 5
PER_SHEET = COLUMNS * ROWS
INSET, BAND, RADIUS = 3.2 * mm, 6.4 * mm, 3 * mm
_MOST_CATEGORIES = 8

Pair = tuple[Card, Card | None]
"""The blue side and the yellow side of one card."""


def pair_up(cards: Sequence[Card], one_side: bool) -> list[Pair]:
    if one_side:
        return [(card, None) for card in cards]
    return [(blue, yellow) for blue, yellow in zip_longest(cards[::2], cards[1::2]) if blue]


def draw_cards(press: Press, pairs: list[Pair], title: str) -> None:
    press.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    _define_frames(press)
    starts = range(0, len(pairs), PER_SHEET)
    for sheet, start in enumerate(starts, 1):
        for side in (0, 1):
            for place, pair in enumerate(pairs[start : start + PER_SHEET]):
                _enter(press, place, mirrored=side == 1)
                _face(press, pair[side], side, start + place + 1, title)
                press.canvas.restoreState()
            count = press.say("sheet_of", number=sheet, count=len(starts))
            _margins(press, f"{title} · {count} · {press.say('duplex')}")
            press.canvas.showPage()


def draw_blanks(press: Press, deck: DeckRules) -> None:
    """One side only, and nothing that tells one card from another."""
    label = press.say("category")
    prompt = deck.theme or press.say("famous_name")
    # The game's categories would mislead a table that has a theme of its own.
    offered = {} if deck.theme else dict.fromkeys(kind for pack in deck.packs for kind in categories(pack))
    examples = " · ".join(map(press.category, list(offered)[:_MOST_CATEGORIES]))
    left, right = INSET + 4 * mm, WIDTH - INSET - 4 * mm
    for place in range(PER_SHEET):
        _enter(press, place, mirrored=False)
        press.panel(INSET, INSET, WIDTH - 2 * INSET, HEIGHT - 2 * INSET, RADIUS, edge=CORAL, weight=1.2)
        press.hourglass(left + 1.2 * mm, HEIGHT - INSET - 4.8 * mm, 4.4 * mm)
        press.text(prompt, left + 4.4 * mm, HEIGHT - INSET - 5.7 * mm, 7.5, colour=MUTED, within=67 * mm)
        press.line(left, 22 * mm, right, 22 * mm, INK, 0.6)
        press.text(label, left, 10.5 * mm, 8, bold=True)
        press.line(left + press.bold.width(label) * 8 + 2 * mm, 10.2 * mm, right, 10.2 * mm, FAINT, 0.6)
        press.text(examples, WIDTH / 2, 6 * mm, 6, colour=MUTED, align="centre", within=right - left + 3 * mm)
        press.canvas.restoreState()
    _margins(press, press.say("blanks_hint"))


def _corner(press: Press) -> tuple[float, float]:
    return (press.width - COLUMNS * WIDTH) / 2, (press.height - ROWS * HEIGHT) / 2


def _enter(press: Press, place: int, *, mirrored: bool) -> None:
    """Moves the origin to a card's lower left corner, until the canvas's state is restored."""
    row, column = divmod(place, COLUMNS)
    left, bottom = _corner(press)
    press.canvas.saveState()
    press.canvas.translate(
        left + (COLUMNS - 1 - column if mirrored else column) * WIDTH, bottom + (ROWS - 1 - row) * HEIGHT
    )


def _margins(press: Press, caption: str) -> None:
    """Cut marks round the grid, a small cross where four cards meet, and a caption up the left edge."""
    left, bottom = _corner(press)
    xs = [left + column * WIDTH for column in range(COLUMNS + 1)]
    ys = [bottom + row * HEIGHT for row in range(ROWS + 1)]
    for end, outwards in ((0, -mm), (-1, mm)):
        for x in xs:
            press.line(x, ys[end] + 1.5 * outwards, x, ys[end] + 7 * outwards, INK, 0.4)
        for y in ys:
            press.line(xs[end] + 1.5 * outwards, y, xs[end] + 7 * outwards, y, INK, 0.4)
    for x in xs:
        for y in ys:
            press.line(x - mm, y, x + mm, y, FAINT, 0.3)
            press.line(x, y - mm, x, y + mm, FAINT, 0.3)
    press.canvas.saveState()
    press.canvas.rotate(90)
    press.text(caption, press.height / 2, 10 * mm - left, 7, colour=MUTED, align="centre")
    press.canvas.restoreState()


def _define_frames(press: Press) -> None:
    """Drawn once a side and reused, which keeps the file small."""
    width, height = WIDTH - 2 * INSET, HEIGHT - 2 * INSET
    for side, (colour, _) in enumerate(SIDES):
        press.canvas.beginForm(f"frame{side}")
        press.panel(INSET, INSET, width, BAND, RADIUS, fill=colour)
        press.panel(INSET, INSET + BAND / 2, width, BAND / 2, 0, fill=colour)
        press.panel(INSET, INSET, width, height, RADIUS, edge=colour, weight=1.6)
        press.hourglass(INSET + 4.4 * mm, HEIGHT - INSET - 4.4 * mm, 4.2 * mm)
        press.canvas.endForm()


def _face(press: Press, card: Card | None, side: int, number: int, title: str) -> None:
    colour, on_band = SIDES[side]
    if card is None:
        press.panel(INSET, INSET, WIDTH - 2 * INSET, HEIGHT - 2 * INSET, RADIUS, edge=colour, weight=1.6)
        press.hourglass(WIDTH / 2, HEIGHT / 2 + 5 * mm, 17 * mm)
        press.text(GAME, WIDTH / 2, HEIGHT / 2 - 13 * mm, 18, bold=True, align="centre")
        return
    press.canvas.doForm(f"frame{side}")
    right, foot = WIDTH - INSET - 3.5 * mm, INSET + 2.1 * mm
    press.text(title, right, HEIGHT - INSET - 4.9 * mm, 6, colour=MUTED, align="right")
    press.centred(card.name, WIDTH / 2, 25.6 * mm, 28, WIDTH - 2 * INSET - 10 * mm, 27 * mm)
    category = press.category(card.category)
    press.text(category, WIDTH / 2, foot, 9, bold=True, colour=on_band, align="centre", within=50 * mm)
    press.text(str(number), INSET + 3.5 * mm, foot, 8, bold=True, colour=on_band)
    for level in range(4 if card.difficulty else 0):
        x = right - (3.3 - level) * 2.4 * mm
        press.dot(x, foot + 1 * mm, 0.7 * mm, on_band, filled=level < card.difficulty)
