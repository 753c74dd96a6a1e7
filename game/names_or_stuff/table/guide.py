"""How to play, as the table tells it, with the options in force."""

from htpy import Node, h3, p, span, strong

from game.core.english import count
from game.core.rules import Options
from game.names_or_stuff.rules.state import Settings, read_settings
from game.widgets.cards import card


def how_to_play(options: Options) -> Node:
    settings = read_settings(options)
    worth = "4 chips after one flip, down to 1 after four" if settings.by_flips else "a chip"
    return [
        p[
            strong["Be first to call something in the category, using two of the letters."],
            f" A word wins {worth}, and the first to {settings.target} wins the game.",
        ],
        _letters(settings),
        h3["Calling"],
        p[_calling(settings)],
        h3["Challenges"],
        p[
            "Challenge a word’s spelling or letters, and whoever is wrong loses a chip. Challenge "
            "whether it belongs, and everyone votes: the loser loses two, and on a tie it counts. ",
            "Wrong letters, repeats and plurals are refused at once."
            if settings.auto_referee
            else "Even a wrong word stands if nobody challenges it.",
        ],
        h3["Keys"],
        p["Each buzzer shows its key. 2 flips, 4 challenges, and 8 lets a word count."],
        p(class_="help")["Names or Stuff? was designed by Mike Petty in 2002."],
    ]


def _letters(settings: Settings) -> Node:
    pair, example = ("WN", "Willie Nelson") if settings.names else ("LT", "lifeboat")
    return [
        span(class_="picture", role="img", aria_label=f"{pair[0]} and {pair[1]} make {example}")[
            map(card, pair), span(class_="example")[f"→ {example}"]
        ],
        p[
            "Use the initials of a first and a last name. Titles and middle names don’t count."
            if settings.names
            else "Use a thing’s first and last letters. Two words are fine, but a plural made "
            "just to use an S is not.",
            " No answer counts twice.",
        ],
    ]


def _calling(settings: Settings) -> str:
    how = "Buzz, say it, and tap its two cards"
    if not settings.spoken:
        how = "Buzz or, if you play alone, just start typing"
    limit = f" You have {count(settings.answer_seconds, 'second')}." * bool(settings.answer_seconds)
    flips = " More cards turn up until someone scores."
    if not settings.timed:
        flips = " When you are stuck, press Flip. Only then may the bots speak."
    return f"{how}.{limit} After a miss you wait for the next flip.{flips}"
