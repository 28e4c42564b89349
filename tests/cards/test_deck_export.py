import csv
import io

from hypothesis import example, given, settings
from hypothesis import strategies as st

from celebrities.cards import CATEGORIES, Card, name_key
from celebrities.cards.decks import export_deck, parse_deck, spreadsheet_csv
from celebrities.cards.decks.grid import tidy

AWKWARD = [
    "=1+1",
    "'=1",
    "-",
    "a;@b",
    "Name",
    "Total",
    "#N/A",
    "#DIV/0!",
    "Kahlo, Frida",
    "1. One",
    '"',
    "007",
    "Björk",
    "C|D",
    "x:",
]
TEXT = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=2).map(" ".join) | st.text(max_size=20).map(
    tidy
)
CARD = st.builds(
    Card, TEXT.filter(bool), st.sampled_from(["", "Staff", *CATEGORIES]), TEXT, st.integers(0, 4)
)


@settings(deadline=None)
@given(st.lists(CARD, min_size=1, max_size=6, unique_by=lambda card: name_key(card.name)))
@example([Card(name) for name in AWKWARD])
def test_an_exported_deck_reads_back_the_same(cards):
    deck = parse_deck(export_deck(cards), "deck.csv")
    assert (deck.cards, deck.notes) == (cards, [])


def test_no_cell_can_run_as_a_formula():
    data = spreadsheet_csv([["=1+1", "+1", "-1", "@A1", "\t=1", "a;=1+1", "Jay-Z", "'t Hooft", -1]])
    (row,) = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert row == ["'=1+1", "'+1", "'-1", "'@A1", "'\t=1", "a;'=1+1", "Jay-Z", "'t Hooft", "-1"]


def test_the_export_tells_excel_that_it_is_utf8():
    assert export_deck([Card("Björk")]) == "\ufeffName,Category,Bio,Difficulty\r\nBjörk,,,\r\n".encode()
