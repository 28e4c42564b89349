from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from celebrities.bots import rank_names
from celebrities.bots.ranking import emoji_for, scored_names
from celebrities.cards import Card, library
from celebrities.messages import LANGUAGES
from celebrities.referee import check_clue

AUNT = Card("Aunt Zofia", clues=("keeps bees in Gdansk", "knits purple scarves"))


def written(*hints):
    return [Card(f"Card {number}", clues=(hint,)) for number, hint in enumerate(hints)]


def best_of(clue, cards, language="en"):
    (name, score), (_, second) = scored_names(
        clue, among=[card.name for card in cards], extra=cards, language=language
    )[:2]
    return name if score > second else None


@pytest.mark.parametrize(
    ("clues", "name"),
    [
        (["Which painter cut off his own ear?"], "Vincent van Gogh"),
        (["singer", "one glove", "moonwalk"], "Michael Jackson"),
        ("playwright, Hamlet, Stratford", "William Shakespeare"),
        ("relativity", "Albert Einstein"),
        ("relativty", "Albert Einstein"),
        ("🌻👂🎨", "Vincent van Gogh"),
    ],
)
def test_sentences_loose_words_typos_and_emoji_find_the_name(clues, name):
    assert rank_names(clues)[0] == name


@pytest.mark.parametrize(
    ("clue", "hint", "other_hint"),
    [
        ("theater", "theatre", "cinema"),
        ("grey colours", "gray color", "green"),
        ("wrote", "writes", "runs"),
        ("movie", "film", "soup"),
        ("dog", "poodle", "teapot"),
        ("France", "French", "German"),
        ("lightsaber", "light saber", "light"),
        ("top hat", "top hat", "hat top"),
        ("eighties", "1980s", "1950s"),
        ("she knits", "her knitting", "his knitting"),
        ("🐝", "keeps bees", "keeps goats"),
        ("🇵🇱", "Polish", "Danish"),
        ("👍🏿", "thumbs up", "elbows"),
    ],
)
def test_a_clue_finds_the_same_idea_in_other_words(clue, hint, other_hint):
    assert best_of(clue, written(other_hint, hint)) == "Card 1"


@pytest.mark.parametrize(
    ("language", "clue", "hint", "other_hint"),
    [
        ("fr", "l'ecrivain", "Un écrivain", "un écran"),
        ("fr", "chanteuses", "chanteur", "chantier"),
        ("fr", "a écrit", "écrire", "crier"),
        ("fr", "belge", "Belgique", "Suisse"),
        ("fr", "🐝", "élève des abeilles", "élève des chèvres"),
        ("de", "Bienen", "Bienenzüchter", "Ziegenzüchter"),
        ("de", "Gartenzwergsammler", "Sammler", "Sänger"),
        ("de", "Buecher", "Buch", "Becher"),
        ("de", "gesungen", "singen", "sinken"),
        ("es", "escribió", "escribe", "escucha"),
        ("es", "computadora", "ordenador", "impresora"),
    ],
)
def test_each_language_finds_its_own_inflections_and_compounds(language, clue, hint, other_hint):
    assert best_of(clue, written(other_hint, hint), language) == "Card 1"


@pytest.mark.parametrize(
    ("language", "pack", "clue", "name"),
    [
        ("fr", "names", "chef gaulois battu par César", "Vercingétorix"),
        ("de", "names", "geizige Ente, badet im Geld", "Dagobert Duck"),
        ("es", "names", "pintó las meninas", "Diego Velázquez"),
        ("en", "titles", "dinosaurs escape", "Jurassic Park"),
        ("fr", "words", "construit des barrages", "castor"),
        ("de", "pictures", "darauf reitet man", "Pferd"),
        ("en", ["names", "words"], "slow, with a shell and a slimy trail", "snail"),
    ],
)
def test_a_clue_finds_its_card_in_any_language_and_pack(language, pack, clue, name):
    assert rank_names(clue, language=language, pack=pack)[0] == name


def test_a_world_name_is_found_by_what_only_another_languages_entry_has():
    einstein = next(card for card in library("fr") if card.key == "Albert Einstein")
    assert "Bohr" not in str(einstein)
    assert dict(scored_names("Niels Bohr", language="fr"))[einstein.name] > 0


def test_among_may_name_cards_of_any_pack():
    assert rank_names("barks", among=["Cher", "dog"]) == ["dog", "Cher"]


def test_every_library_name_is_ranked_once_even_with_no_clue():
    assert sorted(rank_names([])) == sorted(card.name for card in library())
    assert {score for _, score in scored_names("")} == {0}


def test_among_narrows_the_ranking_to_library_names():
    among = iter(["pablo picasso", "Vincent van Gogh", "Nobody At All"])
    assert rank_names("sunflowers", among=among) == ["Vincent van Gogh", "Pablo Picasso"]
    assert rank_names("sunflowers", among=[]) == []


def test_a_person_named_in_the_clue_is_not_the_answer():
    assert rank_names("Beatle who wrote songs with John Lennon")[0] == "Paul McCartney"


def test_a_written_card_is_known_for_one_call_only():
    before = scored_names("bees, scarves")
    assert scored_names("bees, scarves", extra=[AUNT])[0][0] == AUNT.name
    assert scored_names("bees, scarves") == before


def test_a_written_card_gets_no_boost():
    scores = scored_names("sunflowers, ear", extra=[AUNT])
    assert scores[0][0] == "Vincent van Gogh"
    assert dict(scores)[AUNT.name] == 0


def test_threads_get_the_same_answers():
    clues = ["moonwalk", "relativity", "🌻👂", "queen of Egypt"] * 3
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(rank_names, clues)) == [rank_names(clue) for clue in clues]


def test_a_hint_becomes_emoji_that_lead_back_to_it():
    emoji = emoji_for("keeps bees and wears a top hat in France")
    assert emoji == "🐝🎩🇫🇷"
    assert scored_names(emoji_for(" ".join(AUNT.clues)), extra=[AUNT], among=[AUNT.name])[0][1] > 0
    assert emoji_for("the qwzx of it") == ""


@settings(deadline=None, max_examples=50)
@given(
    st.text(max_size=200) | st.sampled_from(["abc", "ok button", "letter a", "free", "information", "100"]),
    st.sampled_from(LANGUAGES),
)
def test_any_text_can_be_ranked_and_its_emoji_are_a_legal_mime(text, language):
    assert len(rank_names(text, language=language)) == len(library(language))
    assert check_clue("Cher", emoji_for(text, language), round=3) is None
