"""Tables as questions lay them out: each is read rightly, or refused with a line's number."""

import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golfkit.errors import GolfError
from golfkit.formats.case import NO_OUTPUT, Case, Input
from golfkit.formats.tables.reading import Signature, read_table
from support import assert_fault

SUM = [([3, 4], 7), ([1, -2], -1)]
SQUARE = [([2], 4), ([3], 9)]
EVEN = [([2], True), ([3], False)]

READ = {
    # Arrows
    **{f"2 {a} 4\n3{a}9": SQUARE for a in ["->", "-->", "=>", "==>", "→", "⇒", "↦", "⟶", "—>"]},
    "2 = 4\n3 == 9": SQUARE,
    "2: 4\n3 : 9": SQUARE,
    "f(3, 4) = 7\nf(1,-2)=-1": SUM,
    "assert add(3, 4) == 7\nassert add(1, -2) == -1": SUM,
    "f(100,200) = 3": [([100, 200], 3)],
    "f((1, 2)) -> 3": [([[1, 2]], 3)],
    "a = 3, b = 4 -> 7\na=1 b=-2 -> -1": SUM,
    "n=2: 4\nn=3: 9": SQUARE,
    '"a -> b" -> "=>" # c -> d': [(["a -> b"], "=>")],
    '"#", "//" -> "|"': [(["#", "//"], "|")],
    # Values
    "[1, 2], 3 -> 6\n(1, 2) -> 3\n5 -> falsy": [([[1, 2], 3], 6), ([1, 2], 3), ([5], False)],
    "(1, 2) -> 3\n[4] -> 4": [([[1, 2]], 3), ([[4]], 4)],
    "([1, 2]) -> (3)": [([[1, 2]], 3)],
    "-> 5": [([], 5)],
    "1 -> 2, 3": [([1], [2, 3])],
    '"ab" "cd" -> "acbd"': [(["ab", "cd"], "acbd")],
    "['a' 'b'] -> [[1 2] [3 -4]]": [([["a", "b"]], [[1, 2], [3, -4]])],
    "3 4 -> 7\n1 -2 -> -1": SUM,
    "[true, None], null -> FALSE": [([[True, None], None], False)],
    "{'a': (1,), \"b\": {}} -> 0x10": [([{"a": [1], "b": {}}], 16)],
    "1_000, .5, +1e3 -> -Infinity": [([1000, 0.5, 1000.0], float("-inf"))],
    r'''r"\n", '\x41\d', "\ud83d\ude00" -> """a"b"""''': [(["\\n", "A\\d", "😀"], 'a"b')],
    "“a'b”, \u2018c\u2019 -> “”": [(["a'b", "c"], "")],
    '\u22121 -> "\u22121 “a”"': [([-1], "\u22121 “a”")],
    "\ufeff3,\xa04\xa0->\u202f7\r\n1, \u20132 -> \u22121\u200b\r\n": SUM,
    "1,2 -> 3\n100,200 -> 300": [([1, 2], 3), ([100, 200], 300)],
    "[100,200] -> 300": [([[100, 200]], 300)],
    "2 -> 4,\n3 -> 9;": SQUARE,
    "2 -> 4\n2 -> 4\n...\n3 -> 9": SQUARE,
    # Bare words
    "abc -> cba\nx -> x": [(["abc"], "cba"), (["x"], "x")],
    "4 -> IV\n21 -> twenty one": [([4], "IV"), ([21], "twenty one")],
    "don't stop -> 2\ngo -> 1": [(["don't stop"], 2), (["go"], 1)],
    'hello -> olleh\n"" -> ""': [(["hello"], "olleh"), ([""], "")],
    "ab, 2 -> abab\nc, 1 -> c": [(["ab", 2], "abab"), (["c", 1], "c")],
    "input -> tupni\nab -> ba": [(["input"], "tupni"), (["ab"], "ba")],
    'string -> gnirts\n"" -> ""': [(["string"], "gnirts"), ([""], "")],
    "Hello, World! -> 2\ngo -> 1": [(["Hello, World!"], 2), (["go"], 1)],
    "Truthy:\nlevel\ntest\nFalsy:\ntrue love": [
        (["level"], True),
        (["test"], True),
        (["true love"], False),
    ],
    # Headings
    **{
        f"{truthy}\n2\n\n{falsy}\n3": EVEN
        for truthy, falsy in [
            ("Truthy:", "Falsy test cases:"),
            ("# Truthy", "# Falsy (odd ones)"),
            ("Truthy (not odd):", "Falsy (odd ones):"),
            ("**Truthy**", "__Falsey:__"),
            ("Truthy\n======", "Falsy\n---"),
            ("True", "False"),
            ("True:", "False:"),
            ("Even (truthy):", "# Falsy: odd ones"),
            ("Truthy in base 10:", "**Falsy** (odd)"),
            ("// true cases", "--- FALSE ---"),
            ("These should return true:", "The following inputs are falsy:"),
            ("Test cases:\n### Truthy ###\n```", "```\n<h3>Falsy</h3>"),
            ("Truthy:\n# the least", "Falsy - odd ones"),
        ]
    },
    "Truthy:\nTrue\nFalsy:\nFalse": [([True], True), ([False], False)],
    "Truthy:\n2 (even)\nFalsy:\n3 # 3 -> 1": EVEN,
    "Truthy:\n1   2\nFalsy:\n2 1": [([1, 2], True), ([2, 1], False)],
    "Truthy:\n2\nOthers:\n3 -> false": EVEN,
    "Test cases\n\n2 -> 4\nHere are some larger ones.\n3 -> 9": SQUARE,
    # Remarks
    **{
        f"2 -> 4 {remark}\n3 -> 9": SQUARE
        for remark in ["# a", "// it's 2*2", "(because 2 -> 4)", "(2*2)", "<- even", "  the least"]
    },
    # Header rows and columns
    "a b -> sum\n3 4 -> 7\n1 -2 -> -1": SUM,
    "width, height => result\n3, 4 => 7\n1, -2 => -1": SUM,
    "n -> f(n)\n2 -> 4\n3 -> 9": SQUARE,
    "Input -> Output\nab -> ba": [(["ab"], "ba")],
    "Input => Expected\nab => ba": [(["ab"], "ba")],
    "word -> length\nab -> 2": [(["ab"], 2)],
    "n -> square\n2 -> 4\n3 -> 9": SQUARE,
    '| in | out |\n|-|-|\n| 1 | "a\\|b" |': [([1], "a|b")],
    "Input | Output\n2 | 4\n3 | 9": SQUARE,
    "Output | Input\n4 | 2\n9 | 3": SQUARE,
    "| a | b | sum |\n|:--|---|--:|\n| `3` | `4` | `7` |\n| 1 | -2 | -1 |": SUM,
    "| Input | Output | Why |\n|-|-|-|\n| 2 | 4 | 2*2 |\n| 3 | 9 | |": SQUARE,
    "| Word | Backwards |\n|---|---|\n| ab c | c ba |": [(["ab c"], "c ba")],
    "Input:    Output:\n3, 4      7\n1,  -2    -1": SUM,
    "a b sum\n3 4 7\n1 -2 -1": SUM,
    "2\t4\n3\t9": SQUARE,
    "    2    4\n    3    9": SQUARE,
    "- `2` -> `4`\n- `3 -> 9`": SQUARE,
    "1. 2 -> 4\n2. 3 -> 9": SQUARE,
    # A case on several lines
    "Input: 3, 4\nOutput: 7\nExplanation: 3+4\n\nInput: 1, -2\nOutput: -1": SUM,
    "**Input:**\n```\n2\n```\n**Output:**\n\n4\n\nIn: 3, Out: 9": SQUARE,
    "2\n-> 4\n3 ->\n9": SQUARE,
    "[[1, 2],  # top\n [3, 4]] -> [[1 3]\n [2 4]]": [([[[1, 2], [3, 4]]], [[1, 3], [2, 4]])],
}

