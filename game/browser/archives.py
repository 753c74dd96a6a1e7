"""Takes in the archives that are fetched on first use, and says which one an import waits for."""

import lzma
import sys
from pathlib import Path

from game.app.archives import NotFetched, archive_of
from game.browser import importer

_ADDED: set[str] = set()


class _LastFinder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if (archive := archive_of(name)) and archive not in _ADDED:
            raise NotFetched(archive)


def add(name: str, packed: bytes) -> bool:
    """Whether it was whole."""
    try:
        importer.add(lzma.decompress(packed))
    except lzma.LZMAError:
        return False
    # A library reads its data from real files.
    for path in [Path(each) for each in importer.FILES if each.endswith(".bin")]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(importer.FILES.pop(str(path)))
    _ADDED.add(name)
    return True


sys.meta_path.append(_LastFinder())
