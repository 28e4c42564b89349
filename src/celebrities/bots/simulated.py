"""Simulated tables: seeded players who take whole games through the real rules, on a made-up clock."""

from random import Random
from typing import NamedTuple

from msgspec import to_builtins

from celebrities.cards import library, name_key
from celebrities.game import Context, Table, apply, decide, next_step
from celebrities.game.core import commands as c
from celebrities.game.core.apply import new_table
from celebrities.game.core.events import Event, Opened
from celebrities.game.core.permissions import GIVER, allowed
from celebrities.game.core.state import PastGame, Turn
from celebrities.game.play.rotation import up_next
from celebrities.game.play.steps import next_due
from celebrities.game.views import viewing
from celebrities.game.views.shapes import Desk, Hand
from celebrities.referee import check_clue
from celebrities.rulesets import RuleSet
from celebrities.rulesets.ruleset import MAX_CARDS

NAMES = ("Ines", "Milo", "Yara", "Kofi", "Odile", "Sam", "Priya", "Tomas", "Wen", "Leila", "Bruno", "Aiko")
HOST = "phone-1"
_PLAYER = frozenset({"player"})
# Pictures are legal in every kind of round. Nobody reads them: the dice say whether a guess is right.
_CLUES = ("🎭", "🤔", "👏")
_LONGEST_THOUGHT_MS = 8000


class Act(NamedTuple):
    after_ms: int
    device: str
    command: c.Command | None
    """None when the players only let the time pass."""


class SimulatedTable:
    """Does a room's work without one: decides, applies, and takes the steps that fall due."""

    def __init__(self, rules: RuleSet, random: Random, host: str = HOST) -> None:
        opened = Opened(rules, host)
        self.table = new_table(opened)
        self.events: list[Event] = [opened]
        self.random = random
        self.now = 0

    def send(
        self, device: str, command: c.Command, online: frozenset[str] = frozenset(), host_gone: bool = False
    ) -> None:
        """Raises Refusal."""
        self.record_events(
            decide(self.table, command, Context(device, self.now, self.random, online, host_gone))
        )
        self.wait(0)

    def wait(self, ms: int, *, giver_online: bool = True) -> None:
        self.now += ms
        pinged = {player.device: self.now for player in self.table.present if giver_online}
        while events := next_step(self.table, self.now, self.random, pinged):
            self.record_events(events)

    def play(self, move: Act) -> None:
        if move.after_ms:
            self.wait(move.after_ms)
        if move.command:
            self.send(move.device, move.command)

    def record_events(self, events: list[Event]) -> None:
        for event in events:
            apply(self.table, event)
        self.events += events


def simulate(rules: RuleSet, players: int, random: Random) -> PastGame:
    """One whole game. Raises Refusal if the rules do not allow this many players."""
    simulated = SimulatedTable(rules, random)
    for seat in range(players):
        simulated.send(f"phone-{seat + 1}", c.Join(NAMES[seat % len(NAMES)]))
    if "imported" in rules.deck.sources:  # Library names stand in for the host's own list.
        simulated.send(HOST, c.UseDeck([c.OwnCard(card.name) for card in library()[:MAX_CARDS]]))
        simulated.send(HOST, c.SetRules(changes={"deck": to_builtins(rules.deck)}))
    while not simulated.table.past:
        simulated.play(next_move(simulated.table, simulated.now, random))
    return simulated.table.past[0]


def next_move(table: Table, now: int, random: Random) -> Act:
    """What somebody at a willing table does next, out of what their screen offers.

    Nobody here tidies up after leavers or rules on a challenge, so the host's move may be refused.
    """
    game = table.game
    if table.moment == "tables":
        return next_move(next(small for small in table.in_play if small.moment != "over"), now, random)
    if table.moment == "final":
        return Act(0, table.judge_device, c.Finish(table.turn_count))
    if turn := game.live_turn:
        return _in_turn(table, turn, now, random)
    if game.waiting:
        device = table.players[min(game.waiting)].device
        you = viewing.you_view(table, device, _PLAYER)
        return Act(0, device, _write(you.desks[0], random) if you.desks else _choose(you.hands[0], random))
    moment = table.moment
    if moment == "between" and (up := up_next(table)):
        return Act(0, table.players[up.giver].device, c.StartTurn(table.turn_count + 1))
    hosts: dict[str, c.Command] = {"lobby": c.Start(), "teams": c.Begin(), "over": c.PlayAgain()}
    return Act(0, table.host, hosts.get(moment, c.GoOn(moment)))


def _write(desk: Desk, random: Random) -> c.Command:
    if None not in desk.cards:
        return c.DoneWriting(desk.player)
    own = {name_key(card.name) for card in desk.cards if card}
    while name_key((idea := random.choice(library())).name) in own:
        pass
    return c.Write(desk.player, desk.cards.index(None), idea.name, random.choice(("", idea.category)))


def _choose(hand: Hand, random: Random) -> c.Command:
    slots = range(len(hand.cards))
    if hand.swaps_left and random.random() < 0.5:
        return c.Swap(hand.player, random.choice(slots))
    return c.Keep(hand.player, random.sample(slots, random.randint(hand.drop_least, hand.drop_most)))


def _in_turn(table: Table, turn: Turn, now: int, random: Random) -> Act:
    giver, number, card = table.players[turn.giver].device, turn.number, len(turn.plays)
    if turn.stage in ("peek", "paused"):
        return Act(0, giver, c.StartClock(number))
    due_ms = max(0, (next_due(table, now) or now) - now)
    roll = random.random()
    if turn.stage == "buzzed":
        answer = c.LastCard(number, card, got=roll > 0.85)
        return Act(due_ms, giver, None) if roll < 0.2 else Act(0, giver, answer)
    # Short turns get quick thinkers, or a one-second game would never end.
    thought_ms = 1 + int(random.uniform(0.1, 1) * min(_LONGEST_THOUGHT_MS, turn.limit_ms / 3))
    if thought_ms >= due_ms:
        return Act(due_ms, giver, None)
    may = allowed(table, GIVER) if roll < 0.35 else []  # Most cards are simply won, which needs no look.
    if roll < 0.15 and "pass" in may:
        return Act(thought_ms, giver, c.Pass(number, card))
    if 0.15 <= roll < 0.17 and "undo" in may:
        return Act(thought_ms, giver, c.Undo(number, card - 1))
    if turn.typed:
        return _typing(table, turn, thought_ms, random)
    if 0.17 <= roll < 0.19:
        return Act(thought_ms, giver, c.Foul(number, card))
    if 0.19 <= roll < 0.35 and "miss" in may:
        return Act(thought_ms, giver, c.Miss(number, card))
    return Act(thought_ms, giver, c.Got(number, card))


def _typing(table: Table, turn: Turn, thought_ms: int, random: Random) -> Act:
    card, name = len(turn.plays), viewing.giving(table, turn).cards[0].name
    if not turn.lines_about(card):
        round_number = len(table.game.rounds)
        clue = next(one for one in _CLUES if not check_clue(name, one, rules=table.rules, round=round_number))
        return Act(thought_ms, table.players[turn.giver].device, c.Clue(turn.number, card, clue))
    guessers = [player for player in table.present if player.id in turn.guessers]
    if not guessers:
        return Act(thought_ms, "", None)
    guesser = random.choice(guessers)
    text = name if random.random() < 0.75 else random.choice(("", "Somebody Else"))
    return Act(thought_ms, guesser.device, c.Guess(turn.number, card, guesser.id, text))
