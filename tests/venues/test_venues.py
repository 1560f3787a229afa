"""Under a venue, our verdict is the site's."""

import sys

import pytest

from golfkit.execution import pythons
from golfkit.execution.run import Outcome
from support import Repo, assert_fault

AT_HAND = f'python = "{pythons.RUNNING.version}"\n'


def under(repo, venue, more=""):
    repo.write("golf.toml", f'venue = "{venue}"\n{AT_HAND}{more}')
    return repo


@pytest.mark.parametrize(
    "venue", ["advent-of-code-golf", "code.golf", "google-2025", "stackexchange"]
)
@pytest.mark.slow
def test_new_starts_a_course_that_passes(tmp_path, venue):
    repo = Repo(tmp_path, empty=True)
    assert repo.golf("new", "first", "--venue", venue).returncode == 0
    assert repo.golf("new", "second").returncode == 0
    assert repo.read("golf.toml") == f'venue = "{venue}"\n'
    assert repo.golf("new", "third", "--venue", "none").returncode == 0
    assert [repo.challenge(n).venue.name for n in ("second", "third")] == [venue, "none"]
    assert repo.pytest().returncode == 0


def test_golf_toml_marks_the_root_and_gives_defaults(repo):
    repo.write("course/golf.toml", 'time_limit = 3\ncompare = "tokens"')
    repo.write("course/cases/a/challenge.toml", "time_limit = 4")
    repo.write("course/cases/a/1.out", "1")
    course = Repo(repo.root / "course", empty=True)
    assert [row["name"] for row in course.json("check")] == ["a"]
    settings = course.challenge("a").settings
    assert (settings.time_limit, settings.compare) == (4, "tokens")
    repo.write("course/golf.toml", "time_limt = 3")
    assert_fault(course.golf("check"), "golf.toml", "time_limt")
    repo.write("course/golf.toml", 'venue = "anarchy"')
    assert_fault(course.golf("check"), "anarchy", "code.golf")


@pytest.mark.parametrize("wanted", ["3.99", "nowhere/python", "/bin/true"])
def test_a_missing_python_gets_one_line(repo, wanted):
    repo.program()
    repo.write("golf.toml", f'python = "{wanted}"')
    assert_fault(repo.golf("check"), wanted)


@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.slow
def test_python_chooses_the_interpreter(repo, version):
    if not pythons._find(version, repo.root):
        pytest.skip(f"Python {version} is not installed")
    source = "import sys\ndef p(number):\n    return '%d.%d' % sys.version_info[:2]\n"
    repo.function(source, source, [([1], version)])
    repo.write("golf.toml", f'python = "{version}"')
    assert "Wrote" in repo.golf("shorten", "f", "--tries", "300", "--seed", "1", "--write").stdout
    repo.write("golf.toml", f'python = "{pythons.required(version, repo.root).executable}"')
    assert repo.golf("check").returncode == 0


@pytest.mark.skipif(sys.version_info[:2] == (3, 14), reason="this is the site's version")
def test_without_the_sites_python_it_is_said_once(repo, tmp_path):
    for name in ("a", "b"):
        repo.write(f"golf/{name}.py", "print(1)")
        repo.write(f"cases/{name}/1.out", "1")
    repo.write("golf.toml", 'venue = "code.golf"')
    done = repo.golf("check", env={"PATH": str(tmp_path)})
    assert (done.returncode, done.stderr.count("Python 3.14")) == (0, 1)


