"""The class race (C10): one flip at a time, one answer each, and verdicts only at its end."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from game.classroom.live.askers import GOOD, AnswerFault, Asker, Cue, Judgement, Merit
from game.classroom.practice.typed import NOT_NOW, tidied, typed_in
from game.classroom.records.live_classes import Attendee, ClassRoom, Flip, Phase, Stage
from game.classroom.records.marks import Mark, Retry
from game.core.errors import IllegalMove
from game.core.events import Event, GameOver, TypedEvent
from game.core.messages import msg
from game.core.moves import TABLE, Move
from game.core.rules import Options, Outcome, Rules
from game.words.answers import item_key

ANSWER = "answer"
FLIP, SKIP, COUNT, REFUSE = "flip", "skip", "count", "refuse"
"""The table's verbs. The last two rule on the first unlisted answer."""
CLOSE, REMOVE = "close", "remove"
"""These name seats: those who were there and gave no answer, and those to be taken out."""
TEAM_CHIPS_A_FLIP = 10


class State(NamedTuple):
    """The class's own records, so that a race goes on from storage. A seat is a pupil's number."""

    room: ClassRoom
    pupils: tuple[Attendee, ...]

    @property
    def flip(self) -> Flip:
        return self.room.flips[-1]

    @property
    def number(self) -> int:
        return len(self.room.flips) - 1

    @property
    def phase(self) -> Phase:
        return self.room.flips[-1].phase if self.room.flips else Phase.SHOWING

    @property
    def answers(self) -> dict[int, str]:
        """To this flip, by seat."""
        key = str(self.number)
        return {each.number: each.answers[key] for each in self.pupils if key in each.answers}

    def yet_to_answer(self) -> Iterator[Attendee]:
        number, key = self.number, str(self.number)
        return (p for p in self.pupils if p.first_flip <= number and key not in p.answers)

    @property
    def team_chips(self) -> list[int]:
        room = self.room
        totals = (sum(sum(f.shares[n : n + 1]) for f in room.flips) for n in range(room.teams))
        return [round(total * TEAM_CHIPS_A_FLIP / 100) for total in totals]

    def pupil(self, seat: int | None) -> Attendee | None:
        for each in self.pupils:
            if each.number == seat:
                return each
        return None

    def chips(self, seat: int) -> int:
        merits = [flip.verdicts[seat : seat + 1] for flip in self.room.flips]
        return sum(map(merits.count, GOOD))

    def window(self, pupil: Attendee) -> str:
        """Empty unless they may answer."""
        number = self.number
        is_awaited = pupil.first_flip <= number and str(number) not in pupil.answers
        return f"flip {number}" if is_awaited and self.phase is Phase.ASKING else ""


class View(NamedTuple):
    seat: int | None
    actor: int | None
    window: str
    phase: Phase
    chips: int
    cue: Cue | None
    """None for a pupil who joins at the next flip."""
    typed: str
    judgement: Judgement | None
    """It waits for the flip's end, and so do the examples."""
    examples: tuple[str, ...]


class Answered(TypedEvent, kind="answered", secret="typed"):
    seat: int
    typed: str | None
    known_to: tuple[int, ...]


class PhaseBegan(TypedEvent, kind="phase-began"):
    flip: int
    phase: Phase


