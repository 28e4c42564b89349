"""How a group's tables compare. Each wins all its cards in the end, so they are ranked by pace."""

from celebrities.game.core.ids import PlayerId, TeamId
from celebrities.game.core.state import Game, PastGame, Table
from celebrities.game.play.rotation import up_next
from celebrities.game.views.shapes import GroupView, Standing


def pace(game: Game) -> float:
    """Cards won in a minute of clock, over the turns that have ended."""
    turns = [turn for turns in game.rounds for turn in turns if turn.stage == "ended"]
    clock_ms = sum(turn.used_ms for turn in turns)
    return round(sum(turn.won for turn in turns) * 60_000 / clock_ms, 1) if clock_ms else 0


def won_by_round(game: Game) -> list[int]:
    return [sum(turn.won for turn in turns) for turns in game.rounds]


def winners(past: PastGame) -> list[TeamId]:
    if not past.tables:
        return [past.game.teams[place].id for place in past.game.winners]
    paces = {number: pace(table.game) for number, table in past.tables.items()}
    return [number for number, own in paces.items() if own and own == max(paces.values())]


def group_view(group: Table, seen: Table) -> GroupView:
    shown = group.tables if seen is group or seen.moment == "over" else {}
    return GroupView(
        seen.number, group.on_hold, [_standing(number, table) for number, table in shown.items()]
    )


def _standing(number: TeamId, table: Table) -> Standing:
    won, game = sum(won_by_round(table.game)), table.game
    return Standing(
        number, table.moment, table.round_number, table.cards_left, won, pace(game), _waiting_for(table)
    )


def _waiting_for(table: Table) -> PlayerId | None:
    turn, moment = table.game.turn, table.moment
    if moment == "final" or (moment == "between" and turn and turn.challenges):
        return table.judge
    if moment == "between":
        return up.giver if (up := up_next(table)) else None
    return turn.giver if turn and moment != "over" else None
