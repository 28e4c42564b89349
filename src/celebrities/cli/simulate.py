"""`celebrities simulate`: whole games played by seeded players, to try out rules or to get game records."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

import click

from celebrities.messages import ExplainedError

if TYPE_CHECKING:
    from celebrities.game.views.record import GameRecord

SHOWN_GAMES = 3


@click.command()
@click.option("--rules", "name", required=True, metavar="NAME_OR_FILE", help="A preset, or a TOML file.")
@click.option("--players", type=int, required=True, metavar="N", help="How many sit at the table.")
@click.option("--seed", type=int, default=0, metavar="S", help="The same seed gives the same games.")
@click.option("--games", type=click.IntRange(min=1), default=1, metavar="K", help="How many games to play.")
@click.option("--json", "as_json", is_flag=True, help="Print one game record a line.")
def simulate(name: str, players: int, seed: int, games: int, as_json: bool) -> None:
    """Play whole games through the real rules, with seeded players."""
    import msgspec

    from celebrities.bots import simulated
    from celebrities.game.views.record import game_record
    from celebrities.rulesets import load_rules

    try:
        rules = load_rules(name)
        records = (
            game_record(simulated.simulate(rules, players, Random(f"{seed}/{game}"))) for game in range(games)
        )
        if as_json:
            for record in records:
                click.echo(msgspec.json.encode(record))
        else:
            _summarise(records, games)
    except ExplainedError as error:
        raise click.ClickException(str(error)) from error


def _summarise(records: "Iterable[GameRecord]", games: int) -> None:
    results: Counter[str] = Counter()
    turn_count = 0
    for number, record in enumerate(records, 1):
        turns = [turn for played in record.rounds for turn in played.turns]
        turn_count += len(turns)
        results.update(card.result for turn in turns for card in turn.cards)
        if number <= SHOWN_GAMES:
            click.echo(
                f"Game {number}: {record.rules}, {len(record.seats)} players, {len(record.deck)} cards"
            )
            click.echo(_score_sheet(record) + "\n")
    if games > SHOWN_GAMES:
        click.echo(f"and {games - SHOWN_GAMES:,} more\n")
    cards = ", ".join(f"{count / games:.1f} {result}" for result, count in results.most_common())
    click.echo(f"Per game: {turn_count / games:.1f} turns; cards {cards}")


def _score_sheet(record: "GameRecord") -> str:
    sides = [", ".join(team) for team in record.teams] or record.seats
    width = max(map(len, sides))
    headings = [*(f"Round {number}" for number in range(1, len(record.rounds) + 1)), "Total"]
    lines = [" " * (width + 2) + "".join(f"{heading:>9}" for heading in headings)]
    for place, side in enumerate(sides):
        scores = [*(played.scores[place] for played in record.rounds), record.totals[place]]
        figures = "".join(f"{score:>9}" for score in scores)
        lines.append(f"  {side:<{width}}{figures}{'  wins' * (place in record.winners)}")
    return "\n".join(lines)
