"""The stacked deck (C1, C2): the real cards, in an order that brings up the class list's words.

A hand never grows in Word Rummy, so after one long word no order of single draws could make
another. A stacked draw therefore brings all the cards that the nearest list word lacks.

The deck has four cards with an A, so two long words left on the table would end every round.
Cards are therefore freed for the stock when it can make no list word.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.chance import Chance
from game.core.events import Event
from game.word_rummy.rules.cards import (
    COLOURS,
    LETTER_RANKS,
    WILDS,
    Card,
    Face,
    cards_of,
    letters_of,
    rank,
)
from game.word_rummy.rules.events import Exchanged, Swept
from game.word_rummy.rules.spelling import spell
from game.word_rummy.rules.state import Meld, State

WORDS_WEIGHED = 24
ARRANGEMENTS_TRIED = 12
SMALLEST_STOCK = 3

Hands = list[list[Card]]


def deal(state: State, cards: list[Card], size: int, first: int) -> tuple[Hands, list[Face]]:
    """Takes from `cards` a word for each seat, and in Siamese the column cards that they need."""
    chance, players = Chance(state.seed, "stack", state.round + 1), state.players
    words = _wanted(state, chance)
    tries = (
        _apart(chance.shuffled(words), cards, players, chance) for _ in range(ARRANGEMENTS_TRIED)
    )
    dealt: list[tuple[Face, ...]] = max(tries, key=len)
    if state.settings.edition.deals_unshared_first:
        copies = Counter(map(letters_of, dealt))
        dealt.sort(key=lambda faces: copies[letters_of(faces)])
    # Those who went without last time are served first, with words that nobody can beat them to.
    order = sorted(range(players), key=lambda n: (n not in state.unhelped, (n - first) % players))
    hands: Hands = [[] for _ in range(players)]
    column: list[Face] = []
    for seat, faces in zip(order, dealt, strict=False):
        for face in faces:
            cards.remove(face.card)
        in_column = 1 if state.settings.siamese else 0
        column += faces[:in_column]
        hands[seat] = cards_of(faces[in_column:])
    face_up = 1 + (size - len(column) if state.settings.siamese else 0)
    useful = Counter(LETTER_RANKS[letter] for word in words for letter in word)
    # At least one card more than the word, or its player would go out before the others' turns.
    lacking = [max(size - len(hand), 1) for hand in hands]
    room = max(0, len(cards) - face_up - SMALLEST_STOCK - len(WILDS))
    least_useful = sorted(cards, key=lambda card: useful[rank(card)])
    spare = chance.shuffled(least_useful[: min(room, sum(lacking))])
    for seat in order:
        hands[seat] += (spare.pop() for _ in range(min(lacking[seat], len(spare))))
        cards[:] = (card for card in cards if card not in hands[seat])
        hands[seat] = chance.shuffled(hands[seat]) or [cards.pop()]
    return hands, column


def helpful_draw(state: State) -> list[Card] | None:
    """The fewest cards of the stock with which the player can make a list word, if any will do."""
    hand = state.hands[state.turn.seat]
    stock = [card for card in state.stock if card not in WILDS]
    best: list[Card] | None = None
    for faces, old in _ways(state, [*hand, *stock]):
        used = [face.card for face in faces if face.card not in old]
        drawn = [card for card in used if card not in hand]
        # One to discard and one to keep, so that the help never puts a player out.
        spare = max(2 - (len(hand) + len(drawn) - len(used)), 0 if drawn else 1)
        drawn += [card for card in state.stock if card not in drawn][:spare]
        if len(hand) + len(drawn) > len(used) and (best is None or len(drawn) < len(best)):
            best = drawn
    return best or None


def _wanted(state: State, chance: Chance) -> list[str]:
    """Once all are played, any will do for the seats that still have a turn to come."""
    done, words = {word for _, word in state.made}, state.settings.listed
    done = {word for word in done if not (state.is_list_used_up or state.is_wanted(word))}
    start = chance.below(len(words))
    return [word for word in (*words[start:], *words[:start]) if word not in done][:WORDS_WEIGHED]


def _ways(state: State, cards: Sequence[Card]) -> Iterator[tuple[tuple[Face, ...], list[Card]]]:
    for word in _wanted(state, Chance(state.seed, "stack", state.round)):
        ranks = Counter(LETTER_RANKS[letter] for letter in word)
        for target in state.targets:
            old = state.cards_at(target)
            if len(old) < len(word) and Counter(rank(c) for c in old if c not in WILDS) <= ranks:
                spelt = (spell(word, old, cards, [colour]) for colour in COLOURS)
                yield from ((faces, old) for faces in spelt if faces)


def _apart(
    words: list[str], cards: list[Card], most: int, chance: Chance
) -> list[tuple[Face, ...]]:
    """Words that share no card. With few left, several players race for the same one."""
    free, found = [card for card in cards if card not in WILDS], []
    for word in words * most:
        if faces := spell(word, (), free, chance.shuffled(COLOURS)):
            found.append(faces)
            free = [card for card in free if all(card != face.card for face in faces)]
            if len(found) == most or len(free) < len(cards) // 3:
                break
    return found


def freed_for_draw(state: State, events: list[Event]) -> tuple[State, list[Card]]:
    """For a stock with no list word: the table once it has one, and its cards, if it can."""
    after = _swept(state)
    clears = [Swept()] if after.melds != state.melds else []
    if cards := helpful_draw(after):
        events += clears
        return after, cards
    if exchanged := _exchanged(after):
        events += [*clears, Exchanged()]
        return exchanged
    return state._replace(closing=True), []


def can_serve_everyone(state: State) -> bool:
    """Whether a draw now would bring a list word, whichever seat made it."""
    tables = (state, _swept(state)) if _has_moved_on(state) else (state,)
    turns = (state.turn._replace(seat=seat) for seat in range(state.players))
    return all(any(helpful_draw(table._replace(turn=turn)) for table in tables) for turn in turns)


def _has_moved_on(state: State) -> bool:
    return len(state.made) > state.made_at_sweep


def _swept(state: State) -> State:
    """With no new list word since the last sweep, the round closes, or it might never end."""
    rows = _rows_left(state) if state.settings.siamese else ()
    kept = {row.faces[0].card for row in rows}
    freed = [face.card for meld in state.melds for face in meld.faces if face.card not in kept]
    chance = Chance(state.seed, "sweep", state.turn.number)
    return state._replace(
        melds=rows,
        stock=tuple(chance.shuffled([*state.stock, *freed, *state.discards[:-1]])),
        discards=state.discards[-1:],
        made_at_sweep=len(state.made),
        swept_fives=state.fives,
        closing=state.closing or not _has_moved_on(state),
    )


def _rows_left(state: State) -> tuple[Meld, ...]:
    """Each row keeps one card: the one that most words still wanted can be built on."""
    words = _wanted(state, Chance(state.seed, "stack", state.round))
    useful = Counter(each for word in words for each in {LETTER_RANKS[letter] for letter in word})
    rows = ([face for face in row.faces if not face.is_wild] for row in state.melds)
    return tuple(Meld((max(faces, key=lambda face: useful[rank(face.card)]),)) for faces in rows)


def _exchanged(state: State) -> tuple[State, list[Card]] | None:
    """The last words may fit in only one hand. It loses them once it has no turn to come."""
    had_a_turn = range((state.turn.seat - state.starter) % state.players)
    idle = [card for n in had_a_turn for card in state.hands[(state.starter + n) % state.players]]
    idle += state.discards
    cards = helpful_draw(state._replace(stock=(*state.stock, *idle))) or []
    wanted = [card for card in cards if card in idle]
    spare = [card for card in state.stock if card not in cards][: len(wanted)]
    if not wanted or len(spare) < len(wanted):
        return None
    swaps = dict(zip((*wanted, *spare), (*spare, *wanted), strict=True))
    stock, discards, *hands = (
        tuple(swaps.get(card, card) for card in pile)
        for pile in (state.stock, state.discards, *state.hands)
    )
    return state._replace(hands=tuple(hands), stock=stock, discards=discards, closing=True), cards
