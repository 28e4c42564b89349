import pytest

from celebrities.languages import SHARED, WordList
from celebrities.referee.lexicon import lexicon

FILES = sorted(
    [
        *SHARED.parent.glob("*/referee/*.txt"),
        *SHARED.parent.glob("*/search/thesaurus.txt"),
        SHARED / "words-proper.txt",
    ]
)


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.parent.name}-{file.name}")
def test_a_list_finds_its_words_and_no_others(file):
    """Fails for a file that is out of order, too."""
    entries = dict(line.partition(" ")[::2] for line in file.read_text(encoding="utf-8").splitlines())
    listed = WordList(file)
    assert list(listed) == sorted(entries)
    for word in list(entries)[::17]:
        assert listed.entry(word) == entries[word].strip()
        assert (word[:-1] in listed) == (word[:-1] in entries)
    assert [word for word, _ in listed.starting_with("ca")] == [word for word in entries if word[:2] == "ca"]
    assert not any(word in listed for word in ("", " ", "0", "zzzzzz", "é"))


def test_lists_added_together_hold_the_words_of_both():
    both = lexicon("en").everyday_words + lexicon("en").proper_nouns
    assert "house" in both and "paris" in both
    assert "paris" not in lexicon("en").everyday_words


def test_a_word_has_a_rhyme_for_each_way_of_saying_it():
    assert lexicon("en").rhymes_of("read") == ("EH-D", "IY-D")
    assert lexicon("en").rhymes_of("raed") == ()
