import contextlib
import io
import json
import pickle
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from celebrities.cards import MAX_NAME_LENGTH, DeckError, read_deck
from celebrities.cards.decks import parse_deck
from celebrities.messages import LANGUAGES
from tests.cards.workbooks import ods, ods_cell, ods_row, xlsx, zipped

FIRST = '<row r="1"><c r="A1"><v>1</v></c></row>'
SHEET = {"Cards": [["Name", "Level"], ["Björk", 2], ["Sting", 1]]}

REFUSED = {
    "empty": ("no_names", lambda: b" \n\n"),
    "header only": ("no_names", lambda: b"Name,Category\n"),
    "empty json": ("no_names", lambda: b'{"cards": []}'),
    "empty name column": ("empty_column", lambda: b"Name,Category\n,Sports"),
    "no name column": ("unclear_column", lambda: b"Category\nSports"),
    "prose": ("only_long_names", lambda: b"word " * 100),
    "picture": ("not_text", lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256))),
    "pdf": ("pdf", lambda: b"%PDF-1.7\n"),
    "rich text": ("document", lambda: rb"{\rtf1 Sting}"),
    "word": ("document", lambda: zipped({"word/document.xml": "<a/>"})),
    "writer": ("document", lambda: zipped({"mimetype": "application/vnd.oasis.opendocument.text"})),
    "numbers": ("apple", lambda: zipped({"Index/Document.iwa": "x"})),
    "xls": ("old_office", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
    "zip": ("archive", lambda: zipped({"names.txt": "Sting"})),
    "web page": ("web_page", lambda: b"<!DOCTYPE html><p>Sting"),
    "half a workbook": ("damaged", lambda: xlsx(SHEET)[:600]),
    "broken json": ("bad_json", lambda: b'["Sting",\n]'),
    "repeated key": ("repeated_key", lambda: b'{"cards": ["Sting"], "cards": ["Adele"]}'),
    "deep json": ("too_deep", lambda: b"[" * 100_000),
    "deep valid json": ("too_deep", lambda: b"[" * 40 + b"]" * 40),
    "many lists": ("too_many_lists", lambda: json.dumps([{"cards": ["A"]}] * 501).encode()),
    "many keys": ("too_many_cells", lambda: json.dumps([{f"k{n}": "A"} for n in range(2000)]).encode()),
    "large file": ("too_big", lambda: b"a" * (5 * 1024 * 1024 + 1)),
    "many cards": ("too_many_cards", lambda: "\n".join(f"n{n}" for n in range(50_001)).encode()),
    "zip bomb": ("too_big_unpacked", lambda: xlsx({"A": " " * 51 * 1024 * 1024})),
    "far cell": ("too_many_cells", lambda: xlsx({"A": FIRST + '<row><c r="XFD1048576"><v>1</v></c></row>'})),
    "far unnamed cell": (
        "too_many_cells",
        lambda: xlsx({"A": FIRST + f'<row r="999999">{"<c/>" * 9000}<c><v>1</v></c></row>'}),
    ),
    "shared text": (
        "too_big_unpacked",
        lambda: xlsx({"A": '<row><c t="s"><v>0</v></c></row>' * 5000}, strings=["x" * 1_000_000]),
    ),
    "repeated cells": ("too_many_cells", lambda: ods({"A": ods_row(ods_cell("x", 16_000), 1_000_000)})),
    "repeated text": ("too_big_unpacked", lambda: ods({"A": ods_row(ods_cell("x" * 100_000, 16_000))})),
}


@pytest.mark.parametrize("case", REFUSED)
def test_an_unreadable_file_is_refused_with_its_cause(case):
    code, build = REFUSED[case]
    with pytest.raises(DeckError) as caught:
        parse_deck(build())
    assert caught.value.code == code
    assert len({caught.value.text(language) for language in LANGUAGES}) == len(LANGUAGES)


def test_formatting_far_from_the_list_is_no_reason_to_refuse():
    deck = parse_deck(xlsx({"A": FIRST + '<row r="1048576"><c r="XFD1048576" s="0"/></row>'}))
    assert [card.name for card in deck.cards] == ["1"]


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(DeckError, match=f"Cannot open .*{path.name}"):
            read_deck(path)


@pytest.mark.parametrize("column", [-1, 2])
def test_a_refusal_and_its_columns_cross_to_another_process(column):
    with pytest.raises(DeckError, match="Choose from 1 to 2") as caught:
        parse_deck(xlsx(SHEET), column=column)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), [column.label for column in copy.columns]) == (str(caught.value), ["Name", "Level"])


def test_a_deck_crosses_to_another_process():
    deck = parse_deck(b"Name,Level\nSting,1\nsting,2")
    assert pickle.loads(pickle.dumps(deck)) == deck


def reads_or_refuses(data, column=None):
    with contextlib.suppress(DeckError):
        deck = parse_deck(data, column=column)
        names = [card.name for card in deck.cards]
        assert names
        assert all(0 < len(name) <= MAX_NAME_LENGTH and name == name.strip() for name in names)
        assert len({name.casefold() for name in names}) == len(names)
        assert b"\0" not in "".join(names + deck.notes_in("fr")).encode()


PIECES = [
    *',;|\t\n\n\n"[]{}:#-\0 ',
    ", ",
    " - ",
    "1. ",
    "**",
    "2",
    "Name",
    "First",
    "Last",
    "Sport",
    "Cleopatra",
    "é",
]
WORDS = st.lists(st.sampled_from(PIECES), max_size=3).map("".join) | st.text(max_size=4)
KEYS = st.sampled_from(["name", "cards", "text", "teams", "en", ""]) | WORDS
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
)
COLUMN = st.none() | st.integers(0, 4)


@settings(deadline=None)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=60).map("".join).map(str.encode), COLUMN)
def test_any_bytes_are_read_or_refused(data, column):
    reads_or_refuses(data, column)


@settings(deadline=None)
@given(JSON, COLUMN)
def test_any_json_is_read_or_refused(value, column):
    reads_or_refuses(json.dumps(value).encode(), column)


@settings(deadline=None)
@given(st.sampled_from([xlsx, ods]), st.data())
def test_any_damaged_workbook_is_read_or_refused(build, data):
    with zipfile.ZipFile(io.BytesIO(build(SHEET))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = data.draw(st.sampled_from(sorted(parts)))
    at = data.draw(st.integers(0, len(parts[name])))
    patch = data.draw(st.sampled_from([b"", b"0", b"-1", b"99999999999", b"ZZZZ", b"\xff"]))
    parts[name] = parts[name][:at] + patch + parts[name][at + data.draw(st.integers(0, 3)) :]
    reads_or_refuses(zipped(parts))
