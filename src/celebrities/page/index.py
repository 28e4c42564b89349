"""The one page, which loads the browser client."""

import html
from functools import cache
from string import Template

import msgspec

from celebrities.messages import say
from celebrities.page.files import WEB, client_files, words_in


def _modules() -> dict[str, list[str]]:
    folders: dict[str, list[str]] = {}
    for name, path in sorted(client_files().items()):
        if path.suffix == ".js":
            folders.setdefault(name.rpartition("/")[0], []).append(path.stem)
    return folders


@cache
def index_html(language: str, base: str, problem: str = "") -> bytes:
    """`base` is the address of the client's files, and `problem` is shown in place of a game."""
    start = {
        "words": words_in(language, "door"),
        "problem": problem,
        # Named at once, so that they load side by side and not as each import is found.
        "modules": _modules(),
    }
    page = Template((WEB / "index.html").read_text(encoding="utf-8")).substitute(
        language=language,
        base=base,
        too_old=html.escape(say("door.too_old", language)),
        start=msgspec.json.encode(start).decode().replace("<", "\\u003c"),
    )
    return page.encode()
