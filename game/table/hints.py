"""Asking the adviser, a slice of thought at a time, and giving its answer away in steps."""

from game.core.bots import ADVISER, Thought, think
from game.core.messages import msg, sentences
from game.core.rules import Plan
from game.table.narrator import Narrator
from game.table.state import TableState

STEPS = 3


class Consultation:
    def __init__(self, table: TableState, seat: int) -> None:
        adviser = table.game.bots[ADVISER]
        self._thought: Thought | None = think(adviser, table.situation(seat))
        self.plan: Plan | None = None

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None

    def step(self) -> None:
        try:
            if self._thought:
                next(self._thought)
        except StopIteration as finished:
            self._thought, self.plan = None, finished.value


class Hints:
    """A nudge, then the move, then why."""

    def __init__(self, table: TableState, narrator: Narrator) -> None:
        self._table = table
        self._narrator = narrator
        self._consultation: Consultation | None = None
        self._topic: object = None
        self._step = 0
        self.when_at_a_loss: str = msg("I can’t see anything just now.")

    @property
    def is_thinking(self) -> bool:
        return self._consultation is not None and self._consultation.is_thinking

    @property
    def has_more(self) -> bool:
        return self._plan is not None and self._step < STEPS

    @property
    def text(self) -> str:
        if not (plan := self._plan):
            nothing = msg("Thinking…") if self.is_thinking else self.when_at_a_loss
            return nothing if self._consultation else ""
        advice = self._table.look.advice(self._table.scene(), plan.move)
        return (advice.nudge, advice.move, sentences(advice.move, plan.reason))[self._step - 1]

    def ask(self) -> None:
        table = self._table
        if self._plan and self.has_more:
            self._step += 1
            table.draft = table.look.advice(table.scene(), self._plan.move).draft
        elif table.viewer is not None:
            self._consultation = Consultation(table, table.viewer)
            self._topic, self._step = self._present_topic(), 1
        self.step()

    def step(self) -> None:
        if self._consultation:
            self._consultation.step()
            if not self.is_thinking:
                self._narrator.say(self.text)

    def settle(self) -> None:
        if self._consultation and self._topic != self._present_topic():
            self._consultation = None

    @property
    def _plan(self) -> Plan | None:
        return self._consultation.plan if self._consultation else None

    def _present_topic(self) -> object:
        table = self._table
        return table.viewer, table.look.hint_topic(table.scene())
