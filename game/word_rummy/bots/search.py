"""Finds every set, straight and word that a hand can lay or add, turned and reordered any way."""

from collections.abc import Generator, Iterator, Sequence
from itertools import islice

from game.core.rules import Words
from game.word_rummy.bots.index import WordIndex
from game.word_rummy.rules.cards import WILDS, Card, cards_of
from game.word_rummy.rules.melds import SHORTEST_RUN, main_colour
from game.word_rummy.rules.spelling import colourings, mixing_for, spell
from game.word_rummy.rules.state import SIMPLE_KINDS, Play, Settings, State

WORDS_PER_SLICE = 60
LARGEST_SET = 4 + len(WILDS)
UNKIND_SETS = ("KKK", "XXX")
"""No bot or puzzle lays these. Turned over, the same cards are sets of P and of C."""

Indexes = dict[str, WordIndex]
"""By the kind of meld: "word", "set" or "straight", and LISTED for a class list's words."""
LISTED = "listed"

_built: dict[tuple[str, str, str], WordIndex] = {}


def indexes_for(settings: Settings, level: str, words: Words) -> Generator[None, None, Indexes]:
    """Each index is built on first use, in slices, and then kept."""
    alphabet, dictionary, indexes = settings.alphabet, words[settings.dictionary_file], {}
    for kind in ("word",) if settings.siamese else SIMPLE_KINDS:
        key = (alphabet.id, kind, level if kind == "word" else "")
        if key not in _built:
            if kind == "word":
                vocabulary = dictionary.vocabulary(level)
                yield
            else:
                vocabulary = _patterns(kind, alphabet.letters)
            _built[key] = yield from WordIndex().build(vocabulary, alphabet.letters)
        indexes[kind] = _built[key]
    if settings.only_listed:
        del indexes["word"]
    if listed := [w for w in settings.listed if settings.is_foreign or not dictionary.offence(w)]:
        if (key := (alphabet.id, LISTED, " ".join(listed))) not in _built:
            _built[key] = yield from WordIndex().build(listed, alphabet.letters)
        indexes[LISTED] = _built[key]
    return indexes


def _patterns(kind: str, letters: str) -> list[str]:
    """Every set or straight, spelt out as if it were a word."""
    if kind == "set":
        return [letter * n for letter in letters for n in range(SHORTEST_RUN, LARGEST_SET + 1)]
    stops = range(SHORTEST_RUN, len(letters) + 1)
    return [letters[start:stop] for stop in stops for start in range(stop - SHORTEST_RUN + 1)]


def find_plays(
    state: State,
    hand: Sequence[Card],
    indexes: Indexes,
    most: int | None = None,
    only: Sequence[int | None] | None = None,
) -> Generator[None, None, list[Play]]:
    """One way to make each possible play. `most` keeps to the longest few of a kind on a target."""
    plays, tried = [], 0
    for target in state.targets if only is None else only:
        yield
        for kind, index in indexes.items():
            for play in islice(_plays_on(state, target, hand, kind, index), most):
                if play:
                    plays.append(play)
                tried += 1
                if tried % WORDS_PER_SLICE == 0:
                    yield
    return plays


def _plays_on(
    state: State, target: int | None, hand: Sequence[Card], kind: str, index: WordIndex
) -> Iterator[Play | None]:
    """None marks a candidate that the cards turned out not to spell."""
    settings, old, kind = state.settings, state.faces_at(target), kind.replace(LISTED, "word")
    required, colour, mixing = cards_of(old), main_colour(old), mixing_for(kind, settings)
    lengths = range(max(len(old) + 1, settings.shortest_word), len(old) + len(hand))
    for letters in index.candidates(required, hand, lengths, mixing):
        faces = spell(letters, required, hand, colourings(letters, mixing, colour))
        yield Play(target, faces, kind) if faces else None
