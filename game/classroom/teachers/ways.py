"""The teachers' page's ways to use a list, each with one main button and few settings in sight."""

from collections.abc import Collection, Mapping

from game.classroom.class_plan import ClassPlan
from game.classroom.editors.list_preview import unplayable_note
from game.classroom.lists import class_games, unplayable
from game.classroom.live.work import ACTIVITIES, LONGEST_CATEGORY, RACE, RACE_OPTIONS
from game.classroom.practice.exercise import OPTIONS
from game.classroom.records.live_classes import ClassRoom
from game.core.errors import ParlorError
from game.core.levels import level_labels
from game.core.messages import msg
from game.widgets.controls import control, flag
from game.widgets.forms import choice_field, option_field, switch, text_field
from game.widgets.html import Element, Node, a, div, h2, p, section
from game.widgets.icons import icon
from game.widgets.verbatim import sentence

PRACTICE_CHOICES = ("prompt", "cards", "hints", "accents", "articles", "minutes")
"""The first is always in sight."""


def practise(plan: ClassPlan, opened: Collection[str]) -> Element:
    chosen = plan.practice_options
    first, *others = (
        choice_field(
            f"practice-option {each.name}",
            each.label,
            each.choices,
            chosen.get(each.name, each.default),
            each.help and p(class_="help")[each.help],
        )
        for each in map(OPTIONS.__getitem__, PRACTICE_CHOICES)
    )
    return _way(
        "person",
        msg("Practise alone"),
        msg(
            "Each pupil spells every word with letter cards, in class or at home. You get a report."
        ),
        control("practise", "set-work pupils=practice", "primary")[msg("Get the link for pupils")],
        first,
        _more("practice", opened, others),
    )


def live_class(plan: ClassPlan, unfinished: Mapping[str, ClassRoom]) -> Element:
    option = RACE_OPTIONS["prompt" if plan.word_list else "category"]
    chosen = plan.live_option(option.name) or option.default
    is_race = plan.live_kind == RACE
    return _way(
        "people",
        msg("Live class"),
        msg("Pupils join with a code on their own devices, and the report fills itself."),
        control("start-live", "start-live", "primary")[msg("Start a live class")],
        (
            control(f"live-{id}", f"go live={id}")[
                sentence(msg("Back to {title}", title=room.title))
            ]
            for id, room in unfinished.items()
        ),
        plan.word_list
        and choice_field("live-option class", msg("Activity"), ACTIVITIES, plan.live_kind),
        choice_field(
            f"live-option {option.name}", option.label, option.choices, chosen, in_a_row=False
        )
        if is_race
        else p(class_="help")[msg("It has the settings of “Practise alone”.")],
        not plan.word_list and _own_category(plan.live_option("own")),
    )


def _own_category(typed: str) -> Node:
    title = msg("Or a category of your own")
    return [
        text_field("live-option own", typed, title, LONGEST_CATEGORY, placeholder=title),
        bool(typed.strip())
        and p(class_="help")[msg("Yours is played, and you judge the answers.")],
    ]


def projector(plan: ClassPlan, opened: Collection[str]) -> Element:
    titles, chosen = {game.id: game.title for game in class_games()}, plan.word_list
    try:
        settings: Node = [option_field(each, plan.options) for each in plan.shown_options]
    except ParlorError as error:
        settings = p(role="alert")[error.message]
    on_devices = [
        choice_field("plan bot", msg("The bot"), level_labels(), plan.bot),
        div(class_="pair")[
            switch("plan hints", msg("Pupils’ hints"), plan.record.hints),
            switch("plan lock", msg("Lock their settings"), plan.record.lock),
        ],
    ]
    return _way(
        "board",
        msg("Play on the projector"),
        msg("Teams play a card game together, with the deck stacked so that your words come up."),
        control("project", "project", "primary")[msg("Start on the projector")],
        choice_field(
            "plan game", msg("Game"), titles, plan.game.id, p(class_="help")[plan.game.pitch]
        ),
        chosen
        and unplayable_note(plan.game.title, unplayable(chosen, plan.game, plan.chosen_options)),
        control("hand-out", "hand-out")[msg("Or put it on pupils’ devices")],
        _more("game", opened, [settings, on_devices]),
    )


def on_paper() -> Element:
    return _way(
        "log",
        msg("Print"),
        msg("No devices needed: a sheet of your words, or decks and rules for the games."),
        control("worksheet", "set-work worksheet", "primary")[msg("Print a worksheet")],
        a(class_="button", href="print.html")[msg("Cards and rules")],
        a(class_="button", href="print-guide.html")[msg("Teacher’s guide")],
    )


def _way(picture: str, title: str, pitch: str, *content: Node) -> Element:
    return section(class_="paper way")[h2[icon(picture), title], p(class_="pitch")[pitch], content]


def _more(way: str, opened: Collection[str], settings: Node) -> Node:
    is_open = way in opened
    toggle = control(f"more-{way}", f"more-settings {way}", "plain", aria_expanded=flag(is_open))
    return [
        toggle[msg("Fewer settings") if is_open else msg("More settings")],
        is_open and settings,
    ]
