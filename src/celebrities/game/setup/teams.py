"""Drawing and changing the teams."""

from collections.abc import Sequence
from random import Random

from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, own_player, tidy
from celebrities.game.core.ids import PlayerId, TeamId
from celebrities.game.core.state import Game, Table
from celebrities.game.group.sizes import by_lot
from celebrities.game.play.rotation import up_next
from celebrities.game.setup import seating, stock
from celebrities.rulesets import TeamRules

MAX_TEAM_NAME = 24


def drawn(table: Table, rules: TeamRules, apart: Sequence[seating.Pair], random: Random) -> e.TeamsDrawn:
    """Refuses, naming the wishes that conflict, if people cannot be kept apart."""
    if rules.tables:
        return _at_tables(table, random)
    players = [player.id for player in table.present]
    count = seating.team_count(rules, len(players))
    teams = seating.draw_afresh(players, count, apart, random, teams_of(table.game))
    if teams is None:
        pairs = seating.conflict(players, count, apart, random)
        names = (" + ".join(table.players[player].name for player in pair) for pair in pairs)
        raise Refusal("wishes_conflict", pairs=", ".join(names))
    return seated(teams, count)


def first_draw(table: Table, random: Random) -> e.TeamsDrawn:
    """Never refuses: wishes that leavers have made impossible are shown to the host with the teams."""
    if table.rules.teams.tables:
        return _at_tables(table, random)
    players = [player.id for player in table.present]
    count = seating.team_count(table.rules.teams, len(players))
    last = table.past[-1] if table.past else None
    old = teams_of(last.game) if last and not last.tables else []
    same_table = sorted(seating.seats_for(old)) == sorted(players)
    # Players may have made fewer teams than the rules would, and that choice stands until the rules change.
    if last and same_table and last.rules.teams == table.rules.teams and count and min(map(len, old)) > 1:
        count = len(old)
    kept = table.kept_teams
    if same_table and len(kept) == (count or len(players)) and not seating.teamed(kept, table.apart):
        return seated(kept, count)
    teams = seating.draw_afresh(players, count, table.apart, random, old)
    return seated(teams or seating.teams_for(random.sample(players, len(players)), count), count)


def _at_tables(group: Table, random: Random) -> e.TeamsDrawn:
    tables = by_lot(group, random)
    return seated(tables, len(tables))


def teams_of(game: Game) -> list[list[PlayerId]]:
    """In seating order, not giving order."""
    return [sorted(team.members, key=game.seats.index) for team in game.teams if team.members]


def seated(teams: Sequence[list[PlayerId]], count: int) -> e.TeamsDrawn:
    return e.TeamsDrawn(
        {TeamId(id): team for id, team in enumerate(teams)},
        seating.seats_for(teams),
        count == seating.NEIGHBOURS,
    )


def draw_teams(table: Table, command: c.DrawTeams, context: Context) -> list[e.Event]:
    return [drawn(table, table.rules.teams, table.apart, context.random)]


def sit_in_order(table: Table, command: c.SitInOrder, context: Context) -> list[e.Event]:
    if table.rules.teams.tables:
        raise Refusal("not_now")
    if sorted(command.players) != sorted(player.id for player in table.present):
        raise Refusal("name_everyone_once")
    count = seating.team_count(table.rules.teams, len(command.players))
    teams = seating.teams_for(command.players, count)
    if pair := seating.teamed(teams, table.apart):
        raise Refusal("kept_apart", one=table.players[pair[0]].name, other=table.players[pair[1]].name)
    return [seated(teams, count)]


def move(table: Table, command: c.ChangeTeam, context: Context) -> list[e.Event]:
    game = table.game
    player = own_player(table, command.player, context, or_host=True)
    if context.device != table.host and not (game.phase == "teams" and table.rules.teams.players_choose):
        raise Refusal("only_host")
    _check_team(table, command.team)
    if game.team_of[player.id] == command.team:
        return []
    if table.rules.teams.tables:
        if game.phase == "tables" and command.team not in _open_tables(table):
            raise Refusal("table_finished")
        return [e.Moved(seat.id, command.team) for seat in table.seats_of(player.device)]
    if game.phase == "play":
        return [e.Moved(player.id, command.team)]
    teams = {team.id: [member for member in team.members if member != player.id] for team in game.teams}
    teams[command.team].append(player.id)
    return [e.TeamsDrawn(teams, seating.seats_for(teams.values()), neighbours=False)]


def set_typed(table: Table, command: c.SetTyped, context: Context) -> list[e.Event]:
    _check_team(table, command.team)
    return [e.TypedSet(command.team, command.typed)]


def name_team(table: Table, command: c.NameTeam, context: Context) -> list[e.Event]:
    """An empty name gives the team its emblem's name back."""
    _check_team(table, command.team)
    own = {table.game.team_of[seat.id] for seat in table.seats_of(context.device)}
    if command.team not in own and context.device != table.host:
        raise Refusal("not_your_team")
    return [e.TeamNamed(command.team, tidy(command.name, MAX_TEAM_NAME))]


def _check_team(table: Table, team_id: TeamId) -> None:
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
    # Whoever was left out of an earlier game gives first.
    for members in teams.values():
        members.sort(key=table.have_given.__contains__)
    first = min(teams, key=lambda team: teams[team][0] in table.have_given)
    return [e.TeamsDrawn(teams, seats, game.neighbours), e.Begun(stock.computers_can_give(table), first)]


def latecomer(table: Table, player: PlayerId, device: str = "") -> e.Moved:
    """Into the smallest team, or between two neighbours, and last in the order either way."""
    game = table.game
    if player in game.team_of:  # Back at a table that they were moved away from.
        return e.Moved(player, game.team_of[player])
    if table.rules.teams.tables:
        shared = [game.team_of[seat.id] for seat in table.seats_of(device)]
        choices = shared or _open_tables(table) or [team.id for team in game.teams]
        return e.Moved(player, min(choices, key=lambda team: len(game.team(team).members)), len(game.seats))
    if game.neighbours:
        up = up_next(table) if game.phase == "play" else None
        seat = game.seats.index(game.ever_in(up.team)[0]) if up else 0
        return e.Moved(player, TeamId(max(team.id for team in game.teams) + 1), seat or len(game.seats))
    smallest = min(game.teams, key=lambda team: (not team.members, len(team.members)))
    return e.Moved(player, smallest.id, len(game.seats))


def _open_tables(group: Table) -> list[TeamId]:
    return [number for number, table in group.tables.items() if table.moment != "over"]
