"""Hints about the letters of the name."""

import itertools
import re
from string import ascii_lowercase

from celebrities.referee.lexicon import flags
from celebrities.referee.names import SUFFIXES, Name
from celebrities.referee.text import FLAG, Clue, word_set

_RADIO_ALPHABET = word_set(
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november "
    "oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"
)


def _letter(word: str, name: Name) -> str:
    """The letter that a word names, or ""."""
    said = name.lexicon.grammar.letters.names
    return word[0] if word in _RADIO_ALPHABET else ascii_lowercase[said.index(word)] if word in said else ""


def letter_hint(name: Name, clue: Clue, initials_allowed: bool) -> str | None:
    own = "".join(word for word in name.words if len(word) == 1)
    runs, grammar = _letter_runs(name, clue), name.lexicon.grammar
    if talk := grammar.letters.talk.search(clue.line):
        named = [word for word in clue.words if len(word) == 1 and word not in grammar.small_words.one_letter]
        if not (initials_allowed and named and all(letter in own for letter in named)):
            return talk[0]
    only_its_own = initials_allowed and own and all(run in own for run in runs)
    if not only_its_own and (said := grammar.letters.initials.intersection(clue.words)):
        return min(said)
    for run in runs:
        if run in own and initials_allowed:
            continue
        if _gives_letters(name, run, alone=run == "".join(clue.words)) or (len(run) > 1 and run == own):
            return run.upper()
    checks = (_piece, _blanks, _letters_by_name, _flags)
    return _loose_letters(name, clue, own if initials_allowed else "") or next(
        filter(None, (check(name, clue) for check in checks)), None
    )


def _loose_letters(name: Name, clue: Clue, allowed: str) -> str | None:
    """The name's own letters, counted or pointed at ("two t's") or given in order ("B, then O")."""
    letters, grammar = "".join(name.words), name.lexicon.grammar
    for match in grammar.letters.pointed_at.finditer(clue.line):
        if match[1] in letters and match[1] not in allowed:
            return match[0]
    single = re.findall(r"(?<![\w.&'’-])[a-z](?![\w.&'’-])", clue.text.lower())
    apart = [letter for letter in single if letter not in grammar.small_words.one_letter]
    spelt = "".join(apart)
    ends = [(part[0], part[-1]) for part in name.parts]
    if (
        len(spelt) > 1
        and spelt not in allowed
        and (spelt in letters or spelt in _monograms(name) or tuple(apart) in ends)
    ):
        return " ".join(apart).upper()
    return None


def _letter_runs(name: Name, clue: Clue) -> list[str]:
    """Letters given one by one, and short capitals such as "MJ"."""
    runs = [run.replace(" ", "") for run in re.findall(r"\b[a-z](?: [a-z])*\b", clue.line)]
    lexicon = name.lexicon
    # French "il y a" is two words, and not two letters.
    one_letter = lexicon.grammar.small_words.one_letter
    runs = [run for run in runs if not one_letter.issuperset(run) or len(run) == len(clue.words)]
    for word in clue.words:
        could_be_letters = 1 < len(word) <= 4 and not (
            word in lexicon.common_words
            or word in lexicon.language.fillers
            or word in lexicon.grammar.letters.acronyms
        )
        if could_be_letters and (
            len(clue.words) == 1 or word.upper() in clue.text or not lexicon.is_known(word)
        ):
            runs.append(word)
    return runs


def _monograms(name: Name) -> set[str]:
    lexicon = name.lexicon
    words = [word for word in name.words if word not in lexicon.language.small_words | SUFFIXES]
    forms = (name.words, words, name.parts, words[:1] + words[1:][-1:])
    fuller = [
        lexicon.words(form)
        for form in (name.card.name, *name.card.aliases)
        if set(words) < set(lexicon.words(form))
    ]
    return {"".join(word[0] for word in form) for form in (*forms, *fuller)}


def _gives_letters(name: Name, run: str, alone: bool) -> bool:
    if len(run) == 1:
        return alone and any(word[0] == run for word in name.words)
    spells = any(part.startswith(run) for part in name.parts) and (len(run) > 2 or alone)
    return run in _monograms(name) or (spells and run not in name.lexicon.pet_names)


def _piece(name: Name, clue: Clue) -> str | None:
    """As in "starts with Ein", or the name's letters in another order."""
    lexicon = name.lexicon
    for match in lexicon.grammar.letters.edge.finditer(clue.line):
        pieces = (match[1], _letter(match[1], name) or match[1])
        fits = any(part.startswith(pieces) or part.endswith(pieces) for part in name.parts)
        if fits and (len(match[1]) == 1 or match[1] not in lexicon.language.fillers):
            return match[0]
    jumbles = [sorted(part) for part in name.parts if len(part) > 4]
    return next((word for word in clue.words if sorted(word) in jumbles and not lexicon.is_known(word)), None)


def _blanks(name: Name, clue: Clue) -> str | None:
    """Hangman: "E _ _ s t _ _ n"."""
    shown = re.findall(r"[a-z]+|[_*]", clue.text.lower()) if re.search(r"_|\*\*", clue.text) else []
    for before, after in itertools.pairwise(shown):
        opens_name = any(part.startswith(before) for part in name.parts)
        if (
            after in "_*"
            and opens_name
            and (len(before) == 1 or before not in name.lexicon.language.small_words)
        ):
            return clue.text.strip()
    return None


def _letters_by_name(name: Name, clue: Clue) -> str | None:
    """As in "Mike Oscar Zulu" or "em jay"."""
    letters = "".join(_letter(word, name) or " " for word in clue.words)
    for run in re.finditer(r"\w{2,}", letters):
        if name.lexicon.language.fillers.issuperset(clue.words[run.start() : run.end()]):
            continue
        if run[0] in _monograms(name) or (len(run[0]) > 2 and run[0] in "".join(name.words)):
            return " ".join(clue.words[run.start() : run.end()])
    return None


def _flags(name: Name, clue: Clue) -> str | None:
    """A flag is a pair of letters, so Morocco and the Dominican Republic start to spell Madonna."""
    shown = FLAG.findall(clue.typed)
    letters = "".join(chr(ord(letter) - ord("🇦") + ord("a")) for letter in "".join(shown))
    spells = len(shown) > 1 and any(part.startswith(letters[:4]) for part in name.parts)
    is_made_up = any(flag not in flags() for flag in shown)
    return "".join(shown) if spells or is_made_up else None
