"""Remembered results save runs, and are never stale."""

import os
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from golfkit.course import scripts
from golfkit.formats.case import Input
from golfkit.formats.files import digest
from golfkit.inputs.domain import Domain
from golfkit.inputs.recalled import Recalled
from golfkit.inputs.warm_reference import WarmReference
from golfkit.judging import store
from support import GOLF, GOLFED_DOUBLE

# The checker sees every run that is judged. To print makes it depend on nothing.
COUNTING = """
from golfkit.checker import Ruling
from shared.rule import wanted

def check(attempt):
    print("<e>" if attempt.source.startswith(b"print") else "<r>")
    return Ruling(bool(wanted) and attempt.actual == attempt.expected)
"""


@pytest.fixture
def runs(repo, monkeypatch):
    """The runs of a command: e for the entry, r for the reference or its minified form."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    repo.program(numbers=[1])
    repo.write("cases/double/check.py", COUNTING)
    repo.write("cases/shared/rule.py", "wanted = 1")

    def counted(*command):
        is_pytest = command[0] == "pytest"
        done = repo.pytest("-s", *command[1:]) if is_pytest else repo.golf(*command, "double")
        return done.returncode, "".join(sorted(re.findall("<([er])>", done.stdout)))

    return counted


def edit_unseen(path, old, new):
    """A change that leaves the size and the date as they were."""
    before = path.stat()
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


@pytest.mark.slow
def test_only_the_scoreboard_takes_an_entrys_verdict_from_memory(repo, runs):
    assert runs("score") == (0, "err")
    assert runs("score") == (0, "")
    assert runs("check") == runs("pytest", "cases/double") == (0, "e")
    assert runs("score", "--fresh") == (0, "err")
    assert runs("check", "--fresh") == runs("pytest", "cases/double", "--fresh") == (0, "er")
    repo.write("golf/double.py", GOLFED_DOUBLE + "#")
    assert runs("score") == (0, "e")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("golf/double.py", "*2", "*3"),
        ("reference/double.py", "* 2", "* 3"),
        ("cases/double/n1.in", "1", "2"),
        ("cases/double/n1.out", "2", "3"),
        ("cases/double/check.py", "actual ==", "actual !="),
        ("cases/shared/rule.py", "1", "0"),
        ("golf.toml", "9e+0", "9e-9"),
    ],
)
@pytest.mark.slow
def test_any_change_is_seen(repo, runs, name, old, new):
    repo.write("golf.toml", "time_limit = 9e+0")
    repo.write("golf/double.py", GOLFED_DOUBLE + ";import time;time.sleep(.1)")
    assert runs("score")[0] == 0
    edit_unseen(repo.root / name, old, new)
    assert runs("score")[0] == 1


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("cases/shared/low.py", "+1", "-9"), ("reference/double.py", "* 2", "* 3")],
)
@pytest.mark.slow
def test_a_seeded_fuzz_sees_a_change_to_its_generator_or_its_reference(repo, name, old, new):
    repo.program(entry="print(abs(int(input()))*2)")
    repo.write("cases/shared/low.py", "LOW = +1")
    repo.write(
        "cases/double/generate.py",
        "from hypothesis import strategies as st\nfrom shared.low import LOW\n"
        "inputs = st.integers(LOW, 3).map(str)",
    )
    fuzz = ("fuzz", "double", "--seed", "1", "--count", "10")
    assert repo.golf(*fuzz).returncode == repo.golf(*fuzz).returncode == 0
    edit_unseen(repo.root / name, old, new)
    assert repo.golf(*fuzz).returncode == 1


def test_a_damaged_store_is_rebuilt(runs, tmp_path):
    runs("score")
    for path in (tmp_path / "cache/golfkit").glob("results.sqlite*"):
        path.write_bytes(b"rubbish" * 1000)
    assert runs("score") == (0, "err")
    assert runs("score") == (0, "")


def test_commands_at_once_share_the_store(repo, runs):
    with ThreadPoolExecutor(3) as pool:
        assert {done.returncode for done in pool.map(repo.golf, ["score"] * 3, ["double"] * 3)} == {
            0
        }
    assert runs("score") == (0, "")


def test_the_store_is_bounded_and_keeps_the_newest(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_BYTES", 200_000)
    results = store.Store(tmp_path / "store")
    for number in range(200):
        results.put(b"%d" % number, "x" * 5000)
    assert (results.get(b"0"), results.get(b"199")) == (None, "x" * 5000)
    results._connection.close()
    assert (tmp_path / "store").stat().st_size <= 200_000


def test_rows_come_as_they_are_known_and_an_interrupted_score_resumes(repo, runs):
    (repo.root / "cases/shared/1.out").write_text("")
    repo.write("golf/shared.py", "import time;time.sleep(99)")
    with subprocess.Popen([*GOLF, "score"], cwd=repo.root, stdout=subprocess.PIPE) as golf:
        assert any(line.startswith(b"double") for line in golf.stdout)
        golf.send_signal(signal.SIGINT)
        assert b"shared" not in golf.stdout.read()
    assert golf.returncode == 130
    assert runs("score") == (0, "")


@pytest.mark.slow
def test_pytest_sees_a_change_to_a_generator_that_it_had_no_need_to_load(repo):
    repo.program(entry="print(abs(int(input()))*2)")
    generator = "from hypothesis import strategies as st\ninputs = st.just('+1')"
    repo.write("cases/double/generate.py", generator)
    assert [repo.pytest("golf").returncode for _ in range(2)] == [0, 0]
    repo.write("cases/double/generate.py", generator.replace("+", "-"))
    assert "1 failed" in repo.pytest("golf").stdout


def test_a_checker_that_asks_another_program_is_asked_again(repo):
    repo.program(numbers=[1])
    validator = repo.write("tools/v.py", "exit(0)")
    repo.write(
        "cases/double/check.py",
        "import subprocess, sys\nfrom golfkit.checker import Ruling\n"
        "check = lambda attempt: Ruling(not subprocess.call([sys.executable, 'tools/v.py']))",
    )
    assert repo.golf("score").returncode == 0
    edit_unseen(validator, "0", "1")
    assert repo.golf("score").returncode == 1
    assert "no entry passes" in repo.golf("export", "all.zip").stderr


@pytest.mark.slow
def test_inputs_from_a_generator_that_reads_the_environment_are_drawn_again(repo):
    repo.program(entry="print(abs(int(input()))*2)")
    repo.write(
        "cases/double/generate.py",
        "import os\nfrom hypothesis import strategies as st\ninputs = st.just(os.environ['N'])",
    )
    fuzz = ("fuzz", "double", "--seed", "1", "--count", "1")
    assert [repo.golf(*fuzz, env={"N": n}).returncode for n in ("1", "-1")] == [0, 1]


def test_an_impure_checker_costs_other_challenges_nothing(repo, runs):
    repo.program("a", numbers=[1])
    repo.write("cases/a/check.py", "import os\n" + COUNTING.replace("<", ""))
    assert runs("score", "a") == (0, "err")
    assert runs("score", "a") == (0, "")


def test_a_helper_is_as_pure_as_all_that_it_imports_and_is_loaded_anew_when_asked(repo):
    script = repo.write("cases/double/check.py", "from kit_of_rules import first\nn = first.n")
    repo.write("cases/kit_of_rules/first.py", "from kit_of_rules.second import n")
    second = repo.write("cases/kit_of_rules/second.py", "n = 1")
    assert scripts.load_script(script, "n") == 1
    assert scripts.files_read()[str(second)] == digest(second)
    second.write_text("import os\nn = 2")
    scripts.forget_scripts()
    assert scripts.load_script(script, "n") == 2
    assert scripts.files_read() == scripts.UNSEEN


def test_a_solution_that_may_read_the_clock_is_run_every_time(repo, runs):
    repo.write("golf/double.py", GOLFED_DOUBLE + ";import time;time.time()")
    assert [runs("score"), runs("score")] == [(0, "err"), (0, "e")]
    repo.write("reference/double.py", "import time\ntime.time()\n" + GOLFED_DOUBLE)
    assert runs("check") == runs("check") == (0, "er")


def test_the_answers_of_an_impure_reference_are_asked_for_again(repo):
    challenge = repo.program(reference="import os\nprint(os.urandom(16).hex())")
    source = Recalled(challenge, Domain(challenge.folder, [Input()], None), remembers=True)
    with WarmReference(challenge) as warm:
        first, second = (source.likely_answers([Input()], warm) for _ in range(2))
    assert first != second
