"""Imports from archives in memory, each a marshalled dict of files by their paths.

`zipimport` is slower, and a snapshot would lack its files. This module comes before the standard
library, so it imports only what is built into Python.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder, SourcelessFileLoader, spec_from_file_location

FILES: dict[str, bytes] = {}


class _Loader(SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        return FILES[path]


class _Finder:
    """By a module's whole name, so that a package may have modules in several archives."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = "/" + name.replace(".", "/")
        for file in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if file in FILES:
                return spec_from_file_location(name, file, loader=_Loader(name, file))
        return None


def add(archive: bytes) -> None:
    FILES.update(marshal.loads(archive))


sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder())