class RaceRules(Rules[State, View]):
    def __init__(self, asker: Asker) -> None:
        self.asker = asker
        self._plan = lru_cache(1)(asker.plan)
        self._cue = lru_cache(1)(asker.cue)
        self._judge = lru_cache(256)(lambda question, typed: asker.judge(Flip(*question), typed))

    def start(
        self, players: int, options: Options, seed: int, deal: str
    ) -> tuple[State, Sequence[Event]]:
        """With everyone there from the first flip, and no teams."""
        room = ClassRoom("", "", seed, 0, 0, stage=Stage.PLAYING, numbers_given=players)
        return State(room, tuple(Attendee("", n, "", 0, 0, {}) for n in range(players))), ()

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        """Only the table's can be listed."""
        if seat != TABLE or state.room.stage is Stage.DONE:
            return ()
        verbs = (FLIP, SKIP) if state.phase is Phase.SHOWING else (CLOSE, SKIP)
        rulings = (COUNT, REFUSE) if state.phase is Phase.RULING and self.unlisted(state) else ()
        return [Move(TABLE, verb) for verb in (*verbs, *rulings)]

    def apply(self, state: State, move: Move) -> tuple[State, Sequence[Event]]:
        verb, room = move.verb, state.room
        if move.seat == TABLE and verb == REMOVE:
            return _without(state, _seats_named(move, state.pupils)), ()
        if room.stage is Stage.DONE:
            raise IllegalMove(msg("The race is over."))
        if verb == ANSWER and (pupil := state.pupil(move.seat)) and state.window(pupil):
            return _answered(state, pupil, tidied(typed_in(move)))
        if Move(move.seat, verb) not in self.moves(state, move.seat):
            raise IllegalMove(NOT_NOW)
        silent = _seats_named(move, state.yet_to_answer() if verb == CLOSE else ())
        if verb in (COUNT, REFUSE):
            key = item_key(self.unlisted(state)[0][0])
            if verb == COUNT:
                return state._replace(room=room._replace(counted=(*room.counted, key))), ()
            return state._replace(room=room._replace(refused=(*room.refused, key))), ()
        if state.phase is not Phase.SHOWING:
            flips = (*room.flips[:-1], self._closed(state, silent, is_skipped=verb == SKIP))
            state = state._replace(room=room._replace(flips=flips))
        if verb != CLOSE:
            state = self._flipped(state)
        outcome = self.outcome(state)
        return state, [
            GameOver(outcome.winners) if outcome else PhaseBegan(state.number, state.phase)
        ]

    def view(self, state: State, seat: int | None) -> View:
        pupil, number, phase = state.pupil(seat), state.number, state.phase
        is_in = number >= (pupil.first_flip if pupil else 0)
        is_shown = is_in and phase is Phase.SHOWING
        typed = pupil.answers.get(str(number), "") if pupil else ""
        return View(
            seat,
            None,
            state.window(pupil) if pupil else f"{phase} {number}",
            phase,
            state.chips(pupil.number) if pupil else 0,
            self._cue(state.flip) if is_in else None,
            typed,
            self.judged(state, typed) if is_shown and typed else None,
            tuple(self.asker.examples(state.flip)) if is_shown else (),
        )

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(state.chips, range(state.room.numbers_given)))

    def outcome(self, state: State) -> Outcome | None:
        """Everyone who has a chip has won it: no pupil is ranked."""
        if state.room.stage is not Stage.DONE:
            return None
        winners = tuple(seat for seat, chips in enumerate(self.scores(state)) if chips)
        return Outcome(winners, msg("Well played, everyone!"))

    def progress(self, state: State) -> str:
        return _place(len(state.room.flips), len(self._plan(state.room.seed)))

    def judged(self, state: State, typed: str) -> Judgement:
        """An answer to this flip, with any ruling that the teacher has made on it."""
        judgement = self._judge(state.flip.question, typed)
        if judgement.merit is not Merit.UNLISTED:
            return judgement
        if item_key(typed) in state.room.refused:
            return Judgement(Merit.WRONG, fault=AnswerFault.REFUSED)
        return Judgement(Merit.RIGHT, typed) if item_key(typed) in state.room.counted else judgement

    def unlisted(self, state: State) -> list[tuple[str, int]]:
        """The answers that wait for the teacher, each with how many gave it."""
        merits = self._merits_by_answer(state)
        typed = [text for text in state.answers.values() if merits[text] is Merit.UNLISTED]
        shown = {item_key(text): text for text in reversed(typed)}
        return [(shown[key], times) for key, times in Counter(map(item_key, typed)).most_common()]

    def merits(self, state: State, pupil: Attendee) -> list[str]:
        """At each flip. Finishing leaves the last one open, and counts the answers that are in."""
        merits = [_merit_in(flip.verdicts, pupil.number) for flip in state.room.flips]
        if state.phase is not Phase.SHOWING and (typed := pupil.answers.get(str(state.number))):
            merits[-1] = self.judged(state, typed).merit
        return merits

    def marks(self, state: State, pupil: Attendee) -> Iterable[Mark]:
        marks: dict[str, Mark] = {}
        for number, merit in enumerate(self.merits(state, pupil)):
            word = self.asker.heading(state.room.flips[number])
            first = marks.setdefault(word, Mark(word))
            if merit in (Merit.ABSENT, Merit.OTHER):
                continue
            right = merit == Merit.RIGHT
            typed = "" if right else pupil.answers.get(str(number), "")
            if first.tries:
                marks[word] = first._replace(
                    tries=1 if first.right else 2, again=Retry(right, typed)
                )
            else:
                marks[word] = Mark(word, 1, right, typed)
        return marks.values()

    def _merits_by_answer(self, state: State) -> dict[str, Merit]:
        return {typed: self.judged(state, typed).merit for typed in set(state.answers.values())}

    def _closed(self, state: State, silent: Iterable[int], is_skipped: bool) -> Flip:
        """Skipping keeps the answers that are in, and holds nothing against the others."""
        if self.unlisted(state) and not is_skipped:
            return state.flip._replace(phase=Phase.RULING)
        merits, by_answer = dict.fromkeys(silent, Merit.SILENT), self._merits_by_answer(state)
        merits |= {seat: by_answer[typed] for seat, typed in state.answers.items()}
        verdicts = "".join(merits.get(n, Merit.ABSENT) for n in range(state.room.numbers_given))
        teams = () if is_skipped else range(state.room.teams)
        shares = tuple(_share_right(state, team, verdicts) for team in teams)
        return Flip(*state.flip.question, Phase.SHOWING, verdicts, shares, is_skipped)

    def _flipped(self, state: State) -> State:
        """After the plan, the words that a third of the class missed come back once."""
        room, plan = state.room, self._plan(state.room.seed)
        returned = {flip.word for flip in room.flips[len(plan) :]}
        asked = room.flips[: len(plan)] if self.asker.has_list else ()
        hard = (
            Flip(*flip.question) for flip in asked if _was_hard(flip) and flip.word not in returned
        )
        if coming := next(chain(plan[len(room.flips) :], hard), None):
            return state._replace(room=room._replace(flips=(*room.flips, coming)))
        return state._replace(room=room._replace(stage=Stage.DONE))


