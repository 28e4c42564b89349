"""Who may send what, and when. One table feeds the buttons, the computer players and the check itself."""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal

from msgspec import Struct

from celebrities.game.core import commands as c
from celebrities.game.core.context import Context, Refusal
from celebrities.game.core.events import AtTable, Event
from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import Table, Turn
from celebrities.game.group import running
from celebrities.game.people import door, seats
from celebrities.game.people import roles as offices
from celebrities.game.play import drawing, late, review, turns, typed
from celebrities.game.play.rotation import timekeeper, up_next
from celebrities.game.setup import approval, dealing, lobby, solo, teams

Obstacle = Callable[[Table], str | None]
"""Gives a refusal's code when a command that is this sender's to send still makes no sense."""


Keeps = Literal["always", "scene", "briefly"]
"""How long a delayed command stays good. `briefly` is for those that people must see happen."""
BRIEFLY_MS = 4000


class Permission(Struct, frozen=True):
    decide: Callable[[Table, Any, Context], list[Event]]
    roles: tuple[str, ...]
    moments: frozenset[str]
    obstacle: Obstacle | None
    keeps: Keeps


def _may(
    decide: Callable[[Table, Any, Context], list[Event]],
    roles: str,
    moments: str,
    obstacle: Obstacle | None = None,
    keeps: Keeps = "scene",
) -> Permission:
    return Permission(decide, tuple(roles.split()), frozenset(moments.split()), obstacle, keeps)


def _in_turn(obstacle: Callable[[Table, Turn], str | bool | None]) -> Obstacle:
    def check(table: Table) -> str | None:
        found = obstacle(table, table.game.turn) if table.game.turn else "not_now"
        return "not_now" if found is True else found or None

    return check


def passes_left(table: Table, turn: Turn) -> int | None:
    """None for as many as the giver likes."""
    allowed = table.round.passes
    return None if allowed == "any" else max(0, allowed - turn.passes)


def _pass_obstacle(table: Table, turn: Turn) -> str | None:
    if passes_left(table, turn) != 0:
        return None
    return "no_passes_left" if table.round.passes else "no_passing"


def _undo_obstacle(table: Table, turn: Turn) -> str | None:
    # A typed guess was read by everybody, so only a pass can be unmade.
    possible = turn.undoable and (not turn.typed or turn.plays[-1].result == "passed")
    return None if possible else "nothing_to_undo"


def _clue_obstacle(table: Table, turn: Turn) -> str | bool:
    if not turn.typed and not drawing.is_drawn(table, turn):  # Somebody who can't draw may send emoji.
        return True
    said = [line.verdict for line in turn.lines_about(len(turn.plays)) if line.verdict != "nearly"]
    return table.round.takes_turns and said[-1:] == ["clue"] and "wait_for_guess"


def _guess_obstacle(table: Table, turn: Turn) -> str | bool:
    waiting = not turn.lines_about(len(turn.plays)) and not drawing.is_drawn(table, turn)
    return not turn.typed or (waiting and "wait_for_clue")


def _hurry_obstacle(table: Table, turn: Turn) -> bool:
    return turn.hurried or not all(table.players[player].computer for player in (turn.giver, *turn.guessers))


def _challenge_open(table: Table) -> str | None:
    return "challenge_open" if table.game.turn and table.game.turn.challenges else None


def _on_hold(table: Table) -> str | None:
    return "on_hold" if table.on_hold else None


def _start_obstacle(table: Table) -> str | None:
    up = up_next(table)
    return _on_hold(table) or _challenge_open(table) or (None if up and up.guessers else "no_guessers")


def _no_teams(table: Table) -> str | None:
    return "no_teams" if table.game.neighbours else None


def _nobody_here(table: Table) -> str | None:
    return None if table.present else "not_now"


def _begin(table: Table, command: c.Begin, context: Context) -> list[Event]:
    return (running.open_tables if table.rules.teams.tables else teams.begin)(table, command, context)


