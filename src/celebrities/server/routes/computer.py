"""What only the person at the hosting computer may ask for."""

import asyncio
import io
import zipfile

from aiohttp import web
from msgspec import Struct

from celebrities.game.core.commands import Key
from celebrities.room.rooms import tidy_code
from celebrities.server.bodies import bytes_of, decoded, download, json
from celebrities.server.hosting.computer import Computer, ComputerError
from celebrities.server.saved_games import exported_files, offer_hosting, read_table, saved_games
from celebrities.server.site import SITE, device_of, language_of

routes = web.RouteTableDef()

_GAMES_A_PAGE = 20
_GOODBYE_SECONDS = 0.1


class Unlock(Struct):
    key: Key


def _computer(request: web.Request, *, keyed: bool = True) -> Computer:
    computer = request.app[SITE].computer
    if computer is None or (keyed and not computer.knows(device_of(request))):
        raise ComputerError("only_computer")
    return computer


def _code(request: web.Request) -> str:
    _computer(request)
    return tidy_code(request.match_info["code"])


@routes.post("/api/computer/tokens")
async def unlock(request: web.Request) -> web.Response:
    key = decoded(await bytes_of(request), Unlock).key
    return json({"token": _computer(request, keyed=False).exchange(key)}, 201)


@routes.post("/api/computer/links")
async def link(request: web.Request) -> web.Response:
    return json({"link": _computer(request).new_link(request.app[SITE].addresses.for_this_computer())}, 201)


@routes.get("/api/computer/games")
async def games(request: web.Request) -> web.Response:
    _computer(request)
    site, skip = request.app[SITE], request.query.get("from", "")[:8]
    listing = saved_games(site.rooms.store, _GAMES_A_PAGE + 1, int(skip) if skip.isdecimal() else 0)
    found = [game async for game in listing]
    return json({"games": found[:_GAMES_A_PAGE], "more": len(found) > _GAMES_A_PAGE})


@routes.post("/api/computer/games/{code}/host")
async def reopen(request: web.Request) -> web.Response:
    return json({"path": await offer_hosting(await request.app[SITE].rooms.open(_code(request)))})


@routes.get("/api/computer/games/{code}/export")
async def export(request: web.Request) -> web.Response:
    code, packed = _code(request), io.BytesIO()
    table = await read_table(request.app[SITE].rooms.store, code)
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in exported_files(code, table, language_of(request)).items():
            archive.writestr(name, content)
    return download(packed.getvalue(), "application/zip", f"{code}.zip")


@routes.delete("/api/computer/games/{code}")
async def delete(request: web.Request) -> web.Response:
    await request.app[SITE].rooms.delete(_code(request))
    return web.Response(status=204)


def _tunnel_state(request: web.Request) -> web.Response:
    tunnel, address = _computer(request).tunnel, request.app[SITE].settings.public_url
    problem = tunnel.problem and tunnel.problem.text(language_of(request))
    return json({"stage": tunnel.stage, "address": address, "problem": problem})


@routes.get("/api/computer/tunnel")
async def show_tunnel(request: web.Request) -> web.Response:
    return _tunnel_state(request)


@routes.post("/api/computer/tunnel")
async def open_tunnel(request: web.Request) -> web.Response:
    tunnel, site = _computer(request).tunnel, request.app[SITE]
    if not site.settings.public_url:  # A tunnel would take the place of the address that guests are using.
        tunnel.open(site.addresses.for_this_computer())
    return _tunnel_state(request)


@routes.delete("/api/computer/tunnel")
async def close_tunnel(request: web.Request) -> web.Response:
    await _computer(request).tunnel.close()
    return _tunnel_state(request)


@routes.post("/api/computer/quit")
async def quit_(request: web.Request) -> web.Response:
    asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, _computer(request).stop.set)
    return web.Response(status=204)
