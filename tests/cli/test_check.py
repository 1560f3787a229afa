"""golf check, and checkers."""

import json
import shlex

import pytest

from golfkit.errors import GolfError
from support import Repo, assert_fault

ANY_ORDER = """
from golfkit.checker import accept, reject

def check(attempt):
    if b"cheat" in attempt.source:
        return reject("no cheating")
    if sorted(attempt.actual) == sorted(attempt.expected):
        return accept()
    return reject(f"other items for {attempt.stdin or attempt.args}")
"""


def test_one_line_a_challenge_with_the_change_since_head(repo):
    repo.program(entry="print(int(input()) * 2)")
    repo.program("open", entry=None)
    repo.commit()
    repo.program()
    done = repo.golf("check", cwd="cases/double")
    assert done.returncode == 0
    assert [" ".join(line.split()) for line in done.stdout.splitlines()] == [
        "pass double 21 bytes (-2 since HEAD) 2 cases",
        "unplayed open",
    ]


def test_a_failure_is_told_once_with_a_command_that_repeats_it(repo):
    repo.program(numbers=range(1, 21))
    repo.write("my try.py", "print(input());exit('oops')")
    done = repo.golf("check", "--entry", "my try.py")
    assert done.returncode == 1
    for part in ("fails 20 of 20", "cases/double/n1.in", "input:", "line 1, column 1", "oops"):
        assert part in done.stdout
    assert len(done.stdout.splitlines()) < 20
    command = done.stdout.partition("repeat with: ")[2].splitlines()[0]
    assert "fails 1 of 1 case" in repo.golf(*shlex.split(command)[1:]).stdout


def test_a_wrong_reference_fails_unless_a_file_is_judged_alone(repo):
    repo.program(reference="print(2)")
    (row,) = repo.json("check")
    assert (row["name"], row["passed"], row["bytes"]) == ("double", False, 21)
    assert [failure["solution"] for failure in row["failures"]] == ["reference"]
    assert repo.golf("check", "--entry", "golf/double.py").returncode == 0


def test_a_hang_is_not_waited_for_on_every_case(repo):
    repo.program(entry="import time;time.sleep(99)", numbers=range(300))
    repo.write("cases/double/challenge.toml", "time_limit = 0.2")
    done = repo.golf("check", "--entry", "golf/double.py")
    assert done.returncode == 1
    assert "time limit" in done.stdout
    assert "later cases not run" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["check", "dubble"], "did you mean 'double'"),
        (["chekc"], "did you mean 'check'"),
        (["check", "double", "--case", "n22"], "did you mean 'n21'"),
        (["check", "--entry", "nothing.py"], "nothing.py"),
        (["check", "--bad"], "--bad"),
    ],
)
def test_a_bad_call_gets_one_line(repo, arguments, words):
    repo.program()
    assert_fault(repo.golf(*arguments), words)


def test_outside_a_repository(tmp_path):
    assert_fault(Repo(tmp_path, empty=True).golf("check"), "golf new")


def test_only_the_named_challenge_is_read(repo):
    repo.program()
    repo.write("cases/broken/challenge.toml", "?")
    repo.write("cases/broken/a.json", "?")
    assert repo.golf("check", "golf/double.py").returncode == 0
    assert repo.pytest("cases/double").returncode == 0


def test_a_checker_rules_on_a_program(repo):
    repo.write("cases/double/check.py", ANY_ORDER)
    assert repo.verdict("print('ba')", "ab\n").passed
    assert repo.verdict("print('ab')#cheat", "ab\n").reason == "no cheating"
    assert repo.verdict("print('c')", "ab\n", "x").reason == "other items for x"


def test_a_checker_rules_on_a_function(repo):
    repo.write("cases/double/check.py", ANY_ORDER)
    repo.write("cases/double/challenge.toml", 'kind = "function"')
    assert repo.verdict("p=lambda n:[2,n]", [1, 2], args=[1]).passed
    assert repo.verdict("p=lambda n:[n]", [1, 2], args=[1]).reason == "other items for (1,)"


