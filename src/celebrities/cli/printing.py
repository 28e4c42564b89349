"""`celebrities print`: a box to print, as PDF."""

from pathlib import Path

import click

from celebrities.cli.deck import column_option, open_deck
from celebrities.messages import LANGUAGES, ExplainedError
from celebrities.printing import BOXES, PAPERS, SHEETS, render
from celebrities.rulesets import load_rules

_FILE = click.Path(path_type=Path, readable=False)


@click.command("print")
@click.argument("sheet", type=click.Choice(SHEETS))
@click.option("--output", "-o", type=_FILE, required=True, metavar="FILE.pdf", help="Where to write the PDF.")
@click.option("--deck", type=_FILE, metavar="FILE", help="Your own list of names, in place of a box.")
@column_option
@click.option("--box", type=click.Choice(BOXES), help="Which box of the library.  [default: 1]")
@click.option("--one-side", is_flag=True, help="One name a card, with a plain back.")
@click.option(
    "--rules",
    default="celebrities",
    show_default=True,
    metavar="NAME_OR_FILE",
    help="The rules for the score sheet and the summary.",
)
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True)
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True)
@click.option(
    "--font", type=_FILE, metavar="FILE.ttf", help="A font for scripts beyond Latin, Greek and Cyrillic."
)
def print_(
    sheet: str,
    output: Path,
    deck: Path | None,
    column: int | None,
    box: int | None,
    one_side: bool,
    rules: str,
    paper: str,
    language: str,
    font: Path | None,
) -> None:
    """Write cards, blank cards, the booklet, score sheets or the rules as a PDF."""
    if deck and box:
        raise click.UsageError("Give --deck or --box, not both.")
    if column and not deck:
        raise click.UsageError("--column needs --deck.")
    if output.resolve() in [path.resolve() for path in (deck, font, Path(rules)) if path]:
        raise click.UsageError(f"--output would overwrite {output}, which is also an input.")
    cards = None
    if deck:
        found = open_deck(deck, column, language)
        cards = found.cards
        for note in found.notes_in(language):
            click.echo(note, err=True)
    try:
        pdf = render(
            sheet,
            cards=cards,
            box=box or BOXES[0],
            rules=load_rules(rules),
            paper=paper,
            language=language,
            font=font,
            one_side=one_side,
        )
        output.write_bytes(pdf)
    except ExplainedError as error:
        raise click.ClickException(error.text(language)) from error
    except OSError as error:
        raise click.ClickException(f"Cannot write {output}: {error.strerror}.") from error
    click.echo(f"Wrote {click.format_filename(output)}")
