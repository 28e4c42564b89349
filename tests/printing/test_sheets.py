import pickle
import re
from pathlib import Path

import pypdfium2
import pytest
import reportlab
from click.testing import CliRunner

from celebrities.cards import PACKS, Card, boxes, library
from celebrities.cli.printing import print_
from celebrities.messages import LANGUAGES, say
from celebrities.printing import MAX_NAMES, PAPERS, SHEETS, PrintError, printable, render, unprintable
from celebrities.printing.card_sheets import HEIGHT, WIDTH
from celebrities.printing.lettering import Lettering
from celebrities.rulesets import PRESETS, amend, preset

# It has "∞", which the built-in font lacks.
VERA = Path(reportlab.__file__).with_name("fonts") / "Vera.ttf"
CROWDED = {
    "rounds": [{"kind": "custom", "wording": "Hum the tune of it " * 10, "guesses": "one"}] * 10,
    "teams": {"split": "count", "count": 32},
    "foul_ends_turn": True,
    "foul_costs_point": True,
}


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def words(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pages).split())


def squeezed(text):
    """Without what line breaks may add or take away."""
    return "".join(filter(str.isalnum, text))


def card_at(page, column, row):
    """The text within one card's cut lines."""
    width, height = page.get_size()
    left, top = width / 2 + (column - 1) * WIDTH, height / 2 + (2.5 - row) * HEIGHT
    return squeezed(page.get_textpage().get_text_bounded(left, top - HEIGHT, left + WIDTH, top))


def coloured_pixels(page, *, mirrored=False):
    image = page.render(scale=1).to_pil().convert("HSV").getchannel("S").point(lambda s: 255 * (s > 100))
    left, top, right, bottom = image.getbbox()
    return (image.width - right, top, image.width - left, bottom) if mirrored else (left, top, right, bottom)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_yellow_side_lands_behind_its_blue_side(paper):
    front, back = pages(render("cards", cards=[Card(f"Henry {n:02}x") for n in range(20)], paper=paper))
    for place in range(10):
        row, column = divmod(place, 2)
        assert f"Henry{2 * place:02}x" in card_at(front, column, row)
        assert f"Henry{2 * place + 1:02}x" in card_at(back, 1 - column, row)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_frames_meet_when_the_sheet_is_turned_over(paper, size):
    front, back = pages(render("cards", cards=[Card("Sting")], paper=paper))
    assert front.get_size() == pytest.approx(size, abs=1)
    assert coloured_pixels(back, mirrored=True) == pytest.approx(coloured_pixels(front), abs=2)


def test_one_side_gives_every_name_its_own_card():
    front, back = pages(render("cards", cards=[Card("Sting"), Card("Adele")], one_side=True))
    assert "Adele" in card_at(front, 1, 0)
    assert card_at(back, 0, 0) == card_at(back, 1, 0) == "Celebrities"


@pytest.mark.parametrize("box", boxes())
def test_a_box_and_its_booklet_hold_every_name(box):
    cards = [card for card in library() if card.box == box]
    printed, booklet = (squeezed(words(*pages(render(sheet, box=box)))) for sheet in ("cards", "booklet"))
    assert [card.name for card in cards if squeezed(card.name) not in printed] == []
    assert [card.name for card in cards if squeezed(card.bio) not in booklet] == []


@pytest.mark.parametrize("name", ["W" * 200, "Hubert Blaine Wolfeschlegelsteinhausenbergerdorff " * 4])
def test_a_long_name_stays_on_its_card(name):
    front, _ = pages(render("cards", cards=[Card(name)]))
    assert squeezed(name) in card_at(front, 0, 0)


@pytest.mark.parametrize("sheet", ["cards", "booklet"])
@pytest.mark.parametrize("name", ["Lech Wałęsa", "Hồ Chí Minh", "Σαπφώ", "Лев Толстой", "<b>A&B</b>"])
def test_accents_greek_cyrillic_and_markup_print_as_written(sheet, name):
    assert name in words(*pages(render(sheet, cards=[Card(name)])))


