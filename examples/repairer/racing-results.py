#!/usr/bin/env python3
"""Mends a racing save whose table of results is full, by keeping the best result of each event.

The save arrives on standard input and leaves on standard output. Operators see what goes to standard error.
"""

import struct
import sys

HEADER = struct.Struct(">4sBiH")  # RACE, the format, coins, how many results are in use
ROW = struct.Struct(">Hi")  # an event, a time in milliseconds
TABLE_ROWS = 100


def repair(save: bytes) -> bytes:
    if len(save) != HEADER.size + TABLE_ROWS * ROW.size or not save.startswith(b"RACE\x01"):
        sys.exit("This is not a racing save of format 1")
    magic, version, coins, used = HEADER.unpack_from(save)
    if used > TABLE_ROWS:
        sys.exit(f"The save claims {used} results")
    if used < TABLE_ROWS:
        return save

    best: dict[int, int] = {}
    for event, millis in ROW.iter_unpack(save[HEADER.size :]):
        best[event] = min(millis, best.get(event, millis))
    if len(best) == TABLE_ROWS:
        sys.exit("Every result is of another event, so none can go")
    table = b"".join(ROW.pack(*result) for result in best.items())
    return HEADER.pack(magic, version, coins, len(best)) + table.ljust(TABLE_ROWS * ROW.size, b"\0")


if __name__ == "__main__":
    sys.stdout.buffer.write(repair(sys.stdin.buffer.read()))
