"""The library's files against the rules in docs/library.md."""

import re
from collections import Counter, defaultdict
from statistics import mean
from typing import get_args

import pytest

from celebrities.cards import (
    CATEGORIES,
    MAX_NAME_LENGTH,
    PACKS,
    Card,
    boxes,
    categories,
    fold,
    library,
    look_up,
    name_key,
)
from celebrities.messages import LANGUAGES
from celebrities.rulesets.ruleset import Category, Era, Pack

CONTINENTS = {"Africa", "Asia", "Europe", "North America", "Oceania", "South America"}
# Typed letters and digits, and the emoji that picture them.
LETTERS = re.compile(r"[^\W_]|[\U0001F170-\U0001F19A\U0001F51F-\U0001F524]")
LINKS_AND_TITLES = re.compile(
    r"the|of|and|an|in|on|de|da|di|del|la|le|el|al|van|von|der|st|mrs?|dr|sir|jr|i+"
)
ENDINGS = ("", "s", "es", "ed", "ing")


def every_card():
    return [card for language in LANGUAGES for pack in PACKS for card in library(language, pack)]


def failing(rule):
    return [(card.language, card.name) for card in every_card() if not rule(card)]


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


def test_no_item_is_empty_padded_or_badly_separated():
    def is_tidy(card):
        lists = (card.nicknames, card.translations, card.clues, card.one_word_clues, card.associations)
        items = (*accepted_forms(card), card.emoji, *(item for each in lists for item in each))
        return all(item and item == " ".join(item.split()) and "|" not in item for item in items)

    assert failing(is_tidy) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_box_of_names_holds_209_two_sided_cards(language):
    numbers = (1, 2, 3, 4) if language == "en" else (1, 2, 3)
    counts = Counter((card.box, card.side) for card in library(language))
    assert counts == {(box, side): 209 for box in numbers for side in ("blue", "yellow")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_other_packs_have_their_full_size(language):
    assert [len(library(language, pack)) for pack in ("words", "titles", "pictures")] == [627, 418, 209]
    assert len({card.picture for card in library(language, "pictures")}) == 209


@pytest.mark.parametrize("language", ["fr", "de", "es"])
def test_a_third_of_the_names_are_the_languages_own(language):
    assert sum(card.own for card in library(language)) >= 420


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_holds_what_it_says(language, pack):
    cards = library(language, pack)
    assert {card.box for card in cards} == set(boxes(language, pack))
    assert all((card.language, card.pack) == (language, pack) for card in cards)
    assert {card.category for card in cards} <= set(categories(pack))
    assert all(bool(card.picture) == (pack == "pictures") for card in cards)
    assert len({card.key for card in cards}) == len(cards)


@pytest.mark.parametrize("wrong", [("it", "names"), ("en", "cars"), ("../en", "names")])
def test_an_unknown_language_or_pack_is_refused(wrong):
    with pytest.raises(ValueError, match="must be one of"):
        library(*wrong)


def test_one_character_has_one_key_and_the_same_facts_in_every_language():
    here, there = look_up("Celine Dion"), look_up("Céline Dion", "fr")
    assert (here.key, here.era, here.emoji) == (there.key, there.era, there.emoji)
    assert here.bio != there.bio


def test_the_packs_in_play_settle_what_a_name_means():
    assert look_up("shrek").pack == "names"
    assert look_up("shrek", packs=["titles"]).pack == "titles"
    assert look_up("toothbrush").pack == "words"


@pytest.mark.parametrize("category", CATEGORIES)
def test_each_category_is_at_least_four_percent(category):
    assert mean(card.category == category for card in library()) >= 0.04


def test_at_least_a_third_of_the_real_people_are_women():
    assert mean(card.who == "woman" for card in library() if card.who != "fictional") >= 1 / 3


def test_only_the_fictional_category_holds_characters():
    assert failing(lambda card: (card.who == "fictional") == (card.category == "Fictional")) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_at_least_250_names_suit_children(language):
    assert sum(card.family for card in library(language)) >= 250


@pytest.mark.parametrize(("field", "values"), [("era", set(get_args(Era))), ("continent", CONTINENTS)])
def test_every_era_and_continent_has_at_least_20_names(field, values):
    counts = Counter(getattr(card, field) for card in library())
    assert set(counts) == values
    assert min(counts.values()) >= 20


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_three_boxes_get_harder(language):
    first, second, third = (
        mean(c.difficulty for c in library(language) if c.box == box) for box in (1, 2, 3)
    )
    assert first < second < third


def test_no_accepted_form_belongs_to_two_entries_of_a_pack():
    owners = defaultdict(list)
    for card in every_card():
        for key in set(map(name_key, accepted_forms(card))):
            owners[card.language, card.pack, key].append(card.name)
    assert [names for names in owners.values() if len(names) > 1] == []


def test_a_card_is_found_under_each_full_form_in_any_case():
    def is_found(card):
        return all(look_up(f.upper(), card.language, [card.pack]) is card for f in (card.name, *card.aliases))

    assert failing(is_found) == []
    assert look_up("Somebody Unheard Of") is None


def test_names_and_bios_are_short_enough_for_a_card():
    assert failing(lambda card: len(card.name) <= MAX_NAME_LENGTH and "(" not in card.name) == []
    assert failing(lambda card: 40 <= len(card.bio) <= 250 or card.pack in ("words", "pictures")) == []


def test_every_card_has_clues_and_single_words_without_repeats():
    def are_different(clues):
        return len(clues) == len(set(map(fold, clues))) > 0

    assert failing(lambda card: are_different(card.clues) and are_different(card.one_word_clues)) == []
    assert failing(lambda card: all(word.isalnum() for word in card.one_word_clues)) == []
    assert failing(lambda card: are_different(card.associations)) == []


def test_emoji_clues_have_no_letters_or_digits():
    assert failing(lambda card: not LETTERS.search(card.emoji)) == []


def test_every_card_has_enough_for_the_computer_players():
    fewest = {"names": 28, "titles": 23, "words": 10, "pictures": 10}
    assert failing(lambda card: len(card.associations) >= fewest[card.pack]) == []


def test_no_clue_of_the_first_three_english_boxes_gives_the_name_away():
    cards = [card for card in library() if card.box <= 3]
    clues = [(card, clue) for card in cards for clue in (*card.clues, *card.one_word_clues)]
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


def test_house_rules_can_ask_for_every_pack():
    assert set(get_args(Pack)) == set(PACKS)
