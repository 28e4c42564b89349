"""The web application: every route, behind the guard."""

from aiohttp import web

from celebrities.server.guard import add_headers, guard
from celebrities.server.routes import client_files, computer, decks, games, library, page, past_games
from celebrities.server.site import SITE, Site
from celebrities.server.transport import polling, sockets
from celebrities.server.transport.sender import SENDER, Sender
from celebrities.server.workers.file_worker import worker_context
from celebrities.store import StoreError


def make_app(site: Site) -> web.Application:
    # No browser compresses a request, and unpacking one is work that any stranger could order.
    app = web.Application(middlewares=[guard], handler_args={"auto_decompress": False})
    app[SITE], app[SENDER] = site, Sender()
    for module in (sockets, polling, games, past_games, library, decks, computer, page, client_files):
        app.add_routes(module.routes)
    app.router.add_get("/healthz", _health)
    app.on_response_prepare.append(add_headers)
    app.cleanup_ctx.append(worker_context)
    return app


async def _health(request: web.Request) -> web.Response:
    try:
        await request.app[SITE].rooms.check()
    except StoreError:
        return web.Response(text="games cannot be saved\n", status=503)
    return web.Response(text="ok\n")
