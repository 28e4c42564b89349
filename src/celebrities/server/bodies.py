"""Reading a request's body, and making a reply's."""

from typing import Any, TypeVar

import msgspec
from aiohttp import web

from celebrities.game import Refusal
from celebrities.messages import size_in
from celebrities.room import wire
from celebrities.server.limits import MAX_POSTED_BYTES
from celebrities.server.site import language_of

T = TypeVar("T")

_WORTH_A_THREAD = 32 * 1024
"""Handing a smaller body to a thread costs more than compressing it."""


async def bytes_of(request: web.Request, limit: int = MAX_POSTED_BYTES) -> bytes:
    try:
        return await request.clone(client_max_size=limit).read()
    except web.HTTPRequestEntityTooLarge as error:
        raise Refusal("too_big", limit=size_in(language_of(request), limit)) from error
    except (web.RequestPayloadError, ConnectionError) as error:
        raise Refusal("malformed", reason="The request's body is broken") from error


def decoded(data: bytes, shape: type[T]) -> T:
    return wire.read(msgspec.json.Decoder(shape).decode, data or b"{}")


def json(value: Any, status: int = 200) -> web.Response:
    """Bytes are taken as JSON already."""
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)
    response = web.Response(
        body=body, status=status, content_type="application/json", zlib_executor_size=_WORTH_A_THREAD
    )
    if len(body) > 1000:
        response.enable_compression()
    return response


def download(body: bytes, content_type: str, name: str) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=body, content_type=content_type, headers=headers)
