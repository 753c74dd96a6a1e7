"""The sheets that lie over a table: scores, the log, the rules, the pause and the result."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from htpy import Element, Node, bdi, div, h3, li, ol, p, span, strong, ul
from markupsafe import Markup

from game.core.director import SPEEDS
from game.core.english import tally, win
from game.core.game import Game
from game.core.match import Match
from game.core.moves import Move
from game.screens.classroom import at_table
from game.screens.table.menu import PATIENCE, Menu
from game.screens.table.sitting import Sitting
from game.widgets.controls import control, play_action, play_control
from game.widgets.dialogs import sheet
from game.widgets.forms import choice_field
from game.widgets.icons import icon
from game.widgets.scene import Scene

EVENTS_IN_LOG = 400
CONFETTI = 28
ON_OFF = {"on": "On", "off": "Off"}


def log(story: Sequence[str]) -> Element:
    """The latest line first."""
    return ol(class_="log", reversed=True)[Markup("".join(map(_log_line, reversed(story))))]


@lru_cache(maxsize=128)
def _log_line(line: str) -> str:
    return str(li[line])


def shows_list(sitting: Sitting) -> bool:
    """In a race of exact spelling it would give the answers away, so only the teacher sees it."""
    match = sitting.match
    secret = match.options.get("spelling") == "exact" and not match.game.takes_turns
    return bool(match.options.get("list")) and (sitting.teacher or not secret)


def panel(sitting: Sitting, scene: Scene[Any, Any], menu: Menu) -> Element:
    match = sitting.match
    match menu.panel:
        case "scores":
            return sheet("scores", "Score card", sitting.look.score_card(scene), close="close")
        case "log":
            story = match.story(sitting.viewer, max(0, match.event_count - EVENTS_IN_LOG))
            return sheet("log", "What happened", log(story), close="close")
        case "rules":
            body = [sitting.look.how_to_play(match.options), _keys(), _in_force(match)]
            return sheet("rules", f"How to play {match.game.title}", body, close="close")
        case "list":
            return at_table.word_list(sitting)
    return _pause(sitting, menu)


def _keys() -> Element:
    return p["At any table: ? shows this, / reads the table aloud, = gives a hint, and [ undoes."]


def _in_force(match: Match) -> Node:
    chosen = ((option, match.options[option.name]) for option in match.game.options)
    lines = [
        li[f"{option.label}: ", strong[bdi[option.choices.get(value, value)]]]
        for option, value in chosen
        if not option.read and not (option.hidden and value == option.default)
    ]
    return bool(lines) and [h3["At this table"], ul(id="in-force", class_="help")[lines]]


def _pause(sitting: Sitting, menu: Menu) -> Element:
    speeds = {speed: speed.title() for speed in SPEEDS}
    unlocked = menu.link.role != "locked"
    elsewhere = (
        ("new-tab", "outside", "Open in a new tab")
        if menu.link.embed
        else ("embed", "embed", "Embed")
    )
    body = [
        sitting.teacher and at_table.teachers_tools(sitting),
        div(class_="menu", data_row=True)[
            _item("scores", "panel scores", "scores", "Score card"),
            _item("log", "panel log", "log", "What happened"),
            not menu.link.role
            and [
                _item("share", "share", "share", "Share this deal"),
                _item(elsewhere[0], *elsewhere),
            ],
        ],
        unlocked
        and [
            choice_field(
                "speed", "Speed of the bots", speeds, sitting.director.speed, in_a_row=True
            ),
            menu.hints and choice_field("set hints", "Hints", ON_OFF, menu.hints),
        ],
        div(class_="pair")[
            choice_field(
                f"set {menu.context.sound_setting}",
                "Sound",
                ON_OFF,
                "on" if menu.context.has_sound else "off",
            ),
            choice_field(
                "set keys", "Shortcut keys", ON_OFF, menu.context.shelf.setting("keys", "on")
            ),
        ],
        choice_field("set patience", "Time to answer and to catch", PATIENCE, menu.patience),
        p(class_="help")["Every move is saved, so you can leave and come back."],
    ]
    buttons = [
        control("pause-leave", "go")["Lobby"],
        control("unpause", "close", "primary", focus=True)["Go on"],
    ]
    return sheet("pause", "Paused", body, buttons, close="close")


def _item(id: str, action: str, picture: str, text: str) -> Element:
    return control(f"menu-{id}", action)[icon(picture), text]


def between_rounds(sitting: Sitting, scene: Scene[Any, Any], move: Move) -> Element:
    headline, details = sitting.look.round_summary(scene)
    action = play_action(move, sitting.match.view().window)
    buttons = [
        control("score-undo", "undo")["Undo"]
        if sitting.teacher
        else control("score-leave", "go")["Lobby"],
        sitting.teacher and control("score-menu", "panel pause")["Menu"],
        play_control("next-round", action, "primary", focus=True)["Next round"],
    ]
    return sheet("score", headline, _two_parts(details, sitting.look.score_card(scene)), buttons)


def result(sitting: Sitting, scene: Scene[Any, Any], menu: Menu) -> Node:
    match, game = sitting.match, sitting.match.game
    assert match.outcome
    winners, reason = match.outcome
    if menu.link.role == "learner":
        return _lesson_done(match.game)
    headline, details = sitting.look.round_summary(scene)
    was_quick = match.options == game.with_defaults(game.quick_options) and not menu.link.role
    standing = (
        f"{tally(match.names, match.scores)}."
        if len(match.seats) < 5 and match.game.takes_turns
        else ""
    )
    leads_again = not (was_quick or sitting.teacher)
    body = [
        p(class_="verdict")[f"{reason} {standing}"],
        menu.link.role in ("pupil", "locked") and at_table.result_code(sitting, menu.pupil_number),
        div(class_="menu")[
            _item("review", "review", "log", "Review"),
            _item("undo", "undo", "undo", "Undo")
            if sitting.teacher
            else not menu.link.role and _item("share-result", "share", "share", "Share result"),
        ],
        _two_parts([h3[headline], details], not was_quick and sitting.look.score_card(scene)),
        was_quick and p(class_="invitation")[f"Ready for the full game? {game.full_pitch}"],
    ]
    buttons = [
        control("result-leave", "go")["Lobby"],
        control("again", "again", leads_again and "primary", focus=leads_again)["Play again"],
        sitting.teacher
        and control("open-summary", f"go summary={menu.link.match}", "primary", focus=True)[
            "Summary"
        ],
        was_quick and control("full-game", "again full", "primary", focus=True)["Full game"],
    ]
    celebrate = any(seat in sitting.people for seat in winners)
    title = win([match.names[seat] for seat in winners])
    return [sheet("result", title, body, buttons), celebrate and _confetti()]


def _lesson_done(game: Game) -> Node:
    buttons = [
        control("result-leave", "go")["Lobby"],
        control("quick", "quick", "primary", focus=True)["Play a quick game"],
    ]
    body = p(class_="verdict")[game.lesson.moral]
    return [sheet("result", "You’ve got it!", body, buttons), _confetti()]


def _two_parts(details: Node, score_card: Node) -> Element:
    return div(class_="parts")[div[details], score_card]


def _confetti() -> Element:
    return div(id="confetti", class_="confetti", aria_hidden="true")[
        (
            span(style=f"--x:{piece * 37 % 100};--wait:{piece * 7 % 10}", data_seat=piece % 8)
            for piece in range(CONFETTI)
        )
    ]
