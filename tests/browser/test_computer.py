"""The page that the program opens on the hosting computer."""

import io
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from celebrities.messages import say
from tests.browser.party import Party
from tests.support import cloudflared
from tests.support.server import Server

LAPTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture
def party(browser, tmp_path):
    """With no public address, as on a host's own computer."""
    party = Party(browser, tmp_path)
    party.server = Server(tmp_path / "data", env=cloudflared.install(tmp_path))
    party.url = party.server.url
    with party:
        yield party


def at_the_computer(party):
    laptop = party.screen("laptop", **LAPTOP)
    laptop.page.goto(party.server.computer_link())
    laptop.sees("Saved games")
    return laptop


def agree(screen, label):
    screen.tap(label)
    expect(screen.page.locator("dialog")).to_be_visible()
    screen.tap(label)


def test_only_the_browser_that_used_the_key_gets_the_page(party):
    link, laptop, other = party.server.computer_link(), party.screen("laptop"), party.screen("other")
    laptop.page.goto(link)
    laptop.sees("None yet.")
    assert "#" not in laptop.page.url
    other.page.goto(link)
    other.sees("start the program again")
    laptop.page.goto("about:blank")
    laptop.page.goto(link)
    laptop.sees("None yet.")


def test_a_game_whose_devices_are_gone_is_reopened_and_then_deleted(party):
    code = party.server.new_game(name="Ines")["code"]
    laptop = at_the_computer(party)
    laptop.sees("Ines")
    assert Axe().run(laptop.page).violations_count == 0
    agree(laptop, "Reopen as host")
    expect(laptop.button("House rules")).to_be_visible()
    assert laptop.page.url.endswith(f"/g/{code}")
    laptop.page.goto(f"{party.url}/computer")
    agree(laptop, "Delete")
    laptop.sees("None yet.")
    agree(laptop, "Quit")
    laptop.sees("Celebrities has stopped")
    assert party.server.process.wait(20) == 0


def test_a_finished_game_from_an_older_version_is_exported(party):
    party.server.stop()
    code, entries = "BCDFGHJK", (Path(__file__).parents[1] / "room/stored/format-1.jsonl").read_bytes()
    with closing(sqlite3.connect(party.server.data / "games.sqlite3")) as db, db:
        db.execute("INSERT INTO games VALUES (?, 0)", [code])
        rows = [(code, *numbered) for numbered in enumerate(entries.splitlines(), 1)]
        db.executemany("INSERT INTO entries VALUES (?, ?, 0, ?)", rows)
    party.server.start()
    archive = zipfile.ZipFile(io.BytesIO(at_the_computer(party).download("Export")))
    assert f"{code}-1-record.json" in archive.namelist()


def test_friends_elsewhere_are_invited_with_progress_errors_and_no_restart(party, tmp_path):
    laptop = at_the_computer(party)
    (tmp_path / "manner").write_text("offline")
    laptop.tap("Invite friends elsewhere")
    laptop.sees("failed to request quick Tunnel")

    (tmp_path / "manner").write_text("connects")
    (tmp_path / "hold").touch()
    laptop.tap("Invite friends elsewhere")
    laptop.sees("Connecting to Cloudflare")
    assert party.server.new_game()["join_url"].startswith(party.url)
    (tmp_path / "hold").unlink()
    laptop.sees(cloudflared.TUNNEL)
    assert party.server.new_game()["join_url"].startswith(cloudflared.TUNNEL)

    agree(laptop, "Close the link")
    expect(laptop.button("Invite friends elsewhere")).to_be_enabled()
    assert party.server.new_game()["join_url"].startswith(party.url)


def test_the_lobbys_invitation_follows_the_tunnel_and_only_the_computer_is_offered_it(party):
    code = party.server.new_game(name="Ines")["code"]
    laptop = at_the_computer(party)
    agree(laptop, "Reopen as host")
    link = laptop.page.locator(".invitation .link")
    laptop.page.locator("summary", has_text=say("host.more_options")).click()
    laptop.tap("Invite friends elsewhere")
    expect(link).to_have_text(f"{cloudflared.TUNNEL}/g/{code}")
    agree(laptop, "Close the link")
    expect(link).to_have_text(f"{party.url}/g/{code}")

    phone = party.screen("Milo")
    phone.page.goto(party.url)
    phone.tap("Host a game")
    expect(phone.button("House rules")).to_be_visible()
    expect(phone.page.locator(".invite-elsewhere")).to_have_count(0)
