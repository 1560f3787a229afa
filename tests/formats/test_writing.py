"""Commands that write, beside each other, beside an editor, and killed halfway.

A gate is a pair of files: a process makes `NAME.reached`, and waits until `NAME.open` is there.
"""

import fcntl
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from golfkit.authoring.entries import write_entry
from golfkit.authoring.regen import make_plans
from golfkit.errors import GolfError
from golfkit.formats import renaming, writing
from support import GOLFED_DOUBLE, assert_fault, wait_for

SHORT, MIDDLE, LONG = (GOLFED_DOUBLE + "#" * extra for extra in (0, 5, 10))

GATE = """
import os, pathlib, time
def gate():
    if (name := os.environ.get("GATE")) and not os.path.exists(name + ".open"):
        pathlib.Path(name + ".reached").touch()
        while not os.path.exists(name + ".open"):
            time.sleep(0.01)
"""
CHECKER = f"""{GATE}
from golfkit.checker import Ruling
def check(attempt):
    gate()
    return Ruling(attempt.actual == attempt.expected)
"""
# The command itself, which stops at the gate before its Nth call of a function of writing.py.
PAUSED_GOLF = f"""{GATE}
import itertools, sys
from golfkit.formats import writing
from golfkit.cli.main import main
name, number, calls = sys.argv.pop(1), int(sys.argv.pop(1)), itertools.count(1)
def paused(*args, real=getattr(writing, name)):
    if next(calls) == number:
        gate()
    return real(*args)
setattr(writing, name, paused)
main()
"""
LOCK = "locked", 1


class Held:
    """A golf command that has come to its gate: in check.py, or else where `at` says."""

    def __init__(self, repo, name, *words, at=None, stdin=""):
        self.gate = repo.root.with_name(name)
        start = ["-c", PAUSED_GOLF, *map(str, at)] if at else ["-m", "golfkit"]
        with repo.write(f"../{name}.stdin", stdin).open() as given:
            self.process = subprocess.Popen(
                ["env", f"GATE={self.gate}", sys.executable, *start, *words],
                cwd=repo.root,
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )

    def reach(self):
        reached = self.gate.with_suffix(".reached")
        wait_for(lambda: reached.exists() or self.process.poll() is not None)
        assert reached.exists(), self.process.communicate()
        return self

    def release(self):
        self.gate.with_suffix(".open").touch()

    def finish(self):
        self.release()
        output = self.process.communicate(timeout=60)
        return subprocess.CompletedProcess((), self.process.returncode, *output)

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.communicate()


@pytest.fixture
def hold(repo):
    started = []

    def start(*words, **options):
        started.append(Held(repo, f"gate{len(started)}", *words, **options))
        return started[-1].reach()

    yield start
    for each in started:
        if each.process.returncode is None:
            each.kill()


def gated(repo, entry=LONG, name="double"):
    repo.program(name, entry=entry, numbers=(1,))
    repo.write(f"cases/{name}/check.py", CHECKER)


def texts(repo, pattern):
    return sorted(path.read_text() for path in repo.root.glob(pattern))


def litter(repo):
    return [*repo.root.rglob(".golf-*")]


def is_locked(folder):
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    finally:
        os.close(descriptor)
    return False


def case_folder(repo, folder, numbers, factor=2):
    for number in numbers:
        repo.write(f"../{folder}/n{number}.in", f"{number}\n")
        repo.write(f"../{folder}/n{number}.out", f"{number * factor}\n")
    return f"../{folder}"


@pytest.mark.parametrize(
    ("saved", "stands", "copies"),
    [(SHORT, SHORT, []), (LONG + "#", MIDDLE, [LONG + "#"]), ("0", MIDDLE, ["0"])],
    ids=["shorter", "longer", "wrong"],
)
def test_an_entry_saved_while_an_import_is_judged(repo, hold, saved, stands, copies):
    gated(repo)
    theirs = hold("import", repo.write("../double.py", MIDDLE))
    repo.write("golf/double.py", saved)
    assert theirs.finish().returncode == 0
    assert (repo.read("golf/double.py"), texts(repo, "golf/*.bak")) == (stands, copies)


