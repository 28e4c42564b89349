"""What is known about one name, title or word."""

from msgspec import Struct

CATEGORIES = (
    "Artist",
    "Contemporary",
    "Entertainer",
    "Fictional",
    "Historical",
    "Musician",
    "Sports",
    "Writer",
)
MAX_NAME_LENGTH = 200
MAX_BIO_LENGTH = 1000


class Card(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something to be guessed. A user's card may have only the name."""

    name: str
    category: str = ""
    bio: str = ""
    difficulty: int = 0
    """From 1 (everybody knows it) to 4; 0 when unknown."""
    aliases: tuple[str, ...] = ()
    """Other full forms, which win under every rule set."""
    short_names: tuple[str, ...] = ()
    """Forms such as "Mozart", which win where the commonly known name is enough."""
    nicknames: tuple[str, ...] = ()
    translations: tuple[str, ...] = ()
    era: str = ""
    family: bool = False
    who: str = ""
    """One of woman, man, nonbinary, group and fictional."""
    continent: str = ""
    clues: tuple[str, ...] = ()
    """Easiest first."""
    one_word_clues: tuple[str, ...] = ()
    """Best first."""
    emoji: str = ""
    associations: tuple[str, ...] = ()
    box: int = 0
    side: str = ""
    key: str = ""
    """The English name, which is the same in every language for one character or thing."""
    language: str = ""
    pack: str = ""
    picture: str = ""
    """One emoji that shows the thing, on cards of the pictures pack only."""
    own: bool = False
    """It belongs to the countries that speak its language, and is not a world name."""
