"""Who may send what, and when. One table feeds the buttons, the computer players and the check itself."""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import Struct

from celebrities.game.core import commands as c
from celebrities.game.core.context import Context, Refusal
from celebrities.game.core.events import Event
from celebrities.game.core.state import Table, Turn
from celebrities.game.play import review, turns, typed
from celebrities.game.play.rotation import timekeeper, up_next
from celebrities.game.setup import dealing, lobby, people, teams

Obstacle = Callable[[Table], str | None]
"""Gives a refusal's code when a command that is this sender's to send still makes no sense."""


class Permission(Struct, frozen=True):
    decide: Callable[[Table, Any, Context], list[Event]]
    roles: tuple[str, ...]
    moments: frozenset[str]
    obstacle: Obstacle | None


def _may(
    decide: Callable[[Table, Any, Context], list[Event]],
    roles: str,
    moments: str,
    obstacle: Obstacle | None = None,
) -> Permission:
    return Permission(decide, tuple(roles.split()), frozenset(moments.split()), obstacle)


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
    if not turn.typed:
        return True
    said = [line.verdict for line in turn.lines_about(len(turn.plays)) if line.verdict != "nearly"]
    return table.round.takes_turns and said[-1:] == ["clue"] and "wait_for_guess"


def _guess_obstacle(table: Table, turn: Turn) -> str | bool:
    return not turn.typed or (not turn.lines_about(len(turn.plays)) and "wait_for_clue")


def _hurry_obstacle(table: Table, turn: Turn) -> bool:
    return turn.hurried or not all(table.players[player].computer for player in (turn.giver, *turn.guessers))


def _challenge_open(table: Table) -> str | None:
    return "challenge_open" if table.game.turn and table.game.turn.challenges else None


def _start_obstacle(table: Table) -> str | None:
    up = up_next(table)
    return _challenge_open(table) or (None if up and up.guessers else "no_guessers")


def _nobody_here(table: Table) -> str | None:
    return None if table.present else "not_now"


_spoken_only = _in_turn(lambda table, turn: turn.typed)
_reviewable = _in_turn(lambda table, turn: None)

CLOCKED = "running paused buzzed"
TURN = f"peek {CLOCKED}"
REVIEW = "between final"
UNDER_WAY = f"writing hands teams {TURN} {REVIEW}"
UNFINISHED = f"lobby {UNDER_WAY}"
ALWAYS = f"{UNFINISHED} over"

PERMISSIONS: dict[type[c.Command], Permission] = {
    c.Join: _may(people.join, "anyone", UNFINISHED),
    c.Watch: _may(people.watch, "anyone", UNFINISHED),
    c.Claim: _may(people.claim, "anyone", UNFINISHED),
    c.Admit: _may(people.admit, "host player", ALWAYS),
    c.TurnAway: _may(people.turn_away, "anyone", ALWAYS),
    c.AddPlayer: _may(people.add_player, "host player", UNFINISHED),
    c.AddComputer: _may(people.add_computer, "host", UNFINISHED),
    c.Remove: _may(people.remove, "anyone", UNFINISHED),
    c.Rename: _may(people.rename, "host player", UNFINISHED),
    c.Lend: _may(people.lend, "host player", UNFINISHED),
    c.GiveTime: _may(people.give_time, "host", UNFINISHED),
    c.MakeHost: _may(people.make_host, "host", ALWAYS),
    c.MakeJudge: _may(people.make_judge, "host", UNFINISHED),
    c.TakeOver: _may(people.take_over, "heir", ALWAYS),
    c.OfferHost: _may(people.offer_host, "host", ALWAYS),
    c.BecomeHost: _may(people.become_host, "anyone", ALWAYS),
    c.SetRules: _may(lobby.set_rules, "host", f"lobby writing hands teams {REVIEW}"),
    c.Answer: _may(lobby.answer, "host", "lobby"),
    c.FitTime: _may(lobby.fit_time, "host", "lobby"),
    c.KeepApart: _may(lobby.keep_apart, "host", "lobby writing hands teams"),
    c.UseDeck: _may(lobby.use_deck, "host", "lobby"),
    c.Start: _may(lobby.start, "host", "lobby"),
    c.GoOn: _may(lobby.go_on, "host", f"writing hands {TURN} {REVIEW}"),
    c.EndGame: _may(lobby.end_game, "host", UNDER_WAY),
    c.PlayAgain: _may(lobby.play_again, "host", "over"),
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
        f"teams {REVIEW}",
        lambda table: "no_teams" if table.game.neighbours else None,
    ),
    c.SetTyped: _may(teams.set_typed, "host", f"teams {REVIEW}"),
    c.Begin: _may(teams.begin, "host", "teams"),
    c.StartTurn: _may(turns.start_turn, "next_giver", "between", _start_obstacle),
    c.Skip: _may(turns.skip, "host", "between"),
    c.StartClock: _may(turns.start_clock, "giver timekeeper host", "peek paused"),
    c.Pause: _may(turns.pause, "giver timekeeper host", CLOCKED),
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
    c.Retire: _may(review.retire, "judge host", f"{TURN} {REVIEW}", _reviewable),
    c.Award: _may(review.award, "giver judge", REVIEW, _reviewable),
    c.TakeBack: _may(review.take_back, "giver judge", REVIEW, _reviewable),
    c.Challenge: _may(review.challenge, "player", REVIEW, _reviewable),
    c.Rule: _may(review.rule, "judge", REVIEW, _in_turn(lambda table, turn: not turn.challenges)),
    c.Replay: _may(review.replay, "host", f"{TURN} {REVIEW}", _reviewable),
    c.Finish: _may(review.finish, "judge host", "final", _challenge_open),
}


def roles_by_device(table: Table, host_gone: bool) -> dict[str, frozenset[str]]:
    """Devices that are left out have only the role `anyone`."""
    players, turn = table.players, table.game.turn
    roles = {player.device: {"anyone", "player"} for player in table.present}
    roles.setdefault(table.host, {"anyone"}).add("host")
    roles[table.judge_device].add("judge")
    parts: list[tuple[str, int | None]] = []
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


def decide(table: Table, command: c.Command, context: Context) -> list[Event]:
    """What a command leads to, which may be nothing. Never changes the table. Raises Refusal."""
    permission = PERMISSIONS[type(command)]
    if table.moment not in permission.moments:
        raise Refusal(
            "turn_over" if isinstance(command, c.Tap | c.LastCard | c.Guess | c.Clue) else "not_now"
        )
    turn = table.game.live_turn
    # Most commands are the giver's taps, which need not work out the roles of a whole table.
    if not (turn and "giver" in permission.roles and table.players[turn.giver].device == context.device):
        roles = roles_by_device(table, context.host_gone).get(context.device, ANYONE)
        if roles.isdisjoint(permission.roles):
            raise Refusal(f"only_{permission.roles[0]}")
    if permission.obstacle and (code := permission.obstacle(table)):
        raise Refusal(code)
    return permission.decide(table, command, context)
