"""One word's turn at the table: its question, the cards, and what each press does to the drill."""

from game.app.actions import PageAction, Tick
from game.app.device import Tab
from game.app.effects import Announce, Effects, Sound, Speak
from game.classroom.practice import actions as p
from game.classroom.practice import drill as rules
from game.classroom.practice import sayings
from game.classroom.practice.dealer import Dealer
from game.classroom.practice.exercise import Exercise
from game.classroom.practice.letters import most_hints, with_hint
from game.classroom.practice.mat import Mat
from game.classroom.practice.progress import Drill, Verdict
from game.classroom.practice.questions import Prompt
from game.widgets.scene import Animation


class Turn:
    def __init__(self, exercise: Exercise, tab: Tab, effects: Effects) -> None:
        self.exercise = exercise
        self.dealer = Dealer(exercise)
        self.mat = Mat()
        self.cover_time: float | None = None
        """While the word is being looked at."""
        self.remark = ""
        self.unread: tuple[Verdict, str] | None = None
        """A slip that the pupil went on from too fast to have read, with its right answer."""
        self._tab = tab
        self._effects = effects
        self._verdict_time = 0.0

    @property
    def has_voice(self) -> bool:
        return self.exercise.language.partition("-")[0] in self._tab.voices

    def put(self, drill: Drill, seed: int) -> None:
        """Sets the table for the word in play."""
        self.drill, self._seed = drill, seed
        self.question = question = self.dealer.question(drill, self.has_voice)
        self.mat.clear(self.dealer.hand(drill, question, seed), question.rules)
        self.cover_time, self.remark = None, ""
        if drill.verdict:
            self.mat.write(drill.verdict.typed)
            return
        if question.prompt is Prompt.LOOK and not rules.is_copying(drill):
            self.cover_time = self._tab.now + sayings.seconds_to_look(question.answer)
        if question.prompt is Prompt.SOUND:
            self._effects.append(Speak(question.answer, question.language))
        self._effects.append(Announce(sayings.asked(question, rules.is_copying(drill))))
        cards = range(len(self.mat.hand))
        self._effects += [Animation(f"letter-{n}", "cue", 0.03 * n) for n in cards]

    @property
    def may_hint(self) -> bool:
        drill = self.drill
        if not self.exercise.has_hints or drill.verdict or self.cover_time:
            return False
        return not rules.is_copying(drill) and drill.hints < most_hints(self.question.answer)

    def handle(self, action: PageAction) -> Drill:
        """A drill that has gone on to another word must then be put."""
        if verdict := self.drill.verdict:
            return self._after(verdict, action)
        if self.cover_time is not None:
            is_due = isinstance(action, Tick) and self._tab.now >= self.cover_time
            if is_due or isinstance(action, p.Enter | p.TypeAnswer | p.PressKey):
                self.cover_time = None
            if not isinstance(action, p.TypeAnswer | p.PressKey):
                return self.drill
        match action:
            case p.Enter():
                self._check()
            case p.GiveUp() if not rules.is_copying(self.drill):
                self._judge("", right=False)
            case p.Hint() if self.may_hint:
                self.mat.write(with_hint(self.mat.text, self.question.answer, self.question.rules))
                self.drill = rules.take_hint(self.drill)
                self._effects.append(Announce(f"It starts {sayings.spelling(self.mat.text)}."))
            case _:
                self._build(action)
        return self.drill

    def _build(self, action: PageAction) -> None:
        mat, effects, laid = self.mat, self._effects, len(self.mat.cards)
        match action:
            case p.TypeAnswer(text):
                mat.type(text)
            case p.PressKey(letter):
                mat.write(mat.text + letter)
            case p.Lay(card) if mat.lay(card):
                effects += [Sound("card"), Announce(sayings.spelling(mat.text))]
            case p.Lift(place) if (back := mat.lift(place)) is not None:
                effects.append(Animation(f"letter-{back}", f"laid-{place}"))
                effects.append(Announce(sayings.spelling(mat.text) or "Empty"))
            case _:
                return
        self.remark = ""
        new = enumerate(mat.cards[laid:], laid)
        effects += [Animation(f"laid-{at}", f"letter-{n}") for at, n in new if n is not None]

    def _check(self) -> None:
        word, typed, questions = self.drill.hand[0], self.mat.text, self.dealer.questions
        if not typed.strip():
            self.remark = sayings.SPELL_FIRST
        elif questions.fits_too(word, self.question, typed):
            self.remark = sayings.FITS_TOO
            self.mat.write("")
        else:
            self._judge(typed, questions.is_right(word, self.question, typed))
            return
        self._effects.append(Announce(self.remark))

    def _judge(self, typed: str, right: bool) -> None:
        self.drill = drill = rules.answer(self.drill, typed, right, self.exercise.has_cards)
        self.remark, self.unread, self._verdict_time = "", None, self._tab.now
        self._effects.append(Sound("coin" if right else "wrong"))
        self._effects.append(Announce(sayings.judged(drill, self.question)))
        if right:
            self._effects.append(Animation("newest-chips", "mat", 0.1))

    def _after(self, verdict: Verdict, action: PageAction) -> Drill:
        if isinstance(action, p.TypeAnswer):
            self.mat.write(self.mat.text)
        if not isinstance(action, p.Enter):
            return self.drill
        hurried = self._tab.now - self._verdict_time < sayings.SECONDS_TO_READ_A_SLIP
        if hurried and not verdict.right and self.drill.hand[0] != verdict.word:
            self.unread = verdict, self.question.answer
        return rules.go_on(self.drill)
