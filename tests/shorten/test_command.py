"""`golf shorten` as a user runs it."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

from golfkit.authoring.entries import write_entry
from golfkit.errors import GolfError
from golfkit.packing.packers.deflated import pack as packed
from golfkit.report.shortening import steps
from shorten.bench import defined, function, program, shorten
from support import GOLF, assert_fault, is_running, wait_for

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

LOOSE = "number = int(input())\nprint(number * 2)  # doubled\n"


def test_write_keeps_a_copy_of_an_uncommitted_entry(repo):
    challenge = repo.program(entry=LOOSE)
    done = repo.golf("shorten", "double", "--tries", "100", "--seed", "1", "--write")
    assert done.returncode == 0, done.stderr
    assert "drop needless characters" in done.stdout
    assert "cases/double/generate.py would unlock the rest" in done.stdout
    assert len(challenge.source("entry")) < len(LOOSE)
    assert repo.verdict(challenge.source("entry"), "-10\n", stdin="-5\n").passed
    assert [path.read_text() for path in repo.root.glob("golf/*.bak")] == [LOOSE]


def test_a_committed_entry_needs_no_copy(repo):
    challenge = repo.program(entry=LOOSE)
    repo.commit()
    assert write_entry(repo.root, challenge.path("entry"), LOOSE.encode(), b"new") is None
    assert [path.read_text() for path in repo.root.glob("golf/*")] == ["new"]


def test_an_entry_edited_during_the_search_is_left_alone(repo):
    challenge = repo.program(entry="edited")
    with pytest.raises(GolfError, match="changed during the search"):
        write_entry(repo.root, challenge.path("entry"), LOOSE.encode(), b"new")
    assert sorted(path.read_text() for path in repo.root.glob("golf/*")) == ["edited", "new"]


def test_ctrl_c_gives_the_best_so_far_and_leaves_nothing_behind(repo, tmp_path):
    repo.program(entry=None, reference=LOOSE)
    repo.write(
        "cases/double/generate.py",
        "from hypothesis import strategies as st\ninputs = st.integers().map(str)\n",
    )
    before, scratch = repo.files(), tmp_path / "scratch"
    scratch.mkdir()
    command = [*GOLF, "shorten", "double", "--time", "3000"]
    environment = {**os.environ, "TMPDIR": str(scratch), "PYTHONDONTWRITEBYTECODE": "1"}
    with subprocess.Popen(command, cwd=repo.root, env=environment, stdout=subprocess.PIPE) as golf:
        wait_for(lambda: list(scratch.glob("golf-run-*/*/input")))
        children = psutil.Process(golf.pid).children(recursive=True)
        golf.send_signal(signal.SIGINT)
        output = golf.communicate(timeout=60)[0].decode()
    assert golf.returncode == 0
    assert "in fresh processes under" in output
    assert not any(is_running(child.pid) for child in children)
    assert list(scratch.iterdir()) == []
    assert repo.files() == before


def test_a_wrong_entry_is_set_aside_and_its_refuter_is_saved(repo):
    challenge = function(
        repo, "def p(number):\n    return abs(number)\n", [[2]], "p=lambda n:n+0*n"
    )
    repo.write("cases/f/generate.py", "inputs = [(-3,), (2,)]\n")
    done = repo.golf("shorten", "f", "--tries", "100", "--seed", "1", "--save")
    assert done.returncode == 1, done.stderr
    assert "The entry is wrong on (-3,)" in done.stdout
    assert ((-3,), 3) in [(case.input.args, case.expected) for case in repo.challenge("f").cases()]
    assert challenge.source("entry") == b"p=lambda n:n+0*n"


def test_a_wrong_entry_that_is_shorter_than_the_result_is_called_wrong(repo):
    repo.program(entry="print(2)")
    done = repo.golf("shorten", "double", "--tries", "100", "--seed", "1", "--write")
    assert "That entry is wrong: mend it, or delete it" in done.stdout
    assert repo.read("golf/double.py") == "print(2)"


def test_an_entry_that_does_not_compile_is_set_aside_with_the_cause(repo):
    repo.program(entry="print(int(input()*2)")
    done = repo.golf("shorten", "double", "--tries", "1", "--seed", "1")
    assert done.returncode == 1
    assert "SyntaxError: '(' was never closed" in done.stdout.splitlines()[0]


def test_a_packed_entry_is_opened(repo):
    source = "def p(number):\n    return number * 3\n"
    result = shorten(function(repo, source, [[1], [5]], entry=packed(source))).shorter
    summaries, changes = zip(*steps(result), strict=True)
    assert summaries[0] == "unpack"
    assert sum(changes) == len(result.source) - len(packed(source))
    assert defined(result.source)(-7) == -21


def test_a_wrong_reference_stops_the_search(repo):
    program(repo, "print(1)", "2\n")
    done = repo.golf("shorten", "task")
    assert (done.returncode, done.stdout.count("\n")) == (1, 1)
    assert "reference/task.py fails" in done.stdout


def test_a_time_that_is_no_time_is_refused(repo):
    repo.program()
    assert_fault(repo.golf("shorten", "double", "--time", "nan"), "--time")


@pytest.mark.slow
def test_a_finite_domain_is_judged_whole_however_short_the_time(repo):
    repo.program(entry=LOOSE)
    repo.write("cases/double/generate.py", "inputs = map(str, range(120))\n")
    assert (
        ", the whole domain,"
        in repo.golf("shorten", "double", "--tries", "1", "--seed", "1").stdout
    )


@pytest.mark.slow
def test_an_entry_that_is_slow_on_some_inputs_is_not_called_wrong(repo):
    reference = "sum(range(20000))\nprint(int(input()) * 2)\n"
    repo.program(entry="print(sum(2for _ in range(int(input()))))", reference=reference)
    repo.write("cases/double/generate.py", "inputs = ['2', '500000']\n")
    done = repo.golf("shorten", "double", "--tries", "1000", "--seed", "1")
    assert (done.returncode, "wrong" in done.stdout) == (0, False)


@pytest.mark.skipif(sys.version_info < (3, 14), reason="t-strings came with Python 3.14")
def test_syntax_that_the_printer_does_not_know_is_left_alone(repo):
    source = 'number = int(input())\nprint(t"{number * 2}".values[0])\n'
    challenge = repo.program(entry=None, reference=source)
    assert (
        repo.golf("shorten", "double", "--tries", "100", "--seed", "1", "--write").returncode == 0
    )
    assert b"{number * 2}" in challenge.source("entry")
    assert repo.golf("check").returncode == 0


TERMS = "+".join(f"sum(a[{n}:][::-1][:{n + 1}])*max(a[{n}:][::-1])" for n in range(9))
REPETITIVE = f"def p(a):\n    return {TERMS}  # needless"


@pytest.mark.slow
def test_a_search_from_a_reference_ends_on_the_packed_size_where_packing_pays(repo):
    result = shorten(function(repo, REPETITIVE, [[[*range(10)]]]), 600).shorter
    assert result.packing == "pack with zlib"
    assert result.version.size < len(result.version.text)


@pytest.mark.slow
def test_where_packing_pays_the_packed_size_is_the_objective(repo):
    source = REPETITIVE
    challenge = function(repo, source, [[[*range(10)]]], entry=packed(source))
    result = shorten(challenge, 600).shorter
    assert result.packing == "pack with zlib"
    assert result.version.size < len(result.version.text)
    assert (
        sum(change for _, change in steps(result)) == len(result.source) - len(packed(source)) < 0
    )


def test_time_and_tries_do_not_go_together(repo):
    repo.program()
    assert_fault(repo.golf("shorten", "double", "--time", "1", "--tries", "9"), "--time", "--tries")


@pytest.mark.slow
def test_the_same_seed_and_tries_give_the_same_report(repo):
    """On two cores, with inputs that the reference is too slow for, whatever the hash seed."""
    reference = "def p(n):\n t=0\n for i in range(n):\n  if i%3==0:t+=i\n return t"
    function(repo, reference, [[4], [10]])
    words = "shorten", "f", "--tries", "5000", "--seed", "7"
    one, other = (repo.golf(*words, env={"PYTHONHASHSEED": each}).stdout for each in "12")
    assert "p=lambda" in one
    assert one == other
