"""A host's own cards and rules, and the pages for playing on paper."""

import csv
import io
import json
import subprocess

from playwright.sync_api import expect

from tests.browser.game import NO_HURRY, Game
from tests.browser.networks import WiFi
from tests.browser.party import NAMES, TABLET
from tests.cards.workbooks import xlsx
from tests.support import needs

SCIENTISTS = ["Marie Curie", "Émilie du Châtelet", "Ibn al-Haytham", "Mr Okafor from 4B"]


def text_of(pdf, *options):
    command = [needs.program("pdftotext"), *options, "-", "-"]
    return " ".join(
        subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode().split()
    )


def cards_shown(screen):
    return screen.page.locator(".deck-card bdi")


def kept(screen):
    return screen.page.evaluate("JSON.parse(localStorage.decks)")


def visit(party, page):
    visitor = party.screen("Ines")
    visitor.page.goto(party.url)
    visitor.tap("More")
    visitor.page.get_by_role("link", name=page).click()
    return visitor


def test_a_teacher_uploads_a_spreadsheet_and_the_class_plays_those_cards(party, tmp_path):
    rows = [["Name", "Category", "Bio"], *([name, "Science", f"Chapter {len(name)}"] for name in SCIENTISTS)]
    sheet = tmp_path / "Year 9.xlsx"
    sheet.write_bytes(xlsx({"Cards": [*rows, ["marie curie ", "", ""]]}))
    teacher = party.host("", **TABLET)
    pupils = [party.guest(name) for name in NAMES[:4]]
    teacher.tap("My own list")
    teacher.upload(sheet)
    teacher.sees("4 cards read")
    teacher.sees("so they were merged")
    teacher.tap("Play with these cards")
    teacher.sees("Your 4 cards are in the game.")
    expect(teacher.button("Year 9")).to_have_attribute("aria-pressed", "true")
    teacher.house_rule("Seconds a turn", NO_HURRY)
    teacher.tap("Start")

    game = Game([teacher, *pupils], 4).begin()
    giver = game.start_turn()
    giver.sees("Science")
    giver.tap("Who’s that?")
    giver.sees(f"Chapter {len(giver.card)}")
    played = []
    while game.left:
        played.append(giver.card)
        game.got()
    assert sorted(played) == sorted(SCIENTISTS)
    game.end_turn()
    game.finish(cards=4)

    # Next week's class is a new game, and the deck is still on the teacher's tablet.
    teacher.page.goto(party.url)
    teacher.tap("Host a game")
    teacher.tap("Year 9")
    teacher.sees("Your 4 cards are in the game.")


def test_a_pasted_list_needs_no_writing_and_a_long_one_gets_through(party):
    ines = party.host()
    ines.add_by_name(NAMES[1:4])
    ines.tap("My own list")
    ducks = [f"Duckling number {number} of the big pond" for number in range(599)]
    ines.type("Or paste names, one a line", "\n".join(["Huey, Dewey and Louie", *ducks]))
    ines.tap("Read the list")
    ines.sees("600 cards read")
    expect(cards_shown(ines).first).to_have_text("Huey, Dewey and Louie")
    ines.tap("Play with these cards")
    ines.sees("Your 600 cards are in the game.")
    ines.tap("Start")
    Game([ines], 40).begin().start_turn()
    assert ines.card in ["Huey, Dewey and Louie", *ducks]
    ines.sees("40 cards left")


def test_an_unclear_column_is_asked_about_and_the_deck_is_exported_and_printed(party, tmp_path):
    pets = ["Captain Biscuit", "Doctor Quack", "Mister Whiskers"]
    owners = ["Edna Pruitt", "Bertie Okafor", "Gladys Lund"]
    (tmp_path / "pets.csv").write_text("".join(f"{a};{b}\n" for a, b in zip(owners, pets, strict=True)))
    (tmp_path / "pets.pdf").write_bytes(b"%PDF-1.7\n")
    ines = visit(party, "My decks")
    ines.upload(tmp_path / "pets.pdf")
    expect(ines.page.locator(".notice")).to_contain_text("PDF")
    ines.upload(tmp_path / "pets.csv")
    column = ines.page.get_by_role("combobox", name="Where the names are")
    expect(column).to_be_visible()
    assert not ines.offers("Keep this deck")
    column.select_option(label=column.locator("option", has_text=pets[0]).first.inner_text())
    expect(cards_shown(ines)).to_have_text(pets)
    ines.tap("Keep this deck")

    ines.page.reload()
    exported = ines.download("Export pets").decode("utf-8-sig")
    assert [row[0] for row in csv.reader(io.StringIO(exported))][1:] == pets
    ines.page.goto(f"{party.url}/print")
    ines.choose("On the cards", "pets")
    ines.switch("One name a card")
    front = text_of(ines.download("Download the PDF"), "-l", "1")
    assert all(word in front for pet in pets for word in pet.split())

    ines.page.goto(f"{party.url}/decks")
    ines.tap("Delete pets")
    ines.tap("Delete pets")
    ines.sees_no("Kept on this device")


