"""What is known about one name."""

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
    """A famous name. Library cards fill every field; a user's card may have only the name."""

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
