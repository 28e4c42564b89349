"""The lists inside a JSON file, each as a grid."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from celebrities.cards.decks.deck import MAX_CELLS, MAX_GRIDS, MAX_LISTED_CARDS, DeckError, shorten
from celebrities.cards.decks.fame import famous_share
from celebrities.cards.decks.grid import SAMPLE, Grid, is_number, tidy, tidy_rows
from celebrities.cards.decks.vocabulary import NAME_ROLES, category_of, difficulty_of, is_aside, role_of

MAX_DEPTH = 20
# A list that stands directly under a name is given this key, which reads as a heading for bios.
_CLUES = "clues (listed)"
_MOST_CLUES = 10

# "[x] Zorro" and "[1] Zorro" start lists that people type.
_START = re.compile(r'\s*(\{\s*["}]|\[\s*(["\[{]|\]\s*\Z|\d+\s*,))')
_SPACE = re.compile(r"\s*")


def looks_like_json(text: str, filename: str) -> bool:
    named = filename.lower().endswith((".json", ".jsonl"))
    return bool(_START.match(text)) or (named and text.lstrip().startswith(("[", "{", "/")))


def json_grids(text: str) -> list[Grid]:
    try:
        documents = list(_documents(text))
        root = documents[0] if len(documents) == 1 else documents
        return list(islice(_grids(root, "", "", 0), MAX_GRIDS + 1))
    except json.JSONDecodeError as error:
        raise DeckError("bad_json", line=error.lineno, position=error.colno) from error
    except RecursionError as error:
        raise DeckError("too_deep", limit=MAX_DEPTH) from error


def _documents(text: str) -> Iterator[Any]:
    """One value, or one a line. Numbers stay as they were written, since "1984" is a name."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, object_pairs_hook=_object, strict=False)
    position = 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        document, position = decoder.raw_decode(text, space.end())
        yield document


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) is not value:
            raise DeckError("repeated_key", key=shorten(tidy(key)))
    return fields


def _grids(value: Any, key: str, group: str, depth: int) -> Iterator[Grid]:
    if depth > MAX_DEPTH:
        raise DeckError("too_deep", limit=MAX_DEPTH)
    if owners := _owners(value):
        yield from _names_or_lists(owners, key, group, depth)
    elif isinstance(value, list):
        items = []
        for item in value:
            if _holds_lists(item):
                yield from _grids(item, key, group, depth + 1)
            else:
                items.append(item)
        if items:
            yield _grid(items, key, group)
    elif isinstance(value, dict) and (_holds_lists(value) or _wraps_a_deck(value)):
        group = _name(value) or group
        for inner_key, inner in value.items():
            yield from _grids(inner, tidy(inner_key), group, depth + 1)
    elif isinstance(value, dict) and value and (depth == 0 or role_of(key) in NAME_ROLES):
        yield _grid([value] if _name(value) else [_keyed(*pair) for pair in value.items()], key, group)


def _owners(value: Any) -> list[dict[str, Any]]:
    """Named things with lists under unknown keys: cards with their clues, or decks with their cards."""
    if isinstance(value, dict) and not _name(value):
        if len(value) < 2 or any(
            _is_known(key) or not isinstance(v, list | dict) for key, v in value.items()
        ):
            return []
        value = [_keyed(key, v if isinstance(v, dict) else {_CLUES: v}) for key, v in value.items()]
    owners = value if isinstance(value, list) else [value]
    if not all(isinstance(owner, dict) and _name(owner) and not _holds_lists(owner) for owner in owners):
        return []
    return owners if any(isinstance(v, list) for owner in owners for v in owner.values()) else []


def _wraps_a_deck(fields: dict[str, Any]) -> bool:
    objects = [inner for inner in fields.values() if isinstance(inner, dict)]
    return len(objects) == 1 and not _name(fields) and bool(_owners(objects[0]))


def _is_known(key: str) -> bool:
    return bool(role_of(key) or category_of(key) or difficulty_of(key) or is_aside(key) or is_number(key))


