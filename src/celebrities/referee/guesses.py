"""Is this guess right? Where the referee is unsure it says "nearly", which costs the guesser nothing."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product
from typing import Literal

from celebrities.cards import PACKS, fold, name_key
from celebrities.cards.abroad import keys_for, names_abroad
from celebrities.referee.lexicon import lexicon
from celebrities.referee.names import PARTICLES, SUFFIXES, Name, read_name, spoken
from celebrities.referee.rivals import Rivals, resembling
from celebrities.referee.text import MAX_LENGTH, UNSPACED_SCRIPT
from celebrities.referee.typos import (
    FAMOUS,
    Words,
    are_woman_and_man,
    has_feminine_ending,
    is_close,
    same_word,
    same_words,
    slips_between,
)
from celebrities.rulesets import RuleSet, preset

Verdict = Literal["right", "nearly", "wrong"]
_Ruling = Literal["right", "plainly meant", "nearly", "wrong"]
_MOST_EXTRA_WORDS = 3
_LONGEST_NUMBER = 6
_LONGEST_GUESS = 16
_A_GIVERS_ROOM = 1.6


def rule_set(rules: str | RuleSet) -> RuleSet:
    return rules if isinstance(rules, RuleSet) else preset(str(rules))


def warm_up(language: str = "en") -> None:
    """Load a language's tables and the libraries behind them now, so that no ruling has to wait."""
    lexicon(language).load()
    lexicon(language).language.stem("warming")
    same_word("warming", "worming", lexicon(language))
    for pack in PACKS:
        read_name("warm up", language, (pack,))


def is_correct(
    name: str,
    guess: str,
    *,
    rules: str | RuleSet = "celebrities",
    language: str | None = None,
    others: Iterable[str] = (),
) -> bool:
    """Whether the guess wins the card. The arguments are those of `judge_guess`."""
    return _rule(name, guess, rules, language, others) == "right"


def judge_guess(
    name: str,
    guess: str,
    *,
    rules: str | RuleSet = "celebrities",
    language: str | None = None,
    others: Iterable[str] = (),
) -> Verdict:
    """A doubtful spelling, or a part of the name that is not enough under these rules, is "nearly".

    Another card is never right, whether it is the library's or one of `others`, the names in the deck.
    The language is by default that of the rules' deck. Raises RulesError for an unknown rule set, and
    ValueError for an unknown language.
    """
    ruling = _rule(name, guess, rules, language, others)
    return "nearly" if ruling == "plainly meant" else ruling


def is_plainly_meant(name: str, guess: str, *, rules: str | RuleSet = "celebrities") -> bool:
    """Whether a giver would accept the guess without a thought, even if the referee only says "nearly"."""
    return _rule(name, guess, rules, None, ()) in ("right", "plainly meant")


def _rule(
    written: str, guess: str, rules: str | RuleSet, language: str | None, others: Iterable[str]
) -> _Ruling:
    book, guess = rule_set(rules), guess[:MAX_LENGTH]
    language, packs = language or book.deck.language, book.deck.packs
    name = read_name(written, language, packs)
    if guess.strip() and name_key(guess) in map(name_key, (name.written, *name.forms, *name.card.aliases)):
        return "right"
    if UNSPACED_SCRIPT.search(name.written) and UNSPACED_SCRIPT.search(guess):
        # Folded to Latin letters, different Chinese characters would be one.
        return "nearly" if name_key(guess) in name_key(name.written) else "wrong"
    rivals = Rivals(name, resembling(others, name.written, guess), packs)
    return _Answer(name, rivals).rule(guess, short_will_do=book.answer == "common")


