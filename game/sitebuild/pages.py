"""Fills in index.html: the lobby and the rules as plain HTML, and what the loader should fetch."""

import json
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from game.app.archives import code_of
from game.app.downloads import PRACTICE_CODE
from game.app.links import Link, quick_link
from game.app.roles import LEARNER
from game.app.screen import TAGLINE, TITLE
from game.app.storage.store import Shelf
from game.catalog import all_games
from game.core.game import Game
from game.core.messages import Language, msg, readers_language
from game.pages.embedding import PUZZLE_POSTER
from game.pages.lobby import lone_tile
from game.routes import new_app
from game.sitebuild.bytecode import FIRST, STDLIB
from game.sitebuild.document import json_script
from game.sitebuild.export import OUR_MARK
from game.sitebuild.extraction import reworded
from game.sitebuild.files import PACKAGE, ROOT
from game.sitebuild.library import library_lines
from game.sitebuild.pictures import SITE_PREVIEW
from game.sitebuild.puzzle_poster import with_puzzle_facts
from game.sitebuild.relays import PUBLIC_RELAYS, allowing, origins
from game.sitebuild.webassembly.splitting import HOT
from game.widgets.controls import control
from game.widgets.html import (
    Element,
    button,
    dialog,
    div,
    escape,
    footer,
    fragment,
    h1,
    h2,
    header,
    meta,
)
from game.widgets.icons import icon
from game.widgets.scene import look_of
from game.words.lists.picture_topics import (
    TOPIC_LANGUAGES,
    names_by_picture,
    readers_tag,
    topics_file,
)

PAD = "join.html"
GLOBE_PLACE = "<!-- A globe goes here. -->"  # not a message


def app_pages(site: Path, language_folder: str) -> dict[str, str]:
    """index.html has a copy for each game, since link previews can't see what follows a #."""
    pyodide, app, words = (next(site.glob(f"{kind}-*")) for kind in ("pyodide", "app", "words"))
    manifest = _manifest(pyodide, app, words) | _language_files(site / language_folder, app)
    lobby = str(new_app(Shelf({}), entropy=0).render().content)
    rules = "".join(str(_rules(game)) for game in all_games())
    body = f"{lobby}\n{rules}\n{json_script('manifest', manifest)}"
    page = _configured(_template(ROOT / "index.html", app), pyodide)
    page = re.sub("<main.*</main>", lambda _: body, page, flags=re.DOTALL)
    pages = {"index.html": _titled(page, msg("Card Parlor"), TAGLINE, SITE_PREVIEW)}
    for game in all_games():
        own = page.replace("<html ", f'<html data-link="{escape(str(quick_link(game)))}" ')
        title = msg("{page} · Card Parlor", page=game.title)
        pages[f"{game.id}.html"] = _titled(own, title, game.pitch, game.id)
    poster = with_puzzle_facts(_template(PACKAGE / "static" / PUZZLE_POSTER, app), words)
    return pages | {PAD: _pad(app), PUZZLE_POSTER: poster}


def _pad(app: Path) -> str:
    """It holds the pictures' names in its own language, so the teacher's page needs none."""
    tag = readers_tag()
    names = names_by_picture(library_lines(topics_file(tag))) if tag in TOPIC_LANGUAGES else {}
    page = _template(PACKAGE / "static" / PAD, app)
    return page.replace("</head>", f"{json_script('picture-names', names)}</head>", 1)


def pupils_pages(site: Path, language_folder: str, language: Language) -> dict[str, str]:
    """All that a language needs if it has only the pupils' screens."""
    pyodide, app, words = (next(site.glob(f"{kind}-*")) for kind in ("pyodide", "app", "words"))
    manifest = _manifest(pyodide, app, words) | _language_files(site / language_folder, app)
    porch = _worded("".join(lone_tile("porch", None, h1[TITLE]).iter_chunks()), language)
    body = f'<main id="main">{porch}</main>\n{json_script("manifest", manifest)}'
    page = _configured(_template(ROOT / "index.html", app, language), pyodide)
    page = re.sub("<main.*</main>", lambda _: body, page, flags=re.DOTALL)
    return {"index.html": page, PAD: _template(PACKAGE / "static" / PAD, app, language)}


