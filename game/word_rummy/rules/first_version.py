"""Version 1 of the rules, which a save with no version was played by. It must never change.

Entries with the same cards are one word, which the log names by its cards. A list word scores
nothing in the Simple game, a stacked round ends on the draw that fails a player twice running, the
last word of `list-use=only` ends the game at once, and a game with no score is a shared win.
"""

from game.core.events import Event
from game.core.game import FIRST_RULES
from game.core.rules import Options
from game.word_rummy.rules import WordRummyRules, rounds
from game.word_rummy.rules.listed import playable_words
from game.word_rummy.rules.state import State, read_settings


class FirstRules(WordRummyRules):
    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[State, list[Event]]:
        latest = read_settings({**options, "articles": "required"}, self._siamese)
        listed = playable_words(options["list"], latest.alphabet_id, latest.shortest_word)
        # Where two entries have the same cards, nobody can know which was played.
        entries: dict[str, str] = {}
        for letters, entry in zip(latest.listed, latest.written, strict=True):
            entries[letters] = "" if letters in entries else entry
        written = tuple(entries.get(letters, "") for letters in listed)
        settings = latest._replace(listed=listed, written=written, version=FIRST_RULES)
        return rounds.start(settings, players, seed, deal)


SIMPLE = FirstRules(siamese=False)
SIAMESE = FirstRules(siamese=True)
