"""A scratch golf repository, driven as a user would drive it."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil

from golfkit.course.challenge import Challenge
from golfkit.formats.case import Case, Input
from golfkit.judging.judge import judge
from launching import launch

ROOT = Path(__file__).parent.parent
GOLF = [sys.executable, "-m", "golfkit"]
LONGEST_COMMAND = 120  # seconds
DOUBLE = "number = int(input())\nprint(number * 2)\n"
GOLFED_DOUBLE = "print(int(input())*2)"


class Repo:
    def __init__(self, root, *, empty=False):
        self.root = root
        root.mkdir(exist_ok=True)
        for folder in () if empty else ("cases", "reference", "golf"):
            (root / folder).mkdir()

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def files(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def program(self, name="double", entry=GOLFED_DOUBLE, reference=DOUBLE, numbers=(1, 21)):
        self.write(f"reference/{name}.py", reference)
        if entry is not None:
            self.write(f"golf/{name}.py", entry)
        for number in numbers:
            self.write(f"cases/{name}/n{number}.in", f"{number}\n")
            self.write(f"cases/{name}/n{number}.out", f"{number * 2}\n")
        return self.challenge(name)

    def function(self, entry, reference, cases, name="f"):
        self.write(f"golf/{name}.py", entry)
        self.write(f"reference/{name}.py", reference)
        self.write(f"cases/{name}/challenge.toml", 'kind = "function"\n')
        lines = (json.dumps({"args": args, "output": output}) + "\n" for args, output in cases)
        self.write(f"cases/{name}/some.jsonl", "".join(lines))
        return self.challenge(name)

    def challenge(self, name="double"):
        return Challenge(self.root, name)

    def verdict(self, source, expected="", stdin="", args=(), name="double", **options):
        source = source if isinstance(source, bytes) else source.encode()
        case = Case("a case", Input(stdin, tuple(args)), expected)
        return judge(self.challenge(name), source, [case], **options)[0]

    def run(self, *command, stdin="", cwd=".", env=None):
        return subprocess.run(
            command,
            cwd=self.root / cwd,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="backslashreplace",
            env=environment() | (env or {}),
            timeout=LONGEST_COMMAND,
        )

    def golf(self, *arguments, **options):
        if options.get("env"):  # which may matter from the very start
            return self.run(*GOLF, *arguments, **options)
        cwd, stdin = self.root / options.get("cwd", "."), options.get("stdin", "")
        return launch(["golfkit", *arguments], cwd, stdin, environment(), LONGEST_COMMAND)

    def json(self, *arguments):
        return json.loads(self.golf(*arguments, "--json").stdout)

    def pytest(self, *arguments):
        others = ["-p", "no:cacheprovider", "-p", "no:hypothesispytest", "--assert=plain"]
        words = ["pytest", *others, *arguments]
        return launch(words, self.root, "", environment(), LONGEST_COMMAND)

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        done = self.run("git", *identity, "-c", "commit.gpgsign=false", *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def commit(self, subject="Save"):
        self.git("init", "-q")
        self.git("add", "-A")
        self.git("commit", "-qm", subject)


def environment():
    return {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}


def assert_fault(done, *words):
    """Exit status 2, with one line that holds these words."""
    assert done.returncode == 2, done.stdout + done.stderr
    assert done.stderr.count("\n") == 1, done.stderr
    for word in words:
        assert word in done.stderr


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def files_of_runs(temporary, name):
    """The files of this name that runs under this TMPDIR have in their working folders."""
    try:
        return list(temporary.glob(f"golf-run-*/*/work/{name}"))
    except FileNotFoundError:  # a run ended meanwhile
        return []


def run_reference(name, arguments=(), stdin=None):
    """One of this repository's references, run as a person would run it."""
    command = [sys.executable, ROOT / f"reference/{name}.py", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def refusal(name, arguments=(), stdin=""):
    """The one line, and nothing more, with which that reference refuses this input."""
    done = run_reference(name, arguments, stdin)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr.rstrip("\n")
