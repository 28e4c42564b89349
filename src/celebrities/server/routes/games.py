"""Opening, inviting people to and deleting a game."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from celebrities.api.new_game import NewGame, set_up
from celebrities.game import Refusal
from celebrities.game.people.roles import check_may_delete
from celebrities.server.bodies import bytes_of, decoded, json
from celebrities.server.site import SITE, address_of, device_of, language_of, room_of

routes = web.RouteTableDef()


class Invite(Struct):
    address: Annotated[int, Meta(ge=0)] = 0
    key: Annotated[str, Meta(max_length=128, pattern=r"^[\w-]*\Z")] = ""


@routes.post("/api/games")
async def create(request: web.Request) -> web.Response:
    site, wanted = request.app[SITE], decoded(await bytes_of(request), NewGame)
    rules, name = wanted.checked(language_of(request))
    site.limits.new_games.spend(address_of(request))
    room, token = await site.rooms.create(rules)
    await set_up(room, wanted, name, language_of(request))
    code = room.journal.code
    return json({"code": code, "join_url": f"{site.addresses.for_guests()[0]}/g/{code}", "token": token}, 201)


@routes.post("/api/games/{code}/invite")
async def invite(request: web.Request) -> web.Response:
    import segno

    site, device, room = request.app[SITE], device_of(request), await room_of(request)
    wanted = decoded(await bytes_of(request), Invite)
    if device not in room.table.devices:
        raise Refusal("only_player")
    site.limits.messages.spend(device)
    bases = site.addresses.for_guests()
    url = f"{bases[wanted.address % len(bases)]}/g/{room.journal.code}" + (
        f"#{wanted.key}" if wanted.key else ""
    )
    # `make` may choose a Micro QR code, which cameras do not read. A fixed mask saves trying all eight.
    qr = segno.make_qr(url, mask=2).svg_data_uri(border=3, dark="#221a3d", light="#fff", omitsize=True)
    return json(
        {"url": url, "qr": qr, "addresses": len(bases), "home_network": site.addresses.on_home_network}
    )


@routes.delete("/api/games/{code}")
async def delete(request: web.Request) -> web.Response:
    device, room = device_of(request), await room_of(request)
    check_may_delete(room.table, device)
    await request.app[SITE].rooms.delete(room.journal.code)
    return web.Response(status=204)