_spoken_only = _in_turn(lambda table, turn: turn.typed)
_drawing_only = _in_turn(lambda table, turn: table.round.medium != "drawing")
_reviewable = _in_turn(lambda table, turn: None)

CLOCKED = "running paused buzzed"
TURN = f"peek {CLOCKED}"
REVIEW = "between final"
UNDER_WAY = f"writing hands teams {TURN} {REVIEW} tables"
UNFINISHED = f"lobby {UNDER_WAY}"
ALWAYS = f"{UNFINISHED} over"

PERMISSIONS: dict[type[c.Command], Permission] = {
    c.Join: _may(door.join, "anyone", UNFINISHED, keeps="always"),
    c.Watch: _may(door.watch, "anyone", UNFINISHED, keeps="always"),
    c.Claim: _may(door.claim, "anyone", UNFINISHED, keeps="always"),
    c.Admit: _may(door.admit, "host player", ALWAYS, keeps="always"),
    c.TurnAway: _may(door.turn_away, "anyone", ALWAYS, keeps="always"),
    c.AddPlayer: _may(seats.add_player, "host player", UNFINISHED, keeps="always"),
    c.AddComputer: _may(seats.add_computer, "host", UNFINISHED),
    c.Remove: _may(seats.remove, "anyone", UNFINISHED, keeps="briefly"),
    c.Rename: _may(seats.rename, "host player", UNFINISHED, keeps="always"),
    c.ChooseFace: _may(seats.choose_face, "player", ALWAYS, keeps="always"),
    c.Lend: _may(seats.lend, "host player", UNFINISHED, keeps="briefly"),
    c.GiveTime: _may(seats.give_time, "host", UNFINISHED, keeps="always"),
    c.MakeHost: _may(offices.make_host, "host", ALWAYS, keeps="briefly"),
    c.MakeJudge: _may(offices.make_judge, "host", UNFINISHED),
    c.TakeOver: _may(offices.take_over, "heir", ALWAYS, keeps="briefly"),
    c.ShowOut: _may(door.show_out, "host", ALWAYS, keeps="always"),
    c.OfferHost: _may(offices.offer_host, "host", ALWAYS, keeps="always"),
    c.BecomeHost: _may(offices.become_host, "anyone", ALWAYS, keeps="always"),
    c.SetRules: _may(lobby.set_rules, "host", f"lobby writing hands teams {REVIEW}"),
    c.Answer: _may(lobby.answer, "host", "lobby"),
    c.FitTime: _may(lobby.fit_time, "host", "lobby"),
    c.KeepApart: _may(lobby.keep_apart, "host", "lobby writing hands teams"),
    c.UseDeck: _may(lobby.use_deck, "host", "lobby"),
    c.Start: _may(lobby.start, "host", "lobby", keeps="briefly"),
    c.GoOn: _may(lobby.go_on, "host", f"writing hands {TURN} {REVIEW}", keeps="briefly"),
    c.EndGame: _may(lobby.end_game, "host", UNDER_WAY, keeps="briefly"),
    c.PlayAgain: _may(lobby.play_again, "host", "over", keeps="briefly"),
    c.PlaySolo: _may(solo.play_solo, "host", "lobby over", solo.obstacle, keeps="briefly"),
    c.Visit: _may(running.visit, "host", "tables", keeps="always"),
    c.Hold: _may(running.hold, "host", "tables", keeps="briefly"),
    c.SendBack: _may(approval.send_back, "host", "writing", approval.obstacle),
    c.Correct: _may(approval.correct, "host", "writing", approval.obstacle),
    c.Write: _may(dealing.write, "player", "writing"),
    c.DoneWriting: _may(dealing.done_writing, "player", "writing"),
    c.Swap: _may(
        dealing.swap, "player", "hands", lambda table: None if table.rules.deck.hand == "swap" else "not_now"
    ),
    c.Keep: _may(dealing.keep, "player", "hands"),
    c.DrawTeams: _may(teams.draw_teams, "host", "teams", _nobody_here),
    c.SitInOrder: _may(teams.sit_in_order, "host", "teams", _nobody_here),
    c.ChangeTeam: _may(
        teams.move,
        "host player",
        f"teams {REVIEW} tables",
        _no_teams,
    ),
    c.SetTyped: _may(teams.set_typed, "host", f"teams {REVIEW}"),
    c.NameTeam: _may(teams.name_team, "player host", f"teams {REVIEW}", _no_teams),
    c.Begin: _may(_begin, "host", "teams", keeps="briefly"),
    c.StartTurn: _may(
        turns.start_turn, "next_giver lone_guesser", "between", _start_obstacle, keeps="briefly"
    ),
    c.Skip: _may(turns.skip, "host", "between", keeps="briefly"),
    c.StartClock: _may(turns.start_clock, "giver timekeeper host", "peek paused", _on_hold, keeps="briefly"),
    c.Pause: _may(turns.pause, "giver timekeeper host", CLOCKED, keeps="briefly"),
    c.Hurry: _may(turns.hurry, "player host", "peek running", _in_turn(_hurry_obstacle)),
    c.Got: _may(turns.tap, "giver", CLOCKED, _spoken_only),
    c.Pass: _may(turns.tap, "giver", CLOCKED, _in_turn(_pass_obstacle)),
    c.Miss: _may(
        turns.tap, "giver", CLOCKED, _in_turn(lambda table, turn: turn.typed or table.round.guesses == "any")
    ),
    c.Foul: _may(turns.tap, "giver", CLOCKED, _spoken_only),
    c.Undo: _may(turns.undo, "giver", CLOCKED, _in_turn(_undo_obstacle)),
    c.LastCard: _may(turns.last_card, "giver", CLOCKED),
    c.Clue: _may(typed.clue, "giver", "running", _in_turn(_clue_obstacle)),
    c.Guess: _may(typed.guess, "guesser", "running", _in_turn(_guess_obstacle)),
    c.Accept: _may(
        typed.accept, "giver", "running", _in_turn(lambda table, turn: not typed.acceptable(turn))
    ),
    c.KeepDrawing: _may(drawing.keep_drawing, "player", f"{TURN} {REVIEW}", _drawing_only, keeps="always"),
    c.Retire: _may(review.retire, "judge host", f"{TURN} {REVIEW}", _reviewable, keeps="briefly"),
    c.Award: _may(review.award, "giver judge", REVIEW, _reviewable),
    c.TakeBack: _may(review.take_back, "giver judge", REVIEW, _reviewable),
    c.Challenge: _may(review.challenge, "player", REVIEW, _reviewable),
    c.Withdraw: _may(review.withdraw, "player judge", REVIEW, _reviewable),
    c.Rule: _may(review.rule, "judge", REVIEW, _in_turn(lambda table, turn: not turn.challenges)),
    c.Replay: _may(review.replay, "host", f"{TURN} {REVIEW}", _reviewable, keeps="briefly"),
    c.Finish: _may(review.finish, "judge host", "final", _challenge_open, keeps="briefly"),
}