# The line to blame, and a word of the cause.
REFUSED = {
    "1 -> 1\n007 -> 7": (2, "zero"),
    "1,000 -> 3": (1, "thousands"),
    "1 -> 1\n1,234 -> 4": (2, "thousands"),
    "3 -> 6\n10 -> 3,628,800": (2, "thousands"),
    "[1,234, 5,678] -> 2": (1, "thousands"),
    "1 -> 1\n1 234 567 -> 7": (2, "arguments"),
    "1 2 3 -> 6\n4 5 -> 9": (1, "brackets"),
    "1 2, 3 -> 6": (1, "commas"),
    "1 - 2 -> 3": (1, "`-`"),
    "1/2 -> 0.5": (1, "`1/2`"),
    "1 -> 2^10": (1, "`2^10`"),
    "{1, 2} -> 3": (1, "set"),
    "[a, b] -> 2": (1, "quotes"),
    '"a""b" -> 2': (1, "quotes"),
    '"abc -> 3': (1, "quote"),
    "1 -> 1 or 2": (1, "several"),
    "a -> b or c": (1, "several"),
    "1 -> 1 (or 2)": (1, "several"),
    "1 -> 1 2": (1, "brackets"),
    "1 -> 1\n2 -> 1, 2": (2, "brackets"),
    "7 -> 2 (3)": (1, "brackets"),
    "9 -> [1, 2, ..., 9]": (1, "ellipsis"),
    "1 -> 3.14…": (1, "ellipsis"),
    "1 -> 2 -> 4": (1, "arrows"),
    "1 -> 1    2 -> 4": (1, "arrows"),
    "1 -> 1\n2 ->": (2, "no output"),
    "a -> 1\n -> 0": (2, "no input"),
    "3 <- 1, 2": (1, "no output"),
    "7 // 2 -> 3": (1, "no output"),
    "5 -> 120\n-1 -> oops": (2, "quotes"),
    '"a" -> "b"\n"c" -> oops': (2, "quotes"),
    "a -> b\nc -> empty string": (2, "describe"),
    "ab -> ba (reversed)": (1, "quotes"),
    "ab cd -> acbd": (1, "one string"),
    "abc -> cba\n123 -> 321": (1, "header"),
    "a b -> ab\n1 2 -> 12": (1, "header"),
    "red -> 1\n#f00 -> 2": (2, "comment"),
    "sin(0) = 0\ncos(0) = 1": (2, "names"),
    "a=1, b=2 -> 3\nb=1, a=2 -> 4": (2, "names"),
    "1 | 2 | 3": (1, "column"),
    "n | sum | product\n1 | 2 | 3": (2, "column"),
    "in -> out\nup -> down": (1, "header"),
    "a -> one\n1 -> 1": (1, "header"),
    "text -> uftu\n123 -> 234": (1, "header"),
    "ab\ncd -> 4": (1, "no output"),
    "a b c\nd -> 4": (1, "no output"),
    "1 -> 2\ntwo\n3 -> 4": (2, "no output"),
    "1 -> 2\nTrue": (2, "no output"),
    'Input: 2\nOutput:\n"a"\nand another': (4, "no output"),
    "[1] b -> sum\n3 4 -> 7": (1, "quotes"),
    "f(1) = 1\nf(1,234) = 4": (2, "thousands"),
    "Truthy: (1, 2)\n(3, 4)": (1, "heading"),
    "1 -> 2 (3 is also valid)": (1, "several"),
    "Output: 5": (1, "Input"),
    "Truthy:\nabc\nNot balanced\nabd": (3, "heading"),
    "Truthy:\n[1,0]\n[0,1]\n\n[1,1]\n[1,1]": (3, "matrix"),
    "* 2 3 -> 6": (1, "`*`"),
    "1 -> 1L": (1, "`1L`"),
    "(1 2 3) -> 6\n(1 2) -> 3": (1, "brackets"),
    "(()) -> true": (1, "quotes"),
    "Input | Output\n1 | 2 | 3": (2, "columns"),
    "Truthy | Falsy\n--|--\n2 | 3": (1, "heading"),
    "Truthy: 2, 4\nFalsy: 3": (1, "heading"),
    "Truthy:\n2, 4, 6\nFalsy:\n1, 3": (2, "arguments"),
    "Truthy:\n12:30": (2, "quotes"),
    "Truthy:\n6 = 3": (2, "heading"),
    "Falsy:\n'ab' -> 'ba'": (2, "heading"),
    "# Truthy\n2\n# Edge cases\n3": (4, "line 3"),
    "Truthy:\n2\nInvalid:\n3": (4, "line 3"),
    "Truthy:\n2\n# not truthy\n3": (4, "line 3"),
    "Truthy:\n2\n# False friends\n4": (4, "line 3"),
    "Truthy:\n2\nthe odd ones\n3": (3, "quotes"),
    "Truthy:\n1 0\n0 1\n\n1 1\n1 1": (3, "matrix"),
    "[1, 2]\n[3, 4] -> 10": (1, "no output"),
    "1  2\n3  4 -> 10": (1, "no output"),
    "[1 2\n 3 4] -> 10": (1, "matrix"),
    "[[1,2],   [[5,6],\n [3,4]],   [7,8]] -> 1": (1, "side by side"),
    "1 -> 1\n[1, 2 -> 3\n4 -> 4": (2, "bracket"),
    "Input:\n1\n2\nOutput:\n3": (1, "no output"),
    "Input: 1\nOutput:\n#.#\n###": (1, "no output"),
    "[" * 1001 + "]" * 1001 + " -> 1": (1, "limit"),
    "1 -> " + "9" * 100_001: (1, "limit"),
}


