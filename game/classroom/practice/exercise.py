"""What a link sets a class: `#practice&list=…&prompt=clue&cards=off`."""

from collections.abc import Mapping
from functools import cached_property
from urllib.parse import urlencode

from game.app.links import LONGEST_PACKED, MOST_COMPLAINTS
from game.classroom.records.marks import Lesson
from game.classroom.reports.slips import lesson_for
from game.core.errors import BadSetup
from game.core.game import Option
from game.core.packing import pack, unpack
from game.core.rules import Options
from game.words.lists.marking import Marking
from game.words.lists.options import CLASS_OPTIONS, list_entries, list_marking, marking_rules

PROMPTS = {
    "clue": "The clue or translation",
    "word": "The word, to be translated",
    "sound": "The spoken word",
    "look": "Look, cover, write",
}
LIST_OPTIONS = {each.name: each for each in CLASS_OPTIONS if each.name not in ("deal", "minutes")}
_MINUTES = next(each for each in CLASS_OPTIONS if each.name == "minutes")
OPTIONS = LIST_OPTIONS | {
    each.name: each
    for each in (
        _MINUTES._replace(help="When it is up, each pupil stops, and you get what they have done."),
        Option("prompt", "Ask by", {"": "Whatever suits each word"} | PROMPTS, ""),
        Option(
            "cards",
            "Answer with",
            {"on": "Letter cards", "off": "Typing alone"},
            "Cards hold the word’s letters among a few others. They can be typed too.",
        ),
        Option("hints", "Hints", {"on": "On", "off": "Off"}, "Each gives a letter, and is noted."),
        Option("lesson", "Lesson", {"": ""}, "", longest_text=20),
    )
}


class Exercise:
    def __init__(self, chosen: Options) -> None:
        strict = {"accents": "strict"} if chosen.get("spelling") == "exact" else {}
        self.options = {name: each.default for name, each in OPTIONS.items()} | strict | {**chosen}
        self.clues: dict[str, str] = {}
        """By word, in the list's order."""
        for word, clue in list_entries(self.options["list"]):
            self.clues.setdefault(word, clue)
        self.title = self.options["list-title"] or "Word list"
        self.rules = marking_rules(self.options)
        self.language = self.rules.language
        self.has_cards = self.options["cards"] == "on"
        self.has_hints = self.options["hints"] == "on"
        self.seconds = 60 * int(self.options["minutes"])

    @property
    def marking(self) -> Marking:
        return list_marking(self.options["list"], self.rules)

    @cached_property
    def lesson(self) -> Lesson:
        return lesson_for("Practice", self.options, self.options["prompt"], self.options["lesson"])

    def link(self, page: str = "practice") -> str:
        fields = {n: v for n, v in self.options.items() if v != OPTIONS[n].default}
        if "spelling" in fields:
            fields["accents"] = self.options["accents"]
        # The list goes last: a title could end in a mark that a mail program drops.
        packed = {"list": pack(fields.pop("list"))} if "list" in fields else {}
        return f"{page}&{urlencode(fields | packed)}"


def read_options(fields: Mapping[str, str], known: Mapping[str, Option]) -> tuple[Options, str]:
    """As much of a link as makes sense, and what to say of the rest."""
    chosen, complaints = {}, []
    for name in (name for name in fields if name in known):
        text = unpack(fields[name], LONGEST_PACKED) if known[name].read else fields[name]
        if text is None:
            raise BadSetup("The link’s word list is damaged, or was cut short. Ask for it again.")
        try:
            chosen[name] = known[name].check(text)
        except BadSetup as error:
            if known[name].read:
                raise
            complaints.append(str(error))
    told = " ".join(("Part of the link was left out.", *complaints[:MOST_COMPLAINTS]))
    return chosen, told if complaints else ""
