"""Looking back on a finished game."""

from aiohttp import web

from celebrities.api.past_games import NUMBER, PARTS, look_back
from celebrities.server.bodies import download, json
from celebrities.server.site import SITE, device_of, language_of, room_of

routes = web.RouteTableDef()


async def _past_game(request: web.Request) -> web.Response:
    device, room, part = device_of(request), await room_of(request), request.path.rpartition("/")[2]
    request.app[SITE].limits.messages.spend(device)
    found = look_back(room.table, int(request.match_info["number"]), part, device, language_of(request))
    return download(found, "text/csv", part) if part.endswith(".csv") else json(found)


for _part in PARTS:
    routes.get(f"/api/games/{{code}}/past/{{number:{NUMBER}}}/{_part}")(_past_game)