def read(text, known=None):
    """As JSON, which tells 1 from 1.0 and True."""
    cases = read_table(text, known or Signature()).cases
    return json.dumps([(case.input.args, case.expected) for case in cases])


def stored(*args, output=0):
    return Signature([Case("stored", Input(args=args), output)])


def short(text):
    return text[:50]


@pytest.mark.parametrize("text", READ, ids=short)
def test_read(text):
    assert read(text) == json.dumps(READ[text])


@pytest.mark.parametrize("text", REFUSED, ids=short)
def test_refused(text):
    number, cause = REFUSED[text]
    with pytest.raises(GolfError, match=rf"^lines? {number}\b") as refusal:
        read(text)
    assert cause in str(refusal.value)


def test_stored_cases_settle_doubts():
    for text, known, case in [
        ("(1, 2) -> 3", stored([0]), ([[1, 2]], 3)),
        ("(1, 2) -> 3\n", stored(0, 0), ([1, 2], 3)),
        ("100,200 -> 3", stored(0, 0), ([100, 200], 3)),
        ("ab cd -> 3", stored("a"), (["ab cd"], 3)),
        ("ab cd -> 3", stored("a", "b"), (["ab", "cd"], 3)),
        ("1\t2\t3", stored(0, 0), ([1, 2], 3)),
        ("1 -> No", Signature(is_decision=True), ([1], False)),
    ]:
        assert read(text, known) == json.dumps([case])
    for text, known in [
        ("1 2 -> 3", stored([0])),
        ("1 -> oops", stored(0)),
        ("a b -> 1", stored(["a"])),
        ("1 -> odd", Signature(is_decision=True)),
    ]:
        with pytest.raises(GolfError, match=r"^line 1: "):
            read(text, known)


