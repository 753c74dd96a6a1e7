"""How a drill goes on. A drill is never changed: each of these returns the next."""

from collections.abc import Sequence

from game.classroom.practice.progress import Drill, Verdict
from game.classroom.practice.typed import tidied
from game.classroom.records.marks import Mark

LONGEST_ROUND = 12
MOST_MISSES = 3
WORDS_BEFORE_A_RETURN = 3
CHIPS_AT_ONCE, CHIPS_WITH_HINTS, CHIPS_LATER = 3, 2, 1
RUN, CHIPS_A_RUN = 3, 2


def deal(words: Sequence[str]) -> Drill:
    return _next_round(Drill((), (), tuple(words), round_number=0))


def _next_round(drill: Drill) -> Drill:
    """Rounds are of one size, so that fifteen words are eight and seven."""
    size = -(-len(drill.later) // _rounds_for(len(drill.later)))
    hand, later = drill.later[:size], drill.later[size:]
    return drill._replace(hand=hand, dealt=hand, later=later, round_number=drill.round_number + 1)


def rounds_in(drill: Drill) -> int:
    return drill.round_number + _rounds_for(len(drill.later))


def words_left(drill: Drill) -> int:
    return len(drill.hand) + len(drill.later)


def word_in_play(drill: Drill) -> str:
    """The one that is being asked, or that was just answered."""
    return drill.verdict.word if drill.verdict else drill.hand[0]


def mark_of(drill: Drill, word: str) -> Mark:
    return next((mark for mark in drill.marks if mark.word == word), Mark(word))


def is_copying(drill: Drill) -> bool:
    return not drill.verdict and mark_of(drill, drill.hand[0]).tries >= MOST_MISSES


def was_copied(mark: Mark) -> bool:
    return mark.tries > MOST_MISSES


def take_hint(drill: Drill) -> Drill:
    mark = mark_of(drill, drill.hand[0])
    return _marked(drill, mark._replace(hints=mark.hints + 1))._replace(hints=drill.hints + 1)


def answer(drill: Drill, typed: str, right: bool, with_cards: bool) -> Drill:
    word, *rest = drill.hand
    mark, typed = mark_of(drill, word), tidied(typed)
    if is_copying(drill) and not right:
        return drill._replace(verdict=Verdict(word, typed, False, 0))
    if not mark.tries:
        mark = mark._replace(right=right, typed="" if right else typed, cards=with_cards)
    mark = mark._replace(tries=mark.tries + 1)
    run = drill.run + 1 if right and not was_copied(mark) else 0
    chips = _chips(mark, run) if right else 0
    if not right:
        rest.insert(0 if mark.tries == MOST_MISSES else WORDS_BEFORE_A_RETURN, word)
    return _marked(drill, mark)._replace(
        hand=tuple(rest),
        chips=drill.chips + chips,
        run=run,
        best_run=max(run, drill.best_run),
        hints=0,
        verdict=Verdict(word, typed, right, chips),
    )


def go_on(drill: Drill) -> Drill:
    """From a verdict, and into the next round if this one has been cleared."""
    drill = drill._replace(verdict=None)
    return _next_round(drill) if drill.later and not drill.hand else drill


def without(drill: Drill, place: int) -> Drill:
    return drill._replace(hand=drill.hand[:place] + drill.hand[place + 1 :], hints=0)


def ends_a_run(run: int) -> bool:
    return run > 0 and run % RUN == 0


def stars(drill: Drill) -> int:
    """One for playing, two for half of all the words at once, and three for nine in ten."""
    tried = [mark for mark in drill.marks if mark.tries]
    words = {*drill.hand, *drill.later, *(mark.word for mark in tried)}
    share = sum(mark.right for mark in tried) / len(words) if tried else 0
    return bool(tried) + (share >= 0.5) + (share >= 0.9)


def _rounds_for(words: int) -> int:
    return -(-words // LONGEST_ROUND)


def _chips(mark: Mark, run: int) -> int:
    at_once = CHIPS_WITH_HINTS if mark.hints else CHIPS_AT_ONCE
    bonus = CHIPS_A_RUN if ends_a_run(run) else 0
    return bonus + (at_once if mark.right else CHIPS_LATER)


def _marked(drill: Drill, mark: Mark) -> Drill:
    marks = {each.word: each for each in drill.marks} | {mark.word: mark}
    return drill._replace(marks=tuple(marks.values()))
