"""A pupil's screen in a collection, which asks them by name before anything leaves the device."""

from functools import partial

from game.app.actions import PageAction, StoredElsewhere
from game.app.effects import ListVoices
from game.app.screen import Frame, Screen
from game.app.services import Services
from game.classroom.handing_in.games import games_played
from game.classroom.handing_in.inbox import ticked
from game.classroom.handing_in.satchel import Homework, Satchel
from game.classroom.practice.actions import GiveName, NotMe
from game.classroom.practice.aloud import aloud_button
from game.classroom.practice.cards import names_to_tap, not_me
from game.classroom.records.learners import Learners, Signatures
from game.classroom.records.marks import Slip
from game.classroom.reports.grid import is_unfinished
from game.core.messages import msg
from game.core.seats import LONGEST_NAME, tidy_name
from game.live.screens.connection import HOST, Connection, Heard, Met, go_to_room
from game.live.wire import Purpose
from game.pages.lobby import lone_tile
from game.pages.saved_list import dotted
from game.widgets.controls import control
from game.widgets.forms import text_field
from game.widgets.html import Node, div, h1, p, progress, span, ul
from game.widgets.icons import icon
from game.widgets.verbatim import sentence, verbatim

TITLE = msg("Hand in")
MOST_OLD_SHOWN = 3
_ELSEWHERE = msg(
    "If you did your work on another device or in another browser, join from there, "
    "or send your slip from there."
)


class Agree(PageAction, verb="hand-in"):
    name: str


class TypeSigner(PageAction, verb="signer"):
    value: str


class SignGame(PageAction, verb="sign-game"):
    id: str


