import json

import pytest
from click.testing import CliRunner

from celebrities.cli.deck import deck


@pytest.fixture
def check(tmp_path):
    def run(text, *options):
        (tmp_path / "list.csv").write_text(text, encoding="utf-8")
        return CliRunner().invoke(deck, ["check", str(tmp_path / "list.csv"), *options])

    return run


def test_check_shows_the_count_the_first_cards_and_the_notes(check):
    output = check("\n".join(f"Henry {n}" for n in [*range(12), 0])).output
    assert output.startswith("12 cards\n  Henry 0\n")
    assert "and 2 more" in output
    assert "Row 13" in output


def test_check_prints_json(check):
    report = json.loads(check("Björk\nbjork", "--json").stdout)
    assert (report["cards"], len(report["notes"])) == ([{"name": "Björk"}], 1)


def test_an_unclear_file_fails_with_the_columns_to_choose_from(check):
    text = "Aunt Edna,Uncle Bert\nMr Okafor,Ms Lindqvist"
    result = check(text, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "2  B: Uncle Bert | Ms Lindqvist" in result.stderr
    assert check(text, "--column", "2").output.startswith("2 cards\n  Uncle Bert")
