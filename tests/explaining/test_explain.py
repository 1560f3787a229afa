"""Golfed code is laid out without a change of meaning, and its tricks are named."""

import ast

import pytest

from golfkit.course.challenge import Challenge
from golfkit.explaining.explanation import explained, readable, runnable
from golfkit.explaining.layout import laid_out
from golfkit.explaining.readings import READINGS
from golfkit.explaining.tricks import tricks_in
from golfkit.judging.judge import judge
from golfkit.packing.unpacking import text_of
from golfkit.shorten.rewrites.catalogue import catalogue
from golfkit.syntax.tree import parse
from random_programs import program
from support import ROOT

pytestmark = pytest.mark.filterwarnings("ignore:invalid", "ignore:code.golf")
ENTRIES = sorted((ROOT / "golf").glob("*.py"))


def assert_same_tree(text):
    lines = "\n".join(map(str, laid_out(parse(text).body)))
    assert ast.dump(parse(lines)) == ast.dump(parse(text)), lines


def test_the_layout_keeps_the_tree():
    for path in [*ENTRIES, *(ROOT / "reference").glob("*.py")]:
        assert_same_tree(path.read_bytes())
    for seed in range(60):
        assert_same_tree(program(seed))


@pytest.mark.slow
@pytest.mark.parametrize("path", ENTRIES, ids=lambda path: path.stem)
def test_the_readable_form_of_each_entry_passes(path):
    challenge = Challenge(ROOT, path.name.partition(".")[0])
    entry, cases = challenge.solution("entry", path), challenge.example_file().load()
    code = runnable(text_of(entry), entry.source, challenge, cases)
    assert (code == entry.source) == (challenge.name == "quine")
    assert all(each.passed for each in judge(challenge, code, cases))


@pytest.mark.parametrize(
    ("golfed", "plain"),
    [
        ("a&b+1<<c", "a & ((b + 1) << c)"),
        ("-n%3*2+k", "((-n) % 3) * 2 + k"),
        ("a or b and-2**c", "a or (b and -(2 ** c))"),
        ("n=2;exec('n+=1;'*n)", "n = 2\nfor turn in range(n):\n    n += 1"),
        ("exec('n+=1#'*2)", "exec('n+=1#' * 2)"),
        ("def f(n):exec('n+=1;'*2)", "def f(n):\n    exec('n+=1;' * 2)"),
    ],
)
def test_brackets_and_loops_are_written_out(golfed, plain):
    assert readable(golfed) == plain + "\n"


def test_tricks_have_the_shortener_s_names():
    found = tricks_in(parse("from a import*;f=lambda n=1:[*(k:=-~n)];1<2<f()")).values()
    assert ("-~n", "is n + 1", "simplify arithmetic") in found
    assert not any(each.code == "~n" for each in found)
    assert {each.rewrite for each in (*READINGS, *found)} - {""} <= catalogue().keys()


def test_values_are_shown_by_what_they_depend_on(repo):
    challenge = repo.program(entry="from math import*\nfor c in input().encode():print(c*7%68%3)")
    done = repo.golf("explain", "double", "--case", "n21")
    assert "(c * 7) % 68 % 3  by c: 49 '1' → 0, 50 '2' → 1" in done.stdout
    assert not explained(challenge.source("entry").decode(), challenge, []).values


def test_a_packed_program_is_opened_and_controls_stay_text(repo):
    text = "print(-~7,'\x1b[2J') "
    done = repo.golf(
        "explain", "-", stdin=f'exec(bytes("{text.encode().decode("u16")}","u16")[2:])'
    )
    assert "shown unpacked" in done.stdout
    assert "print(-~7, '\\x1b[2J')" in done.stdout


def test_code_keeps_a_program_that_is_right_only_as_it_stands(repo):
    repo.write("a.py", source := "print(len(open(__file__).read()))")
    assert repo.golf("explain", "a.py", "--code", "--", "x").stdout == source
