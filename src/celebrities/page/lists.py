"""What the client's menus offer. It all comes from the Python side, so the two cannot drift apart."""

from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import fields, replace

from celebrities.cards import PACKS, boxes, categories
from celebrities.game.core.commands import FACES, MAX_POINTS, SOLO_LEVELS
from celebrities.game.core.state import CANVAS
from celebrities.messages import LANGUAGES, say
from celebrities.printing import PAPERS, SHEETS
from celebrities.rulesets import RuleSet
from celebrities.rulesets.ruleset import MEDIUM_OF, Medium, RoundKind


class Setting(Struct, omit_defaults=True):
    """A house rule's choices, and the range of its number, its length or its list."""

    choices: list[str | int] = []
    least: int | None = None
    most: int | None = None


class Lists(Struct):
    languages: dict[str, str]
    categories: dict[str, tuple[str, ...]]
    """By pack."""
    boxes: dict[str, tuple[int, ...]]
    """Of names, by language."""
    media: dict[RoundKind, Medium]
    """By kind of round."""
    settings: dict[str, Setting]
    """By a rule's key, such as `seconds` or `deck.side`."""
    sheets: tuple[str, ...]
    papers: tuple[str, ...]
    limits: dict[str, int]


@cache
def lists_json() -> bytes:
    return msgspec.json.encode(
        Lists(
            {code: say("door.language", code) for code in LANGUAGES},
            {pack: categories(pack) for pack in PACKS},
            {code: boxes(code) for code in LANGUAGES},
            MEDIUM_OF,
            _settings(RuleSet, ""),
            SHEETS,
            PAPERS,
            {"faces": FACES, "levels": SOLO_LEVELS, "canvas": CANVAS, "points": MAX_POINTS},
        )
    )


def _settings(kind: Any, key: str) -> dict[str, Setting]:
    """Read from the annotations, since msgspec's own account of them sorts the choices."""
    plain, *notes = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    meta, parts = notes[0] if notes else Meta(), get_args(plain)
    least, most = meta.min_length or meta.ge, meta.max_length or meta.le
    bounds = Setting([], None if least is None else int(least), None if most is None else int(most))
    if get_origin(plain) is Literal:
        return {key: Setting(list(parts))}
    if get_origin(plain) is tuple:
        inner = _settings(parts[0], key)
        return inner | {key: replace(bounds, choices=inner[key].choices if key in inner else [])}
    if parts:  # One choice or several, or a number or "any".
        return _settings(parts[0], key)
    if issubclass(plain, Struct):
        inside = (_settings(field.type, f"{key}.{field.name}".lstrip(".")) for field in fields(plain))
        return {name: setting for part in inside for name, setting in part.items()}
    return {} if plain is bool else {key: bounds}
