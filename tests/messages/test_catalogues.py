import re
from fnmatch import fnmatchcase
from string import Formatter

import pytest

from celebrities.messages import CATALOGUES, LANGUAGES, section, size_in
from tests.messages import mentions


def sections(language):
    return sorted(path.stem for path in (CATALOGUES / language).glob("*.toml"))


def catalogue(language):
    return {
        f"{name}.{key}": text for name in sections(language) for key, text in section(language, name).items()
    }


def forms(text):
    return text if isinstance(text, dict) else {"only": text}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


ENGLISH = catalogue("en")
translations = pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])


@translations
def test_a_language_has_the_english_sections_and_keys_and_no_others(language):
    assert sections(language) == sections("en")
    assert catalogue(language).keys() ^ ENGLISH.keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_text_has_a_singular_and_a_plural_where_the_english_does(language):
    for key, text in catalogue(language).items():
        expected = {"one", "other"} if isinstance(ENGLISH.get(key, text), dict) else {"only"}
        assert forms(text).keys() == expected, key
        assert all(form.strip() for form in forms(text).values()), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_text_has_the_english_placeholders_though_it_may_leave_out_the_count(language):
    for key, text in catalogue(language).items():
        english = set().union(*map(placeholders, forms(ENGLISH.get(key, text)).values()))
        for form in forms(text).values():
            assert english - {"count"} <= placeholders(form) <= english, key


def test_french_punctuation_cannot_wrap_onto_a_line_of_its_own():
    loose = re.compile("(?<!\N{NO-BREAK SPACE})[:;?!»]|«(?!\N{NO-BREAK SPACE})")
    found = {
        key
        for key, text in catalogue("fr").items()
        if text != ENGLISH.get(key) and any(map(loose.search, forms(text).values()))
    }
    assert found == set()


@pytest.mark.parametrize(
    ("error", "name"),
    [("Refusal", "refusal"), ("RulesError", "refusal"), ("DeckError", "deck"), ("PrintError", "print")],
)
def test_every_error_code_has_words(error, name):
    codes = mentions.codes_given_to(error)
    assert codes
    assert codes - section("en", name).keys() == set()


def test_a_size_has_the_languages_own_unit():
    assert [size_in("en", 16 * 1024), size_in("fr", 16 * 1024)] == ["16 KB", "16 Ko"]
    assert [size_in("de", 5 * 1024**2), size_in("fr", 5 * 1024**2)] == ["5 MB", "5 Mo"]


def test_every_obstacle_has_words():
    codes = mentions.obstacle_codes()
    assert {"no_passing", "wait_for_clue", "no_teams", "only_host"} <= codes
    assert codes - section("en", "refusal").keys() == set()


def test_every_key_that_the_browser_names_has_words():
    keys = mentions.keys_in_scripts(sections("en"))
    assert keys
    assert keys - ENGLISH.keys() == set()


def test_every_english_key_is_used():
    python, scripts = mentions.strings_in_python(), mentions.words_in_scripts()
    # A template with no words of its own, such as `host.${prefix}${key}`, would excuse a whole section.
    templates = mentions.templates_in_python() | mentions.templates_in_scripts()
    stems = {template for template in templates if re.fullmatch(r"(\w+\.)?[a-z]\w*(_\*)+", template)}
    endings = {template.split("*")[-1] for template in templates if re.fullmatch(r"(\w+\.)?\*_\w+", template)}
    open_sections = {template.split(".")[0] for template in templates if re.match(r"\w+\.\*", template)}

    def assembled(name):
        """From strings in the scripts, as "deck_", "hand" and "swap" make deck_hand_swap."""
        return name in scripts or any(
            {name[:cut], name[: cut + 1]} & scripts and (rest.isdigit() or assembled(rest))
            for cut, rest in ((gap.start(), name[gap.end() :]) for gap in re.finditer("_", name))
        )

    def used(key):
        section_name, name = key.split(".", 1)
        # Python leaves the section to the error's class, the printer, a phrase or a heading.
        bare = section_name in ("refusal", "deck", "print", "foul", "rules", "ending")
        return (
            key in scripts
            or key in python
            or (bare and name in python)
            or any(fnmatchcase(key, stem) or (bare and fnmatchcase(name, stem)) for stem in stems)
            or any(key.endswith(ending) and used(key.removesuffix(ending)) for ending in endings)
            or (section_name in open_sections and assembled(name))
        )

    assert [key for key in ENGLISH if not used(key)] == []
    assert not any(used(f"{name}.never_asked_for") for name in sections("en"))
