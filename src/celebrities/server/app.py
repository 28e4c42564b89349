"""The web application: every route, behind the guard."""

from aiohttp import web

from celebrities.server import booklet, files, games, pages, polling, sockets
from celebrities.server.guard import add_headers, guard
from celebrities.server.site import SITE, Site
from celebrities.server.worker import worker_context


def make_app(site: Site) -> web.Application:
    # No browser compresses a request, and unpacking one is work that any stranger could order.
    app = web.Application(middlewares=[guard], handler_args={"auto_decompress": False})
    app[SITE] = site
    for module in (sockets, polling, games, booklet, files, pages):
        app.add_routes(module.routes)
    app.on_response_prepare.append(add_headers)
    app.cleanup_ctx.append(worker_context)
    return app
