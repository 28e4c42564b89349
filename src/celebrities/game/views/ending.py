"""The story of a finished game: the race, its best moments, and who wrote what."""

from collections import Counter

from msgspec import Struct

from celebrities.game.core.state import PastGame
from celebrities.game.views.record import sides
from celebrities.rulesets import RuleSet


class Side(Struct):
    id: int
    names: list[str]
    scores: list[int]
    total: int
    winner: bool
    race: list[int]
    """The total before the first turn, and after each."""


class Highlight(Struct):
    names: list[str]
    count: int


class Character(Struct):
    name: str
    category: str
    bio: str
    author: str | None


class Ending(Struct):
    rules: RuleSet
    neighbours: bool
    sides: list[Side]
    turns_by_round: list[int]
    best_turn: Highlight | None
    """The giver, and the cards won."""
    best_pair: Highlight | None
    """The two who won most cards between them."""
    fastest_card: Highlight | None
    """The name, and milliseconds."""
    stubborn_card: Highlight | None
    """The name, and how often it was put down unguessed."""
    characters: list[Character]


def ending(past: PastGame) -> Ending:
    game, names = past.game, past.names
    turns = [turn for turns in game.rounds for turn in turns]
    races = {team.id: [0] for team in game.teams}
    pairs: Counter[tuple[int, ...]] = Counter()
    times: list[tuple[int, int]] = []
    failures: Counter[int] = Counter()
    for turn in turns:
        points = sum(play.points for play in turn.plays)
        for team, race in races.items():
            race.append(race[-1] + points * (team in turn.scorers))
        for guesser in turn.guessers:
            pairs[tuple(sorted((turn.giver, guesser)))] += turn.won
        shown_ms = 0
        for play in turn.plays:
            if play.result != "guessed":
                failures[play.card] += 1
            elif shown_ms < play.at_ms < turn.limit_ms:  # A card awarded at the buzzer has no true time.
                times.append((play.at_ms - shown_ms, play.card))
            shown_ms = play.at_ms
    best = max(turns, key=lambda turn: turn.won, default=None)
    pair, pair_cards = max(pairs.items(), key=lambda item: item[1], default=((), 0))
    fastest = min(times, default=None)
    stubborn = max(failures, key=failures.__getitem__, default=None)
    return Ending(
        past.rules,
        game.neighbours,
        [
            Side(team.id, members, team.scores, sum(team.scores), place in game.winners, races[team.id])
            for place, (team, members) in enumerate(zip(game.teams, sides(past), strict=True))
        ],
        [len(turns) for turns in game.rounds],
        Highlight([names[best.giver]], best.won) if best and best.won else None,
        Highlight([names[player] for player in pair], pair_cards) if pair_cards else None,
        Highlight([game.cards[fastest[1]].name], fastest[0]) if fastest else None,
        None if stubborn is None else Highlight([game.cards[stubborn].name], failures[stubborn]),
        [
            Character(card.name, card.category, card.bio, None if card.author is None else names[card.author])
            for card in sorted((game.cards[card] for card in game.deck), key=lambda card: card.name)
        ],
    )
