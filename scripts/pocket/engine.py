"""Gathers what runs in the worker. The libraries are this environment's, and so at their pinned versions."""

import json
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from importlib.metadata import distribution, version
from pathlib import Path

import deflate

import celebrities
from celebrities.languages import language
from celebrities.messages import LANGUAGES

Files = dict[str, bytes]
ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules" / "pyodide"
PACKAGE = Path(celebrities.__file__).parent

_LEFT_OUT = ("cli", "page", "printing", "server", "web", "store/postgres", "__main__.py")
# Any compiled parts are for another platform. Each of these has the same in plain Python.
_PLAIN = ("anyascii", "chardet", "jellyfish", "nicknames", "rapidfuzz", "snowballstemmer", "unicode-rbnf")
_UNUSED = {".so", ".pyd", ".dll", ".pyc", ".pyi", ".pyx", ".pxd", ".h", ".typed", ".yaml", ".md"}
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


@dataclass
class Engine:
    runtime: Files
    library: bytes
    """Python's own."""
    packages: bytes
    languages: Files
    licences: bytes


def _read(folder: Path, under: str = "") -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {under + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _gzip(data: bytes) -> bytes:
    """libdeflate makes it 5% smaller than zlib does, in less time."""
    return bytes(deflate.gzip_compress(data, 11))


def _bundle(files: Files) -> bytes:
    """For `web/pocket/python.js`. A zip would have to be unpacked by Python, which is slow there."""
    listing = json.dumps([(name, len(data)) for name, data in files.items()])
    return _gzip(b"".join([listing.encode(), b"\n", *files.values()]))


def _libraries() -> Files:
    files = {
        path.as_posix(): path.read_binary()
        for name in _PLAIN
        for path in distribution(name).files or ()
        if path.parts[0] == name.replace("-", "_") and path.suffix not in _UNUSED
    }
    for name in _PLAIN:  # Some ask for their own version.
        folder = f"{name.replace('-', '_')}-{version(name)}.dist-info"
        files[f"{folder}/METADATA"] = f"Name: {name}\nVersion: {version(name)}\n".encode()
    files["jellyfish/__init__.py"] = b"from jellyfish._jellyfish import *\n"
    stemmers = {f"snowballstemmer/{language(code).grammar.endings.stemmer}_stemmer.py" for code in LANGUAGES}
    for name in files.keys() - stemmers:
        if name.endswith("_stemmer.py"):  # The package imports them all, which is slow and large.
            files[name] = b"def __getattr__(name): return None"
    numbers = "unicode_rbnf/rbnf/"
    spoken = {f"{numbers}{code}.xml" for code in (*LANGUAGES, "root")}
    return {name: data for name, data in files.items() if name in spoken or not name.startswith(numbers)}


def _msgspec(info: dict[str, str]) -> Files:
    """Its wheel for WebAssembly, which is downloaded once."""
    platform = f"pyemscripten_{info['abi_version']}_wasm32"
    kept = Path(sys.prefix, "wheels", f"{version('msgspec')}-{platform}")
    if not any(kept.glob("*.whl")):
        wanted = [
            "--platform",
            platform,
            "--python-version",
            info["python"],
            f"msgspec=={version('msgspec')}",
        ]
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"]
        subprocess.run([*pip, "--only-binary", ":all:", "--dest", kept, *wanted], check=True)
    with zipfile.ZipFile(next(kept.glob("*.whl"))) as wheel:
        names = (name for name in wheel.namelist() if name.startswith("msgspec/"))
        return {name: wheel.read(name) for name in names if name.endswith((".py", ".so"))}


def _licences() -> bytes:
    pyodide = json.loads((PYODIDE / "package.json").read_text(encoding="utf-8"))
    notices = {
        f"Pyodide {pyodide['version']}": f"{pyodide['license']}. Source: {pyodide['homepage']}\n"
        "It includes CPython, under the PSF licence: https://docs.python.org/3/license.html",
        "Celebrities": (ROOT / "LICENSE").read_text(encoding="utf-8"),
    }
    for path in (*PACKAGE.rglob("NOTICE"), *PACKAGE.rglob("OFL.txt")):
        notices[path.relative_to(PACKAGE).as_posix()] = path.read_text(encoding="utf-8")
    for name in (*_PLAIN, "msgspec"):
        for file in distribution(name).files or ():
            if file.name.upper().startswith(("LICEN", "COPYING")):
                notices[f"{name} {version(name)}: {file.name}"] = file.read_text(encoding="utf-8")
    return "\n\n".join(f"== {title} ==\n\n{text}" for title, text in notices.items()).encode()


def build_engine() -> Engine:
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))["info"]
    left_out = tuple(f"celebrities/{name}" for name in _LEFT_OUT)
    own = {
        name: data for name, data in _read(PACKAGE, "celebrities/").items() if not name.startswith(left_out)
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, data in (own | _libraries() | _msgspec(info)).items():
            path = Path(folder, "packages", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        here = Path(__file__).parent
        subprocess.run(["node", here / "in-pyodide.mjs", here / "precompile.py", folder], check=True)
        packages, library = _read(Path(folder, "packages")), Path(folder, "python_stdlib.zip").read_bytes()
    languages = {}
    for code in LANGUAGES:
        names = [name for name in packages if name.startswith(f"celebrities/languages/{code}/")]
        languages[code] = _bundle({name: packages.pop(name) for name in names})
    runtime = {name: (PYODIDE / name).read_bytes() for name in _RUNTIME} | {
        "pyodide-lock.json": json.dumps({"info": info, "packages": {}}).encode(),
    }
    return Engine(runtime, _gzip(library), _bundle(packages), languages, _licences())
