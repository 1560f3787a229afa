"""From a program's text to the fewest bytes on disk, and back."""

import io
import re
import tokenize

LATIN_1 = b"#coding:L1\n"
# Python reads the second line for it only if the first holds no code.
_DECLARATION = re.compile(r"\A([ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*coding[:=][ \t]*[-\w.].*\n")


def decoded(source: bytes) -> str:
    """The text as Python reads it, less any line that declares its encoding."""
    encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
    text = re.sub(r"\r\n?", "\n", source.decode(encoding))
    return _DECLARATION.sub(r"\1", text)


def encodings(text: str) -> list[bytes]:
    """The text in UTF-8, and in Latin-1 where that pays for the line that declares it."""
    plain = text.encode(errors="backslashreplace")
    if len(plain) - len(text) > len(LATIN_1) and max(text) <= "\xff":
        return [plain, LATIN_1 + text.encode("latin-1")]
    return [plain]


def encoded(text: str) -> bytes:
    """The text in the fewest bytes."""
    return encodings(text)[-1]