def roles_by_device(table: Table, host_gone: bool) -> dict[str, frozenset[str]]:
    """Devices that are left out have only the role `anyone`."""
    players, turn = table.players, table.game.turn
    roles = {player.device: {"anyone", "player"} for player in table.present}
    roles.setdefault(table.host, {"anyone"}).add("host")
    roles[table.judge_device].add("judge")
    # The owner can take the controls back from anybody, and at any time.
    roles.setdefault(table.owner, {"anyone"}).update(
        ("owner",) if table.owner == table.host else ("owner", "heir")
    )
    parts: list[tuple[str, PlayerId | None]] = []
    if host_gone:
        parts += [
            ("heir", seat.id) for seat in table.present if not seat.computer and seat.device != table.host
        ]
    if turn and table.game.phase == "play":
        parts.append(("giver", turn.giver))
    if live := table.game.live_turn:
        parts += [("timekeeper", timekeeper(table, live)), *(("guesser", seat) for seat in live.guessers)]
    elif table.moment == "between" and (up := up_next(table)):
        parts.append(("next_giver", up.giver))
        # A computer pauses so that people can read. One person alone can say when they have.
        if len(people := [seat.id for seat in table.present if not seat.computer]) == 1:
            parts += [("lone_guesser", seat) for seat in up.guessers if seat in people]
    for role, seat in parts:
        if seat is not None and not players[seat].left:
            roles[players[seat].device].add(role)
    return {device: frozenset(held) for device, held in roles.items()}


