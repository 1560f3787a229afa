"""Entries that are golfed already: search by values, no reference, slow cases, a whole course."""

import os
import re
import signal
import subprocess

import pytest

from golfkit.shorten.budget import Budget
from golfkit.shorten.edits.program import Insight, Program
from golfkit.shorten.evidence.evidence import gather
from golfkit.shorten.evidence.literals import is_fitted
from golfkit.shorten.rewrites import discover
from shorten.bench import defined, function
from support import GOLF, assert_fault

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

GRIDS = [[[[(n * y + x * x) % 7 for x in range(3 + n % 2)] for y in range(3)]] for n in range(9)]


def contest(repo, entry, calls):
    """The cases are the whole domain, and there is no reference."""
    repo.write("golf.toml", 'venue = "google-2025"\n')
    challenge = function(repo, entry, calls, entry)
    challenge.path("reference").unlink()
    return repo.challenge("f")


def by_values(challenge, *, is_whole=True):
    text = challenge.source("entry").decode()
    with gather(challenge, challenge.shortest_entry(), Budget(60), 1) as evidence:
        insight = Insight(evidence.observe, evidence.evaluate, is_whole, 30, lambda task: True)
        program = Program(text, "p", insight)
        texts = [edit.text() for edit in discover()["by_values"].propose(program) if edit.gain > 0]
        return [each for each in dict.fromkeys(texts) if evidence.passes(each, 60)]


@pytest.mark.parametrize(
    ("entry", "calls", "saved"),
    [
        ("p=lambda n:[n//4*4]", [[n] for n in range(30)], 1),  # n&-4
        ("p=lambda a:[len(a)%2*-1+1]", [[[0] * n] for n in range(6)], 4),  # ~len(a)%2
        ("p=lambda a,b:[a<1and b>1or a>1]", [[n // 3, n % 3] for n in range(9)], 9),
        ("p=lambda g:[[r[x]for x in(0,1)]for r in g]", GRIDS, 14),  # r[:2]
        ("p=lambda g:[r for r in g if sum(r[:1])]", GRIDS, 6),  # r[0]
        ("p=lambda s:len(s.split('a'))-1", [["banana"], ["a"], ["aa"], ["b"]], 1),
        ("p=lambda a,n:[(n>1)*(n in a)]", [[[1, n % 4], n % 3 + 1] for n in range(12)], 6),
    ],
)
def test_a_shorter_expression_with_the_same_values_is_found(repo, entry, calls, saved):
    found = by_values(contest(repo, entry, calls))
    assert min(map(len, found)) <= len(entry) - saved


def test_a_shorter_expression_may_keep_an_assignment(repo):
    entry = "p=lambda a,k=0:[c|(k:=k^c//8*3)>>c*c for c in a]"
    calls = [[[(n >> at & 1) * 8 for at in range(4)]] for n in range(16)]
    assert "p=lambda a,k=0:[max(c,k:=k^c//8*3)for c in a]" in by_values(contest(repo, entry, calls))


def test_no_formula_is_fitted_to_values_that_were_each_seen_once(repo):
    challenge = contest(repo, "p=lambda n:[n*n%1009%2+5]", [[69], [87], [78], [83]])
    assert by_values(challenge)
    assert not by_values(challenge, is_whole=False)


def test_the_cases_decide_on_every_core(repo):
    contest(repo, entry := "p=lambda n:[n//4*4,n+100-99]", [[n] for n in range(30)])
    done = repo.golf("shorten", "f", "--time", "2", "--write")
    assert "30 cases, the whole domain" in done.stdout, done.stderr
    result = repo.read("golf/f.py")
    assert len(result) < len(entry)
    assert [*defined(result)(29)] == [28, 30]


def test_without_a_reference_the_entry_is_the_standard(repo):
    challenge = function(repo, entry := "p=lambda n: abs(n) + 0", [[2], [3]], entry)
    challenge.path("reference").unlink()
    done = repo.golf("shorten", "f", "--time", "0.8", "--write")
    assert "the entry's own" in done.stdout, done.stderr
    assert len(repo.read("golf/f.py")) < len(entry)
    assert defined(repo.read("golf/f.py"))(-5) == 5


def test_without_a_reference_a_wrong_entry_or_none_is_named(repo):
    repo.program(entry="print(3)").path("reference").unlink()
    done = repo.golf("shorten", "double")
    assert (done.returncode, "golf/double.py fails" in done.stdout) == (1, True)
    repo.challenge().path("entry").unlink()
    assert_fault(repo.golf("shorten", "double"), "nothing to shorten")


def test_a_slow_entry_is_searched_and_its_last_pass_is_announced(repo):
    entry = "p=lambda n: n + sum(range(3*10**5))*0 if 1 else sum(range(10**5))"
    contest(repo, "p=abs", [[n] for n in range(600)])
    repo.write("golf/f.py", entry)
    done = repo.golf("shorten", "f", "--time", "0.6")
    assert int(re.findall(r"([\d,]+) candidate", done.stdout)[0].replace(",", "")) > 0
    assert "all 600 inputs; this runs past --time" in done.stdout
    assert "Passed 600 cases" in done.stdout


def test_a_course_goes_on_after_ctrl_c_and_ends_in_a_table(repo):
    for name in "abc":
        repo.program(name, entry="print(int(input()) * 2)")
    repo.write("cases/b/generate.py", "inputs = map(str, range(3))")
    repo.write("golf/c.py", "print(0)")
    repo.challenge("c").path("reference").unlink()
    words = [*GOLF, "shorten", "--time", "1.5", "--write"]
    environment = os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(words, cwd=repo.root, env=environment, stdout=subprocess.PIPE) as golf:
        while golf.stdout.readline()[:5] != b"Wrote":
            pass
        assert golf.stdout.readline() == b"\n"
        golf.send_signal(signal.SIGINT)
        stopped = golf.communicate(timeout=60)[0].decode()
    assert (golf.returncode, "goes on from here" in stopped) == (130, True)
    done = repo.golf(*words[len(GOLF) :])
    assert done.stdout.startswith("done      a")
    assert done.returncode == 1
    rows = [line.split() for line in done.stdout.splitlines()[-4:]]
    assert (rows[0], rows[2]) == (["a", "23", "21", "2"], ["c", "wrong"])
    assert rows[3][0] == "Total"
    assert "done  " not in repo.golf("shorten", "c", "c", "--time", "1.5", "--write").stdout


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("import re;re.findall('[a-z]+',s)", "import re;re.findall(r'\\w',s)"),
        ("c in'.,!?'", "c in'.0?'"),
    ],
)
def test_sampled_inputs_do_not_vouch_for_an_edit_to_a_pattern_or_a_list_of_marks(before, after):
    assert is_fitted(before, after)
    assert not is_fitted(before, before + " or 1")