@pytest.mark.parametrize("card", [Card("宮崎駿"), Card("Sting", category="🎸"), Card("Sting", bio="مغني")])
def test_a_character_that_the_font_lacks_stops_the_print(card):
    with pytest.raises(PrintError, match="--font") as caught:
        render("booklet", cards=[card])
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_the_cards_that_can_be_printed_are_set_apart_from_the_rest():
    kept, faults = printable([Card("宮崎駿"), Card("Sting", "🎸", "Sings"), Card("Adele", bio="مغنية")])
    assert kept == [Card("Sting", "", "Sings"), Card("Adele")]
    assert [fault.params["text"] for fault in faults] == ["宮崎駿", "🎸", "مغنية"]
    assert printable([Card("∞")], VERA) == ([Card("∞")], [])


def test_both_weights_of_the_font_lack_the_same_characters():
    everything = "".join(map(chr, range(0x3000)))
    assert unprintable(everything) == Lettering("ExtraBold", None).lacking(everything)
    assert unprintable("Лев\u200b 駿e\u0301\n") == "駿"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_all_that_the_library_needs(language):
    assert unprintable("".join(c.name + c.bio for pack in PACKS for c in library(language, pack))) == ""


@pytest.mark.parametrize(("language", "pack"), [("fr", "names"), ("de", "words"), ("en", "titles")])
def test_cards_follow_the_language_and_the_pack(language, pack):
    cards = [card for card in library(language, pack) if card.box == 1]
    rules = amend(preset("times-up"), {"deck": {"language": language, "pack": pack}})
    for sheet, options in [
        ("cards", {"rules": rules}),
        ("booklet", {"card_language": language, "pack": pack}),
    ]:
        printed = squeezed(words(*pages(render(sheet, **options))))
        assert [card.name for card in cards if squeezed(card.name) not in printed] == []
        assert squeezed(say(f"rules.category_{cards[0].category}", language)) in printed


def test_the_language_of_the_headings_alone_leaves_the_cards_in_english():
    front = words(pages(render("cards", language="fr"))[0])
    assert "Boîte 1" in front
    assert all(squeezed(card.name) in squeezed(front) for card in library()[:20:2])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("deck", [{"pack": "words"}, {"pack": ["names", "titles"]}, {"theme": "Cheeses"}])
def test_no_sheet_speaks_of_names_when_the_cards_are_not_names(language, deck):
    named = re.compile(r"name|\bnoms?\b|nombre|who’s", re.IGNORECASE)
    for book in ("celebrities", "times-up"):
        rules = amend(preset(book), {"deck": deck})
        for sheet in ("rules", "blanks", "booklet"):
            text = words(*pages(render(sheet, rules=rules, language=language, cards=[Card("Brie")])))
            assert not named.search(text)


def test_blank_cards_and_the_rules_give_the_theme():
    rules = amend(preset("celebrities"), {"deck": {"theme": "Cheeses"}})
    assert words(*pages(render("blanks", rules=rules))).count("Cheeses") == 10
    assert "Cheeses" in words(*pages(render("rules", rules=rules)))
    assert "Animal" in words(*pages(render("blanks", pack="words")))


