"""pytest in a user's repository."""

import os
import shutil
import sys

import pytest

from support import GOLFED_DOUBLE, Repo


def passed(done):
    return {line.split()[1] for line in done.stdout.splitlines() if line.startswith("PASSED")}


def test_one_item_a_case_file_and_solution_and_the_bytes_saved(repo):
    repo.program("build", entry="print(int(input()) * 2)")  # a name that pytest would not enter
    repo.commit()
    repo.program("build")
    done = repo.pytest("-rp")
    assert passed(done) == {
        f"cases/build/n{number}.in::{role}" for number in (1, 21) for role in ("entry", "reference")
    }
    assert "collected 4 items" in done.stdout
    assert "21 bytes (-2 since HEAD)" in done.stdout


def test_a_named_solution_is_checked_and_never_imported(repo):
    repo.program()
    repo.program("other")
    done = repo.pytest("-rp", "golf/double.py", "cases/other/n1.out", "-k", "entry")
    assert done.returncode == 0
    assert passed(done) == {
        "golf/double.py::n1",
        "golf/double.py::n21",
        "cases/other/n1.out::entry",
    }


@pytest.mark.slow
def test_failures_alike_are_shown_once_even_from_workers_in_another_clone(repo, tmp_path):
    repo.program(entry="print(0)", numbers=range(1, 21))
    clone = shutil.copytree(repo.root, tmp_path / "clone")
    done = repo.pytest("-d", "--tx", f"2*popen//chdir={clone}", "-k", "entry")
    assert done.returncode == 1
    assert "20 failed" in done.stdout
    assert done.stdout.partition("short test summary")[0].count("first difference") == 1
    assert "FAIL  double" in done.stdout


@pytest.mark.slow
def test_a_short_fuzz_catches_what_the_cases_miss(repo):
    repo.program(entry="print(abs(int(input()))*2)")
    repo.write("cases/double/generate.py", "inputs = map(str, range(-5, 5))")
    done = repo.pytest()
    assert "1 failed, 4 passed" in done.stdout
    assert "golf fuzz double --seed" in done.stdout
    repo.write("cases/double/challenge.toml", "fuzz_inputs = 1")
    repo.write("cases/double/generate.py", "inputs = ['1'] * 99 + ['500']")
    assert repo.pytest("golf").returncode == 0


def test_challenges_without_cases_are_errors(repo):
    repo.program()
    repo.write("golf/orphan.py", "0")
    repo.write("cases/bare/README.md", "")
    done = repo.pytest()
    assert done.returncode == 2
    assert "2 failed, 4 passed" in done.stdout
    assert "cases/orphan has no cases" in done.stdout
    assert "cases/bare has no cases" in done.stdout


def test_elsewhere_the_plugin_does_nothing(tmp_path):
    project = Repo(tmp_path, empty=True)
    project.write("examples/cases/a/x.in", "")
    project.write(
        "golf/test_a.py",
        "import sys\ndef test(): assert 'golfkit.judging.judge' not in sys.modules",
    )
    assert "1 passed" in project.run(sys.executable, "-m", "pytest").stdout


@pytest.mark.parametrize("name", ["golf/double.py", "cases/double/new.out"])
@pytest.mark.slow
def test_workers_in_a_clone_that_differs_are_refused(repo, tmp_path, name):
    repo.program()
    clone = shutil.copytree(repo.root, tmp_path / "clone")
    repo.write(name, "print(0)")
    done = repo.pytest("-d", "--tx", f"popen//chdir={clone}", "-k", "entry")
    assert done.returncode == 2
    assert f"{name} is not the same" in done.stdout
    assert "pass  double" not in done.stdout


def test_a_case_folder_that_looks_like_a_venv_is_judged(repo):
    repo.program()
    for name, text in {"pyvenv.cfg": "", "a.in": "1", "a.out": "3"}.items():
        repo.write(f"cases/double/more/{name}", text)
    assert "2 failed, 4 passed" in repo.pytest().stdout


@pytest.mark.parametrize(("rule", "is_spare"), [("True", True), ("a.source[-1] == 10", False)])
def test_spare_bytes_are_named_unless_the_checker_wants_them(repo, rule, is_spare):
    repo.program(entry=GOLFED_DOUBLE + "\n")
    checker = f"from golfkit.checker import Ruling\ncheck = lambda a: Ruling({rule})"
    repo.write("cases/double/check.py", checker)
    for done in (repo.pytest(), repo.golf("check")):
        assert (done.returncode, "1 spare byte" in done.stdout) == (0, is_spare)


def test_a_case_name_in_latin_1_is_judged(repo):
    repo.program()
    name = os.fsdecode(b"cases/double/caf\xe9")
    repo.write(f"{name}.in", "1")
    repo.write(f"{name}.out", "3")
    done = repo.run(sys.executable, "-m", "pytest")
    assert "2 failed, 4 passed" in done.stdout
    assert "Traceback" not in done.stdout + done.stderr


@pytest.mark.slow
def test_an_unreadable_folder_gets_one_line(repo):
    repo.program()
    (repo.root / "cases/double/locked").mkdir(0)
    as_user = ["setpriv", "--bounding-set=-all"] if os.geteuid() == 0 else []
    done = repo.run(*as_user, sys.executable, "-m", "pytest")
    assert done.returncode == 2
    assert "cases/double/locked cannot be read" in done.stdout
    assert "PermissionError" not in done.stdout + done.stderr
