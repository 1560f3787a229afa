"""Runs a program as `python entry.py ARGS < CASE.in` would."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from golfkit.case import Input
from golfkit.process import child, interpreter
from golfkit.runners.limits import broken_limit, finished
from golfkit.verdict import Run

OUTPUT_KEPT_AFTER_FAULT = 4000


@contextmanager
def staged(source: bytes) -> Iterator[Path]:
    """The source under a neutral name, which can shadow no module, in a scratch folder."""
    with interpreter.scratch() as folder:
        (folder / "entry.py").write_bytes(source)
        yield folder / "entry.py"


def run_program(source: bytes, given: Input, conditions: child.Conditions) -> Run:
    with staged(source) as entry, (entry.parent / "stdout").open("w+b") as stdout:
        arguments = [str(entry), *given.args]
        ending = child.run(arguments, entry.parent, conditions, given.stdin, stdout)
        fault = broken_limit(ending)
        stdout.seek(0)
        output = stdout.read(OUTPUT_KEPT_AFTER_FAULT if fault else -1)
    return finished(child.as_text(output), ending, fault, conditions)
