import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from celebrities.messages import LANGUAGES, say
from celebrities.referee import Foul, check_clue
from celebrities.rulesets import RulesError, amend, preset

KINDS = ("name", "nickname", "translation", "rhyme", "spelling", "words")


def kind_of(name, clue, rules="times-up", round=1):
    foul = check_clue(name, clue, rules=rules, round=round)
    return foul and foul.kind


@pytest.mark.parametrize(
    ("name", "clue"),
    [
        ("Albert Einstein", "Professor EINSTEIN's theory"),
        ("Albert Einstein", "e i n s t e i n"),
        ("Albert Einstein", "Ein stein"),
        ("Albert Einstein", "E1n$t3in"),
        ("Albert Einstein", "Einst*in"),
        ("Albert Einstein", "Ein\u200bstein"),
        ("Albert Einstein", "Ｅｉｎｓｔｅｉｎ"),
        ("Albert Einstein", "🅴🅸🅽🆂🆃🅴🅸🅽"),
        ("Albert Einstein", "nietsnie"),
        ("Albert Einstein", "Einsteeeein"),
        ("Albert Einstein", "Einstien"),
        ("Tom Cruise", "\u0421ruis\u0435 control"),
        ("Tom Cruise", "he likes cruising"),
        ("Bill Gates", "you open a garden gate"),
        ("Taylor Swift", "she moves swiftly"),
        ("Charles Darwin", "Darwinism"),
        ("Barack Obama", "he brought in Obamacare"),
        ("Will Smith", "think of a blacksmith"),
        ("Henry VIII", "the eighth king"),
        ("Batman", "he dresses as a bat"),
        ("Neil Armstrong", "strong"),
        ("Al Pacino", "Big Al"),
        ("Beyoncé", "beyonce"),
        ("Zofia Kowalczyk", "Mrs Kowalczyk from school"),
        ("Александр Пушкин", "стихи Пушкина"),
        ("Александр Пушкин", "Pushkin"),
        ("毛泽东", "他叫泽东"),
        ("🦄", "a 🦄"),
    ],
)
def test_part_of_the_name_is_a_foul_however_it_is_written(name, clue):
    assert kind_of(name, clue) == kind_of(name, clue, "celebrities") == "name"


@pytest.mark.parametrize(
    ("name", "clue"),
    [
        ("Muhammad Ali", "an Italian alien stayed alive"),
        ("Tim Burton", "he made it three times"),
        ("Joan of Arc", "the heroine of France"),
        ("Vincent van Gogh", "he never drove a van"),
        ("Buddy Holly", "never went to Hollywood"),
        ("Stephen King", "👑"),
        ("Stephen King", "he can sing a bit but mostly writes horror"),
        ("William Tell", "he will shoot an apple"),
        ("William Shatner", "he once met Bill Murray"),
        ("Harry Potter", "he casts a spell and gets a letter"),
        ("Romeo", "his story starts with a party and ends in a tomb"),
        ("Mother Goose", "nursery rhymes with pictures"),
        ("Donald Duck", "he sounds like he is angry"),
        ("Judi Dench", "M"),
        ("Elton John", "born Reginald Dwight"),
        ("Whitney Houston", "the voice of a generation"),
        ("毛泽东", "中国领导人"),
        ("Cher", ""),
    ],
)
def test_a_fair_clue_passes(name, clue):
    assert kind_of(name, clue) is None


@pytest.mark.parametrize(
    ("name", "clue", "kind"),
    [
        ("Margaret Thatcher", "the iron lady", "nickname"),
        ("Robert Plumtree", "his friends say Bob", "nickname"),
        ("William Plumtree", "we call him Bill", "nickname"),
        ("Bill Plumtree", "william", "nickname"),
        ("William Plumtree", "bill from accounts", "nickname"),
        ("Tom Plumtree", "little tommy", "nickname"),
        ("John Plumtree", "in Madrid he would be Juan", "translation"),
        ("Edna Black", "schwarz", "translation"),
        ("Peter Woods", "Pierre Bois", "translation"),
        ("Pierre Dupont", "Peter", "translation"),
    ],
)
def test_only_times_up_forbids_nicknames_and_translations(name, clue, kind):
    assert kind_of(name, clue) == kind
    assert kind_of(name, clue, "celebrities") is None


@pytest.mark.parametrize(
    ("name", "clue"),
    [
        ("Bill Gates", "rhymes with plates"),
        ("Bill Gates", "plates"),
        ("Bill Gates", "think of plates and find a rhyme"),
        ("Bill Gates", "a rich man who likes to fill plates all day"),
        ("Barack Obama", "sounds like llama"),
        ("Zofia Kowalczyk", "her surname rhymes with toothpick"),
        ("Elvis Plumtree", "pelvis"),
        ("Pat Plumtree", "fat flat hat"),
        ("Tom Cruise", "crews"),
        ("Pablo Picasso", "pick ass oh"),
    ],
)
def test_a_rhyme_that_is_meant_is_a_foul(name, clue):
    assert kind_of(name, clue) == kind_of(name, clue, "celebrities") == "rhyme"


