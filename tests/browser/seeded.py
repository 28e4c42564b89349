"""Work whose outcome must be the same under CPython and, run as text, under Pyodide."""

from random import Random

import msgspec

from celebrities.bots import rank_names
from celebrities.bots.simulated import simulate
from celebrities.cards import library
from celebrities.cards.decks import parse_deck
from celebrities.game.views.record import game_record
from celebrities.referee import check_clue, judge_guess
from celebrities.rulesets import preset


def outcome():
    records = [game_record(simulate(preset(name), 5, Random(7))) for name in ("celebrities", "times-up")]
    # The browser has the plain Python versions of the libraries that measure slips and sounds.
    rulings = [
        (
            judge_guess(card.name, card.name[:2] + card.name[3:].replace("c", "k"), language=language),
            repr(check_clue(card.name, f"{card.name[:-1]} 12", language=language)),
        )
        for language in ("en", "de")
        for card in library(language)[:40]
    ]
    old_file = parse_deck("Zoë Saldaña\nGérard Depardieu\nÉdith Piaf".encode("cp1252"))
    found = [records, rulings, rank_names("wizard boy")[:5], [card.name for card in old_file.cards]]
    return msgspec.json.encode(found).decode()
