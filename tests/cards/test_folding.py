import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from celebrities.cards import fold, name_key


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("Sinéad O'Connor!", "sinead oconnor"),
        ("Shaquille O’Neal", "shaquille oneal"),
        ("  Jean-Michel\tBasquiat\n", "jean michel basquiat"),
        ("J.R.R. Tolkien", "j r r tolkien"),
        ("R2-D2", "r2 d2"),
        ("Lech Wałęsa", "lech walesa"),
        ("Strauß", "strauss"),
        ("Юрий Гагарин", "yuriy gagarin"),
        ("?!", ""),
    ],
)
def test_fold_gives_plain_lower_case_words(text, folded):
    assert fold(text) == folded


@given(st.text())
def test_any_text_folds_to_single_spaced_ascii_that_folds_no_further(text):
    folded = fold(text)
    assert re.fullmatch(r"([a-z0-9]+( [a-z0-9]+)*)?", folded)
    assert fold(folded) == folded


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Beyoncé", "BEYONCE"),
        ("Spider-Man", " spider man "),
        ("J. K. Rowling", "JK Rowling"),
        ("Sinéad O’Connor", "Sinead O'Connor"),
        ("Lech Wałęsa", "Lech Walesa"),
        ("Johann Strauß", "JOHANN STRAUSS"),
        ("Ｍａｒｉｏ", "Mario"),
        ("Σωκράτης", "ΣΩΚΡΑΤΗΣ"),
        ("Пётр Первый", "петр первый"),
        ("宮崎 駿", "宮崎駿"),
    ],
)
def test_two_spellings_of_one_name_share_a_key(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Elizabeth I", "Elizabeth II"),
        ("Apollo 11", "Apollo 13"),
        ("Stephen King", "Steven King"),
        ("李娜", "李纳"),
        ("ガンダム", "カンタム"),
        ("राम", "रमा"),
        ("🐭", "🦆"),
        ("???", "!!!"),
        ("¿?", "¡!"),
    ],
)
def test_different_names_keep_different_keys(one, other):
    assert name_key(one) != name_key(other)


@pytest.mark.parametrize("name", ["Antonín Dvořák", "Чайковский", "ガンダム", "손흥민"])
def test_a_key_is_the_same_however_the_keyboard_encodes_accents(name):
    composed, decomposed = (unicodedata.normalize(form, name) for form in ("NFC", "NFD"))
    assert composed != decomposed
    assert name_key(composed) == name_key(decomposed)


@given(st.text().filter(str.strip))
def test_only_a_blank_name_has_an_empty_key(name):
    assert name_key(name)
