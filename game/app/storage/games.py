"""The saved games."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Self

from game.app.effects import Download
from game.app.links import Link
from game.app.storage.game_record import (
    PREFIX,
    Glance,
    TableSetup,
    glance_at,
    identity_of,
    read_game,
    write_game,
)
from game.app.storage.kinds import Cabinet, Intake, Kind
from game.app.storage.results import GAMES, Results, result_of
from game.catalog import CATALOG, find_game
from game.core.codec import to_json
from game.core.errors import ParlorError
from game.core.match import Match
from game.core.messages import template
from game.core.saves import Save, is_packed, open_save, packed_save, save_fields

LEFT_UNPACKED = 5
"""The latest finished games, which may be open in another tab."""
PACKED_AT_A_TIME = 40
READ_WHOLE = 10
"""The latest games. Damage deep inside an older one is found when it is listed or opened."""


class GameSummary(NamedTuple):
    """A saved game as the lobby lists it, read without replaying it."""

    id: str
    link: Link | None = None
    """Opens it. None if it can't be read, and then `progress` says why."""
    names: tuple[str, ...] = ()
    progress: str = ""
    setup: TableSetup = TableSetup()
    saved: int = 0
    finished: bool = False
    seed: int = 0


class SavedGames(Kind):
    """Those that are damaged are listed among the others."""

    PREFIX = PREFIX
    SHARE = GAMES
    ADDED = template("{number:# game|# games}")

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        self._results = cabinet.of(Results)
        self._faults: dict[str, str] = {}
        """Why a text can't be opened, once that has been found."""

    def __contains__(self, match_id: str) -> bool:
        return PREFIX + match_id in self._store.texts

    def text_of(self, match_id: str) -> str:
        return self._store.texts[PREFIX + match_id]

    def file_of(self, match_id: str) -> Download:
        """Unpacked, if it can be."""
        text, link = self.text_of(match_id), self.summary(match_id).link
        if link and is_packed(text):
            text = to_json(save_fields(text))
        return Download(f"{link.game.id if link else 'damaged'}-{match_id}.json", text)

    def open(self, match_id: str) -> Match:
        text = self.text_of(match_id)
        try:
            return open_save(read_game(text).save, find_game)
        except ParlorError as error:
            self._faults[text] = error.message
            raise

    def add(self, match: Match, setup: TableSetup) -> str:
        self.pack(PACKED_AT_A_TIME, LEFT_UNPACKED)
        match_id = self._store.new_id(PREFIX)
        self.keep(match_id, match, setup)
        return match_id

    def keep(self, match_id: str, match: Match, setup: TableSetup) -> None:
        if self._store.refresh(PREFIX + match_id):
            return  # Another tab has moved it on, and the table here closes.
        now = int(self._cabinet.tab.wall_time)
        self._store.write(PREFIX + match_id, write_game(match, setup, now))
        if result := result_of(match, setup, now):
            self._results.put(match_id, result)
        else:
            self._results.delete(match_id)  # A teacher may have undone the end.

    def pack(self, most: int | None = None, spared: int = 0) -> bool:
        """Makes room, and returns whether there was any to make."""
        finished = [each.id for each in self.glances() if each.finished][spared:]
        packed = 0
        for match_id in finished:
            if packed == most:
                break
            text = self.text_of(match_id)
            if is_packed(text) or not self.summary(match_id).finished:
                continue
            if len(small := packed_save(text)) < len(text):
                self._store.write(PREFIX + match_id, small)
                packed += 1
        return packed > 0

    def drop_member(self, match_id: str, name: str) -> None:
        """From the teams that played it."""
        own = self.summary(match_id)
        teams = {
            team: ", ".join(each for each in members.split(", ") if each != name)
            for team, members in own.setup.teams.items()
        }
        if teams != own.setup.teams:
            text = write_game(self.open(match_id), own.setup._replace(teams=teams), own.saved)
            self._store.write(PREFIX + match_id, text)

    def delete(self, *match_ids: str) -> None:
        self._store.forget(*(PREFIX + each for each in match_ids))

    def summary(self, match_id: str) -> GameSummary:
        if (text := self.text_of(match_id)) not in self._faults:
            try:
                return self._store.derived(PREFIX + match_id, self._summarise)
            except ParlorError as error:
                self._faults[text] = error.message
        return GameSummary(match_id, progress=self._faults[text])

    def summaries(self) -> list[GameSummary]:
        """The latest first. It reads every game whole, so no screen waits for it."""
        return sorted(map(self.summary, self._store.ids(PREFIX)), key=lambda each: -each.saved)

    def glances(self) -> list[Glance]:
        """The latest first. One that is found to be damaged isn't finished, but keeps its place."""
        glances = self._store.derived(PREFIX, self._latest_first)
        if not self._faults:
            return glances
        return [
            Glance(each.id, saved=each.saved) if self.text_of(each.id) in self._faults else each
            for each in glances
        ]

    def in_progress(self) -> list[Glance]:
        return [each for each in self.glances() if not each.finished]

    def readable(self, glances: Iterable[Glance]) -> Iterator[GameSummary]:
        """Each is read only when it is asked for."""
        return (summary for each in glances if (summary := self.summary(each.id)).link)

    def readable_keys(self) -> set[str]:
        return {PREFIX + each.id for each in self.summaries() if each.link}

    def bring_in(self, theirs: Self, intake: Intake) -> None:
        """Each game comes once however often it is brought, and is never set back."""
        mine = self._saves()
        held = {identity_of(save): match_id for match_id, save in mine.items()}
        ids, new = {}, set()
        for their_id, save in theirs._saves().items():
            same = mine.get(their_id)
            if identity_of(save) in held:
                ids[their_id] = held[identity_of(save)]
            elif same and _leads_to(save, same) and not intake.is_one_file:
                ids[their_id] = their_id
            else:
                is_further = same is not None and _leads_to(same, save)
                is_taken = their_id in self and not is_further
                ids[their_id] = self._store.new_id(PREFIX) if is_taken else their_id
                self._store.write(PREFIX + ids[their_id], theirs.text_of(their_id))
                intake.games_advanced += is_further
                new.add(their_id)
        intake.added[self.ADDED] = len(new) - intake.games_advanced
        intake.added[Results.ADDED] = len(self._bring_in_results(theirs, ids) - new)

    def _bring_in_results(self, theirs: Self, ids: Mapping[str, str]) -> set[str]:
        """Where either side has deleted a game, its result is known by the second that it ended."""
        held, added = self._results.readable(), set()
        unmatched = {id: each for id, each in held.items() if id not in ids.values() and each.saved}
        for their_id, result in theirs._results.readable().items():
            if (match_id := ids.get(their_id, their_id)) in held:
                continue
            twins = (id for id, each in unmatched.items() if each.is_twin_of(result))
            if twin := next((id for id in twins if id not in self or their_id not in theirs), None):
                del unmatched[twin]
            else:
                self._results.put(match_id, result)
                added.add(their_id)
        return added

    def _saves(self) -> dict[str, Save]:
        readable = (each.id for each in self.summaries() if each.link)
        return {match_id: read_game(self.text_of(match_id)).save for match_id in readable}

    def _latest_first(self, prefix: str) -> list[Glance]:
        found = (self._store.derived(prefix + id, self._glance) for id in self._store.under(prefix))
        glances = sorted(found, key=lambda each: -each.saved)
        for each in glances[:READ_WHOLE]:
            self.summary(each.id)
        return glances

    def _glance(self, key: str) -> Glance:
        match_id = key.removeprefix(PREFIX)
        if (glance := glance_at(match_id, self._store.texts[key])) and glance.game in CATALOG:
            return glance
        whole = self.summary(match_id)
        game_id = whole.link.game.id if whole.link else ""
        origin, role = whole.setup.origin, whole.setup.role.name
        return Glance(match_id, game_id, origin, whole.saved, whole.finished, role)

    def _summarise(self, key: str) -> GameSummary:
        save, setup, progress, finished, saved = read_game(self._store.texts[key])
        match_id, game = key.removeprefix(PREFIX), find_game(save.game)
        players, options = (
            tuple(seat.player for seat in save.seats),
            game.with_defaults(save.options),
        )
        link = Link(game, players, options, match=match_id, hints=setup.hints, role=setup.role)
        names = tuple(seat.name for seat in save.seats)
        return GameSummary(match_id, link, names, progress, setup, saved, finished, save.seed)


def _leads_to(earlier: Save, later: Save) -> bool:
    start = later._replace(moves=later.moves[: len(earlier.moves)])
    return identity_of(earlier) == identity_of(start)
