"""Keeping the hosting computer from going to sleep while a game is on."""

import asyncio
import logging
import threading

from celebrities.room.rooms import Rooms

logger = logging.getLogger(__name__)

_CHECK_SECONDS = 10
# A lobby that was left open in a tab must not keep a laptop awake all night.
_ABANDONED_MS = 30 * 60 * 1000


async def keep_awake_for_games(rooms: Rooms) -> None:
    """Runs until cancelled."""
    while True:
        while not _game_is_on(rooms):
            await asyncio.sleep(_CHECK_SECONDS)
        over = threading.Event()
        # wakepy waits for the desktop to answer, so it has a thread of its own.
        threading.Thread(target=_stay_awake, args=[over], daemon=True).start()
        try:
            while _game_is_on(rooms):
                await asyncio.sleep(_CHECK_SECONDS)
        finally:
            over.set()


def _game_is_on(rooms: Rooms) -> bool:
    return any(
        room.audience.here and room.table.moment != "over" and room.now() - room.changed_at < _ABANDONED_MS
        for room in rooms.live.values()
    )


def _stay_awake(until: threading.Event) -> None:
    from wakepy import keep

    logging.getLogger("wakepy").setLevel(logging.ERROR)
    with keep.running(on_fail="pass") as mode:
        if mode.active:
            logger.info("This computer will stay awake during the game")
        else:
            logger.info("This computer can't be kept awake. If it sleeps, the game pauses")
        until.wait()
    if mode.result.success:
        logger.info("This computer may sleep again")
