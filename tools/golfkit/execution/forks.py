"""A copy of this process, for work in Python that threads could not do side by side."""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection, Pipe

from golfkit.errors import GolfError, without_warnings
from golfkit.execution.parallel import CORES

CAN_FORK = sys.platform == "linux"  # elsewhere it is not safe
SPARE_CORES = (CORES - 1) * CAN_FORK

_our_ends: set[Connection] = set()


@contextmanager
def forked(work: Callable[[Connection], None]) -> Iterator[Connection]:
    """The line to a copy that does the work, and dies with the block.

    No other thread may be starting a run. The copy finds its line closed if we are killed.
    """
    ours, theirs = Pipe()
    _our_ends.add(ours)
    with without_warnings():  # of other threads; the copy uses nothing that they may hold
        copy = os.fork()
    if not copy:
        try:
            for line in _our_ends:
                line.close()
            work(theirs)
        except (EOFError, ConnectionError, KeyboardInterrupt, GolfError):
            pass  # it is no longer wanted, or the same work in this process will name the fault
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)  # whatever happened, the clearing up is not the copy's to do
    try:
        theirs.close()
        yield ours
    finally:
        os.kill(copy, signal.SIGKILL)
        os.waitpid(copy, 0)
        _our_ends.discard(ours)
        ours.close()
