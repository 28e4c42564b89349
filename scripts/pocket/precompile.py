"""Runs under Pyodide. Compiles /build/packages, and cuts the standard library down to what they use."""

import importlib
import importlib.util
import marshal
import pkgutil
import sys
import zipfile
from pathlib import Path

PACKAGES = Path("/build/packages")
# Kept as source though nothing imports them at the start, since the standard library does so on demand.
ON_DEMAND = (
    *("encodings/", "importlib/", "pyodide/", "_pyodide/", "collections/", "json/", "string/", "zipfile/"),
    *(
        "_strptime.",
        "calendar.",
        "_pylong.",
        "difflib.",
        "tempfile.",
        "shutil.",
        "_py_warnings.",
        "_ast_unparse.",
    ),
)
# Imported inside functions, which the rehearsal below does not reach.
LIBRARIES = (
    *("anyascii", "chardet", "jellyfish", "nicknames", "rapidfuzz.distance", "snowballstemmer"),
    *("unicode_rbnf", "msgspec.toml", "tomllib"),
)
FOR_A_COMPUTER = (".__main__", ".cli", ".workbook", ".sqlite", ".backup")


def bytecode(source: bytes, name: str) -> bytes:
    # Pyodide reads its own docstrings.
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def rehearse() -> None:
    """Imports all that a game can, which also proves that it can be imported here."""
    sys.path.insert(0, str(PACKAGES))
    for name in (*LIBRARIES, "celebrities.pocket"):
        importlib.import_module(name)
    for package in ("chardet", "celebrities"):
        for module in pkgutil.walk_packages(sys.modules[package].__path__, f"{package}."):
            if not module.name.endswith(FOR_A_COMPUTER):
                importlib.import_module(module.name)
    sys.modules["chardet"].detect("Zoë Saldaña".encode("cp1252"))
    sys.modules["anyascii"].anyascii("ë")
    sys.modules["nicknames"].name_triplets()


def main() -> None:
    for path in list(PACKAGES.rglob("*.py")):
        path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), str(path.relative_to(PACKAGES))))
        path.unlink()
    rehearse()
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    origins = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    used = {origin.removeprefix(f"{library}/") for origin in origins}
    # Left uncompressed, since gzip makes it smaller as a whole and the browser unpacks that faster.
    with zipfile.ZipFile(library) as whole, zipfile.ZipFile("/build/python_stdlib.zip", "w") as kept:
        for name in whole.namelist():
            if name in used:
                kept.writestr(zipfile.ZipInfo(f"{name}c"), bytecode(whole.read(name), name))
            elif name.startswith(ON_DEMAND):
                kept.writestr(zipfile.ZipInfo(name), whole.read(name))


main()
