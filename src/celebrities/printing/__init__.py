"""A box to print: cards, blank cards, the booklet, score sheets and the rules, as PDF."""

import os
import threading
from collections.abc import Sequence

from msgspec.structs import replace

from celebrities.cards import MAX_BIO_LENGTH, MAX_NAME_LENGTH, PACKS, Card, boxes, library
from celebrities.messages import LANGUAGES, say
from celebrities.printing.errors import PrintError
from celebrities.rulesets import RuleSet, preset
from celebrities.rulesets.wording import worded

__all__ = [
    "MAX_NAMES",
    "PAPERS",
    "SHEETS",
    "SHEETS_OF_CARDS",
    "PrintError",
    "printable",
    "render",
    "unprintable",
]

SHEETS = ("cards", "blanks", "booklet", "scoresheet", "rules")
SHEETS_OF_CARDS = ("cards", "booklet")
PAPERS = ("a4", "letter")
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
    language: str | None = None,
    font: str | os.PathLike[str] | None = None,
    one_side: bool = False,
    card_language: str | None = None,
    pack: str | None = None,
) -> bytes:
    """One of `SHEETS` as a PDF. Raises PrintError.

    Cards and the booklet show `cards`, or else the library's `pack` in `card_language`, and of names only one
    `box`. A card has a name on each side, unless `one_side` gives it a plain back. The score sheet and the
    rules follow `rules`, by default the `celebrities` preset, which also give the default pack and card
    language. `language` is that of the headings and the rules, by default the cards'. `font` is a TrueType
    file for the characters that the built-in font lacks; `printable` sets aside the cards that need others.
    """
    from celebrities.printing import booklet, card_sheets, rule_sheet, score_sheet
    from celebrities.printing.press import Press

    rules = rules or preset("celebrities")
    card_language = card_language or rules.deck.language
    language = language or card_language
    for value, known in ((sheet, SHEETS), (paper, PAPERS), (card_language, LANGUAGES), (language, LANGUAGES)):
        _check(value, known)
    _check(pack or rules.deck.packs[0], PACKS)
    _check(box, boxes(card_language))
    if sheet in SHEETS_OF_CARDS and cards is None:
        # A picture's word prints without its emoji.
        pack = pack or rules.deck.packs[0]
        cards = [card for card in library(card_language, pack) if card.box == box or pack != "names"]
        named = "words" if pack == "pictures" else pack
        title = say("print.box" if pack == "names" else f"rules.pack_{named}", language, number=box)
    else:
        title = say("print.own_deck", language)
    deck = replace(rules.deck, language=card_language, pack=pack or rules.deck.pack)
    rules = replace(rules, deck=deck)
    with _PRESS:
        press = Press(sheet, paper, language, font, names=worded(rules).names)
        match sheet:
            case "cards":
                card_sheets.draw_cards(press, card_sheets.pair_up(_fitting(cards), one_side), title)
            case "booklet":
                booklet.draw(press, card_sheets.pair_up(_fitting(cards), one_side), title, deck)
            case "blanks":
                card_sheets.draw_blanks(press, deck)
            case "scoresheet":
                score_sheet.draw(press, rules)
            case "rules":
                rule_sheet.draw(press, rules)
        return press.finish()


def printable(
    cards: Sequence[Card], font: str | os.PathLike[str] | None = None
) -> tuple[list[Card], list[PrintError]]:
    """The cards that the fonts can set, less any category or bio that they can't, and why each was left out.

    Raises PrintError if no card is left.
    """
    from celebrities.printing.lettering import Lettering

    with _PRESS:
        lettering = Lettering("Regular", font)
    faults: list[PrintError] = []

    def if_set(text: str) -> str:
        try:
            lettering.checked(text)
        except PrintError as fault:
            faults.append(fault)
            return ""
        return text

    kept = [
        replace(card, category=if_set(card.category), bio=if_set(card.bio))
        for card in _fitting(cards)
        if if_set(card.name) == card.name
    ]
    if not kept:
        raise faults[0]
    return kept, faults


def unprintable(text: str) -> str:
    """Those of its characters that the built-in font lacks."""
    from celebrities.printing.lettering import Lettering

    with _PRESS:
        return Lettering("Regular", None).lacking(text)


def _check(value: object, known: Sequence[object]) -> None:
    if value not in known:
        raise PrintError("unknown_choice", value=ascii(value)[:40], known=", ".join(map(str, known)))


def _fitting(cards: Sequence[Card] | None) -> Sequence[Card]:
    if not cards:
        raise PrintError("no_cards")
    if len(cards) > MAX_NAMES:
        raise PrintError("too_many_cards", limit=MAX_NAMES)
    for number, card in enumerate(cards, 1):
        # Fitting a text of any length onto a card could take minutes.
        if max(len(card.name), len(card.category)) > MAX_NAME_LENGTH or len(card.bio) > MAX_BIO_LENGTH:
            raise PrintError("too_long", number=number, name=MAX_NAME_LENGTH, bio=MAX_BIO_LENGTH)
    return cards
