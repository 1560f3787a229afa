"""The rules of a run, for programs."""

import signal
import subprocess
from os import environ

import psutil
import pytest

from golfkit.execution.run import Outcome
from golfkit.report.failure import failure_lines
from support import GOLF, files_of_runs, is_running, wait_for


@pytest.mark.parametrize(
    ("source", "stdin", "expected"),
    [
        ("print(1);exit()", "", "1"),
        ("print(1);quit()", "", "1"),
        ("import os;print(len(os.read(0,10**6)))", "x" * 200_000, "200000"),
        (b"#coding:L1\nprint(ord('\xe9'))", "", "233"),
        ("print(1if 1else 2)", "", "1"),
        ("while 1:print(input())", "a\nb\n", "a\nb"),
        ('f=open(1,"w");g=lambda:0;f.write("a")', "", "a"),
        ('import os;os.f=open(1,"w");os.f.write("a")', "", "a"),
        ('import os;os.path.g=lambda:0;f=open(1,"w");f.write("a")', "", "a"),
        ("class A:__del__=lambda s:print(a)\na=1;b=A();b.b=b", "", "1"),
        ("a=1;import __main__;print(__main__.a)", "", "1"),
        ("import gc,os;print(any(o is os for o in gc.get_objects()))", "", "True"),
        ("import os;print(os.listdir())", "", "[]"),
        ("print(len(input()),'é')", "😁\n", "1 é"),
        ("print(__name__,open(__file__).read(5))", "", "__main__ print"),
        ("print('a  \\t');print();print(' ')", "", "a\n"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_passes(repo, source, stdin, expected):
    assert repo.verdict(source, expected, stdin).passed


@pytest.mark.parametrize(
    ("actual", "expected"),
    [("*\n***", " *\n***"), ("\na", "a"), ("a  b", "a b"), ("a\n\nb", "a\nb"), ("a\xa0", "a")],
)
def test_trimming_forgives_nothing_else(repo, actual, expected):
    assert repo.verdict(f"print({actual!r})", expected).outcome is Outcome.WRONG_ANSWER


def test_exact_comparison(repo):
    repo.write("cases/double/challenge.toml", 'compare = "exact"')
    assert repo.verdict("print(1)", "1\n").passed
    assert not repo.verdict("print(1,'')", "1\n").passed
    report = failure_lines(repo.challenge(), "entry", repo.verdict("print(1)", "1"))
    assert "no final newline" in "".join(report)


def test_set_order_is_fixed_by_the_hash_seed(repo):
    def order(seed):
        return repo.verdict('print(*{*"abcdefghijkl"})', seeds=[seed]).run.output

    assert order(0) == order(0) == order(0) != order(1)


def test_the_shell_does_not_leak_in(repo, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-16")
    monkeypatch.setenv("PYTHONINTMAXSTRDIGITS", "0")
    monkeypatch.setenv("PYTHONWARNINGS", "error")
    assert repo.verdict('print(1if 1else 2);import os;os.write(1,b"2")', "21").passed
    assert "ValueError" in repo.verdict("print(10**5000)").run.stderr


@pytest.mark.parametrize("module", ["pytest", "golfkit", "pip"])
def test_only_the_standard_library_is_there(repo, module):
    assert "ModuleNotFoundError" in repo.verdict(f"import {module}").run.stderr


@pytest.mark.slow
def test_a_challenge_may_share_its_name_with_a_module(repo):
    source = "import calendar;print(int(input())*2*calendar.isleap(2000))"
    repo.program("calendar", source, source)
    repo.program("sibling", source, source)
    assert repo.golf("check").returncode == 0


def test_only_a_real_run_decides_on_bad_utf8(repo):
    source = b"print(1)#\xff"
    real = repo.run(GOLF[0], repo.write("real.py", source))
    assert repo.verdict(source, "1").passed == (real.stdout == "1\n")


@pytest.mark.parametrize(
    ("source", "outcome"),
    [
        ('while 1:print("x"*9999)', Outcome.OUTPUT_LIMIT),
        ('while 1:\n try:print("x"*9999)\n except:0', Outcome.OUTPUT_LIMIT),
        ('import os\nwhile 1:os.write(2,b"x"*9999)', Outcome.OUTPUT_LIMIT),
        ("x=bytearray(2**30)", Outcome.MEMORY_LIMIT),
        ("x=bytes(2**29);print(1)", Outcome.PASSED),
        ("print(1);[0]*9**12", Outcome.PASSED),
        ("print(2);[0]*9**12", Outcome.MEMORY_LIMIT),
    ],
)
def test_limits(repo, source, outcome):
    assert repo.verdict(source, "1").outcome is outcome


@pytest.mark.parametrize("source", ["while 1:0", "import time;time.sleep(99)"])
def test_time_limit(repo, source):
    assert repo.verdict(source, time_limit=0.2).outcome is Outcome.TIME_LIMIT


@pytest.mark.parametrize(
    "source",
    [
        "import os;os.system('sleep 99 & echo $!')",
        "from subprocess import*;print(Popen(['sleep','99'],start_new_session=True,cwd='/').pid)",
    ],
)
def test_no_process_outlives_its_run(repo, source):
    verdict = repo.verdict(source)
    assert verdict.outcome is Outcome.WRONG_ANSWER
    assert not is_running(int(verdict.run.output))


def test_a_process_that_is_still_starting_does_not_outlive_its_run(repo, monkeypatch):
    """Linux shows no environment for it. Left to chance, a test would seldom meet that moment."""
    blanks, real = [{}, {}], psutil.Process.environ
    monkeypatch.setattr(psutil.Process, "environ", lambda p: blanks.pop() if blanks else real(p))
    busy = "['sh','-c','while :;do :;done'],start_new_session=True,cwd='/'"
    verdict = repo.verdict(f"from subprocess import*;print(Popen({busy}).pid)")
    assert not is_running(int(verdict.run.output))


@pytest.mark.parametrize("litter", ["open('a','w')", "open('../a','w')", "os.mkdir('../a')"])
def test_no_file_outlives_its_run(repo, litter):
    source = f"import os;print(os.listdir(),'a'in os.listdir('..'));{litter}"
    assert repo.verdict(source, "[] False").passed
    assert repo.verdict(source, "[] False").passed


def test_a_reference_must_exit_cleanly(repo):
    assert repo.verdict("print(1);1/0", "1").passed
    assert repo.verdict("print(1);1/0", "1", role="reference").outcome is Outcome.CRASH


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_harness_that_is_stopped_or_killed_leaves_nothing_behind(repo, tmp_path, stop):
    temporary = tmp_path / "tmp"
    temporary.mkdir()
    repo.program(entry="import time;open('started','w');time.sleep(99)", numbers=range(50))
    environment = environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(
        [*GOLF, "check"], cwd=repo.root, env=environment, stderr=subprocess.PIPE
    ) as golf:
        wait_for(lambda: files_of_runs(temporary, "started"))
        children = psutil.Process(golf.pid).children()
        golf.send_signal(stop)
        assert golf.wait() == (-stop if stop == signal.SIGKILL else 130)
        assert b"Traceback" not in golf.stderr.read()

    def is_clear():
        return not any(temporary.iterdir()) and not any(is_running(c.pid) for c in children)

    assert wait_for(is_clear) if stop == signal.SIGKILL else is_clear()
