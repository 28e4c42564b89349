"""One person and a computer partner, from the home page's button to the last card."""

from contextlib import suppress
from statistics import fmean

import aiohttp

from celebrities.bots import rank_names
from celebrities.cards import library, look_up
from tests.bots.party import OrdinaryPerson, Party
from tests.support.device import Device, Refused
from tests.support.server import Server
from tests.support.virtual_time import now_ms, on_virtual_time


@on_virtual_time
async def test_play_now_takes_an_ordinary_person_about_five_minutes():
    totals = []
    for seed in range(12):
        party = await Party.playing_now(seed)
        await OrdinaryPerson(party, seed).play()
        totals.append(party.table.game.totals[0])
    # Now and then she draws a blank on a card until it is retired, which costs a point in each round.
    assert fmean(totals) >= 16.5
    assert 4 < now_ms() / 60_000 / len(totals) < 6


async def test_one_person_finishes_play_now_on_a_real_server(tmp_path):
    with Server(
        tmp_path / "data", "--rate-scale", "100", env={"CELEBRITIES_COMPUTER_PACE": "0.01"}
    ) as server:
        game = server.new_game(play_now=True, name="Ines")
        async with aiohttp.ClientSession() as session:
            ines = await Device(session, server.url, game["code"], game["token"]).connect()
            while await ines.until(lambda: next_command(ines) or ines.table["moment"] == "final", 60):
                if not (command := next_command(ines)):
                    break
                with suppress(Refused):  # At this pace the computer may pass before her guess arrives.
                    await ines.do(**command)
            await ines.do("finish", turn=ines.table["next_turn"] - 1)
            assert sum(ines.table["teams"][0]["scores"]) >= 15
            await ines.close()
    assert "Traceback" not in server.output


def next_command(ines):
    """She knows the library by heart."""
    if "start_turn" in ines.you["may"]:
        return {"kind": "start_turn", "turn": ines.table["next_turn"]}
    if not (turn := ines.turn):
        return None
    about = {"turn": turn["number"], "card": turn["progress"]["card"]}
    lines = [line for line in turn["lines"] if line["card"] == about["card"]]
    if "guess" in ines.you["may"] and lines[-1]["verdict"] == "clue":
        easy = [card.name for card in library() if card.difficulty == 1]
        clues = [line["text"] for line in lines if line["verdict"] == "clue"]
        return {"kind": "guess", "player": 1, "text": rank_names(clues, among=easy)[0], **about}
    if "clue" in ines.you["may"] and not lines:
        card = look_up(ines.you["giving"]["cards"][0]["name"])
        clue = (card.clues[0], card.one_word_clues[0], card.emoji)[ines.table["round"]]
        return {"kind": "clue", "text": clue, **about}
    return None
