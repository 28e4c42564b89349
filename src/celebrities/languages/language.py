"""One language, as a value that is handed to the referee and to the name search."""

import re
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from celebrities.languages.files import folder, rows
from celebrities.languages.grammar import read_grammar, rewritten

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_ELIDED = re.compile(r"\b([^\W\d_]{1,6})['’](?=\w)")
_SHORTEST_STEM = 3


@cache
def language(code: str) -> "Language":
    """Raises ValueError for a code that is not one of the game's languages."""
    return Language(code)


class Language:
    def __init__(self, code: str) -> None:
        self.code, self.folder = code, folder(code)
        self.grammar = read_grammar(self.folder / "grammar.toml")
        words = self.grammar.small_words
        # English names and titles are played in every language.
        self.articles = words.articles | {"the"}
        self.conjunctions = words.conjunctions | {"and"}
        self.small_words = self.articles | self.conjunctions | words.links | {"of"}
        self.fillers = self.small_words | words.fillers
        self.stem = lru_cache(maxsize=65536)(self._stem)

    def without_elisions(self, text: str) -> str:
        """In French, "l'eau" becomes "le eau"."""
        whole = self.grammar.small_words.elisions
        if not whole:
            return text
        return _ELIDED.sub(
            lambda cut: f"{whole[cut[1].lower()]} " if cut[1].lower() in whole else cut[0], text
        )

    @cached_property
    def irregular(self) -> dict[str, str]:
        """Forms such as "wrote" and "mice", with the word that each belongs to."""
        table = rows(self.folder / "search/irregular.tsv")
        return {form: base for forms, base in table for form in forms.split() if form not in self.fillers}

    def standard(self, words: list[str]) -> list[str]:
        """Each folded word as the stemmer is given it. All but the last letter of its stem open this form."""
        lines = "\n".join([self.irregular.get(word, word) for word in words])
        return rewritten(lines, self.grammar.endings.before_stemming).split("\n") if words else []

    def _stem(self, word: str) -> str:
        """Equal for the inflections of a folded word."""
        import snowballstemmer

        if word in self.fillers:
            return word
        (standard,), endings = self.standard([word]), self.grammar.endings
        if not standard.isalpha():
            return standard
        # A stemmer holds the word that it is working on, so threads cannot share one.
        stem = rewritten(snowballstemmer.stemmer(endings.stemmer).stemWord(standard), endings.after_stemming)
        return stem if len(stem) >= _SHORTEST_STEM and standard.startswith(stem[:-1]) else standard

    def sounds(self, word: str) -> str:
        """Equal for two spellings that are said alike, as far as the language's rules can tell."""
        return rewritten(word, self.grammar.rhymes.sounds)

    def spelt_out(self, number: int) -> set[str]:
        """Every way of writing a number in words: as a count, a place or a year."""
        from unicode_rbnf import FormatPurpose

        purposes = (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL, FormatPurpose.YEAR)
        results = (self._numbers.format_number(number, purpose) for purpose in purposes)
        return {text for result in results for text in result.text_by_ruleset.values()}

    @cached_property
    def _numbers(self) -> "RbnfEngine":
        from unicode_rbnf import RbnfEngine

        return RbnfEngine.for_language(self.code)
