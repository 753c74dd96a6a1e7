"""Packs the large files as xz, and writes the .gz twins that `parlor serve` sends."""

import gzip
import hashlib
import lzma
import os
from collections.abc import Iterable
from pathlib import Path

from game.sitebuild.files import CACHE

ALREADY_COMPRESSED = (".png", ".jpg", ".woff2", ".zip", ".gz", ".bin")
# Neither WebAssembly nor bytecode is laid out in words of four bytes, which is the default.
XZ_FILTER = {"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}


def xz(data: bytes, **settings: int) -> bytes:
    """With CRC32, the one check that the page's unpacker is sure to have."""
    chosen = XZ_FILTER | {"dict_size": max(len(data), 4096)} | settings
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[chosen])


def xz_once(data: bytes) -> bytes:
    """As tightly as can be. That takes seconds, so the result is kept by its contents."""
    kept = CACHE / f"{hashlib.sha256(repr(XZ_FILTER).encode() + data).hexdigest()[:20]}.xz"
    if not kept.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        partial = kept.with_suffix(f".{os.getpid()}")
        partial.write_bytes(xz(data, preset=9 | lzma.PRESET_EXTREME))
        partial.replace(kept)
    return kept.read_bytes()


def write_gzip_twins(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.suffix not in ALREADY_COMPRESSED:
            packed = gzip.compress(path.read_bytes(), mtime=0)
            if len(packed) <= 0.95 * path.stat().st_size:
                path.with_name(f"{path.name}.gz").write_bytes(packed)
