"""Looking back on a finished game."""

from aiohttp import web

from celebrities.cards.decks import spreadsheet_csv
from celebrities.game import Refusal
from celebrities.game.core.state import PastGame
from celebrities.game.views.ending import ending
from celebrities.game.views.record import game_record, sides
from celebrities.messages import say
from celebrities.server.bodies import download, json
from celebrities.server.site import SITE, device_of, language_of, room_of

routes = web.RouteTableDef()


async def _past_game(request: web.Request) -> PastGame:
    device, room = device_of(request), await room_of(request)
    request.app[SITE].limits.messages.spend(device)
    table, number = room.table, int(request.match_info["number"])
    # Nobody joins with the code alone while the ending shows. In a later lobby anybody can, and can even
    # inherit the host's role, so neither gives a right to earlier games.
    on_show = number == len(table.past) and table.moment == "over" and device in table.devices
    if not on_show and (number > len(table.past) or device not in table.past[number - 1].devices):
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
    past, language = await _past_game(request), language_of(request)
    rounds = [say("rules.round", language, number=number + 1) for number in range(len(past.game.rounds))]
    rows: list[list[str | int]] = [[say("ending.players", language), *rounds, say("ending.total", language)]]
    for names, team in zip(sides(past), past.game.teams, strict=True):
        rows.append([" + ".join(names), *team.scores, sum(team.scores)])
    return download(spreadsheet_csv(rows), "text/csv", "scores.csv")