def test_another_font_supplies_what_is_missing():
    cards = [Card("Лев ∞")]
    with pytest.raises(PrintError, match="U\\+221E"):
        render("cards", cards=cards)
    assert "Лев ∞" in words(*pages(render("cards", cards=cards, font=VERA)))
    with pytest.raises(PrintError, match="either"):
        render("cards", cards=[Card("宮崎駿")], font=VERA)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"font": __file__}, "bad_font"),
        ({"font": "absent.ttf"}, "no_such_font"),
        ({"paper": "a3"}, "unknown_choice"),
        ({"language": "../en"}, "unknown_choice"),
        ({"box": 5}, "unknown_choice"),
        ({"box": 4, "card_language": "fr"}, "unknown_choice"),
        ({"card_language": "it"}, "unknown_choice"),
        ({"pack": "songs"}, "unknown_choice"),
        ({"cards": []}, "no_cards"),
        ({"cards": [Card("W" * 201)]}, "too_long"),
        ({"cards": [Card("Sting", bio="W" * 1001)]}, "too_long"),
        ({"cards": [Card("Sting")] * (MAX_NAMES + 1)}, "too_many_cards"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(options, code):
    with pytest.raises(PrintError) as caught:
        render("cards", **options)
    assert caught.value.code == code
    assert len({caught.value.text(language) for language in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", [*map(preset, PRESETS), amend(preset("draft"), CROWDED)])
def test_the_rules_fit_one_page(rules, language):
    (page,) = pages(render("rules", rules=rules, language=language, paper="letter"))
    assert str(rules.seconds) in words(page)
    assert squeezed(say("print.winner", language)) in squeezed(words(page))


def test_the_summary_follows_the_chosen_rules():
    book, box = (words(*pages(render("rules", rules=preset(name)))) for name in ("celebrities", "times-up"))
    for sentence in ("No passing.", "No nicknames.", "may swap up to 2"):
        assert sentence in box
        assert sentence not in book


def test_score_sheets_serve_teams_and_neighbours_for_every_round():
    rules = amend(preset("times-up"), {"rounds": [{"kind": "mime"}] * 3 + [{"kind": "statue"}]})
    teams, neighbours = map(words, pages(render("scoresheet", rules=rules)))
    assert "Teams" in teams
    assert "Neighbours" in neighbours
    assert all("Round 4" in page and "Statue" in page for page in (teams, neighbours))


def test_blank_cards_have_a_line_for_the_category():
    (page,) = pages(render("blanks", language="de"))
    assert words(page).count("Kategorie") == 10


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("list.txt").write_text("Björk\nbjork\n", encoding="utf-8")
    Path("kanji.txt").write_text("宮崎駿\n黒澤明\n", encoding="utf-8")
    return lambda line: CliRunner().invoke(print_, line.split())


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_command_writes_each_sheet(command, sheet):
    assert command(f"{sheet} --box 1 --paper letter --rules fishbowl --output out.pdf").exit_code == 0
    assert pages(Path("out.pdf").read_bytes())[0].get_size() == (612, 792)


def test_the_command_prints_a_deck_and_says_what_it_merged(command):
    assert "merged" in command("cards --deck list.txt --output out.pdf").stderr
    assert "Björk" in words(*pages(Path("out.pdf").read_bytes()))


def test_the_command_names_a_card_that_it_cannot_print_and_prints_the_rest(command):
    Path("mixed.txt").write_text("宮崎駿\nBjörk\n", encoding="utf-8")
    result = command("cards --deck mixed.txt --output out.pdf")
    assert (result.exit_code, "Left out “宮崎駿”" in result.stderr) == (0, True)
    assert "Björk" in words(*pages(Path("out.pdf").read_bytes()))


def test_the_command_prints_a_pack_in_another_language(command):
    assert command("booklet --pack words --card-language es --output out.pdf").exit_code == 0
    assert "Palabras · 627 entradas" in words(pages(Path("out.pdf").read_bytes())[0])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--deck kanji.txt --output out.pdf", "--font"),
        ("--pack words --box 2 --output out.pdf", "Only names"),
        ("--box 9 --output out.pdf", "1, 2, 3"),
        ("--deck absent.txt --output out.pdf", "Cannot open"),
        ("--deck list.txt --output list.txt", "overwrite"),
        ("--deck list.txt --output absent/out.pdf", "Cannot write"),
    ],
)
def test_a_failed_command_names_the_cause_and_writes_nothing(command, options, cause):
    result = command(f"cards {options}")
    assert result.exit_code != 0
    assert cause in result.stderr
    assert not Path("out.pdf").exists()
    assert Path("list.txt").read_text(encoding="utf-8").startswith("Björk")
