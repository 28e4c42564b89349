"""The browser client's page, files and words, made without a server."""

from celebrities.page.files import CONTENT_TYPES, client_files, version, words_json
from celebrities.page.index import index_html, pocket_html, script_policy

__all__ = [
    "CONTENT_TYPES",
    "client_files",
    "index_html",
    "pocket_html",
    "script_policy",
    "version",
    "words_json",
]
