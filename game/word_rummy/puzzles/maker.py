"""New puzzles: an answer is planted, and the deal is kept if the solver finds it worth solving."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.chance import Chance
from game.core.puzzles import LoadWords, Position, finished
from game.core.rules import Words
from game.core.tuples import replaced
from game.word_rummy.bots.search import indexes_for
from game.word_rummy.puzzles.position import Layout, read_settings, write_position
from game.word_rummy.puzzles.rules import SEAT, SIAMESE_PLAYS, PuzzleRules, Try, after, begin
from game.word_rummy.puzzles.solver import Line, best_line, points_for
from game.word_rummy.puzzles.unwelcome import UNWELCOME
from game.word_rummy.puzzles.ways import KNOWN_WORDS, Budget, find_ways
from game.word_rummy.rules import judging
from game.word_rummy.rules.cards import COLOURS, ENDS, Card, Face, deck, letters_of, turned_over
from game.word_rummy.rules.spelling import spell
from game.word_rummy.rules.state import Meld, Settings

COMMON_WORDS = "medium"
AWKWARD_LETTERS = "JQXZV"
LONGEST_PLANTED = 7
SHORTEST_NEW_MELD = 3
WORDS_TRIED = 40


class Recipe(NamedTuple):
    hand: int
    melds: tuple[int, ...]
    """The length of each word on the table."""
    plays: int
    turned: int
    """Cards of the hand that are dealt the other way up."""
    effort: range
    """Of the easiest line that makes par. It is the measure by which the week gets harder."""


SIMPLE_WEEK = (
    Recipe(5, (3, 3), 2, 0, range(8, 13)),
    Recipe(6, (3, 4), 2, 1, range(13, 16)),
    Recipe(6, (3, 3, 4), 3, 1, range(16, 19)),
    Recipe(7, (3, 3, 4), 3, 1, range(19, 22)),
    Recipe(7, (3, 4, 4), 3, 2, range(22, 25)),
    Recipe(8, (3, 4, 4), 3, 2, range(25, 28)),
    Recipe(9, (3, 3, 4, 4), 4, 3, range(28, 36)),
)
SIAMESE_WEEK = (
    Recipe(4, (3, 3), SIAMESE_PLAYS, 0, range(12, 19)),
    Recipe(4, (3, 3, 3), SIAMESE_PLAYS, 0, range(19, 21)),
    Recipe(5, (3, 3, 3), SIAMESE_PLAYS, 1, range(21, 24)),
    Recipe(5, (3, 3, 4), SIAMESE_PLAYS, 1, range(24, 26)),
    Recipe(6, (3, 3, 4), SIAMESE_PLAYS, 1, range(26, 29)),
    Recipe(6, (3, 4, 4), SIAMESE_PLAYS, 2, range(29, 32)),
    Recipe(7, (3, 3, 4), SIAMESE_PLAYS, 2, range(32, 40)),
)


def make_position(siamese: bool, chance: Chance, weekday: int, load: LoadWords) -> Position:
    recipe = (SIAMESE_WEEK if siamese else SIMPLE_WEEK)[weekday]
    words = load(PuzzleRules(siamese).needs({}))
    dealer = _Dealer(read_settings({}, siamese), recipe, words, chance)
    while True:
        layout = dealer.deal()
        if layout and _is_worth_solving(begin(layout), recipe, words):
            return write_position(layout.hand, layout.melds)


def _is_worth_solving(start: Try, recipe: Recipe, words: Words) -> bool:
    line = finished(best_line(start, words))
    if not line or len(line.ways) != recipe.plays or -line.ease not in recipe.effort:
        return False
    levels = (COMMON_WORDS, KNOWN_WORDS)
    gains = (gain for level in levels for gain in greedy_gains(start, words, level))
    return _reads_well(line, start, words) and all(gain < line.gain for gain in gains)


def _reads_well(line: Line, start: Try, words: Words) -> bool:
    """Common words, but for one set or straight at most, and something made of the table's."""
    common = words[start.state.settings.dictionary_file].vocabulary(COMMON_WORDS)
    plays = [way.play for way in line.ways]
    spelt = [letters_of(play.faces) for play in plays if play.kind == "word"]
    return (
        len(spelt) >= max(2, len(plays) - 1)
        and len(set(spelt)) == len(spelt)
        and all(word in common and word not in UNWELCOME for word in spelt)
        and any(play.target is not None for play in plays)
    )


