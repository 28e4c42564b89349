"""Make a program that needs no Python, for this system. Needs requirements/package.txt and the project."""

import argparse
import sys
from importlib.metadata import packages_distributions, requires
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "celebrities"
# Optional imports of the libraries, which this program never reaches.
UNUSED = ("asyncpg", "tkinter", "numpy", "pytest", "setuptools")


def libraries() -> list[str]:
    """By the names that they are imported under. Several read tables or modules that no import names."""
    wanted = {canonicalize_name(Requirement(line).name) for line in requires("celebrities") or ()}
    return sorted(
        module
        for module, distributions in packages_distributions().items()
        if module.isidentifier() and module not in UNUSED and canonicalize_name(distributions[0]) in wanted
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/package", description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder.resolve()
    with TemporaryDirectory() as scratch:
        options = [
            *(f"--distpath={folder}", f"--workpath={scratch}", f"--specpath={scratch}"),
            *("--name=Celebrities", "--noconfirm", "--log-level=WARN", f"--paths={PACKAGE.parent}"),
            "--recursive-copy-metadata=celebrities",  # It holds each library's licence.
            *(f"--collect-all={module}" for module in ("celebrities", *libraries())),
            *(f"--exclude-module={module}" for module in UNUSED),
            # macOS has apps, which are folders. Elsewhere one file is easier to download and to move.
            *(["--windowed"] if sys.platform == "darwin" else ["--onefile"]),
            *([] if sys.platform == "linux" else [f"--icon={PACKAGE / 'web/media/icon-512.png'}"]),
        ]
        PyInstaller.__main__.run([*options, str(PACKAGE / "cli" / "desktop.py")])
    print(f"Made {', '.join(path.name for path in folder.glob('Celebrities*'))} in {folder}")


if __name__ == "__main__":
    main()
