"""Which catalogue keys the source asks for, found by reading it."""

import ast
import json
import re
from pathlib import Path

import celebrities
from celebrities.page.lists import lists_json

PACKAGE = Path(celebrities.__file__).parent
PYTHON = [
    node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]
SCRIPTS = "\n".join(path.read_text(encoding="utf-8") for path in (PACKAGE / "web").rglob("*.js"))

SETTINGS = json.loads(lists_json())["settings"]


def outcomes(node):
    """The strings that an expression can come to, leaving out those that it only compares with."""
    match node:
        case ast.Constant(value=str(text)):
            return {text}
        case ast.IfExp():
            return outcomes(node.body) | outcomes(node.orelse)
        case ast.BoolOp():
            return set().union(*map(outcomes, node.values))
        case ast.Lambda():
            return outcomes(node.body)
    return set()


def _calls(name):
    return [node for node in PYTHON if isinstance(node, ast.Call) and getattr(node.func, "id", "") == name]


def codes_given_to(error):
    return {code for call in _calls(error) for code in outcomes(call.args[0])}


def obstacle_codes():
    """What the functions and lambdas of the permission table return, and its refusals by role."""
    codes = set()
    for node in ast.walk(
        ast.parse((PACKAGE / "game" / "core" / "permissions.py").read_text(encoding="utf-8"))
    ):
        codes |= outcomes(node.value if isinstance(node, ast.Return) else None)
        codes |= outcomes(node if isinstance(node, ast.Lambda) else None)
    roles = {call.args[1].value.split()[0] for call in _calls("_may")} - {"anyone"}
    return codes | {f"only_{role}" for role in roles}


def keys_in_scripts(sections):
    """Whatever `t` is given, and any other string that looks like a key, as many reach `t` indirectly."""
    direct = re.findall(r'\bt\(\s*"([^"]+)"', SCRIPTS)
    # h("section.panel") names an element and its class.
    indirect = re.findall(rf'(?<!\bh\()"((?:{"|".join(sections)})\.[\w-]+)"', SCRIPTS)
    return {*direct, *indirect} - SETTINGS.keys()


def strings_in_python():
    return {node.value for node in PYTHON if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def templates_in_python():
    """Each f-string, with `*` for its holes."""
    return {
        "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
        for node in PYTHON
        if isinstance(node, ast.JoinedStr)
    }


def templates_in_scripts():
    """Each template literal that is shaped like a key, with `*` for its holes."""
    found = re.findall(r"`((?:[\w.-]|\$\{[^{}`]*\})+)`", SCRIPTS)
    return {re.sub(r"\$\{.*?\}", "*", template) for template in found}


def words_in_scripts():
    """With the choices that the page hands them."""
    offered = {str(choice) for setting in SETTINGS.values() for choice in setting.get("choices", ())}
    return offered | set(re.findall(r'"([\w.-]+)"', SCRIPTS))
