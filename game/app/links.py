"""Links to a table: `#game=uffda&seats=human,easy&seed=7&rounds=3`."""

from collections.abc import Collection
from types import MappingProxyType
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from game.app.roles import PLAYER, ROLES, Role
from game.catalog import find_game
from game.core.director import SPEEDS
from game.core.errors import BadSetup, quoted
from game.core.game import FIRST_RULES, Game
from game.core.match import Match, parse_seed
from game.core.packing import pack, unpack
from game.core.rules import Options
from game.core.seats import HUMAN, check_seats, seat_players, without_guests

LONGEST_LINK = 100_000
DEFAULT_PLAYERS = (HUMAN, "easy")
LONGEST_IN_THE_ADDRESS_BAR = 4000
LONGEST_PACKED = 2_000_000
MOST_COMPLAINTS = 3
TRACKERS = ("fbclid", "gclid", "igshid", "msclkid", "ref", "si", "usp")


class Link(NamedTuple):
    game: Game
    players: tuple[str, ...] = DEFAULT_PLAYERS
    options: Options = MappingProxyType({})
    seed: int | None = None
    speed: str = ""
    embed: bool = False
    match: str = ""
    hints: bool = True
    role: Role = PLAYER

    def __str__(self) -> str:
        fields = {
            "game": self.game.id,
            "seats": ",".join(self.players),
            "seed": "" if self.seed is None else str(self.seed),
            **self._option_fields(),
            "role": self.role.name,
            "hints": "" if self.hints else "off",
            "speed": self.speed,
            "embed": "1" if self.embed else "",
            "match": self.match,
        }
        text = urlencode({name: value for name, value in fields.items() if value}, safe=",")
        # A last full stop would be taken for the end of a sentence.
        return text.removesuffix(".") + "%2E" * text.endswith(".")

    def _option_fields(self) -> dict[str, str]:
        """Those that aren't what would be assumed. Long text is packed."""
        options = self.game.with_defaults(self.options)
        long = {each.name: options[each.name] for each in self.game.options if each.read}
        assumed = self.game.with_defaults(long)
        packed = {name: pack(text) for name, text in long.items() if text}
        if self.match and sum(map(len, packed.values())) > LONGEST_IN_THE_ADDRESS_BAR:
            packed = {}  # The save has it.
        return {
            name: value
            for name, value in self.game.stated(options).items()
            if value != assumed[name] or self.game.option(name).since > FIRST_RULES
        } | packed

    @property
    def bare(self) -> str:
        """The table that the link asks for, whichever match is played at it and however fast."""
        return str(self._replace(speed="", embed=False, match=""))


def quick_link(game: Game) -> Link:
    return Link(game, options=game.quick_options)


def link_to(match: Match) -> Link:
    """A table like this match's, with new cards."""
    return Link(match.game, tuple(seat.player for seat in match.seats), match.options)


def read_fields(text: str) -> dict[str, str]:
    if len(text) > LONGEST_LINK:
        raise BadSetup(f"The link is longer than {LONGEST_LINK:,} characters, which is the limit.")
    # Mail and chat programs glue a sentence's last mark, or their own query, onto a link.
    query = text.lstrip("#").rstrip(".,;!)>").replace("&amp;", "&").replace("?", "&")
    fields = parse_qsl(query, keep_blank_values=True)
    return {name: value for name, value in fields if name}


def read_link(fields: dict[str, str]) -> tuple[Link, str]:
    """As much of the link as makes sense, and what to say of the rest."""
    link = Link(find_game(fields["game"]))
    complaints = []
    for name, value in fields.items():
        try:
            link = _with_field(link, name, value)
        except BadSetup as error:
            complaints.append(str(error))
    if not complaints:
        return link, ""
    return link, " ".join(("Part of the link was left out.", *complaints[:MOST_COMPLAINTS]))


def _with_field(link: Link, name: str, value: str) -> Link:
    match name:
        case "seats":
            players = tuple(player.strip() for player in value.split(","))
            check_seats(link.game, seat_players(without_guests(players)))
            return link._replace(players=players)
        case "seed":
            return link._replace(seed=parse_seed(value))
        case "speed":
            return link._replace(speed=_one_of(SPEEDS, name, value))
        case "role":
            return link._replace(role=ROLES[_one_of(ROLES, name, value)])
        case "embed":
            return link._replace(embed=value == "1")
        case "hints":
            return link._replace(hints=value != "off")
        case "match":
            return link._replace(match=value)
    if name == "game" or is_tracker(name):
        return link
    option = link.game.option(name)
    text = unpack(value, LONGEST_PACKED) if option.read else value
    if text is None:
        raise BadSetup(f"Its {option.label.lower()} is damaged, or was cut short.")
    return link._replace(options={**link.options, name: option.check(text)})


def is_tracker(name: str) -> bool:
    return name in TRACKERS or name.startswith(("utm_", "mc_"))


def _one_of(allowed: Collection[str], name: str, value: str) -> str:
    if value not in allowed:
        raise BadSetup(f"{name} can't be {quoted(value)}. It is one of: {', '.join(allowed)}.")
    return value
