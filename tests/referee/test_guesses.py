import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from celebrities.messages import LANGUAGES
from celebrities.referee import is_correct, judge_guess
from celebrities.rulesets import RulesError


def verdicts(name, guess):
    return judge_guess(name, guess, rules="celebrities"), judge_guess(name, guess, rules="times-up")


@pytest.mark.parametrize(
    ("name", "guess"),
    [
        ("Sinéad O'Connor", "sinead oconnor!"),
        ("Stephen King", "Steven King"),
        ("Stephen King", "is it stephen king?"),
        ("Stephen King", "King, Stephen"),
        ("Arnold Schwarzenegger", "arnold shwartzeneger"),
        ("Albert Einstein", "Albert Einstien"),
        ("Albert Einstien", "Albert Einstein"),
        ("Leonardo DiCaprio", "Leonardo di Caprio"),
        ("Henry VIII", "Henry the 8th"),
        ("J. K. Rowling", "jk rowling"),
        ("Dr. Seuss", "Doctor Seuss"),
        ("Elton John", "Sir Elton John"),
        ("The Beatles", "beatles"),
        ("Samuel L. Jackson", "Samuel Jackson"),
        ("Martin Luther King Jr.", "Martin Luther King"),
        ("Mozart", "Wolfgang Amadeus Mozart"),
        ("Zofia Kowalczyk", "zofia kowalczik"),
        ("Александр Пушкин", "Aleksandr Pushkin"),
        ("毛泽东", "Mao Zedong"),
        ("🦄", "🦄"),
    ],
)
def test_the_full_name_wins_however_it_is_typed(name, guess):
    assert verdicts(name, guess) == ("right", "right")


@pytest.mark.parametrize(
    ("name", "guess"),
    [
        ("Wolfgang Amadeus Mozart", "Mozart"),
        ("Albert Einstein", "einstien"),
        ("Thomas Kowalczyk", "Tom Kowalczyk"),
        ("Zofia Kowalczyk", "Kowalczyk"),
        ("Anna van Wolferen", "van Wolferen"),
    ],
)
def test_the_commonly_known_name_wins_only_times_up(name, guess):
    assert verdicts(name, guess) == ("nearly", "right")


@pytest.mark.parametrize(
    ("name", "guess"),
    [
        ("Stephen King", "Steve King"),
        ("Michael Jackson", "Jackson"),
        ("Michael Jackson", "Michael"),
        ("Henry VIII", "Henry"),
        ("Edna Smith", "Smith"),
        ("Edna Einstein", "Einstein"),
        ("毛泽东", "泽东"),
    ],
)
def test_a_part_that_could_be_anybody_is_only_nearly(name, guess):
    assert verdicts(name, guess) == ("nearly", "nearly")


@pytest.mark.parametrize(
    ("name", "guess"),
    [
        ("Bill Gates", "Bill Bates"),
        ("Henry VIII", "Henry VII"),
        ("Elizabeth II", "Elizabeth I"),
        ("Michael Jordan", "Michael B. Jordan"),
        ("Michael Jackson", "Janet Jackson"),
        ("Michael Jacksen", "Michael Jordan"),
        ("George W. Bush", "George H. W. Bush"),
        ("Frank Sinatra", "Frank Sinatra Jr."),
        ("Prince Harry", "Prince"),
        ("Cher", "Madonna or Cher"),
        ("李娜", "李纳"),
        ("Cher", ""),
        ("🦄", "🐴"),
    ],
)
def test_somebody_else_never_wins(name, guess):
    assert "right" not in verdicts(name, guess)


def test_unknown_rules_are_a_clear_error():
    with pytest.raises(RulesError, match="charades"):
        is_correct("Cher", "Cher", rules="charades")


@settings(deadline=None)
@given(st.text(max_size=200).filter(str.strip), st.text(max_size=200), st.sampled_from(LANGUAGES))
def test_any_name_wins_itself_and_any_guess_gets_a_verdict(name, guess, language):
    assert is_correct(name, name, language=language)
    assert judge_guess(name, guess, language=language) in ("right", "nearly", "wrong")
    assert set(verdicts(name, guess)) <= {"right", "nearly", "wrong"}


def test_tables_load_on_warming_up_and_not_on_import():
    script = (
        "import sys, celebrities.referee as referee\n"
        "def loaded(): return sum(name in sys.modules for name in ('rapidfuzz', 'jellyfish', 'nicknames'))\n"
        "print(loaded(), referee.lexicon.lexicon.cache_info().currsize); referee.warm_up()\n"
        "print(loaded(), referee.lexicon.lexicon.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["0", "0", "3", "1"]


@pytest.mark.parametrize(
    ("name", "guess"),
    [
        ("孔子", "Kongzi"),
        ("孔夫子", "Kong Fuzi"),
        ("オバマ", "Obama"),
        ("オバマ", "Obamma"),
        ("Ленин", "Lenin"),
    ],
)
def test_a_card_in_another_script_takes_its_own_latin_spelling_though_the_library_has_it(name, guess):
    assert verdicts(name, guess) == ("right", "right")


def test_a_short_name_in_another_alphabet_means_the_library_person():
    assert is_correct("Ленин", "Vladimir Lenin")
    assert not is_correct("Ленин", "John Lennon")


def test_a_character_that_only_sounds_like_a_library_name_does_not_mean_that_person():
    assert not is_correct("猫", "Mao Zedong")
