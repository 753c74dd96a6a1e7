"""What a class adds to a table: the word list, the teacher's tools, and a pupil's slip."""

from game.app.actions import PageAction
from game.app.links import Link
from game.classroom.reports.game_slips import GameSlip
from game.classroom.reports.tally import list_progress, words_by_seat
from game.core.messages import msg
from game.core.names import as_name
from game.core.phrases import signed, with_sign
from game.core.rules import Duty
from game.table.extras import Extras
from game.table.state import TableState
from game.teaching import moves as teacher
from game.teaching.offer import ClassOffer, table_list
from game.widgets.controls import control, icon_control, play_action, speaker
from game.widgets.dialogs import sheet
from game.widgets.html import Element, Node, bdi, li, p, span, strong, ul
from game.widgets.seats import seat_name
from game.widgets.verbatim import sentence, verbatim
from game.words.lists.options import list_language

MOST_WORDS_SHOWN = 60


class ClassExtras(Extras):
    def __init__(self, link: Link, slip: GameSlip | None) -> None:
        self._link = link
        self._offer = link.game.offer(ClassOffer)
        self._slip = slip

    def handle(self, action: PageAction) -> None:
        if self._slip:
            self._slip.handle(action)

    def bar_note(self, table: TableState) -> str:
        return msg("stacked deck") if table_list(table.options).stacked else ""

    def bar_buttons(self, table: TableState) -> Node:
        return self._shows_list(table) and icon_control(
            "open-list", "panel list", "star", msg("Word list"), caption=msg("List")
        )

    def panel(self, table: TableState, name: str) -> Element | None:
        return _word_list(table) if name == "list" and self._shows_list(table) else None

    def menu_tools(self, table: TableState) -> Node:
        if not (self._offer and _is_referee(table)):
            return None
        lines = (_corrections(table, n, self._offer.corrections) for n in range(len(table.seats)))
        return [
            ul(class_="corrections", aria_label=msg("Correct a score"))[lines],
            control("end-game", play_action(self._offer.early_end), "catch")[
                msg("End the game now")
            ],
        ]

    def result_details(self, table: TableState) -> Node:
        return self._slip.draw(table) if self._slip else None

    def result_button(self, table: TableState) -> Element | None:
        summary = control("open-summary", f"go summary={self._link.match}", "primary", focus=True)
        return summary[msg("Summary")] if self._link.role.is_projected else None

    def _shows_list(self, table: TableState) -> bool:
        if not (self._offer and table_list(table.options).entries):
            return False
        return _is_referee(table) or not self._offer.hides_list(table.options)


def _is_referee(table: TableState) -> bool:
    return Duty.REFEREE in table.permissions.duties


def _word_list(table: TableState) -> Element:
    title, entries, _ = table_list(table.options)
    by_seat = words_by_seat(table.game, len(table.seats), table.events(None))
    progress = sorted(list_progress(entries, by_seat), key=lambda each: each[1])
    left = sum(not played for _, played in progress)
    lines = (
        li(class_=played and "played")[
            speaker(f"say-{number}", word, list_language(table.options)),
            span[_listed(word, played), " ", bdi(class_="help", translate="no")[clue]],
        ]
        for number, ((word, clue), played) in enumerate(progress[:MOST_WORDS_SHOWN])
    )
    body = [
        p[msg("{left} of {words} still to be found.", left=left, words=len(progress))],
        ul(class_="word-list")[lines],
        len(progress) > MOST_WORDS_SHOWN
        and p(class_="help")[msg("These are the first {count}.", count=MOST_WORDS_SHOWN)],
    ]
    heading = msg("{title}", title=title) if title else msg("Word list")
    return sheet("word-list", heading, body, close="close")


def _listed(word: str, is_played: bool) -> Node:
    shown = strong[verbatim[word]]
    return sentence(msg("{word} (played)", word=shown)) if is_played else shown


def _corrections(table: TableState, seat: int, steps: tuple[int, ...]) -> Element:
    name = table.names[seat]
    buttons = (
        control(
            f"correct-{seat}-{step}",
            play_action(teacher.correction(seat, step)),
            label=msg("{who}: {points:+}", who=as_name(name), points=step),
        )[with_sign(step)]
        for step in steps
    )
    return li(data_row=True)[seat_name(name), strong[signed(table.latest.scores[seat])], buttons]
