"""Which cards a device may be sent, reasoned from the rulebooks and sharing no code with the views.

`leaks(table, device, message)` judges raw bytes against the true table as it stood when they were sent.
"""

import json
import re

from celebrities.cards import look_up

HELD_BY_THE_GIVER = {"peek": 1, "running": 6, "paused": 0, "buzzed": 1, "ended": 0}


def every_card(table):
    game = table.game
    return [*game.cards, *(card for desk in game.written.values() for card in desk.values())]


def may_know(table, device):
    game = table.game
    own = [player.id for player in table.players.values() if player.device == device and not player.left]
    if not own and device not in table.devices:
        return []
    match game.phase:
        case "writing":
            return [card for seat in own for card in game.written.get(seat, {}).values()]
        case "hands":
            return [game.cards[card] for seat in own for card in game.hands.get(seat, ())]
        case "play":
            return [game.cards[card] for card in (*_shown_to_all(table), *_shown_to_giver(game, own))]
        case "over":
            return every_card(table)
    return []


def _shown_to_all(table):
    """Won cards: in their turn's review, and where they lie face up, for the round."""
    game, turn = table.game, table.game.turn
    plays = list(turn.plays) if turn and turn.stage == "ended" else []
    if table.rules.won_cards == "face-up" and game.rounds and game.pile:
        plays = [play for played in game.rounds[-1] for play in played.plays]
        if turn and turn.undoable:
            plays.pop()
    return [play.card for play in plays if play.result == "guessed"]


def _shown_to_giver(game, own):
    turn = game.turn
    if turn is None or turn.giver not in own:
        return []
    return [*(play.card for play in turn.plays), *list(game.pile)[: HELD_BY_THE_GIVER[turn.stage]]]


def leaks(table, device, message):
    """The names that the message gives away, by name, bio or hint, and "an author" if it names one."""
    computer = any(player.computer and player.device == device for player in table.present)
    try:
        fields = list(_fields(json.loads(message), computer))
    except ValueError:
        fields = [("", message.decode(errors="replace"))]
    known = may_know(table, device)
    harmless = {text for card in known for text in _texts(card)}
    harmless |= {player.name for player in table.players.values()}
    harmless |= {knock.name for knock in table.knocks.values()}
    if table.game.turn:  # What somebody typed to the table is no secret, whatever it happens to be.
        harmless |= {line.text for line in table.game.turn.lines}
    said = "\n".join({text for pair in fields for text in pair if isinstance(text, str)} - harmless)
    found = {
        card.name
        for card in every_card(table)
        for text in _texts(card)
        if text in said and text not in harmless and _stands_alone(text, said, harmless)
    }
    if table.game.phase != "over" and any(key == "author" and value is not None for key, value in fields):
        found.add("an author")
    return sorted(found)


def _texts(card):
    return filter(None, (card.name, card.bio, *card.hints))


def _stands_alone(secret, said, harmless):
    """ "Prince" is not given away by "Princess", nor by a "Prince Harry" that the device may know."""
    for text in harmless:
        if secret in text:
            said = said.replace(text, "\n")
    return re.search(rf"(?<!\w){re.escape(secret)}(?!\w)", said)


def _fields(value, computer, key=""):
    """Every key, with each value under it."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if key == "taught" and computer:  # In place of the knowledge that a person brings to a party.
                inner = [card for card in inner if look_up(card["name"]) or "author" in card]
            yield from _fields(inner, computer, key)
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(inner, computer, key)
    else:
        yield key, value
