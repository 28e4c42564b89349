"""Where a language's files are."""

from pathlib import Path

from celebrities.messages import LANGUAGES

_FOLDERS = Path(__file__).parent
SHARED = _FOLDERS / "shared"


def folder(code: str) -> Path:
    """Raises ValueError for a code that is not one of the game's languages."""
    if code not in LANGUAGES:
        raise ValueError(f"language must be one of {', '.join(LANGUAGES)}, not {code!r}")
    return _FOLDERS / code


def rows(file: Path) -> list[list[str]]:
    """The lines of a table, split at tabs."""
    return [line.split("\t") for line in file.read_text(encoding="utf-8").splitlines()]