def test_another_heading_leaves_the_answer_to_the_reference():
    cases = read_table("Truthy:\n2\n## More\n3", Signature(has_reference=True)).cases
    assert [case.expected for case in cases] == [True, NO_OUTPUT]


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)
    | st.text("a1 ->#/|:=,\"'`()[]\\\n“”\u2212é", max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("a:", max_size=2), inner),
    max_leaves=5,
)  # fmt: skip


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.lists(VALUES, min_size=1, max_size=3), VALUES, st.sampled_from([repr, json.dumps]))
def test_any_literals_are_read_as_written(args, result, write):
    line = f"{', '.join(map(write, args))} -> {write(result)}"
    assert read(f"{line}\nInput: 0.5\nOutput: 0.5") == json.dumps([(args, result), ([0.5], 0.5)])


def test_a_damaged_table_is_read_or_refused_and_no_line_is_lost():
    random = Random(0)
    tables = [text for text in [*READ, *REFUSED] if len(text) < 200]
    for _ in range(2000):
        head, tail = random.choices(tables, k=2)
        text = head[: random.randint(0, len(head))] + tail[random.randint(0, len(tail)) :]
        try:
            table = read_table(text, Signature(has_reference=random.random() < 0.5))
        except GolfError as refusal:
            assert re.match(r"lines? \d|the table holds no case", str(refusal)), text
            continue
        spans = [[*map(int, re.findall(r"\d+", case.name))] for case in table.cases]
        told = {number for span in spans for number in range(span[0], span[-1] + 1)}
        told |= {number for number, _, _ in table.passed_over}
        lines = enumerate(text.split("\n"), 1)
        assert {n for n, line in lines if re.search(r"\d", line)} <= told, text


def test_the_command_shows_what_it_understood(repo):
    repo.function("p=lambda a,b:a*b", "p=lambda a,b:a*b", [(["a", 1], "a")])
    table = '\ufeffa b -> product\r\n"\x1b[2J" 1 -> "\x1b[2J" # \x1b[1m\r\n3 4\r\n'
    done = repo.golf("add", "f", "question", "--table", stdin=table)
    assert done.stdout.splitlines()[:-1] == [
        "saved 2 cases in cases/f/question.jsonl",
        r"  line 2  p('\x1b[2J', 1) -> '\x1b[2J'",
        "  line 3  p(3, 4) -> 12",
        "  passed over:",
        "    line 1, header: a b -> product",
        r"    line 2, remark: # \x1b[1m",
    ]
    before = repo.files()
    done = repo.golf("add", "f", "more", "--table", stdin="2 5 -> 7")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "  line 1  p(2, 5) -> 7")
    for table, words in [
        ("1 2 -> 2\n1, 2 -> 3", "line 1 and line 2"),
        ("1, 1 -> 1\n1, \x1b[2J] -> 1", "line 2: `\\x1b[2J]`"),
    ]:
        assert_fault(repo.golf("add", "f", "more", "--table", stdin=table), words)
    assert repo.files() == before


def test_a_program_takes_no_table(repo):
    repo.program()
    assert_fault(repo.golf("add", "double", "t", "--table", stdin="1 -> 2"), "is for functions")
