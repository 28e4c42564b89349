"""The sheets of an xlsx or ods file, each as a grid.

Calamine builds every sheet as a full grid and ends the process if that does not fit in memory. A few
kilobytes can describe billions of cells, so each part is measured first, and calamine sees only those parts.
"""

import io
import re
import zipfile
from collections.abc import Sequence
from xml.parsers import expat

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from celebrities.cards.decks.deck import MAX_CELLS, MAX_GRIDS, MAX_UNPACKED_BYTES, MEGABYTE, DeckError
from celebrities.cards.decks.grid import Grid, tidy, tidy_rows

_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_REFERENCE = re.compile(r"([A-Za-z]{1,7})(\d+)")
# Scripts write ods cells with no type, which LibreOffice shows as text and calamine would leave out.
_UNTYPED = re.compile(rb"<table:table-cell(?![^<>]*value-type)(?=[^<>]*(?<!/)>)")
# Cells can share one text, which calamine copies into each. The estimate is generous, so the limit is too.
_MAX_TEXT = 10 * MAX_UNPACKED_BYTES


def workbook_grids(data: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _refuse_other_documents(archive)
            measured = _measured_copy(archive)
        return _read(measured)
    except (DeckError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in calamine is no Exception.
        raise DeckError("damaged") from error


def _refuse_other_documents(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise _too_big()
    names = {name.replace("\\", "/").lower() for name in archive.namelist()}
    kind = _unpack(archive, "mimetype") if "mimetype" in names else b""
    if "xl/workbook.xml" in names or kind.startswith(_ODS):
        return
    if kind or any(name.startswith(("word/", "ppt/")) for name in names):
        raise DeckError("document")
    if any(name.endswith((".iwa", "index.zip")) for name in names):
        raise DeckError("apple")
    raise DeckError("old_office" if "xl/workbook.bin" in names else "archive")


def _too_big() -> DeckError:
    return DeckError("too_big_unpacked", limit=MAX_UNPACKED_BYTES // MEGABYTE)


def _unpack(archive: zipfile.ZipFile, name: str) -> bytes:
    """No more than the size that the archive declares."""
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size)


def _measured_copy(archive: zipfile.ZipFile) -> io.BytesIO:
    size = _Size()
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as parts:
        for name in dict.fromkeys(archive.namelist()):
            if name == "mimetype":
                parts.writestr(name, _ODS)
            elif name.lower().endswith((".xml", ".rels")) and (part := _unpack(archive, name)):
                part = _UNTYPED.sub(rb'\g<0> office:value-type="string"', part)
                size.measure(part)
                parts.writestr(name, part)
    copy.seek(0)
    return copy


class _Size:
    """Follows the cells of either format, and refuses a workbook whose grids or texts are too large."""

    def __init__(self) -> None:
        self.area = self.filled = self.longest = 0
        self.row = self.rows_repeated = self.column = self.columns_repeated = 0
        self.height = self.width = self.text_start = 0

    def measure(self, part: bytes) -> None:
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.element
        self.text_start = -1
        self.parser.Parse(part, True)
        self.end_text(len(part))
        self.end_sheet()
        if self.longest * max(self.filled, 1) > _MAX_TEXT:
            raise _too_big()

    def element(self, name: str, attributes: dict[str, str]) -> None:
        match name.rpartition(":")[2]:
            case "c":
                self.column, self.columns_repeated, self.rows_repeated = self.column + 1, 1, 1
                if reference := _REFERENCE.fullmatch(attributes.get("r", "")):
                    self.column, self.row = _column_number(reference[1]), int(reference[2])
            case "v" | "is" | "f":
                self.fill()
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "si":
                self.end_text(self.parser.CurrentByteIndex)
                self.text_start = self.parser.CurrentByteIndex
            case "table-cell" | "covered-table-cell":
                self.end_text(self.parser.CurrentByteIndex)
                self.columns_repeated = abs(int(attributes.get("table:number-columns-repeated", 1)))
                self.column += self.columns_repeated
                if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                    self.fill()
                    self.text_start = self.parser.CurrentByteIndex
            case "table-row":
                self.rows_repeated = abs(int(attributes.get("table:number-rows-repeated", 1)))
                self.row, self.column = self.row + self.rows_repeated, 0
            case "s":
                self.longest += abs(int(attributes.get("text:c", 0)))
            case "table":
                self.end_sheet()

    def fill(self) -> None:
        self.filled += self.rows_repeated * self.columns_repeated
        if self.row > self.height:
            self.height = self.row
        if self.column > self.width:
            self.width = self.column

    def end_text(self, position: int) -> None:
        if self.text_start >= 0:
            self.longest = max(self.longest, position - self.text_start)
        self.text_start = -1

    def end_sheet(self) -> None:
        self.area += self.height * self.width
        self.row = self.height = self.width = 0
        if self.area > MAX_CELLS:
            raise DeckError("too_many_cells", limit=MAX_CELLS)


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _read(parts: io.BytesIO) -> list[Grid]:
    grids = []
    with CalamineWorkbook.from_filelike(parts) as workbook:
        for about in workbook.sheets_metadata[: MAX_GRIDS + 1]:
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                values: Sequence[Sequence[object]] = sheet.to_python(
                    skip_empty_area=False, preserve_errors=True
                )
                rows = tidy_rows((n, [_text(cell) for cell in row]) for n, row in enumerate(values, 1))
                grids.append(Grid(rows, tidy(about.name), hidden=about.visible != SheetVisibleEnum.Visible))
    return grids


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return cell.value if isinstance(cell, CellError) else str(cell)
