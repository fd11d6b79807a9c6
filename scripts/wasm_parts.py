"""Cuts the arcade's wasm in two, so that Sky Lobby plays before the other games' code has come.

Both parts are as long as the whole, which is their bitwise OR. In the first, the other games'
functions are zeros, which is `unreachable`. The second holds only those functions.
"""

import io
import re
from collections.abc import Iterator

CUSTOM, IMPORTS, CODE = 0, 2, 10
FUNCTION_NAMES = 1
HEADER = b"\0asm\1\0\0\0"
# A v0 symbol spells out its module and its type arguments, perhaps by a reference back.
LATER_GAME = re.compile(rb"(5games|NtB[0-9A-Za-z]*_)4(tank|deck)")


def read_number(stream: io.BytesIO) -> int:
    number, shift = 0, 0
    while (byte := stream.read(1)[0]) & 0x80:
        number, shift = number | (byte & 0x7F) << shift, shift + 7
    return number | byte << shift


def number_bytes(number: int) -> bytes:
    rest = number >> 7
    return bytes([number & 0x7F | 0x80]) + number_bytes(rest) if rest else bytes([number])


def read_bytes(stream: io.BytesIO) -> bytes:
    return stream.read(read_number(stream))


def sections(stream: io.BytesIO) -> Iterator[tuple[int, bytes]]:
    while kind := stream.read(1):
        yield kind[0], read_bytes(stream)


def section(kind: int, content: bytes) -> bytes:
    return bytes([kind]) + number_bytes(len(content)) + content


def module(found: list[tuple[int, bytes]]) -> bytes:
    return HEADER + b"".join(section(kind, body) for kind, body in found if kind != CUSTOM)


def without_names(wasm: bytes) -> bytes:
    return module(list(sections(io.BytesIO(wasm[len(HEADER) :]))))


def with_payload(wasm: bytes, payload: bytes) -> bytes:
    return wasm + section(CUSTOM, b"\x07payload" + payload)


def function_names(found: list[tuple[int, bytes]]) -> dict[int, bytes]:
    names = next(body for kind, body in found if kind == CUSTOM and body.startswith(b"\x04name"))
    stream = io.BytesIO(dict(sections(io.BytesIO(names[5:])))[FUNCTION_NAMES])
    return {read_number(stream): read_bytes(stream) for _ in range(read_number(stream))}


def split(wasm: bytes) -> tuple[bytes, bytes]:
    found = list(sections(io.BytesIO(wasm[len(HEADER) :])))
    names, contents = function_names(found), dict(found)
    # It imports nothing but functions, and their numbers come first.
    imported = read_number(io.BytesIO(contents[IMPORTS]))
    code, stream = bytearray(contents[CODE]), io.BytesIO(contents[CODE])
    for index in range(imported, imported + read_number(stream)):
        length = len(read_bytes(stream))
        if LATER_GAME.search(names.get(index, b"")):
            code[stream.tell() - length : stream.tell() - 1] = bytes(length - 1)
    first = module([(kind, bytes(code) if kind == CODE else body) for kind, body in found])
    return first, bytes(one ^ other for one, other in zip(first, module(found)))
