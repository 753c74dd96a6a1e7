"""Which pupil a typed name means. It never guesses: a name is certain, or the teacher is asked."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from game.classroom.records.classes import Pupil, SchoolClass, Status
from game.core.seats import LONGEST_NAME, tidy_name
from game.words.lists.entries import ListEntry
from game.words.lists.marking import bare_spelling


@lru_cache(maxsize=2048)
def parts_of(name: str) -> tuple[str, ...]:
    """Without capitals, accents or punctuation. A name with no letters is its own one part."""
    parts = tuple(filter(None, map(bare_spelling, re.split(r"[\s,.-]+", name))))
    return parts or tuple(name.split())


@lru_cache(maxsize=2048)
def label_of(name: str) -> str:
    """The same for “Ortiz, Ben” and “ben ortiz”."""
    return " ".join(sorted(parts_of(name)))


def labels_of(name: str, device: str) -> list[str]:
    """Under which the teacher's answer is remembered. The last is the most particular."""
    label = label_of(name)
    # A number after a name only says who came second.
    alone = [] if is_numbered(name) else [label]
    return [*alone, f"{label}\t{device}"] if device else alone


def numbered(entries: Sequence[ListEntry]) -> list[ListEntry]:
    """A second Sam is “Sam 2”."""
    seen: Counter[ListEntry] = Counter()
    distinct = []
    for entry in entries:
        seen[entry] += 1
        given, family = entry
        if (times := seen[entry]) > 1:
            given, family = (given, f"{family} {times}") if family else (f"{given} {times}", "")
        distinct.append(ListEntry(given, family))
    return distinct


def is_short_for(typed: str, name: str) -> bool:
    """“Amira”, “Khan” and “Amira K” are, for “Amira Khan”."""
    few, many = parts_of(typed), list(parts_of(name))
    if not any(len(part) > 1 or many == [part] for part in set(few) & set(many)):
        return False
    for part in sorted(few, key=lambda part: part not in many):
        begun = [each for each in many if each.startswith(part) and not part.isdigit()]
        if part not in many and not begun:
            return False
        many.remove(part if part in many else begun[0])
    return True


def known_by_device(name: str, device: str, school_class: SchoolClass) -> str:
    answer = school_class.answers.get(labels_of(name, device)[-1]) if device else None
    return answer.pupil if answer else ""


def pupil_meant(name: str, device: str, school_class: SchoolClass, set_for: Collection[str]) -> str:
    """Their id, or "" unless it is certain."""
    if known := known_by_device(name, device, school_class):
        return known
    pupils, label = eligible(school_class, set_for), label_of(name)
    namesakes = [
        each.name for each in pupils.values() if _unnumbered(each.name) == _unnumbered(name)
    ]
    if namesakes[1:] and not all(map(is_numbered, namesakes)):
        return ""  # Which of them is “Sam 2” depends on who came first.
    fitting, likely = fitting_pupils(name, pupils), likely_pupils(name, pupils)
    exact = [id for id in fitting if label_of(pupils[id].name) == label]
    if (answer := school_class.answers.get(label)) and answer.pupil in pupils:
        # “Sam” can be settled beside “Sam B”, who has another name to type.
        return answer.pupil if {*likely} <= {answer.pupil} or exact == [answer.pupil] else ""
    if len(exact) == 1 and len(parts_of(name)) > 1:
        return exact[0]
    # A part of a name may have been a pupil's who has since been erased.
    if not exact and any(id in set_for for id in school_class.having(Status.ERASED)):
        return ""
    return fitting[0] if len(fitting) == 1 and likely == fitting else ""


def pupil_called(
    name: str, offers_roll: bool, school_class: SchoolClass, set_for: Collection[str]
) -> str:
    """In a live class, a name that could be tapped is certain, even if it begins another."""
    tapped = [id for id, each in school_class.roll.items() if name_to_tap(each.name) == name]
    if offers_roll and len(tapped) == 1:
        return tapped[0]
    return pupil_meant(name, "", school_class, set_for)


def is_numbered(name: str) -> bool:
    return _unnumbered(name) != label_of(name)


def name_to_tap(name: str) -> str:
    """Within a pad's limit. Middle names give way first, since the last tells pupils apart."""
    words = name.split()
    for at in range(1, len(words) - 1):
        if len(" ".join(words)) > LONGEST_NAME:
            words[at] = f"{words[at][0]}."
    return tidy_name(" ".join(words))


def eligible(school_class: SchoolClass, set_for: Collection[str]) -> dict[str, Pupil]:
    """Whose an attempt at the assignment could be."""
    left = {id: each for id, each in school_class.having(Status.LEFT).items() if id in set_for}
    return school_class.having(Status.ON_ROLL, Status.GUEST) | left


def fitting_pupils(name: str, pupils: Mapping[str, Pupil]) -> list[str]:
    """A roll may have less of a name than was typed. A guest is known by the whole name alone."""
    listed = {id: each.name for id, each in pupils.items() if each.status is not Status.GUEST}
    label = label_of(name)
    fitting = [
        id
        for id, each in pupils.items()
        if label in (label_of(each.name), _unnumbered(each.name))
        or (id in listed and is_short_for(name, each.name))
    ]
    if fitting or is_numbered(name):
        return fitting
    return [id for id, each in listed.items() if is_short_for(each, name)]


def likely_pupils(name: str, pupils: Mapping[str, Pupil]) -> list[str]:
    """Those that it fits, and those whose given name it begins, as “Sam” does “Samantha”."""
    fitting, parts = fitting_pupils(name, pupils), parts_of(name)
    words = [part for part in parts if not part.isdigit()]
    if len(words) != 1:
        return fitting
    begun = (id for id, p in pupils.items() if "".join(parts_of(p.given)).startswith(words[0]))
    return list(dict.fromkeys([*fitting, *begun]))


def likeliest_class(names: Sequence[str], classes: Mapping[str, SchoolClass]) -> str:
    """The id of the one whose roll has most of the names, if that is half of them or more."""
    pupils = {id: each.having(Status.ON_ROLL, Status.LEFT) for id, each in classes.items()}
    found = {id: sum(bool(fitting_pupils(name, pupils[id])) for name in names) for id in classes}
    best = max(found, key=found.__getitem__, default="")
    return best if best and 2 * found[best] >= len(names) > 0 else ""


@lru_cache(maxsize=2048)
def _unnumbered(name: str) -> str:
    return " ".join(sorted(part for part in parts_of(name) if not part.isdigit()))
