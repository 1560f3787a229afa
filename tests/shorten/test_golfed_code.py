"""Entries that are golfed already: no reference, slow cases, a whole course."""

import os
import re
import signal
import subprocess

import pytest

from shorten.bench import contest, defined, function
from support import GOLF, assert_fault

pytestmark = pytest.mark.filterwarnings("ignore:invalid")


@pytest.mark.slow
def test_the_cases_decide_on_every_core(repo):
    contest(repo, entry := "p=lambda n:[n//4*4,n+100-99]", [[n] for n in range(30)])
    done = repo.golf("shorten", "f", "--tries", "4000", "--seed", "1", "--write")
    assert "30 cases, the whole domain" in done.stdout, done.stderr
    result = repo.read("golf/f.py")
    assert len(result) < len(entry)
    assert [*defined(result)(29)] == [28, 30]


def test_without_a_reference_the_entry_is_the_standard(repo):
    challenge = function(repo, entry := "p=lambda n: abs(n) + 0", [[2], [3]], entry)
    challenge.path("reference").unlink()
    done = repo.golf("shorten", "f", "--tries", "600", "--seed", "1", "--write")
    assert "the entry's own" in done.stdout, done.stderr
    assert len(repo.read("golf/f.py")) < len(entry)
    assert defined(repo.read("golf/f.py"))(-5) == 5


def test_without_a_reference_a_wrong_entry_or_none_is_named(repo):
    repo.program(entry="print(3)").path("reference").unlink()
    done = repo.golf("shorten", "double")
    assert (done.returncode, "golf/double.py fails" in done.stdout) == (1, True)
    repo.challenge().path("entry").unlink()
    assert_fault(repo.golf("shorten", "double"), "nothing to shorten")


SLEEPER = "import time\np=lambda n: time.sleep(.01) or n"
# A hiccup can cost a short search all that it found. The packed form still goes to the judge.
PACKS_WELL = f"{SLEEPER}\nq={'z' * 300!r}"


@pytest.mark.slow
def test_the_wait_for_slow_cases_is_foretold_once_and_those_not_run_are_named(repo):
    """It sleeps, so that no machine is quick enough to run every case in the time."""
    contest(repo, "p=abs", [[n] for n in range(300)])
    repo.write("golf/f.py", PACKS_WELL)
    lines = repo.golf("shorten", "f", "--time", "0.1").stdout.splitlines()
    assert re.match(r"The cases are slow: judging a result will take about \d+ s", lines[0])
    assert lines.count("Judging the best on all 300 inputs; this runs past --time.") == 1
    assert any(line.startswith("Passed 300 cases") for line in lines)
    assert any(re.match(r"The entry itself was not run on \d+ cases.*some.jsonl", e) for e in lines)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry", "seconds"), [(PACKS_WELL, "0.01"), (SLEEPER, "3")], ids=["judge", "search"]
)
def test_a_slow_entry_that_is_wrong_on_its_largest_case_is_named(repo, entry, seconds):
    """With no time the judge meets that case first, and with some the search does.

    The answer is one that no search will find, which would replace the entry.
    """
    contest(repo, "p=lambda n: n if n >= 0 else 738291", [[n] for n in (*range(60), -1000)])
    repo.write("golf/f.py", entry)
    done = repo.golf("shorten", "f", "--time", seconds, "--write")
    assert (done.returncode, "golf/f.py fails" in done.stdout) == (1, True), done.stdout
    assert repo.read("golf/f.py") == entry


@pytest.mark.slow
def test_a_course_goes_on_after_ctrl_c_and_ends_in_a_table(repo):
    for name in "abc":
        repo.program(name, entry="print(int(input()) * 2)")
    # The second waits at its gate, so Ctrl-C cannot come too late.
    gate = (
        f"import os, time\nwhile not os.path.exists({str(repo.root / 'go')!r}): time.sleep(0.01)\n"
    )
    repo.write("cases/b/generate.py", f"{gate}inputs = map(str, range(3))")
    repo.write("golf/c.py", "print(0)")
    repo.challenge("c").path("reference").unlink()
    words = [*GOLF, "shorten", "--tries", "200", "--write"]
    environment = os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(words, cwd=repo.root, env=environment, stdout=subprocess.PIPE) as golf:
        while golf.stdout.readline()[:5] != b"Wrote":
            pass
        assert golf.stdout.readline() == b"\n"
        golf.send_signal(signal.SIGINT)
        repo.write("go", "")
        stopped = golf.communicate(timeout=60)[0].decode()
    assert (golf.returncode, "goes on from here" in stopped) == (130, True)
    done = repo.golf(*words[len(GOLF) :])
    assert done.stdout.startswith("done      a")
    assert done.returncode == 1
    rows = [line.split() for line in done.stdout.splitlines()[-4:]]
    assert (rows[0], rows[2]) == (["a", "23", "21", "2"], ["c", "wrong"])
    assert rows[3][0] == "Total"
    assert (
        "done  "
        not in repo.golf("shorten", "c", "c", "--tries", "200", "--seed", "1", "--write").stdout
    )