def test_the_preview_names_a_card_that_cannot_be_printed_and_any_card_can_be_fixed(party):
    ines = visit(party, "My decks")
    ines.type("Or paste names, one a line", "Aunt Odil\n宮崎駿\nTypo\nGran")
    ines.tap("Read the list")
    ines.sees("One card can be played on screen but not printed: 宮崎駿")
    ines.type("Name of the deck", "Family")
    ines.tap("Aunt Odil")
    ines.type("On the card", "Aunt Odile")
    for name in ("Typo", "Gran"):
        ines.tap(name)
        ines.tap("Remove")
    ines.tap("Put back Gran")
    ines.tap("Add a card")
    ines.page.keyboard.type("Uncle Bert")
    ines.tap("Keep this deck")
    ines.sees("4 cards")
    names = ["Aunt Odile", "宮崎駿", "Gran", "Uncle Bert"]
    assert kept(ines) == [{"title": "Family", "cards": [{"name": name} for name in names]}]

    ines.page.goto(f"{party.url}/print")
    ines.choose("On the cards", "Family")
    ines.sees("not printed: 宮崎駿")
    assert "Uncle Bert" in text_of(ines.download("Download the PDF"))


def test_a_long_deck_that_version_0_2_kept_opens_whole_and_keeps_each_change(party):
    cards = [{"name": f"Élève {n}", "category": "8B", "bio": "Sings.", "difficulty": 2} for n in range(5000)]
    decks = [{"title": "Pets", "cards": [{"name": "Rex"}]}, {"title": "School", "cards": cards}]
    ines = visit(party, "My decks")
    ines.page.evaluate("decks => { localStorage.decks = decks }", json.dumps(decks))
    ines.page.reload()
    ines.tap("Edit School")
    ines.tap("Later cards")
    ines.sees("251–500 of 5000")
    ines.type("Search", "eleve 4999")
    ines.tap("Élève 4999")
    ines.type("Hint", "Came last.")
    ines.type("Name of the deck", "Pets")
    ines.page.keyboard.press("Tab")
    ines.page.reload()
    cards[-1]["bio"] = "Came last."
    assert kept(ines) == [decks[0], {"title": "Pets 2", "cards": cards}]


def test_hints_and_a_new_name_reach_the_lobby_that_uses_the_deck(party):
    ines = party.host()
    ines.tap("Add a computer")
    ines.tap("Easy computer")
    ines.tap("My own list")
    ines.type("Or paste names, one a line", "Aunt Odile\nUncle Bert\nCousin Pia")
    ines.tap("Read the list")
    ines.tap("Play with these cards")
    ines.sees("don’t know 3 of your cards")
    ines.tap("My own list")
    ines.tap("Edit My list")
    ines.tap("Aunt Odile")
    ines.type("Hint", "Keeps bees.")
    ines.page.keyboard.press("Enter")
    ines.page.keyboard.type("Drives a tram.")
    ines.tap("Done")
    ines.sees("don’t know one of your cards")

    # Closing the sheet is as good as Done.
    ines.tap("My own list")
    ines.tap("Edit My list")
    ines.sees("Drives a tram.")
    ines.type("Name of the deck", "Family")
    ines.page.keyboard.press("Escape")
    expect(ines.button("Family")).to_have_attribute("aria-pressed", "true")
    ines.tap("Menu")
    ines.tap("Print a box")
    assert "Cousin Pia" in text_of(ines.download("Download the PDF"))


def test_printing_starts_from_the_games_cards(party):
    ines = party.host()
    ines.tap("Words")
    ines.unfold("Length, language and more")
    ines.choose("Language of the cards", "Français")
    ines.tap("Menu")
    ines.tap("Print a box")
    ines.choose("What to print", "The booklet")
    assert "abeille" in text_of(ines.download("Download the PDF"), "-l", "1")
    ines.choose("What to print", "Blank cards")
    assert "Something to guess" in text_of(ines.download("Download the PDF"))


def test_the_booklet_finds_a_name(party):
    ines = visit(party, "Who’s who")
    names = ines.page.locator(".entries strong")
    first = names.first.inner_text()
    ines.tap("More")
    expect(names.first).not_to_have_text(first)
    ines.type("Search", "beyonce")
    expect(ines.page.locator(".entries li", has_text="Beyoncé").first).to_contain_text("Musician")
    ines.type("Search", "qqqq")
    ines.sees("0 cards")


