"""The library as a booklet, as completion and as ideas."""

from aiohttp import web

from celebrities.api import library
from celebrities.server.bodies import json

routes = web.RouteTableDef()


@routes.get("/api/library")
async def search(request: web.Request) -> web.Response:
    return json(library.search(request.query))


@routes.get("/api/library/ideas")
async def ideas(request: web.Request) -> web.Response:
    return json(library.ideas(request.query))