def _language_files(folder: Path, app: Path) -> dict[str, object]:
    """English has no folder, and needs no messages."""
    previews = next(folder.glob("previews.*"), app / "previews.json")
    return {
        "messages": _sizes(folder.glob("messages.*")),
        "previews": f"./{previews.parent.name}/{previews.name}",
    }


def previews() -> str:
    """What the loader needs to show a link's own rules. In the page, it would weigh on a poster."""

    def preview(game: Game) -> dict[str, object]:
        rules = look_of(game).how_to_play(game.with_defaults(game.quick_options))
        return {
            "options": [each.name for each in game.options],
            "quickOptions": game.quick_options,
            "quickRules": str(fragment[rules]),
        }

    return json.dumps({game.id: preview(game) for game in all_games()})


def _template(path: Path, app: Path, language: Language | None = None) -> str:
    source = allowing(path.read_bytes(), origins(PUBLIC_RELAYS)).decode()
    page = source.replace("\r\n", "\n").replace("./app/", f"./{app.name}/")
    return _worded(page.replace(GLOBE_PLACE, str(icon("globe"))), language or readers_language())


def _configured(page: str, pyodide: Path) -> str:
    """With PyScript's settings in it as JSON, which needs no request and no parser."""
    config = (ROOT / "pyscript.toml").read_text(encoding="utf-8")
    settings = tomllib.loads(config.replace("./pyodide/", f"./{pyodide.name}/"))
    return page.replace("./pyscript.toml", escape(json.dumps(settings)))


def _worded(page: str, language: Language) -> str:
    return reworded(page, lambda text: language.templates.get(text, text))


def _titled(page: str, title: str, description: str, picture: str) -> str:
    tags = (
        f"<title>{escape(str(title))}</title>",
        meta(name="description", content=description),
        OUR_MARK.decode(),
        meta(property="og:type", content="website"),
        meta(property="og:title", content=title),
        meta(property="og:description", content=description),
        meta(property="og:image", content=f"./{picture}.png"),
        meta(name="twitter:card", content="summary_large_image"),
    )
    return re.sub("<title>.*</title>", lambda _: "\n".join(map(str, tags)), page, count=1)


def _rules(game: Game) -> Element:
    title = msg("How to play {game}", game=game.title)
    close = button(type="button", class_="icon-button", aria_label=msg("Close"), data_close=True)
    lesson = f"start {Link(game, role=LEARNER)}"
    learn = control(f"learn-{game.id}", lesson, "primary", data_close=True)
    return dialog(id=f"rules-{game.id}", class_="sheet", aria_label=title)[
        header[h2[title], close[icon("close")]],
        div(class_="sheet-body", tabindex=0, role="group", aria_label=title)[
            look_of(game).how_to_play(game.with_defaults({}))
        ],
        bool(game.load_lesson) and footer[learn[msg("Learn it by playing")]],
    ]


def _manifest(pyodide: Path, app: Path, words: Path) -> dict[str, object]:
    packed = {
        "wasm": pyodide / f"{HOT}.bin",
        "stdlib": pyodide / f"{STDLIB}.bin",
        "game": app / f"{FIRST}.bin",
    }
    return {
        "packed": {role: _sizes([path]).popitem() for role, path in packed.items()},
        "modules": list(_sizes([*pyodide.glob("*.js"), app / "pyscript.js"])),
        "codeByGame": {game.id: _sizes([app / f"{code_of(game)}.bin"]) for game in all_games()},
        "practiceCode": _sizes([app / f"{PRACTICE_CODE}.bin"]),
        "pyodide": f"./{pyodide.name}/",
        "pyscript": f"./{app.name}/pyscript.js",
        "runtime": f"./{app.name}/runtime.js",
        "styles": f"./{app.name}/table.css",
        "app": f"./{app.name}/",
        "words": f"./{words.name}/",
        "wordsByGame": {
            game.id: _sizes(words / f"{name}.bin" for name in _needs(game, {}))
            for game in all_games()
        },
        "wordOptions": sorted(
            {
                option.name
                for game in all_games()
                for option in game.options
                if any(_needs(game, {option.name: v}) != _needs(game, {}) for v in option.choices)
            }
        ),
    }


def _needs(game: Game, options: dict[str, str]) -> tuple[str, ...]:
    return game.rules.needs(game.with_defaults(options))


def _sizes(paths: Iterable[Path]) -> dict[str, int]:
    return {f"./{path.parent.name}/{path.name}": path.stat().st_size for path in sorted(paths)}
