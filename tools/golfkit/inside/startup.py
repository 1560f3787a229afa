"""Applies a run's limits as the bare interpreter starts, before the entry's first byte.

Setting them here rather than between fork and exec lets the harness spawn with vfork, from
threads. Every import costs each run, hence `_signal` for `signal`.
"""

import _signal  # type: ignore[import-not-found]
import os
import resource
import sys


def lower_limit(kind: int, value: int) -> None:
    _, ceiling = resource.getrlimit(kind)
    if ceiling != resource.RLIM_INFINITY:
        value = min(value, ceiling)
    resource.setrlimit(kind, (value, ceiling))


def apply_limits(memory: int, output: int, seconds: int) -> None:
    # Python ignores this signal, so an entry that catches errors could print for ever.
    _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)
    lower_limit(resource.RLIMIT_CORE, 0)
    lower_limit(resource.RLIMIT_FSIZE, output)
    # The harness keeps the time; this ends a loop whose harness was killed outright.
    lower_limit(resource.RLIMIT_CPU, seconds)
    lower_limit(resource.RLIMIT_DATA, memory)


if limits := os.environ.pop("GOLF_LIMITS", ""):
    apply_limits(*map(int, limits.split()))
if os.environ.pop("GOLF_VIRTUAL_CLOCK", ""):
    __import__("_golf_clock").install()
sys.path.remove(os.environ.pop("PYTHONPATH"))  # it served only to bring in this file
