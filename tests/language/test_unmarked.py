import pytest

from game.sitebuild.files import PACKAGE
from tests.language.unmarked import faults_under


def test_the_source_has_no_english_that_is_not_a_message():
    assert faults_under(PACKAGE) == []


@pytest.mark.parametrize(
    "source",
    [
        'label = "Next round"',
        'raise IllegalMove(f"{card} fits nowhere just now.")',
        'msg(f"Lay {card}.")',
        'msg("Lay {card}.", cards=3)',
    ],
)
def test_english_that_could_not_be_translated_is_found(tmp_path, source):
    (tmp_path / "screen.py").write_text(source)
    assert faults_under(tmp_path)
