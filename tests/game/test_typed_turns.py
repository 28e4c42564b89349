"""Turns in which clues and guesses are typed, and the referee reads them."""

import pytest

from celebrities.game.core import commands as c
from celebrities.game.play.typed import GUESSES_WITH_A_COMPUTER, MAX_LINES
from celebrities.game.setup.solo import play_now
from tests.support.table import HOST, Party, playing


def typing(name="Stephen King", rules="celebrities", round=1):
    """A turn whose only card has this name."""
    party = Party(rules, typed=True)
    party.host(c.UseDeck([c.OwnCard(name)]))
    party.reach("between")
    for _ in range(round - 1):
        party.win_round()
    return party.start_turn()


def test_the_giver_cannot_win_a_typed_card_at_the_last_call():
    party = typing()
    party.refused(party.giver, c.LastCard(1, 0, got=True), "not_now")


@pytest.mark.parametrize(
    ("rules", "name", "round", "clue", "foul"),
    [
        ("celebrities", "Stephen King", 1, "a king of horror", "name"),
        ("celebrities", "Stephen King", 1, "his surname starts with K", "spelling"),
        ("celebrities", "Stephen King", 1, "rhymes with ring", "rhyme"),
        ("celebrities", "Stephen King", 2, "horror writer", "words"),
        ("celebrities", "Stephen King", 3, "horror", "emoji_only"),
        ("times-up", "Abraham Lincoln", 1, "Honest Abe", "nickname"),
        ("times-up", "Cinderella", 1, "Cendrillon", "translation"),
        ("times-up", "Stephen King", 1, "rhymes with ring", "rhyme"),
        ("times-up", "Stephen King", 1, "his surname starts with K", "spelling"),
        ("times-up", "Stephen King", 1, "another Stephen", "name"),
    ],
)
def test_a_foul_is_stopped_before_anybody_sees_it(rules, name, round, clue, foul):
    party = typing(name, rules, round)
    party.refused(party.giver, party.about(c.Clue, text=clue), foul)
    assert party.view.turn.lines == []


def test_celebrities_allows_initials_that_are_part_of_the_name():
    party = typing("J. K. Rowling")
    party.clue("J. K. wrote about wizards")
    assert party.who_sees("J. K. wrote about wizards") == set(party.names)


def test_round_one_allows_any_words_and_any_number_of_guesses():
    party = typing()
    party.refused(
        party.guesser, party.about(c.Guess, player=party.id(party.guesser), text="Poe"), "wait_for_clue"
    )
    party.clue("He wrote about a haunted hotel")
    party.clue("and a clown")
    assert [party.guess("Agatha Christie") for _ in range(10)] == ["wrong"] * 10
    assert (party.guess("stephen king"), party.scores) == ("right", [1, 0])


def test_celebrities_needs_the_full_name_and_nearly_does_not_use_up_the_one_guess():
    party = typing(round=2)
    party.clue("horror")
    assert (party.guess("Steve King"), party.view.turn.progress.card) == ("nearly", 0)
    assert party.guess("Stephen King") == "right"


def test_times_up_takes_the_commonly_known_name():
    party = typing("Wolfgang Amadeus Mozart", "times-up")
    party.clue("child prodigy from Salzburg")
    assert (party.guess("Mozart"), party.scores) == ("right", [1, 0])


def test_round_two_is_one_word_and_then_one_guess():
    party = playing(round=2, typed=True).start_turn()
    missed = party.card
    party.clue("🎭")
    party.refused(party.giver, party.about(c.Clue, text="🎭"), "wait_for_guess")
    assert party.guess("Nobody Atall") == "wrong"
    assert party.card != missed
    assert party.who_sees(missed) == {party.giver}


@pytest.mark.parametrize("cards", [2, 5])
@pytest.mark.parametrize("round", [1, 2])
@pytest.mark.parametrize("rules", ["celebrities", "times-up"])
def test_the_giver_can_accept_a_guess_that_the_referee_refused(rules, round, cards):
    party = playing(rules, cards=cards, round=round, typed=True).start_turn()
    rest = party.pile[1:]
    party.refused(party.giver, party.about(c.Accept, 0), "not_now")
    party.clue("🎭")
    party.guess("Nobody Atall")
    party.refused(party.guesser, party.about(c.Accept, 0), "only_giver")
    party.send(party.giver, party.about(c.Accept, 0))
    assert (party.view.turn.progress.won, party.pile) == (1, rest)


def test_accepting_a_guess_at_the_last_card_ends_the_round():
    party = typing(round=2)
    party.clue("horror")
    party.guess("the It man")
    party.send(party.giver, party.about(c.Accept, 0))
    assert (party.view.round, party.scores) == (2, [1, 1])


def test_only_the_guessing_team_answers_and_the_giver_cannot_tap_a_card_won():
    party = typing()
    party.clue("horror")
    outsider = party.teams[1][0]
    party.refused(outsider, party.about(c.Guess, player=party.id(outsider), text="Poe"), "only_guesser")
    party.refused(party.giver, party.about(c.Got), "not_now")
    party.refused(party.giver, party.about(c.Clue, text=" "), "empty")


def test_a_typed_turn_is_longer_holds_no_cards_ahead_and_ends_at_the_buzzer():
    party = playing()
    party.host(c.SetTyped(0, True))
    assert len(party.start_turn().you(party.giver).giving.cards) == 1
    party.wait(89_999)
    assert party.view.moment == "running"
    party.wait(1)
    assert (party.view.moment, party.view.up.typed, party.view.up.limit_ms) == ("between", False, 30_000)


def test_a_turn_holds_only_so_many_lines():
    party = typing()
    for _ in range(MAX_LINES):
        party.clue("🎭")
    party.refused(party.giver, party.about(c.Clue, text="🎭"), "too_many_lines")


def test_a_computers_team_types_and_a_card_that_beats_it_is_retired():
    party = Party("times-up", 1, teams={"split": "count", "count": 1})
    party.host(c.AddComputer())
    party.host(c.UseDeck([c.OwnCard("Aunt Zelda")]))
    party.reach("between")
    for _ in range(2):
        party.start_turn().clue("🎭")
        for _ in range(GUESSES_WITH_A_COMPUTER):
            party.guess("")
    assert (party.view.moment, party.view.review.plays[0].result) == ("final", "retired")


def test_play_now_goes_from_an_empty_table_to_the_computers_first_turn():
    party = Party(players=0)
    for command in play_now(HOST):
        party.host(command)
    assert (party.up, party.view.up.typed, len(party.deck)) == ("Chip", True, 6)
