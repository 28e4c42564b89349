"""The library's files against the rules in docs/library.md."""

import re
from collections import Counter, defaultdict
from statistics import mean
from typing import get_args

import pytest

from celebrities.cards import CATEGORIES, MAX_NAME_LENGTH, Card, fold, library, look_up, name_key
from celebrities.cards.shelf import BOXES
from celebrities.rulesets.ruleset import Category, Era

CONTINENTS = {"Africa", "Asia", "Europe", "North America", "Oceania", "South America"}
ENTRY = re.compile(
    r"# .+\n"
    r"facts: (woman|man|nonbinary|group|fictional), [^,]+, [^,]+, [1-4], (family|adult)\n"
    r"(also: .+\n)?(short: .+\n)?(nicknames: .+\n)?(translations: .+\n)?"
    r"bio: .+\nclues: .+\none word: .+\nemoji: .+\nmore: .+"
)
# Typed letters and digits, and the emoji that picture them.
LETTERS = re.compile(r"[^\W_]|[\U0001F170-\U0001F19A\U0001F51F-\U0001F524]")
LINKS_AND_TITLES = re.compile(
    r"the|of|and|an|in|on|de|da|di|del|la|le|el|al|van|von|der|st|mrs?|dr|sir|jr|i+"
)
ENDINGS = ("", "s", "es", "ed", "ing")


def failing(rule):
    return [card.name for card in library() if not rule(card)]


def accepted_forms(card):
    return (card.name, *card.aliases, *card.short_names)


def words(text):
    return fold(re.sub(r"['’]s\b", "", text)).split()


def gives_away(card, clue):
    """A plain word check that shares no rules with the referee, so that each can catch the other's slips."""
    said = words(clue)
    parts = {word for form in accepted_forms(card) for word in words(form)}
    parts = {part for part in parts if len(part) > 1 and not LINKS_AND_TITLES.fullmatch(part)}
    inflected = {part + ending for part in parts for ending in ENDINGS}
    if any(word in inflected or word + "s" in parts for word in said):
        return True
    phrases = (*accepted_forms(card), *card.nicknames, *card.translations)
    return any(f" {fold(phrase)} " in f" {fold(clue)} " for phrase in phrases)


def test_each_box_has_one_file_for_each_category():
    found = {path.relative_to(BOXES).as_posix() for path in BOXES.glob("*/*")}
    assert found == {f"{box}/{category.lower()}.txt" for box in (1, 2, 3) for category in CATEGORIES}


def test_every_entry_has_the_documented_lines_in_order():
    malformed = [
        (path.parent.name, path.name, entry[:40])
        for path in BOXES.glob("*/*.txt")
        for entry in path.read_text(encoding="utf-8").removesuffix("\n").split("\n\n")
        if not ENTRY.fullmatch(entry)
    ]
    assert malformed == []


def test_no_item_is_empty_padded_or_badly_separated():
    def is_tidy(card):
        lists = (card.nicknames, card.translations, card.clues, card.one_word_clues, card.associations)
        items = (*accepted_forms(card), card.bio, card.emoji, *(item for each in lists for item in each))
        return all(item and item == " ".join(item.split()) and "|" not in item for item in items)

    assert failing(is_tidy) == []


def test_three_boxes_hold_209_two_sided_cards_each():
    counts = Counter((card.box, card.side) for card in library())
    assert counts == {(box, side): 209 for box in (1, 2, 3) for side in ("blue", "yellow")}


@pytest.mark.parametrize("category", CATEGORIES)
def test_each_category_is_at_least_six_percent(category):
    assert mean(card.category == category for card in library()) >= 0.06


def test_at_least_35_percent_of_the_real_people_are_women():
    assert mean(card.who == "woman" for card in library() if card.who != "fictional") >= 0.35


def test_only_the_fictional_category_holds_characters():
    assert failing(lambda card: (card.who == "fictional") == (card.category == "Fictional")) == []


def test_at_least_300_names_suit_children():
    assert sum(card.family for card in library()) >= 300


@pytest.mark.parametrize(("field", "values"), [("era", set(get_args(Era))), ("continent", CONTINENTS)])
def test_every_era_and_continent_has_at_least_20_names(field, values):
    counts = Counter(getattr(card, field) for card in library())
    assert set(counts) == values
    assert min(counts.values()) >= 20


def test_the_boxes_get_harder():
    first, second, third = (mean(c.difficulty for c in library() if c.box == box) for box in (1, 2, 3))
    assert first < second < third


def test_no_accepted_form_belongs_to_two_entries():
    owners = defaultdict(list)
    for card in library():
        for key in set(map(name_key, accepted_forms(card))):
            owners[key].append(card.name)
    assert [names for names in owners.values() if len(names) > 1] == []


def test_a_card_is_found_under_each_full_form_in_any_case():
    assert failing(lambda card: all(look_up(f.upper()) is card for f in (card.name, *card.aliases))) == []
    assert look_up("Somebody Unheard Of") is None


def test_names_and_bios_are_short_enough_for_a_card():
    assert failing(lambda card: len(card.name) <= MAX_NAME_LENGTH and "(" not in card.name) == []
    assert failing(lambda card: 40 <= len(card.bio) <= 250) == []


def test_every_name_has_five_different_clues_and_five_different_single_words():
    def are_five(clues):
        return len(clues) == len(set(map(fold, clues))) == 5

    assert failing(lambda card: are_five(card.clues) and are_five(card.one_word_clues)) == []
    assert failing(lambda card: all(word.isalnum() for word in card.one_word_clues)) == []


def test_emoji_clues_have_no_letters_or_digits():
    assert failing(lambda card: not LETTERS.search(card.emoji)) == []


def test_every_name_has_40_or_more_associations_without_repeats():
    assert failing(lambda card: len(set(map(fold, card.associations))) == len(card.associations) >= 40) == []


def test_no_clue_gives_the_name_away():
    clues = [(card, clue) for card in library() for clue in (*card.clues, *card.one_word_clues)]
    assert [(card.name, clue) for card, clue in clues if gives_away(card, clue)] == []


@pytest.mark.parametrize(
    ("clue", "expected"),
    [
        ("TIGERS have stripes", True),
        ("A tiger's stripes", True),
        ("Made of wood", True),
        ("Christened Éldrick", True),
        ("Golf's big cat", True),
        ("Un tigre", True),
        ("The golfer of red Sundays", False),
        ("A big catalogue of wins", False),
    ],
)
def test_the_word_check_tells_a_giveaway_from_a_fair_clue(clue, expected):
    card = Card("Tiger Woods", aliases=("Eldrick Woods",), nicknames=("Big Cat",), translations=("tigre",))
    assert gives_away(card, clue) is expected


def test_house_rules_can_ask_for_every_category_and_no_other():
    assert get_args(Category) == CATEGORIES