class HandInScreen(Screen):
    def __init__(self, s: Services, code: str) -> None:
        self._s = s
        self._code = code
        self._learners = s.kept.of(Learners)
        self._connection = Connection(s.effects)
        self._satchel = Satchel(s.tab.now, partial(self._connection.send, HOST))
        self._name: str | None = None
        """Whose work is shown. It is "" while they choose, and None until the teacher answers."""
        self._games: list[Slip] = []
        self._signer = ""
        self._connection.command("join", code)
        s.effects.append(ListVoices())

    def leave(self) -> None:
        self._connection.command("close")

    def handle(self, action: PageAction) -> None:
        satchel = self._satchel
        self._connection.note(action)
        satchel.tell_time(self._s.tab.now)
        match action:
            case Met():
                satchel.report()
            case Heard():
                for _, text in action.messages:
                    satchel.receive(text)
                if satchel.purpose is not Purpose.HAND_IN:
                    go_to_room(self._s, satchel.purpose, self._connection.code)
                elif self._name is None and satchel.wanted is not None:
                    self._games = games_played(self._s.kept, satchel.wanted)
                    self._name = next(iter(self._names()), "")
            case NotMe():
                self._name = ""
            case GiveName(name) if name in self._names():
                self._name = name
            case Agree(name) if name == self._name:
                for each in self._homework_of(name):
                    satchel.hand_in(each.slips)
                satchel.report()
            case _:
                self._handle_games(action)

    def _handle_games(self, action: PageAction) -> None:
        match action:
            case TypeSigner(name):
                self._signer = name
            case SignGame(id) if name := tidy_name(self._signer):
                self._s.kept.of(Signatures).sign(id, name)
                self._name, self._signer = name, ""
        if isinstance(action, SignGame | StoredElsewhere):
            self._games = games_played(self._s.kept, self._satchel.wanted or ())

    def _names(self) -> list[str]:
        """Of those with work for this teacher. Whoever used the device last is first."""
        names = [each.name for each in self._learners.latest_first()]
        names += [self._learners.named(each.name).name for each in self._games]
        return [name for name in dict.fromkeys(names) if self._homework_of(name)]

    def _homework_of(self, name: str) -> list[Homework]:
        return self._satchel.homework_of(self._learners.named(name), self._games)

    def _unsigned(self) -> Node:
        """A game goes only under a name, since the device may be shared."""
        if not (game := next((each for each in self._games if not each.name), None)):
            return None
        action, label = f"sign-game {game.id}", msg("Your name")
        question = msg(
            "Someone scored {score} at {game} here. If it was you, give your name.",
            score=game.score,
            game=game.task.activity_name,
        )
        return div(id="unsigned", class_="invitation stack-of-fields")[
            p(class_="lead")[aloud_button(self._s.tab.voices, question, id="read-game"), question],
            text_field(
                "signer", self._signer, label, LONGEST_NAME, placeholder=label, data_enter=action
            ),
            control("sign-game", action)[msg("It was me")],
        ]

    def draw(self) -> Frame:
        is_over = bool(self._connection.dead_end)
        words, seal, body = self._content()
        trouble = self._connection.dead_end or self._trouble()
        page = lone_tile(
            "hand-in",
            None,
            aloud_button(self._s.tab.voices, *words, trouble),
            div(id="hand-in-status", role="status")[
                seal,
                h1[sentence(words[0])],
                trouble and p(id="trouble", class_="invitation")[trouble],
            ],
            self._connection.way_on("hand-in", self._code) if is_over else body,
            not is_over and self._unsigned(),
            control("leave", "go", "plain")[msg("Lobby")],
        )
        wake_time = None if is_over else self._satchel.wake_time()
        return Frame("hand-in", TITLE, page, wake_time, is_idle=True)

    def _trouble(self) -> str:
        satchel = self._satchel
        is_waiting = satchel.agreed.keys() - satchel.saved - satchel.refused
        if satchel.wanted is not None and not is_waiting:
            return ""
        if self._connection.out_of_reach:
            return msg(
                "No connection. Check the Wi-Fi, or tell your teacher. This page keeps trying."
            )
        if satchel.is_host_silent:
            return msg("Your teacher’s page isn’t answering. Is it still collecting?")
        if satchel.unsaved & is_waiting:
            return msg("Your teacher’s device couldn’t save it. Tell your teacher.")
        return ""

    def _content(self) -> tuple[list[str], Node, Node]:
        """The heading with all else that is read aloud, what is above it, and what is below."""
        if self._name is None:
            return [TITLE], None, progress(aria_label=msg("Waiting"))
        if homework := self._homework_of(self._name):
            return self._own_work(self._name, homework)
        elsewhere = p(class_="help")[_ELSEWHERE]
        if names := self._names():
            known = div(class_="known")[names_to_tap(names)]
            return [msg("Who are you?"), _ELSEWHERE], None, [known, elsewhere]
        none_here = msg("This device has no work that your teacher set.")
        return [msg("Nothing to hand in"), none_here, _ELSEWHERE], None, [p[none_here], elsewhere]

    def _own_work(self, name: str, homework: list[Homework]) -> tuple[list[str], Node, Node]:
        satchel = self._satchel
        due = [each for each in homework if each.slips.keys() - satchel.saved]
        unasked = [each for each in due if each.slips.keys() - {*satchel.saved, *satchel.agreed}]
        shown = [each for each in homework if each in due or each.slips.keys() & satchel.agreed]
        if unasked:
            words = msg(
                "{name}, hand in your {pieces:# piece|# pieces}?", name=name, pieces=len(unasked)
            )
        elif not due:
            words = msg("Thank you, {name}. Your teacher has your work.", name=name)
        elif all(each.slips.keys() & satchel.refused for each in due):
            words = msg("{name}, some of your work didn’t go in.", name=name)
        else:
            words = msg("Sending your work, {name}…", name=name)
        seal = span(class_=["seal", not due and "done"])[icon("plane" if due else "tick")]
        return (
            [words],
            seal,
            [
                ul(id="pieces", class_="ticked", tabindex=0, aria_label=msg("Your work"))[
                    map(self._line, shown or homework[:MOST_OLD_SHOWN])
                ],
                bool(unasked)
                and control("agree", f"hand-in {name}", "primary", focus=True)[
                    icon("tick"), msg("Yes, hand in")
                ],
                not_me(name),
            ],
        )

    def _line(self, homework: Homework) -> Node:
        satchel, (task, words, deal) = self._satchel, homework.wanted
        due = homework.slips.keys() - satchel.saved
        if not due:
            standing = msg("arrived")
        elif due & satchel.refused:
            standing = msg("not taken: tell your teacher")
        else:
            standing = msg("sending…") if due <= satchel.agreed.keys() else msg("not sent yet")
        is_short = any(is_unfinished(task, slip, words) for slip in homework.slips.values())
        title = verbatim[task.title] if task.title else msg("Word list")
        return ticked(
            not due,
            title,
            dotted(bool(deal) and task.activity_name, is_short and msg("unfinished"), standing),
        )
