"""Looking back on a finished game."""

import msgspec

from celebrities.cards.decks import spreadsheet_csv
from celebrities.game import Refusal, Table
from celebrities.game.views.ending import ending
from celebrities.game.views.record import game_record
from celebrities.game.views.score_sheet import score_rows

NUMBER = "[1-9][0-9]{0,5}"
PARTS = ("ending", "record.json", "scores.csv")


def look_back(table: Table, number: int, part: str, device: str, language: str) -> bytes:
    """JSON, or CSV for the scores. Raises Refusal."""
    if not table.may_read(number, device):
        raise Refusal("no_record")
    game = table.past[number - 1]
    if part == "scores.csv":
        return spreadsheet_csv(score_rows(game, language))
    return msgspec.json.encode(ending(game) if part == "ending" else game_record(game))
