"""All that a language brings, as data: a folder for each language, and `shared` for what they have in common.

Nothing is read until it is used, and a language needs no folder but its own and `shared`.
"""

from pathlib import Path

from celebrities.messages import LANGUAGES

_FOLDERS = Path(__file__).parent
SHARED = _FOLDERS / "shared"


def folder(language: str) -> Path:
    """Raises ValueError for a code that is not one of the game's languages."""
    if language not in LANGUAGES:
        raise ValueError(f"language must be one of {', '.join(LANGUAGES)}, not {language!r}")
    return _FOLDERS / language


def rows(file: Path) -> list[list[str]]:
    """The lines of a table, split at tabs."""
    return [line.split("\t") for line in file.read_text(encoding="utf-8").splitlines()]
