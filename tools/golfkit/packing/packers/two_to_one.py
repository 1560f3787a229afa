"""Two bytes of the program in each character, through UTF-16."""

from contextlib import suppress
from functools import partial

from golfkit.packing.packer import Packer
from golfkit.packing.repeating import packed_loops, unpacked_with
from golfkit.packing.wrapping import data_in, in_ascii, quoted, runner


def pack(text: str) -> bytes:
    return min([_whole(text), *packed_loops(text, 2, _paired)], key=len).encode()


def _whole(text: str) -> str:
    # A pair may be half of a surrogate, which no text can hold. Shifting them all may mend that.
    for variant in (text, "\n" + text):
        with suppress(UnicodeError):
            return f"{runner(text)}({_paired(variant)})"
    return f"{runner(text)}({_paired(in_ascii(text))})"


def _paired(text: str) -> str:
    data = text.encode()
    pairs = (data + b" " * (len(data) % 2)).decode("utf-16-le")
    return f'bytes({quoted(pairs)},"u16")[2:]'


packer = Packer("pack two to one", pack, partial(unpacked_with, data_in))
