"""Installed away from the checkout. The libraries come from this environment, so no network is needed."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

import aiohttp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.device import play_to_the_end, seated_table
from tests.support.needs import program
from tests.support.server import Server

ROOT = Path(__file__).parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PROJECT = PYPROJECT["project"]


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wheel(source):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = [program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in ("init", "add .", "commit --no-gpg-sign --no-verify -m Test"):
        run(*git, *command.split(), cwd=source)
    return f"git+{source.as_uri()}"


def files_in(package):
    return {
        path.relative_to(package)
        for path in package.rglob("*.*")
        if path.suffix != ".pyc" and path.name[0] != "."
    }


@pytest.mark.parametrize("pack", [wheel, git_url])
async def test_an_installed_copy_serves_its_page_and_plays(tmp_path, monkeypatch, pack):
    source, home = tmp_path / "source", tmp_path / "environment"
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    venv.create(home, symlinks=True)
    python, packages = home / "bin/python", next(home.glob("lib/*/site-packages"))
    # A folder named in this way is searched last, and its own link to the checkout is not followed.
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed", "--no-compile"]
    run(python, "-m", "pip", "install", "--disable-pip-version-check", *offline, pack(source), cwd=tmp_path)
    assert files_in(packages / "celebrities") == files_in(source / "src/celebrities")
    shutil.rmtree(source)
    monkeypatch.chdir(tmp_path)
    assert run(python, "-c", "import celebrities; print(celebrities.__file__)", cwd=tmp_path).startswith(
        str(home)
    )

    with Server(tmp_path / "data", command=[str(home / "bin/celebrities")]) as server:
        async with aiohttp.ClientSession(raise_for_status=True) as session:
            page = await (await session.get(server.url)).text()
            files = re.findall(r'(?:src|href)="(/s/[^"]+)"', page)
            assert any(name.endswith(".js") for name in files)
            for name in files:
                assert await (await session.get(server.url + name)).read()
            devices = await seated_table(session, server, deck={"cards": 4})
            assert sum((await play_to_the_end(devices)).values()) == 12


def test_every_library_that_the_source_imports_is_declared():
    imported = set()
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    lines = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["postgres"]]
    declared, providers = (
        {canonicalize_name(Requirement(line).name) for line in lines},
        packages_distributions(),
    )
    libraries = imported - set(sys.stdlib_module_names) - {"celebrities"}
    assert {canonicalize_name(providers[name][0]) for name in libraries} <= declared


@pytest.mark.parametrize(
    ("name", "groups"),
    [("play", ["editable"]), ("test", ["editable", "dev"]), ("package", ["editable", "package"])],
)
def test_the_pins_meet_what_the_project_asks_for(name, groups):
    """If this fails, run scripts/pin."""
    pins = re.findall(r"^([\w.-]+)==(\S+)", (ROOT / f"requirements/{name}.txt").read_text(), re.MULTILINE)
    lines = PROJECT["dependencies"] + [
        line for group in groups for line in PYPROJECT["dependency-groups"][group]
    ]
    for wanted in (Requirement(line) for line in lines if isinstance(line, str)):
        versions = [version for pinned, version in pins if pinned == canonicalize_name(wanted.name)]
        assert versions, wanted
        assert all(version in wanted.specifier for version in versions), wanted
