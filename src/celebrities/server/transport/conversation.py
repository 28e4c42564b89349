"""Answering one message from a device, whether a socket or a POST brought it."""

import logging

from celebrities.game import Refusal
from celebrities.room import wire
from celebrities.room.audience import Link
from celebrities.room.room import Room
from celebrities.server.limits import Limits

logger = logging.getLogger(__name__)


async def answer(room: Room, link: Link, data: bytes, limits: Limits) -> None:
    """Whatever the message, the link gets a reply and the game goes on."""
    try:
        # Strokes have an allowance of their own, so that a busy pencil cannot cost its giver a tap.
        (limits.strokes if data.startswith(b'{"type":"ink"') else limits.messages).spend(link.device)
        message = wire.decode(data)
        if isinstance(message, wire.Do):
            if link.device not in room.table.devices:
                limits.strangers.spend(room.journal.code)
            await room.submit(link, message.id, message.command)
        elif isinstance(message, wire.Ping):
            await room.ping(link)
        elif isinstance(message, wire.Ink):
            room.draw(link.device, message)
            if link not in room.audience.links:  # A POST must have an answer.
                link.send(wire.encode(wire.Pong(room.journal.sequence)))
        else:
            room.show(link)
    except Refusal as refusal:
        link.send(wire.refused(refusal, link.language, wire.id_of(data)))
    except Exception:
        logger.exception("A command failed in game %s", room.journal.code)
        link.send(wire.refused(Refusal("server_error"), link.language, wire.id_of(data)))
