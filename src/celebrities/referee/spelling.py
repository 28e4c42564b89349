"""Hints about the letters of the name."""

import itertools
import re

from celebrities.referee import tables
from celebrities.referee.names import SMALL_WORDS, SUFFIXES, Name
from celebrities.referee.text import FLAG, Clue, word_set, words_of

_COUNT = r"(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen)"
_PLACE = r"(?:first|1st|second|2nd|third|3rd|fourth|last|final|middle|next|same|opening|starting|initial)"
_EDGE = r"(?:start|begin|end|finish)\w*"
_NAME = r"(?:(?:sur|fore)?names?)"
_LETTER = r"[b-hj-z]"
# Talk of letters is a foul whether or not it is true of the name.
_LETTER_TALK = re.compile(
    r"\b(?:"
    + "|".join(
        (
            rf"{_PLACE} (?:{_COUNT} )?(?:letters?|initials?)(?: (?:is|are|of|in|as|comes)\b|$| \w\b)",
            rf"{_COUNT} letters?(?: (?:long|in|each|then|and|first|last|{_NAME}|{_COUNT})\b|$)",
            rf"{_NAME} (?:\w+ ){{0,3}}(?:letters?|vowels?|consonants?|syllables?|spel[lt]\w*|backwards?)",
            rf"{_NAME} (?:both |also )?{_EDGE} (?:with|in|on|like)",
            rf"{_EDGE} (?:with|in|on) (?:the |an? )?(?:same )?(?:letters?|vowel|consonant)",
            rf"{_EDGE} (?:with|in) (?:an? )?(?:{_LETTER}(?! \w\b)|[ai](?: and| then|$))",
            rf"the letters? (?:{_LETTER}|[ai]$)",
            rf"(?:double|silent|capital) (?:{_LETTER}|letters?)",
            r"letters? (?:of|in) (?:the alphabet|(?:\w+ ){1,2}(?:sur)?name)|alphabetically",
            rf"{_COUNT} (?:vowels?|consonants?)|{_COUNT} letter (?:word|{_NAME})",
            rf"{_NAME} (?:has|contains|with|is) (?:an?|no|{_COUNT}) {_LETTER}s?",
            r"spel(?:l|ls|t|led) (?:it|out|like|with an?|as|backwards?|the same|\w \w)",
            r"\w as in \w+",
            r"umlaut|palindrome|anagram|unscramble|alliterat\w+",
            r"(?:commence|finit) par (?:un |la lettre )?\w",
            r"(?:empieza|termina) (?:con|por|en) (?:la )?(?:letra )?\w",
            r"(?:beginnt|endet|fangt) mit (?:einem )?\w|anfangsbuchstaben?|premiere lettre|primera letra",
        )
    )
    + r")\b"
)
_EDGE_PIECE = re.compile(rf"\b{_EDGE} (?:with|in) (?:an? )?(\w\w+|[b-z]|a$)")
_LETTER_POINTED_AT = re.compile(
    rf"\b(?:two|three|four|[234]|no|the|with an?|has an?|without an?) ({_LETTER})s?(?= in | at | and |$)"
)
_INITIALS_TALK = re.compile(r"\b(?:initials|initiales|iniciales|initialen)\b")
_ACRONYMS = word_set("tv uk usa dc")
_RADIO_ALPHABET = word_set(
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november "
    "oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"
)
_SAID_LETTERS = (
    "ay bee see dee ee eff gee aitch eye jay kay el em en oh pee cue ar ess tee you vee - ex why zed"
)
_LETTER_NAMES = {word: word[0] for word in _RADIO_ALPHABET} | dict(
    zip(_SAID_LETTERS.split(), "abcdefghijklmnopqrstuvwxyz", strict=True)
)


