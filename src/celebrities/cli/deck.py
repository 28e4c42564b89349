"""`celebrities deck`: see what a list of names gives before it is played or printed."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from celebrities.messages import LANGUAGES

if TYPE_CHECKING:
    from celebrities.cards.decks import Column, Deck

SHOWN_CARDS = 10

column_option = click.option(
    "--column",
    type=click.IntRange(min=1),
    metavar="N",
    help="The column that holds the names, by its number in `deck check`.",
)


@click.group()
def deck() -> None:
    """Work with your own list of names."""


@deck.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@column_option
@click.option("--json", "as_json", is_flag=True, help="Print every card and note as JSON.")
@click.option("--language", type=click.Choice(LANGUAGES), default="en", help="The language of the notes.")
def check(file: Path, column: int | None, as_json: bool, language: str) -> None:
    """Show the cards in a text, CSV, TSV, JSON, xlsx or ods FILE, and what was merged or skipped."""
    import msgspec

    found = open_deck(file, column, language)
    notes = found.notes_in(language)
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins(found.report(language))))
        return
    count = len(found.cards)
    lines = [f"{count:,} card{'s' * (count != 1)}"]
    lines += [f"  {c.name}" + (f" ({c.category})" if c.category else "") for c in found.cards[:SHOWN_CARDS]]
    if count > SHOWN_CARDS:
        lines.append(f"  and {count - SHOWN_CARDS:,} more")
    if notes:
        lines += ["", *notes]
    if found.columns:
        lines += ["", _listing(found.columns, found.column)]
    click.echo("\n".join(lines))


def open_deck(file: Path, column: int | None, language: str) -> "Deck":
    """Ends the command with the cause if the file cannot be read. `column` counts from 1."""
    from celebrities.cards.decks import DeckError, read_deck

    try:
        return read_deck(file, column=None if column is None else column - 1)
    except DeckError as error:
        listing = f"\n{_listing(error.columns, None)}" if error.columns else ""
        raise click.ClickException(error.text(language) + listing) from error


def _listing(columns: "list[Column]", used: int | None) -> str:
    lines = [
        f"{'*' if index == used else ' '} {index + 1}  {column.label}: {' | '.join(column.samples)}"
        for index, column in enumerate(columns)
    ]
    return "\n".join(["Columns (choose with --column N):", *lines])
