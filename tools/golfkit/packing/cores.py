"""One search on each core, with a seed of its own."""

import threading
from contextlib import ExitStack, suppress
from functools import partial
from multiprocessing.connection import Connection

from golfkit.budget import Budget
from golfkit.execution.forks import SPARE_CORES, forked
from golfkit.packing.packer import Search, Task

WORTH_A_COPY = 3750  # tries; each copy spends a part of that on its first drafts
PATIENCE = 2  # seconds for a copy to answer, once it is told to stop


def on_all_cores(
    search: Search, task: Task, budget: Budget, spare_cores: int = SPARE_CORES
) -> list[bytes]:
    """The source that each search found."""
    # How far a copy gets depends on the clock, so a counted search makes none.
    count = spare_cores if budget.size > WORTH_A_COPY and not budget.is_counted else 0
    tasks = [task._replace(seed=task.seed + number) for number in range(1, count + 1)]
    with ExitStack() as stack:
        works = (partial(_help, search, each, budget) for each in tasks)
        lines = [stack.enter_context(forked(work)) for work in works]
        found = [search.run(task, budget)]
        for line in lines:
            with suppress(OSError):
                line.send("stop")
        for line in lines:
            with suppress(EOFError, OSError):  # a copy that died costs only its share
                if line.poll(PATIENCE):
                    found.append(line.recv())
    return found


def _help(search: Search, task: Task, budget: Budget, line: Connection) -> None:
    """Search until the budget ends, or the line speaks or closes."""

    def listen() -> None:  # in a thread, as polling would cost about as much as a step
        line.poll(None)
        budget.interrupt()

    threading.Thread(target=listen, daemon=True).start()
    line.send(search.run(task, budget))