def _names_or_lists(owners: list[dict[str, Any]], key: str, group: str, depth: int) -> Iterator[Grid]:
    """Either the names or what they list are the cards. The other reading is spare."""
    named = _grid(owners, key, group)
    lists = [
        (inner, _name(owner) if inner_key == _CLUES else tidy(inner_key), _name(owner))
        for owner in owners
        for inner_key, inner in owner.items()
        if isinstance(inner, list) and inner and (inner_key == _CLUES or not _is_known(inner_key))
    ]
    items = [item for inner, _, _ in lists for item in inner]
    if not items:
        yield named
        return
    names = [_name(owner) for owner in owners[:SAMPLE]]
    listed = [_name(item) if isinstance(item, dict) else _text(item) for item in items[:SAMPLE]]
    known_names, known_listed = famous_share(names), famous_share(listed)
    length = len(items) / len(lists)
    if len(owners) == 1 or length > max(len(owners), _MOST_CLUES):
        are_decks = True
    elif max(known_names, known_listed) > 0.3:
        are_decks = known_listed > known_names
    else:
        are_decks = _CLUES in owners[0] and length >= len(owners)
    if are_decks:
        for inner, inner_key, name in lists:
            yield from _grids(inner, inner_key, name, depth + 1)
        if len(owners) > 1 or known_names:
            yield replace(named, spare=True)
    else:
        yield named
        if len(items) <= MAX_LISTED_CARDS:
            yield replace(_grid(items, "" if _CLUES in owners[0] else lists[0][1], group), spare=True)


def _name(fields: dict[str, Any]) -> str:
    return next((tidy(v) for k, v in fields.items() if isinstance(v, str) and role_of(k) in NAME_ROLES), "")


def _holds_lists(value: Any) -> bool:
    """A deck holds lists of cards. A card may hold lists too, such as its tags, but it has a name."""
    if isinstance(value, list):
        return any(isinstance(item, list | dict) for item in value)
    if not isinstance(value, dict):
        return False
    nested = {key: inner for key, inner in value.items() if isinstance(inner, list | dict)}
    if not nested:
        return False
    if any(
        role_of(key) in NAME_ROLES and (isinstance(v, list) or not _is_translated(v))
        for key, v in nested.items()
    ):
        return True
    return not _name(value) and any(isinstance(v, list) or _holds_lists(v) for v in nested.values())


def _is_translated(fields: dict[str, Any]) -> bool:
    """Such as {"en": "Snow White", "fr": "Blanche-Neige"}, of which the first is read."""
    return all(len(key) == 2 and key.isalpha() for key in fields)


def _keyed(key: str, value: Any) -> Any:
    """An entry of an object that is keyed by name or by id."""
    if isinstance(value, dict):
        return value if _name(value) else {"name": key, **value}
    return [key, value]


def _grid(items: list[Any], key: str, group: str) -> Grid:
    keys = list(dict.fromkeys(chain.from_iterable(item for item in items if isinstance(item, dict))))
    if len(keys) * len(items) > MAX_CELLS:
        raise DeckError("too_many_cells", limit=MAX_CELLS)
    name_key = next((k for role in NAME_ROLES for k in keys if role_of(k) == role), keys[0] if keys else "")

    def row(item: Any) -> list[str]:
        if not keys:
            return [_text(cell) for cell in item] if isinstance(item, list) else [_text(item)]
        fields = item if isinstance(item, dict) else {name_key: item}
        return [_text(fields.get(k)) for k in keys]

    rows = tidy_rows((number, row(item)) for number, item in enumerate(items, 1))
    return Grid(rows, key, group, header=[tidy(k) for k in keys])


def _text(value: Any) -> str:
    if isinstance(value, dict):
        value = list(value.values())[:1]
    if isinstance(value, list):
        return ", ".join(item for item in value if isinstance(item, str))
    return value if isinstance(value, str) else ""
