"""Small xlsx and ods files, built in memory for the deck tests and the benchmark."""

import io
import zipfile
from xml.sax.saxutils import escape

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def xlsx(sheets, hidden=(), strings=()):
    """`sheets` maps a title to its rows, or to the XML of its rows. Texts are shared, as Excel has them."""
    shared = {text: index for index, text in enumerate(strings)}

    def cell(value, reference):
        if isinstance(value, str):
            return f'<c r="{reference}" t="s"><v>{shared.setdefault(value, len(shared))}</v></c>'
        return f'<c r="{reference}"><v>{value}</v></c>'

    def row(values, number):
        cells = (cell(value, f"{chr(65 + i)}{number}") for i, value in enumerate(values) if value != "")
        return f'<row r="{number}">{"".join(cells)}</row>'

    parts, listed, links = {}, "", ""
    for n, (title, rows) in enumerate(sheets.items(), 1):
        body = rows if isinstance(rows, str) else "".join(row(values, i) for i, values in enumerate(rows, 1))
        parts[f"xl/worksheets/sheet{n}.xml"] = (
            f'<worksheet xmlns="{MAIN}"><sheetData>{body}</sheetData></worksheet>'
        )
        state = "hidden" if title in hidden else "visible"
        listed += f'<sheet name="{title}" sheetId="{n}" state="{state}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
    texts = "".join(f"<si><t>{escape(text)}</t></si>" for text in shared)
    workbook = f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>'
    root = f'<Relationship Id="r1" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(
        {
            "_rels/.rels": f'<Relationships xmlns="{PACKAGE}">{root}</Relationships>',
            "xl/workbook.xml": workbook,
            "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{PACKAGE}">{links}</Relationships>',
            "xl/sharedStrings.xml": f'<sst xmlns="{MAIN}">{texts}</sst>',
            **parts,
        }
    )


def ods_cell(value, repeated=1):
    repeat = f' table:number-columns-repeated="{repeated}"' if repeated > 1 else ""
    if value == "":
        return f"<table:table-cell{repeat}/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell{repeat} office:value-type={kind}>{text}</table:table-cell>"


def ods_row(cells, repeated=1):
    repeat = f' table:number-rows-repeated="{repeated}"' if repeated > 1 else ""
    return f"<table:table-row{repeat}>{cells}</table:table-row>"


def ods(sheets):
    """Each sheet ends in a million empty rows, as LibreOffice writes it."""
    tables = ""
    for title, rows in sheets.items():
        body = (
            rows if isinstance(rows, str) else "".join(ods_row("".join(map(ods_cell, row))) for row in rows)
        )
        tables += (
            f'<table:table table:name="{title}">{body}{ods_row(ods_cell("", 1024), 990_000)}</table:table>'
        )
    spaces = " ".join(f'xmlns:{name}="{OPEN_DOCUMENT}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{OPEN_DOCUMENT}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )
