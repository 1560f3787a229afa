"""golf formula, which needs no repository."""

import json
import os
import pty
import random
import signal
import subprocess

import pytest
from click.testing import CliRunner

from golfkit.cli.formula import command
from golfkit.errors import GolfError
from support import GOLF, Repo, assert_fault

MONTHS = ("x=1..12", "--goal=31,28,31,30,31,30,31,31,30,31,30,31")


def best(*words):
    done = CliRunner().invoke(command, [*words, "--json"], catch_exceptions=False)
    return json.loads(done.output)[0]["expression"]


def values(expression, **columns):
    rows = zip(*columns.values(), strict=True)
    return [eval(expression, dict(zip(columns, row, strict=True))) for row in rows]


def test_json_lists_the_answers_shortest_first(tmp_path):
    answers = Repo(tmp_path, empty=True).json("formula", "x=EWNS", "--goal=1,-1,0,0")
    lengths = [answer["length"] for answer in answers]
    assert lengths == sorted({len(answer["expression"]) for answer in answers})
    assert (lengths[0], [*answers[0]]) == (5, ["expression", "length", "seconds"])
    assert values(answers[0]["expression"], x=b"EWNS") == [1, -1, 0, 0]


def test_answers_appear_as_found_and_ctrl_c_keeps_the_best():
    words = [*GOLF, "formula", *MONTHS, "--time", "600"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as golf:
        first = golf.stdout.readline()
        golf.send_signal(signal.SIGINT)
        last = (first + golf.communicate(timeout=60)[0]).splitlines()[-1]
    assert golf.returncode == 0
    assert values(last.split(maxsplit=4)[4], x=range(1, 5)) == [31, 28, 31, 30]


def test_a_long_answer_comes_only_last_and_spares_a_terminal():
    goal = random.Random(1).choices(range(10**6), k=100)
    words = ["x=0..99", f"--goal={str(goal).replace(' ', '')}", "--time", "0.25"]
    (line,) = CliRunner().invoke(command, words).output.splitlines()
    assert values(line.split()[4], x=range(100)) == goal
    ours, theirs = pty.openpty()
    subprocess.run([*GOLF, "formula", *words[:2], "--time", "0.01"], stdout=theirs, check=True)
    assert os.read(ours, 200).endswith(b"gets it whole)\r\n")
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("3,-1,+7", [3, -1, 7]),
        ("[3, -1, 7]", [3, -1, 7]),
        ("3 -1 7", [3, -1, 7]),
        ("-1..0,7", [-1, 0, 7]),
        ("a<é", map(ord, "a<é")),
        ("TJ2", b"TJ2"),
        ("T,J,'2'", b"TJ2"),
        ("'T', 'J', '2'", b"TJ2"),
        ("'1,2'", b"1,2"),
        ("(,+,)", b"(+)"),
    ],
)
def test_a_variable_is_numbers_or_characters(text, codes):
    assert best(f"x={text}", f"--goal={','.join(map(str, codes))}") == "x"


@pytest.mark.parametrize(
    "content",
    [
        "a,b,goal\n1,A,66\n2,C,69\n5,B,71\n",
        "\ufeffa;b;Goal;\r\n1;A;66;\r\n\r\n2;C;69;\r\n5;B;71;\r\n;;;\r\n",
        "goal\ta\tb\r66\t1\tA\r69\t2\tC\r71\t5\tB",
        '"a", "b", "goal"\n1, "A", 66\n2, "C", 69\n5, "B", 71\n',
        " a  b  goal\n 1  A  66\n 2  C  69 \n 5  B  71\n",
    ],
)
def test_a_file_as_people_save_it(tmp_path, content):
    (tmp_path / "table").write_bytes(content.encode())
    assert best("--file", str(tmp_path / "table")) in ("a+b", "b+a")


def test_the_kinds_of_goal():
    assert best("x=0,5,-3", "--goal=False,True,2", "--truthy") == "x"
    assert best("x=1,2,3", "--goal=1/7,4/2,3") == "x"
    assert best("x=abc", "--goal=ABC") in ("x-32", "x^32", "x%-32", "x&95", "95&x", "32^x")
    found = values(best("x=IVXLCDM", "--distinct", "7"), x=b"IVXLCDM")
    assert sorted(found) == [*range(7)]
    assert best("x=1,0,1", "--distinct", "2") == "x"
    found = values(best("x=2,4,6,7", "--goal=0,0,0,1", "--distinct", "2"), x=[2, 4, 6, 7])
    assert found in ([0, 0, 0, 1], [1, 1, 1, 0])


