"""The one page, which loads the browser client."""

import html
from collections.abc import Mapping
from functools import cache
from string import Template

import msgspec

from celebrities.messages import LANGUAGES, say
from celebrities.page.files import WEB, client_files, words_in

_POCKET_POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'"
_POCKET_FIRST = ("pocket/first-screen.js", "parts/my-games.js")


def _modules() -> dict[str, list[str]]:
    folders: dict[str, list[str]] = {}
    for name, path in sorted(client_files().items()):
        if path.suffix == ".js":
            folders.setdefault(name.rpartition("/")[0], []).append(path.stem)
    return folders


@cache
def index_html(language: str, base: str, problem: str = "") -> bytes:
    """`base` is the address of the client's files, and `problem` is shown in place of a game."""
    return _page(language, base, {"words": words_in(language, "door"), "problem": problem})


def pocket_html(base: str, release: str, program: str) -> bytes:
    """For a file host, which sets no headers and knows no visitor's language.

    `release` is the address of the list of files to keep, and `program` that of the full program.
    """
    words = {code: words_in(code, "door") | words_in(code, "pocket") for code in LANGUAGES}
    head = [f'<meta http-equiv="Content-Security-Policy" content="{_POCKET_POLICY}">']
    head += [
        f'<link rel="modulepreload" href="{base}/{name}">' for name in _POCKET_FIRST if name in client_files()
    ]
    start = {"words": {}, "problem": "", "pocket": {"words": words, "release": release, "program": program}}
    return _page("en", base, start, "\n".join(["", *head]))


def _page(language: str, base: str, start: Mapping[str, object], head: str = "") -> bytes:
    # The modules are named at once, so that they load side by side and not as each import is found.
    data = msgspec.json.encode({**start, "modules": _modules()})
    page = Template((WEB / "index.html").read_text(encoding="utf-8")).substitute(
        language=language,
        base=base,
        head=head,
        too_old=html.escape(say("door.too_old", language)),
        start=data.decode().replace("<", "\\u003c"),
    )
    return page.encode()
