"""From the bytes of a file to a deck."""

import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from celebrities.cards.card import MAX_NAME_LENGTH, Card
from celebrities.cards.decks.choices import Choice, Offer, choices_for
from celebrities.cards.decks.deck import (
    MAX_FILE_BYTES,
    MAX_GRIDS,
    MAX_LISTED_CARDS,
    MAX_ROWS,
    MEGABYTE,
    Column,
    Deck,
    DeckError,
    Notes,
    shorten,
)
from celebrities.cards.decks.entries import Entry
from celebrities.cards.decks.export import unguard
from celebrities.cards.decks.grid import Grid, tidy
from celebrities.cards.decks.headings import split_header
from celebrities.cards.decks.json_lists import json_grids, looks_like_json
from celebrities.cards.decks.markup import looks_like_yaml
from celebrities.cards.decks.repeats import Repeats
from celebrities.cards.decks.text import text_grid
from celebrities.cards.decks.vocabulary import NAME_ROLES, category_of, difficulty_of, is_aside, role_of

# Longer ones are shortened, with a note.
_LONGEST_BIO = 500
_LONGEST_CATEGORY = 40

_OTHER_FILES = {b"%PDF-": "pdf", b"{\\rtf": "document", b"\xd0\xcf\x11\xe0": "old_office"}
_MARKUP = re.compile(r"\s*<(!doctype|html|\?xml|table|meta)\b", re.IGNORECASE)
_FENCED = re.compile(r"(\s*)```\w*(\s.*)```\s*", re.DOTALL)
_FORMULA_ERRORS = {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"}


def read_deck(path: str | os.PathLike[str], *, column: int | None = None) -> Deck:
    """The cards in a text, CSV, TSV, JSON, xlsx or ods file. Raises DeckError, and nothing else."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        missing = isinstance(error, FileNotFoundError)
        raise DeckError("no_such_file" if missing else "cannot_open", file=tidy(str(path))) from error
    return parse_deck(data, Path(path).name, column=column)


def parse_deck(data: bytes, filename: str = "", *, column: int | None = None) -> Deck:
    """As `read_deck`, for an upload or pasted text. `column` is an index into `Deck.columns`."""
    grids = _grids(data, filename)
    if len(grids) > MAX_GRIDS:
        raise DeckError("too_many_lists", limit=MAX_GRIDS)
    for grid in grids:
        split_header(grid)
    offers = [(grid, _offer(grid, grids)) for grid in grids if grid.rows]
    if not offers:
        raise DeckError("no_names")
    choices, likely = _across_grids(offers)
    columns = [Column(shorten(c.label), tuple(map(shorten, c.names(3)))) for c in choices]
    if column is not None and not 0 <= column < len(choices):
        raise DeckError("no_such_column", columns, number=column + 1, count=len(choices))
    chosen = likely if column is None else choices[column]
    if chosen is None:
        raise DeckError("unclear_column", columns)

    notes = Notes()
    if chosen.note and column is None:
        notes.add(chosen.note, column=chosen.label)
    cards = _cards(chosen.entries(notes), notes)
    if not cards:
        if any(note.code == "long_name" for note in notes.all()):
            raise DeckError("only_long_names", limit=MAX_NAME_LENGTH)
        if len(choices) > 1:
            raise DeckError("empty_column", columns, column=shorten(chosen.label))
        raise DeckError("no_names")
    if len(choices) == 1:
        return Deck(cards, notes.all(), [], None)
    return Deck(cards, notes.all(), columns, choices.index(chosen))


def _grids(data: bytes, filename: str) -> list[Grid]:
    if len(data) > MAX_FILE_BYTES:
        raise DeckError("too_big", limit=MAX_FILE_BYTES // MEGABYTE)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from celebrities.cards.decks.workbook import workbook_grids

        return workbook_grids(data)
    for signature, code in _OTHER_FILES.items():
        if data.startswith(signature):
            raise DeckError(code)
    text = _decode(data)
    if _MARKUP.match(text):
        raise DeckError("web_page")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    if looks_like_json(text, filename):
        return json_grids(text)
    if looks_like_yaml(text, filename):
        raise DeckError("yaml")
    return [text_grid(text)]


def _decode(data: bytes) -> str:
    import chardet

    encoding = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=MAX_FILE_BYTES)
    try:
        return data.decode(encoding["encoding"] or "").removeprefix("\ufeff")
    except (LookupError, UnicodeError) as error:
        raise DeckError("not_text") from error


def _offer(grid: Grid, grids: list[Grid]) -> Offer:
    """The grid's choices, each also noting the title rows and saying which sheet a note is about."""

    several = sum(not other.spare for other in grids) > 1

    def entries(own: Choice, notes: Notes) -> Iterator[Entry]:
        notes.sheet = grid.label if several else ""
        for row in grid.above:
            notes.add("heading", row=row.number, text=", ".join(row.filled()))
        category = category_of(grid.label)
        maybe_titles = {row.number for row in grid.maybe_titles}
        for entry in own.entries(notes):
            if entry.row in maybe_titles:
                notes.add("maybe_title", row=entry.row, text=entry.name)
            yield entry._replace(category=category) if category and not entry.category else entry

    prefix = f"{grid.label}: " if len(grids) > 1 and grid.label else ""
    choices, likely = choices_for(grid)
    offered = {own: Choice(prefix + own.label, partial(entries, own), own.note) for own in choices}
    return list(offered.values()), likely and offered[likely]


def _across_grids(offers: list[tuple[Grid, Offer]]) -> Offer:
    """Of several sheets or lists, those that say most clearly that they hold cards are read together."""
    if len(offers) == 1:
        return offers[0][1]
    choices = [choice for _, (own, _) in offers for choice in own]
    best = max(_standing(grid) for grid, _ in offers)
    wanted = [(grid, likely) for grid, (_, likely) in offers if _standing(grid) == best]
    read = [likely for _, likely in wanted if likely]
    if len(read) < len(wanted):
        return choices, None

    def entries(notes: Notes) -> Iterator[Entry]:
        for grid, _ in offers:
            if grid.spare:
                notes.add("other_reading", text=grid.rows[0].filled()[0])
            elif _standing(grid) < best:
                notes.add("sheet_skipped", sheet=grid.label, text=", ".join(grid.rows[0].filled()))
        for choice in read:
            if choice.note:
                notes.add(choice.note, column=choice.label)
            yield from choice.entries(notes)

    if len(read) == 1:
        together = Choice(read[0].label, entries)
        return [together if choice is read[0] else choice for choice in choices], together
    together = Choice(" + ".join(grid.label for grid, _ in wanted), entries, "sheets_joined")
    return [together, *choices], together


def _standing(grid: Grid) -> int:
    if grid.spare:
        return -1
    if grid.hidden or is_aside(grid.title):
        return 0
    names_cards = any(role_of(word) in NAME_ROLES for word in (grid.title, *grid.header))
    return 2 if names_cards or category_of(grid.title) else 1


def _cards(entries: Iterator[Entry], notes: Notes) -> list[Card]:
    cards: dict[str, Card] = {}
    repeats = Repeats()
    for count, entry in enumerate(entries):
        name = unguard(entry.name).strip()
        if len(name) > MAX_NAME_LENGTH:
            notes.add("long_name", row=entry.row, text=name, limit=MAX_NAME_LENGTH)
        elif not name or entry.name in _FORMULA_ERRORS:
            notes.add("no_name", row=entry.row, text=name)
        elif kept := cards.get(key := repeats.first_of(name)):
            notes.add("merged", row=entry.row, text=name, kept=kept.name)
            again = _card(name, entry, notes)
            cards[key] = Card(
                kept.name,
                kept.category or again.category,
                kept.bio or again.bio,
                kept.difficulty or again.difficulty,
            )
        else:
            cards[key] = _card(name, entry, notes)
        if len(cards) > MAX_LISTED_CARDS or count > MAX_ROWS:
            raise DeckError("too_many_cards", limit=MAX_LISTED_CARDS)
    return list(cards.values())


def _card(name: str, entry: Entry, notes: Notes) -> Card:
    category, bio = category_of(entry.category) or unguard(entry.category), unguard(entry.bio)
    if len(category) > _LONGEST_CATEGORY or len(bio) > _LONGEST_BIO:
        notes.add("shortened", row=entry.row, text=name)
    difficulty = difficulty_of(entry.difficulty)
    if entry.difficulty and not difficulty:
        notes.add("odd_difficulty", row=entry.row, text=entry.difficulty)
    return Card(name, shorten(category, _LONGEST_CATEGORY), shorten(bio, _LONGEST_BIO), difficulty)
