from collections import defaultdict

import pytest

from celebrities.cards import fold, library
from celebrities.referee import check_clue, is_correct


@pytest.mark.parametrize("rules", ["celebrities", "times-up"])
def test_the_referee_refuses_none_of_the_librarys_clues(rules):
    refused = [
        (card.name, clue, foul)
        for card in library()
        for number, clues in enumerate((card.clues, card.one_word_clues, [card.emoji]), 1)
        for clue in clues
        if (foul := check_clue(card.name, clue, rules=rules, round=number))
    ]
    assert library()
    assert refused == []


def test_every_form_of_a_library_name_wins_its_card():
    refused = [
        (card.name, form)
        for card in library()
        for rules, forms in (("celebrities", (card.name, *card.aliases)), ("times-up", card.short_names))
        for form in forms
        if not is_correct(card.name, form, rules=rules)
    ]
    assert refused == []


def test_no_library_name_is_accepted_for_another():
    """Tries the pairs that share four letters in a row. benchmarks/clues.py tries every pair of names."""
    alike = defaultdict(set)
    for card in library():
        for form in (card.name, *card.aliases, *card.short_names):
            letters = fold(form).replace(" ", "")
            for start in range(max(len(letters) - 3, 1)):
                alike[letters[start : start + 4]].add((card.name, form))
    pairs = {
        (name, guess)
        for forms in alike.values()
        for name, _ in forms
        for owner, guess in forms
        if owner != name
    }
    assert len(pairs) > len(library())
    assert [pair for pair in pairs if is_correct(*pair, rules="times-up")] == []
