"""Rulings in each language and with each pack, and on names as people's own lists have them."""

import pytest
from msgspec.structs import replace

from celebrities.messages import LANGUAGES, say
from celebrities.referee import check_clue, is_correct, is_plainly_meant, judge_guess
from celebrities.referee.names import card_for
from celebrities.rulesets import preset


def rules_for(language, pack="names", book="times-up"):
    rules = preset(book)
    return replace(rules, deck=replace(rules.deck, language=language, pack=pack))


@pytest.mark.parametrize(
    ("language", "name", "guess"),
    [
        ("en", "Mahatma Gandhi", "Mahatma Ghandi"),
        ("en", "Arnold Schwarzenegger", "arnold swartzenager"),
        ("en", "Usain Bolt", "husain bolt"),
        ("en", "Elsa (Frozen)", "Elsa"),
        ("en", "Nikola Tesla (1856-1943)", "Nikola Tesla"),
        ("en", "Batman / Bruce Wayne", "bruce wayne"),
        ("en", "Curie, Marie", "Marie Curie"),
        ("en", "Tom and Jerry", "jerry and tom"),
        ("en", "Guns N' Roses", "guns and roses"),
        ("en", "A$AP Rocky", "asap rocky"),
        ("en", "Snow White", "Blanche-Neige"),
        ("en", "Christopher Columbus", "Cristóbal Colón"),
        ("fr", "Père Noël", "le père noël"),
        ("fr", "Le Chat botté", "chat botté"),
        ("fr", "Zinédine Zidane", "c'est zinedine zidane"),
        ("fr", "François Ier", "françois 1er"),
        ("fr", "Louis XIV", "louis quatorze"),
        ("fr", "Astérix & Obélix", "astérix et obélix"),
        ("de", "Biene Maja", "die biene maja"),
        ("de", "Ludwig XIV.", "Ludwig der 14."),
        ("de", "Angela Merkel", "ist es angela merkel?"),
        ("es", "Carlos V", "Carlos quinto"),
        ("es", "Mortadelo y Filemón", "mortadelo & filemon"),
        ("es", "Lionel Messi", "¿es lionel messi?"),
        ("fr", "Louis XVIII", "louis dix-huit"),
        ("fr", "Jeanne d'Arc", "ce serait pas jeanne darc ?"),
        ("de", "Thomas Müller", "Thomas Mueller"),
        ("de", "Snow White", "Schneewittchen"),
    ],
)
def test_the_name_wins_however_the_card_or_the_guess_puts_it(language, name, guess):
    assert is_correct(name, guess, language=language)


@pytest.mark.parametrize(
    ("language", "name", "guess"),
    [
        ("en", "Grandma Jo", "Grandpa Jo"),
        ("en", "Paul Smith", "Paula Smith"),
        ("en", "Will Smith", "Willow Smith"),
        ("en", "Plato", "Pluto"),
        ("en", "Prince", "princess"),
        ("en", "Pac-Man", "Ms. Pac-Man"),
        ("en", "Claude Monet", "Manet"),
        ("en", "Santa Claus", "Mrs Claus"),
        ("en", "Captain America", "America"),
        ("fr", "Claude Monet", "Claude Manet"),
        ("en", "Jon Baker", "Jan Baker"),
        ("en", "Aunt Julia", "Aunt Julie"),
        ("en", "Anna", "Hanna"),
        ("fr", "Louise Kerbrat", "Louis Kerbrat"),
        ("de", "Oma Inge", "Opa Inge"),
        ("es", "Tía Rosa", "Tío Rosa"),
        ("es", "Felipe II", "felipe tercero"),
        ("de", "Queen Elizabeth II.", "Queen Elizabeth I."),
        ("de", "Andreas Koch", "Andrea Koch"),
        ("de", "Sven Bauer", "Sven Brauer"),
        ("fr", "Pascal Martin", "Pascale Martin"),
        ("fr", "Catwoman", "Batwoman"),
        ("es", "Orlando García", "Rolando García"),
        ("es", "Aristóteles", "Aristófanes"),
        ("en", "Mrs Claus", "Mr Claus"),
        ("en", "Mr O'Donnell", "Mr O'Connell"),
        ("en", "The Exorcist", "The Exercise"),
        ("en", "Andrew Pritchard", "Andrea Pritchard"),
        ("de", "Frau Hoffmann", "Herr Hoffmann"),
        ("fr", "Serge Gainsbourg", "Charlotte Gainsbourg"),
    ],
)
def test_a_name_in_its_own_right_is_not_a_slip(language, name, guess):
    assert not is_correct(name, guess, language=language)
    assert not is_plainly_meant(name, guess, rules=rules_for(language))


