"""Fields, menus and the head of a page."""

from collections.abc import Mapping

from game.core.game import Option
from game.core.messages import Message, msg
from game.core.rules import Options
from game.widgets.controls import choices, icon_control, tap_action
from game.widgets.html import (
    Attribute,
    Element,
    Node,
    VoidElement,
    div,
    h1,
    header,
    input,
    label,
    option,
    p,
    select,
    textarea,
)

MOST_CHOICES_IN_A_ROW = 3
TO_THE_LOBBY = msg("Back to the lobby")


def page_head(title: str, back: str = "go", back_label: str = TO_THE_LOBBY) -> Element:
    return header(class_="page-head")[icon_control("leave", back, "back", back_label), h1[title]]


def text_field(
    action: str, value: str, title: str, longest: int, **attributes: Attribute
) -> VoidElement:
    """Sends the action with every change. Its id is the action with hyphens."""
    return input(
        id=action.replace(" ", "-"),
        type="text",
        value=value,
        maxlength=longest,
        autocomplete="off",
        dir="auto",
        aria_label=title,
        data_field=action,
        **attributes,
    )


def word_field(
    typed: str, rewrites: int, title: str, longest: int, **attributes: Attribute
) -> VoidElement:
    """A table's one field. The page leaves its text to the typist until `rewrites` changes."""
    return input(
        id="typed",
        type="text",
        value=typed,
        aria_label=title,
        maxlength=longest,
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
        dir="auto",
        data_field="type",
        data_enter=tap_action("enter"),
        data_rewrite=str(rewrites),
        data_text=typed,
        **attributes,
    )


def menu(action: str, labels: Mapping[str, str], chosen: str, title: str) -> Element:
    """A label that is no message is data, such as a class's name, and is never translated."""

    def choice(value: str, text: str) -> Element:
        translate = None if isinstance(text, Message) else "no"
        return option(value=value, selected=value == chosen, translate=translate)[text]

    listed = (choice(value, text) for value, text in labels.items())
    return select(id=action.replace(" ", "-"), aria_label=title, data_field=action)[listed]


def choice_field(
    action: str,
    title: str,
    labels: Mapping[str, str],
    chosen: str,
    *below: Node,
    in_a_row: bool | None = None,
) -> Element:
    """Buttons for a few choices, which add theirs to the action, and a menu for more."""
    id = action.replace(" ", "-")
    in_a_row = len(labels) <= MOST_CHOICES_IN_A_ROW if in_a_row is None else in_a_row
    return div(id=f"field-{id}", class_="option")[
        label(for_=None if in_a_row else id)[title],
        choices(id, action, labels, chosen, title)
        if in_a_row
        else menu(action, labels, chosen, title),
        below,
    ]


def switch(action: str, title: str, on: bool) -> Element:
    return choice_field(action, title, {"on": msg("On"), "off": msg("Off")}, "on" if on else "off")


def option_field(each: Option, options: Options, below: Node = None) -> Element:
    labels = dict(each.offered(options) if each.offered else each.choices)
    chosen = options[each.name]
    labels.setdefault(chosen, msg("Your own") if each.longest_text else chosen)
    return choice_field(
        f"option {each.name}", each.label, labels, chosen, below, p(class_="help")[each.help]
    )


def text_area(action: str, text: str, title: str, **attributes: Attribute) -> Element:
    return textarea(
        id=action, dir="auto", spellcheck="false", aria_label=title, data_field=action, **attributes
    )[text]


def file_button(id: str, action: str, text: str, accept: str | None = None) -> Element:
    """Sends the action with the file's name and bytes."""
    return label(class_="button")[text, input(id=id, type="file", accept=accept, data_file=action)]
