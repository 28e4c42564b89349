"""The words that people read: a folder per language, and in it a file per section.

A key is `section.name`. `{param}` is filled in. A text that depends on `{count}` is a table with `one` and
`other`. The browser gets the same tables and fills them in itself.
"""

import tomllib
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "fr", "de", "es")
CATALOGUES = Path(__file__).parent

Text = str | dict[str, str]
Param = str | int


@cache
def section(language: str, name: str) -> dict[str, Text]:
    return tomllib.loads((CATALOGUES / language / f"{name}.toml").read_text(encoding="utf-8"))


def say(key: str, language: str = "en", /, **params: Param) -> str:
    section_name, name = key.split(".", 1)
    text = section(language, section_name)[name]
    if isinstance(text, dict):
        singular = (0, 1) if language == "fr" else (1,)
        text = text["one" if params["count"] in singular else "other"]
    return text.format_map(params)


def size_in(language: str, size: int) -> str:
    """A limit in bytes as people write it: "16 KB", or in French "16 Ko"."""
    if size >> 20:
        return say("refusal.megabytes", language, number=size >> 20)
    return say("refusal.kilobytes", language, number=size >> 10)


class ExplainedError(Exception):
    """An error with a stable code, which any catalogue can turn into a sentence. `str()` gives English."""

    section = "refusal"

    def __init__(self, code: str, /, **params: Param) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    def text(self, language: str) -> str:
        return say(f"{self.section}.{self.code}", language, **self.params)

    def __str__(self) -> str:
        return self.text("en")
