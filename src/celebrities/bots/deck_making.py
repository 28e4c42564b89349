"""A computer player writes cards, and puts out of its hand those that it doesn't know."""

from random import Random

from celebrities.bots.memory import Memory
from celebrities.bots.skill import Intention, Skill
from celebrities.cards import CATEGORIES
from celebrities.game.core import commands as c
from celebrities.game.setup.stock import library_pool
from celebrities.game.views.shapes import Desk, Hand
from celebrities.referee.names import card_for
from celebrities.rulesets import DeckRules

# Quicker than people, who should never have to wait for this.
_SECONDS_A_CARD = 2.0
_SECONDS_TO_READ_A_HAND = 4.0


def write(desk: Desk, deck: DeckRules, skill: Skill, random: Random, *, refused: bool) -> Intention:
    written = {card_for(card.name, deck).name for card in desk.cards if card}
    pool = [card for card in library_pool(deck, len(desk.cards)) if card.name not in written]
    if refused or not pool or all(desk.cards):
        return Intention(_SECONDS_A_CARD, c.DoneWriting(desk.player))
    card = random.choice([card for card in pool if card.difficulty <= skill.knows_up_to] or pool)
    category = card.category if card.category in CATEGORIES else ""
    return Intention(_SECONDS_A_CARD, c.Write(desk.player, desk.cards.index(None), card.name, category))


def choose(hand: Hand, deck: DeckRules, skill: Skill, memory: Memory, *, refused: bool) -> Intention:
    """After a refusal, such as for an empty box, it settles for as much of the hand as the rules allow."""
    cards = [card_for(card.name, deck) for card in hand.cards]
    hardest_first = sorted(
        range(len(cards)), key=lambda slot: (bool(cards[slot].difficulty), -cards[slot].difficulty)
    )
    unknown = [] if refused else [slot for slot in hardest_first if not skill.knows(cards[slot])]
    if unknown and hand.swaps_left:
        return Intention(_SECONDS_A_CARD, c.Swap(hand.player, unknown[0]))
    drop = hardest_first[: max(hand.drop_least, min(hand.drop_most, len(unknown)))]
    for slot, card in enumerate(cards):
        if slot not in drop:
            memory.note(card.name)
    return Intention(_SECONDS_TO_READ_A_HAND, c.Keep(hand.player, drop))
