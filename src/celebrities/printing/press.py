"""The page being drawn, with the game's colours and the marks that every sheet shares.

Lengths are in points, and y runs up from the foot of the page.
"""

import io
import os
from typing import Any, Literal

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from celebrities.cards import PACKS, categories
from celebrities.messages import Param, say
from celebrities.printing.lettering import LEADING, Lettering

INK = HexColor("#221a3d")
PAPER = HexColor("#fffaf0")
BLUE = HexColor("#2456d6")
YELLOW = HexColor("#ffc531")
CORAL = HexColor("#e8503a")
MUTED = HexColor("#6b6580")
FAINT = HexColor("#c9c5d4")
SIDES = ((BLUE, PAPER), (YELLOW, INK))
"""For the blue side and the yellow: its colour, and the colour of text on it."""

MARGIN = 16 * mm
GAME = "Celebrities"

Align = Literal["left", "centre", "right"]
_CATEGORIES = {category for pack in PACKS for category in categories(pack)}
_WITHOUT_NAMES = {
    "title_booklet": "title_index",
    "famous_name": "anything",
    "names": "entries",
    "pitch": "pitch_cards",
    "source_written": "source_anything",
    "start_card_first": "start_card_first_cards",
    "start_clock_first": "start_clock_first_cards",
}
_SHIFT = {"left": 0, "centre": 0.5, "right": 1}


class Press:
    def __init__(
        self, sheet: str, paper: str, language: str, font: str | os.PathLike[str] | None, *, names: bool
    ) -> None:
        self.language = language
        self.names = names
        """Whether the cards are names. If not, no sheet speaks of names."""
        self.regular, self.bold = Lettering("Regular", font), Lettering("ExtraBold", font)
        self.width, self.height = A4 if paper == "a4" else LETTER
        self.inner_width = self.width - 2 * MARGIN
        self._file = io.BytesIO()
        # Named so that the file refers to no font that it does not carry.
        first_font: Any = self.regular.own.fontName
        self.canvas = Canvas(self._file, (self.width, self.height), initialFontName=first_font, lang=language)
        self.canvas.setTitle(f"{GAME}: {self.say(f'title_{sheet}')}")
        self.canvas.setAuthor(GAME)
        self.canvas.setViewerPreference("PrintScaling", "None")

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def say(self, key: str, /, **params: Param) -> str:
        key = key if self.names else _WITHOUT_NAMES.get(key, key)
        return say(key if "." in key else f"print.{key}", self.language, **params)

    def category(self, category: str) -> str:
        return self.say(f"rules.category_{category}") if category in _CATEGORIES else category

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        bold: bool = False,
        colour: Color = INK,
        align: Align = "left",
        within: float = 0,
    ) -> None:
        """One line on the baseline `y`, made smaller if it is wider than `within`."""
        lettering = self.bold if bold else self.regular
        runs = lettering.runs(lettering.checked(text))
        width = sum(run.width for run in runs)
        if within and width * size > within:
            size = within / width
        x -= _SHIFT[align] * width * size
        for run in runs:
            line = self.canvas.beginText(x, y)
            line.setFont(run.font, size)
            line.setFillColor(colour)
            line.textLine(run.text)
            self.canvas.drawText(line)
            x += run.width * size

    def centred(self, text: str, x: float, y: float, largest: float, width: float, height: float) -> None:
        """Bold and as large as fits a box whose centre is (x, y)."""
        size, lines = self.bold.fit(text, largest, width, height)
        first = y + (len(lines) - 1) * size * LEADING / 2 - 0.34 * size
        for index, line in enumerate(lines):
            self.text(line, x, first - index * size * LEADING, size, bold=True, align="centre")

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: Color = FAINT, weight: float = 0.5
    ) -> None:
        self.canvas.setStrokeColor(colour)
        self.canvas.setLineWidth(weight)
        self.canvas.line(x1, y1, x2, y2)

    def panel(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        *,
        fill: Color | None = None,
        edge: Color | None = None,
        weight: float = 1,
    ) -> None:
        self.canvas.setFillColor(fill or INK)
        self.canvas.setStrokeColor(edge or INK)
        self.canvas.setLineWidth(weight)
        self.canvas.roundRect(x, y, width, height, radius, stroke=edge is not None, fill=fill is not None)

    def dot(self, x: float, y: float, radius: float, colour: Color, *, filled: bool = True) -> None:
        self.canvas.setFillColor(colour)
        self.canvas.setStrokeColor(colour)
        self.canvas.setLineWidth(0.6)
        self.canvas.circle(x, y, radius, fill=filled)

    def hourglass(self, x: float, y: float, height: float) -> None:
        """The game's emblem, centred on (x, y)."""
        canvas = self.canvas
        canvas.saveState()
        canvas.translate(x, y)
        canvas.scale(height / 20, height / 20)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        canvas.setFillColor(CORAL)
        sand, glass = canvas.beginPath(), canvas.beginPath()
        for base, tip, half in ((4.6, 0.2, 3.6), (-9, -4.2, 5)):
            sand.moveTo(-half, base)
            sand.lineTo(half, base)
            sand.lineTo(0, tip)
            sand.close()
        canvas.drawPath(sand, stroke=0, fill=1)
        for side in (-1, 1):
            glass.moveTo(5.4 * side, 9)
            glass.curveTo(5.4 * side, 3, side, 2.4, side, 0)
            glass.curveTo(side, -2.4, 5.4 * side, -3, 5.4 * side, -9)
            self.line(-6.6, 9.2 * side, 6.6, 9.2 * side, INK, 1.8)
        canvas.setLineWidth(1.2)
        canvas.drawPath(glass)
        canvas.restoreState()

    def masthead(self, title: str, subtitle: str) -> float:
        """Heads the page, and returns the y below which the page is free."""
        top, left = self.height - MARGIN, MARGIN + 13 * mm
        self.hourglass(MARGIN + 4.6 * mm, top - 6.5 * mm, 13 * mm)
        self.text(title, left, top - 7 * mm, 26, bold=True, within=self.inner_width - 13 * mm)
        self.text(subtitle, left, top - 12.8 * mm, 10.5, colour=MUTED, within=self.inner_width - 13 * mm)
        for start, end, colour in ((0, 0.62, BLUE), (0.62, 0.9, YELLOW), (0.9, 1, CORAL)):
            x1, x2 = (MARGIN + share * self.inner_width for share in (start, end))
            self.line(x1, top - 17 * mm, x2, top - 17 * mm, colour, 2.5)
        return top - 23 * mm
