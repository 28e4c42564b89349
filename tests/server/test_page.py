"""The page and its words can be made with no server."""

import json
import subprocess
import sys

import pytest

from celebrities.page import client_files, index_html, words_json


def test_the_page_names_only_files_that_exist_under_the_base_that_it_is_given():
    page = index_html("fr", "./files").decode()
    named = [part.partition('"')[0] for part in page.split('"./files/')[1:]]
    assert '<html lang="fr">' in page
    assert "code/main.js" in named
    assert set(named) <= client_files().keys()


def test_words_come_by_section_and_unknown_names_are_refused():
    assert {key.partition(".")[0] for key in json.loads(words_json("de", ["door", "foul"]))} == {
        "door",
        "foul",
    }
    for language, section in (("xx", "door"), ("en", "../en/door")):
        with pytest.raises(LookupError):
            words_json(language, [section])


def test_making_the_page_loads_no_server():
    script = "import sys, celebrities.page as p; p.index_html('en', '.'); sys.exit('aiohttp' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
