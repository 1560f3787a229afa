"""Two bytes of the program in each character, through UTF-16."""

import ast
from contextlib import suppress

from golfkit.packing.packer import Packer
from golfkit.packing.wrapping import data_in, in_ascii, quoted, runner


def pack(text: str) -> bytes:
    # A pair may be half of a surrogate, which no text can hold. Shifting them all may mend that.
    for variant in (text, "\n" + text):
        with suppress(UnicodeError):
            return _packed(variant, runner(text))
    return _packed(in_ascii(text), runner(text))


def _packed(text: str, run: str) -> bytes:
    data = text.encode()
    pairs = (data + b" " * (len(data) % 2)).decode("utf-16-le")
    return f'{run}(bytes({quoted(pairs)},"u16")[2:])'.encode()


def unpack(argument: ast.expr) -> str | bytes | None:
    data = data_in(argument)
    return data and data.strip()


packer = Packer("pack two to one", pack, unpack)
