"""Packs the site's larger files, as `assets/web/lzma.js` and `unpack.js` read them."""

import lzma
import struct
from enum import IntEnum

WASM_HEADER_BYTES = 8
CODE_SECTION = 10
# Each byte of a number but its last is at least this.
MORE = 0x80


class Stream(IntEnum):
    OPCODES = 0
    LOCALS = 1
    OFFSETS = 2
    LABELS = 3
    INTEGERS = 4
    LONG_INTEGERS = 5
    FLOATS = 6


# An operand's stream, and whether it is a number of any length or else one byte.
Operand = tuple[Stream, bool]
BYTE: Operand = (Stream.OPCODES, False)
OPERANDS: dict[int, tuple[Operand, ...]] = {
    # block, loop, if, global.get, global.set, memory.size, memory.grow and the 0xFC prefix
    **dict.fromkeys([0x02, 0x03, 0x04, 0x23, 0x24, 0x3F, 0x40, 0xFC], (BYTE,)),
    # br and br_if
    **dict.fromkeys([0x0C, 0x0D], ((Stream.LABELS, True),)),
    # call, whose callee foretells the next opcodes, and call_indirect
    0x10: ((Stream.OPCODES, True),),
    0x11: (BYTE, BYTE),
    # local.get, local.set and local.tee
    **dict.fromkeys([0x20, 0x21, 0x22], ((Stream.LOCALS, True),)),
    # loads and stores
    **dict.fromkeys(range(0x28, 0x3F), (BYTE, (Stream.OFFSETS, True))),
    # constants
    0x41: ((Stream.INTEGERS, True),),
    0x42: ((Stream.LONG_INTEGERS, True),),
    0x43: ((Stream.FLOATS, False),) * 4,
    0x44: ((Stream.FLOATS, False),) * 8,
}


def packed(content: bytes) -> bytes:
    """A `.lzma` file that states its unpacked length, which Python leaves open."""
    options = {"preset": 9 | lzma.PRESET_EXTREME, "dict_size": 4 << 20, "lc": 2, "lp": 0, "pb": 0}
    file = lzma.compress(content, lzma.FORMAT_ALONE, filters=[{"id": lzma.FILTER_LZMA1, **options}])
    return file[:5] + struct.pack("<Q", len(content)) + file[13:]


def state_machine() -> list[tuple[Stream, bytes]]:
    """For each state, the stream that its byte goes to, and the next state by that byte's value.

    A state is the operands that are still to come, so in the first an opcode is due.
    """
    tails = {operands[start:] for operands in OPERANDS.values() for start in range(len(operands))}
    states = [(), *sorted(tails)]
    machine = [(Stream.OPCODES, bytes(states.index(OPERANDS.get(op, ())) for op in range(256)))]
    for state in states[1:]:
        stream, is_number = state[0]
        following = (state if is_number and byte >= MORE else state[1:] for byte in range(256))
        machine.append((stream, bytes(map(states.index, following))))
    return machine


def number_at(wasm: bytes, at: int) -> tuple[int, int]:
    """Its value and its end."""
    if wasm[at] < MORE:
        return wasm[at], at + 1
    rest, end = number_at(wasm, at + 1)
    return wasm[at] % MORE + rest * MORE, end


def end_of_code(wasm: bytes) -> int:
    end, section = WASM_HEADER_BYTES, None
    while section != CODE_SECTION:
        section = wasm[end]
        length, start = number_at(wasm, end + 1)
        end = start + length
    return end


def in_streams(wasm: bytes) -> bytes:
    """Deals the code's bytes into streams of like with like, which packs a tenth smaller.

    The page runs the same machine to join them, so what it misreads costs only size. The result is
    the counts of states and streams, the machine, the streams' lengths, the streams, and the data.
    """
    machine = state_machine()
    streams = [bytearray() for _ in Stream]
    end = end_of_code(wasm)
    state = 0
    for byte in wasm[:end]:
        stream, next_states = machine[state]
        streams[stream].append(byte)
        state = next_states[byte]
    head = bytes([len(machine), len(streams), *(stream for stream, _ in machine)])
    lengths = [struct.pack("<I", len(stream)) for stream in streams]
    return b"".join([head, *(states for _, states in machine), *lengths, *streams, wasm[end:]])
