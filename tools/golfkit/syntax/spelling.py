"""The shortest spelling of each literal, and of the gap between two pieces of code."""

import math
import re
from collections.abc import Iterator

# Stands for a line break inside a string, which must not be indented with the code around it.
STRING_BREAK = "\0"
QUOTES = ('"', "'", '"""', "'''")

_ENDS_IN_NUMBER = re.compile(r"(?<![\w.])(0x[\da-f]+|(\d+\.?\d*|\.\d+)(e-?\d+)?j?)$")
_MAY_TOUCH_A_NUMBER = re.compile(r"(and|else|for|if|in|is|not|or)\b")
_SPECIAL = re.compile("[\\\\\n\r\0\ud800-\udfff]")
_SPECIAL_IN_BYTES = re.compile("[\\\\\n\r\0\x80-\xff]")
_ESCAPE_LETTERS = "\n\r\0\\'\"abfnrtvxNuU01234567"


def glue(first: str, *rest: str) -> str:
    """The pieces joined, with a space only where the tokenizer needs one."""
    for piece in rest:
        if first and piece and _in_word(first[-1]) and _in_word(piece[0]):
            first += piece if _number_may_touch(first, piece) else " " + piece
        else:
            first += piece
    return first


def _in_word(character: str) -> bool:
    return character.isalnum() or character == "_" or character > "\x7f"


def _number_may_touch(left: str, right: str) -> bool:
    if left[-1] not in "0123456789abcdefj" or not _MAY_TOUCH_A_NUMBER.match(right):
        return False
    found = _ENDS_IN_NUMBER.search(left, max(0, len(left) - 40))
    if not found:
        return False
    if found[0].startswith("0x"):
        return right[0] not in "aef"
    return not (found[0] == "0" and right[0] == "o")  # 0o starts an octal number


def constant(value: object) -> str:
    """The shortest literal for a value that is not negative."""
    if isinstance(value, str | bytes):
        return min(_strings(value), key=len)
    if isinstance(value, float):
        return _float(value)
    if isinstance(value, complex):
        return _float(value.imag).removesuffix(".") + "j"
    if type(value) is int:
        return hex(value) if value.bit_length() > 9999 else min(str(value), hex(value), key=len)
    return "..." if value is ... else repr(value)


def _float(value: float) -> str:
    if math.isinf(value):
        return "2e308"
    if not value:
        return "0."
    mantissa, _, power = repr(value).partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits = (whole + fraction).rstrip("0")
    scientific = f"{digits.lstrip('0')}e{int(power or 0) + len(whole) - len(digits)}"
    return scientific if power else min(mantissa.strip("0"), scientific, key=len)


def _strings(value: str | bytes) -> Iterator[str]:
    prefix = "b" if isinstance(value, bytes) else ""
    text = value.decode("latin-1") if isinstance(value, bytes) else value
    for quote in QUOTES:
        yield prefix + quote + escaped(text, quote, in_bytes=bool(prefix)) + quote
        if "\\" in text and _can_be_raw(text, quote) and (text.isascii() or not prefix):
            yield "r" + prefix + quote + text + quote


def _can_be_raw(text: str, quote: str) -> bool:
    return text.isprintable() and quote[0] not in text and not text.endswith("\\")


def escaped(text: str, quote: str, *, in_bytes: bool = False) -> str:
    """The text as it stands between two of these quotes."""

    def escape(found: re.Match[str]) -> str:
        character, following = found[0], text[found.end() : found.end() + 1]
        if character == "\\":
            # Python keeps a backslash that starts no escape.
            is_bare = following <= ("\x7f" if in_bytes else "\xff")
            harmless = is_bare and following not in _ESCAPE_LETTERS + "{}"
            return "\\" if harmless else "\\\\"
        if character == "\n" and len(quote) == 3:
            return STRING_BREAK
        if character == "\0":
            return "\\000" if "0" <= following <= "7" else "\\0"
        return ascii(character)[1:-1]

    body = (_SPECIAL_IN_BYTES if in_bytes else _SPECIAL).sub(escape, text)
    if len(quote) == 1:
        return body.replace(quote, "\\" + quote)
    mark = quote[0]
    last = "\\" + mark if body.endswith(mark) else ""
    return (body[:-1] if last else body).replace(quote, f"{mark}{mark}\\{mark}") + last
