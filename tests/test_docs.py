"""The manual's commands and examples work as written, and its links lead somewhere."""

import doctest
import os
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from celebrities.cli import main
from celebrities.messages import section
from celebrities.rulesets import parse_rules
from tests.support.server import Server

ROOT = Path(__file__).parent.parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md")))
}
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)
# At the start of a line of code, or inline with at least one argument.
COMMAND = re.compile(r"^(?: {4}|\$ )?(?:celebrities|scripts/play)( .*|)$|`celebrities( [^`\n]+)`", re.M)
RUN_ELSEWHERE = {
    "--share",  # tests/server/test_proxies.py, with a stand-in, since this would open a real tunnel.
    "simulate --json",  # A mention without its required options; tests/cli/test_simulate.py.
}


def examples(language):
    return [
        (page, code) for page, text in PAGES.items() for kind, code in FENCE.findall(text) if kind == language
    ]


def commands():
    lines = (line or inline for text in PAGES.values() for line, inline in COMMAND.findall(text))
    return sorted({shlex.join(shlex.split(line, comments=True)) for line in lines} - RUN_ELSEWHERE)


def serves(command):
    return command == "" or command.startswith(("-", "serve"))


def run(command):
    result = CliRunner().invoke(main, command, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A reader's folder, with the files that the manual shows, and none of the developer's own games."""
    for name in [name for name in os.environ if name.startswith("CELEBRITIES_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("CELEBRITIES_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_text(dict(examples("csv"))["docs/decks.md"], encoding="utf-8")
    Path("sunday.toml").write_text(dict(examples("toml"))["docs/house-rules.md"], encoding="utf-8")
    return tmp_path


def test_commands_are_found_however_they_are_set():
    fenced, prompted, indented = "print cards --box 2", "deck check", "simulate --rules sunday.toml"
    for start in (fenced, prompted, indented, "serve --computer-pace"):
        assert any(command.startswith(start) for command in commands()), start


@pytest.mark.parametrize("command", [command for command in commands() if serves(command)])
def test_a_server_starts_and_opens_a_game(folder, command):
    options = shlex.split(command.removeprefix("serve"))
    with Server(folder / "data", *options, "--host", "127.0.0.1") as server:
        game = server.new_game()
    assert game["join_url"].endswith(game["code"])


@pytest.mark.parametrize("command", [command for command in commands() if not serves(command)])
def test_a_command_runs(folder, command):
    if command.startswith("backup"):
        with Server(folder / "data") as server:
            server.new_game()
            assert "Saved 1 game" in run(command)
    else:
        run(command)
    for name in re.findall(r"\S+\.pdf", command):
        assert Path(name).read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(("page", "code"), examples("console"), ids=lambda text: text.split("\n")[0])
def test_a_command_prints_what_is_shown(folder, page, code):
    command, shown = code.split("\n", 1)
    assert run(command.removeprefix("$ celebrities ")) == shown


@pytest.mark.parametrize("page", sorted({page for page, _ in examples("python")} - {"docs/protocol.md"}))
def test_python_examples_run(folder, page):
    """The protocol's example needs a server, and tests/server/test_protocol_doc.py gives it one."""
    for code in (code for source, code in examples("python") if source == page):
        if code.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(code, {}, page, page, 0)
            assert doctest.DocTestRunner(verbose=False).run(session).failed == 0
        else:
            exec(compile(code, page, "exec"), {})


def test_every_toml_example_is_a_rule_set():
    assert all(parse_rules(code).rounds for _, code in examples("toml"))


@pytest.mark.parametrize("page", ["party", "house-rules", "decks", "typed-play"])
def test_a_label_in_bold_is_on_some_screen(page):
    names = ("door", "play", "ending", "host", "tools", "computer")
    texts = [text for name in names for text in section("en", name).values()]
    labels = re.findall(r"\*\*(.+?)\*\*", " ".join(PAGES[f"docs/{page}.md"].split()))
    assert labels
    assert [label for label in labels if label not in texts] == []


def anchors(path):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", path.read_text(encoding="utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_relative_links_lead_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", FENCE.sub("", PAGES[page])):
        name, _, anchor = link.partition("#")
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if f"]({page})" not in PAGES["README.md"]] == ["README.md"]