def greedy_gains(now: Try, words: Words, vocabulary: str) -> Iterator[int]:
    """What comes of always scoring most, or laying most cards, however ties are broken."""
    ways = [] if now.is_over else finished(find_ways(now, words, Budget(), vocabulary))
    if not ways and (now.is_siamese or not now.hand):
        yield now.score if now.is_siamese else -now.score
    worths = [
        points_for(now.state, way.play, words) if now.is_siamese else way.cards.bit_count()
        for way in ways
    ]
    for way, worth in zip(ways, worths, strict=True):
        if worth == max(worths):
            play = judging.verdict(now.state, SEAT, way.play, words)
            yield from greedy_gains(after(now, play), words, vocabulary)


class _Dealer:
    """Lays easy words, builds on them with cards from the deck, and makes those cards the hand."""

    def __init__(self, settings: Settings, recipe: Recipe, words: Words, chance: Chance) -> None:
        self._settings, self._recipe, self._chance = settings, recipe, chance
        self._indexes = [
            finished(indexes_for(settings, level, words))["word"]
            for level in ("easy", COMMON_WORDS)
        ]
        easy = words[settings.dictionary_file].vocabulary("easy")
        self._easy = [
            [word for word in easy if len(word) == length] for length in range(LONGEST_PLANTED + 1)
        ]
        self._free: list[Card] = []

    def deal(self) -> Layout | None:
        recipe, chance, siamese = self._recipe, self._chance, self._settings.siamese
        # From half of the deck, any card might go on any row, so the rows compete for them.
        halves = chance.choice("rg") if siamese else "rg"
        self._free = [card for card in deck(self._settings.alphabet, 0) if card[0] in halves]
        table = tuple(self._new_word(length) for length in chance.shuffled(recipe.melds))
        hand = self._plant(table) if all(table) else []
        if not hand:
            return None
        hand += [ENDS[card][0] for card in chance.shuffled(self._free)[: recipe.hand - len(hand)]]
        hand = chance.shuffled(hand)
        hand[: recipe.turned] = map(turned_over, hand[: recipe.turned])
        if sum(face.letter in AWKWARD_LETTERS for face in hand) > 1:
            return None
        laid = tuple(Meld(faces, "new" if siamese else "word") for faces in table)
        return Layout(self._settings, tuple(chance.shuffled(hand)), laid, ())

    def _plant(self, table: tuple[tuple[Face, ...], ...]) -> list[Face]:
        """The cards that some plays would add, or none if they can't be found."""
        recipe, chance, siamese = self._recipe, self._chance, self._settings.siamese
        sizes = [1] * recipe.plays
        for _ in range(recipe.hand - recipe.plays - (siamese and chance.happens(0.5))):
            sizes[chance.below(recipe.plays)] += 1
        hand: list[Face] = []
        untouched = chance.shuffled(range(len(table)))
        for size in sizes:
            old: tuple[Face, ...] = ()
            if siamese or size < SHORTEST_NEW_MELD or chance.happens(0.4):
                target = chance.below(len(table)) if siamese else untouched.pop()
                old = table[target]
                faces = self._built_on(old, size)
                table = replaced(table, target, faces)
            else:
                faces = self._new_word(size)
            if not faces:
                return []
            hand += (face for face in faces if all(face.card != each.card for each in old))
        return hand

    def _new_word(self, length: int) -> tuple[Face, ...]:
        faces = self._spell_one(self._easy[length], ())
        return faces if len({face.colour for face in faces}) == 1 else ()

    def _built_on(self, old: Sequence[Face], more: int) -> tuple[Face, ...]:
        laid, length = [face.card for face in old], len(old) + more
        if length > LONGEST_PLANTED:
            return ()
        index = self._chance.choice(self._indexes)
        found = index.candidates(laid, self._free, range(length, length + 1), "never")
        return self._spell_one([word for word in found if letters_of(old) not in word], laid)

    def _spell_one(self, choices: Sequence[str], laid: Sequence[Card]) -> tuple[Face, ...]:
        for _ in range(min(WORDS_TRIED, 2 * len(choices))):
            word = self._chance.choice(choices)
            faces = spell(word, laid, self._free, self._chance.shuffled(COLOURS))
            if faces and word not in UNWELCOME:
                used = {face.card for face in faces}
                self._free = [card for card in self._free if card not in used]
                return faces
        return ()