ANYONE = frozenset({"anyone"})
GIVER = frozenset({"giver"})


def allowed(table: Table, roles: frozenset[str]) -> list[str]:
    """The `type` of every command that a device with these roles may send now."""
    return [name for name, obstacle in _offered(table.moment, roles) if not (obstacle and obstacle(table))]


@cache
def _offered(moment: str, roles: frozenset[str]) -> list[tuple[str, Obstacle | None]]:
    return [
        (c.type_of(kind), permission.obstacle)
        for kind, permission in PERMISSIONS.items()
        if moment in permission.moments and not roles.isdisjoint(permission.roles)
    ]


def offered(group: Table, device: str, roles: frozenset[str], roles_there: frozenset[str]) -> list[str]:
    """As `allowed`, for a device at one of a group's tables, where it has `roles_there`."""
    there = [name for name in allowed(group.seen_by(device), roles_there) if name in _ABOUT_ONE_TABLE]
    return [*(name for name in allowed(group, roles) if name not in _ABOUT_ONE_TABLE), *there]


_AT_A_TABLE = (c.AboutTurn, c.GoOn, c.SetTyped, c.NameTeam, c.ChangeTeam, c.EndGame, c.MakeJudge)
"""In a group, these go to the table that their sender is at. All others are about the whole group."""
_ABOUT_ONE_TABLE = {c.type_of(kind) for kind in PERMISSIONS if issubclass(kind, _AT_A_TABLE)}


def decide(table: Table, command: c.Command, context: Context) -> list[Event]:
    """What a command leads to, which may be nothing. Never changes the table. Raises Refusal."""
    seen = table.seen_by(context.device)
    if seen.number is None or not isinstance(command, _AT_A_TABLE):
        return _decide(table, command, context, seen)
    events = _decide(seen, command, context, seen)
    return [AtTable(seen.number, events)] if events else []


def _decide(table: Table, command: c.Command, context: Context, seen: Table) -> list[Event]:
    permission = PERMISSIONS[type(command)]
    if isinstance(command, late.LateTap) and (
        turn := late.turn_ended_without(table, command, context.device)
    ):
        return late.tap(table, turn, command, context)
    if table.moment not in permission.moments:
        raise Refusal(
            "turn_over" if isinstance(command, c.Tap | c.LastCard | c.Guess | c.Clue) else "not_now"
        )
    _check_fresh(seen, command, permission.keeps, context)
    if roles_by_device(table, context.host_gone).get(context.device, ANYONE).isdisjoint(permission.roles):
        raise Refusal(f"only_{permission.roles[0]}")
    if permission.obstacle and (code := permission.obstacle(table)):
        raise Refusal(code)
    return permission.decide(table, command, context)


def _check_fresh(table: Table, command: c.Command, keeps: Keeps, context: Context) -> None:
    if keeps != "always" and command.scene not in (None, table.scene):
        raise Refusal("stale")
    # A giver's pause says when it was made by the turn's own clock, and so can be honoured later.
    dated = isinstance(command, c.Pause) and command.at is not None
    if (
        keeps == "briefly"
        and not dated
        and command.made is not None
        and context.now > command.made + BRIEFLY_MS
    ):
        raise Refusal("held_up")
