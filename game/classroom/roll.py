"""The class's names on the teachers' page, in their teams."""

from htpy import Element, Node, div, h2, li, p, section, strong, ul

from game.app.actions import PageAction
from game.app.new_games import NewGames
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.class_record import ClassField, ClassRecords
from game.classroom.class_plan import ClassPlan
from game.classroom.teams import away_from, remembered, team_of
from game.widgets.controls import control
from game.widgets.dialogs import sheet
from game.widgets.forms import menu, text_area
from game.widgets.verbatim import verbatim

MOST_PUPILS_SHOWN = 120


class TypeRoll(PageAction, verb="roll"):
    value: str


class MixTeams(PageAction, verb="mix"):
    pass


class ChoosePupil(PageAction, verb="choose-pupil"):
    name: str


class MovePupil(PageAction, verb="move-pupil"):
    place: int


class Roll:
    def __init__(self, record: ClassRecords, new_games: NewGames, router: Router) -> None:
        self._record = record
        self._new_games = new_games
        self._router = router

    def handle(self, action: PageAction, plan: ClassPlan) -> None:
        record = self._record
        match action:
            case TypeRoll(text):
                record.change(ClassField.ROLL, text)
                # The teams as they were just before, so that nobody moves for this change.
                record.place(remembered(plan.places, plan.record.places))
            case MixTeams():
                record.change(ClassField.MIX, str(self._new_games.new_seed()))
                record.place({})
            case ChoosePupil(name) if name in plan.places:
                self._router.dialog = _Mover(name, plan, record, self._router)

    def draw(self, plan: ClassPlan) -> Element:
        counts = {"1": "The class against a bot"} if plan.offer.class_against_bot else {}
        counts |= {str(number): f"{number} teams" for number in plan.game.players}
        title = "The class’s names, one a line (optional)"
        return section(class_="paper")[
            h2["Your class"],
            text_area("roll", plan.record.roll, title, placeholder=title, rows=2),
            menu("plan teams", counts, str(plan.team_count), "Teams"),
            _teams(plan)
            or p(class_="help")["With names, you get teams, and reports say who is missing."],
        ]


def _teams(plan: ClassPlan) -> Node:
    places = sorted(plan.places.items())[:MOST_PUPILS_SHOWN]

    def members(is_in: range) -> list[Element]:
        return [
            control(f"member-{n}", f"choose-pupil {name}", "plain")[verbatim[name]]
            for n, (name, place) in enumerate(places)
            if place in is_in
        ]

    away = members(range(-plan.team_count, 0))
    teams = (
        li(data_seat=seat)[strong[team], members(range(seat, seat + 1))]
        for seat, team in enumerate(plan.team_names)
    )
    return bool(places) and [
        ul(id="teams", class_="teams")[teams, bool(away) and li[strong["Away"], away]],
        p(class_="help")["Tap a name to move that pupil, or mark them away."],
        control("mix", "mix")["Mix the teams again"],
    ]


class _Mover(Screen):
    def __init__(self, name: str, plan: ClassPlan, record: ClassRecords, router: Router) -> None:
        self._name = name
        self._plan = plan
        self._record = record
        self._router = router

    def handle(self, action: PageAction) -> None:
        plan = self._plan
        if isinstance(action, MovePupil) and -plan.team_count <= action.place < plan.team_count:
            places = plan.places | {self._name: action.place}
            self._record.place(remembered(places, plan.record.places))
            self._router.dialog = None

    def draw(self) -> Frame:
        place = self._plan.places[self._name]
        own = team_of(place)
        labels = dict(enumerate(self._plan.team_names)) | {away_from(own): "Away today"}
        buttons = (
            control(f"to-{to}", f"move-pupil {to}", to == place and "primary", focus=to == own)[
                text
            ]
            for to, text in labels.items()
        )
        return Frame("", "", sheet("mover", self._name, div(class_="menu")[buttons], close="close"))
