"""A finished game, as players can download it and as `simulate` prints it."""

from msgspec import Struct

from celebrities.game.core.state import PastGame, Result
from celebrities.game.views.standings import winners, won_by_round


class CardRecord(Struct):
    name: str
    result: Result


class TurnRecord(Struct):
    giver: str
    guessers: list[str]
    cards: list[CardRecord]


class RoundRecord(Struct):
    turns: list[TurnRecord]
    scores: list[int]


class GameRecord(Struct, omit_defaults=True):
    rules: str
    seats: list[str]
    teams: list[list[str]]
    deck: list[str]
    rounds: list[RoundRecord]
    totals: list[int]
    winners: list[int]
    tables: "list[GameRecord]" = []
    """A group's games. Its own `teams` are then the tables, and its `totals` their cards won."""


def sides(past: PastGame) -> list[list[str]]:
    """Who is behind each column of scores: a team, or one seat under neighbour scoring."""
    return [[past.names[seat] for seat in past.game.ever_in(team.id)] for team in past.game.teams]


def game_record(past: PastGame) -> GameRecord:
    game, names = past.game, past.names
    if past.tables:
        records = list(map(game_record, past.tables.values()))
        return GameRecord(
            past.rules.name,
            [names[seat] for seat in game.seats],
            [record.seats for record in records],
            [game.cards[card].name for card in game.deck],
            [],
            [sum(won_by_round(table.game)) for table in past.tables.values()],
            [list(past.tables).index(number) for number in winners(past)],
            records,
        )
    rounds = [
        RoundRecord(
            [
                TurnRecord(
                    names[turn.giver],
                    [names[guesser] for guesser in turn.guessers],
                    [CardRecord(game.cards[play.card].name, play.result) for play in turn.plays],
                )
                for turn in turns
            ],
            [team.scores[number] for team in game.teams],
        )
        for number, turns in enumerate(game.rounds)
    ]
    return GameRecord(
        past.rules.name,
        [names[seat] for seat in game.seats],
        [] if game.neighbours else sides(past),
        [game.cards[card].name for card in game.deck],
        rounds,
        game.totals,
        game.winners,
    )
