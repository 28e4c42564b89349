"""Typed turns, where the referee reads each clue and guess."""

from msgspec.structs import replace

from celebrities.cards import MAX_NAME_LENGTH
from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, named_turn, own_player, tidy, turn_at_card
from celebrities.game.core.state import Line, Table, Turn, Verdict
from celebrities.game.play.turns import play_card, points_for, running_ms
from celebrities.referee import check_clue, judge_guess

MAX_LINES = 300
# Where passing is barred, a name that a computer player cannot get would otherwise eat the whole turn.
GUESSES_WITH_A_COMPUTER = 6


class FoulClue(Refusal):
    section = "foul"


def clue(table: Table, command: c.Clue, context: Context) -> list[e.Event]:
    turn, text = _speaking(table, command, context)
    if not text:
        raise Refusal("empty")
    name = table.game.cards[table.game.pile[0]].name
    if foul := check_clue(name, text, rules=table.rules, round=len(table.game.rounds)):
        raise FoulClue(foul.reason, word=foul.word)
    return [e.Said(Line(command.card, turn.giver, text, "clue"))]


def guess(table: Table, command: c.Guess, context: Context) -> list[e.Event]:
    turn, text = _speaking(table, command, context)
    if own_player(table, command.player, context).id not in turn.guessers:
        raise Refusal("only_guesser")
    name = table.game.cards[table.game.pile[0]].name
    others = (card.name for card in (*table.game.cards, *table.imported))
    verdict: Verdict = judge_guess(name, text, rules=table.rules, others=others) if text else "wrong"
    said = e.Said(Line(command.card, command.player, text, verdict))
    if verdict == "nearly" or (verdict == "wrong" and not _out_of_guesses(table, turn)):
        return [said]
    at_ms = running_ms(turn, context)
    return [
        said,
        *play_card(table, turn, "guessed" if verdict == "right" else "missed", at_ms, context.random),
    ]


def _speaking(table: Table, command: c.Clue | c.Guess, context: Context) -> tuple[Turn, str]:
    turn = turn_at_card(table, command.turn, command.card)
    running_ms(turn, context)
    if len(turn.lines) >= MAX_LINES:
        raise Refusal("too_many_lines", limit=MAX_LINES)
    return turn, tidy(command.text, MAX_NAME_LENGTH)


def _out_of_guesses(table: Table, turn: Turn) -> bool:
    wrong = 1 + sum(line.verdict == "wrong" for line in turn.lines_about(len(turn.plays)))
    with_computer = any(table.players[player].computer for player in (turn.giver, *turn.guessers))
    return table.round.guesses == "one" or (with_computer and wrong >= GUESSES_WITH_A_COMPUTER)


def acceptable(turn: Turn) -> Line | None:
    """The refused guess that the giver may still accept."""
    line = turn.lines[-1] if turn.lines else None
    if line is None or line.verdict not in ("nearly", "wrong") or not line.text:
        return None
    just_missed = turn.undoable and line.card == len(turn.plays) - 1 and turn.plays[-1].result == "missed"
    return line if just_missed or line.card == len(turn.plays) else None


def accept(table: Table, command: c.Accept, context: Context) -> list[e.Event]:
    turn = named_turn(table, command.turn)
    line = acceptable(turn)
    if line is None or line.card != command.card:
        raise Refusal("stale")
    said = e.Said(replace(line, verdict="right"))
    if line.card == len(turn.plays):
        return [said, *play_card(table, turn, "guessed", turn.elapsed_ms(context.now), context.random)]
    missed = turn.plays[-1]
    if list(table.game.pile) == [missed.card]:  # It has come straight round again, and is the last card.
        return [said, *play_card(table, turn, "guessed", missed.at_ms, context.random)]
    return [
        e.Undone(),
        said,
        e.Tapped("guessed", "won", points_for(table, missed.card, "guessed"), missed.at_ms),
    ]
