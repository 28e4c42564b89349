"""All that a language brings, as data: a folder for each language, and `shared` for what they have in common.

Nothing is read until it is used, and a language needs no folder but its own and `shared`.
"""

from celebrities.languages.files import SHARED, folder, rows
from celebrities.languages.language import Language, language
from celebrities.languages.word_list import WordList

__all__ = ["SHARED", "Language", "WordList", "folder", "language", "rows"]