@pytest.mark.parametrize(
    ("source", "expected", "outcome"),
    [
        ('print(1);import os;os.write(1,b"2")', "1\n2", Outcome.PASSED),
        ("import sys;print(*sys.argv,[*open(0)])", "- a\nb []", Outcome.PASSED),
        ("print(1);1/0", "1", Outcome.PASSED),
        ("#coding:utf-8\nprint(1)", "1", Outcome.PASSED),
        ("print(open(__file__).read(2))", "pr", Outcome.WRONG_ANSWER),
        *[(f"import {m};print(1)", "1", Outcome.WRONG_ANSWER) for m in ("zlib", "base64", "bz2")],
        ("#coding:L1\nprint(1)", "1", Outcome.REFUSED),
        (b"print(1)#\xe9", "1", Outcome.REFUSED),
        ("print(1)#\0", "1", Outcome.REFUSED),
        ("print(1)".ljust(128 * 1024), "1", Outcome.REFUSED),
        ("print('1'.ljust(2**17))", "1", Outcome.REFUSED),
        ("print()", "", Outcome.REFUSED),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_code_golf(repo, source, expected, outcome):
    assert under(repo, "code.golf").verdict(source, expected, args=["a\nb"]).outcome is outcome


def test_no_case_is_written_that_the_site_would_never_pass(repo):
    for folder in ("reference", "golf"):
        under(repo, "code.golf").write(f"{folder}/echo.py", "import sys\nprint(*sys.argv[2:])")
    repo.write("cases/echo/old.args", "a\n")
    repo.write("cases/echo/old.out", "mine\n")
    repo.write("cases/echo/generate.py", "inputs = [['a']]")
    before = repo.files()
    assert_fault(repo.golf("add", "echo", "old", "--force", "--", "b"), "old", "white space alone")
    assert_fault(repo.golf("regen", "--force"), "cases/echo/old", "white space alone")
    assert "no entry could pass" in repo.golf("fuzz", "--save").stdout
    assert repo.files() == before
    repo.write("cases/echo/challenge.toml", 'compare = "truthy"')  # now `0` would pass
    assert repo.golf("regen", "--force").returncode == 0
    assert repo.read("cases/echo/old.out") == "\n"


def test_code_golf_has_no_standard_input(repo):
    under(repo, "code.golf").program()
    assert_fault(repo.golf("check"), "no standard input")


@pytest.mark.parametrize("text", ["é" * 60, str([n**5 for n in range(150)])], ids=["é", "long"])
def test_shorten_offers_code_golf_neither_latin_1_nor_zlib(repo, text):
    under(repo, "code.golf").write("reference/a.py", f"text = '{text}'\nprint(text[::-1] + 'x')")
    repo.write("cases/a/1.out", text[::-1] + "x")
    assert "Wrote" in repo.golf("shorten", "a", "--tries", "300", "--seed", "1", "--write").stdout
    assert "coding" not in repo.read("golf/a.py")
    assert repo.golf("check").returncode == 0


@pytest.mark.parametrize(
    ("result", "outcome"), [("[(True,0.)]", Outcome.PASSED), ("[[1,-0.]]", Outcome.REFUSED)]
)
def test_the_contest_refuses_a_minus_sign(repo, result, outcome):
    assert under(repo, "google-2025").verdict(f"p=lambda:{result}", [[1, 0]]).outcome is outcome


@pytest.mark.parametrize(
    ("entry", "free"),
    [
        ("lambda n:range(n)", 0),
        ("import math\nlambda n:map(math.floor,range(n))", 0),
        ("lambda n:(floor(i)for i in range(n))\nfrom math import*", 0),
        ("p=range;lambda n:p(n)", 0),
        ("range", 0),
        ("f=lambda n:range(n)", 2),
        ("p = lambda p:range(p)", 4),
        ("f=\\\nlambda n:range(n)", 4),
        ("f=\\\r\nlambda n:range(n)", 5),
        ("import os\nf\t= \\\n  lambda n:range(n)", 8),
        ("f=\\\nlambda n:n*[0]and f(n-1)+[n-1]", 0),
        ("f=lambda n:g(n)\ng=lambda n:range(n)", 2),
        ("f=lambda n:n*[0]and f(n-1)+[n-1]", 0),
        ("f=lambda n:n*[0]and eval('f(n-1)')+[n-1]", 0),
        ("def f(n):yield from range(n)", 0),
    ],
)
def test_stack_exchange_takes_any_function_and_counts_a_name_only_if_it_is_read(repo, entry, free):
    under(repo, "stackexchange").function(entry, "p=range", [([3], [0, 1, 2]), ([0], [])])
    (row,) = repo.json("check")
    assert (row["passed"], row["bytes"]) == (True, len(entry) - free)


@pytest.mark.parametrize(
    ("compare", "result", "expected", "passes"),
    [
        ("trimmed", "{1,2}", [1, 2], False),
        ("trimmed", "'ab'", ["a", "b"], True),
        ("unordered", "{'b','a'}", ["a", "b"], True),
        ("unordered", "[(2,1),[0],True]", [1, [0], [2, 1]], True),
        ("unordered", "[[1,2]]", [[2, 1]], False),
        ("unordered", "[1,1,2]", [1, 2, 2], False),
        ("truthy", "__import__('re').match('','')", True, True),
        ("truthy", "{0}-{0}", 0, True),
        ("truthy", "[0]", False, False),
    ],
)
def test_results_on_stack_exchange(repo, compare, result, expected, passes):
    under(repo, "stackexchange", f'compare = "{compare}"')
    assert repo.verdict(f"lambda:{result}", expected).passed == passes


def test_a_checker_sees_a_set_as_a_list(repo):
    checker = "from golfkit.checker import Ruling\ncheck = lambda a: Ruling(a.actual == [1, 2])"
    under(repo, "stackexchange").write("cases/double/check.py", checker)
    assert repo.verdict("lambda:{2,1}").passed


def test_a_pasted_table_needs_no_reference(repo):
    under(repo, "stackexchange").write("golf/f.py", "lambda a,b:a*b")
    table = "# input -> output\n[1], 2 -> [1, 1]\n\n('->', 2) => '->->'  # why not\n3, 0 → falsy\n"
    assert repo.golf("add", "f", "pasted", "--table", stdin=table).returncode == 0
    assert [(case.input.args, case.expected) for case in repo.challenge("f").cases()] == [
        (([1], 2), [1, 1]),
        (("->", 2), "->->"),
        ((3, 0), False),
    ]


def test_a_table_is_saved_whole_or_not_at_all(repo):
    challenge = repo.function("p=any", "p=any", [([[0]], False)])
    before = repo.files()
    for table, words in (("[1] -> True\n[2] -> oops", "line 2"), ("1 -> 1\n1 -> 2", "two outputs")):
        assert_fault(repo.golf("add", "f", "some", "--table", stdin=table), words)
    done = repo.golf("add", "f", "some", "--table", stdin="[1] -> True\n[2] -> False")
    assert (done.returncode, "line 2" in done.stdout, repo.files()) == (1, True, before)
    table = "Truthy:\n(0, 1)\nFalsy test cases:\n[]"
    assert repo.golf("add", "f", "some", "--table", stdin=table).returncode == 0
    assert [(c.input.args, c.expected) for c in challenge.cases()[1:]] == [
        (([0, 1],), True),
        (([],), False),
    ]


def test_an_answer_is_ready_to_paste(repo):
    under(repo, "stackexchange").function("f=lambda n:n+1", "p=lambda n:n+1", [([1], 2)])
    repo.commit()
    repo.write("golf/f.py", "f=1 .__add__")
    repo.write("golf/f.md", "# f\n\nA bound method.\n")
    assert repo.golf("history", "f", "--answer").stdout == (
        f"# Python {pythons.RUNNING.version}, <s>12</s> 10 bytes\n\n"
        "```python\n1 .__add__\n```\n\nA bound method.\n"
    )


@pytest.mark.parametrize("header", ["f=\\\n", "f = \\\r\n"])
def test_the_header_is_no_part_of_an_answer(repo, header):
    under(repo, "stackexchange").function(f"{header}lambda x:x*2", "p=lambda n:n*2", [([2], 4)])
    repo.commit()
    assert (
        "12 bytes\n\n```python\nlambda x:x*2\n```" in repo.golf("history", "f", "--answer").stdout
    )
    assert "CRLF" not in repo.golf("check").stdout


@pytest.mark.parametrize(
    ("venue", "source", "by", "size"),
    [
        ("code.golf", "\ufeffprint('😁')", "chars", 11),
        ("code.golf", "\ufeffprint('😁')", "bytes", 16),
        ("none", "\ufeffprint('😁')", "chars", 10),
        ("stackexchange", "\ufefff=lambda x:x*2", "bytes", 15),
        ("stackexchange", "é=lambda x:x*2", "bytes", 12),
    ],
)
def test_sizes(repo, venue, source, by, size):
    assert under(repo, venue).challenge().measure(by).size(source.encode()) == size


@pytest.mark.slow
def test_an_unnamed_lambda_can_be_shortened(repo):
    reference = "def double(number):\n    return number * 2\n"
    under(repo, "stackexchange").function("lambda number : number*2", reference, [([1], 2)])
    assert "Wrote" in repo.golf("shorten", "f", "--tries", "1500", "--seed", "1", "--write").stdout
    assert repo.challenge("f").measure().size(repo.read("golf/f.py").encode()) <= len(
        "lambda a:a*2"
    )
    assert repo.json("check")[0]["passed"]
