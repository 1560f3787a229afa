"""Showing that a long command is at work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from golfkit.display.text import escaped


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float, str], None]]:
    """A bar, on a terminal only. Call what it yields with the fraction done and a remark."""
    if not (sys.stdout.isatty() and sys.stderr.isatty()):
        yield lambda fraction, remark: None
        return
    from rich.progress import BarColumn, Progress, TextColumn

    name = TextColumn("{task.description}", markup=False)
    remarks = TextColumn("{task.fields[remark]}", markup=False)
    with Progress(name, BarColumn(), remarks, transient=True) as progress:
        task = progress.add_task(escaped(title), total=1, remark="")
        yield lambda fraction, remark: progress.update(task, completed=fraction, remark=remark)
