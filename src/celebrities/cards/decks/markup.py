"""The marks that other programs leave in a text: Markdown, HTML, and YAML's keys."""

import html
import re
from collections import Counter

from celebrities.cards.decks.grid import SAMPLE
from celebrities.cards.decks.vocabulary import role_of

_ADDRESS = r"(?=[^()\s]{0,60}[/#.])(?:[^()\s]|\([^()\s]{0,99}\)){1,500}"
_LINK = re.compile(rf'\[([^\[\]\n]{{1,200}})\]\({_ADDRESS}(?: "[^"\n]*")?\)')
_BOLD = re.compile(r"(?<![\w*])\*\*([^*\n]{1,200})\*\*(?![\w*])")
_LINE_BREAK = re.compile(r"</?(br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")
_YAML_FIELD = re.compile(r"( *(?:- +)?)([^\s:#-][^:]{0,60}):( +\S|\s*$)")


def without_markdown(text: str) -> str:
    """A link or bold type gives its words."""
    return _BOLD.sub(r"\1", _LINK.sub(r"\1", text)) if "](" in text or "**" in text else text


def without_html(cell: str) -> str:
    return html.unescape(_TAG.sub("", _LINE_BREAK.sub(" ", cell)))


def looks_like_yaml(text: str, filename: str) -> bool:
    """With fields, that is. A YAML list of plain names is a list with bullets, and is read as one."""
    fields = [found for line in text.split("\n", SAMPLE)[:SAMPLE] if (found := _YAML_FIELD.match(line))]
    filled = [field for field in fields if field[3].strip()]
    if filename.lower().endswith((".yaml", ".yml")):
        return bool(filled)
    nested = Counter(field[2] for field in filled if field[1] and (field[2].islower() or role_of(field[2])))
    return any(count > 1 for count in nested.values())
