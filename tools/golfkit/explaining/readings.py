"""What golfed forms mean, in plain words.

A reading has a pattern, as syntax/patterns.py takes it, and the name of the shortener's rewrite
that makes the form, where there is one. The first reading that fits a piece of code is shown.
"""

import ast
import builtins
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from golfkit.syntax.patterns import Match


class Reading(NamedTuple):
    pattern: str
    meaning: str  # with the pattern's letters in braces
    rewrite: str = ""
    where: Callable[[Match], object] = lambda found: True
    tested: bool = False  # whether it holds only where just the truth of the form matters


def _is(letter: str, *kinds: type) -> Callable[[Match], bool]:
    return lambda found: isinstance(found[letter], kinds)


def _holds(letter: str, *kinds: type) -> Callable[[Match], bool]:
    return lambda found: isinstance(getattr(found[letter], "value", None), kinds)


def _is_function(found: Match) -> bool:
    value: Any = found["A"]
    is_method = isinstance(value, ast.Attribute) and isinstance(value.value, ast.Constant)
    return is_method or (isinstance(value, ast.Name) and hasattr(builtins, value.id))


def _is_large(found: Match) -> bool:
    return bool(found["N"].value > 255)


SUMS, CHOICE, TRUTH = "simplify arithmetic", "choose without if", "use a truth value directly"
SEQUENCE, SHORTCUT, FLOW = "use a sequence idiom", "take a shortcut", "simplify control flow"
STREAMS, COMPARE = "read or print more briefly", "compare more briefly"
_TEST = _is("C", ast.Compare)

READINGS = (
    Reading("-~A", "is {A} + 1", SUMS),
    Reading("~-A", "is {A} - 1", SUMS),
    Reading("A - ~B", "is {A} + {B} + 1", SUMS),
    Reading("A + ~B", "is {A} - {B} - 1", SUMS),
    Reading("[A, *X][-1]", "is the last item of {X}, or {A} if it has none", CHOICE),
    Reading("[*X, A][0]", "is the first item of {X}, or {A} if it has none", CHOICE),
    Reading("zip(X, X[1:])", "pairs each item of {X} with the next"),
    Reading("X[~A]", "counts from the end: ~0 is the last item", SEQUENCE),
    Reading("~A", "is true unless {A} is -1", SHORTCUT, tested=True),
    Reading("~A", "is -{A} - 1", SUMS),
    Reading("A % N // M", "is 1 where {A} % {N} is {M}, else 0", "count a loop another way",
            lambda found: found["N"].value == found["M"].value + 1),
    Reading("A % N < 1", "is true where {N} divides {A}", COMPARE),
    Reading("A % B", "is true unless {B} divides {A}", TRUTH, tested=True),
    Reading("A - B", "is true where {A} != {B}", TRUTH, tested=True),
    Reading("N >> A & 1", "looks bit {A} up in a table of bits, written as one number"),
    Reading("N % A", "is a table in one number, with an entry for each {A}", where=_is_large),
    Reading("N // A", "is a table in one number, with an entry for each {A}", where=_is_large),
    Reading("A == A", "is false only where {A} is NaN, as after an overflow"),
    Reading("[B, A][C]", "is {A} if {C} else {B}, but works out both", CHOICE),
    Reading("(B, A)[C]", "is {A} if {C} else {B}, but works out both", CHOICE),
    Reading("S[C::2]", "has two words woven together, and {C} picks one", CHOICE),
    Reading("S[C]", "picks a character; False is 0 and True is 1", CHOICE, _TEST),
    Reading("S[A]", "looks a character up in a table", CHOICE, _is("A", ast.BinOp)),
    *(Reading(e, "is {S} if {C}, else ''", CHOICE, _TEST) for e in ("S * C", "C * S")),
    Reading("A * S", "is {S} so many times, and '' for 0", CHOICE, _is("A", ast.BinOp)),
    *(Reading(e, "is {A} if {C}, else 0 or empty", CHOICE, _TEST) for e in ("A * C", "C * A")),
    Reading("A + C", "adds 1 if {C}", TRUTH, _TEST),
    Reading("A - C", "takes 1 off if {C}", TRUTH, _TEST),
    Reading("V += C", "adds 1 to {V} if {C}", TRUTH, _TEST),
    Reading("C and A or B", "is {A} if {C} else {B}, as long as {A} is true", CHOICE),
    Reading("A or B;", "does {B} unless {A} is true", FLOW),
    Reading("A and B;", "does {B} only if {A} is true", FLOW),
    Reading("-V * X or B", "ends the recursion: it gives {X} once {V} is below 0", CHOICE),
    Reading("A or B", "is {B} where {A} is 0, False or empty", CHOICE, _is("A", ast.BinOp)),
    Reading("S[A:B]", "cuts a word out of the text, or nothing", CHOICE),
    Reading("X[C:]", "drops the first item if {C}", TRUTH, _TEST),
    Reading("X[N:]", "is true where {X} has over {N} items", TRUTH, tested=True),
    Reading("A > []", "is true where {A} is not empty", TRUTH),
    Reading("A > S", "compares by character codes", SHORTCUT),
    Reading("A < S", "compares by character codes", SHORTCUT),
    Reading("[*X]", "is list({X})", SEQUENCE),
    Reading("{*X}", "is set({X})", SEQUENCE),
    Reading("(*X,)", "is tuple({X})", SEQUENCE),
    Reading("*V, = X", "is {V} = list({X})", SEQUENCE),
    Reading("V, *W = X", "gives {V} the first item, and {W} a list of the rest", SEQUENCE),
    Reading("V, = X", "gives {V} the only item", SHORTCUT),
    Reading("V += A,", "is {V}.append({A})", "update in place"),
    Reading("X[::-1]", "is {X} reversed", SEQUENCE),
    Reading("zip(*X)", "gives the columns of {X}"),
    Reading("sum(X, [])", "joins the lists in {X} into one", "simplify a comprehension"),
    Reading("filter(int, X)", "keeps the items that are not 0", SHORTCUT),
    Reading("X.replace(*S)", "replaces the first character of {S} with the second"),
    Reading("X.replace(A, B, -C)", "replaces only if {C}, as a count of -1 is all and 0 none"),
    Reading("S.split()", "is a list of those words", "write a literal more briefly"),
    Reading("X % A", "writes repr({A}) into the text, cut short if a number is given",
            where=lambda found: re.search(r"%[.\d]*[ar]", str(getattr(found["X"], "value", "")))),
    Reading("open(0)", "is standard input, a line at a time", STREAMS),
    Reading("open(0, S)", "is standard input, as bytes: its items are numbers", STREAMS),
    Reading("print(end=A)", "prints with no newline", STREAMS),
    Reading("print(*X)", "prints the items with spaces between", STREAMS),
    Reading("print(*X, sep=S)", "prints {S}.join({X})", STREAMS),
    Reading("V = A", "gives {A} a shorter name", "name what is repeated", _is_function),
    Reading("V = W = A", "gives both names one value", "join or split assignments"),
    Reading("exec(A * B)", "runs the code in the string again and again, as a loop"),
    Reading("X[A]", "looks a number up in a table of bytes", SHORTCUT, _holds("X", bytes)),
)  # fmt: skip
