import asyncio
import io
import os
import time
import zipfile

import psutil
import pypdfium2
import pytest

from celebrities.game import Refusal
from celebrities.server.workers.file_worker import FileWorker
from tests.server.asking import body_of, outcome
from tests.support.server import Server, eventually


def read(session, server, data, **query):
    return session.post(f"{server.url}/api/decks/read", data=io.BytesIO(data), params=query)


async def test_a_pasted_list_is_read_with_notes_in_the_devices_language(session, server):
    pasted = "Beyoncé\nHuey, Dewey and Louie\nbeyonce \nCleopatra\nZorro".encode()
    deck = await body_of(read(session, server, pasted))
    assert [card["name"] for card in deck["cards"]] == [
        "Beyoncé",
        "Huey, Dewey and Louie",
        "Cleopatra",
        "Zorro",
    ]
    french = await body_of(
        session.post(f"{server.url}/api/decks/read", data=pasted, headers={"Cookie": "language=fr"})
    )
    assert len(french["notes"]) == len(deck["notes"]) == 1
    assert french["notes"] != deck["notes"]


async def test_another_column_can_be_chosen(session, server):
    table = b"Name,Played by\nZorro,Antonio Banderas\nCleopatra,Elizabeth Taylor\n"
    deck = await body_of(read(session, server, table, filename="films.csv"))
    actors = next(n for n, column in enumerate(deck["columns"]) if column["samples"][0] == "Antonio Banderas")
    chosen = await body_of(read(session, server, table, filename="films.csv", column=actors))
    assert (deck["cards"][0]["name"], chosen["cards"][0]["name"]) == ("Zorro", "Antonio Banderas")


async def test_an_exported_deck_keeps_a_formula_as_text_and_reads_back(session, server):
    cards = [{"name": "=1+1", "category": "Fictional", "bio": "A sum."}, {"name": "Aunt Odile"}]
    sheet = await body_of(session.post(f"{server.url}/api/decks/export", json={"cards": cards}))
    assert b"\n'=1+1," in sheet
    assert (await body_of(read(session, server, sheet, filename="deck.csv")))["cards"] == cards


def swollen_workbook():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", b" " * (51 << 20))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("make", "code", "limit"),
    [
        (lambda: b"x" * (5 * 1024 * 1024 + 1), "too_big", "5 MB"),
        (swollen_workbook, "too_big_unpacked", "50 MB"),
        (lambda: b"".join(b"Name %d\n" % number for number in range(50_010)), "too_many_cards", "50000"),
    ],
    ids=["size", "unpacked", "cards"],
)
async def test_a_deck_past_a_limit_is_refused_by_its_name(session, server, make, code, limit):
    refusal = await body_of(read(session, server, make()))
    assert refusal["code"] == code
    assert limit in refusal["text"].replace(",", "")


async def test_own_cards_are_printed(session, server):
    order = {"sheet": "booklet", "cards": [{"name": "Aunt Odile", "bio": "Keeps bees."}], "paper": "letter"}
    pdf = pypdfium2.PdfDocument(await body_of(session.post(f"{server.url}/api/print", json=order)))
    assert pdf[0].get_size() == (612, 792)
    assert "Keeps bees." in "".join(page.get_textpage().get_text_range() for page in pdf)


async def first_page(session, server, **order):
    pdf = await body_of(session.post(f"{server.url}/api/print", json=order))
    return pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


async def test_a_card_that_the_font_cannot_set_is_foreseen_and_the_rest_are_printed(session, server):
    check = session.post(f"{server.url}/api/print/check", json={"text": "駿Björk"})
    assert await body_of(check) == {"unprintable": "駿"}
    assert "Björk" in await first_page(session, server, cards=[{"name": "駿"}, {"name": "Björk"}])


async def test_a_pack_is_printed_in_its_language(session, server):
    page = await first_page(session, server, sheet="booklet", card_language="fr", pack="words")
    assert "abeille" in page


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ({"sheet": "poster"}, "unknown_choice"),
        ({"rules": "chess"}, "unknown_rules"),
        ({"pack": "songs"}, "unknown_choice"),
        ({"cards": [{"name": "駿"}]}, "needs_font"),
        ({"cards": 3}, "malformed"),
    ],
)
async def test_an_impossible_print_is_refused(session, server, order, code):
    assert await outcome(session.post(f"{server.url}/api/print", json=order)) == (400, code)


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("end", [Server.kill, Server.stop])
async def test_the_worker_does_not_outlive_the_server(session, tmp_path, end):
    with Server(tmp_path / "data") as server:
        assert await outcome(read(session, server, b"Zorro")) == (200, None)
        children = psutil.Process(server.process.pid).children()
        assert children
        end(server)
        eventually(lambda: all(map(gone, children)))
    assert "Traceback" not in server.output


@pytest.mark.parametrize("job", [(os._exit, 1), (time.sleep, 60)], ids=["crashes", "hangs"])
async def test_a_bad_job_spoils_no_other(job):
    worker = FileWorker()
    try:
        first = psutil.Process(await worker.run(os.getpid))
        worker.most_seconds = 0.2
        bad = asyncio.create_task(worker.run(*job))
        await asyncio.sleep(0)
        worker.most_seconds = 60
        assert await worker.run(os.getpid) != first.pid
        with pytest.raises(Refusal, match="went wrong"):
            await bad
        eventually(lambda: gone(first))
    finally:
        worker.close()
