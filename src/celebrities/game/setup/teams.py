"""Drawing and changing the teams."""

from collections.abc import Sequence
from random import Random

from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, own_player
from celebrities.game.core.state import Table
from celebrities.game.play.rotation import up_next
from celebrities.game.setup import seating
from celebrities.rulesets import TeamRules


def drawn(table: Table, rules: TeamRules, apart: Sequence[seating.Pair], random: Random) -> e.TeamsDrawn:
    """Refuses, naming the wishes that conflict, if people cannot be kept apart."""
    players = [player.id for player in table.present]
    count = seating.team_count(rules, len(players))
    teams = seating.draw(players, count, apart, random)
    if teams is None:
        pairs = seating.conflict(players, count, apart, random)
        names = (" + ".join(table.players[player].name for player in pair) for pair in pairs)
        raise Refusal("wishes_conflict", pairs=", ".join(names))
    return _seated(teams, count)


def first_draw(table: Table, random: Random) -> e.TeamsDrawn:
    """Never refuses: wishes that leavers have made impossible are shown to the host with the teams."""
    players = [player.id for player in table.present]
    count = seating.team_count(table.rules.teams, len(players))
    kept = table.kept_teams
    same_table = sorted(seating.seats_for(kept)) == sorted(players) and len(kept) == (count or len(players))
    if same_table and not seating.teamed(kept, table.apart):
        return _seated(kept, count)
    teams = seating.draw(players, count, table.apart, random)
    return _seated(teams or seating.teams_for(random.sample(players, len(players)), count), count)


def _seated(teams: Sequence[list[int]], count: int) -> e.TeamsDrawn:
    return e.TeamsDrawn(dict(enumerate(teams)), seating.seats_for(teams), count == seating.NEIGHBOURS)


def draw_teams(table: Table, command: c.DrawTeams, context: Context) -> list[e.Event]:
    return [drawn(table, table.rules.teams, table.apart, context.random)]


def sit_in_order(table: Table, command: c.SitInOrder, context: Context) -> list[e.Event]:
    if sorted(command.players) != sorted(player.id for player in table.present):
        raise Refusal("name_everyone_once")
    count = seating.team_count(table.rules.teams, len(command.players))
    teams = seating.teams_for(command.players, count)
    if pair := seating.teamed(teams, table.apart):
        raise Refusal("kept_apart", one=table.players[pair[0]].name, other=table.players[pair[1]].name)
    return [_seated(teams, count)]


def move(table: Table, command: c.ChangeTeam, context: Context) -> list[e.Event]:
    game = table.game
    player = own_player(table, command.player, context, or_host=True)
    if context.device != table.host and not (game.phase == "teams" and table.rules.teams.players_choose):
        raise Refusal("only_host")
    _check_team(table, command.team)
    if game.team_of[player.id] == command.team:
        return []
    if game.phase == "play":
        return [e.Moved(player.id, command.team)]
    teams = {team.id: [member for member in team.members if member != player.id] for team in game.teams}
    teams[command.team].append(player.id)
    return [e.TeamsDrawn(teams, seating.seats_for(teams.values()), neighbours=False)]


def set_typed(table: Table, command: c.SetTyped, context: Context) -> list[e.Event]:
    _check_team(table, command.team)
    return [e.TypedSet(command.team, command.typed)]


def _check_team(table: Table, team_id: int) -> None:
    if all(team.id != team_id for team in table.game.teams):
        raise Refusal("no_such_team")


def begin(table: Table, command: c.Begin, context: Context) -> list[e.Event]:
    game = table.game
    teams = {team.id: list(team.members) for team in game.teams if team.members}
    if len(table.present) < 2:
        raise Refusal("too_few_players", count=2)
    if len(teams) == 1 and seating.team_count(table.rules.teams, len(table.present)) != 1:
        raise Refusal("all_on_one_team")
    for members in teams.values():
        if len(members) == 1 and not game.neighbours:
            raise Refusal("needs_partner", name=table.players[members[0]].name)
    seats = [seat for seat in game.seats if not table.players[seat].left]
    return [e.TeamsDrawn(teams, seats, game.neighbours), e.Begun()]


def latecomer(table: Table, player: int) -> e.Moved:
    """Into the smallest team, or between two neighbours, and last in the order either way."""
    game = table.game
    if game.neighbours:
        up = up_next(table) if game.phase == "play" else None
        seat = game.seats.index(up.giver) if up else 0
        return e.Moved(player, max(team.id for team in game.teams) + 1, seat or len(game.seats))
    smallest = min(game.teams, key=lambda team: (not team.members, len(team.members)))
    return e.Moved(player, smallest.id, len(game.seats))
