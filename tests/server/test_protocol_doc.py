"""docs/protocol.md against the code."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import msgspec
import pytest
from msgspec import inspect

from celebrities.game.core.permissions import PERMISSIONS
from celebrities.game.core.state import DeckCard, Moment
from celebrities.game.views import shapes
from celebrities.game.views.ending import Ending
from celebrities.room import wire
from celebrities.rulesets import RuleSet
from celebrities.server.app import make_app

DOC = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")


def rows(start, end):
    """By first cell, the other cells of each table row between two headings."""
    lines = DOC[DOC.index(start) : DOC.index(end)].splitlines()
    cells = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line.startswith("| `"))
    return {first.strip("`"): rest for first, *rest in cells}


def test_the_example_plays_a_card(server):
    (example,) = re.findall(r"```python\n(.*?)```", DOC, re.DOTALL)
    command = [sys.executable, "-X", "utf8", "-c", example, server.url]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert re.fullmatch(r"Describe .+\nScores: \[1, 0\]\n", result.stdout)


def test_every_route_is_listed():
    routes = {f"{route.method} {route.resource.canonical}" for route in make_app(None).router.routes()}
    assert set(rows("## Routes", "## Messages")) == {
        route for route in routes if not route.startswith("HEAD")
    }


def test_every_message_is_listed_with_its_fields():
    listed = {
        name: set(re.findall(r"`(\w+)`", row[0])) for name, row in rows("## Messages", "### Over").items()
    }
    kinds = (
        kind for kind in vars(wire).values() if isinstance(kind, type) and issubclass(kind, msgspec.Struct)
    )
    messages = (kind for kind in kinds if kind.__module__ == wire.__name__ and kind.__struct_config__.tag)
    assert listed == {kind.__struct_config__.tag: set(kind.__struct_fields__) for kind in messages}


def test_every_command_is_listed_with_its_fields_senders_and_moments():
    always = set(get_args(Moment))
    groups = {"always": always, "unfinished": always - {"over"}} | {
        name: set(re.findall(r"`(\w+)`", moments))
        for name, moments in re.findall(r"^\| (clocked|turn|review) \|(.*)", DOC, re.MULTILINE)
    }
    listed = {
        name: (
            set(re.findall(r"`(.+?)`", fields)),
            set(who.split(", ")),
            {moment for word in when.split(", ") for moment in groups.get(word, [word])},
        )
        for name, (fields, who, when, _) in rows("\n## Commands", "## Views").items()
    }
    assert listed == {
        kind.__struct_config__.tag: (
            {field.name + "?" * (not field.required) for field in msgspec.structs.fields(kind)}
            - {"scene?", "made?"},
            set(permission.roles),
            permission.moments,
        )
        for kind, permission in PERMISSIONS.items()
    }


def fields_in(kind):
    """Rule sets have a page of their own, and only computer players are sent a deck's cards."""
    match kind:
        case inspect.StructType(cls=cls, fields=fields) if cls not in (RuleSet, DeckCard):
            return {name for field in fields for name in (field.name, *fields_in(field.type))}
        case inspect.UnionType(types=types):
            return set().union(*map(fields_in, types))
        case inspect.ListType(item_type=item):
            return fields_in(item)
    return set()


@pytest.mark.parametrize(
    ("heading", "kind"), [("`you`", shapes.YouView), ("`table`", shapes.TableView), ("The ending", Ending)]
)
def test_every_field_of_a_view_is_described(heading, kind):
    section = DOC.split(f"\n### {heading}\n")[1].split("\n#")[0]
    assert fields_in(inspect.type_info(kind)) - set(re.findall(r"`(\w+)\??`", section)) == set()