@pytest.mark.parametrize(
    "clue",
    [
        "starts with an E",
        "begins with Ein",
        "the first letter is a vowel",
        "his surname has eight letters",
        "initials A.E.",
        "A. E.",
        "AE the physicist",
        "E _ _ s t _ _ n",
        "echo india november",
        "E as in elephant",
        "S then T",
        "it has two n's in it",
        "anagram of nineties",
        "commence par E",
    ],
)
def test_letter_hints_are_fouls(clue):
    assert kind_of("Albert Einstein", clue) == kind_of("Albert Einstein", clue, "celebrities") == "spelling"


@pytest.mark.parametrize("clue", ["J.K.", "JK, the wizard author", "her initials are J. K."])
def test_only_celebrities_allows_initials_that_are_in_the_name(clue):
    assert kind_of("J. K. Rowling", clue, "celebrities") is None
    assert kind_of("J. K. Rowling", clue) is not None
    assert kind_of("J. K. Rowling", "J.K.R.", "celebrities") is not None


@pytest.mark.parametrize(
    "clue",
    ["top hat", "top-hat-man", "top_hat", "TopHat", "tophat", "top🎩hat", "civilwarpresident", "civilwar"],
)
def test_round_two_refuses_several_words(clue):
    assert kind_of("Abraham Lincoln", clue, round=2) == "words"


@pytest.mark.parametrize(
    "clue",
    [
        "president",
        "🎩 beard 🇺🇸",
        " Gettysburg! ",
        "hip-hop",
        "ex-lawyer",
        "U.S.A.",
        "1865",
        "railroad",
        "总统",
    ],
)
def test_round_two_takes_one_word_with_any_emoji(clue):
    assert kind_of("Abraham Lincoln", clue, round=2) is None


@pytest.mark.parametrize("clue", ["hat", "🎩 a", "1865", "🅰️🅱️", "ⓐ", "🇦 🇧 🇪", "🇦🇧", "🆗", "ℹ️", "帽", "⠁⠃"])
def test_round_three_refuses_any_writing(clue):
    assert kind_of("Abraham Lincoln", clue, round=3) == "words"


@pytest.mark.parametrize("clue", ["🎩🧔🏻‍♂️🎭", "🇺🇸 🇫🇷", "🎩 + 🎭?", "1️⃣6️⃣", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "🫨"])
def test_round_three_takes_emoji_and_real_flags(clue):
    assert kind_of("Abraham Lincoln", clue, round=3) is None


def test_real_flags_may_not_spell_the_name():
    assert kind_of("Madonna", "🇲🇦🇩🇴🇳🇦", round=3) == "spelling"


def test_the_form_follows_the_rounds_kind_and_not_its_number():
    assert kind_of("Cher", "singer", "fishbowl", round=2) == "words"
    assert kind_of("Cher", "singer", "fishbowl", round=3) is None
    rounds = [{"kind": "statue"}, {"kind": "custom", "wording": "Sing it"}]
    house = amend(preset("times-up"), {"rounds": rounds, "forbidden": []})
    assert kind_of("Cher", "singer", house, round=1) == "words"
    assert kind_of("Cher", "it is Cher", house, round=2) is None


def test_a_foul_quotes_the_givers_own_spelling():
    assert check_clue("Penélope Cruz", "Ask PENÉLOPE") == Foul("name", "PENÉLOPE")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_every_foul_is_explained_in_every_language(kind, language):
    assert "Gates" in say(f"foul.{kind}", language, word="Gates")


def test_unknown_rules_are_a_clear_error():
    with pytest.raises(RulesError, match="charades"):
        check_clue("Cher", "singer", rules="charades")


@pytest.mark.parametrize("number", [0, 4, -1, "1"])
def test_a_round_that_the_rules_lack_is_a_clear_error(number):
    with pytest.raises(ValueError, match="from 1 to 3"):
        check_clue("Cher", "singer", round=number)


odd_text = st.text(
    st.one_of(st.characters(), st.sampled_from("aeinstl'/(), *_.-[\\🇦🇪🎩\u200d")), max_size=200
)


def test_the_word_on_the_card_is_named_before_one_that_is_made_from_it():
    assert check_clue("Mark Wahlberg", "he led Marky Mark and the Funky Bunch").word == "Mark"


@settings(deadline=None)
@given(odd_text, odd_text, st.integers(1, 3), st.sampled_from(LANGUAGES))
def test_any_text_gets_a_ruling(name, clue, number, language):
    foul = check_clue(name, clue, rules="times-up", round=number, language=language)
    assert foul is None or (foul.kind in KINDS and foul.word)
