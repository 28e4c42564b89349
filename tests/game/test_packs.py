"""Which of the library's cards a game is dealt."""

from collections import Counter

import pytest

from celebrities.cards import library, look_up
from celebrities.game.core import commands as c
from celebrities.messages import LANGUAGES
from tests.support.table import HOST, Party, playing, small


def names_in(language, pack):
    return {card.name for card in library(language, pack)}


def dealt(played=(), **deck):
    party = Party("times-up", deck=small(40) | deck)
    party.host(c.Start(list(played)))
    return party.deck


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("age", "pack"), [(4, "pictures"), (8, "words"), (11, "names")])
def test_children_are_dealt_cards_for_their_age_in_their_language(language, age, pack):
    party = Party(deck={"language": language})
    party.host(c.Answer("children", True, age))
    party.host(c.SetRules(preset="times-up"))
    party.reach("between").start_turn()
    assert set(party.deck) <= {card.name for card in library(language, pack) if card.family}
    assert bool(party.you(party.giver).giving.cards[0].picture) == (pack == "pictures")
    assert party.view.wording.names == (pack == "names")


def test_mixed_packs_are_dealt_in_equal_parts():
    deck = dealt(pack=["words", "titles"], language="fr")
    assert Counter(name in names_in("fr", "words") for name in deck) == {True: 20, False: 20}


def test_evening_after_evening_nothing_repeats_until_the_pack_is_used_up_and_then_the_oldest_come_first():
    played = []
    for _ in range(len(library("en", "pictures")) // 40):
        played += dealt(played, pack="pictures")
    assert len(set(played)) == len(played) == 200
    assert set(dealt(played, pack="pictures")) & set(played) == set(played[:31])


def test_the_deal_goes_on_through_the_boxes_unless_one_is_chosen():
    first_box = [card.name for card in library() if card.box == 1]
    assert {look_up(name).box for name in dealt()} == {1}
    assert set(dealt(first_box)).isdisjoint(first_box)
    assert {
        (look_up(name).box, look_up(name).side) for name in dealt(first_box, boxes=[1], side="yellow")
    } == {(1, "yellow")}


def test_a_rule_file_that_names_no_language_keeps_the_tables():
    party = Party(deck={"language": "de"})
    party.host(c.SetRules(toml='base = "draft"'))
    assert party.table.rules.deck.language == "de"
    party.host(c.SetRules(toml='[deck]\nlanguage = "fr"\npack = "words"'))
    assert (party.table.rules.deck.language, party.table.rules.deck.packs) == ("fr", ("words",))


@pytest.mark.parametrize(("hint", "givers"), [("", {HOST}), ("Works here.", {HOST, "Chip"})])
def test_a_computer_only_guesses_a_list_that_it_knows_nothing_about(hint, givers):
    party = Party(players=1, teams={"split": "count", "count": 1})
    party.host(c.AddComputer())
    party.host(
        c.UseDeck([c.OwnCard("Cleopatra"), *(c.OwnCard(f"Colleague {n}", bio=hint) for n in range(9))])
    )
    assert (party.view.lobby.unclued, party.view.lobby.computers_give) == ((0, True) if hint else (9, False))
    party.reach("between")
    assert {party.take_turn() for _ in range(2)} == givers


def test_a_team_names_itself_and_keeps_the_name_for_another_game():
    party = playing(cards=2)
    member = next(name for name in party.teams[0] if name != HOST)
    party.refused(member, c.NameTeam(1, "Losers"), "not_your_team")
    party.send(member, c.NameTeam(0, " The  Quizzards "))
    party.finish()
    party.host(c.PlayAgain())
    assert [team.name for team in party.reach("teams").view.teams] == ["The Quizzards", ""]
