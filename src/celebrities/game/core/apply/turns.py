"""Turns and their reviews."""

from collections import deque

from celebrities.game.core import events as e
from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import Game, News, Play, Result, Table, Turn

_RULINGS: dict[Result, News] = {
    "guessed": "awarded",
    "missed": "taken_back",
    "fouled": "ruled_foul",
    "retired": "retired",
}


def apply(table: Table, event: e.AboutPlay) -> None:
    game = table.game
    match event:
        case e.RoundStarted(pile):
            game.pile = deque(pile)
            game.rounds.append([])
            for team in game.teams:
                team.scores.append(0)
        case e.TurnStarted(team_id, scorers, giver, guessers, limit_ms, typed, next_team, carried):
            table.turn_count += 1
            game.turn = Turn(
                table.turn_count, team_id, scorers, giver, guessers, limit_ms, typed, carried=carried
            )
            game.rounds[-1].append(game.turn)
            game.next_team, game.host_chose_next, game.replay_ms = next_team, False, 0
            _send_to_back(game, giver)
            table.have_given.add(giver)
        case e.Skipped(next_team, to_back):
            game.next_team, game.host_chose_next, game.replay_ms = next_team, True, 0
            if to_back is not None:
                _send_to_back(game, to_back)
        case e.Drawn(number, index, drawing):
            turn = game.turn_in_round(number)
            assert turn
            turn.drawings[index] = drawing
        case e.TappedLate():
            _tap_late(table, event)
        case e.Challenged() | e.Withdrawn() | e.Dismissed() | e.Amended() | e.TurnVoided():
            assert game.turn
            _in_review(table, game.turn, event)
        case _:
            assert game.turn
            _in_turn(table, game.turn, event)


def _in_turn(table: Table, turn: Turn, event: e.AboutPlay) -> None:
    game = table.game
    match event:
        case e.Tapped(result, place, points, at_ms):
            play = Play(game.pile.popleft(), result, place, points, at_ms)
            if place == "bottom":
                game.pile.append(play.card)
            turn.plays.append(play)
            turn.undoable = result != "retired"
            if turn.stage == "paused":
                turn.used_ms = max(turn.used_ms, at_ms)
            if result == "retired":
                table.tell("retired")
            _count(game, turn, play, 1)
        case e.Undone():
            play = turn.plays.pop()
            if play.place == "bottom":
                game.pile.pop()
            game.pile.appendleft(play.card)
            turn.undoable = False
            turn.drawings.pop(len(turn.plays), None)
            turn.lines = [line for line in turn.lines if line.card <= len(turn.plays)]
            _count(game, turn, play, -1)
        case e.Said(line):
            turn.lines.append(line)
        case e.ClockStarted(now):
            turn.stage, turn.since = "running", now
        case e.Paused(used_ms):
            turn.stage, turn.used_ms = "paused", used_ms
        case e.Buzzed(now):
            turn.stage, turn.used_ms, turn.since = "buzzed", turn.limit_ms, now
        case e.Hurried():
            turn.hurried = True
        case e.TurnEnded(pile, used_ms, held, counts_until_ms):
            turn.stage, turn.used_ms, turn.undoable = "ended", used_ms, False
            turn.held, turn.counts_until_ms = dict(enumerate(held, len(turn.plays) - 1)), counts_until_ms
            game.pile = deque(pile)


def _in_review(table: Table, turn: Turn, event: e.AboutPlay) -> None:
    game = table.game
    match event:
        case e.Challenged(index, player):
            turn.challenges[index] = player
        case e.Withdrawn(index):
            table.tell("withdrawn", table.players[turn.challenges.pop(index)].name)
        case e.Dismissed(index):
            del turn.challenges[index]
            turn.ruled.add(index)
            table.tell("ruled_fair")
        case e.Amended(index, result, place, points, pile, ruled):
            play = turn.plays[index]
            _replace(game, turn, index, Play(play.card, result, place, points, play.at_ms))
            if ruled:
                turn.ruled.add(index)
            table.tell("beaten" if result == "retired" and not ruled else _RULINGS[result])
            game.pile = deque(pile)
        case e.TurnVoided(pile):
            for play in turn.plays:
                _count(game, turn, play, -1)
            game.rounds[-1].pop()
            game.pile, game.turn = deque(pile), None
            game.next_team, game.host_chose_next = turn.team, True
            game.replay_ms = turn.limit_ms if turn.carried else 0
            game.team(turn.team).members.sort(key=lambda member: member != turn.giver)
            table.tell("replayed", table.players[turn.giver].name)


def _tap_late(table: Table, event: e.TappedLate) -> None:
    game, index = table.game, event.play
    turn = game.turn_in_round(event.turn)
    assert turn
    if index == len(turn.plays):
        turn.plays.append(Play(turn.held[index], "unfinished", "aside", 0, event.at_ms))
        _count(game, turn, turn.plays[index], 1)
    _replace(
        game, turn, index, Play(turn.plays[index].card, event.result, event.place, event.points, event.at_ms)
    )
    if event.claimed:
        turn.claims.add(index)
    if event.pile is not None:
        game.pile = deque(event.pile)
    if event.result == "guessed":
        table.tell("caught_up", table.players[turn.giver].name)


def _replace(game: Game, turn: Turn, index: int, play: Play) -> None:
    _count(game, turn, turn.plays[index], -1)
    turn.plays[index] = play
    _count(game, turn, play, 1)
    turn.challenges.pop(index, None)
    turn.claims.discard(index)


def _count(game: Game, turn: Turn, play: Play, sign: int) -> None:
    """Running totals, so that a tap costs the same however long the game."""
    if play.points:
        for team in game.teams:
            if team.id in turn.scorers:
                team.scores[-1] += sign * play.points
    if play.result == "guessed":
        turn.won += sign
    elif play.result == "passed":
        turn.passes += sign
    elif play.result == "retired":
        game.retired ^= {play.card}
    if play.place == "aside":
        turn.aside += sign


def _send_to_back(game: Game, player: PlayerId) -> None:
    game.team(game.team_of[player]).members.sort(key=lambda member: member == player)
