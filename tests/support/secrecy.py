"""Which cards a device may be sent, reasoned from the rulebooks and sharing no code with the views.

`leaks(table, device, message)` judges raw bytes against the true table as it stood when they were sent.
"""

import json
import re

from celebrities.cards import look_up

HELD_BY_THE_GIVER = {"peek": 1, "running": 6, "paused": 0, "buzzed": 1, "ended": 0}

# The protocol's own words, some of which are cards too, such as "watch" and "library".
VOCABULARY = {
    "type",
    "may",
    "roles",
    "moment",
    "stage",
    "scene",
    "kind",
    "key",
    "line",
    "sources",
    "pack",
    "hand",
    "side",
    "seating",
    "split",
    "category",
    "result",
    "code",
}


def every_card(table):
    game = table.game
    return [*game.cards, *(card for desk in game.written.values() for card in desk.values())]


def may_know(table, device):
    if table.game.phase == "tables":
        seen = table.seen_by(device)
        playing = seen is not table and seen.moment != "over"
        return (
            _known_at(seen, device) if playing and (device in table.devices or seen.seats_of(device)) else []
        )
    if device not in table.devices and not table.seats_of(device):
        return []
    return _known_at(table, device)


def _known_at(table, device):
    game = table.game
    own = [player.id for player in table.players.values() if player.device == device and not player.left]
    match game.phase:
        case "writing":
            readable = game.written if table.host_reads and device == table.host else own
            return [card for seat in readable for card in game.written.get(seat, {}).values()]
        case "hands":
            return [game.cards[card] for seat in own for card in game.hands.get(seat, ())]
        case "play":
            return [
                game.cards[card]
                for card in (*_shown_to_all(table), *_shown_to_giver(game, own), *_claimed(table, device))
            ]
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


def _claimed(table, device):
    """Cards that were called out in a turn whose taps came late. The judge has to rule on them."""
    turns = table.game.rounds[-1] if table.game.rounds and device == table.judge_device else []
    return [turn.plays[index].card for turn in turns for index in turn.claims]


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
    harmless |= {name for seat in table.seats_of(device) for name in table.game.sent_back.get(seat.id, ())}
    seen = table.seen_by(device)
    harmless |= {*table.team_names.values(), *seen.team_names.values(), table.list_title}
    harmless |= {player.name for player in seen.players.values()}
    if seen.game.turn:  # What somebody typed to the table is no secret, whatever it happens to be.
        harmless |= {line.text for line in seen.game.turn.lines}
    texts = {text for key, text in fields if isinstance(text, str) and key not in VOCABULARY}
    said = "\n".join((texts | {key for key, _ in fields if not key.islower()}) - harmless)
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