def test_the_timer_page_keeps_time_and_score_for_a_game_on_paper(party):
    ines = visit(party, "Timer and scores")
    ines.type("Seconds a turn", "1")
    ines.tap("Start the clock")
    ines.sees("Time’s up!")
    for label in ("One more for Stars", "One more for Stars", "Round 2", "One more for Stars"):
        ines.tap(label)
    ines.page.reload()
    ines.sees("2+1+0 = 3")
    ines.tap("Clear the scores")
    ines.tap("Clear the scores")
    ines.sees_no("= 3")


def test_house_rules_are_set_in_the_lobby_and_a_round_is_added_mid_game(party):
    ines = party.host()
    milo = party.guest("Milo")
    ines.add_by_name(["Yara", "Kofi"])
    ines.unfold("Length, language and more")
    ines.choose("How long?", "We have 15 minutes")
    expect(ines.page.get_by_role("combobox", name="How long?")).to_contain_text("About 15 minutes")
    ines.tap("House rules")
    ines.tap("Time’s Up!")
    expect(ines.button("Time’s Up!")).to_have_attribute("aria-pressed", "true")
    for group in ("Cards", "Rounds", "Turns and fouls"):
        ines.page.locator("dialog summary", has_text=group).click()
    ines.type("Seconds a turn", str(NO_HURRY))
    ines.page.get_by_role("spinbutton", name="Cards", exact=True).fill("4")
    ines.page.keyboard.press("Tab")
    ines.choose("Before play, each player", "Sees no cards")
    ines.switch("A foul costs a point")
    ines.confirm("Remove round 3")
    ines.confirm("Remove round 2")
    ines.page.get_by_label("Your own wording").fill("Speak like a pirate.")
    ines.tap("Close")
    ines.tap("Time’s Up!")  # It is already chosen, so the changes stay.
    expect(milo.page.locator(".how li strong")).to_have_text(["Speak like a pirate."])
    ines.tap("Start")

    game = Game([ines, milo], 4, rounds=2).begin()
    giver = game.start_turn()
    giver.tap("I fouled")
    game.won[1, game.giver_name] -= 1
    game.got(3)
    game.turn_ended()
    ines.tap("Menu")
    ines.tap("House rules")
    ines.page.locator("dialog summary", has_text="Rounds").click()
    ines.tap("Add a round")
    ines.page.keyboard.press("Escape")
    game.play_until(2)
    milo.sees("Strike one pose and freeze.")
    game.finish()


def test_quick_changes_to_the_rules_do_not_undo_each_other(party):
    with WiFi(party) as wifi:
        party.url = wifi.url
        ines = party.host()
        ines.tap("House rules")
        ines.page.locator("dialog summary", has_text="Rounds").click()
        with wifi.outage():
            ines.type("Your own wording (optional)", "Hum it.")
            ines.tap("Add a round")
            ines.switch("Everybody types")
            expect(ines.page.get_by_role("checkbox", name="Everybody types")).to_be_checked()
            ines.confirm("Remove round 1")
        ines.tap("Close")
        ines.tap("Menu")
        ines.tap("How to play")
        rounds = ines.page.locator(".how li strong")
        expect(rounds).to_have_count(3)
        expect(rounds).to_contain_text(["single word", "Hum it.", "emoji"])
        ines.page.keyboard.press("Escape")
        ines.tap("House rules")
        expect(ines.page.get_by_role("checkbox", name="Everybody types")).to_be_checked()


def test_house_rules_are_loaded_from_a_file_and_printed(party, tmp_path):
    file = tmp_path / "rules.toml"
    ines = party.host()
    ines.add_by_name(NAMES[1:4])
    ines.tap("House rules")
    file.write_text("secconds = 45")
    ines.upload(file)
    ines.sees("There is no setting called “secconds”")
    file.write_text(
        'base = "times-up"\nname = "Sunday lunch"\nseconds = 75\n[deck]\ncards = 6\nhand = "none"\n'
        '[[rounds]]\nkind = "custom"\nwording = "Whistle it."'
    )
    ines.upload(file)
    ines.sees("Your house rules are in use.")
    ines.tap("Close")
    expect(ines.button("Sunday lunch")).to_have_attribute("aria-pressed", "true")

    ines.tap("Menu")
    ines.tap("Print a box")
    ines.choose("What to print", "The rules on one page")
    assert "Whistle it." in text_of(ines.download("Download the PDF"))
    ines.page.keyboard.press("Escape")
    ines.tap("Start")
    game = Game([ines], 6, rounds=1).begin()
    ines.sees("Whistle it.")
    expect(ines.button("Start my 75 seconds")).to_be_visible()
    game.play_turn(6)
    game.finish()
