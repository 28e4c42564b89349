"""A computer player as a guesser in a running turn. Like any guesser, it is never sent the card."""

from functools import lru_cache
from itertools import takewhile
from random import Random

from celebrities.bots import pair_pace
from celebrities.bots.clues import SHRUG
from celebrities.bots.giving import SILENCE_BEFORE_CLUE
from celebrities.bots.memory import Memory, lines_about
from celebrities.bots.ranking import packs_in_play, scored_in_game
from celebrities.bots.searching import search
from celebrities.bots.skill import Intention, Skill
from celebrities.cards import Card, library
from celebrities.cards.shelf import written_in
from celebrities.game.core import commands as c
from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import Line
from celebrities.game.setup.stock import library_pool
from celebrities.game.views.shapes import TableView, TurnView, YouView
from celebrities.referee import judge_guess
from celebrities.referee.lexicon import lexicon
from celebrities.referee.names import roster, spoken
from celebrities.rulesets import DeckRules

# What a name's score is multiplied by.
_REMEMBERED = 1.25
_UNFAMILIAR = 0.5
_NOT_IN_THE_BOX = 0.5
_FORGOTTEN = 0.1
"""For a name that it doesn't remember, once the names that it does could fill the rest of the deck."""
_MISSED_BEFORE = 0.05

_WORTH_SAYING = 0.5
_WEIGHED = 60

# Seconds. Wrong guesses cost the card in the end, so a giver who is slow to type is given time.
_BEFORE_SECOND_GUESS = 6.0
_BEFORE_LATER_GUESSES = 20.0
_PEOPLE_FIRST = {"any": 7.0, "one": 14.0}
_PEOPLE_BEFORE_GIVING_UP = 25.0
_HELD_BACK = 0.8
"""The share of a pair's time for a card that is left once the clue has been typed."""


