"""From a program's text to the fewest bytes on disk, and back."""

import ast
import io
import re
import tokenize
import zlib
from collections.abc import Iterator
from contextlib import suppress

from golfkit.shorten.syntax.spelling import STRING_BREAK, constant
from golfkit.shorten.syntax.tree import parse

LATIN_1 = b"#coding:L1\n"
LARGEST_UNPACKED = 2**20


def decoded(source: bytes) -> str:
    """The text as Python reads it, less any line that declares its encoding."""
    encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
    text = re.sub(r"\r\n?", "\n", source.decode(encoding))
    return re.sub(r"\A(.*\n)??[ \t]*#.*coding[:=].*\n", r"\1", text)


def encoded(text: str) -> bytes:
    """The text in UTF-8, or in Latin-1 where that pays for the line that declares it."""
    plain = text.encode(errors="backslashreplace")
    if len(plain) - len(text) > len(LATIN_1) and max(text) <= "\xff":
        return LATIN_1 + text.encode("latin-1")
    return plain


def packed(text: str) -> bytes:
    """A program that decompresses the text and runs it."""
    return min(_packings(encoded(text)), key=len)


def _packings(data: bytes) -> Iterator[bytes]:
    for window in (9, 15):
        for memory in (1, 2, 9):
            for strategy in (zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED):
                packer = zlib.compressobj(9, zlib.DEFLATED, -window, memory, strategy)
                payload = (packer.compress(data) + packer.flush()).decode("latin-1")
                string = constant(payload).replace(STRING_BREAK, "\n")
                code = f'import zlib\nexec(zlib.decompress(bytes({string},"L1"),-{window}))'
                yield LATIN_1 + code.encode("latin-1")


def unpacked(text: str) -> str:
    """The program that a packed one decompresses and runs, or else the text itself."""
    strings = [n.value for n in ast.walk(parse(text)) if isinstance(n, ast.Constant)]
    for string in strings if "decompress" in text and "exec" in text else ():
        for window in (-15, 15):
            with suppress(zlib.error, TypeError, ValueError, SyntaxError):
                data = string.encode("latin-1") if isinstance(string, str) else string
                inner = zlib.decompressobj(window).decompress(data, LARGEST_UNPACKED)  # type: ignore[arg-type]
                if len(inner) > 20 and parse(inner):
                    return decoded(inner)
    return text
