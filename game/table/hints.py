"""Asking the adviser, a slice of thought at a time, and giving its answer away in steps."""

from game.core.bots import ADVISER, Thought, think
from game.core.messages import msg, sentences
from game.core.rules import Plan
from game.table.state import TableState

STEPS = 3


class Hints:
    """A nudge, then the move, then why."""

    def __init__(self, table: TableState) -> None:
        self.plan: Plan | None = None
        self.when_at_a_loss: str = msg("I can’t see anything just now.")
        self._table = table
        self._thought: Thought | None = None
        self._topic: object = None
        self._steps_given = 0

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None

    @property
    def has_more(self) -> bool:
        return self.plan is not None and self._steps_given < STEPS

    @property
    def text(self) -> str:
        if not self._steps_given:
            return ""
        if not self.plan:
            return msg("Thinking…") if self.is_thinking else self.when_at_a_loss
        nudge, move, _ = self._table.look.advice(self._table.scene(), self.plan.move)
        return (nudge, move, sentences(move, self.plan.reason))[self._steps_given - 1]

    def ask(self, seat: int) -> None:
        table = self._table
        if self.plan and self.has_more:
            self._steps_given += 1
            table.draft = table.look.advice(table.scene(), self.plan.move).draft
        else:
            self._thought = think(table.game.bots[ADVISER], table.situation(seat))
            self.plan, self._topic, self._steps_given = None, self._present_topic(), 1

    def think(self) -> None:
        try:
            if self._thought:
                next(self._thought)
        except StopIteration as finished:
            self._thought, self.plan = None, finished.value

    def settle(self) -> None:
        if self._steps_given and self._topic != self._present_topic():
            self._thought, self.plan, self._steps_given = None, None, 0

    def _present_topic(self) -> object:
        return self._table.viewer, self._table.look.hint_topic(self._table.scene())
