"""Measuring, wrapping and fitting text. No character is set unless a font has it."""

import os
import re
import unicodedata
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics, ttfonts

from celebrities.printing.errors import PrintError

FONTS = Path(__file__).with_name("fonts")
LEADING = 1.14

# No-break spaces stay inside their word.
_SPACES = re.compile(r"[^\S\u00a0\u202f]+")
_PIECE = re.compile(r"[^ -]*-+ ?|[^ -]+ ?")
_WORDS_STAY_WHOLE_ABOVE = 11


class Run(NamedTuple):
    """A stretch of a line in one font. Its width is for a size of one point."""

    font: str
    text: str
    width: float


@cache
def _load(path: Path) -> ttfonts.TTFont:
    try:
        with path.open("rb") as file:
            font = ttfonts.TTFont(str(path), file)
    except Exception as error:  # reportlab's parser fails in many ways on a file that is no font.
        raise PrintError(
            "no_such_font" if isinstance(error, OSError) else "bad_font", file=path.name
        ) from error
    pdfmetrics.registerFont(font)
    return font


def _has(font: ttfonts.TTFont, character: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(character)))


def _shows(character: str) -> bool:
    is_variant = "\ufe00" <= character <= "\ufe0f"
    return not (is_variant or character.isspace() or unicodedata.category(character) in ("Cc", "Cf", "Cs"))


def _right_to_left(text: str) -> bool:
    return (
        next((kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), "L") != "L"
    )


class Lettering:
    """One weight of the built-in font, with the user's font for what that lacks."""

    def __init__(self, weight: str, extra: str | os.PathLike[str] | None) -> None:
        self.own = _load(FONTS / f"FiraSans-{weight}.ttf")
        self.extra = None if extra is None else _load(Path(extra).absolute())
        if self.extra and not self.extra.shapable:  # There is no uharfbuzz for Windows on Arm.
            raise PrintError("no_shaping")
        self._covered = {chr(code) for code, glyph in self.own.face.charToGlyph.items() if glyph}
        self._widths: dict[str, float] = {}

    def checked(self, text: str) -> str:
        """The text as it will be set. Raises PrintError if no font has one of its characters."""
        text = _SPACES.sub(" ", unicodedata.normalize("NFC", text)).strip()
        if lacking := self.lacking(text):
            code = "font_lacks" if self.extra else "needs_font"
            shown = "".join(filter(str.isprintable, text[:60]))
            raise PrintError(code, character=lacking[0], point=f"U+{ord(lacking[0]):04X}", text=shown)
        for character in self._unknown(text):
            text = text.replace(character, " " * character.isspace())
        return text

    def lacking(self, text: str) -> str:
        """The characters that would show, and that no font has."""
        return "".join(filter(_shows, self._unknown(unicodedata.normalize("NFC", text))))

    def _unknown(self, text: str) -> list[str]:
        if self._covered.issuperset(text):
            return []
        others = (character for character in dict.fromkeys(text) if character not in self._covered)
        return [character for character in others if not (self.extra and _has(self.extra, character))]

    def runs(self, line: str) -> list[Run]:
        """From left to right."""
        if self.extra is None or self._covered.issuperset(line):
            return [Run(self.own.fontName, line, self.own.stringWidth(line, 1))]
        runs, backwards = [], []
        for is_own, characters in groupby(line, self._covered.__contains__):
            text = "".join(characters)
            runs.append(self.runs(text)[0] if is_own else self._shaped(self.extra, text))
            if _right_to_left(text):
                backwards.append(len(runs) - 1)
        if backwards:
            start, end = (0, len(runs)) if _right_to_left(line) else (backwards[0], backwards[-1] + 1)
            runs[start:end] = reversed(runs[start:end])
        return runs

    @staticmethod
    def _shaped(font: ttfonts.TTFont, text: str) -> Run:
        """Arabic letters join and Indic vowels move, which HarfBuzz works out."""
        shaped = ttfonts.shapeStr(text, font.fontName, 10, force=True)
        return Run(font.fontName, shaped, sum(glyph.x_advance for glyph in shaped.__shapeData__) / 1000)

    def width(self, text: str) -> float:
        if text not in self._widths:
            self._widths[text] = sum(run.width for run in self.runs(text))
        return self._widths[text]

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        """Lines break at spaces and hyphens, and inside a word only if it is wider than a line."""
        room = width / size
        lines, used = [""], 0.0
        for piece in _PIECE.findall(self.checked(text)):
            for part in [piece] if self.width(piece.rstrip()) <= room else piece:
                if lines[-1] and used + self.width(part.rstrip()) > room:
                    lines.append("")
                    used = 0
                lines[-1] += part
                used += self.width(part)
        return [line.strip() for line in lines if line.strip()]

    def fit(self, text: str, largest: float, width: float, height: float) -> tuple[float, list[str]]:
        """The largest size at which the text fits the box, and its lines, of about equal length."""
        text = self.checked(text)
        widest = max((self.width(piece.rstrip()) for piece in _PIECE.findall(text)), default=0)
        size = min(largest, max(0.999 * width / widest, _WORDS_STAY_WHOLE_ABOVE)) if widest else largest
        while len(lines := self.wrap(text, size, width)) * size * LEADING > height:
            size *= 0.95
        while len(lines) > 1 and (width := 0.92 * width) > widest * size:
            if len(narrower := self.wrap(text, size, width)) > len(lines):
                break
            lines = narrower
        return size, lines
