"""Reads the catalogues in game/locales.

`python -m game.sitebuild.languages [NEW_TAG…]` updates them from the source, and writes a .pot.
"""

import gettext
import sys
from collections.abc import Iterable
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from game.core.errors import ParlorError
from game.core.messages import ENGLISH, PLACEHOLDER, Language
from game.sitebuild.extraction import all_templates
from game.sitebuild.files import BUILD, PACKAGE

LOCALES = PACKAGE / "locales"


def languages_in(folder: Path) -> list[Language]:
    return [_compiled(path) for path in sorted(folder.glob("*.po"))]


def _compiled(path: Path) -> Language:
    catalog = _read(path)
    done = (each for each in catalog if each.id and each.string and not each.fuzzy)
    templates = {str(each.id): str(each.string) for each in done}
    for english, translated in templates.items():
        if _placeholders(english) != _placeholders(translated):
            raise ParlorError(f"{path.name}: {translated!r} lacks the placeholders of {english!r}.")
    form_of = gettext.c2py(catalog.plural_expr)
    plurals = "".join(str(form_of(number)) for number in range(len(ENGLISH.plurals)))
    tag = path.stem.replace("_", "-")
    return Language(tag, _locale(path).text_direction, plurals, templates)


def _placeholders(template: str) -> set[str]:
    return {name for name, _ in PLACEHOLDER.findall(template)}


def _locale(path: Path) -> Locale:
    try:
        return Locale.parse(path.stem.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise ParlorError(f"{path.name} is not named after a language, as he.po is.") from None


def _read(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return read_po(file, _locale(path), abort_invalid=True)
    except PoFileError as error:
        raise ParlorError(f"{path.name} can't be read: {error}") from None


def update_catalogues(folder: Path, pot: Path, new_tags: Iterable[str] = ()) -> None:
    source = Catalog(project="Card Parlor")
    for template, files in all_templates().items():
        source.add(template, locations=[(file, 0) for file in sorted(files)])
    _write(pot, source)
    for path in {*folder.glob("*.po"), *(folder / f"{tag}.po" for tag in new_tags)}:
        catalog = _read(path) if path.exists() else Catalog(_locale(path), fuzzy=False)
        catalog.update(source)
        _write(path, catalog)


def _write(path: Path, catalog: Catalog) -> None:
    for message in catalog:
        # Editors would check our placeholders by Python's rules.
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalog, include_lineno=False)


if __name__ == "__main__":
    BUILD.mkdir(exist_ok=True)
    update_catalogues(LOCALES, BUILD / "messages.pot", sys.argv[1:])