@lru_cache(maxsize=1)
def _place(flip: int, flips: int) -> str:
    return (
        msg("{flip} of {flips}", flip=flip, flips=flips) if flip <= flips else msg("Second chance")
    )


def _seats_named(move: Move, allowed: Iterable[Attendee]) -> list[int]:
    if not {*move.args} <= {str(each.number) for each in allowed}:
        raise IllegalMove(NOT_NOW)
    return [*map(int, move.args)]


def _answered(state: State, pupil: Attendee, typed: str) -> tuple[State, Sequence[Event]]:
    if not typed:
        raise IllegalMove(msg("Type your answer first."))
    answered = pupil._replace(answers={**pupil.answers, str(state.number): typed})
    pupils = tuple([answered if each is pupil else each for each in state.pupils])
    return state._replace(pupils=pupils), [Answered(pupil.number, typed, (pupil.number,))]


def _without(state: State, seats: Sequence[int]) -> State:
    """Their chips go from the class's total, and from their team's."""
    flips = []
    for flip in state.room.flips:
        merits = enumerate(flip.verdicts)
        verdicts = "".join(Merit.ABSENT if seat in seats else merit for seat, merit in merits)
        gone = (p for p in state.pupils if p.number in seats and _was_there(flip.verdicts, p))
        teams = {pupil.team for pupil in gone}
        shares = (
            _share_right(state, team, verdicts) if team in teams else share
            for team, share in enumerate(flip.shares)
        )
        flips.append(flip._replace(verdicts=verdicts, shares=tuple(shares)))
    pupils = tuple(each for each in state.pupils if each.number not in seats)
    return state._replace(room=state.room._replace(flips=tuple(flips)), pupils=pupils)


def _share_right(state: State, team: int, verdicts: str) -> int:
    """The percentage, of the team's members who were there."""
    merits = [
        verdicts[p.number] for p in state.pupils if p.team == team and _was_there(verdicts, p)
    ]
    return round(100 * sum(each in GOOD for each in merits) / len(merits)) if merits else 0


def _merit_in(verdicts: str, seat: int) -> str:
    return verdicts[seat : seat + 1] or Merit.ABSENT


def _was_there(verdicts: str, pupil: Attendee) -> bool:
    return _merit_in(verdicts, pupil.number) != Merit.ABSENT


def _was_hard(flip: Flip) -> bool:
    present = flip.verdicts.replace(Merit.ABSENT, "")
    return not flip.is_skipped and 0 < len(present) <= 3 * sum(g not in GOOD for g in present)
