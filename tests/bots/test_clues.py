import pytest

from celebrities.bots.clues import clues_for
from celebrities.cards import library, look_up
from celebrities.referee import check_clue
from celebrities.rulesets import preset

RULES = preset("times-up")
HINTS = ("Our neighbour Wendeline keeps bees", "rides a bicycle")


@pytest.mark.parametrize("round", range(3))
def test_library_cards_have_a_legal_clue_in_every_round(round):
    for card in library()[::25]:
        clues = clues_for(card.name, (card.bio,), card.category, RULES, round)
        assert clues, card.name
        assert not any(check_clue(card.name, clue, rules=RULES, round=round + 1) for clue in clues)


def test_a_name_written_short_gets_the_librarys_clues():
    assert clues_for("Mozart", (), "", RULES, 0)[0] in look_up("Wolfgang Amadeus Mozart").clues


def test_a_hint_that_holds_the_name_is_given_with_a_gap():
    clues = clues_for("Wendeline Zwack", HINTS, "Contemporary", RULES, 0)
    assert clues == ("Our neighbour … keeps bees", "rides a bicycle", "Contemporary")


def test_one_word_clues_come_from_the_hints_and_leave_out_the_name():
    assert set(clues_for("Wendeline Zwack", HINTS, "", RULES, 1)) == {
        "neighbour",
        "bicycle",
        "keeps",
        "rides",
        "bees",
    }


def test_hints_are_mimed_as_emoji():
    assert "🐝" in "".join(clues_for("Wendeline Zwack", HINTS, "", RULES, 2))


def test_a_long_bio_is_cut_to_fit_a_clue():
    (clue,) = clues_for("Wendeline Zwack", ("keeps bees " * 80,), "", RULES, 0)
    assert 150 < len(clue) <= 200


@pytest.mark.parametrize("round", range(3))
def test_a_bare_name_has_no_clue(round):
    assert clues_for("Wendeline Zwack", ("", "Zwack!"), "", RULES, round) == ()
