"""The earlier versions of the rules, which old saves were played by. They must never change.

In both, an entry such as “tener (ie)” is played whole. Version 1 is for a save with no version.
Entries that differ only in accents, apostrophes or spaces are one word, a slip is a word like any
other, nothing is prompted, and a game with no score is a shared win.
"""

from game.core.events import Event
from game.core.game import FIRST_RULES
from game.core.rules import Options
from game.names_or_stuff.rules import NamesOrStuffRules, cards
from game.names_or_stuff.rules.state import State, deck_for, read_settings
from game.words.lists.options import AS_WRITTEN


class FirstRules(NamesOrStuffRules):
    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[State, list[Event]]:
        settings = read_settings(options, FIRST_RULES)._replace(prompt="letters")
        return cards.deal_out(
            settings._replace(deck=deck_for(settings.listed)), players, seed, deal
        )


class SecondRules(NamesOrStuffRules):
    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[State, list[Event]]:
        return cards.deal_out(read_settings(options, AS_WRITTEN), players, seed, deal)


FIRST, SECOND = FirstRules(), SecondRules()
