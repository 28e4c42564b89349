"""The client's code, style, pictures and words."""

import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from celebrities.messages import CATALOGUES, LANGUAGES, Text, section
from celebrities.page.lists import lists_json

WEB = Path(__file__).parent.parent / "web"
CODE = Path(__file__).parent / "code"
"""Made from `web/` by `npm run bundle`."""
# Spelled out, since Windows reads types from its registry and often has `.js` wrong.
CONTENT_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".mp4": "video/mp4",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


@cache
def client_files() -> dict[str, Path]:
    """Each file that a browser may ask for, by its address under the page's base."""
    paths = (*CODE.iterdir(), *(WEB / "media").iterdir())
    return {f"{path.parent.name}/{path.name}": path for path in paths if path.suffix in CONTENT_TYPES}


@cache
def version() -> str:
    """Changes whenever a file or a word does, so that browsers can keep each for ever."""
    paths = sorted((*client_files().values(), *CATALOGUES.glob("*/*.toml")))
    return f"{zlib.crc32(b''.join((lists_json(), *(path.read_bytes() for path in paths)))):x}"


def words_in(language: str, name: str) -> dict[str, Text]:
    return {f"{name}.{key}": text for key, text in section(language, name).items()}


def words_json(language: str, sections: Iterable[str]) -> bytes:
    """What the client loads as `words/LANGUAGE/ONE+OTHER.json`. Raises LookupError for an unknown name."""
    names = sorted(set(sections))
    if language not in LANGUAGES or not {path.stem for path in (CATALOGUES / language).iterdir()} >= {*names}:
        raise LookupError(f"No words for {language}/{'+'.join(names)}")
    found = {key: text for name in names for key, text in words_in(language, name).items()}
    # Whatever words the rules also offers their choices, so these come in the same request.
    return msgspec.json.encode(found | ({"lists": msgspec.Raw(lists_json())} if "rules" in names else {}))
