"""Whether a translation's placeholders will work."""

from collections.abc import Iterator

from game.core.messages import MEANING, PLACEHOLDER, SHORTHAND

PEOPLE = ("who", "other", "owner")
"""Their forms are for a person, a team and the reader. Any other's are for a number."""


def placeholder_faults(template: str, translation: str, plurals: int) -> Iterator[str]:
    english, given = PLACEHOLDER.findall(template), PLACEHOLDER.findall(translation)
    hows = dict(english)
    shown = {name for name, how in english if _shows_value(SHORTHAND.get(how, how))}
    for name in sorted(shown - dict(given).keys()):
        yield f"{{{name}}} is missing"
    for name, how in given:
        if name not in hows:
            yield f"{{{name}}} is not in the English"
        elif f"{{{name}:}}" in translation and _is_list(hows[name]):
            continue  # Nothing goes between its items, as between Chinese sentences.
        elif fault := _fault_in(name, how, hows[name], plurals):
            yield f"{{{name}}} {fault}"
    if {"{", "}"} & set(PLACEHOLDER.sub("", translation)):
        yield "a brace belongs to no placeholder"
    if translation.count("**") % 2:
        yield "a ** has no partner"
    if MEANING.strip() in translation:
        yield f"{MEANING.strip()} is not for a translation"


def _shows_value(how: str) -> bool:
    return "#" in how or "|" not in how


def _has_forms(how: str) -> bool:
    return "|" in how or "#" in how


def _is_list(how: str) -> bool:
    return how not in ("", "+", *SHORTHAND) and not _has_forms(how)


def _fault_in(name: str, how: str, english: str, plurals: int) -> str:
    forms = how.count("|") + 1
    if how in SHORTHAND:
        return f"has the English “{how}”: write out its forms"
    if english == "+":
        return "" if how == "+" else "needs its :+"
    if _is_list(english):
        return "" if how and not _has_forms(how) else "is a list: say what goes between its items"
    if not how:
        return ""
    if not _has_forms(how):
        return "needs a # in its form"
    if name in PEOPLE:
        return "" if forms in (2, 3) else f"needs 2 or 3 forms, not {forms}"
    return "" if forms == plurals else f"needs {plurals} plural forms, not {forms}"
