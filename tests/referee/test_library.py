"""The referee against the packs. benchmarks/clues.py tries every card, where these take one in a few."""

from collections import defaultdict

import pytest

from celebrities.cards import fold, library
from celebrities.messages import LANGUAGES
from celebrities.referee import check_clue, is_correct
from scripts import make_shared_tables
from tests.referee.test_languages import rules_for

each_pack = pytest.mark.parametrize(
    ("language", "pack"),
    [(language, pack) for language in LANGUAGES for pack in ("names", "titles", "words")],
)


@each_pack
def test_the_referee_refuses_none_of_a_packs_clues(language, pack):
    rules = rules_for(language, pack)
    refused = [
        (card.name, clue, foul)
        for card in library(language, pack)[::8]
        for number, clues in enumerate((card.clues, card.one_word_clues, [card.emoji]), 1)
        for clue in clues
        if (foul := check_clue(card.name, clue, rules=rules, round=number))
    ]
    assert refused == []


@each_pack
def test_every_form_of_a_name_wins_its_card(language, pack):
    full, common = (rules_for(language, pack, book) for book in ("celebrities", "times-up"))
    refused = [
        (card.name, form)
        for card in library(language, pack)
        for rules, forms in ((full, card.aliases), (common, card.short_names))
        for form in forms
        if not is_correct(card.name, form, rules=rules)
    ]
    assert refused == []


@each_pack
def test_no_name_is_accepted_for_another(language, pack):
    """Tries the pairs that open or close with the same five letters."""
    alike = defaultdict(set)
    for card in library(language, pack):
        for form in (card.name, *card.aliases, *card.short_names):
            letters = fold(form).replace(" ", "")
            for end in (letters[:5], letters[-5:]):
                alike[end].add((card.name, form))
    pairs = {
        (name, guess)
        for forms in alike.values()
        if len(forms) < 6
        for name, _ in forms
        for owner, guess in forms
        if owner != name
    }
    rules = rules_for(language, pack)
    assert [pair for pair in pairs if is_correct(*pair, rules=rules)] == []


def test_the_tables_that_the_languages_share_are_up_to_date():
    """If not, run scripts/make_shared_tables.py."""
    stale = [
        file for file, text in make_shared_tables.tables().items() if text != file.read_text(encoding="utf-8")
    ]
    assert stale == []
