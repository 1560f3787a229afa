"""Calls an entry's function once for each line of arguments, and writes one line for each call.

Usage: call.py ENTRY FUNCTION CALLS RESULTS SECONDS OUTPUT_LIMIT
A line of RESULTS is `KIND SECONDS JSON`. A call that ends the process leaves no line.
"""

import _signal  # type: ignore[import-not-found]
import json
import os
import resource
import sys
import time


class Unwritable(Exception):
    """A result holds a value that JSON has no form for."""


def refuse(value: object) -> None:
    raise Unwritable(type(value).__name__)


encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=refuse).encode


def load(path: str, name: str) -> object:
    """Run the entry as an import would, so that a `__main__` block stays idle."""
    module = sys.modules["entry"] = type(sys)("entry")
    module.__file__ = sys.argv[0] = path
    with open(path, "rb") as source:  # noqa: PTH123
        exec(compile(source.read(), path, "exec"), vars(module))
    if name not in vars(module):
        raise NameError(f"the file defines no function {name!r}")
    return vars(module)[name]


def describe(error: BaseException) -> tuple[str, str]:
    import traceback

    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    lines = traceback.format_exception(type(error), error, trace, limit=-5)
    return "memory" if isinstance(error, MemoryError) else "raised", encode("".join(lines)[-4000:])


def write_out(result: object) -> tuple[str, str]:
    try:
        return "value", encode(result)
    except Unwritable as error:
        return "unwritable", encode(f"a value of type {error}")
    except (TypeError, ValueError, RecursionError) as error:
        return "unwritable", encode(f"a value of type {type(result).__name__} ({error})")


def record(results: int, line: str) -> None:
    """Append a line. The output limit is for one call, and this file holds them all."""
    limit, ceiling = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (ceiling, ceiling))
    os.write(results, line.encode())
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, ceiling))
    for stream in (1, 2):
        try:
            if os.lseek(stream, 0, os.SEEK_CUR):
                os.ftruncate(stream, 0)
                os.lseek(stream, 0, os.SEEK_SET)
        except OSError:
            pass  # `open(1, "w")` closes the stream when it is collected


def main(entry: str, name: str, calls: str, results: str, seconds: str, limit: str) -> None:
    del sys.argv[1:]
    sys.path[0] = os.path.dirname(entry)  # noqa: PTH120
    output = os.open(results, os.O_WRONLY | os.O_APPEND)
    function: object = None
    with open(calls, "rb") as lines:  # noqa: PTH123
        for line in lines:
            args = json.loads(line)
            started = time.perf_counter()
            # The alarm has no handler, so it ends even a loop inside C code.
            _signal.setitimer(_signal.ITIMER_REAL, float(seconds))
            try:
                function = function or load(entry, name)
                kind, text = write_out(function(*args))  # type: ignore[operator]
            except BaseException as error:
                kind, text = describe(error)
            _signal.setitimer(_signal.ITIMER_REAL, 0)
            if len(text) > int(limit):
                kind, text = "large", "null"
            record(output, f"{kind} {time.perf_counter() - started:.6f} {text}\n")
            if kind == "large":
                break


if __name__ == "__main__":
    main(*sys.argv[1:])
