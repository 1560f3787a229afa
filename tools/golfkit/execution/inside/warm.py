"""Runs thousands of candidate programs in one interpreter, to sift them. It accepts nothing.

Usage: warm.py CONVENTION IS_TERMINAL ASKS DIGITS, where an empty word is false
Requests and replies are marshalled over the socket that is standard input. A supervisor holds the
inputs and forks a worker to run code, so a candidate that ends its process costs only a fork.
"""

import contextlib
import functools
import gc
import io
import json
import marshal
import mmap
import os
import signal
import sys
import time
import warnings
from collections.abc import Callable
from types import CodeType
from typing import Any

import call  # type: ignore[import-not-found]
import observer  # type: ignore[import-not-found]

PASSED, BROKEN = -1, -2  # any other reply is the number of the input that refuted a candidate
TICK = 0.001
KILL_MARGIN = 0.015
RECURSION_LIMIT = sys.getrecursionlimit()
INFINITIES = {"Infinity": float("inf"), "-Infinity": -float("inf")}
DECODER = json.JSONDecoder(parse_constant=INFINITIES.__getitem__)  # NaN is no answer

CHANNEL = os.dup(0)
OUTPUT = os.dup(1)
INPUT = os.open("../input", os.O_RDWR | os.O_CREAT)
CURRENT = memoryview(mmap.mmap(-1, 8)).cast("q")  # the input in hand, for when a worker dies


def now() -> float:
    """The real time: an animation's `time.monotonic` counts the pauses that were skipped."""
    return time.clock_gettime(time.CLOCK_MONOTONIC)


def send(message: Any) -> None:
    data = marshal.dumps(message, 4)  # the harness may be on another Python
    rest = memoryview(len(data).to_bytes(8) + data)
    while rest:
        rest = rest[os.write(CHANNEL, rest) :]


def read(count: int) -> bytes:
    data = bytearray()
    while len(data) < count:
        if not (chunk := os.read(CHANNEL, count - len(data))):
            os._exit(0)
        data += chunk
    return bytes(data)


def receive() -> Any:
    return marshal.loads(read(int.from_bytes(read(8))))


class Overdue(BaseException):
    """The candidate has used its time."""


class Watch:
    """Stops a candidate by its processor time, which a busy machine does not stretch."""

    def __init__(self) -> None:
        self.running = self.overdue = False
        self.allowed = self.started = self.started_on_wall = 0.0
        # What one input may take, so that time saved on quick ones cannot hide a slow one.
        self.for_input = self.input_started = self.last_tick = 0.0
        signal.signal(signal.SIGALRM, self._tick)

    def start(self, allowed: float) -> None:
        self.allowed, self.overdue = allowed, False
        self.started, self.started_on_wall = time.thread_time(), now()
        self.for_input, self.input_started, self.last_tick = allowed, 0, 0
        self.extend(0)
        signal.setitimer(signal.ITIMER_REAL, TICK, TICK)

    def extend(self, seconds: float) -> None:
        """A loop in C, or one that catches everything, ignores the tick; SIGPROF ends it."""
        self.allowed += seconds
        signal.setitimer(signal.ITIMER_PROF, max(0, self.allowed - self.used()) + KILL_MARGIN)

    def used(self) -> float:
        return time.thread_time() - self.started

    def stop(self) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.setitimer(signal.ITIMER_PROF, 0)

    def _tick(self, *_: object) -> None:
        waited = now() - self.started_on_wall
        if self.input_started < 0:  # reading the clock for each input would cost too much
            self.input_started = self.last_tick
        self.last_tick = used = self.used()
        is_in_time = used <= min(self.allowed, self.input_started + self.for_input + TICK)
        if is_in_time and waited < 1 + 10 * self.allowed:
            self.extend(0)
        elif self.running:
            self.overdue = True
            raise Overdue


