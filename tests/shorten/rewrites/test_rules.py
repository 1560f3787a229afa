"""Each template of each rule fires on one of the rule's examples, and keeps the answer there."""

import contextlib
import copy
import io
import math
import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from unittest import mock

import pytest

from golfkit.shorten.rewrites.catalogue import catalogue
from golfkit.shorten.rewrites.kit import Program, table
from golfkit.shorten.rewrites.kit.tables import ALL_RULES
from golfkit.syntax.printer import text

pytestmark = pytest.mark.filterwarnings("ignore")

# What an example may use, with a value for each run; and standard input, `math` and `re` too.
VARIABLES = {
    "n": [0, 1, 2, 3, 7, 12],
    "m": [2, 3, 2, 1, 4, 5],
    "k": [3, 0, 2, -4, 8, -1],
    "x": [0.0, 2.5, -1.25, 7.0, 3.75, -6.5],
    "c": ["a", "B", "z", "7", "b", "Q"],
    "s": ["ab", "abBc", "cab", "xy", "banana", "to"],
    "t": ["ba", "x", "cab", "abc", "nb", "zz"],
    "xs": [[1, 2], [5, 3, 3], [2, 0, -1, 7], [4, 4, 1], [6, 9, 4, 2], [-3, 1, 11]],
    "ys": [[3, 0], [1], [2, 2, 5], [0, 8], [7], [4, -4]],
    "zs": [[], [0], [1, 2], [], [5], [0, 3]],
    "ws": [["a"], ["to", "be"], ["one", "three", "a"], ["x", "y"], ["bb", "a"], ["it", "isn't"]],
    "ps": [[(1, 2)], [(3, 1), (0, 4)], [], [(2, 2)], [(9, 5)], [(1, 0), (1, 6)]],
    "g": [[[1, 2]], [[3, 1], [0, 4]], [], [[2, 2, 7]], [[9, 5]], [[1, 0], [1, 6]]],
    "d": [{"a": number, "b": 2 * number} for number in range(1, 7)],
}
RUNS = [dict(zip(VARIABLES, row, strict=True)) for row in zip(*VARIABLES.values(), strict=True)]

catalogue()
RULES = ALL_RULES.copy()


def as_function(example):
    """The example as a function's body. It hands over its variables, however it ends."""
    with contextlib.suppress(SyntaxError):
        example = compile(example, "", "eval") and f"return {example}"
    names = ",".join(VARIABLES)
    return (
        f"def f({names}):\n try:\n{textwrap.indent(example, '  ')}\n finally:left.append(locals())"
    )


def plain(value):
    """As a judge would see it: a tuple passes for a list, and so here does an iterator."""
    is_listed = isinstance(value, list | tuple | range | Iterator)
    return [plain(item) for item in value] if is_listed else value


def outcome(source, values):
    stdin, left = io.StringIO("\n".join(values["ws"]) + "\n"), []
    namespace = vars(math) | {"math": math, "sys": sys, "exit": sys.exit, "pow": pow, "left": left}
    namespace |= {"re": re, "stdin": stdin, "open": lambda _: stdin}
    with contextlib.redirect_stdout(io.StringIO()) as output, mock.patch("sys.stdin", stdin):
        exec(source, namespace)
        try:
            result = plain(namespace["f"](**copy.deepcopy(values)))
        except (KeyError, SystemExit) as error:  # some examples end so
            result = repr(error)
    changed = {name: plain(left[0][name]) for name in values if left[0][name] != values[name]}
    return result, output.getvalue(), changed


def outcomes(source):
    return [outcome(source, values) for values in RUNS]


def keeps(source, expected):
    """Of a rule's templates, some are meant for other types."""
    try:
        return outcomes(source) == expected
    except Exception:
        return False


def is_proved(rule, template, example):
    source = as_function(example)
    expected = outcomes(source)
    assert any(each != expected[0] for each in expected), f"{example} ignores its inputs"
    proposed = {edit.text() for edit in table(replace(rule, templates=[template]))(Program(source))}
    return any(keeps(each, expected) for each in proposed)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_each_template_keeps_the_answer_of_an_example(rule):
    unproved = [
        text(template)
        for template in rule.templates
        if not any(is_proved(rule, template, example) for example in rule.examples)
    ]
    assert unproved == []
