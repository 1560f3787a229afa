"""Runs a program as `python entry.py ARGS < CASE.in` would."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from golfkit.case import Input
from golfkit.process import child, interpreter
from golfkit.runners.limits import broken_limit, finished
from golfkit.verdict import Outcome, Run

OUTPUT_KEPT_AFTER_FAULT = 4000


@contextmanager
def staged(source: bytes) -> Iterator[Path]:
    """The source under a neutral name, which can shadow no module, in a scratch folder."""
    with interpreter.scratch() as folder:
        (folder / "entry.py").write_bytes(source)
        yield folder / "entry.py"


def run_program(source: bytes, given: Input, conditions: child.Conditions) -> Run:
    with staged(source) as entry, (entry.parent / "stdout").open("w+b") as stdout:
        ending = child.run(launch_for(entry, given), conditions, given.stdin, stdout)
        fault = broken_limit(ending)
        stdout.seek(0)
        # An entry may end in any error, MemoryError too, so that output is still to be judged.
        is_judged = fault in (None, Outcome.MEMORY_LIMIT)
        output = stdout.read(-1 if is_judged else OUTPUT_KEPT_AFTER_FAULT)
    return finished(child.as_text(output), ending, fault, conditions)


def launch_for(entry: Path, given: Input) -> child.Launch:
    """The command for a staged program, with the input's files laid in its working folder."""
    for name, content in given.files:
        path = entry.parent / "work" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return child.Launch([str(entry), *given.args], entry.parent)
