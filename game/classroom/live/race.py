"""The class race (C10): one flip at a time, one answer each, and verdicts only at its end."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from game.classroom.live.activity import MORE_TIME, Activity
from game.classroom.live.askers import GOOD, Asker, Judgement, Outcome
from game.classroom.live.pads import Button, Cards, Press, View, beside, spelt_out
from game.classroom.live.register import Register, outcome_in
from game.classroom.practice.drill import LONGEST_TRY
from game.classroom.records.live_classes import Attendee, Flip, Phase, Stage
from game.classroom.records.marks import Mark, Retry
from game.core.errors import IllegalMove
from game.core.phrases import listing
from game.words.answers import item_key
from game.words.lists.languages import is_right_to_left

SECONDS_SHOWN, SECONDS_SHOWN_WITH_SLIPS = 4, 8
SECONDS_OF_GRACE = 0.5
"""For an answer that was on its way."""
TEAM_CHIPS_A_FLIP = 10


class Race(Activity):
    def __init__(self, register: Register, asker: Asker, keys: list[str], language: str) -> None:
        super().__init__(register)
        self.asker = asker
        self.elapsed = 0.0
        """In the flip's present phase. A reload starts it again."""
        self.shown_mark: int | None = None
        """Of an answer that was hidden, and that the teacher has asked to see."""
        self._plan = asker.plan()
        self._keys = keys
        self._language = language
        self._judged: dict[str, Judgement] = {}

    @property
    def flip(self) -> Flip:
        return self.register.room.flips[-1]

    @property
    def number(self) -> int:
        return len(self.register.room.flips) - 1

    @property
    def place(self) -> str:
        beyond = self.number + 1 - len(self._plan)
        return "Second chance" if beyond > 0 else f"{self.number + 1} of {len(self._plan)}"

    @property
    def answers(self) -> dict[str, str]:
        """To this flip, by device."""
        key, pupils = str(self.number), self.register.pupils.values()
        return {each.device: each.answers[key] for each in pupils if key in each.answers}

    @property
    def awaited(self) -> list[Attendee]:
        register, number = self.register, self.number
        return [
            each
            for each in register.pupils.values()
            if each.first_flip <= number
            and str(number) not in each.answers
            and register.is_here(each.device)
        ]

    @property
    def unlisted(self) -> list[tuple[str, int]]:
        """The answers that wait for the teacher, each with how many gave it."""
        typed = [t for t in self.answers.values() if self.judged(t).outcome is Outcome.UNLISTED]
        shown = {item_key(text): text for text in reversed(typed)}
        return [(shown[key], times) for key, times in Counter(map(item_key, typed)).most_common()]

    @property
    def ruling_mark(self) -> int | None:
        """Names the answer that the teacher is asked about, if there is one."""
        if self.flip.phase is Phase.RULING and (unlisted := self.unlisted):
            return crc32(unlisted[0][0].encode(errors="replace"))
        return None

    @property
    def team_chips(self) -> list[int]:
        room = self.register.room
        totals = (sum(sum(f.shares[n : n + 1]) for f in room.flips) for n in range(room.teams))
        return [round(total * TEAM_CHIPS_A_FLIP / 100) for total in totals]

    def judged(self, typed: str) -> Judgement:
        if typed not in self._judged:
            self._judged[typed] = self.asker.judge(self.flip, typed, self.register.room)
        return self._judged[typed]

    def start(self) -> None:
        self.go_on()

    def pass_time(self, seconds: float) -> None:
        self.elapsed += seconds
        if self.flip.phase is Phase.RULING and not self.unlisted:
            self.close()  # Whoever gave it has been removed.
        elif self.flip.phase is Phase.SHOWING and self.seconds_left(None) == 0:
            self.go_on()
        elif self.flip.phase is Phase.ASKING:
            awaited = self.awaited
            # With nobody here, the flip waits.
            if all(map(self._is_late, awaited)) and (awaited or self.answers):
                self.close()

    def seconds_left(self, pupil: Attendee | None) -> float | None:
        flip, usual = self.flip, self.register.room.answer_seconds
        if flip.phase is Phase.SHOWING and not pupil:
            shown = SECONDS_SHOWN_WITH_SLIPS if Outcome.WRONG in flip.verdicts else SECONDS_SHOWN
            return max(0, (0 if flip.is_skipped else shown) - self.elapsed)
        if flip.phase is not Phase.ASKING or not usual:
            return None
        return max(0, self._time_for(pupil) - self.elapsed)

    def close(self, is_skipped: bool = False) -> None:
        """Skipping keeps the answers that are in, and holds nothing against the others."""
        if self.flip.phase is Phase.SHOWING:
            return
        if self.unlisted and not is_skipped:
            self._put(self.flip._replace(phase=Phase.RULING))
            return
        register, answers = self.register, self.answers
        silent = () if is_skipped else self.awaited
        outcomes = {each.number: Outcome.SILENT for each in silent} | {
            register.pupils[device].number: self.judged(typed).outcome
            for device, typed in answers.items()
        }
        numbers = range(register.room.numbers_given)
        verdicts = "".join(outcomes.get(number, Outcome.ABSENT) for number in numbers)
        teams = () if is_skipped else range(register.room.teams)
        shares = tuple(register.share_right(team, verdicts) for team in teams)
        self._put(Flip(*self.flip[:3], Phase.SHOWING, verdicts, shares, is_skipped))

    def rule(self, counts: bool) -> None:
        room, key = self.register.room, item_key(self.unlisted[0][0])
        counted, refused = (*room.counted, key), (*room.refused, key)
        ruled = room._replace(counted=counted) if counts else room._replace(refused=refused)
        self.register.change(ruled)
        self._judged.clear()
        self.close()

    def go_on(self) -> None:
        room = self.register.room
        coming = self._plan[len(room.flips) :] or self._returning()
        self.elapsed, self._judged = 0, {}
        flips = (*room.flips, *coming[:1])
        self.register.change(room._replace(flips=flips, stage=room.stage if coming else Stage.DONE))

    def resume(self) -> None:
        self.elapsed = 0

    def step(self, pupil: Attendee) -> str:
        is_open = self.flip.phase is Phase.ASKING and pupil.first_flip <= self.number
        return f"flip {self.number}" if is_open and str(self.number) not in pupil.answers else ""

    def press(self, pupil: Attendee, press: Press, has_voice: bool) -> None:
        if not (typed := " ".join(press.text.split())[:LONGEST_TRY]):
            raise IllegalMove("Type your answer first.")
        if self._is_late(pupil):
            raise IllegalMove("Time is up for this one.")
        self.register.keep(pupil._replace(answers={**pupil.answers, str(self.number): typed}))
        outcome, spelling, _ = self.judged(typed)
        if outcome is Outcome.WRONG and spelling:
            self._beside(typed, spelling)  # Slow, so it is cached before the class waits for it.

    def view(self, pupil: Attendee, has_voice: bool) -> View:
        flip, typed = self.flip, pupil.answers.get(str(self.number), "")
        view = View(
            "class", self.step(pupil), self.place, self.chips(pupil), language=self._language
        )
        if pupil.first_flip > self.number:
            return view._replace(task="You’re in! You’ll join at the next word.")
        task, prompt = self.asker.task(flip), self.asker.prompt(flip)
        if view.step:
            ends = [flip.first, "…", flip.last]
            cards = Cards(
                ends, f"{flip.first} to {flip.last}", "ends", is_right_to_left(flip.first)
            )
            return view._replace(
                task=task,
                prompt=prompt,
                cards=[cards],
                field="answer",
                keys=self._keys,
                buttons=[Button("Send")],
                announce=f"{task}. {prompt}. {cards.label}.",
            )
        view = view._replace(task=prompt, field="held")
        if flip.phase is Phase.SHOWING:
            return self._verdict(view, typed)
        if not typed:
            return view._replace(remark="Time is up. Look at the board.")
        cards = spelt_out(typed)._replace(kind="yours")
        return view._replace(cards=[cards], remark="Received. Wait for the others.")

    def chips(self, pupil: Attendee) -> int:
        return sum(outcome_in(flip.verdicts, pupil) in GOOD for flip in self.register.room.flips)

    def score(self, pupil: Attendee) -> int:
        return sum(outcome in GOOD for outcome in self._outcomes(pupil))

    def marks(self, pupil: Attendee) -> Iterable[Mark]:
        marks: dict[str, Mark] = {}
        for number, outcome in enumerate(self._outcomes(pupil)):
            word = self.asker.heading(self.register.room.flips[number])
            first = marks.setdefault(word, Mark(word))
            if outcome in (Outcome.ABSENT, Outcome.OTHER):
                continue
            right = outcome == Outcome.RIGHT
            typed = "" if right else pupil.answers.get(str(number), "")
            if first.tries:
                marks[word] = first._replace(
                    tries=1 if first.right else 2, again=Retry(right, typed)
                )
            else:
                marks[word] = Mark(word, 1, right, typed)
        return marks.values()

    def _outcomes(self, pupil: Attendee) -> list[str]:
        """At each flip. Finishing leaves the last one open, and counts the answers that are in."""
        room = self.register.room
        outcomes = [outcome_in(flip.verdicts, pupil) for flip in room.flips]
        is_open = room.flips and self.flip.phase is not Phase.SHOWING
        if is_open and (typed := pupil.answers.get(str(self.number))):
            outcomes[-1] = self.judged(typed).outcome
        return outcomes

    def _verdict(self, view: View, typed: str) -> View:
        outcome, spelling, why = self.judged(typed) if typed else Judgement(Outcome.SILENT)
        if outcome in GOOD:
            said = "Right! +1 chip"
            return view._replace(cards=[spelt_out(spelling)], tone="right", remark=said)
        if outcome is Outcome.WRONG and spelling:
            said = f"Not quite. It is “{spelling}”."
            return view._replace(cards=self._beside(typed, spelling), tone="slip", remark=said)
        examples = self.asker.examples(self.flip)
        said = why or ("" if typed else "No answer this time.")
        said += f" You could have had {listing(examples)}." * bool(examples)
        return view._replace(cards=list(map(spelt_out, examples[:1])), tone="slip", remark=said)

    def _beside(self, typed: str, spelling: str) -> list[Cards]:
        rules = self.asker.rules
        return beside(typed, rules.forms(spelling)[0], rules)

    def _put(self, flip: Flip) -> None:
        room, self.elapsed = self.register.room, 0
        self.register.change(room._replace(flips=(*room.flips[:-1], flip)))

    def _time_for(self, pupil: Attendee | None) -> float:
        return self.register.room.answer_seconds * (
            MORE_TIME if pupil and pupil.has_more_time else 1
        )

    def _is_late(self, pupil: Attendee) -> bool:
        return 0 < self._time_for(pupil) <= self.elapsed - SECONDS_OF_GRACE

    def _returning(self) -> list[Flip]:
        """The words that a third of the class missed, and that have yet to come back."""
        flips, planned = self.register.room.flips, len(self._plan)
        asked = flips[:planned] if self.asker.has_returns else ()
        hard = (flip for flip in asked if not flip.is_skipped and _was_hard(flip))
        returned = {flip.word for flip in flips[planned:]}
        return [Flip(*flip[:3]) for flip in hard if flip.word not in returned]


def _was_hard(flip: Flip) -> bool:
    present = flip.verdicts.replace(Outcome.ABSENT, "")
    return 0 < len(present) <= 3 * sum(each not in GOOD for each in present)
