"""The web application: every route, behind the guard."""

from aiohttp import web

from celebrities.server import booklet, files, games, pages, polling, sockets
from celebrities.server.guard import add_headers, guard
from celebrities.server.site import SITE, Site


def make_app(site: Site) -> web.Application:
    app = web.Application(middlewares=[guard])
    app[SITE] = site
    for module in (sockets, polling, games, booklet, files, pages):
        app.add_routes(module.routes)
    app.on_response_prepare.append(add_headers)
    app.cleanup_ctx.append(files.worker_context)
    return app
