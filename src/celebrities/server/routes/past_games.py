"""Looking back on a finished game."""

from aiohttp import web

from celebrities.cards.decks import spreadsheet_csv
from celebrities.game import Refusal
from celebrities.game.core.state import PastGame
from celebrities.game.views.ending import ending
from celebrities.game.views.record import game_record
from celebrities.game.views.score_sheet import score_rows
from celebrities.server.bodies import download, json
from celebrities.server.site import SITE, device_of, language_of, room_of

routes = web.RouteTableDef()


async def _past_game(request: web.Request) -> PastGame:
    device, room = device_of(request), await room_of(request)
    request.app[SITE].limits.messages.spend(device)
    table, number = room.table, int(request.match_info["number"])
    if not table.may_read(number, device):
        raise Refusal("no_record")
    return table.past[number - 1]


PAST = "/api/games/{code}/past/{number:[1-9][0-9]{0,5}}"


@routes.get(f"{PAST}/ending")
async def story(request: web.Request) -> web.Response:
    return json(ending(await _past_game(request)))


@routes.get(f"{PAST}/record.json")
async def record(request: web.Request) -> web.Response:
    return json(game_record(await _past_game(request)))


@routes.get(f"{PAST}/scores.csv")
async def scores(request: web.Request) -> web.Response:
    rows = score_rows(await _past_game(request), language_of(request))
    return download(spreadsheet_csv(rows), "text/csv", "scores.csv")
