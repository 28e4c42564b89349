"""Bringing one of a group's tables into line with the group's own seats, one change at a time."""

from random import Random

from celebrities.game.core import events as e
from celebrities.game.core.state import Player, Table
from celebrities.game.play.turns import cut_short, paused_at_last_tap
from celebrities.game.setup.teams import latecomer


def following(group: Table, table: Table, now: int, random: Random) -> list[e.Event]:
    if table.moment == "over":
        return []
    assert table.number is not None
    members, turn = group.game.team(table.number).members, table.game.live_turn
    for player in table.present:
        giving = turn is not None and turn.giver == player.id
        if player.id not in members:
            return [*(cut_short(table, now, random) if giving else []), e.Left(player.id)]
        if events := _changes(table, player, group.players[player.id], giving):
            return events
    for seat in members:
        if seat not in table.players or table.players[seat].left:
            return [seat_of(group.players[seat]), latecomer(table, seat)]
    if table.on_hold and turn and turn.stage == "running" and turn.elapsed_ms(now) < turn.limit_ms:
        return [e.Paused(max(turn.elapsed_ms(now), turn.last_tap_ms))]
    return _running_itself(table) if not turn else []


def seat_of(player: Player) -> e.SeatTaken:
    return e.SeatTaken(player.id, player.name, player.device, player.borrowing, player.computer, player.face)


def _changes(table: Table, player: Player, true: Player, giving: bool) -> list[e.Event]:
    if (player.device, player.borrowing) != (true.device, true.borrowing):
        return [
            *(paused_at_last_tap(table) if giving else []),
            e.SeatMoved(true.id, true.device, true.borrowing),
        ]
    if player.name != true.name:
        return [e.Renamed(true.id, true.name)]
    if player.face != true.face:
        return [e.FaceChosen(true.id, true.face)]
    return [e.TimeGiven(true.id, true.extra_seconds)] if player.extra_seconds != true.extra_seconds else []


def _running_itself(table: Table) -> list[e.Event]:
    """A table has its own judge, finds a team for a player with no partner, and ends if it is deserted."""
    game, people = table.game, [player for player in table.present if not player.computer]
    if not table.present or (not people and table.moment == "final"):
        return [e.Ended()]
    if people and table.judge is None:
        return [e.JudgeChanged(people[0].id)]
    teams = sorted((team for team in game.teams if team.members), key=lambda team: len(team.members))
    if not game.neighbours and len(teams) > 1 and len(teams[0].members) == 1:
        return [e.Moved(teams[0].members[0], teams[1].id)]
    return []
