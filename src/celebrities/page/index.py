"""The one page, which loads the browser client."""

import html
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from string import Template

import msgspec

from celebrities.messages import LANGUAGES, say
from celebrities.page.files import CODE, WEB, words_in

_POCKET_POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'"
# A game needs these as soon as it has a name, and asking with the page saves a round trip.
_GAME_AHEAD = """
<link rel="modulepreload" href="{base}/code/game.js" fetchpriority="low">
<link rel="preload" as="fetch" href="{base}/words/{language}/play+rules+ending.json" crossorigin>"""


@cache
def _retry_script() -> str:
    return (CODE / "retry.js").read_text(encoding="utf-8").strip()


@cache
def script_policy() -> str:
    """The part of a content security policy that lets the client run, and no other script."""
    return f"script-src 'self' 'sha256-{b64encode(sha256(_retry_script().encode()).digest()).decode()}'"


@cache
def index_html(language: str, base: str, problem: str = "", *, for_game: bool = False) -> bytes:
    """`base` is the address of the client's files, and `problem` is shown in place of a game."""
    ahead = _GAME_AHEAD.format(base=base, language=language) if for_game and not problem else ""
    return _page(language, base, {"words": words_in(language, "door"), "problem": problem}, ahead=ahead)


def pocket_html(base: str, release: str, program: str) -> bytes:
    """For a file host, which sets no headers and knows no visitor's language.

    `release` is the address of the list of files to keep, and `program` that of the full program.
    """
    words = {code: words_in(code, "door") | words_in(code, "pocket") for code in LANGUAGES}
    policy = f"{_POCKET_POLICY}; {script_policy()}"
    start = {"words": {}, "problem": "", "pocket": {"words": words, "release": release, "program": program}}
    return _page("en", base, start, head=f'\n<meta http-equiv="Content-Security-Policy" content="{policy}">')


def _page(language: str, base: str, start: Mapping[str, object], head: str = "", ahead: str = "") -> bytes:
    page = Template((WEB / "index.html").read_text(encoding="utf-8")).substitute(
        language=language,
        base=base,
        head=head,
        ahead=ahead,
        retry=_retry_script(),
        too_old=html.escape(say("door.too_old", language)),
        start=msgspec.json.encode(start).decode().replace("<", "\\u003c"),
    )
    return page.encode()