@pytest.mark.parametrize(
    ("language", "name", "guess"),
    [
        ("en", "Michelle Pfeiffer", "Michelle Fifer"),
        ("en", "Florence Pugh", "Florence Pew"),
        ("en", "Niamh Doherty", "Neve Doherty"),
        ("en", "Kermit the Frog", "Kermit teh Frog"),
        ("en", "Steven Tyler", "Seven Tyler"),
        ("fr", "Bernard Arnault", "Bernard Arnaud"),
        ("fr", "MacGyver", "Mac Giver"),
        ("fr", "Cosette", "Cozette"),
        ("de", "Alexander Zverev", "Alexander Swerew"),
        ("es", "William Shakespeare", "Wiliam Shekspir"),
        ("en", "Marilyn Monroe", "marylin munroe"),
        ("es", "Isaac Newton", "isac niuton"),
        ("es", "Angelina Jolie", "Angelina Yoli"),
    ],
)
def test_a_name_wins_when_it_is_typed_by_ear_or_a_slip_makes_another_word(language, name, guess):
    assert is_correct(name, guess, language=language)


def test_a_colleague_is_not_taken_for_a_misspelling_of_a_library_name():
    deck = rules_for("de").deck
    assert card_for("Thomas Müllre", deck).name == "Thomas Müller"
    assert card_for("Thomas Möller", deck).name == "Thomas Möller"


def test_the_other_cards_in_the_deck_are_never_right():
    deck = ["Erik Kowalczyk", "Eric Kowalczyk"]
    for guess in ("Eric Kowalczyk", "Kowalczyk"):
        assert is_correct("Erik Kowalczyk", guess, rules="times-up")
        assert not is_correct("Erik Kowalczyk", guess, rules="times-up", others=deck)
    assert is_correct("Erik Kowalczyk", "erik kowalczik", others=deck)


@pytest.mark.parametrize(
    ("language", "pack", "name", "guess", "verdict"),
    [
        ("en", "words", "dog", "a dog", "right"),
        ("en", "words", "dog", "chien", "nearly"),
        ("en", "words", "swimming", "to swim", "right"),
        ("en", "pictures", "mouse", "mice", "right"),
        ("en", "words", "bear", "beer", "nearly"),
        ("en", "titles", "101 Dalmatians", "one hundred and one dalmatians", "right"),
        ("en", "titles", "The Lion King", "Le Roi lion", "right"),
        ("en", "titles", "The Lion King", "king", "nearly"),
        ("fr", "words", "cheval", "des chevaux", "right"),
        ("fr", "words", "boulanger", "boulangère", "right"),
        ("fr", "words", "poisson", "poison", "nearly"),
        ("de", "words", "Hund", "Hunde", "right"),
        ("de", "words", "Hund", "Hand", "wrong"),
    ],
)
def test_words_and_titles_are_judged_as_such(language, pack, name, guess, verdict):
    assert judge_guess(name, guess, rules=rules_for(language, pack)) == verdict


