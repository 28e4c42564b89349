"""Prints the JSON schema of all that the browser client sends and reads. `npm run protocol` types it."""

import sys
from typing import Any

import msgspec
from msgspec import inspect

from celebrities.game.views.ending import Ending
from celebrities.game.views.shapes import DoorView, TableView, YouView
from celebrities.page.lists import Lists
from celebrities.room import wire


class View(wire.View, tag="view"):
    """A room encodes these parts ahead, and so has them as plain bytes."""

    you: YouView  # type: ignore[assignment]
    table: TableView | None = None  # type: ignore[assignment]
    door: DoorView | None = None  # type: ignore[assignment]


def always_sent(kind: inspect.Type, found: set[str]) -> set[str]:
    """The structs that spell out their defaults, so that a reader can count on every field."""
    if isinstance(kind, inspect.StructType):
        if not kind.cls.__struct_config__.omit_defaults:
            found.add(kind.cls.__name__)
        inner = [field.type for field in kind.fields]
    else:
        inner = [getattr(kind, name) for name in ("item_type", "value_type") if hasattr(kind, name)]
        inner += getattr(kind, "types", ())
    for part in inner:
        always_sent(part, found)
    return found


def _spell_out_tuples(part: Any) -> None:
    """json2ts reads tuples only as an older draft of JSON Schema wrote them."""
    if isinstance(part, dict) and "prefixItems" in part:
        part["items"] = part.pop("prefixItems")
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        _spell_out_tuples(inner)


def schema() -> dict[str, Any]:
    message = View | wire.Update | wire.Refused | wire.Pong | wire.Ink
    roots = {"Command": wire.AnyCommand, "Message": message, "Ending": Ending, "Lists": Lists}
    schemas, structs = msgspec.json.schema_components(roots.values(), ref_template="#/$defs/{name}")
    complete: set[str] = set()
    for root in (message, Ending, Lists):
        always_sent(inspect.type_info(root), complete)
    for name, struct in structs.items():
        struct["additionalProperties"] = False
        struct.pop("description", None)
        if name in complete:
            struct["required"] = list(struct["properties"])
    _spell_out_tuples(structs)
    unions = {name: union for name, union in zip(roots, schemas, strict=True) if name not in structs}
    parts = [{"$ref": f"#/$defs/{name}"} for name in roots]
    return {"title": "Protocol", "anyOf": parts, "$defs": structs | unions}


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(schema()))
