"""One search on each core, with a seed of its own. Run as a module, this is one of the workers.

They only work on text: nothing of the entry is run.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress

from golfkit.execution.parallel import CORES
from golfkit.packing.packer import Deadline, Search, Task

WORTH_A_WORKER = 1.5  # seconds; one takes a part of that to start
PATIENCE = 2  # seconds for a worker to answer, once it is told to stop


def on_all_cores(search: Search, task: Task, deadline: Deadline, cores: int = CORES) -> list[bytes]:
    """The source that each search found."""
    count = cores - 1 if deadline.left() > WORTH_A_WORKER else 0
    with ExitStack() as stack:
        workers = [stack.enter_context(_worker()) for _ in range(count)]
        for seed, worker in enumerate(workers, task.seed + 1):
            stack.callback(worker.kill)
            assert worker.stdin
            pickle.dump((search, task._replace(seed=seed), deadline.moment), worker.stdin)
            worker.stdin.flush()
        found = [search.run(task, deadline)]
        for worker in workers:
            with suppress(subprocess.TimeoutExpired):
                source, _ = worker.communicate(timeout=PATIENCE)
                found += [source] * (worker.returncode == 0)
    return found


def _worker() -> subprocess.Popen[bytes]:
    """In its own session, as Ctrl-C is for us to handle. -P hides the files of the course."""
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)


def _work() -> None:
    """Search until the deadline, or until the input closes, as it also does if `golf` is killed."""
    search, task, moment = pickle.load(sys.stdin.buffer)
    listener = threading.Thread(target=os.read, args=(0, 1), daemon=True)
    listener.start()
    deadline = Deadline(moment, lambda due: time.monotonic() > due or not listener.is_alive())
    with suppress(BrokenPipeError), open(1, "wb") as answer:
        answer.write(search.run(task, deadline))


if __name__ == "__main__":
    _work()
