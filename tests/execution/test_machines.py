"""Verdicts on machines that are busy, full or unusual."""

import os
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from golfkit.errors import GolfError
from golfkit.execution.interpreter import INSIDE
from golfkit.execution.run import Outcome
from support import GOLF, files_of_runs, wait_for

COMPUTE = "import time\nwhile time.process_time()<.3:0\n"


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs to choose a core")
@pytest.mark.parametrize(
    ("kind", "ending"), [("program", "print(1)"), ("function", "p=lambda:'1'")]
)
@pytest.mark.slow
def test_queueing_for_a_core_is_not_charged(repo, kind, ending):
    repo.write("cases/double/challenge.toml", f'kind = "{kind}"\ntime_limit = 0.7')
    core = min(os.sched_getaffinity(0))
    source = f"import os;os.sched_setaffinity(0,[{core}])\n{COMPUTE}{ending}"
    with ThreadPoolExecutor(4) as pool:
        assert all(each.passed for each in pool.map(lambda _: repo.verdict(source, "1"), range(4)))


def test_a_function_that_sleeps_for_ever_ends(repo):
    repo.write("cases/double/challenge.toml", 'kind = "function"\ntime_limit = 0.2')
    assert repo.verdict("import time;p=lambda:time.sleep(99)").outcome is Outcome.TIME_LIMIT


@pytest.mark.slow
def test_time_spent_suspended_is_not_charged(repo, tmp_path):
    repo.program(entry=f"open('started','w')\n{COMPUTE}print(2)", numbers=[1])
    repo.write("cases/double/challenge.toml", "time_limit = 1")
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([*GOLF, "check"], cwd=repo.root, env=environment) as golf:
        wait_for(lambda: files_of_runs(tmp_path, "started") or golf.poll() is not None)
        golf.send_signal(signal.SIGSTOP)
        time.sleep(1.2)
        golf.send_signal(signal.SIGCONT)
    assert golf.returncode == 0


def test_a_full_disk_is_named_and_is_no_wrong_answer(repo, monkeypatch):
    full = SimpleNamespace(f_bavail=1, f_blocks=10**6, f_frsize=4096)
    monkeypatch.setattr(os, "statvfs", lambda _: full)
    with pytest.raises(GolfError, match=r"the disk that holds .* is full"):
        repo.verdict("print(1)", "12")


def test_a_colon_in_tmpdir_loses_neither_the_limits_nor_the_clock(repo, tmp_path):
    (tmp_path / "a:b").mkdir()
    repo.program(entry="x=bytearray(2**30);print(2)", numbers=[1])
    sleeper = "import os,time;print(1);time.sleep(99);os.system('sleep 98')"
    repo.program("film", sleeper, sleeper, numbers=())
    repo.write("cases/film/challenge.toml", 'kind = "animation"')
    repo.write("cases/film/a.out", "--- frame 0, then 99 s ---\n1\n--- frame 1, then 98 s ---\n1")
    done = repo.golf("check", env={"TMPDIR": str(tmp_path / "a:b")})
    assert "memory limit" in done.stdout
    assert "pass      film" in done.stdout


def test_all_else_works_where_the_limit_on_memory_is_rejected(repo, tmp_path):
    """The runs' start-up code is given a `setrlimit` like that of macOS."""
    inside = tmp_path / "inside"
    inside.mkdir()
    for path in INSIDE.iterdir():
        if path.is_file():
            (inside / path.name).write_bytes(path.read_bytes())
    rejecting = (
        "import resource\n"
        "def reject(kind, limits, real=resource.setrlimit):\n"
        "    if kind == resource.RLIMIT_DATA: raise ValueError('not allowed')\n"
        "    real(kind, limits)\n"
        "resource.setrlimit = reject\n"
    )
    (inside / "startup.py").write_text(rejecting + (INSIDE / "startup.py").read_text())
    golf = (
        "from pathlib import Path;from golfkit.execution import interpreter\n"
        f"interpreter.INSIDE = Path({str(inside)!r})\n"
        "from golfkit.cli.main import main;main()"
    )
    assert repo.run(GOLF[0], "-c", golf, "new", "a", "--kind", "animation").returncode == 0
    assert repo.read("cases/a/example.out").count("--- frame") == 4
