"""Tables that lie sideways, and what people and programs put above and below a table."""

import pytest

from celebrities.cards import Card
from celebrities.cards.decks import export_deck, parse_deck

CARDS = [Card("Pelé", "Sports"), Card("Coach Ito", "Sports"), Card("Zorro", "Fictional")]
LABELLED = ["SPORTS :,Pelé,Coach Ito", "FICTION :,Zorro"]
HEADED = ["Name,Pelé,Coach Ito,Zorro", "Category,Sports,Sports,Fiction"]


def read(*lines):
    return parse_deck("\n".join(lines).encode())


@pytest.mark.parametrize("lines", [LABELLED, HEADED])
@pytest.mark.parametrize(
    "above",
    [
        [],
        ["Friday"],
        ["Friday,,", ",,"],
        ["# Saved in May", "# by Ana"],
        ["Column1,Column2,Column3"],
        ["0,1,2"],
    ],
)
@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("margin", ["", ","])
def test_a_sideways_table_reads_the_same_from_either_side_and_under_any_title(
    lines, above, direction, margin
):
    deck = read(*above, *(margin + ",".join(line.split(",")[::direction]) for line in lines))
    assert deck.cards == CARDS
    skipped = [note for note in deck.remarks if note.code == "heading"]
    assert len(skipped) == sum(bool(line.strip(",")) for line in above)


@pytest.mark.parametrize("header", ["Category,Names", "Category,Name 1,Name 2", "Groupe,Un,Deux"])
def test_rows_of_names_beside_a_label_may_have_a_header(header):
    assert read(header, *LABELLED).cards == CARDS


def test_a_sideways_table_may_have_a_row_and_a_column_of_its_own():
    deck = read(HEADED[0] + ",Notes", HEADED[1] + ",checked", "Drawn by,Ana,Ben,Cy")
    assert deck.cards == CARDS
    assert "Notes" in deck.notes[0]


def test_first_and_last_names_may_run_sideways():
    deck = read("First name,Frida,Ngozi", "Last name,Kahlo,Okafor")
    assert deck.cards == [Card("Frida Kahlo"), Card("Ngozi Okafor")]


def test_cards_that_are_also_headings_do_not_turn_a_table():
    deck = read("Name,Category,Level", "Word,Music,1", "Title,Music,1")
    assert [card.name for card in deck.cards] == ["Word", "Title"]


def test_a_lone_first_row_is_kept_and_the_host_is_told_that_it_may_be_a_title():
    deck = read("Aunt Bea,", "Pelé,Sports", "Zorro,Fiction")
    assert deck.cards[0] == Card("Aunt Bea")
    assert "Row 1: “Aunt Bea” was kept as a card. If it is a title" in deck.notes[-1]
    assert read("Party list,", "Pelé,Sports", "Zorro,Fiction").cards[0].name == "Pelé"


def test_exports_that_were_joined_and_totalled_gain_no_cards():
    first, second = (export_deck(cards).decode() for cards in (CARDS[:1], CARDS[1:]))
    deck = read(first + second + "Total,,,11")
    assert deck.cards == CARDS
    assert len(deck.notes) == 2


@pytest.mark.parametrize("first", ["Stephen King,Author", "Zorro,Character"])
def test_a_first_card_is_not_taken_for_a_header_because_of_the_word_beside_it(first):
    deck = read(first, "Pelé,Sports", "Björk,Music")
    assert [card.name for card in deck.cards] == [first.split(",")[0], "Pelé", "Björk"]


def test_a_header_that_could_be_a_card_gets_a_note():
    assert any("Aunt Bea" in note for note in read("Aunt Bea,Author", "Pelé,Sports", "Björk,Music").notes)
