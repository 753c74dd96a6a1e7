"""Long text made short, in characters that a link or a JSON string can hold as they are."""

import base64
import zlib
from functools import lru_cache


@lru_cache(maxsize=2)
def pack(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(field: str, longest: int) -> str | None:
    """None if it is damaged, or would come to more bytes than `longest`."""
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(field + "=="), longest).decode()
    except (ValueError, zlib.error):
        return None
    return text if unpacker.eof else None


def unpack_start(field: str, length: int) -> bytes:
    """Up to that many bytes, unchecked. Empty if even those are damaged."""
    try:
        start = base64.urlsafe_b64decode(field[: 4 * (length // 3)] + "==")
        return zlib.decompressobj().decompress(start, length)
    except (ValueError, zlib.error):
        return b""
