"""A program that decompresses its text with zlib, and runs it."""

import ast
import zlib
from collections.abc import Iterator
from contextlib import suppress

from golfkit.measure import BYTES
from golfkit.packing.encoding import LATIN_1, Packer, decoded, encoded
from golfkit.syntax.spelling import STRING_BREAK, constant
from golfkit.syntax.tree import parse

LARGEST_UNPACKED = 2**20


def pack(text: str) -> bytes:
    return min(_packings(encoded(text)), key=BYTES.size)


def _packings(data: bytes) -> Iterator[bytes]:
    for window in (9, 15):
        for memory in (1, 2, 9):
            for strategy in (zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED):
                packer = zlib.compressobj(9, zlib.DEFLATED, -window, memory, strategy)
                payload = (packer.compress(data) + packer.flush()).decode("latin-1")
                string = constant(payload).replace(STRING_BREAK, "\n")
                code = f'import zlib\nexec(zlib.decompress(bytes({string},"L1"),-{window}))'
                yield LATIN_1 + code.encode("latin-1")


def unpack(text: str) -> str | None:
    strings = [n.value for n in ast.walk(parse(text)) if isinstance(n, ast.Constant)]
    for string in strings if "decompress" in text and "exec" in text else ():
        for window in (-15, 15):
            with suppress(zlib.error, TypeError, ValueError, SyntaxError):
                data = string.encode("latin-1") if isinstance(string, str) else string
                inner = zlib.decompressobj(window).decompress(data, LARGEST_UNPACKED)  # type: ignore[arg-type]
                if len(inner) > 20 and parse(inner):
                    return decoded(inner)
    return None


packer = Packer("pack with zlib", pack, unpack)
