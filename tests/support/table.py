"""A party round a table, played through the pure rules. Each device is named after its owner."""

from random import Random

import msgspec
import pytest

from celebrities.bots.simulated import NAMES, SimulatedTable
from celebrities.game import Refusal
from celebrities.game.core import commands as c
from celebrities.game.core.permissions import ANYONE, roles_by_device
from celebrities.game.views import viewing
from celebrities.game.views.record import game_record
from celebrities.rulesets import amend, preset

HOST = NAMES[0]
snapshot = msgspec.json.Encoder(enc_hook=list).encode


def small(cards):
    """Deck rules for exactly this many library cards, with nothing to write or discard."""
    return {"sources": ["library"], "cards": cards, "cards_per_player": 0, "hand": "none"}


def playing(rules="times-up", players=4, cards=10, round=1, seed=0, **changes):
    """A party that is ready for the first turn of a round."""
    party = Party(rules, players, seed, deck=small(cards), **changes).reach("between")
    for _ in range(round - 1):
        party.win_round()
    return party


def seen_by(table, device, now=0, online=frozenset(), host_gone=False):
    """Everything that a room would show this device, as JSON."""
    roles = roles_by_device(table, host_gone)
    views = [viewing.you_view(table, device, roles.get(device, ANYONE), online, host_gone)]
    if device not in table.devices and device not in roles:
        return snapshot([*views, viewing.door_view(table, online)])
    seen = table.seen_by(device)
    views.append(viewing.table_view(seen, now, online, table))
    if turn := seen.game.live_turn:
        views.append(viewing.progress(seen, turn, now, latest=1))
    return snapshot(views)


class Party(SimulatedTable):
    def __init__(self, rules="celebrities", players=4, seed=0, **changes):
        super().__init__(amend(preset(rules), changes), Random(seed), HOST)
        self.names = [*NAMES, *(f"Guest {number}" for number in range(len(NAMES) + 1, 202))][:players]
        for name in self.names:
            self.send(name, c.Join(name))

    def host(self, command):
        self.send(self.table.host, command)

    def change(self, **changes):
        self.host(c.SetRules(changes=changes))

    def refused(self, device, command, code, **context):
        """Asserts the refusal, that it reads as a sentence, and that nothing changed."""
        before = snapshot(self.table)
        with pytest.raises(Refusal) as caught:
            self.send(device, command, **context)
        assert code in (caught.value.code, None)
        assert snapshot(self.table) == before
        return str(caught.value)

    # What people see

    @property
    def game(self):
        return self.table.game

    @property
    def view(self):
        return viewing.table_view(self.table, self.now, frozenset())

    @property
    def record(self):
        return game_record(self.table.past[-1])

    def you(self, device):
        return viewing.you_view(self.table, device, roles_by_device(self.table, False).get(device, ANYONE))

    def who_sees(self, text):
        quoted = snapshot(text)
        return {name for name in (*self.table.devices, "stranger") if quoted in seen_by(self.table, name)}

    def id(self, name):
        return next(player.id for player in self.table.players.values() if player.name == name)

    def name(self, player):
        return self.table.players[player].name

    @property
    def teams(self):
        return [[self.name(member) for member in team.members] for team in self.view.teams]

    @property
    def seats(self):
        return [self.name(seat) for seat in self.view.seats]

    @property
    def scores(self):
        return [sum(team.scores) for team in self.view.teams]

    @property
    def deck(self):
        return [self.game.cards[card].name for card in self.game.deck]

    @property
    def pile(self):
        return [self.game.cards[card].name for card in self.game.pile]

    @property
    def up(self):
        return self.name(self.view.up.giver)

    @property
    def giver(self):
        return self.table.players[self.game.turn.giver].device

    @property
    def guesser(self):
        return self.name(self.game.turn.guessers[0])

    @property
    def bystander(self):
        """Somebody with no part in the turn and no office."""
        turn = self.game.turn
        busy = {turn.giver, *turn.guessers, self.table.judge, self.view.turn and self.view.turn.timekeeper}
        return next(name for name in self.names[1:] if self.id(name) not in busy)

    @property
    def card(self):
        """The name on the giver's screen."""
        return self.you(self.giver).giving.cards[0].name

    # What people do

    def reach(self, moment):
        """Set up in the plainest way: everybody writes every card, and keeps their hand."""
        while self.table.moment != moment:
            match self.table.moment:
                case "lobby":
                    self.host(c.Start())
                case "writing" if not self.game.waiting:
                    self.host(c.GoOn("writing"))
                case "writing":
                    self.write_all(self.name(min(self.game.waiting)))
                case "hands":
                    self.host(c.GoOn("hands"))
                case _:
                    self.host(c.Begin())
        return self

    def write_all(self, name):
        player = self.id(name)
        device = self.table.players[player].device
        for slot in range(self.game.blanks[player]):
            if slot not in self.game.written.get(player, {}):
                self.send(device, c.Write(player, slot, f"Star {slot} of {name}", "Artist"))
        self.send(device, c.DoneWriting(player))

    def start_turn(self, clock=True):
        view = self.view
        self.send(self.table.players[view.up.giver].device, c.StartTurn(view.next_turn))
        if clock and self.table.moment == "peek":
            self.send(self.giver, c.StartClock(self.number))
        return self

    @property
    def number(self):
        return self.game.turn.number

    def about(self, kind, card=None, **fields):
        """A command about this turn's card at that place, or else about the card in hand."""
        return kind(self.number, len(self.game.turn.plays) if card is None else card, **fields)

    def tap(self, kind=c.Got, times=1, **fields):
        """Returns the last name tapped."""
        for _ in range(times):
            name = self.pile[0]
            self.send(self.giver, self.about(kind, **fields))
        return name

    def undo(self):
        self.send(self.giver, self.about(c.Undo, len(self.game.turn.plays) - 1))

    def run_down_clock(self):
        self.wait(self.view.turn.progress.left_ms)

    def buzz(self, got=False):
        self.run_down_clock()
        if self.table.moment == "buzzed":
            self.tap(c.LastCard, got=got)

    def take_turn(self, wins=0):
        """Returns the giver."""
        self.start_turn()
        if wins:
            self.tap(times=wins)
        if self.game.live_turn:
            self.buzz()
        return self.name(self.game.turn.giver)

    def win_round(self):
        self.start_turn()
        while self.game.live_turn:
            if self.game.turn.typed:
                self.clue("🎭")
                self.guess(self.pile[0])
            else:
                self.tap()

    def finish(self):
        while self.table.moment != "final":
            self.win_round()
        self.host(c.Finish(self.table.turn_count))

    def clue(self, text):
        self.send(self.giver, self.about(c.Clue, text=text))

    def guess(self, text):
        """Returns the verdict."""
        guesser = self.table.players[self.game.turn.guessers[0]]
        self.send(guesser.device, self.about(c.Guess, player=guesser.id, text=text))
        return self.game.turn.lines[-1].verdict

    def arrive(self, name):
        """A latecomer, whom the host lets in."""
        self.send(name, c.Join(name))
        self.host(c.Admit(self.you(name).asked.id))

    def leave(self, *names):
        for name in names:
            self.send(name, c.Remove(self.id(name)))
