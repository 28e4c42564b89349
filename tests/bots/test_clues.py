import pytest

from celebrities.bots.clues import clues_for
from celebrities.cards import PACKS, library, look_up
from celebrities.messages import LANGUAGES, say
from celebrities.referee import check_clue
from celebrities.rulesets import preset
from tests.referee.test_languages import rules_for

RULES = preset("times-up")
HINTS = ("Our neighbour Wendeline keeps bees", "rides a bicycle")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", PACKS)
def test_library_cards_have_their_own_legal_clues_in_every_round(language, pack):
    rules = rules_for(language, pack)
    for card in library(language, pack)[::60]:
        for round, best in enumerate((card.clues[0], card.one_word_clues[0], card.emoji)):
            clues = clues_for(card.name, (card.bio,), card.category, rules, round)
            assert clues[0] == best
            assert not any(check_clue(card.name, clue, rules=rules, round=round + 1) for clue in clues)


def test_a_list_without_hints_is_clued_from_any_pack():
    assert clues_for("Toothbrush", ("",), "", RULES, 0)[0] == look_up("toothbrush").clues[0]
    assert clues_for("Mouse", ("works in accounts",), "", RULES, 0) == ("works in accounts",)


def test_hints_are_read_in_the_decks_language():
    hints, rules = ("Elle élève des abeilles",), rules_for("fr")
    category = say("rules.category_Sports", "fr")
    assert clues_for("Wendeline Zwack", hints, "Sports", rules, 0) == (*hints, category)
    assert clues_for("Wendeline Zwack", hints, "", rules, 1) == ("abeilles", "élève")
    assert "🐝" in clues_for("Wendeline Zwack", hints, "", rules, 2)[0]


def test_a_name_written_short_gets_the_librarys_clues():
    assert clues_for("Mozart", (), "", RULES, 0)[0] in look_up("Wolfgang Amadeus Mozart").clues


def test_a_hint_that_holds_the_name_is_given_with_a_gap():
    clues = clues_for("Wendeline Zwack", HINTS, "Contemporary", RULES, 0)
    assert clues == ("Our neighbour … keeps bees", "rides a bicycle", say("rules.category_Contemporary"))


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