@pytest.mark.parametrize("sources", [(SHORT, MIDDLE), (MIDDLE, SHORT)], ids=["short", "long"])
@pytest.mark.slow
def test_of_two_imports_the_shortest_entry_stands(repo, hold, sources):
    names = ["a", "b", "c"]
    for name in names:
        gated(repo, name=name)
        for folder, source in zip("xy", sources, strict=True):
            repo.write(f"../{folder}/{name}.py", source)
    both = hold("import", "../x"), hold("import", "../y")
    assert [each.finish().returncode for each in both] == [0, 0]
    assert texts(repo, "golf/*.py") == [SHORT] * len(names)


def test_an_import_is_judged_on_a_case_that_came_meanwhile(repo, hold):
    gated(repo)
    theirs = hold("import", repo.write("../double.py", "print(2)"))
    assert repo.golf("add", "double", "five", stdin="5").returncode == 0
    assert "1 failed" in theirs.finish().stdout
    assert repo.read("golf/double.py") == LONG


def test_the_second_of_two_sets_of_cases_under_one_name_is_refused(repo, hold):
    first = hold("import", case_folder(repo, "x/double", (1, 2)), at=("_write_draft", 2))
    second = hold("import", case_folder(repo, "y/double", (1, 2), 3), at=LOCK)
    assert is_locked(repo.root)  # so nobody clears the drafts of the first
    second.release()
    assert first.finish().returncode == 0
    assert_fault(second.finish(), "differs", "nothing was imported")
    assert (texts(repo, "cases/double/*.out"), litter(repo)) == (["2\n", "4\n"], [])


def test_two_commands_cannot_start_one_challenge(repo, hold):
    first = hold("new", "hole", at=("_place", 2))
    second = hold("new", "hole", "--kind", "function", at=LOCK)
    second.release()
    assert first.finish().returncode == 0
    assert_fault(second.finish(), "taken")
    assert repo.golf("check").returncode == 0


@pytest.mark.parametrize(
    ("at", "cases"), [(("_write_draft", 4), 1), (("_place", 4), 4), (("_tidy", 2), 4)]
)
def test_after_a_kill_an_import_is_whole_or_absent(repo, hold, at, cases):
    repo.program(numbers=(1,))
    hold("import", case_folder(repo, "double", (2, 3, 4)), at=at).kill()
    assert litter(repo)
    assert len(repo.challenge().cases()) == cases
    assert repo.golf("add", "double", "next", stdin="9").returncode == 0
    assert (len(repo.challenge().cases()), litter(repo)) == (cases + 1, [])


def test_a_killed_replacement_is_finished_but_for_what_was_saved_since(repo, hold):
    repo.program()
    hold("add", "double", "n1", "--force", stdin="5", at=("_place", 2)).kill()
    assert repo.challenge().cases()[0].expected == "10\n"
    hold("add", "double", "n1", "--force", stdin="6", at=("_place", 2)).kill()
    repo.write("cases/double/n1.out", "mine\n")
    assert (repo.challenge().cases()[0].expected, litter(repo)) == ("mine\n", [])


def test_a_killed_new_leaves_the_name_free(repo, hold):
    hold("new", "hole", at=("_write_draft", 1)).kill()
    repo.write("cases/old/.golf-0123456789ab.tmp", "a draft that no journal names")
    assert (repo.golf("new", "hole").returncode, litter(repo)) == (0, [])


def test_a_reader_does_not_wait_for_a_thread_that_may_need_it(repo):
    challenge = repo.program()
    with ThreadPoolExecutor() as pool, writing.locked(repo.root):
        repo.write(writing.PLACING, "[]")
        assert len(pool.submit(challenge.cases).result(timeout=60)) == 2


@pytest.fixture(params=["in one step", "in several"])
def renames(request, monkeypatch):
    if request.param == "in several":
        monkeypatch.setattr(renaming, "_renameat2", lambda *_: False)


