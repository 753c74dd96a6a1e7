"""“Your games”: statistics, every saved game, and files to take them elsewhere."""

from htpy import Element, div, h2, p, section, table, tbody, td, th, thead, tr

from game.app.actions import PageAction
from game.app.effects import Download, Effects
from game.app.router import Router
from game.app.screen import Frame, Screen
from game.app.storage.backups import import_file, write_backup
from game.app.storage.games import SavedGames
from game.app.storage.results import Results
from game.app.storage.store import Store
from game.catalog import all_games
from game.pages.confirm import Confirm
from game.pages.saved_list import SavedList
from game.widgets.controls import control
from game.widgets.forms import file_button, page_head

TITLE = "Your games"


class Export(PageAction, verb="export"):
    pass


class Import(PageAction, verb="import"):
    data: bytes


class DeleteFinished(PageAction, verb="tidy"):
    pass


class SavesPage(Screen):
    def __init__(
        self,
        store: Store,
        games: SavedGames,
        results: Results,
        saved_list: SavedList,
        router: Router,
        effects: Effects,
    ) -> None:
        self._store = store
        self._games = games
        self._results = results
        self._saved_list = saved_list
        self._router = router
        self._effects = effects

    def handle(self, action: PageAction) -> None:
        games, router = self._games, self._router
        match action:
            case Export():
                self._effects.append(
                    Download("card-parlor-backup.json", write_backup(self._store.texts))
                )
            case Import(data):
                router.notice = import_file(self._store, games, data)
            case DeleteFinished():
                ids = [each.id for each in games.summaries() if each.finished]
                router.dialog = Confirm(
                    router, "Delete every finished game?", lambda: games.delete(*ids)
                )
            case _:
                self._saved_list.handle(action)

    def draw(self) -> Frame:
        entries = self._games.summaries()
        page = div(id="saves", class_="page columns")[
            page_head(TITLE),
            div(class_="column")[
                section(class_="paper")[h2["Results"], self._statistics()],
                section(class_="paper")[
                    h2["Files"],
                    p["Take your games, results, lists and settings to another browser."],
                    div(class_="tile-buttons")[
                        control("export", "export")["Export everything"],
                        file_button("import", "import", "Import a file", ".json,application/json"),
                    ],
                ],
            ],
            section(class_="column")[
                h2["Saved games"],
                self._saved_list.draw(entries, downloads=True) if entries else p["None yet."],
                any(entry.finished for entry in entries)
                and control("tidy", "tidy", "door")["Delete finished games"],
            ],
        ]
        return Frame("saves", TITLE, page)

    def _statistics(self) -> Element:
        def row(game_id: str, title: str) -> Element:
            won = [result.won for result in self._results.of_game(game_id)]
            wins, alone = won.count(True), won.count(True) + won.count(False)
            share = f"{wins} of {alone}" if alone else "–"
            return tr[th(scope="row")[title], td[len(won)], td[share]]

        return table(id="statistics", class_="figures")[
            thead[tr[(th(scope="col")[text] for text in ("Game", "Finished", "Won against bots"))]],
            tbody[(row(game.id, game.title) for game in all_games())],
        ]
