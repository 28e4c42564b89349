"""The pocket edition, built as for publishing, and played with its file host gone."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys

from celebrities.cards import library
from tests.browser import seeded
from tests.browser.game import NO_HURRY, START, Game
from tests.browser.party import PHONE
from tests.browser.pocket import READY, FileHost, Visitor, build
from tests.browser.test_typed import play_with_a_computer
from tests.browser.webkit import WebKitPhone
from tests.support import needs

ROOT = Path(__file__).parents[2]
TEAMS = [["Player 1", "Player 3"], ["Player 2", "Player 4"]]
FULL_PROGRAM = re.compile(r"need the full program.*pipx install http\S+\.whl")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Once for all the processes of a run."""
    needs.need(shutil.which("node") and (ROOT / "node_modules/pyodide").exists(), "Pyodide (npm install)")
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "pocket"
    try:
        folder.mkdir()
    except FileExistsError:
        while not (folder / "finished").exists():
            time.sleep(0.2)
    else:
        try:
            build(folder)
        finally:
            (folder / "finished").touch()
    return folder


@pytest.fixture
def host(built, tmp_path):
    with FileHost(shutil.copytree(built, tmp_path / "www")) as host:
        yield host


@pytest.fixture
def visit(browser, host):
    visits, phones, elsewhere = SimpleNamespace(browser=browser, errors=[]), [], []

    def visit(tempo=0, **device):
        visits.tempo = tempo
        phones.append(phone := Visitor(visits, host.url, **device))
        ours = (host.url, "blob:", "data:")
        phone.context.on("request", lambda asked: asked.url.startswith(ours) or elsewhere.append(asked.url))
        return phone

    yield visit
    for phone in phones:
        phone.context.close()
    assert visits.errors == elsewhere == []


def two_teams(phone):
    phone.tap("2 teams")
    phone.waits_for(START)
    game = Game([phone], cards=48)
    game.teams = TEAMS
    return game


def back_in_the_turn(phone):
    phone.reopen()
    phone.tap("Back to the game")
    phone.page.get_by_role("timer").wait_for()


def test_two_teams_play_a_whole_game_with_no_signal_and_a_closed_tab(visit, host):
    phone = visit().arrive()
    host.stop()
    phone.context.set_offline(True)
    phone.reopen()
    game = two_teams(phone)
    phone.sees("Hand this to Player 1")
    phone.tap("See my first card")
    assert phone.card in {card.name for card in library()} and phone.taps <= 3
    phone.tap("Start the clock")
    game.giver, game.giver_name = phone, "Player 1"
    game.got(2)
    phone.sees("46 cards left")
    in_hand = phone.card
    # The outbox is empty once the engine has answered, and so the game must come back from the log alone.
    eventually(phone, lambda: not phone.has_unsent)

    back_in_the_turn(phone)
    phone.sees("46 cards left")
    phone.sees_no(in_hand)
    phone.tap("I’m Player 1")
    phone.sees("Paused")
    phone.tap("Carry on")
    assert phone.card == in_hand
    game.end_turn()
    phone.house_rule("Seconds a turn", NO_HURRY)
    game.finish(cards=30)
    phone.tap("Save")
    assert phone.download("Picture").startswith(b"\x89PNG")

    phone.reopen()
    phone.tap("More")
    phone.page.get_by_role("link", name="Past games").click()
    phone.page.get_by_role("link", name="Scores of game 1").click()
    phone.waits_for("Save")
    game.check_scores()
    phone.tap("Save")
    assert "Player 3" in phone.download("Scores").decode()
    assert "Player 3" in json.dumps(json.loads(phone.download("Record")))


def test_one_person_plays_a_whole_solo_game_with_no_signal_and_a_closed_tab(visit, host):
    phone = visit(tempo=0.15).arrive()
    host.stop()
    phone.tap("Play now")
    phone.page.get_by_label("Your guess").wait_for()
    play_with_a_computer(phone, until=lambda seen: seen["right"], cards=6)
    phone.context.set_default_timeout(60_000)
    back_in_the_turn(phone)
    phone.sees("Paused")
    phone.tap("Carry on")
    play_with_a_computer(phone, until=lambda seen: seen["over"], cards=6)
    phone.sees("A new personal best!")


