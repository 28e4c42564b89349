"""Builds the pocket edition: the client, Pyodide and the engine, as files for any HTTPS host."""

import argparse
import json
import shutil
import tempfile
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from celebrities.messages import CATALOGUES, LANGUAGES
from celebrities.page import CONTENT_TYPES, client_files, pocket_html, words_json
from scripts.pocket.engine import ROOT, Engine, Files, build_engine

TYPES = CONTENT_TYPES | {".mjs": CONTENT_TYPES[".js"], ".wasm": "application/wasm"}
# Everything that a build writes, and so all that the next one may delete.
OWN = ("client", "engine", "runtime", "releases", "program")
OWN_FILES = ("index.html", "release.json", "service-worker.js", "licences.txt")


def _name(files: Files) -> str:
    """Changes with the contents, so that an address never has two meanings."""
    digest = sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + sha256(data).digest())
    return digest.hexdigest()[:12]


def _client() -> Files:
    files = {name: path.read_bytes() for name, path in client_files().items()}
    for language in LANGUAGES:
        sections = (path.stem for path in (CATALOGUES / language).glob("*.toml"))
        files[f"words/{language}/all.json"] = words_json(language, sections)
    top = "../../../"
    app = json.loads(files["media/app.webmanifest"]) | {
        "start_url": top,
        "scope": top,
        "display": "standalone",
    }
    return files | {"media/app.webmanifest": json.dumps(app).encode()}


def full_program() -> Files:
    """The wheel, so that the site can say how to get what it lacks without naming another host."""
    with tempfile.TemporaryDirectory() as folder:
        wheel = Path(next(WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])))
        return {f"program/{wheel.name}": wheel.read_bytes()}


def site_files(engine: Engine, program: Files) -> Files:
    client, site = _client(), {}

    def add(path: str, data: bytes) -> dict[str, object]:
        site[path] = data
        kind = TYPES.get(Path(path).suffix, "application/octet-stream")
        return {
            "path": path,
            "type": kind,
            "size": len(data),
            "sha256": b64encode(sha256(data).digest()).decode(),
        }

    def add_bundle(name: str, data: bytes) -> dict[str, object]:
        return add(f"engine/{name}-{_name({name: data})}.bin", data)

    base, runtime = f"client/{_name(client)}", f"runtime/{_name(engine.runtime)}/"
    library, packages = add_bundle("python", engine.library), add_bundle("packages", engine.packages)
    files = [library, packages, *(add(runtime + name, data) for name, data in engine.runtime.items())]
    files += [add(f"{base}/{name}", data) for name, data in sorted(client.items())]
    languages = {code: add_bundle(code, data) for code, data in engine.languages.items()}
    (wheel,) = program
    path = f"releases/{_name(site | {'page': pocket_html(base, '', wheel)})}.json"
    page = pocket_html(f"./{base}", path, wheel)
    release = {"path": path, "page": page.decode(), "files": files, "languages": languages}
    listed = json.dumps(release | {"runtime": runtime, "library": library, "engine": packages}).encode()
    top = (page, listed, client["code/service-worker.js"], engine.licences)
    return site | program | {path: listed} | dict(zip(OWN_FILES, top, strict=True))


def write(files: Files, folder: Path) -> None:
    for name in OWN:
        shutil.rmtree(folder / name, ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/site", description=__doc__)
    parser.add_argument("folder", type=Path, help="new, empty, or holding an earlier build")
    folder = parser.parse_args().folder
    built_before = (folder / "release.json").exists() and (folder / "releases").is_dir()
    if folder.is_file() or (not built_before and any((folder / name).exists() for name in OWN + OWN_FILES)):
        parser.error(f"{folder} holds other files that the site would replace. Name a new or empty folder.")
    write(site_files(build_engine(), full_program()), folder)
    print(f"The site is in {folder}. Put that folder on any HTTPS file host.")


if __name__ == "__main__":
    main()
