"""Whose turn is next, and for how long."""

from msgspec import Struct

from celebrities.game.core.ids import PlayerId, TeamId
from celebrities.game.core.state import Game, Table, Team, Turn

_LEAST_CARRIED_MS = 1000


class Up(Struct, frozen=True):
    team: TeamId
    giver: PlayerId
    guessers: list[PlayerId]
    """Empty when the giver's partners have left."""
    limit_ms: int
    typed: bool
    carried: bool = False
    """The time is what was left over from the round before."""


def up_next(table: Table) -> Up | None:
    """None when everybody has left."""
    game, rules = table.game, table.rules
    teams = teams_from(game, game.next_team)
    if not teams:
        return None
    team, giver, limit_ms = teams[0], teams[0].members[0], game.replay_ms
    last = game.turn
    if last and not game.live_turn and not game.pile and not game.host_chose_next:
        left_ms = last.limit_ms - last.used_ms
        if rules.carry_time and left_ms >= _LEAST_CARRIED_MS and last.giver in game.team(last.team).members:
            team, giver, limit_ms = game.team(last.team), last.giver, left_ms
        elif rules.opener == "alternate":
            opened = game.rounds[-1][0]
            team = teams_from(game, team_after(game, opened.team))[0]
            giver = next((member for member in team.members if member != opened.giver), team.members[0])
        elif rules.opener == "lowest":
            team = min(teams, key=lambda team: sum(team.scores))
            giver = team.members[0]
    if not game.computers_give and table.players[giver].computer:
        people = ((other, seat) for other in teams_from(game, team.id) for seat in other.members)
        team, giver = next((pair for pair in people if not table.players[pair[1]].computer), (team, giver))
    playing = teams_from(game, team.id)[: 2 if game.neighbours else 1]
    guessers = [member for side in playing for member in side.members if member != giver]
    typed = (
        rules.typed
        or any(side.typed for side in playing)
        or any(table.players[player].computer for player in (giver, *guessers))
    )
    seconds = (rules.typed_seconds if typed else rules.seconds) + table.players[giver].extra_seconds
    return Up(team.id, giver, guessers, limit_ms or seconds * 1000, typed, carried=bool(limit_ms))


def teams_from(game: Game, first: TeamId) -> list[Team]:
    """The teams that still have players, in turn order."""
    start = [team.id for team in game.teams].index(first)
    return [team for team in game.teams[start:] + game.teams[:start] if team.members]


def team_after(game: Game, team: TeamId) -> TeamId:
    return next((other.id for other in teams_from(game, team) if other.id != team), team)


def timekeeper(table: Table, turn: Turn) -> PlayerId | None:
    """The nearest person on the giver's left."""
    if not table.rules.timekeeper:
        return None
    seats = table.game.seats
    giver = seats.index(turn.giver)
    others = (table.players[seat] for seat in seats[giver + 1 :] + seats[:giver])
    return next((player.id for player in others if not player.left and not player.computer), None)