def test_a_table_brings_its_own_names_and_list_and_is_told_what_needs_more(visit, host, tmp_path):
    phone = visit().arrive()
    phone.tap("Set up")
    phone.waits_for("Add by name")
    link = phone.page.get_by_text(FULL_PROGRAM).inner_text().split()[-1]
    assert (host.site / link.removeprefix(host.url)).read_bytes().startswith(b"PK")
    phone.add_by_name(["Ines", "Milo", "Yara", "Kofi"])
    phone.unfold("Length, language")
    phone.choose("Language of the cards", "Français")
    eventually(phone, lambda: not phone.has_unsent)
    assert {path.split("/")[-1][:3] for path, _ in host.asked} & {"fr-", "de-", "es-"} == {"fr-"}

    host.stop()
    phone.choose("Language of the cards", "Deutsch")
    phone.sees("Connect to the internet once to get the cards in this language: Deutsch.")
    phone.tap("My own list")
    (tmp_path / "names.xlsx").write_bytes(b"PK\x03\x04 and the rest of a workbook")
    phone.upload(tmp_path / "names.xlsx")
    expect(phone.page.locator("dialog")).to_contain_text(FULL_PROGRAM)
    phone.type("Or paste names, one a line", "Aunt Zoë\nUncle Bob")
    phone.tap("Read the list")
    phone.tap("Play with these cards")
    phone.tap("My own list")
    assert "Aunt Zoë" in phone.download("Export").decode()
    phone.tap("Close")
    phone.tap("Menu")
    phone.tap("Who’s who")
    expect(phone.page.locator("dialog")).to_contain_text(re.compile("Acteur|Actrice|Chanteu", re.I))
    phone.tap("Back")
    phone.tap("Close")
    phone.tap("Start")
    phone.tap("Let’s play")
    phone.tap(START)
    assert phone.card in ("Aunt Zoë", "Uncle Bob")

    phone.page.goto(f"{host.url}?timer")
    phone.tap("One more for Stars")
    phone.sees("1+0+0 = 1")
    phone.page.goto(f"{host.url}?print")
    phone.sees(FULL_PROGRAM)


def checksum(data):
    return b64encode(sha256(data).digest()).decode()


def publish(site, title, arrives=b"new"):
    """A version with another title and one more file, of which the host holds `arrives`."""
    release = json.loads((site / "release.json").read_text())
    old, path = release["path"], f"releases/{title}.json"
    file = {"path": f"{title}.txt", "type": "text/plain", "size": 3}
    release["files"].append(file | {"sha256": checksum(b"new")})
    page = re.sub("<title>.*</title>", f"<title>{title}</title>", release["page"].replace(old, path))
    (site / file["path"]).write_bytes(arrives)
    for name in (path, "release.json"):
        (site / name).write_text(json.dumps(release | {"path": path, "page": page}))


def eventually(phone, check):
    deadline = time.monotonic() + 30
    while not check():
        assert time.monotonic() < deadline
        phone.page.wait_for_timeout(100)


def test_a_new_version_comes_whole_and_between_games_and_opens_the_old_ones(visit, host):
    phone = visit().arrive()
    publish(host.site, "Broken", arrives=b"ne")
    phone.reopen()
    eventually(phone, lambda: any(path.endswith("Broken.txt") for path, _ in host.asked))
    phone.reopen()
    two_teams(phone).play_turn(cards=3)
    assert phone.page.title() == "Celebrities"

    (host.site / "Broken.txt").write_bytes(b"new")
    publish(host.site, "Newer")
    phone.reopen()
    eventually(phone, lambda: phone.page.evaluate("caches.match('next-release').then(Boolean)"))
    host.stop()
    phone.reopen()
    phone.tap("Back to the game")
    phone.sees("Hand this to Player 2")
    assert phone.page.title() == "Celebrities"
    phone.tap("Menu")
    phone.confirm("End the game now")
    phone.waits_for("Save")

    game = phone.page.url
    phone.reopen()
    expect(phone.page).to_have_title("Newer")
    phone.page.goto(game)
    phone.waits_for("Save")
    expect(phone.page.locator("tr.winner td").last).to_have_text("3")


