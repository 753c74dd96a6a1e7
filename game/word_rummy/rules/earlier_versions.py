"""The earlier versions of the rules, which old saves were played by. They must never change.

In both, an entry such as “tener (ie)” is played whole. Version 1 is for a save with no version.
Entries with the same cards are one word, which the log names by its cards. A list word scores
nothing in the Simple game, a stacked round ends on the draw that fails a player twice running, the
last word of `list-use=only` ends the game at once, and a game with no score is a shared win.
"""

from functools import cache

from game.core.events import Event
from game.core.game import FIRST_RULES
from game.core.rules import Options
from game.word_rummy.rules import WordRummyRules, rounds
from game.word_rummy.rules.listed import playable_words
from game.word_rummy.rules.state import State, read_settings
from game.words.lists.options import AS_WRITTEN


class FirstRules(WordRummyRules):
    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[State, list[Event]]:
        latest = read_settings({**options, "articles": "required"}, self._siamese, FIRST_RULES)
        listed = playable_words(options["list"], latest.alphabet_id, latest.shortest_word)
        # Where two entries have the same cards, nobody can know which was played.
        entries: dict[str, str] = {}
        for letters, entry in zip(latest.listed, latest.written, strict=True):
            entries[letters] = "" if letters in entries else entry
        written = tuple(entries.get(letters, "") for letters in listed)
        settings = latest._replace(listed=listed, written=written)
        return rounds.start(settings, players, seed, deal)


class SecondRules(WordRummyRules):
    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[State, list[Event]]:
        return rounds.start(read_settings(options, self._siamese, AS_WRITTEN), players, seed, deal)


@cache
def earlier_rules(version: int, siamese: bool) -> WordRummyRules:
    return (FirstRules if version == FIRST_RULES else SecondRules)(siamese)
