"""Making the deck: writing names, dealing them out, and discarding or swapping."""

from random import Random

from celebrities.cards import MAX_NAME_LENGTH, PACKS, categories, name_key
from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, own_player, tidy
from celebrities.game.core.ids import CardId, PlayerId
from celebrities.game.core.state import DeckCard, Table
from celebrities.game.setup import stock
from celebrities.game.setup.seating import shares
from celebrities.rulesets.ruleset import MAX_CARDS


def first_cards(table: Table, random: Random) -> e.Event:
    """Blank cards if there is writing to do, and otherwise the deal."""
    players = [player.id for player in table.present]
    if blanks := stock.sizes_by_source(table)["written"]:
        blanks = max(blanks, len(players)) if table.rules.teams.tables else blanks
        reads = table.rules.deck.approval and all(seat.borrowing for seat in table.seats_of(table.host))
        counts = dict(zip(players, shares(blanks, len(players)), strict=True))
        return e.BlanksGiven(counts, table.host if reads else "")
    return deal(table, random)


def write(table: Table, command: c.Write, context: Context) -> list[e.Event]:
    """An empty name rubs the card out."""
    game, player = table.game, _still_busy(table, command.player, context)
    name = tidy(command.name, MAX_NAME_LENGTH)
    if command.slot >= game.blanks[player]:
        raise Refusal("no_such_card")
    if command.category and all(command.category not in categories(pack) for pack in PACKS):
        raise Refusal("no_such_category")
    if not name:
        return [e.Written(player, command.slot, None)]
    key = name_key(name)
    own = game.written.get(player, {})
    if any(name_key(card.name) == key for slot, card in own.items() if slot != command.slot):
        raise Refusal("already_written", name=name)
    hints = tuple(filter(None, (tidy(hint, MAX_NAME_LENGTH) for hint in command.hints)))
    card = DeckCard(name, command.category, author=player, hints=hints)
    return [e.Written(player, command.slot, stock.described(table.rules.deck, card))]


def done_writing(table: Table, command: c.DoneWriting, context: Context) -> list[e.Event]:
    return [e.Ready(_still_busy(table, command.player, context))]


def deal(table: Table, random: Random) -> e.Dealt:
    """Library cards stand in for any left blank. A name written twice silently becomes one card."""
    game, deck = table.game, table.rules.deck
    written = [card for cards in game.written.values() for card in cards.values()]
    cards = list({name_key(card.name): card for card in written}.values())
    sizes = stock.sizes_by_source(table)
    cards += stock.from_list(table, sizes["imported"], cards, random)
    blanks = sizes["written"] if table.rules.teams.tables else sum(game.blanks.values())
    if from_library := sizes["library"] + max(0, blanks - len(written)):
        cards += stock.from_library(table, from_library, cards, random)
    random.shuffle(cards)
    del cards[MAX_CARDS:]
    players = (
        []
        if deck.hand == "none" or table.rules.teams.tables
        else [player.id for player in table.present][: len(cards)]
    )
    hands = {
        player: list(map(CardId, range(seat, len(cards), len(players))))
        for seat, player in enumerate(players)
    }
    return e.Dealt(cards, hands)


def swap(table: Table, command: c.Swap, context: Context) -> list[e.Event]:
    game, deck, player = table.game, table.rules.deck, _still_busy(table, command.player, context)
    if command.slot >= len(game.hands[player]):
        raise Refusal("no_such_card")
    if game.swaps.get(player, 0) >= deck.hand_limit:
        raise Refusal("no_swaps_left", count=deck.hand_limit)
    take = stock.from_list if stock.only_imported(deck) else stock.from_library
    fresh = take(table, 1, game.cards, context.random)
    if not fresh:
        raise Refusal("box_empty")
    return [e.Swapped(player, command.slot, fresh[0])]


def swaps_left(table: Table, player: PlayerId) -> int:
    game, deck = table.game, table.rules.deck
    if deck.hand != "swap":
        return 0
    box = table.imported if stock.only_imported(deck) else stock.library_pool(deck, len(game.cards) + 1)
    if len(box) <= len(game.cards) and {card.name for card in box} <= {card.name for card in game.cards}:
        return 0
    return deck.hand_limit - game.swaps.get(player, 0)


def keep(table: Table, command: c.Keep, context: Context) -> list[e.Event]:
    player = _still_busy(table, command.player, context)
    hand, drop = table.game.hands[player], sorted(set(command.drop))
    if any(slot >= len(hand) for slot in drop):
        raise Refusal("no_such_card")
    least, most = may_drop(table, player)
    if len(drop) == len(table.game.deck):
        raise Refusal("deck_would_be_empty")
    if least and len(drop) != least:
        raise Refusal("keep_exactly", count=len(hand) - least)
    if len(drop) > most:
        raise Refusal("too_many_discards", count=most)
    return [e.Ready(player, [hand[slot] for slot in drop])]


def may_drop(table: Table, player: PlayerId) -> tuple[int, int]:
    """The fewest and the most cards that a player may put out of their hand."""
    deck, held = table.rules.deck, len(table.game.hands[player])
    if deck.hand == "draft":
        spare = max(0, held - deck.draft_keep)
        return spare, spare
    return 0, min(deck.hand_limit, held, len(table.game.deck) - 1) if deck.hand == "discard" else 0


def close_hands(table: Table) -> list[e.Event]:
    """Whoever has not chosen keeps their hand, or under a draft the last cards of it."""
    hands = table.game.hands
    return [e.Ready(player, hand[: may_drop(table, player)[0]]) for player, hand in hands.items()]


def _still_busy(table: Table, player_id: PlayerId, context: Context) -> PlayerId:
    if own_player(table, player_id, context).id not in table.game.waiting:
        raise Refusal("already_done")
    return player_id
