"""Lists whose layout alone does not say what the cards are."""

import json

import pytest

from celebrities.cards import Card, DeckError
from celebrities.cards.decks import export_deck, parse_deck

FAMOUS = ["Albert Einstein", "Cleopatra", "Sherlock Holmes", "Elvis Presley"]
OURS = ["Aunt Bea", "Coach Ito", "Mr Okafor", "Gran"]
CLUES = ["tall", "loud", "kind"]


def read(text, filename="", **options):
    return parse_deck((text if isinstance(text, str) else json.dumps(text)).encode(), filename, **options)


def names(text, filename="", **options):
    return [card.name for card in read(text, filename, **options).cards]


def lines(pattern, listed, *above):
    return "\n".join([*above, *(pattern.format(name) for name in listed)])


LAYOUTS = {
    "one deck": lambda listed: {"name": "Sunday", "about": "For lunch", "prompts": listed},
    "one wrapped deck": lambda listed: {"pack": {"title": "Sunday", "rows": [{"name": n} for n in listed]}},
    "a list of one deck": lambda listed: [{"title": "Sunday", "tags": ["fun"], "prompts": listed}],
    "groups": lambda listed: {"Ours": listed[:2], "Theirs": listed[2:]},
    "names as keys": lambda listed: dict.fromkeys(listed, CLUES),
    "names as keys of objects": lambda listed: {name: {"taboo": CLUES} for name in listed},
    "cards with lists": lambda listed: [{"name": name, "taboo": CLUES} for name in listed],
    "both names": lambda listed: lines("{}", listed, "First and last name"),
    "both names in German": lambda listed: lines("{}", listed, "Vor- und Nachname"),
    "a first name alone": lambda listed: lines("Red,{}", listed, "Haare,Vorname"),
    "a series of headings": lambda listed: lines("{},tall,loud", listed, "Kuka,Vihje 1,Vihje 2"),
    "a word above sentences": lambda listed: lines("{};Is known all over town", listed, "Kuka;Miksi"),
    "flash cards": lambda listed: lines(
        "<div><i>{}</i></div>\tx<br>y", listed, "#separator:Tab", "#html:true"
    ),
    "flash cards saved again": lambda listed: lines("{},tall", listed, "#separator:tab"),
    "old flash cards": lambda listed: lines("{}&nbsp;\tis well known", listed),
    "links": lambda listed: lines('1. [{}](https://example.org/A_(b),c "d")', listed),
    "links in a table": lambda listed: lines("| [{}](a.md) | 1 |", listed, "| Name | Level |", "|---|---|"),
    "bold type in a table": lambda listed: lines("**{}**\t1", listed, "**Name**\t**Level**"),
    "a sentence": lambda listed: "{}, {}, {} and {}.".format(*listed),
    "a sentence with a last comma": lambda listed: "{}, {}, {}, and {}".format(*listed),
    "a French sentence": lambda listed: "{}, {}, {} et {}".format(*listed),
    "wide commas": "，".join,
    "enumeration commas": lambda listed: "{}、{}\n{}、{}。".format(*listed),
    "a plain YAML list": lambda listed: lines('  - "{}"', listed, "---", "cards:"),
}


@pytest.mark.parametrize("listed", [FAMOUS, OURS])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_cards_are_found_whether_or_not_they_are_famous(layout, listed):
    assert names(LAYOUTS[layout](listed)) == listed


@pytest.mark.parametrize(
    "text",
    [
        [{"title": "Old", "prompts": FAMOUS[:2]}, {"title": "New", "prompts": FAMOUS[2:]}],
        {f"Week {n}": [name] for n, name in enumerate(FAMOUS)},
        lines("{}:\n  - tall\n  - loud", FAMOUS),
        lines("## {}\nWas in the news.", FAMOUS),
        lines("{}", FAMOUS, "Sunday lunch", ""),
    ],
)
def test_the_library_tells_names_from_the_words_around_them_and_the_host_is_told(text):
    deck = read(text)
    assert [card.name for card in deck.cards] == FAMOUS
    assert deck.notes


def test_names_of_any_language_count():
    assert names("Allemagne,Blanche-Neige\nAngleterre,Robin des Bois") == ["Blanche-Neige", "Robin des Bois"]


def test_the_other_reading_of_a_json_file_is_offered():
    text = dict.fromkeys(OURS, CLUES)
    deck = read(text)
    assert deck.cards[0] == Card("Aunt Bea", bio="tall, loud, kind")
    assert "“tall” and the like" in deck.notes[0]
    assert names(text, column=[column.samples for column in deck.columns].index(tuple(CLUES))) == CLUES


def test_a_stranger_above_famous_names_is_kept_with_a_note():
    deck = read(lines("{}", FAMOUS, "Kuka"))
    assert deck.cards[0].name == "Kuka"
    assert "If it is a title" in deck.notes[0]


def test_a_heading_is_obeyed_but_famous_names_beside_it_get_a_note():
    deck = read("Name,Pick\n" + "\n".join(map(",".join, zip(OURS, FAMOUS, strict=True))))
    assert [card.name for card in deck.cards] == OURS
    assert "another column" in deck.notes[0]


def test_sentences_with_no_heading_are_the_bios():
    assert read(lines("{}\tWas in all the papers", FAMOUS)).cards[0].bio == "Was in all the papers"


@pytest.mark.parametrize("last", ["Tom and Jerry", "Crosby & Nash", "Sammy Davis, Jr."])
def test_a_sentence_keeps_a_name_whole(last):
    assert names(f"Gran, Cleopatra, Aunt Bea, Sting, and {last}")[-2:] == ["Sting", last]


def test_a_short_sentence_is_split_if_its_names_are_famous():
    assert names("{}, {} and {}".format(*FAMOUS)) == FAMOUS[:3]


@pytest.mark.parametrize(
    ("listed", "kept"),
    [
        ("tâche taché TÂCHE tache", "tâche taché"),
        ("pate pâte pâté", "pate pâté"),
        ("Antonin_Dvořák Antonín_Dvořák antonin_dvorak", "Antonin_Dvořák"),
        ("F F# Disney Disney+ f# Jay-Z jayz!", "F F# Disney Disney+ Jay-Z"),
    ],
)
def test_accents_and_signs_can_make_another_word(listed, kept):
    assert names("\n".join(listed.split())) == kept.split()


@pytest.mark.parametrize(
    ("text", "filename"),
    [
        (lines("- name: {}\n  level: 2", OURS), ""),
        (lines("{}:\n  hint: tall", OURS), "list.txt"),
        (f"cards: [{', '.join(OURS)}]", "list.YML"),
    ],
)
def test_yaml_with_fields_is_refused_with_advice(text, filename):
    with pytest.raises(DeckError, match=r"YAML.*one a line"):
        read(text, filename)


def test_a_colon_in_a_name_is_not_yaml():
    listed = ["Alien: Covenant", "Alien: Romulus", "Up", "Jaws", "Heat"]
    assert names(lines("- {}", listed)) == listed


def test_an_exported_card_keeps_what_looks_like_markup():
    cards = [Card("[a](https://example.org)"), Card("<b>A</b>&nbsp;")]
    assert parse_deck(export_deck(cards)).cards == cards
