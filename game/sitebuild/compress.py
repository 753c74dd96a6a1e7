"""Writes the .gz twins that `parlor serve` sends."""

import gzip
from collections.abc import Iterable
from pathlib import Path

ALREADY_COMPRESSED = (".png", ".jpg", ".woff2", ".zip", ".gz", ".bin")


def write_gzip_twins(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.suffix not in ALREADY_COMPRESSED:
            packed = gzip.compress(path.read_bytes(), mtime=0)
            if len(packed) <= 0.95 * path.stat().st_size:
                path.with_name(f"{path.name}.gz").write_bytes(packed)
