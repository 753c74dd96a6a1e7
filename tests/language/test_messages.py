import copy
import pickle
import re
import subprocess
import sys

import pytest

from game.app.archives import code_of
from game.catalog import all_games
from game.classroom.reports.spreadsheets import csv_text
from game.core.errors import IllegalMove
from game.core.messages import ENGLISH, Language, language_tag, msg, sentences, use_language
from game.core.names import TEAM_NAMES, YOU
from game.core.phrases import listing, tally, win
from game.core.seats import seat_players
from game.widgets.html import a, button, input
from game.widgets.verbatim import name_text, sentence
from tests.archives import files_of

CARDS = "{cards:# card|# cards}"
POLISH_FORMS = "".join(
    "0" if n == 1 else "1" if n % 10 in (2, 3, 4) and n % 100 not in (12, 13, 14) else "2"
    for n in range(200)
)
POLISH = Language(
    "pl",
    "ltr",
    POLISH_FORMS,
    {
        CARDS: "{cards:# karta|# karty|# kart}",
        "{who:# wins|# win}!": "{who:# wygrywa|# wygrywają|Wygrywasz}!",
        "Lions": "Lwy",
        "Moose": "Łoś",
        "Player {number}": "Gracz {number}",
    },
)


@pytest.fixture
def polish():
    use_language(POLISH)
    yield
    use_language(ENGLISH)


@pytest.mark.parametrize(
    ("message", "english"),
    [
        (msg(CARDS, cards=1), "1 card"),
        (msg(CARDS, cards=0), "0 cards"),
        (msg(CARDS, cards=-1), "−1 card"),
        (msg(CARDS, cards=1001), "1,001 cards"),
        (msg("{a:+} {b:+} {c:+}", a=3, b=0, c=-3), "+3 0 −3"),
        (win(["Ann"]), "Ann wins!"),
        (win([TEAM_NAMES[0]]), "Lions win!"),
        (win([YOU]), "You win!"),
        (win(["Ann", "Bo", "Cy"]), "Ann, Bo and Cy share the win!"),
        (msg("{a:whom}, {a:whose}, {a:their}", a=YOU), "you, your, your"),
        (msg("{a:whom}, {a:whose}, {a:their}", a="Ann"), "Ann, Ann’s, their"),
        (win(["{who}#|"]), "{who}#| wins!"),
        (tally(["Ann", "Bo"], [-5, 2]), "Ann −5, Bo 2"),
        (msg("Play @@ start a game"), "Play"),
        (msg("Try {number} @@ noun", number=2), "Try 2"),
        (listing([]), ""),
        (listing([0]), "0"),
        (sentences(win([]), "", False, None, win([YOU])), "Nobody wins. You win!"),
    ],
)
def test_a_message_reads_as_english(message, english):
    assert message == english


@pytest.mark.parametrize(
    ("cards", "worded"), [(1, "1 karta"), (3, "3 karty"), (12, "12 kart"), (322, "322 karty")]
)
def test_a_language_has_its_own_plurals(polish, cards, worded):
    assert str(msg(CARDS, cards=cards)) == worded


def test_a_language_words_a_sentence_for_a_person_a_team_and_the_reader(polish):
    assert str(win(["דנה"])) == "\u2068דנה\u2069 wygrywa!"
    assert str(win([TEAM_NAMES[0]])) == "Lwy wygrywają!"
    assert str(win([YOU])) == "Wygrywasz!"


def test_a_message_is_worded_in_pages_and_errors_and_stays_english_as_text(polish):
    message = msg(CARDS, cards=5)
    assert message == "5 cards"
    assert str(button(title=message)[message]) == '<button title="5 kart">5 kart</button>'
    assert str(input(placeholder=message)) == '<input placeholder="5 kart">'
    assert str(IllegalMove(message)) == "5 kart"
    assert IllegalMove(message).message is message


def test_a_sign_stays_with_its_number_in_any_direction(polish):
    assert str(msg("{a} {b:+} {c}", a=-2, b=3, c=4)) == "\u2068−2\u2069 \u2068+3\u2069 4"


def test_a_spreadsheet_gets_the_wording_with_no_invisible_marks(polish):
    assert csv_text([[win(["Ann"]), 3]]) == '\ufeff"Ann wygrywa!",3\r\n'


def test_a_message_that_the_language_lacks_is_english(polish):
    lacking = msg("{n:# hint|# hints}", n=0)
    assert str(lacking) == "\u20680 hints\u2069"
    assert sentence(lacking) == '<span><bdi lang="en">0 hints</bdi></span>'
    assert language_tag(lacking) == "en"
    assert language_tag(msg(CARDS, cards=1)) == "pl"


def test_the_names_that_the_parlor_gives_are_in_each_reader_s_language(polish):
    names = seat_players(["human", "human", "easy"], ["Ann"])
    assert [str(name_text(seat.name)) for seat in names] == ["Ann", "Gracz 2", "Łoś"]
    assert [seat.name for seat in names] == ["Ann", "Player 2", "Moose"]


def test_a_copy_is_still_a_message(polish):
    message = msg("{word}: {cards}", word="{odd}", cards=msg(CARDS, cards=2))
    for copied in (copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert str(copied) == "\u2068{odd}\u2069: 2 karty"


def test_a_sentence_keeps_its_names_verbatim_and_as_text():
    message = msg("{who} & I read {link}.", who="<b>", link=a(href="x")["this"])
    assert sentence(message) == (
        '<span><bdi translate="no">&lt;b&gt;</bdi> &amp; I read <a href="x">this</a>.</span>'
    )


IMPORT_WHAT_A_SNAPSHOT_DOES = """
import importlib, sys
from game.core import messages
class Refusing:
    def __getattr__(self, name):
        raise AssertionError("A message was worded during an import.")
messages._reader = Refusing()
for module in sys.argv[1:]:
    importlib.import_module(module)
"""


def test_no_module_of_a_snapshot_words_a_message_as_it_is_imported(site):
    """A snapshot is made in English, and wakes in any language."""
    games = {code_of(game) for game in all_games()}
    archives = [next(site.glob(f"app-*/{name}.bin")) for name in ("game.archive", *games)]
    paths = [path for each in archives for path in files_of(each) if path.endswith(".pyc")]
    modules = [re.sub(r"^/|(/__init__)?\.pyc$", "", path).replace("/", ".") for path in paths]
    ours = [name for name in modules if re.match(r"game\.(?!browser)", name)]
    assert "game.uffda.table.look" in ours
    subprocess.run([sys.executable, "-c", IMPORT_WHAT_A_SNAPSHOT_DOES, *ours], check=True)
