"""Moves the large tables that play never reads from the hot half's data to the cold half's.

That is safe only while every function that reads one is cold, which test_cold_half.py checks.
"""

from collections.abc import Iterable, Iterator
from io import BytesIO

COLD_TABLES = (
    range(800_544, 1_389_872),  # The Chinese, Japanese and Korean codecs
    range(1_574_128, 2_020_428),  # The names of Unicode's characters
    range(2_828_064, 2_960_000),  # C's own iconv, which Python never calls
)
"""Addresses in Pyodide 314.0.7, from tracing its reads with `wasm-opt --instrument-memory`."""
HEADER_BYTES = 8
DATA, DATA_COUNT = 11, 12
"""The ids of sections."""
SEGMENT_AT, END = b"\x00\x41", b"\x0b"


def with_tables_moved(hot: bytes, cold: bytes) -> tuple[bytes, bytes]:
    sections = list(_sections(hot))
    memory = _memory(dict(sections)[DATA])
    edges = [0, *(edge for each in COLD_TABLES for edge in (each.start, each.stop)), len(memory)]
    between = map(range, edges[::2], edges[1::2])
    rest = (_section(id, body) for id, body in sections if id not in (DATA, DATA_COUNT))
    return (
        hot[:HEADER_BYTES] + b"".join(rest) + _data_section(memory, [*between]),
        cold + _data_section(memory, COLD_TABLES),
    )


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    stream = BytesIO(module[HEADER_BYTES:])
    while id := stream.read(1):
        yield id[0], stream.read(_read_number(stream))


def _memory(data_section: bytes) -> bytes:
    """As its segments leave it. They come in the order of their addresses."""
    stream, memory = BytesIO(data_section), bytearray()
    for _ in range(_read_number(stream)):
        stream.read(len(SEGMENT_AT))
        memory += bytes(_read_number(stream) - len(memory))
        stream.read(len(END))
        memory += stream.read(_read_number(stream))
    return bytes(memory)


def _data_section(memory: bytes, places: Iterable[range]) -> bytes:
    segments = [
        SEGMENT_AT + _number(at.start) + END + _number(len(at)) + memory[at.start : at.stop]
        for at in places
    ]
    return _section(DATA, _number(len(segments)) + b"".join(segments))


def _section(id: int, body: bytes) -> bytes:
    return bytes([id]) + _number(len(body)) + body


def _read_number(stream: BytesIO) -> int:
    """LEB128: seven bits a byte, the lowest first, with the eighth set if more follow."""
    (byte,) = stream.read(1)
    return byte if byte < 0x80 else (byte & 0x7F) + (_read_number(stream) << 7)


def _number(value: int) -> bytes:
    """Always in five bytes, which read the same whether a number has a sign or not."""
    return bytes([*(value >> shift & 0x7F | 0x80 for shift in (0, 7, 14, 21)), value >> 28])
