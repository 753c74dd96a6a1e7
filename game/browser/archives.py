"""Lets Python import from the archives that are fetched on first use."""

import lzma
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

from game.app.archives import STYLE_SHEET, STYLED, NotFetched, archive_of


class Archives:
    """Asked last, so that a package may have modules in several archives."""

    def __init__(self) -> None:
        self.paths: dict[str, str] = {}
        self.styles: dict[str, str] = {}
        """Of the archives that have been added, here or before a snapshot."""

    def add(self, name: str, packed: bytes) -> bool:
        """Whether it was whole."""
        path = f"/{name}.zip"
        try:
            Path(path).write_bytes(lzma.decompress(packed))
        except lzma.LZMAError:
            return False
        self.paths[name] = path
        if name in STYLED:
            self.styles[name] = zipimporter(path).get_data(STYLE_SHEET).decode()
        return True

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if (archive := archive_of(name)) and archive not in self.paths:
            raise NotFetched(archive)
        folder = name.rpartition(".")[0].replace(".", "/")
        found = (zipimporter(f"{each}/{folder}").find_spec(name) for each in self.paths.values())
        return next(filter(None, found), None)


ARCHIVES = Archives()
sys.meta_path.append(ARCHIVES)
