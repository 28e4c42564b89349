"""The server's log, which is safe to keep and to pass on: it lets nobody into a game."""

import logging
import re

from celebrities.room.rooms import CODE_LENGTH, CODE_LETTERS

_SHOWN = 3
_CODE = re.compile(rf"\b([{CODE_LETTERS}]{{{_SHOWN}}})[{CODE_LETTERS}]{{{CODE_LENGTH - _SHOWN}}}\b", re.I)
# aiohttp quotes the line that it could not parse, which may be the one with the token.
_TOKEN = re.compile(r"(Bearer\s+)[^\s'\"]+", re.I)


class Discreet(logging.Formatter):
    """Done to the finished line, so that tracebacks and libraries' messages are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return _CODE.sub(r"\1*****", _TOKEN.sub(r"\1*****", super().format(record)))


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], level=level.upper())
    logging.raiseExceptions = False  # A full disk takes the log with it, and must not flood the terminal.
