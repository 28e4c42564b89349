"""Opening, inviting people to, looking back on and deleting a game."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from celebrities.game import Refusal
from celebrities.game.commands import Join
from celebrities.game.context import tidy
from celebrities.game.ending import ending
from celebrities.game.people import MAX_PLAYER_NAME
from celebrities.game.record import game_record, sides
from celebrities.game.state import PastGame
from celebrities.game.suggestions import play_now
from celebrities.messages import say
from celebrities.rulesets import preset
from celebrities.server.site import (
    SITE,
    address_of,
    bytes_of,
    decoded,
    device_of,
    download,
    json,
    language_of,
    room_of,
)
from celebrities.store import StoreError

routes = web.RouteTableDef()


class NewGame(Struct):
    rules: str = "celebrities"
    name: str = ""
    """Seats the host at once."""
    play_now: bool = False


class Invite(Struct):
    address: Annotated[int, Meta(ge=0)] = 0
    key: Annotated[str, Meta(max_length=128, pattern=r"^[\w-]*\Z")] = ""


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    try:
        await request.app[SITE].rooms.check()
    except StoreError:
        return web.Response(text="games cannot be saved\n", status=503)
    return web.Response(text="ok\n")


@routes.post("/api/games")
async def create(request: web.Request) -> web.Response:
    site, wanted = request.app[SITE], decoded(await bytes_of(request), NewGame)
    rules, name = preset(wanted.rules), tidy(wanted.name, MAX_PLAYER_NAME)
    site.limits.new_games.spend(address_of(request))
    room, token = await site.rooms.create(rules)
    if wanted.play_now:
        for command in play_now(name or say("door.you", language_of(request))):
            await room.act(command)
    elif name:
        await room.act(Join(name))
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
    if device != room.table.host:
        raise Refusal("only_host")
    await request.app[SITE].rooms.delete(room.journal.code)
    return web.Response(status=204)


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
    from celebrities.cards.decks import spreadsheet_csv

    past, language = await _past_game(request), language_of(request)
    rounds = [say("rules.round", language, number=number + 1) for number in range(len(past.game.rounds))]
    rows: list[list[str | int]] = [[say("ending.players", language), *rounds, say("ending.total", language)]]
    for names, team in zip(sides(past), past.game.teams, strict=True):
        rows.append([" + ".join(names), *team.scores, sum(team.scores)])
    return download(spreadsheet_csv(rows), "text/csv", "scores.csv")