@pytest.mark.parametrize(
    ("name", "guess", "is_accepted"),
    [
        ("Madonna", "the singer Madonna", True),
        ("Madonna", "not Madonna", False),
        ("Anthony Fauci", "anthony fouchi", True),
        ("Michael Jackson", "Michael", False),
        ("Michael Jackson", "Jackson", False),
        ("Bill Gates", "Bill Bates", False),
    ],
)
def test_a_giver_can_tell_which_near_guesses_are_plainly_meant(name, guess, is_accepted):
    assert judge_guess(name, guess, rules="times-up") == "nearly"
    assert is_plainly_meant(name, guess, rules="times-up") is is_accepted


@pytest.mark.parametrize(
    ("language", "name", "clue", "round"),
    [
        ("en", "Tom Hanks (actor)", "an actor who ran a lot", 1),
        ("en", "Santa Claus", "brings presents at Christmas", 1),
        ("en", "Beyoncé", "married to Jay-Z", 1),
        ("en", "Martin Luther King", "a thinking man with a dream", 1),
        ("fr", "Le Chat botté", "le félin du conte", 1),
        ("fr", "Le Petit Chaperon rouge", "grand-mère", 2),
        ("de", "Der Weihnachtsmann", "der Alte mit dem Sack", 1),
        ("fr", "Yves Allard", "il y a longtemps, l'ami d'un roi", 1),
        ("fr", "Le Petit Chaperon rouge", "capuche", 2),
        ("fr", "Obélix", "l'irréductible", 2),
        ("fr", "téléphone", "il sonne et on dit allô", 1),
        ("de", "Albert Einstein", "Wuschelkopfphysiker", 2),
        ("de", "Frank Schöbel", "sang in Frankfurt", 1),
        ("es", "Yolanda Ortiz", "rubia y alta o baja", 1),
    ],
)
def test_a_fair_clue_passes(language, name, clue, round):
    assert check_clue(name, clue, round=round, language=language) is None
    assert check_clue(name, clue, round=round, rules=rules_for(language)) is None


@pytest.mark.parametrize(
    ("language", "name", "clue", "kind"),
    [
        ("en", "Elsa (Frozen)", "Queen Elsa", "name"),
        ("en", "Batman / Bruce Wayne", "like John Wayne", "name"),
        ("en", "toothbrush", "for each tooth", "name"),
        ("en", "William Shatner", "bill from star trek", "nickname"),
        ("fr", "Le Chat botté", "il porte des bottes", "name"),
        ("fr", "Jeanne d'Arc", "elle tire à l'arc", "name"),
        ("fr", "nager", "ce que fait un nageur", "name"),
        ("fr", "Nicolas Kerbrat", "on l'appelle Nico", "nickname"),
        ("fr", "Blanche-Neige", "Snow White", "translation"),
        ("fr", "Coluche", "peluche", "rhyme"),
        ("fr", "Molière", "ça commence par un M", "spelling"),
        ("de", "Biene Maja", "lebt im Bienenstock", "name"),
        ("de", "Angela Merkel", "reimt sich auf Ferkel", "rhyme"),
        ("de", "Heino", "fünf Buchstaben", "spelling"),
        ("es", "Caperucita Roja", "va de rojo", "name"),
        ("es", "Francisco Pérez", "le dicen Paco", "nickname"),
        ("es", "Shakira", "rima con mentira", "rhyme"),
        ("es", "Shakira", "empieza por S", "spelling"),
    ],
)
def test_a_foul_is_caught_in_the_decks_language(language, name, clue, kind):
    assert check_clue(name, clue, rules=rules_for(language)).kind == kind


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_word_in_an_emoji_round_is_told_so(language):
    foul = check_clue("Cher", "diva", round=3, language=language)
    assert (foul.kind, foul.reason) == ("words", "emoji_only")
    assert "emoji" in say(f"foul.{foul.reason}", language, word=foul.word).lower()
    assert check_clue("Cher", "pop diva", round=2, language=language).reason == "words"


def test_an_unknown_language_is_a_clear_error():
    with pytest.raises(ValueError, match="en, fr, de, es"):
        check_clue("Cher", "singer", language="xx")