def test_a_turn_survives_a_second_tab_and_a_hidden_page(visit, host):
    phone = visit().arrive()
    game = two_teams(phone)
    game.start_turn()
    game.got()
    phone.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    phone.sees("Paused")

    first, phone.page = phone.page, phone.context.new_page()
    phone.page.goto(first.url)
    phone.sees("The game is open in another tab")
    phone.tap("Play here instead")
    expect(first.get_by_text("The game is open in another tab")).to_be_visible()
    phone.waits_for("I’m Player 1")
    phone.sees("47 cards left")


def test_full_storage_is_explained_and_play_starts_once_there_is_room(visit, host):
    phone = visit()
    tools, origin = phone.context.new_cdp_session(phone.page), host.url.rsplit("/", 3)[0]
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    phone.arrive(ready="no room to keep the game")
    phone.tap("2 teams")
    phone.page.get_by_text("storage is full").first.wait_for()
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    two_teams(phone)
    phone.sees("Hand this to Player 1")


def test_refused_storage_is_explained(visit, host):
    [worker] = host.site.rglob("worker.js")
    refuse = b'indexedDB.open = () => { throw new DOMException("", "SecurityError") };'
    old, new = worker.read_bytes(), refuse + worker.read_bytes()
    worker.write_bytes(new)
    for release in (host.site / "release.json", *host.site.glob("releases/*")):
        release.write_text(release.read_text().replace(checksum(old), checksum(new)))
    phone = visit()
    phone.page.goto(host.url)
    phone.page.get_by_text("It refuses to store games").wait_for()


def test_a_browser_that_cannot_run_it_is_told_why_in_its_own_language(visit, host):
    phone = visit(locale="fr-CA")
    phone.page.goto(host.url)
    phone.sees("2 équipes")
    phone.context.add_init_script("delete window.WebAssembly")
    phone.page.reload()
    phone.sees("WebAssembly est désactivé")


def test_a_seeded_game_and_the_referee_give_what_they_do_under_cpython(browser, host):
    release = json.loads((host.site / "release.json").read_text())
    (loader,) = (file["path"] for file in release["files"] if file["path"].endswith("code/python.js"))
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"{host.url}licences.txt")
        found = page.evaluate(
            """async ([root, release, loader, source]) => {
                const { python, install } = await (await import(root + loader)).startPython(root, release);
                await Promise.all(["en", "de"].map(install));
                return python.runPython(`${source}\noutcome()`);
            }""",
            [host.url, release, loader, Path(seeded.__file__).read_text(encoding="utf-8")],
        )
    assert found == seeded.outcome()


def test_a_game_is_played_in_webkit(host, tmp_path):
    with WebKitPhone(tmp_path, seconds=90) as phone:
        phone.open(host.url.replace("127.0.0.1", "party.test")).sees("The address must start with https.")
        phone.open(host.url).sees(READY)
        host.stop()
        phone.open(host.url).tap("Set up")
        phone.tap("Add by name")
        for name in ("Ines", "Milo", "Yara", "Kofi"):
            phone.type("Name", name)
            phone.tap("Add")
            phone.until(lambda name=name: name in phone.text, name)
        phone.tap("Close")
        phone.tap("My own list")
        phone.type("Or paste names, one a line", f"Aunt Sue{Keys.ENTER}Uncle Bob")
        for label in ("Read the list", "Play with these cards", "Start", "Let’s play"):
            phone.tap(label)
        phone.tap("See my first card")
        assert phone.card in ("Aunt Sue", "Uncle Bob")
        steps = ("Got it", "Start the clock", "See my first card", "I’m ", "Show the")
        for _ in range(40):  # Some twenty taps, after which the check holds at once.
            phone.until(lambda: phone.offers("Save") or any(map(phone.try_to_tap, steps)), "the next step")
        totals = phone.run(
            "return [...document.querySelectorAll('tbody td:last-child')].map((x) => x.innerText)"
        )
        assert len(totals) == 2 and sum(map(int, totals)) == 6 and phone.errors == []


def test_the_build_leaves_somebody_elses_site_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, "-m", "scripts.pocket.site", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 2 and "holds other files" in done.stderr
    assert (tmp_path / "index.html").read_text() == "mine"
