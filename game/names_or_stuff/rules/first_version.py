"""Version 1 of the rules, which a save with no version was played by. It must never change.

Entries that differ only in accents, apostrophes or spaces are one word, a slip is a word like any
other, nothing is prompted, and a game with no score is a shared win.
"""

from game.core.events import Event
from game.core.game import FIRST_RULES
from game.core.rules import Options
from game.names_or_stuff.rules import NamesOrStuffRules, cards
from game.names_or_stuff.rules.state import State, deck_for, read_settings


class FirstRules(NamesOrStuffRules):
    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[State, list[Event]]:
        settings = read_settings(options)._replace(version=FIRST_RULES, prompt="letters")
        return cards.deal_out(
            settings._replace(deck=deck_for(settings.listed)), players, seed, deal
        )


RULES = FirstRules()
