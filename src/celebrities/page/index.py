"""The one page, which loads the browser client."""

import html
from functools import cache
from string import Template
from typing import get_args

import msgspec

from celebrities.cards import CATEGORIES
from celebrities.messages import say
from celebrities.page.files import WEB, client_files, words_in
from celebrities.printing import BOXES, PAPERS, SHEETS
from celebrities.rulesets import PRESETS
from celebrities.rulesets.ruleset import Era

# The choices in the client's menus that come from the Python side.
_LISTS = {
    "presets": PRESETS,
    "categories": CATEGORIES,
    "eras": get_args(Era),
    "boxes": BOXES,
    "sheets": SHEETS,
    "papers": PAPERS,
}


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
        "lists": _LISTS,
    }
    page = Template((WEB / "index.html").read_text(encoding="utf-8")).substitute(
        language=language,
        base=base,
        too_old=html.escape(say("door.too_old", language)),
        start=msgspec.json.encode(start).decode().replace("<", "\\u003c"),
    )
    return page.encode()
