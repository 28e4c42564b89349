"""Serving the one page."""

from aiohttp import web

from celebrities.messages import ExplainedError
from celebrities.page import index_html, script_policy
from celebrities.server.guard import status_of
from celebrities.server.routes.client_files import base, respond
from celebrities.server.site import SITE, language_of, room_of
from celebrities.store import StoreError

routes = web.RouteTableDef()

_POLICY = (
    "default-src 'none'; style-src 'self'; img-src 'self' data: blob:; media-src 'self'; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    # Safari 15 does not count a socket as 'self'.
    "connect-src 'self'"
)


@routes.get("/")
@routes.get("/{name:booklet|decks|print|timer|past|help|computer}")
@routes.get("/g/{code}")
async def page(request: web.Request) -> web.Response:
    language, problem, status = language_of(request), "", 200
    if "code" in request.match_info:
        try:
            code = (await room_of(request)).journal.code
        except StoreError:
            pass  # The page keeps trying by itself.
        except ExplainedError as error:
            # A reload carries no token, so the page must load and show it. Any code gets the same page.
            if error.code != "too_fast":
                problem, status = error.text(language), status_of(error)
        else:
            if code != request.match_info["code"]:
                raise web.HTTPFound(f"/g/{code}")
    public = request.app[SITE].settings.public_url
    hosts = sorted({request.host, public.partition("://")[2] if public else request.host})
    sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
    headers = {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": f"{script_policy()}; {_POLICY}{sockets}",
        "Referrer-Policy": "same-origin",
    }
    body = index_html(language, base(), problem, for_game="code" in request.match_info)
    return respond(request, body, headers, status)
