import pytest

from celebrities.referee import tables
from celebrities.referee.word_list import WordList

FILES = sorted([*tables.DATA.glob("words-*.txt"), tables.DATA / "rhymes.txt"])


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_every_line_of_a_list_is_found_and_nothing_beside_it(file):
    """Fails for a file that is out of order, too."""
    entries = dict(line.partition(" ")[::2] for line in file.read_text(encoding="utf-8").splitlines())
    listed = WordList(file)
    assert list(listed) == sorted(entries)
    for word in entries:
        assert listed.entry(word) == entries[word]
        assert listed.entry(word[:-1]) == entries.get(word[:-1])
    assert not any(word in listed for word in ("", " ", "0", "zzzzzz", "é"))


def test_lists_added_together_hold_the_words_of_both():
    both = tables.everyday_words() + tables.proper_nouns()
    assert "house" in both and "paris" in both
    assert "paris" not in tables.everyday_words()


def test_a_word_has_a_rhyme_for_each_way_of_saying_it():
    assert tables.rhymes_of("read") == ("EH-D", "IY-D")
    assert tables.rhymes_of("raed") == ()