class _Answer:
    """A card's name, beside the other names that a guess might mean."""

    def __init__(self, name: Name, rivals: Rivals) -> None:
        self._name, self._card, self._lexicon, self._rivals = name, name.card, name.lexicon, rivals

    def rule(self, guess: str, *, short_will_do: bool) -> _Ruling:
        readings = self._readings(guess)
        if not readings:
            return "wrong"
        if any(self._matches(typed, form) for typed in readings for form in self._full_forms):
            return "right"
        if any(self._matches(*pair) for pair in self._word_for_word(guess)):
            return "right"
        # In German "die Queen" is Elizabeth II, though "Queen" is the band.
        is_listed = name_key(guess) in map(name_key, self._card.short_names)
        if is_listed or any(self._matches(typed, form) for typed in readings for form in self._short_forms):
            return "right" if short_will_do else "nearly"
        typed = readings[-1]
        if self._rivals.named("".join(typed)) and (len(typed) > 1 or not self._is_part(typed)):
            return "wrong"
        if self._is_plainly_meant(typed, short_will_do):
            return "plainly meant"
        return "nearly" if self._is_part(typed) or self._is_doubtful(typed) else "wrong"

    def _spoken(self, texts: Iterable[str]) -> list[Words]:
        return [form for form in dict.fromkeys(spoken(text, self._lexicon) for text in texts) if form]

    def _readings(self, guess: str) -> list[Words]:
        """As typed, since a title may open with "It's", and then without what people say around a name."""
        line = " ".join(self._lexicon.words(guess))
        readings = self._spoken((guess, self._lexicon.grammar.names.around_a_guess.sub("", line)))
        return [reading for reading in readings if len(reading) <= _LONGEST_GUESS]

    def _word_for_word(self, guess: str) -> Iterator[tuple[Words, Words]]:
        """A slip can hide an article or make a number, as in "Kermit teh Frog" and "Seven Tyler"."""
        typed = self._lexicon.words(guess)
        for form in map(self._lexicon.words, self._name.forms):
            meant, said = (spoken(" ".join(words), self._lexicon) for words in (form, typed))
            has_numeral = any(map(str.isdigit, meant)) or any(not word.strip("ivx") for word in typed)
            if meant and (meant, said) != (form, typed) and not has_numeral:
                yield typed, form

    @cached_property
    def _own_forms(self) -> list[Words]:
        name, card = self._name, self._card
        run_together = (re.sub("['’]", "", form) for form in name.forms)
        return self._spoken((*name.forms, card.name, *card.aliases, *run_together))

    @cached_property
    def _full_forms(self) -> list[Words]:
        trimmed = [shorter for form in self._own_forms for shorter in self._trimmed(form)]
        return [*self._own_forms, *trimmed, *(() if self._name.is_ordinary_word else self._forms_abroad)]

    @cached_property
    def _forms_abroad(self) -> list[Words]:
        """An entry's translations are whole names or single words of one, and only the whole ones count."""
        card = self._card
        whole = (
            text
            for text in card.translations
            if text[0].isupper()
            and (" " in text or len(self._name.words) == 1)
            and all(key == card.key for _, key in keys_for(text))
        )
        # French has a card for plain "Mozart", which doesn't make that his full name in English.
        own = {word for form in self._own_forms for word in form}
        return [form for form in self._spoken((*names_abroad(card), *whole)) if not own.issuperset(form)]

    def _trimmed(self, form: Words) -> Iterator[Words]:
        """Still the full name without "Sir", "Jr." or a middle initial, unless two people then have it."""
        honorifics = self._lexicon.grammar.names.honorifics
        untitled = tuple(word for word in form if word not in honorifics | SUFFIXES)
        ends = (0, len(untitled) - 1)
        bare = tuple(w for place, w in enumerate(untitled) if len(w) > 1 or place in ends or w.isdigit())
        for shorter in (untitled, bare):
            if shorter != form and len(shorter) > 1 and not self._rivals.is_shared(shorter):
                yield shorter

    @cached_property
    def _short_forms(self) -> list[Words]:
        """What the person is commonly known by. With no library entry to say, a surname that stands out."""
        shorts = self._spoken(self._card.short_names)
        main = self._card.name if self._card.pack else self._name.forms[0]
        words = tuple(word for word in spoken(main, self._lexicon) if word not in SUFFIXES)
        if len(words) > 1 and self._name.is_person:
            surname = words[-1]
            if (
                self._is_surname(words)
                and self._stands_out(surname)
                and not self._rivals.is_shared((surname,))
            ):
                shorts.append((surname,))
                shorts += [words[start:] for start in range(1, len(words) - 1) if words[start] in PARTICLES]
            if (surname,) in shorts:
                shorts += [(pet, surname) for pet in self._pet_names(words[0])]
                shorts += [(words[0], surname)] if len(words) > 2 else []
        return shorts

    def _pet_names(self, given: str) -> list[str]:
        lexicon = self._lexicon
        return [
            pet
            for pet in lexicon.pet_names.get(given, ())
            if not (has_feminine_ending(given, pet, lexicon) or are_woman_and_man(given, pet, lexicon))
        ]

    def _is_surname(self, words: Words) -> bool:
        """The last word is no surname in "Joan of Arc", "Tom and Jerry" or "Captain America"."""
        lexicon = self._lexicon
        if words[-2] in lexicon.language.small_words - PARTICLES:
            return False
        is_made_up = self._card.who in ("fictional", "group") or words[0] in lexicon.grammar.names.ranks
        return not (is_made_up and lexicon.in_dictionary(words[-1]))

    def _stands_out(self, surname: str) -> bool:
        lexicon = self._lexicon
        widespread = (lexicon.shared_surnames, lexicon.everyday_words, lexicon.pet_names)
        return len(surname) > 2 and surname.isalpha() and not any(surname in words for words in widespread)

    def _matches(self, typed: Words, form: Words) -> bool:
        for reading in self._untitled(typed, form):
            if (
                self._name.is_ordinary_word
                and len(form) == len(reading)
                and all(map(self._inflects, form, reading))
            ):
                return not self._rivals.named("".join(typed))
            for order in _orders(form):
                if self._is_same(order, reading, exactly=order != form and "and" not in form):
                    if len(order) == len(reading) and self._rivals.is_anothers_surname(
                        order[-1], reading[-1]
                    ):
                        return False
                    return not self._rivals.fits_another(order, reading, typed)
        return False

    def _untitled(self, typed: Words, form: Words) -> Iterator[Words]:
        """A title may be added to a name, but Ms. Pac-Man is not Pac-Man, nor Mr Hill Mrs Hill."""
        yield typed
        titles, names = self._lexicon.titles, self._lexicon.grammar.names
        if len(typed) > 1 and typed[0] in titles and form[0] not in titles and self._name.is_person:
            own = "".join(self._own_forms[0][:1])
            by_title = "woman" if own in names.womens_titles else "man" if own in names.mens_titles else ""
            unfitting = {"woman": names.mens_titles, "man": names.womens_titles, "": frozenset()}
            if typed[0] not in unfitting.get(self._card.who or by_title, names.womens_titles):
                yield typed[1:]

    def _is_same(self, form: Words, typed: Words, *, exactly: bool) -> bool:
        if exactly or form == typed:
            return form == typed
        is_spelt_out = not self._in_words(form).isdisjoint(self._in_words(typed))
        return is_spelt_out or same_words(form, typed, self._lexicon, self._room(form))

    def _room(self, form: Words) -> float:
        """What is close to a famous name is less likely to be somebody else's."""
        return FAMOUS if self._card.pack or "".join(form) in self._lexicon.library_phrases else 1

    def _inflects(self, word: str, typed: str) -> bool:
        """As "dogs" does "dog", and "swim" does "swimming"."""
        language = self._lexicon.language
        shared = max(length for length in range(len(word) + 1) if typed.startswith(word[:length]))
        if language.irregular.get(typed, typed) == language.irregular.get(word, word):
            return True
        endings = self._lexicon.grammar.endings.inflected | {""}
        tails = (each[shared:] for each in (word, typed))
        fits = all(tail in endings or tail.removeprefix(word[shared - 1]) in endings for tail in tails)
        return shared > 1 and fits and language.stem(word) == language.stem(typed)

    def _in_words(self, words: Words) -> set[str]:
        """With its numbers spelt out in every way, so that "101" is "one hundred one"."""
        numbers = [word for word in words if word.isdigit()]
        if not numbers:
            return {"".join(word for word in words if word != "and")}
        if len(numbers) > _MOST_EXTRA_WORDS or any(len(number) > _LONGEST_NUMBER for number in numbers):
            return set()
        spelt_out = self._lexicon.language.spelt_out
        small = self._lexicon.language.conjunctions | self._lexicon.language.articles
        # Where "one" is also the article, it must not vanish: Elisabeth I is not plain Elisabeth.
        ways = ({*map(fold, spelt_out(int(word)))} - small if word.isdigit() else {word} for word in words)
        return {"".join(w for w in " ".join(way).split() if w not in small) for way in product(*ways)} - {""}

    def _is_part(self, typed: Words) -> bool:
        """Some of the name's words, or all of them with a pet name for the first."""
        lexicon = self._lexicon
        if all(word in lexicon.language.small_words | PARTICLES or len(word) < 2 for word in typed):
            return False
        for form in self._own_forms:
            said = typed[1:] if len(typed) > 1 and typed[0] in self._pet_names(form[0]) else typed
            remaining = iter(form)
            if len(said) < len(form) and all(
                any(same_word(w, each, lexicon) for w in remaining) for each in said
            ):
                return True
        return False

    def _is_doubtful(self, typed: Words) -> bool:
        """Close to the name, or the name with other words, or an ordinary word in another language."""
        if self._name.is_ordinary_word:
            stems = [tuple(map(self._lexicon.language.stem, form)) for form in (typed, *self._own_forms)]
            if typed in self._forms_abroad or stems[0] in stems[1:]:
                return True
        return any(
            self._is_close(form, typed) or _beside(form, typed) is not None
            for form in (*self._full_forms, *self._short_forms)
        )

    def _is_close(self, form: Words, typed: Words) -> bool:
        if len(form) != len(typed):
            return len(form) > 1 and slips_between("".join(form), "".join(typed)) <= 2
        pairs = list(zip(form, typed, strict=True))
        unsure = [pair for pair in pairs if len(form) == 1 or not same_word(*pair, self._lexicon)]
        if len(form) == 1 and self._lexicon.is_known(typed[0]):
            return len(form[0]) > 3 and slips_between(form[0], typed[0]) <= 1 + (len(form[0]) > 5)
        return len(unsure) <= 1 and all(is_close(*pair) for pair in unsure)

    def _is_plainly_meant(self, typed: Words, short_will_do: bool) -> bool:
        """A wild spelling, the name with a description, or a surname that nobody else in the library has."""
        lexicon = self._lexicon
        for form in (*self._full_forms, *(self._short_forms if short_will_do else ())):
            is_nonsense = not any(map(lexicon.is_known, set(typed) - set(form)))
            if self._card.pack and is_nonsense and same_words(form, typed, lexicon, _A_GIVERS_ROOM):
                return not self._rivals.fits_another(form, typed, typed)
            if extra := _beside(form, typed):
                return all(map(self._describes, extra))
        if not (short_will_do and self._name.is_person and self._is_part(typed)):
            return False
        form = self._own_forms[0]
        ends_right = (
            len(form) > 1 and typed[-1] == form[-1] and typed[-1].isalpha() and self._is_surname(form)
        )
        return (
            ends_right
            and not self._rivals.is_shared(typed)
            and (bool(self._card.pack) or set(typed) <= set(form))
        )

    def _describes(self, word: str) -> bool:
        """Whether the card's entry has the word, as Madonna's has "singer". It may have her family too."""
        lexicon = self._lexicon
        if word in lexicon.titles or word in lexicon.grammar.names.relatives or not lexicon.is_common(word):
            return False
        if word in lexicon.language.fillers:
            return word in lexicon.language.small_words - {"and"}
        return self._name.is_described_by(word) and not lexicon.is_first_name(word)


def _orders(form: Words) -> Iterator[Words]:
    """As written, and then turned round: "King, Stephen" and "Jerry and Tom"."""
    yield form
    if form.count("and") == 1:
        place = form.index("and")
        yield (*form[place + 1 :], "and", *form[:place])
    elif len(form) == 2:
        yield form[::-1]


def _beside(form: Words, typed: Words) -> Words | None:
    """The few other words of a guess that holds the whole of this form."""
    if 0 < len(typed) - len(form) <= _MOST_EXTRA_WORDS:
        for start in range(len(typed) - len(form) + 1):
            if typed[start : start + len(form)] == form:
                return typed[:start] + typed[start + len(form) :]
    return None