@pytest.mark.parametrize("name", ["replaced", "removed", "made"])
def test_a_save_at_the_last_moment_undoes_the_whole_change(repo, monkeypatch, renames, name):
    old = {"first": "old", "replaced": "old", "removed": "old"}
    for each, text in old.items():
        repo.write(each, text)
    change = {"first": b"new", "new/folder": b"new", "replaced": b"new", "removed": None}

    def place_after_a_save(step, place=writing._place):
        if step.path.name == name:
            repo.write(name, "mine")
        place(step)

    monkeypatch.setattr(writing, "_place", place_after_a_save)
    with pytest.raises(GolfError, match=f"{name} was saved meanwhile"):
        writing.write_together({repo.root / k: v for k, v in (change | {"made": b"new"}).items()})
    assert {k.name: v.decode() for k, v in repo.files().items()} == old | {name: "mine"}


def test_force_does_not_cover_a_case_saved_after_add_began(repo, hold):
    repo.program()
    add = hold("add", "double", "n1", "--force", stdin="5", at=LOCK)
    repo.write("cases/double/n1.out", "mine")
    assert_fault(add.finish(), "n1.out was saved meanwhile")
    assert texts(repo, "cases/double/n1.*") == ["1\n", "mine"]


@pytest.mark.parametrize("saved", ["a.out", "a.ans", "a.in", "a.args"])
def test_regen_leaves_a_case_that_was_edited_meanwhile(repo, saved):
    repo.program(numbers=())
    repo.write("cases/double/a.in", "3\n")
    plans = make_plans([repo.challenge()], overwrite=False)
    repo.write(f"cases/double/{saved}", "7\n")
    before = repo.files()
    with pytest.raises(GolfError, match="saved meanwhile"):
        plans[0].carry_out()
    assert repo.files() == before


def test_regen_follows_lines_that_moved_and_names_what_it_left(repo, hold):
    repo.function("p=abs", "p=abs", [([-9], 0)])
    repo.write("cases/f/check.py", CHECKER)
    repo.write("cases/f/more.jsonl", '{"args": [-1]}\n')
    regen = hold("regen", "--force")
    repo.write("cases/f/more.jsonl", '{"args": [-2], "output": 2}\n{"args": [-1]}\n')
    repo.write("cases/f/some.jsonl", mine := '{"args": [-9], "output": "mine"}\n')
    assert_fault(regen.finish(), "some.jsonl was saved meanwhile")
    rows = map(json.loads, repo.read("cases/f/more.jsonl").splitlines())
    assert ([row["output"] for row in rows], repo.read("cases/f/some.jsonl")) == ([2, 1], mine)


def test_export_leaves_a_zip_that_appeared_meanwhile(repo, hold):
    gated(repo)
    export = hold("export", "out.zip")
    repo.write("out.zip", "mine")
    assert_fault(export.finish(), "out.zip exists")
    assert repo.read("out.zip") == "mine"


def test_the_scoreboard_leaves_a_readme_saved_as_it_is_written(repo, hold):
    repo.program(numbers=(1,))
    repo.write("README.md", empty := "<!-- scoreboard -->\n<!-- /scoreboard -->\n")
    score = hold("score", "--readme", at=("_place", 1))
    repo.write("README.md", f"{empty}mine")
    assert_fault(score.finish(), "README.md was saved meanwhile")
    assert (repo.read("README.md"), litter(repo)) == (f"{empty}mine", [])


def test_a_search_replaces_only_a_longer_passing_entry_that_came_meanwhile(repo):
    path = repo.program(entry=MIDDLE).path("entry")
    assert write_entry(repo.root, path, LONG.encode(), SHORT.encode()).read_text() == MIDDLE
    for meanwhile in (SHORT, "unfinished(" + LONG):
        repo.write("golf/double.py", meanwhile)
        with pytest.raises(GolfError, match="left alone"):
            write_entry(repo.root, path, LONG.encode(), MIDDLE.encode())
        assert (path.read_text(), texts(repo, "golf/*.new")) == (meanwhile, [MIDDLE])
