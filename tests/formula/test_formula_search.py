"""The search finds what is there to be found, and nothing that Python disagrees with."""

import ast
import random
import warnings

import pytest

from golfkit.formula.allowed import ANYTHING
from golfkit.formula.operators import BINARY, Binding
from golfkit.formula.search import shortest
from golfkit.formula.table import Rules, Table

LETTERS, SMALL = {"x": [*b"AEJNQUXZcf"]}, {"x": range(1, 13)}
GRID = {"a": [n // 4 for n in range(16)], "b": [n % 4 for n in range(16)]}


class Enough(Exception):
    pass


def values(expression, inputs):
    rows = zip(*inputs.values(), strict=True)
    with warnings.catch_warnings(action="ignore"):
        return [eval(expression, dict(zip(inputs, row, strict=True))) for row in rows]


def table(inputs, goal, match="equal"):
    return Table(inputs, [frozenset([int(value)]) for value in goal], match)


def first_within(length, asked, rules=Rules()):  # noqa: B008
    """The first answer that is so short: waiting for proof that it is the best takes longer."""

    def stop(answer):
        raise Enough(answer.expression)

    with pytest.raises(Enough) as found:
        shortest(asked, rules, seconds=100, cores=2, shorter_than=length + 1, on_answer=stop)
    return found.value.args[0]


@pytest.mark.parametrize(
    ("inputs", "planted"),
    [
        (LETTERS, "x*x%23%5"),  # a large value on the way
        (LETTERS, "1-x%17%4"),
        (LETTERS, "8675309%-x%7"),  # a constant too long to try each
        (LETTERS, "x*1234+56789"),
        (LETTERS, "x**3+x*99"),  # no small values at all
        (SMALL, "5678//x%7"),
        (SMALL, "2*x%9or x"),
        (SMALL, "x%3and x"),
        (GRID, "a**b*3^b"),
        ({"x": range(40)}, "987654321987>>x&1"),
        ({"x": range(40)}, "0xfe3b29c1d74a5806e9b3>>x*2&3"),
        ({"x": [10**17, 10**17 + 5, 3]}, "x-1"),
        ({"row": range(9), "n": [3, 1, 4, 1, 5, 9, 2, 6, 5]}, "row*n%7"),
    ],
)
def test_a_planted_expression_is_matched(inputs, planted):
    goal = values(planted, inputs)
    assert values(first_within(len(planted), table(inputs, goal)), inputs) == goal


@pytest.mark.parametrize("seed", range(12))
def test_no_short_expression_is_missed(seed):
    chance = random.Random(seed)
    inputs, goal = chance.choice([LETTERS, SMALL, GRID]), []
    while len({*goal}) < 3:
        atoms = [*inputs, *inputs, *inputs, *"23579"]
        parts = [chance.choice(each) for each in (atoms, "%*+-^&|", atoms, "%*+-^&|", atoms)]
        parts[0] = chance.choice(["", "-", "~"]) + parts[0]
        planted = "".join(parts)
        try:
            goal = values(planted, inputs)
        except ZeroDivisionError:
            continue
    found = shortest(table(inputs, goal), seconds=100)[0]
    assert found.length <= len(planted)
    assert values(found.expression, inputs) == goal


@pytest.mark.parametrize(
    "planted", ["x*1234+56789", "x**3+x*99", "987654321>>x*2&3", 'b"golf is such fun"[x]']
)
def test_a_row_that_allows_anything_hides_no_answer(planted):
    goal = values(planted, SMALL)
    asked = Table(SMALL, [ANYTHING, *(frozenset([value]) for value in goal[1:])])
    assert values(first_within(len(planted), asked), SMALL)[1:] == goal[1:]


@pytest.mark.parametrize("planted", ["x**3*5", "1-x%17%4"])  # large results, and small ones
def test_a_planted_expression_is_matched_modulo(planted):
    goal = values(f"({planted})%11", LETTERS)
    asked = Table(LETTERS, [frozenset([value]) for value in goal], "modulo", 11)
    assert values(f"({first_within(len(planted), asked)})%11", LETTERS) == goal


def test_no_answer_rests_on_overflow():
    inputs = {"x": [2**40 + 3, 2**41 + 5, 2**42 + 9]}
    wrapped = [(x * x + 2**63) % 2**64 - 2**63 for x in inputs["x"]]
    for answer in shortest(table(inputs, wrapped), seconds=0.2):
        assert values(answer.expression, inputs) == wrapped


@pytest.mark.parametrize("operators", [(), ("+",), ("%", "-", "~"), (">", "*", "and")])
@pytest.mark.parametrize("binding", [Binding.OR, Binding.ATOM])
def test_there_is_always_an_answer_and_it_keeps_the_rules(operators, binding):
    chance = random.Random(1)
    goal = [chance.randrange(4) for _ in GRID["a"]]
    answers = shortest(table(GRID, goal), Rules(operators, "a", binding), seconds=0.15)
    assert answers
    for text in (answer.expression for answer in answers):
        assert values(text, GRID) == goal
        with warnings.catch_warnings(action="ignore"):
            nodes = [*ast.walk(ast.parse(text))]
        assert sum(getattr(node, "id", "") == "a" for node in nodes) <= 1
        used = {type(node) for node in nodes if isinstance(node, ast.operator | ast.cmpop)}
        sums = [ast.parse(f"a {symbol} b") for symbol in operators if symbol in BINARY]
        assert used <= {type(node) for tree in sums for node in ast.walk(tree)}
        if binding is Binding.ATOM:
            assert values(f"{text}**2", GRID) == [value**2 for value in goal]


def test_a_look_up_is_plain_text():
    inputs, goal = {"x": range(14)}, [3, 14, 15, 9, 26, 5, 35, 8, 9, 7, 9, 32, 38, 46]
    found = first_within(23, table(inputs, goal))
    assert found.isascii()
    assert found.isprintable()
    assert values(found, inputs) == goal


def test_a_caller_may_want_only_what_is_shorter():
    assert shortest(table(SMALL, values("x%5", SMALL)), shorter_than=3) == []


@pytest.mark.parametrize(
    ("left", "right", "text"),
    [("x%2", "-x", "x%2or-x"), ("x%0", "x", "x%0 or x"), ("x1", "(x)", "x1 or(x)")],
)
def test_a_word_has_only_the_spaces_that_it_needs(left, right, text):
    assert BINARY["or"].written(left, right) == text
