"""The printer emits no needless byte, and never changes what a program means."""

import ast
import random
import sys
from pathlib import Path

import pytest

from golfkit.packing.encoding import decoded, encoded
from golfkit.packing.packers.deflated import pack as packed
from golfkit.packing.unpacking import unpacked
from golfkit.syntax.printer import source
from golfkit.syntax.tree import parse
from shorten.proposals import printed


def tight(text):
    return source(parse(text))


@pytest.mark.parametrize(
    ("loose", "expected"),
    [
        ("x = 1 if a else 2", "x=1if a else 2"),
        ("for (*a, b) in [c]:\n    pass", "for*a,b in[c]:pass"),
        ("if a:\n    b\n    c\nelse:\n    if d:\n        e", "if a:b;c\nelif d:e"),
        (
            "def f():\n    while a:\n        b\n    return (1, 2)",
            "def f():\n while a:b\n return 1,2",
        ),
        ("x = 'it\\'s', \"a\\\"b\"", "x=\"it's\",'a\"b'"),
        ("x = (a * b) + (c ** (-d)) - (e - f)", "x=a*b+c**-d-(e-f)"),
        ("x = (-a) ** 2, (1).real, (a, b)[(c, d)]", "x=(-a)**2,1 .real,(a,b)[c,d]"),
        ("f((x for x in y))", "f(x for x in y)"),
        ("while (a := b): f((c := d))", "while a:=b:f(c:=d)"),
        ("x = 0.50, 1000.0, 0.00001, 2.0, 1_000", "x=.5,1e3,1e-5,2.,1000"),
        ("from m import (a)\nfrom m import *", "from m import a;from m import*"),
        ("x = 0 or 5, 10 or 5, a0 or 5", "x=0 or 5,10or 5,a0 or 5"),
        ("x = [0 for x in y]", "x=[0for x in y]"),
        ('x = [0x1 for i in "a"]', 'x=[1for i in"a"]'),
        ("x = [0xffffffffffff for i in a]", "x=[0xffffffffffff for i in a]"),
        ("x = 0xffffffffffff if a else b", "x=0xffffffffffffif a else b"),
        ("print((7,) * 2)", "print((7,)*2)"),
        ("print({(a := 1, b := 2)})", "print({(a:=1,b:=2)})"),
        ('f"{{x}}{x=}"', 'f"{{x}}{x=}"'),
    ],
)
def test_prints(loose, expected):
    assert tight(loose) == expected
    assert ast.dump(parse(expected)) == ast.dump(parse(loose))


def test_lines_of_a_string_are_not_indented_with_the_code():
    text = "if 1:\n    if 2:\n        print('a\\n\\n\\n\\n\\n\\nb')"
    assert tight(text) == 'if 1:\n if 2:print("""a\n\n\n\n\n\nb""")'


def test_any_string_reads_back():
    chance = random.Random(0)
    for _ in range(3000):
        value = "".join(chance.choices("'\"\\\n\r\0{}n0dé\udc80 ", k=chance.randrange(12)))
        for each in (value, value.encode(errors="replace")):
            assert parse(tight(f"x={each!r}").encode()).body[0].value.value == each


def test_quotes_inside_an_f_string_suit_this_python():
    nested = 'print(f"{"a"}")' if sys.version_info >= (3, 12) else "print(f\"{'a'}\")"
    assert printed(tight(nested)) == "a\n"
    assert len(tight(nested)) == len(nested)


class Flattened(ast.NodeTransformer):
    """Leaves out what the printer drops on purpose, as it means nothing."""

    def visit_BoolOp(self, node):
        """The brackets of `a and (b and c)`."""
        self.generic_visit(node)
        runs = (
            v.values if type(getattr(v, "op", 0)) is type(node.op) else [v] for v in node.values
        )
        return ast.BoolOp(node.op, [value for run in runs for value in run])

    def visit_Constant(self, node):
        """The u of `u"text"`."""
        return ast.Constant(node.value)


MODULES = sorted(Path(ast.__file__).parent.glob("*.py"))


@pytest.mark.parametrize("part", range(4))
@pytest.mark.slow
def test_the_standard_library_reads_back_as_the_same_trees(part):
    def dump(text):
        return ast.dump(Flattened().visit(parse(text)))

    assert len(MODULES) > 100
    sources = {path.name: path.read_bytes() for path in MODULES[part::4]}
    assert [name for name, text in sources.items() if dump(tight(text)) != dump(text)] == []


def test_latin_1_is_used_only_where_it_pays():
    assert encoded('print("é")') == 'print("é")'.encode()
    text = f'print("{"é" * 20}")'
    assert encoded(text) == b"#coding:L1\n" + text.encode("latin-1")
    assert decoded(encoded(text)) == text


@pytest.mark.slow
def test_a_packed_program_runs_and_unpacks():
    text = f"print({[n**5 for n in range(200)]})"
    assert len(packed(text)) < len(text)
    assert printed(packed(text)) == printed(text)
    assert unpacked(decoded(packed(text))) == text
