"""Telling a host which setting is wrong, and what it may be."""

from typing import Any

import msgspec
from msgspec import inspect

from celebrities.messages import ExplainedError


class RulesError(ExplainedError, ValueError):
    """The rules cannot be read or make no sense. A ValueError, so that msgspec takes it as a failed check."""


def check_settings(settings: object, kind: Any, section: str = "") -> None:
    """Raises RulesError for the first setting that does not fit the struct `kind`. Rounds count from 1."""
    if not isinstance(settings, dict):
        raise RulesError("rules_section", key=section)
    prefix = f"{section}." if section else ""
    fields = {field.name: field for field in msgspec.structs.fields(kind)}
    for name, value in settings.items():
        if name not in fields:
            raise RulesError("rules_unknown_key", key=prefix + shown(name), known=", ".join(fields))
        _check_value(value, fields[name].type, prefix + name)
    for name, field in fields.items():
        if field.required and name not in settings:
            raise RulesError("rules_missing_key", key=prefix + name)


def shown(text: str) -> str:
    """Short, and on one line."""
    return "".join(character if character.isprintable() else "?" for character in text[:60])


def _check_value(value: object, kind: Any, key: str) -> None:
    try:
        msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError):
        _explain(value, inspect.type_info(kind), key)


def _explain(value: object, info: inspect.Type, key: str) -> None:
    match info:
        case inspect.StructType(cls=kind):
            check_settings(value, kind, key)
        case inspect.VarTupleType(item_type=inspect.StructType(cls=kind), max_length=int(most)):
            if not isinstance(value, list | tuple) or not 1 <= len(value) <= most:
                raise RulesError("rules_rounds", most=most)
            for number, item in enumerate(value, 1):
                check_settings(item, kind, f"{key}[{number}]")
        case inspect.VarTupleType(item_type=inspect.LiteralType(values=values), max_length=int(most)):
            least = info.min_length or 0
            raise RulesError("rules_list", key=key, least=least, most=most, choices=_listed(values))
        case inspect.IntType(ge=int(least), le=int(most)):
            raise RulesError("rules_number", key=key, least=least, most=most)
        case inspect.UnionType(types=(inspect.IntType(ge=int(least), le=int(most)), _)):
            raise RulesError("rules_number_or_any", key=key, least=least, most=most)
        case (
            inspect.LiteralType(values=values)
            | inspect.UnionType(types=(inspect.LiteralType(values=values), _))
        ):
            raise RulesError("rules_choice", key=key, choices=_listed(values))
        case inspect.BoolType():
            raise RulesError("rules_choice", key=key, choices="true, false")
        case inspect.StrType(max_length=int(most)):
            raise RulesError("rules_text", key=key, limit=most)


def _listed(values: tuple[object, ...]) -> str:
    return ", ".join(msgspec.json.encode(value).decode() for value in values)
