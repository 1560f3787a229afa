"""Three characters of the program in each, as its remainders by 101, 102 and 103."""

import ast
import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations
from typing import NamedTuple

from golfkit.packing.packer import Packer
from golfkit.packing.repeating import packed_loops, unpacked_with
from golfkit.packing.wrapping import in_ascii, quoted, runner

MODULI = b"efg"
PRODUCT = math.prod(MODULI)
MOST_IN_A_CHARACTER = 20
_OPERATORS = (
    ast.Add,
    ast.Sub,
    ast.Mod,
    ast.FloorDiv,
    ast.RShift,
    ast.BitAnd,
    ast.BitOr,
    ast.BitXor,
)


class Decoder(NamedTuple):
    code: str  # gives a byte, from the character `c` and the modulus `i`
    remainder: Callable[[int], int]  # that gives this byte


ONE_LINE = Decoder("ord(c)%i+32", lambda byte: byte - 32)
# A remainder of 0 gives a line feed, and those from -100 to -1 give the bytes from 27 to 126.
LINES = Decoder("ord(c)%-i%117+10", lambda byte: 0 if byte == 10 else byte - 127)


def pack(text: str) -> bytes:
    whole = f"{runner(text)}({_tripled(in_ascii(text))})"
    return min([whole, *packed_loops(text, len(MODULI), _tripled)], key=len).encode()


def _tripled(plain: str) -> str:
    if re.search(r"[^\n -~]", plain):
        raise UnicodeError("a remainder gives only printable ASCII or a line feed")
    decoder = LINES if "\n" in plain else ONE_LINE
    data = plain.encode() + b" " * (-len(plain) % 3)
    remainders = [*map(decoder.remainder, data)]
    # The order of the moduli decides which characters come out as surrogates, and need escapes.
    endings = (
        f'for c in{quoted("".join(_characters(remainders, order)))}for i in b"{order.decode()}"'
        for order in map(bytes, permutations(MODULI))
    )
    return f"bytes({decoder.code}{min(endings, key=len)})"


def _characters(remainders: list[int], moduli: bytes) -> Iterator[str]:
    """By the Chinese remainder theorem."""
    units = [PRODUCT // each * pow(PRODUCT // each, -1, each) for each in moduli]
    for at in range(0, len(remainders), 3):
        point = sum(map(int.__mul__, units, remainders[at : at + 3])) % PRODUCT
        yield chr(point + PRODUCT * (point < 128))  # no quote, line end or NUL


def _bytes_in(argument: ast.expr) -> bytes | None:
    """Golfers vary the arithmetic, so it is worked out, once it is seen to be nothing more."""
    match argument:
        case ast.Call(ast.Name("bytes"), [ast.GeneratorExp() | ast.ListComp() as loop], []):
            sizes = sorted(len(_items(clause)) for clause in loop.generators)
            is_small = sizes[0] > 0 and math.prod(sizes[:-1]) <= MOST_IN_A_CHARACTER
            if is_small and _is_arithmetic(loop.elt):
                code = compile(ast.Expression(loop), "packed", "eval")
                return bytes(eval(code, {"__builtins__": {"ord": ord}}))
    return None


def _items(clause: ast.comprehension) -> Sequence[object]:
    """The characters or the numbers that a plain clause runs over."""
    items = ast.literal_eval(clause.iter)
    is_flat = isinstance(items, str) or all(isinstance(each, int) for each in items)
    return items if is_flat and isinstance(clause.target, ast.Name) and not clause.ifs else ()


def _is_arithmetic(node: ast.expr) -> bool:
    """Of a kind that cannot make a large value."""
    match node:
        case ast.BinOp(left, operator, right):
            return isinstance(operator, _OPERATORS) and all(map(_is_arithmetic, (left, right)))
        case ast.UnaryOp(_, operand) | ast.Call(ast.Name("ord"), [operand], []):
            return _is_arithmetic(operand)
        case ast.BoolOp(_, values):
            return all(map(_is_arithmetic, values))
        case ast.Name() | ast.Constant(int()):
            return True
    return False


packer = Packer("pack three to one", pack, partial(unpacked_with, _bytes_in))
