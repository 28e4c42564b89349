"""A computer player writes names, and puts out of its hand those that it doesn't know."""

from random import Random

from celebrities.bots.memory import Memory
from celebrities.bots.skill import Move, Skill
from celebrities.game.core import commands as c
from celebrities.game.setup.stock import library_pool
from celebrities.game.views.shapes import Desk, Hand
from celebrities.referee.names import card_for
from celebrities.rulesets import DeckRules

# Quicker than people, who should never have to wait for this.
_SECONDS_A_CARD = 2.0
_SECONDS_TO_READ_A_HAND = 4.0


def write(desk: Desk, deck: DeckRules, skill: Skill, random: Random, *, refused: bool) -> Move:
    written = {card_for(card.name).name for card in desk.cards if card}
    pool = [card for card in library_pool(deck, len(desk.cards)) if card.name not in written]
    if refused or not pool or all(desk.cards):
        return Move(_SECONDS_A_CARD, c.DoneWriting(desk.player))
    card = random.choice([card for card in pool if card.difficulty <= skill.knows_up_to] or pool)
    return Move(_SECONDS_A_CARD, c.Write(desk.player, desk.cards.index(None), card.name, card.category))


def choose(hand: Hand, skill: Skill, memory: Memory, *, refused: bool) -> Move:
    """After a refusal, such as for an empty box, it settles for as much of the hand as the rules allow."""
    cards = [card_for(card.name) for card in hand.cards]
    hardest_first = sorted(
        range(len(cards)), key=lambda slot: (bool(cards[slot].difficulty), -cards[slot].difficulty)
    )
    unknown = [] if refused else [slot for slot in hardest_first if not skill.knows(cards[slot])]
    if unknown and hand.swaps_left:
        return Move(_SECONDS_A_CARD, c.Swap(hand.player, unknown[0]))
    drop = hardest_first[: max(hand.drop_least, min(hand.drop_most, len(unknown)))]
    for slot, card in enumerate(cards):
        if slot not in drop:
            memory.note(card.name)
    return Move(_SECONDS_TO_READ_A_HAND, c.Keep(hand.player, drop))
