"""Live practice: the drill of C11 for every pupil at once, each at their own pace."""

from collections.abc import Iterable

from game.classroom.live.activity import MORE_TIME, Activity
from game.classroom.live.pads import ENTER, Button, Press, View, beside, spelt_out
from game.classroom.live.register import Register
from game.classroom.practice import drill as rules
from game.classroom.practice import sayings
from game.classroom.practice.dealer import Dealer
from game.classroom.practice.exercise import Exercise
from game.classroom.practice.letters import most_hints, with_hint
from game.classroom.practice.progress import Drill, Verdict
from game.classroom.practice.questions import Prompt, Question
from game.classroom.practice.schedule import MOST_WORDS
from game.classroom.records.live_classes import Attendee, Stage
from game.classroom.records.marks import Mark
from game.core.chance import Chance
from game.core.english import count
from game.core.errors import IllegalMove

HINT, SHOW = "hint", "show"
SECONDS_BETWEEN_SAVES = 10
SECONDS_TO_STUCK, MISSES_TO_STUCK = 60, 2


class LivePractice(Activity):
    def __init__(self, register: Register, exercise: Exercise) -> None:
        super().__init__(register)
        self.exercise = exercise
        self._dealer = Dealer(exercise)
        self._elapsed = register.room.seconds
        self._last_pressed: dict[str, float] = {}
        self._first_drills: dict[int, Drill] = {}
        self._unread: dict[str, str] = {}
        """By device, the spelling after a slip that the pupil went on from too fast to read."""

    def drill(self, pupil: Attendee) -> Drill:
        """Neighbours get the words in different orders."""
        if not (pupil.drill or pupil.number in self._first_drills):
            words = Chance(self._seed(pupil)).shuffled([*self.exercise.clues][:MOST_WORDS])
            self._first_drills[pupil.number] = rules.deal(words)
        return pupil.drill or self._first_drills[pupil.number]

    def words_left(self, pupil: Attendee) -> int:
        drill = self.drill(pupil)
        return len(drill.hand) + len(drill.later)

    @property
    def words_each(self) -> int:
        return min(len(self.exercise.clues), MOST_WORDS)

    def is_over_for(self, pupil: Attendee) -> bool:
        drill = self.drill(pupil)
        return not (drill.hand or drill.later or drill.verdict) or self.seconds_left(pupil) == 0

    def stuck_on(self, pupil: Attendee) -> str:
        """The word that they keep missing, or have long been sitting on."""
        drill = self.drill(pupil)
        if self.is_over_for(pupil) or not drill.hand:
            return ""
        missed = (w for w in drill.hand if rules.mark_of(drill, w).tries >= MISSES_TO_STUCK)
        idle = self._elapsed - self._last_pressed.setdefault(pupil.device, self._elapsed)
        return next(missed, drill.hand[0] if idle >= SECONDS_TO_STUCK else "")

    def pass_time(self, seconds: float) -> None:
        register, pupils = self.register, self.register.pupils.values()
        in_time = [each for each in pupils if self.seconds_left(each)]
        self._elapsed += seconds
        for pupil in pupils:
            self._last_pressed.setdefault(pupil.device, self._elapsed)
        if not self.exercise.seconds:
            return
        register.changed.update(each.device for each in in_time if not self.seconds_left(each))
        if self._elapsed - register.room.seconds >= SECONDS_BETWEEN_SAVES:
            register.change(register.room._replace(seconds=self._elapsed))
        if self.seconds_left(None) == 0 and all(map(self.is_over_for, pupils)):
            register.change(register.room._replace(stage=Stage.DONE))

    def seconds_left(self, pupil: Attendee | None) -> float | None:
        allowed = self.exercise.seconds * (MORE_TIME if pupil and pupil.has_more_time else 1)
        return max(0, allowed - self._elapsed) if allowed else None

    def skip(self, pupil: Attendee) -> None:
        if word := self.stuck_on(pupil) or next(iter(self.drill(pupil).hand), ""):
            drill = self.drill(pupil)
            self._play(
                pupil, _onward(drill._replace(hand=tuple(w for w in drill.hand if w != word)))
            )

    def step(self, pupil: Attendee) -> str:
        drill = self.drill(pupil)
        tries = sum(mark.tries for mark in drill.marks)
        place = f"{self.words_left(pupil)} {tries} {drill.hints} {bool(drill.verdict):d}"
        return "" if self.is_over_for(pupil) else place

    def press(self, pupil: Attendee, press: Press, has_voice: bool) -> None:
        drill, questions = self.drill(pupil), self._dealer.questions
        question, typed = self._dealer.question(drill, has_voice), press.text[: rules.LONGEST_TRY]
        with_cards = self.exercise.has_cards
        if drill.verdict:
            self._go_on(pupil, drill.verdict, question.answer)
        elif press.verb == HINT and self._may_hint(drill, question):
            self._play(
                pupil, rules.take_hint(drill), with_hint(typed, question.answer, question.rules)
            )
        elif press.verb == SHOW and not rules.is_copying(drill):
            self._play(pupil, rules.answer(drill, "", False, with_cards))
        elif press.verb == ENTER:
            if not typed.strip() or questions.fits_too(drill.hand[0], question, typed):
                raise IllegalMove(sayings.FITS_TOO if typed.strip() else sayings.SPELL_FIRST)
            right = questions.is_right(drill.hand[0], question, typed)
            self._play(pupil, rules.answer(drill, typed, right, with_cards))

    def view(self, pupil: Attendee, has_voice: bool) -> View:
        drill, left = self.drill(pupil), f"{count(self.words_left(pupil), 'word')} to clear"
        if self.is_over_for(pupil):
            return View("result")
        question = self._dealer.question(drill, has_voice)
        is_mute = self.exercise.options["prompt"] == Prompt.SOUND and not has_voice
        view = View(
            "class",
            self.step(pupil),
            f"{left} · no voice here" if is_mute else left,
            drill.chips,
            sayings.TASKS[question.prompt],
            question.cue,
            language=question.language,
        )
        if verdict := drill.verdict:
            is_plain = verdict.right or not verdict.typed
            answer = question.answer
            return view._replace(
                cards=[spelt_out(answer)]
                if is_plain
                else beside(verdict.typed, answer, question.rules),
                field="held",
                buttons=[Button("Next")],
                remark=sayings.cheer(drill, question) + f" +{verdict.chips}" * verdict.right,
                tone="right" if verdict.right else "slip",
                announce=sayings.judged(drill, question),
            )
        return self._asked(view, pupil, question)

    def chips(self, pupil: Attendee) -> int:
        return self.drill(pupil).chips

    def marks(self, pupil: Attendee) -> Iterable[Mark]:
        return self.drill(pupil).marks

    def _asked(self, view: View, pupil: Attendee, question: Question) -> View:
        drill = self.drill(pupil)
        copying, looking = rules.is_copying(drill), question.prompt is Prompt.LOOK
        buttons = [Button("Hint", HINT)] * self._may_hint(drill, question)
        buttons += [Button("Show me", SHOW)] * (not copying)
        if copying:
            view = view._replace(task=sayings.COPY, prompt=question.answer)
        elif looking and not drill.hints:
            seconds = sayings.seconds_to_look(question.answer)
            view = view._replace(look=question.answer, look_seconds=seconds)
        if unread := self._unread.get(pupil.device):
            view = view._replace(remark=f"The last one was “{unread}”.", tone="slip")
        return view._replace(
            field="answer",
            text=pupil.hint,
            hand=self._dealer.hand(drill, question, self._seed(pupil)),
            keys=self._dealer.keys,
            buttons=[*buttons, Button("Check")],
            speak=question.answer if question.prompt is Prompt.SOUND else "",
            announce=f"It starts {sayings.spelling(pupil.hint)}."
            if pupil.hint
            else sayings.asked(question, copying),
        )

    def _may_hint(self, drill: Drill, question: Question) -> bool:
        allowed = self.exercise.has_hints and not rules.is_copying(drill)
        return allowed and drill.hints < most_hints(question.answer)

    def _go_on(self, pupil: Attendee, verdict: Verdict, answer: str) -> None:
        waited = self._elapsed - self._last_pressed.get(pupil.device, 0)
        self._play(pupil, drill := _onward(self.drill(pupil)))
        is_hurried = waited < sayings.SECONDS_TO_READ_A_SLIP
        if is_hurried and not verdict.right and verdict.word not in drill.hand[:1]:
            self._unread[pupil.device] = answer

    def _play(self, pupil: Attendee, drill: Drill, hint: str = "") -> None:
        self._unread.pop(pupil.device, None)
        self._last_pressed[pupil.device] = self._elapsed
        self.register.keep(pupil._replace(drill=drill, hint=hint))

    def _seed(self, pupil: Attendee) -> int:
        return self.register.room.seed + pupil.number


def _onward(drill: Drill) -> Drill:
    drill = rules.go_on(drill)._replace(hints=0)
    return rules.next_round(drill) if drill.later and not drill.hand else drill
