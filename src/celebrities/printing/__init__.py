"""A box to print: cards, blank cards, the booklet, score sheets and the rules, as PDF."""

import os
import threading
from collections.abc import Sequence

from celebrities.cards import MAX_BIO_LENGTH, MAX_NAME_LENGTH, Card, library
from celebrities.messages import LANGUAGES
from celebrities.printing.errors import PrintError
from celebrities.rulesets import RuleSet, preset

__all__ = ["BOXES", "MAX_NAMES", "PAPERS", "SHEETS", "PrintError", "render"]

SHEETS = ("cards", "blanks", "booklet", "scoresheet", "rules")
PAPERS = ("a4", "letter")
BOXES = (1, 2, 3)
MAX_NAMES = 5000

# reportlab keeps its fonts, and its place in each font file, in objects that all documents share.
_PRESS = threading.Lock()


def render(
    sheet: str,
    *,
    cards: Sequence[Card] | None = None,
    box: int = 1,
    rules: RuleSet | None = None,
    paper: str = "a4",
    language: str = "en",
    font: str | os.PathLike[str] | None = None,
    one_side: bool = False,
) -> bytes:
    """One of `SHEETS` as a PDF. Raises PrintError.

    Cards and the booklet show `cards`, or else the library's `box`. A card has a name on each side, unless
    `one_side` gives it a plain back. The score sheet and the rules follow `rules`, by default the
    `celebrities` preset. `font` is a TrueType file for the characters that the built-in font lacks.
    """
    from celebrities.printing import booklet, card_sheets, rule_sheet, score_sheet
    from celebrities.printing.press import Press

    for value, known in ((sheet, SHEETS), (paper, PAPERS), (language, LANGUAGES), (box, BOXES)):
        if value not in known:
            raise PrintError("unknown_choice", value=ascii(value)[:40], known=", ".join(map(str, known)))
    rules = rules or preset("celebrities")
    with _PRESS:
        press = Press(sheet, paper, language, font)
        match sheet:
            case "cards" | "booklet":
                title = press.say("box", number=box) if cards is None else press.say("own_deck")
                draw = card_sheets.draw_cards if sheet == "cards" else booklet.draw
                draw(press, card_sheets.pair_up(_names(cards, box), one_side), title)
            case "blanks":
                card_sheets.draw_blanks(press)
            case "scoresheet":
                score_sheet.draw(press, rules)
            case "rules":
                rule_sheet.draw(press, rules)
        return press.finish()


def _names(cards: Sequence[Card] | None, box: int) -> Sequence[Card]:
    if cards is None:
        cards = [card for card in library() if card.box == box]
    if not cards:
        raise PrintError("no_cards")
    if len(cards) > MAX_NAMES:
        raise PrintError("too_many_cards", limit=MAX_NAMES)
    for number, card in enumerate(cards, 1):
        # Fitting a text of any length onto a card could take minutes.
        if max(len(card.name), len(card.category)) > MAX_NAME_LENGTH or len(card.bio) > MAX_BIO_LENGTH:
            raise PrintError("too_long", number=number, name=MAX_NAME_LENGTH, bio=MAX_BIO_LENGTH)
    return cards
