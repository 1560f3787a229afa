"""One search on each core, with a seed of its own."""

import threading
import time
from contextlib import ExitStack, suppress
from functools import partial
from multiprocessing.connection import Connection

from golfkit.execution.forks import SPARE_CORES, forked
from golfkit.packing.packer import Deadline, Search, Task

WORTH_A_COPY = 1.5  # seconds; each copy spends a part of that on its first drafts
PATIENCE = 2  # seconds for a copy to answer, once it is told to stop


def on_all_cores(
    search: Search, task: Task, deadline: Deadline, spare_cores: int = SPARE_CORES
) -> list[bytes]:
    """The source that each search found."""
    count = spare_cores if deadline.left() > WORTH_A_COPY else 0
    tasks = [task._replace(seed=task.seed + number) for number in range(1, count + 1)]
    with ExitStack() as stack:
        works = (partial(_help, search, each, deadline.moment) for each in tasks)
        lines = [stack.enter_context(forked(work)) for work in works]
        found = [search.run(task, deadline)]
        for line in lines:
            with suppress(OSError):
                line.send("stop")
        for line in lines:
            with suppress(EOFError, OSError):  # a copy that died costs only its share
                if line.poll(PATIENCE):
                    found.append(line.recv())
    return found


def _help(search: Search, task: Task, moment: float, line: Connection) -> None:
    """Search until that moment, or until the line speaks or closes."""
    # A thread listens, as polling would cost about as much as a step of the search.
    listener = threading.Thread(target=line.poll, args=(None,), daemon=True)
    listener.start()
    deadline = Deadline(moment, lambda due: time.monotonic() > due or not listener.is_alive())
    line.send(search.run(task, deadline))
