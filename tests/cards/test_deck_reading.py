import json

import pytest

from celebrities.cards import Card, DeckError, read_deck
from celebrities.cards.decks import parse_deck
from tests.cards.workbooks import ods, ods_row, xlsx

THREE = ["Marie Curie", "Sherlock Holmes", "Björk"]


def read(text, filename="", **options):
    return parse_deck(text.encode() if isinstance(text, str) else text, filename, **options)


def names(text, filename="", **options):
    return [card.name for card in read(text, filename, **options).cards]


@pytest.mark.parametrize(
    "text",
    [
        "Marie Curie\nSherlock Holmes\nBjörk",
        "\r\n Marie\u00a0 Curie \r\r\u200bSherlock Holmes\0\nBjo\u0308rk\n\n",
        "1. Marie Curie\n2) Sherlock Holmes\n3.Björk",
        "1 Marie Curie\n2 Sherlock Holmes\n3 Björk",
        "* Marie Curie\n- [ ] Sherlock Holmes\n•Björk",
        "[x] Marie Curie\n[ ] Sherlock Holmes\n[ ] Björk",
        "•\tMarie Curie\n•\tSherlock Holmes\n•\tBjörk",
        "```text\n1. **Marie Curie**\n2. **Sherlock Holmes**\n3. **Björk**\n```\n",
        "Marie Curie,\nSherlock Holmes,\nBjörk",
        "Marie Curie;;\nSherlock Holmes;;\nBjörk;;\n;;",
        '"Marie Curie"\n"Sherlock\nHolmes"\n"Björk"',
        "Marie Curie, Sherlock Holmes, Björk",
        "Marie Curie,Sherlock Holmes,Björk,",
        "Marie Curie; Sherlock Holmes; Björk",
        "Names\nMarie Curie\nSherlock Holmes\nBjörk",
        "Our party list\n\nMarie Curie\nSherlock Holmes\nBjörk",
        "# Friday\nMarie Curie\n---\nSherlock Holmes\nBjörk",
        "Marie Curie,3\nSherlock Holmes,1\nBjörk,2",
        "1,Marie Curie,Historical\n2,Sherlock Holmes,Fictional\n3,Björk,Musician",
        "Marie Curie, Historical\nSherlock Holmes, Fictional\nBjörk, Musician",
        "Won two prizes,Marie Curie\nLives with a doctor,Sherlock Holmes\nSings,Björk",
        "Kuka,Pisteet\nMarie Curie,3\nSherlock Holmes,1\nBjörk,2",
        "sep=;\nName;Year\nMarie Curie;1867\nSherlock Holmes;1887\nBjörk;1965",
        "Title,Fun\nDate,1 May\n\nID,Name,Level\n1,Marie Curie,1\n2,Sherlock Holmes,1\n3,Björk,2\n,Total,4",
        "Name,Year\nMarie Curie,1\nName,Year\nSherlock Holmes,2\nBjörk,3",
        "Name, Played\nMarie Curie, yes\nSherlock Holmes, no\nBjörk, ",
        "Saved on Friday\nby Ana\n\nMarie Curie,1\nSherlock Holmes,2\nBjörk,3",
        "Card,Name\n1,Marie Curie\n2,Sherlock Holmes\n3,Björk",
        "Timestamp,Name,Celebrity\n1/5,Ana,Marie Curie\n1/5,Ben,Sherlock Holmes\n2/5,Cy,Björk",
        "Name 1,Name 2\nMarie Curie,Sherlock Holmes\nBjörk,",
        "Last name,First name\nCurie,Marie\nHolmes,Sherlock\n,Björk",
        "Nom;Prénom\nCurie;Marie\nHolmes;Sherlock\nBjörk;",
        "Name,Marie Curie,Sherlock Holmes,Björk\nCategory,History,Fiction,Music",
        "Dead:,Marie Curie\nOthers:,Sherlock Holmes,Björk",
        "| Name | Year |\n|---|---|\n| Marie Curie | 1 |\n| Sherlock Holmes | 2 |\n| Björk | 3 |",
        json.dumps(THREE),
        json.dumps([[name, 1] for name in THREE]),
        json.dumps({"version": 2, "data": {"cards": [{"name": name, "tags": ["a"]} for name in THREE]}}),
        json.dumps({"players": [{"name": "Ana"}], "colours": ["Red"], "words": THREE}),
        json.dumps([{"name": "One", "cards": THREE[:1]}, {"name": "Two", "cards": THREE[1:]}]),
        json.dumps(dict.fromkeys(THREE, "is well known")),
        json.dumps({name: {"level": 1} for name in THREE}),
        json.dumps([{"name": {"en": name, "fr": "?"}} for name in THREE]),
        "\n".join(json.dumps({"title": name}) for name in THREE),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(text):
    assert names(text) == THREE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_accents_survive_the_usual_encodings(encoding):
    listed = ["François Truffaut", "Irène Joliot-Curie", "Obélix", "Arsène Lupin", "Thérèse Raquin"]
    assert names("\r\n".join(listed).encode(encoding)) == listed


def test_an_accent_far_down_a_long_file_survives():
    assert names("".join(f"Player number {n}\n" for n in range(20_000)) + "Björk")[-1] == "Björk"


@pytest.mark.parametrize(
    "listed",
    [
        ["Sammy Davis, Jr.", "Earth, Wind & Fire"],
        ["Peter, Paul and Mary"],
        ["Tyler, the Creator", "Björk", "Diana, Princess of Wales", "Sting", "Adele"],
        ["1. FC Köln", "2Pac", "21 Savage", "007", "10,000 Maniacs"],
        ['"Weird Al" Yankovic', '"Unclosed', "Björk", "Sting"],
        ["Sting", "Adele", "Word", "Björk"],
        ["=1+1", "<b>Sting</b>", "{name}", "👩‍🚀"],
    ],
)
def test_a_plain_list_keeps_its_names_as_written(listed):
    deck = read("\n".join(listed))
    assert [card.name for card in deck.cards] == listed
    assert (deck.notes, deck.columns, deck.column) == ([], [], None)


def test_category_bio_and_difficulty_come_with_the_name():
    deck = read("Punkte;Name;Kategorie;Beschreibung\n2;Björk;Musik;Sings\nleicht;Mr Okafor;Staff;")
    assert deck.cards == [Card("Björk", "Musician", "Sings", 2), Card("Mr Okafor", "Staff", "", 1)]


def test_an_unquoted_comma_in_a_cell_does_not_shift_the_row():
    deck = read("Name,Category\nSammy Davis, Jr.,Entertainer\nBjörk,Musician")
    assert deck.cards[0] == Card("Sammy Davis, Jr.", "Entertainer")


@pytest.mark.parametrize(
    "text",
    [
        "Music:\nBjörk\n\nSports:\nPelé",
        "Musicians,Sports\nBjörk,Pelé\nSting,",
        '{"music": ["Björk"], "sports": ["Pelé"]}',
        xlsx({"Music": [["Björk"]], "Sports": [["Pelé"]]}),
    ],
)
def test_a_category_that_heads_a_group_goes_to_its_cards(text):
    assert read(text).cards[:2] == [Card("Björk", "Musician"), Card("Pelé", "Sports")]


@pytest.mark.parametrize(
    "text",
    [
        "Einstein, Albert\nShakespeare, William",
        "Albert Einstein, physicist\nWilliam Shakespeare, playwright",
        "Albert Einstein - physicist\nWilliam Shakespeare - playwright",
        "Albert Einstein, William Shakespeare",
        "Einstein\tAlbert\nShakespeare\tWilliam",
        "Germany,Albert Einstein\nEngland,William Shakespeare",
    ],
)
def test_famous_names_settle_an_unclear_layout_and_the_host_is_told(text):
    deck = read(text)
    assert [card.name for card in deck.cards] == ["Albert Einstein", "William Shakespeare"]
    assert len(deck.notes) == 1
    assert len(deck.columns) > 1


def test_unknown_names_with_commas_stay_whole_until_the_host_turns_them_round():
    text = "Okafor, Ngozi\nLindqvist, Per"
    deck = read(text)
    assert deck.cards[0].name == "Okafor, Ngozi"
    assert "comma" in deck.notes[0]
    turned = [column.samples[0] for column in deck.columns].index("Ngozi Okafor")
    assert names(text, column=turned) == ["Ngozi Okafor", "Per Lindqvist"]


def test_the_host_chooses_between_two_columns_that_both_look_like_names():
    text = "Aunt Edna,Uncle Bert\nMr Okafor,Ms Lindqvist"
    with pytest.raises(DeckError, match="which column") as caught:
        read(text)
    assert caught.value.columns[1].samples == ("Uncle Bert", "Ms Lindqvist")
    deck = read(text, column=1)
    assert ([card.name for card in deck.cards], deck.column) == (["Uncle Bert", "Ms Lindqvist"], 1)


def test_repeats_merge_and_keep_what_either_knew():
    deck = read("Name,Category\nBjörk,\nSting,\n BJORK ,Musician")
    assert deck.cards == [Card("Björk", "Musician"), Card("Sting")]
    assert deck.notes == ["Row 4: “BJORK” repeats “Björk”, so they were merged."]
    assert deck.notes_in("de")[0].startswith("Zeile 4")


def test_everything_left_out_has_a_note_with_its_row():
    deck = read(f"Friday\nName,Level\nBjörk,9\n,2\n{'x' * 201},1\n#REF!,1\n{'y' * 200},1")
    assert [card.name for card in deck.cards] == ["Björk", "y" * 200]
    assert [note.split(":")[0] for note in deck.notes] == ["Row 1", "Row 3", "Row 4", "Row 5", "Row 6"]


def test_a_flood_of_notes_ends_in_a_count():
    notes = read("Björk\n" * 1001).notes
    assert (len(notes), notes[-1]) == (21, "…and 980 more like that.")


def test_lone_surrogates_and_controls_never_reach_a_card():
    assert names(r'["Bj\ud800örk\u0000", "\u202eSting\u001b[0m"]') == ["Björk", "Sting"]


@pytest.mark.parametrize("build", [xlsx, ods])
def test_a_spreadsheet_may_have_a_title_gaps_numbers_and_a_sheet_of_notes(build, tmp_path):
    rows = [["", "Year 8"], [], ["", "Level", "Name"], ["", 2, "Björk"], [], ["", 1, 1917]]
    (tmp_path / "class").write_bytes(build({"Notes": [["Bring scissors"]], "Sheet2": rows, "Sheet3": []}))
    deck = read_deck(tmp_path / "class")
    assert deck.cards == [Card("Björk", difficulty=2), Card("1917", difficulty=1)]
    assert "Bring scissors" in deck.notes[0]
    assert deck.notes[1].startswith("Row 1 (Sheet2)")


def test_sheets_of_cards_are_read_together_except_hidden_ones():
    sheets = {title: [["Name"], [name]] for title, name in zip(("8A", "8B", "Old"), THREE, strict=True)}
    deck = read(xlsx(sheets, hidden=["Old"]))
    assert [card.name for card in deck.cards] == THREE[:2]
    assert [column.label for column in deck.columns] == ["8A + 8B", "8A: Name", "8B: Name", "Old: Name"]
    assert names(xlsx(sheets), column=2) == ["Sherlock Holmes"]


def test_an_ods_cell_with_no_type_is_text():
    assert names(ods({"A": ods_row("<table:table-cell><text:p>Björk</text:p></table:table-cell>")})) == [
        "Björk"
    ]


def test_a_stray_space_is_not_taken_for_a_comma_inside_a_cell():
    deck = read("Genre,Name,Bio\nMusic, Björk ,Sings, acts\nMusic,Sting,Sings")
    assert deck.cards[0] == Card("Björk", "Musician", "Sings, acts")


def test_cells_beyond_the_header_get_a_note():
    assert "Adele" in read("Name;Level\nBjörk;1\nSting;2;Adele").notes[0]


def test_a_blank_entry_never_becomes_a_card():
    assert names(", Björk", column=1) == ["Björk"]