@pytest.mark.parametrize(
    "checker",
    ["def check(a): pass", "def check(a): return True", "def check(a): raise SystemExit", "", "("],
)
def test_a_broken_checker_is_never_a_pass(repo, checker):
    repo.write("cases/double/check.py", checker)
    with pytest.raises(GolfError, match=r"check\.py"):
        repo.verdict("print(1)", "1")


def test_a_crashing_checker_is_the_repositorys_fault(repo):
    repo.program()
    repo.write("cases/double/check.py", "def check(attempt):\n    return 1 / 0\n")
    assert_fault(repo.golf("check"), "check.py:2", "ZeroDivisionError")
    assert repo.pytest().returncode == 2


@pytest.mark.parametrize("letters", ["ab", "abcd"])
@pytest.mark.slow
def test_an_entry_that_needs_one_hash_seed_fails(repo, letters):
    entry = f"print(*{{*{letters!r}}})"
    lucky = repo.verdict(entry, seeds=[0]).run.output
    repo.program(entry=entry, reference=f"print(end={lucky!r})", numbers=())
    repo.write("cases/double/only.out", lucky)
    for done in (repo.golf("check"), repo.golf("fuzz"), repo.pytest()):
        assert done.returncode == 1
        assert "right under hash seed 0 but not" in done.stdout


def test_a_checker_may_change_what_it_is_given(repo):
    repo.function("p=lambda a:a", "p=lambda a:a", [([[1, 2]], [1, 2])] * 2)
    rule = "a.expected.pop() == a.actual.pop() == a.args[0].pop() == 2"
    repo.write("cases/f/check.py", f"from golfkit.checker import *\ncheck=lambda a:Ruling({rule})")
    assert repo.golf("check").returncode == 0


@pytest.mark.parametrize("stray", ["golf/stray.py", "cases/stray.in"])
@pytest.mark.parametrize("command", ["check", "score"])
def test_a_stray_file_is_named_and_the_rest_is_judged(repo, stray, command):
    repo.program()
    repo.write(stray, "0")
    done = repo.golf(command, "--json")
    assert_fault(done, stray)
    assert [row["passed"] for row in json.loads(done.stdout)] == [True]


def test_a_course_needs_no_reference_folder(repo):
    repo.program()
    (repo.root / "reference/double.py").unlink()
    (repo.root / "reference").rmdir()
    assert repo.json("check")[0]["passed"]
    assert "2 passed" in repo.pytest().stdout


def test_every_file_given_with_entry_is_judged(repo):
    repo.program()
    repo.write("wrong.py", "print(2)")
    both = ["double", "--entry", "wrong.py", "--entry", "golf/double.py"]
    rows = repo.json("check", *both)
    assert [(row["entry"], row["passed"]) for row in rows] == [
        ("wrong.py", False),
        ("golf/double.py", True),
    ]
    assert_fault(repo.golf("play", *both), "only once")


def test_the_command_to_repeat_works_for_a_name_like_an_option(repo):
    repo.program("-x", entry="print(2)")
    command = repo.golf("check").stdout.partition("repeat with: ")[2].splitlines()[0]
    assert "fails 1 of 1 case" in repo.golf(*shlex.split(command)[1:]).stdout


def test_a_checker_that_imports_what_the_first_samples_did_still_opens(repo):
    repo.program()
    repo.write(
        "cases/double/check.py",
        "from golfkit.case import Input\n"
        "from golfkit.checker import Ruling\n"
        "from golfkit.frames import Frame\n"
        "from golfkit.process.child import Conditions, as_text\n"
        "from golfkit.runners.animation import ROWS, Recording\n"
        "from golfkit.runners.program import run_program\n"
        "assert len('from golfkit.case import') == 24, 'the text was rewritten'\n"
        "def check(attempt):\n"
        "    again = run_program(attempt.source, Input(attempt.stdin, ()), Conditions(10))\n"
        "    return Ruling(again.output == as_text(attempt.expected.encode()))\n",
    )
    assert repo.golf("check").returncode == 0
    repo.write("golf/double.py", "print(2)")
    assert repo.golf("check").returncode == 1
