"""The name in other words: a nickname, a translation, or another form of it."""

from collections.abc import Iterable

from celebrities.referee import tables
from celebrities.referee.names import TITLES, Name, parts_of
from celebrities.referee.text import Clue, words_of


def nickname(name: Name, clue: Clue) -> str | None:
    card = name.card
    stage_names = [form for form in (card.name, *card.aliases) if not set(parts_of(form)) & set(name.parts)]
    if said := _first_said(clue, (*card.nicknames, *card.short_names, *stage_names)):
        return said
    given = next((part for part in name.parts if part not in TITLES), "")
    pets = tables.pet_names().get(given, ())
    return next((word for word in clue.words if word in pets and _meant_as_name(word, name, clue)), None)


def translation(name: Name, clue: Clue) -> str | None:
    if said := _first_said(clue, name.card.translations):
        return said
    table = tables.translations()
    foreign = {
        word for part in name.parts for word in table.get(part) or table.get(part.removesuffix("s"), ())
    }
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
    parts = {part for form in forms for part in parts_of(form)} - TITLES
    telling = (word for word in clue.words if word in parts and word not in tables.common_words())
    return next((word for word in telling if not _is_somebody_elses(word, name, clue)), None)


def _first_said(clue: Clue, phrases: Iterable[str]) -> str | None:
    for phrase in phrases:
        # "Iron Lady" is "the Iron Lady", but "boss" alone is only "the Boss" when it is the whole clue.
        words = words_of(phrase)
        bare = words[1:] if words[:1] == ("the",) else words
        is_distinct = len(bare) > 1 or "".join(bare) not in tables.common_words() or bare == clue.words
        if clue.says(phrase) or (is_distinct and clue.says(" ".join(bare))):
            return phrase
    return None


def _meant_as_name(word: str, name: Name, clue: Clue) -> bool:
    """General tables also hold ordinary words ("will", "chat") and other people's names ("Bill Murray")."""
    if _is_somebody_elses(word, name, clue):
        return False
    if word not in tables.common_words() and len(word) > 2:
        return True
    if clue.words == (word,):
        return True
    typed = clue.as_typed(word)
    before = clue.text.partition(typed)[0].rstrip()
    return typed.istitle() and (before[-1:] not in ("", ".", "!", "?") or word not in tables.everyday_words())


def _is_somebody_elses(word: str, name: Name, clue: Clue) -> bool:
    """Whether the word stands beside another capitalised one, as in a name or a title."""
    typed = clue.text.split()
    for place, token in enumerate(typed):
        if token[0].isupper() and words_of(token)[:1] in ((word,), (word + "s",)):
            after = typed[place + 1] if place + 1 < len(typed) and token.isalpha() else ""
            before = typed[place - 1] if place > 1 and typed[place - 1].isalpha() else ""
            return any(other[:1].isupper() and not _is_renamed(other, name) for other in (before, after))
    return False


def _is_renamed(typed: str, name: Name) -> bool:
    """So that "Juan Negro" is not taken for some other person than Jack Black."""
    forms = {word for part in name.parts for word in tables.translations().get(part.removesuffix("s"), ())}
    forms.update(word for part in name.parts for word in tables.translations().get(part, ()))
    return bool(forms.intersection(words_of(typed)))
