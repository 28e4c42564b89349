"""The name in other words: a nickname, a translation, or another form of it."""

import re
from collections.abc import Iterable

from celebrities.cards import fold
from celebrities.cards.abroad import names_abroad
from celebrities.referee.names import Name, parts_of
from celebrities.referee.text import Clue


def nickname(name: Name, clue: Clue) -> str | None:
    if not name.is_person:
        return None
    card, lexicon = name.card, name.lexicon
    forms = (card.name, *card.aliases) if card.pack else ()
    stage_names = [form for form in forms if set(parts_of(form, lexicon)).isdisjoint(name.parts)]
    phrases = (*card.nicknames, *card.short_names, *stage_names)
    if said := _first_said(
        name, clue, (each for each in phrases if not _is_somebody_elses(fold(each), name, clue))
    ):
        return said
    given = next((part for part in name.parts if part not in lexicon.titles), "")
    pets = _pet_forms(given, name, clue) - set(lexicon.translations.get(given, ()))
    said_pets = (word for word in clue.words if word in pets and not name.is_described_by(word))
    return next((word for word in said_pets if _meant_as_name(word, name, clue)), None)


def _pet_forms(given: str, name: Name, clue: Clue) -> set[str]:
    """Those in the table, and those of the clue's that are made the usual way: Benedict, Ben, Benny."""
    lexicon = name.lexicon
    listed = lexicon.pet_names.get(given, ())
    clipped = [given[:length] for length in (3, 4, 5) if given[:length] in lexicon.pet_names]
    roots = [root for whole in (given, *clipped, *listed) for root in (whole, whole.rstrip("ao"))]
    bases = [base + doubled for base in roots if len(base) > 2 for doubled in ("", base[-1:])]
    made = {base + ending for base in bases for ending in lexicon.grammar.names.pet_endings}
    return {*listed, *(form for form in made.intersection(clue.words) if not lexicon.is_common(form))}


def translation(name: Name, clue: Clue) -> str | None:
    lexicon = name.lexicon
    written = (*name.card.translations, *names_abroad(name.card))
    if said := _first_said(name, clue, (phrase for phrase in written if len(lexicon.words(phrase)) > 1)):
        return said
    # The table doesn't say which language a word is in, and two words of this one are merely synonyms.
    foreign = {
        word
        for part in name.parts
        for word in _translations(part, name)
        if word in lexicon.given_names or not (lexicon.is_common(part) and lexicon.is_common(word))
    }
    foreign.update("".join(lexicon.words(phrase)) for phrase in written)
    for word in clue.words:
        # The plurals of all the languages, since the word may be in any of them.
        is_inflected = word.endswith(("s", "e", "er", "en")) and any(
            len(root) > 2 and root in foreign for root in (word[:-2], word[:-1])
        )
        is_foreign = word in foreign or (is_inflected and not lexicon.in_dictionary(word))
        is_borrowed = is_foreign and not name.is_person and name.is_described_by(word)
        if (
            is_foreign
            and not is_borrowed
            and word not in lexicon.language.fillers
            and _meant_as_name(word, name, clue)
        ):
            return word
    return None


def _translations(part: str, name: Name) -> tuple[str, ...]:
    table = name.lexicon.translations
    return table.get(part) or table.get(part.removesuffix("s"), ())


def other_form(name: Name, clue: Clue) -> str | None:
    """The library's name for a card that was written another way: "John F. Kennedy" for "JFK"."""
    is_telling = not name.is_ordinary_word and not name.lexicon.is_common(fold(name.card.name))
    return _first_said(name, clue, [name.card.name] if is_telling else [])


def _first_said(name: Name, clue: Clue, phrases: Iterable[str]) -> str | None:
    lexicon, links = name.lexicon, name.lexicon.grammar.small_words.links
    for phrase in phrases:
        words = lexicon.words(phrase)
        bare = words[1:] if len(words) > 1 and words[0] in lexicon.language.articles else words
        if not (clue.says(phrase) or clue.says(" ".join(bare))) or _is_told_as_fact(phrase, name, clue):
            continue
        if len(bare) > 1 or bare == words or bare[0] not in lexicon.common_words:
            return phrase
        # "The Voice" is a nickname, but not in "the voice of Shrek".
        following = re.search(rf"\b{bare[0]} (\w+)", clue.line)
        is_continued = following and (following[1] in links or following[1] not in lexicon.language.fillers)
        if bare == clue.words or (clue.says(phrase) and not is_continued):
            return phrase
    return None


def _is_told_as_fact(phrase: str, name: Name, clue: Clue) -> bool:
    """A birth name or pen name, given as such, is a fact about the person like any other."""
    line, cues = (
        " ".join(name.lexicon.words(phrase)),
        name.lexicon.grammar.names.told_as_fact.finditer(clue.line),
    )
    return " " in line and any(clue.line.startswith(line, cue.end()) for cue in cues)


def _meant_as_name(word: str, name: Name, clue: Clue) -> bool:
    """General tables also hold ordinary words ("will", "chat") and other people's names ("Bill Murray")."""
    lexicon = name.lexicon
    if _is_somebody_elses(word, name, clue):
        return False
    if not (
        len(word) < 3 or lexicon.is_common(word) or (len(word) < 5 and word + "s" in lexicon.common_words)
    ):
        return True
    if len(word) > 2 and lexicon.grammar.names.talk_of_names.search(clue.line):
        return True
    if not name.is_person or (lexicon.grammar.names.nouns_have_capitals and word not in lexicon.given_names):
        return False
    if re.match(rf"\s*{word}(?:\W*$|,)", clue.text, re.IGNORECASE) or _opens_description(word, name, clue):
        return True
    typed = clue.as_typed(word)
    before = clue.text.partition(typed)[0].rstrip()
    return typed.istitle() and (before[-1:] not in ("", ".", "!", "?") or word not in lexicon.everyday_words)


def _opens_description(word: str, name: Name, clue: Clue) -> bool:
    """As in "bill from accounts"."""
    return clue.words[0] == word and not name.lexicon.grammar.names.after_a_name.isdisjoint(clue.words[1:2])


def _is_somebody_elses(word: str, name: Name, clue: Clue) -> bool:
    """Whether the word follows "son" or the like, or stands by another capital, as in a name or title."""
    lexicon, typed = name.lexicon, clue.text.split() if word in clue.words else []
    for place, token in enumerate(typed):
        if token[0].isupper() and lexicon.words(token)[:1] in ((word,), (word + "s",)):
            after = typed[place + 1] if place + 1 < len(typed) and token.isalpha() else ""
            before = typed[place - 1] if place > 1 and typed[place - 1].isalpha() else ""
            if place and fold(typed[place - 1]) in lexicon.grammar.names.relatives:
                return True
            return any(other[:1].isupper() and not _is_renamed(other, name) for other in (before, after))
    return False


def _is_renamed(typed: str, name: Name) -> bool:
    """So that "Juan Negro" is not taken for some other person than Jack Black."""
    forms = {word for part in name.parts for word in _translations(part, name)}
    return not forms.isdisjoint(name.lexicon.words(typed))