class Probes:
    """What a program with probes in it calls, to note the ways that its conditions went."""

    def __init__(self) -> None:
        self.seen: set[tuple[int, int]] = set()
        self.names = {"__truth__": self.truth, "__order__": self.order}

    def truth(self, probe: int, value: Any) -> Any:
        self.seen.add((probe, bool(value)))
        return value

    def order(self, probe: int, left: Any, right: Any) -> Any:
        self.seen.add((probe, left == right))
        return right


FAILED = object()
compiled = functools.lru_cache(1)(compile)  # a reference comes again with each input


class Worker:
    def __init__(self, inputs: list[list[Any]], *settings: str) -> None:
        self.inputs, (self.function, self.is_terminal, self.asks, digits) = inputs, settings
        self.convention = call.Convention(self.function)
        self.roomy = call.Roomy(int(digits), RECURSION_LIMIT)
        self.watch, self.probes, self.pid = Watch(), Probes(), os.getpid()
        self.clean_exit = True
        self.stdout: Any = io.StringIO()
        self.namespace: dict[str, Any] = {}

    def serve(self, request: Any) -> None:
        while request[0] != "retire":
            getattr(self, request[0])(*request[1:])
            send(None)
            request = receive()

    def sift(
        self, sources: list[str], order: list[int], grace: float, factor: float, seconds: float
    ) -> None:
        """Reply for each source with the first of these inputs that it gets wrong."""
        until = now() + seconds
        for source in sources:
            CURRENT[0] = BROKEN
            self.watch.start(grace + len(source) * 1e-5)
            runner = self.guarded(self.prepared, source, {})
            fault = BROKEN if runner is FAILED else self.first_fault(runner, order, grace, factor)
            self.watch.stop()
            send(fault)
            if now() > until:
                return

    def first_fault(self, runner: Any, order: list[int], grace: float, factor: float) -> int:
        watch = self.watch
        for number in order:
            given, accepted, seconds = self.inputs[number]
            CURRENT[0] = number
            watch.allowed += seconds * factor
            watch.for_input, watch.input_started = grace + seconds * factor, -1
            if seconds > TICK / factor:
                watch.extend(0)
            output = self.guarded(runner, given)
            if output is FAILED:
                return number
            is_known = self.guarded(self.is_right, output, accepted) is True
            if not is_known and not self.is_allowed(number, output):
                return number
        return PASSED

    def is_right(self, output: Any, accepted: list[Any]) -> bool:
        return output in accepted or self.comparable(output) in accepted

    def comparable(self, output: Any) -> Any:
        if not self.function:
            return output
        with self.roomy:
            return DECODER.decode(self.convention.encode(output))

    def is_allowed(self, number: int, output: Any) -> bool:
        """Ask the judge, where more than one output may be right."""
        if not self.asks or (output := self.guarded(self.comparable, output)) is FAILED:
            return False
        self.watch.stop()
        send((number, output))
        allowed, for_any_source = receive()
        if allowed and for_any_source:
            self.inputs[number][1].append(output)
        self.watch.start(self.watch.allowed - self.watch.used())
        return bool(allowed)

    def run(self, source: str, inputs: list[bytes], limit: float, total: float) -> None:
        """Reply for each input with how the run ended, its output, its time and its probes."""
        until = now() + total
        self.watch.start(limit + 1)  # imports are paid for once
        runner = self.guarded(self.prepared, source, self.probes.names)
        for given in inputs:
            self.watch.start(limit)
            output = FAILED if runner is FAILED else self.guarded(runner, given)
            seconds = self.watch.used()
            output = FAILED if output is FAILED else self.guarded(self.comparable, output)
            self.watch.stop()
            ending = "answered" if self.clean_exit else "ended in error"
            if output is FAILED:
                ending, output = "slow" if self.watch.overdue else "failed", None
            send((ending, output, seconds, self.probes.seen))
            self.probes.seen.clear()
            if now() > until:
                return

    def observe(self, source: str, parts: list[list[int]], order: list[int], total: float) -> None:
        """Reply once, with what a watched program's expressions held on these inputs."""
        until, watcher = now() + total, observer.Observer(parts)
        self.watch.start(1)
        runner = self.guarded(self.prepared, source, watcher.names)
        for number in order if runner is not FAILED else ():
            watcher.next_input()
            self.watch.start(total / 3)
            self.guarded(runner, self.inputs[number][0])
            if now() > until:
                break
        self.watch.stop()
        send(watcher.notes())

    def guarded(self, action: Callable[..., Any], *arguments: Any) -> Any:
        try:
            try:
                self.watch.running = True
                result = action(*arguments)
            finally:
                self.watch.running = False
        except BaseException:
            return FAILED
        return FAILED if self.watch.overdue else result

    def prepared(self, source: str, extras: dict[str, Any]) -> Callable[[bytes], Any]:
        sys.setrecursionlimit(RECURSION_LIMIT)
        if not self.function:
            code = compiled(source, "entry.py", "exec", dont_inherit=True)
            return lambda given: self.program_output(code, extras, *marshal.loads(given))
        function = self.convention.load("entry.py", source, extras)
        return lambda given: function(*marshal.loads(given))

    def program_output(
        self, code: CodeType, extras: dict[str, Any], stdin: bytes, args: list[str]
    ) -> str:
        self.flush()  # the last run may have been stopped before it could
        self.stdout = self.reset_streams(stdin)
        sys.argv = ["entry.py", *args]
        self.namespace = {"__name__": "__main__", **extras}
        self.clean_exit = False
        try:
            exec(code, self.namespace)
            self.clean_exit = True
        except SystemExit as exit:
            self.clean_exit = not exit.code
        except MemoryError:
            raise
        except Exception:
            pass  # an entry may end in an error
        finally:
            if os.getpid() != self.pid:
                os._exit(0)
            self.flush()
        size = os.lseek(OUTPUT, 0, os.SEEK_END)
        return os.pread(OUTPUT, size, 0).decode(errors="surrogateescape")

    def flush(self) -> None:
        with contextlib.suppress(OSError, ValueError):
            self.stdout.close()
        self.namespace.clear()  # files that the program left open are flushed as they go

    def reset_streams(self, stdin: bytes) -> Any:
        """Real descriptors, since entries use `open(0)` and `os.write`, and close them too."""
        os.ftruncate(INPUT, os.pwrite(INPUT, stdin, 0))
        os.lseek(INPUT, 0, os.SEEK_SET)
        os.ftruncate(OUTPUT, os.lseek(OUTPUT, 0, os.SEEK_SET))
        os.dup2(INPUT, 0)
        os.dup2(OUTPUT, 1)
        text: dict[str, Any] = {"errors": "surrogateescape", "newline": "\n", "closefd": False}
        sys.stdin = open(0, buffering=8192, **text)  # noqa: SIM115
        buffering = 1 if self.is_terminal else 8192
        sys.stdout = open(1, "w", buffering, **text)  # noqa: SIM115
        return sys.stdout


def supervise(*settings: str) -> None:
    warnings.simplefilter("ignore")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    inputs: list[list[Any]] = []
    while True:
        request = receive()
        if request[0] == "load":
            inputs += request[1]
        elif request[0] == "import":
            for module in request[1]:
                with contextlib.suppress(Exception):
                    __import__(module)
        elif request[0] != "retire":
            gc.freeze()  # or a collection would walk every input on a candidate's time
            if not (worker := os.fork()):
                # No candidate may so much as try to reach outside.
                sys.modules["sitecustomize"].GUARD.leash(allowed=set(), is_confined=False)
                Worker(inputs, *settings).serve(request)
                os._exit(7)
            if os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1]) != 7:
                send({"died": CURRENT[0]})


if __name__ == "__main__":
    sys.path.pop(0)
    supervise(*sys.argv[1:])