class Guesser:
    def __init__(self, player: PlayerId, skill: Skill, memory: Memory, random: Random) -> None:
        self._player, self._skill, self._memory, self._random = player, skill, memory, random

    def move(self, table: TableView, turn: TurnView, you: YouView) -> Intention | None:
        place, last = turn.progress.card, turn.lines[-1:]
        if "guess" not in you.may or self._answerer(table, turn) != self._player:
            return None
        alone = pair_pace.computers_only(table, turn)
        if alone and last[0].verdict == "wrong":
            return None
        name = self._likeliest(table, turn, you)
        if alone:
            seconds = pair_pace.PairClock(pair_pace.seconds_a_card(table, turn)).answer_seconds
        else:
            seconds = self._seconds_with_people(table, turn, name)
        return Intention(seconds, c.Guess(turn.number, place, self._player, name))

    def _answerer(self, table: TableView, turn: TurnView) -> int:
        """Computer teammates answer a clue each in turn, since two of them would only say the same."""
        computers = [p.id for p in pair_pace.playing(table, turn) if p.computer and p.id != turn.giver]
        return computers[sum(line.verdict == "clue" for line in turn.lines) % len(computers)]

    def _seconds_with_people(self, table: TableView, turn: TurnView, name: str) -> float:
        lines, typing = lines_about(turn, turn.progress.card), self._skill.seconds_to_say(name)
        last_clue = max(place for place, line in enumerate(lines) if line.verdict == "clue")
        tries = sum(line.player == self._player and line.verdict == "wrong" for line in lines[last_clue:])
        wait = 0.0 if not tries else _BEFORE_SECOND_GUESS if name and tries == 1 else _BEFORE_LATER_GUESSES
        for other in pair_pace.playing(table, turn):
            if other.id == turn.giver and other.computer:  # They share a library, so it must hold back.
                wait = max(wait, _HELD_BACK * pair_pace.seconds_a_card(table, turn))
            elif other.id != turn.giver and other.online and not other.computer:
                first_chance = _PEOPLE_FIRST[table.rules.rounds[table.round].guesses]
                wait = max(wait, first_chance if name else _PEOPLE_BEFORE_GIVING_UP)
        # Each clue calls for a new move, so a run of them must not start the wait afresh.
        unanswered = len(list(takewhile(lambda line: line.verdict == "clue", reversed(lines))))
        return max(typing, wait - SILENCE_BEFORE_CLUE * max(0, unanswered - 1))

    def _likeliest(self, table: TableView, turn: TurnView, you: YouView) -> str:
        """Empty for "no idea"."""
        lines = _about_the_card(turn)
        clues = [line.text for line in lines if line.verdict == "clue" and line.text != SHRUG]
        won = [line.text for line in turn.lines if line.verdict == "right"]
        spent = won + [line.text for line in lines if line.verdict == "wrong" and line.text]
        nearly = [line.text for line in lines if line.verdict == "nearly"]
        weighed = self._weighed(table, turn, you, clues, set(map(self._memory.name_of, won)))

        def is_open(name: str) -> bool:
            return all(judge_guess(name, text, rules=table.rules) != "right" for text in (*spent, *nearly))

        if nearly:
            # Asking the referee about the whole library would be slow.
            namesakes = self._namesakes(nearly[-1], table.rules.deck, you)
            for place, (name, _) in enumerate(weighed):
                if (
                    (place < _WEIGHED or name in namesakes)
                    and judge_guess(name, nearly[-1], rules=table.rules) == "nearly"
                    and is_open(name)
                ):
                    return name
        said = {line.text for line in lines if line.verdict != "clue"}
        likely = (name for name, weight in weighed if weight >= _WORTH_SAYING and name not in said)
        return next(filter(is_open, likely), "")

    def _namesakes(self, guess: str, deck: DeckRules, you: YouView) -> set[str]:
        """The names that share a word with the guess, in the library or known for this game alone."""
        known = lexicon(deck.language)
        words = {*spoken(guess, known), *known.words(guess)}
        own = (*self._memory.deck, *(card.name for card in you.taught))
        names = {name for name in own if not words.isdisjoint(known.words(name))}
        rosters = [roster(deck.language, pack) for pack in packs_in_play(deck)]
        return names | {
            card.name for each in rosters for word in words for card in each.bearers.get(word, ())
        }

    def _weighed(
        self, table: TableView, turn: TurnView, you: YouView, clues: list[str], just_won: set[str]
    ) -> list[tuple[str, float]]:
        """Every name not yet won in this round, likeliest first."""
        memory, skill = self._memory, self._skill
        won = memory.won_in(table) | just_won
        expected = memory.deck.keys() - won
        certainty = min(1.0, len(expected) / max(1, turn.progress.cards_left))
        taught = [Card(card.name, card.category, card.bio, clues=card.hints) for card in you.taught]
        heard = [Card(name, clues=clues) for name, clues in memory.deck.items() if name in expected]
        scores = search(scored_in_game, clues, [*taught, *heard], table.rules.deck)
        box, missed = _box(table.rules.deck), memory.ruled_out(clues, table.round)
        unfamiliar = _unfamiliar(table.rules.deck, skill.knows_up_to)

        weighed = []
        for place, (name, score) in enumerate(scores):
            if name in won:
                continue
            if place < _WEIGHED:
                score *= self._random.lognormvariate(0, skill.muddle)
            if name in expected:
                weight = score * _REMEMBERED + certainty
            else:
                weight = score * (1 - certainty * (1 - _FORGOTTEN))
                if score:
                    weight *= _UNFAMILIAR if name in unfamiliar else 1
                    weight *= _NOT_IN_THE_BOX if box and name not in box else 1
            weighed.append((name, weight * (_MISSED_BEFORE if name in missed else 1)))
        return sorted(weighed, key=lambda pair: -pair[1])


def _about_the_card(turn: TurnView) -> list[Line]:
    """A round's last card comes straight back after a miss, so what was said of it before still holds."""
    first = turn.progress.card
    if turn.progress.cards_left == 1:
        first = 1 + max((line.card for line in turn.lines if line.verdict == "right"), default=-1)
    return [line for line in turn.lines if line.card >= first]


@lru_cache(maxsize=64)
def _unfamiliar(deck: DeckRules, knows_up_to: int) -> frozenset[str]:
    """The names that are too hard to come readily to mind, or that belong to a pack which was not chosen."""
    # An imported list may be of anything, where players write the kind of card that was chosen.
    packs = set(map(written_in, packs_in_play(deck) if "imported" in deck.sources else deck.packs))
    cards = [card for pack in packs_in_play(deck) for card in library(deck.language, pack)]
    familiar = {
        card.name for card in cards if card.difficulty <= knows_up_to and written_in(card.pack) in packs
    }
    return frozenset(card.name for card in cards) - familiar


@lru_cache(maxsize=64)
def _box(deck: DeckRules) -> frozenset[str]:
    """The names that the table's settings allow, which everybody can read. Empty if any name may come."""
    return frozenset(card.name for card in library_pool(deck, deck.cards) if set(deck.sources) == {"library"})