def letter_hint(name: Name, clue: Clue, initials_allowed: bool) -> str | None:
    own = "".join(word for word in name.words if len(word) == 1)
    runs = _letter_runs(clue)
    if talk := _LETTER_TALK.search(clue.line):
        named = [word for word in clue.words if len(word) == 1 and word not in "ai"]
        if not (initials_allowed and named and all(letter in own for letter in named)):
            return talk[0]
    only_its_own = initials_allowed and own and all(run in own for run in runs)
    if not only_its_own and (talk := _INITIALS_TALK.search(clue.line)):
        return talk[0]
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
    letters = "".join(name.words)
    for match in _LETTER_POINTED_AT.finditer(clue.line):
        if match[1] in letters and match[1] not in allowed:
            return match[0]
    apart = re.findall(r"(?<![\w.&'’-])[b-hj-z](?![\w.&'’-])", clue.text.lower())
    spelt = "".join(apart)
    ends = [(part[0], part[-1]) for part in name.parts]
    if (
        len(spelt) > 1
        and spelt not in allowed
        and (spelt in letters or spelt in _monograms(name) or tuple(apart) in ends)
    ):
        return " ".join(apart).upper()
    return None


def _letter_runs(clue: Clue) -> list[str]:
    """Letters given one by one, and short capitals such as "MJ"."""
    runs = [run.replace(" ", "") for run in re.findall(r"\b[a-z](?: [a-z])*\b", clue.line)]
    runs = [run for run in runs if run not in ("a", "i") or len(clue.words) == 1]
    for word in clue.words:
        could_be_letters = 1 < len(word) <= 4 and word not in tables.common_words() and word not in _ACRONYMS
        if could_be_letters and (
            len(clue.words) == 1 or word.upper() in clue.text or not tables.is_known(word)
        ):
            runs.append(word)
    return runs


def _monograms(name: Name) -> set[str]:
    words = [word for word in name.words if word not in SMALL_WORDS | SUFFIXES]
    forms = (name.words, words, name.parts, words[:1] + words[1:][-1:])
    fuller = [
        words_of(form) for form in (name.card.name, *name.card.aliases) if set(words) < set(words_of(form))
    ]
    return {"".join(word[0] for word in form) for form in (*forms, *fuller)}


def _gives_letters(name: Name, run: str, alone: bool) -> bool:
    if len(run) == 1:
        return alone and any(word[0] == run for word in name.words)
    spells = any(part.startswith(run) for part in name.parts) and (len(run) > 2 or alone)
    return run in _monograms(name) or (spells and run not in tables.pet_names())


def _piece(name: Name, clue: Clue) -> str | None:
    """As in "starts with Ein", or the name's letters in another order."""
    for match in _EDGE_PIECE.finditer(clue.line):
        pieces = (match[1], _LETTER_NAMES.get(match[1], match[1]))
        fits = any(part.startswith(pieces) or part.endswith(pieces) for part in name.parts)
        if fits and match[1] not in SMALL_WORDS - {"a"}:
            return match[0]
    jumbles = [sorted(part) for part in name.parts if len(part) > 4]
    return next((word for word in clue.words if sorted(word) in jumbles and not tables.is_known(word)), None)


def _blanks(name: Name, clue: Clue) -> str | None:
    """Hangman: "E _ _ s t _ _ n"."""
    shown = re.findall(r"[a-z]+|[_*]", clue.text.lower()) if re.search(r"_|\*\*", clue.text) else []
    for before, after in itertools.pairwise(shown):
        opens_name = any(part.startswith(before) for part in name.parts)
        if after in "_*" and opens_name and before not in SMALL_WORDS - {"a"}:
            return clue.text.strip()
    return None


def _letters_by_name(name: Name, clue: Clue) -> str | None:
    """As in "Mike Oscar Zulu" or "em jay"."""
    letters = "".join(_LETTER_NAMES.get(word, " ") for word in clue.words)
    for run in re.finditer(r"\w{2,}", letters):
        if run[0] in _monograms(name) or (len(run[0]) > 2 and run[0] in "".join(name.words)):
            return " ".join(clue.words[run.start() : run.end()])
    return None


def _flags(name: Name, clue: Clue) -> str | None:
    """A flag is a pair of letters, so Morocco and the Dominican Republic start to spell Madonna."""
    flags = FLAG.findall(clue.typed)
    letters = "".join(chr(ord(letter) - ord("🇦") + ord("a")) for letter in "".join(flags))
    spells = len(flags) > 1 and any(part.startswith(letters[:4]) for part in name.parts)
    is_made_up = any(flag not in tables.flags() for flag in flags)
    return "".join(flags) if spells or is_made_up else None