@pytest.mark.parametrize(
    "words",
    [
        "x=1,2,3 --goal=1,_,3",
        "x=97,95 --goal=a,'_'",
        "x=-5,2,900 --goal=:0,0:3/7,4:",
        "x=1,1,2 --goal=0:9,1/9:,2",
        "x=0,5,7 --goal=0,1:,_ --truthy",
        "x=5,-2,11 --goal=1,6,-1:1 --modulo 4",
    ],
)
def test_a_row_may_allow_many_values(words):
    assert best(*words.split()) == "x"


def test_a_range_leaves_out_its_end_and_no_row_may_fail():
    assert best("x=1,2", "--goal=1,0:2") == "1"
    assert best("x=1,3", "--goal=1,2:3") != "x"
    assert values(best("x=1,2,3,0", "--goal=6,3,2,_"), x=[1, 2, 3, 0])[:3] == [6, 3, 2]


def test_the_options_reach_the_search():
    assert best("x=1,2,3", "--goal=2,4,6", "--operators", "+") == "x+x"
    assert best("x=1,2,3", "--goal=1,4,9", "--once", "x").count("x") == 1
    assert best("x=1,2,3", "--goal=2,3,4", "--binds", "**") in ("(x+1)", "(1+x)", "(-~x)")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("x=1,2,1 --goal=4,5,6", "contradicts itself: rows 1 and 3 both have x=1"),
        ("x=1,2,3 y=1,2 --goal=4,5,6", "ragged: x has 3 values, and y 2"),
        ("x=1,2,3 --goal=4,5", "ragged"),
        ("x=1,2,3 y=1,2 --distinct 4", "ragged"),
        ("x=1,2", "--goal"),
        ("--goal=1,2", "1 to 4 variables"),
        ("a=1 b=1 c=1 d=1 e=1 --goal=1", "1 to 4 variables"),
        ("x= --goal=", "1 to 1,000 rows"),
        ("x=1 x=2 --goal=1", "twice"),
        ("x --goal=1", "x=1,2,3"),
        ("if=1 --goal=1", "'if' cannot"),
        ("x=1,2.5 --goal=1,2", "'2.5'"),
        ("x=1,,2 --goal=1,2,3", "''"),
        ("x=1,2,o --goal=1,2,3", "mixes 1 with 'o'"),
        ("x=10,o --goal=1,2", "'o'"),
        ("x=0..99999999999 --goal=1", "fewer than 1,000"),
        ("x=1,2 --goal=1,10000000000000000000", "10**18"),
        ("x=1,2,3 --distinct 2", "3 different values"),
        ("x=1,2 --distinct 2 --truthy", "only one of"),
        ("x=1,2 --goal=1,2 --modulo 3 --truthy", "only one of"),
        ("x=1,2 --goal=1,3:3", "3:3 allows nothing"),
        ("x=1,2 --goal=_,_", "nothing to find"),
        ("x=1,1 --goal=0:3,3:", "contradicts itself"),
        ("x=1,2 --goal=a,_ --distinct 2", "only labels"),
        ("x=1 --goal=1 --operators /", "'/' is not an operator"),
        ("x=1 --goal=1 --once y", "'y'"),
        ("x=1 --goal=1 --binds tight", "--binds takes"),
        ("x=1 --goal=1 --time nan", "--time"),
    ],
)
def test_bad_input_is_named(words, cause):
    with pytest.raises(GolfError) as fault:
        best(*words.split())
    assert cause in str(fault.value)


@pytest.mark.parametrize(
    "text",
    [
        "0.5",
        "1e3",
        "-0.5",
        ".5",
        "5.",
        "inf",
        "-inf",
        "NaN",
        "1E-3",
        "2j",
        "0x1f",
        "1_0",
        "[0.5]",
        "1 2.5",
        "0.5..2",
        "1/0.5",
        "0.5:",
        "10**3",
        "\N{MINUS SIGN}5",
        "9" * 31,
    ],
)
def test_a_number_is_never_read_as_its_characters(text):
    rows = f"1..{len(text)}"
    for words in ([f"x={rows}", f"--goal={text}"], [f"x={text}", f"--goal={rows}"]):
        with pytest.raises(GolfError, match="give whole numbers only"):
            best(*words)


def test_a_lone_value_is_one_row():
    assert best("x=True", "--goal=7:8") == "7"
    assert best("x='inf'", "--goal=105;110;102") == "x"


def test_a_ragged_file_gets_one_line(repo):
    repo.write("table.csv", "x,goal\n1,2\n\n3\n")
    assert_fault(repo.golf("formula", "--file", "table.csv"), "table.csv:4 is ragged")
