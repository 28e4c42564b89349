"""Who is who: every card from A to Z, with its card's number and colour, its category and its bio."""

from reportlab.lib.units import mm

from celebrities.cards import Card, fold, look_up
from celebrities.printing.card_sheets import Pair
from celebrities.printing.press import CORAL, GAME, INK, MARGIN, MUTED, SIDES, Press
from celebrities.rulesets import DeckRules

COLUMNS, GUTTER = 3, 6 * mm
BADGE, INDENT = 7.4 * mm, 9 * mm
NAME_SIZE, BIO_SIZE, CATEGORY_SIZE = 9.2, 8, 6.8
LINE, GAP, INITIAL = 10, 5.5, 24


def draw(press: Press, pairs: list[Pair], title: str, deck: DeckRules) -> None:
    sides = [
        (card, number, side) for number, pair in enumerate(pairs, 1) for side, card in enumerate(pair) if card
    ]
    sides.sort(key=lambda entry: (_initial(entry[0]), fold(entry[0].name)))
    subtitle = f"{GAME} · {title} · {press.say('names', count=len(sides))} · {press.say('booklet_hint')}"
    flow = _Flow(press, title, press.masthead(press.say("title_booklet"), subtitle))
    last_initial = ""
    for card, number, side in sides:
        # A user's card that the library also has borrows its bio.
        known = card if card.bio else look_up(card.name, deck.language, deck.packs) or card
        room = flow.width - INDENT
        lines = [(line, NAME_SIZE) for line in press.bold.wrap(card.name, NAME_SIZE, room)]
        lines += [
            (line, CATEGORY_SIZE)
            for line in press.regular.wrap(press.category(card.category), CATEGORY_SIZE, room)
        ]
        lines += [(line, BIO_SIZE) for line in press.regular.wrap(known.bio, BIO_SIZE, room)]
        initial = _initial(card)
        opens = initial != last_initial
        last_initial = initial
        x, y = flow.take(opens * INITIAL + len(lines) * LINE + GAP)
        if opens:
            press.text(initial, x + BADGE / 2, y - 15, 16, bold=True, colour=CORAL, align="centre")
            press.line(x + INDENT, y - 10, x + flow.width, y - 10)
            y -= INITIAL
        colour, on_colour = SIDES[side]
        press.panel(x, y - LINE, BADGE, LINE, 3, fill=colour)
        press.text(str(number), x + BADGE / 2, y - 7.4, 6.8, bold=True, colour=on_colour, align="centre")
        for index, (line, size) in enumerate(lines):
            style = MUTED if size == CATEGORY_SIZE else INK
            press.text(line, x + INDENT, y - 8 - index * LINE, size, bold=size == NAME_SIZE, colour=style)
    flow.footer()


def _initial(card: Card) -> str:
    """Names in other scripts are filed under their Latin spelling."""
    letter = fold(card.name)[:1].upper()
    return letter if letter.isalpha() else "#"


class _Flow:
    """Hands out room down each column, then on the next page."""

    def __init__(self, press: Press, title: str, top: float) -> None:
        self.press, self.title = press, title
        self.width = (press.inner_width - (COLUMNS - 1) * GUTTER) / COLUMNS
        self.top = self.y = top
        self.column = 0

    def take(self, height: float) -> tuple[float, float]:
        """The upper left corner of a space of that height."""
        if self.y - height < MARGIN:
            self.column = (self.column + 1) % COLUMNS
            if self.column == 0:
                self.footer()
                self.press.canvas.showPage()
                self.top = self.press.height - MARGIN
            self.y = self.top
        self.y -= height
        return MARGIN + self.column * (self.width + GUTTER), self.y + height

    def footer(self) -> None:
        text = f"{GAME} · {self.title} · {self.press.canvas.getPageNumber()}"
        self.press.text(text, self.press.width / 2, MARGIN - 5 * mm, 7.5, colour=MUTED, align="centre")
