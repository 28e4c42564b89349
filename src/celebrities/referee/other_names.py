"""The name in other words: a nickname, a translation, or another form of it."""

import re
from collections.abc import Iterable

from celebrities.cards import fold
from celebrities.referee import tables
from celebrities.referee.names import TITLES, Name, parts_of
from celebrities.referee.text import Clue, word_set, words_of

_FACT_CUE = re.compile(
    r"\b(?:born|(?:birth|real|pen|stage) name|pseudonym|alias|called h..self) (?:(?:is|was|of|as) )?(?!the )"
)
_NAME_TALK = re.compile(
    r"\b(?:in (?:french|german|spanish|italian)|nickname\w*|for short|translat\w+|call (?:him|her))\b"
)
_RELATIVES = word_set("son daughter brother sister father mother husband wife married friend played plays")


def nickname(name: Name, clue: Clue) -> str | None:
    card = name.card
    stage_names = [form for form in (card.name, *card.aliases) if not set(parts_of(form)) & set(name.parts)]
    phrases = (*card.nicknames, *card.short_names, *stage_names)
    if said := _first_said(
        clue, (each for each in phrases if not _is_somebody_elses(fold(each), name, clue))
    ):
        return said
    given = next((part for part in name.parts if part not in TITLES), "")
    pets = _pet_forms(given, clue) - set(tables.translations().get(given, ()))
    return next((word for word in clue.words if word in pets and _meant_as_name(word, name, clue)), None)


def _pet_forms(given: str, clue: Clue) -> set[str]:
    """Those in the table, and those of the clue's that are made the usual way: Benedict, Ben, Benny."""
    listed = tables.pet_names().get(given, ())
    clipped = [given[:length] for length in (3, 4, 5) if given[:length] in tables.pet_names()]
    bases = [base + doubled for base in (given, *clipped, *listed) for doubled in ("", base[-1:])]
    made = {base + ending for base in bases for ending in ("y", "ie")}
    return {*listed, *(form for form in made.intersection(clue.words) if form not in tables.common_words())}


def translation(name: Name, clue: Clue) -> str | None:
    phrases = [phrase for phrase in name.card.translations if len(words_of(phrase)) > 1]
    if said := _first_said(clue, phrases):
        return said
    table = tables.translations()
    foreign = {
        word for part in name.parts for word in table.get(part) or table.get(part.removesuffix("s"), ())
    }
    foreign.update("".join(words_of(phrase)) for phrase in name.card.translations)
    for word in clue.words:
        singulars = () if word in tables.dictionary() else (word.removesuffix("s"), word[:-2], word[:-1])
        inflected = word.endswith(("s", "e", "er", "en")) and any(
            len(s) > 2 and s in foreign for s in singulars
        )
        if (word in foreign or inflected) and _meant_as_name(word, name, clue):
            return word
    return None


def other_form(name: Name, clue: Clue) -> str | None:
    """A form that would win the card, or a word that only such a form has, like Mozart's "Amadeus"."""
    forms = (name.card.name, *name.card.aliases)
    if said := _first_said(clue, forms):
        return said
    parts = {part for form in forms for part in parts_of(re.split(" of | the ", form)[0])} - TITLES
    parts -= {word for form in forms if _is_told_as_fact(clue, form) for word in words_of(form)}
    telling = (word for word in clue.words if word in parts and word not in tables.common_words())
    return next((word for word in telling if not _is_somebody_elses(word, name, clue)), None)


def _first_said(clue: Clue, phrases: Iterable[str]) -> str | None:
    for phrase in phrases:
        words = words_of(phrase)
        bare = words[1:] if words[:1] == ("the",) else words
        if not (clue.says(phrase) or clue.says(" ".join(bare))) or _is_told_as_fact(clue, phrase):
            continue
        if len(bare) > 1 or bare == words or bare[0] not in tables.common_words():
            return phrase
        # "The Voice" is a nickname, but not in "the voice of Shrek".
        continued = re.search(rf"\b{bare[0]} (?:of|in|behind|who)\b", clue.line)
        if bare == clue.words or (clue.says(phrase) and not continued):
            return phrase
    return None


def _is_told_as_fact(clue: Clue, phrase: str) -> bool:
    """A birth name or pen name, given as such, is a fact about the person like any other."""
    line = " ".join(words_of(phrase))
    return " " in line and any(clue.line.startswith(line, cue.end()) for cue in _FACT_CUE.finditer(clue.line))


def _meant_as_name(word: str, name: Name, clue: Clue) -> bool:
    """General tables also hold ordinary words ("will", "chat") and other people's names ("Bill Murray")."""
    if _is_somebody_elses(word, name, clue):
        return False
    common = tables.common_words()
    is_ordinary = len(word) < 3 or word in common or (len(word) < 5 and word + "s" in common)
    opens_clue = re.match(rf"\s*{word}(?:\W*$|,| from | the | who )", clue.text, re.IGNORECASE)
    if not is_ordinary or opens_clue or (len(word) > 2 and _NAME_TALK.search(clue.line)):
        return True
    typed = clue.as_typed(word)
    before = clue.text.partition(typed)[0].rstrip()
    return typed.istitle() and (before[-1:] not in ("", ".", "!", "?") or word not in tables.everyday_words())


def _is_somebody_elses(word: str, name: Name, clue: Clue) -> bool:
    """Whether the word follows "son" or the like, or stands by another capital, as in a name or title."""
    typed = clue.text.split() if word in clue.words else []
    for place, token in enumerate(typed):
        if token[0].isupper() and words_of(token)[:1] in ((word,), (word + "s",)):
            after = typed[place + 1] if place + 1 < len(typed) and token.isalpha() else ""
            before = typed[place - 1] if place > 1 and typed[place - 1].isalpha() else ""
            if place and typed[place - 1].lower() in _RELATIVES:
                return True
            return any(other[:1].isupper() and not _is_renamed(other, name) for other in (before, after))
    return False


def _is_renamed(typed: str, name: Name) -> bool:
    """So that "Juan Negro" is not taken for some other person than Jack Black."""
    forms = {word for part in name.parts for word in tables.translations().get(part.removesuffix("s"), ())}
    forms.update(word for part in name.parts for word in tables.translations().get(part, ()))
    return bool(forms.intersection(words_of(typed)))
