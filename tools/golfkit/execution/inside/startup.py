"""Applies a run's limits as the bare interpreter starts, before the entry's first byte.

Setting them here rather than between fork and exec lets the harness spawn with vfork, from
threads. Every import costs each run, hence `_signal` for `signal`.
"""

import _signal  # type: ignore[import-not-found]
import gc
import os
import resource
import sys


def lower_limit(kind: int, value: int) -> None:
    _, ceiling = resource.getrlimit(kind)
    if ceiling != resource.RLIM_INFINITY:
        value = min(value, ceiling)
    try:
        resource.setrlimit(kind, (value, ceiling))
    except (ValueError, OSError):
        return  # macOS rejects a limit on memory; the others still hold


def apply_limits(memory: int, output: int, seconds: int) -> None:
    # Python ignores this signal, so an entry that catches errors could print for ever.
    _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)
    lower_limit(resource.RLIMIT_CORE, 0)
    lower_limit(resource.RLIMIT_FSIZE, output)
    # The harness keeps the time; this ends a loop whose harness is suspended.
    lower_limit(resource.RLIMIT_CPU, seconds)
    lower_limit(resource.RLIMIT_DATA, memory)


def spare_the_collector() -> None:
    """Keep the garbage collector off what exists so far: at exit it costs a tenth of a short run.

    What the entry makes must still be finalised, as that flushes a file that it left open. So it
    gets a `__main__` that is not frozen, and the other modules are held, for Python to empty.
    """
    held: list[object] = [*sys.modules.values()]
    held.append(held)  # a frozen cycle is never freed
    gc.freeze()
    main = type(sys)("__main__")
    vars(main).update(vars(sys.modules["__main__"]))
    sys.modules["__main__"] = main


def start() -> object:
    guard = __import__("_golf_guard").install()
    apply_limits(*map(int, os.environ.pop("GOLF_LIMITS").split()))
    if os.environ.pop("GOLF_VIRTUAL_CLOCK", ""):
        __import__("_golf_clock").install()
    for module in os.environ.pop("GOLF_MISSING").split():
        sys.modules[module] = None  # type: ignore[assignment]
    del sys.path[0], os.environ["PYTHONPATH"]  # it served only to bring in these files
    is_confined = bool(os.environ.pop("GOLF_CONFINED"))
    if (leash := os.environ.pop("GOLF_LEASH", None)) is not None:
        guard.leash({*leash.split("\n")}, is_confined)
    return guard


try:
    GUARD = start()
    spare_the_collector()
except Exception as error:  # Python would go on, and run the entry with no limit at all
    sys.stderr.write(f"golf could not start the run: {error!r}\n")
    os._exit(102)
