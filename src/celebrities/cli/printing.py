"""`celebrities print`: a box to print, as PDF."""

from pathlib import Path

import click

from celebrities.cards import PACKS
from celebrities.cli.deck import column_option, open_deck
from celebrities.messages import LANGUAGES, ExplainedError, say
from celebrities.printing import PAPERS, SHEETS, SHEETS_OF_CARDS, printable, render
from celebrities.rulesets import load_rules

_FILE = click.Path(path_type=Path, readable=False)


@click.command("print")
@click.argument("sheet", type=click.Choice(SHEETS))
@click.option("--output", "-o", type=_FILE, required=True, metavar="FILE.pdf", help="Where to write the PDF.")
@click.option("--deck", type=_FILE, metavar="FILE", help="Your own list of names, in place of a box.")
@column_option
@click.option("--pack", type=click.Choice(PACKS), help="What is on the cards.  [default: as in the rules]")
@click.option(
    "--card-language", type=click.Choice(LANGUAGES), help="Which library.  [default: as in the rules]"
)
@click.option("--box", type=click.IntRange(min=1), metavar="N", help="Which box of names.  [default: 1]")
@click.option("--one-side", is_flag=True, help="One name a card, with a plain back.")
@click.option(
    "--rules",
    default="celebrities",
    show_default=True,
    metavar="NAME_OR_FILE",
    help="The rules for the score sheet and the summary.",
)
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True)
@click.option(
    "--language", type=click.Choice(LANGUAGES), help="Of the headings and rules.  [default: the cards']"
)
@click.option(
    "--font", type=_FILE, metavar="FILE.ttf", help="A font for scripts beyond Latin, Greek and Cyrillic."
)
def print_(
    sheet: str,
    output: Path,
    deck: Path | None,
    column: int | None,
    pack: str | None,
    card_language: str | None,
    box: int | None,
    one_side: bool,
    rules: str,
    paper: str,
    language: str | None,
    font: Path | None,
) -> None:
    """Write cards, blank cards, the booklet, score sheets or the rules as a PDF."""
    if deck and box:
        raise click.UsageError("Give --deck or --box, not both.")
    if box and pack not in (None, "names"):
        raise click.UsageError(f"Only names come in boxes. Leave out --box to print all the {pack}.")
    if column and not deck:
        raise click.UsageError("--column needs --deck.")
    if output.resolve() in [path.resolve() for path in (deck, font, Path(rules)) if path]:
        raise click.UsageError(f"--output would overwrite {output}, which is also an input.")
    spoken = language or card_language or "en"
    cards = None
    try:
        if deck:
            found = open_deck(deck, column, spoken)
            cards, notes = found.cards, found.notes_in(spoken)
            if sheet in SHEETS_OF_CARDS:
                cards, faults = printable(cards, font)
                notes += [say("print.left_out", spoken, **fault.params) for fault in faults]
            for note in notes:
                click.echo(note, err=True)
        pdf = render(
            sheet,
            cards=cards,
            box=box or 1,
            rules=load_rules(rules),
            paper=paper,
            language=language,
            font=font,
            one_side=one_side,
            card_language=card_language,
            pack=pack,
        )
        output.write_bytes(pdf)
    except ExplainedError as error:
        raise click.ClickException(error.text(spoken)) from error
    except OSError as error:
        raise click.ClickException(f"Cannot write {output}: {error.strerror}.") from error
    click.echo(f"Wrote {click.format_filename(output)}")
