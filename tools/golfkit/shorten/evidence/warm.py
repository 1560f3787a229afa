"""The harness's side of the warm interpreter in inside/warm.py."""

import marshal
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from golfkit.course.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.execution import child, interpreter
from golfkit.execution.run import Run
from golfkit.formats.case import Input
from golfkit.formats.json_values import MOST_DIGITS
from golfkit.judging.judge import decide
from golfkit.shorten.evidence.sieve import Result, Sample
from golfkit.shorten.tuning import SLOWDOWN

GRACE_SECONDS = 0.002
LIFETIME_SECONDS = 10**7


@contextmanager
def warm_sieve(challenge: Challenge, depends_on_source: bool) -> Iterator["WarmSieve"]:
    """A sieve whose processes and files all go with the block."""
    ours, theirs = socket.socketpair()
    kind, server = challenge.kind, str(interpreter.INSIDE / "warm.py")
    flags = ("1" * flag for flag in (kind.uses_terminal, not kind.has_one_right_output))
    arguments = [server, kind.convention, *flags, str(MOST_DIGITS)]
    with ours, theirs, interpreter.scratch() as folder, (folder / "stdout").open("a+b") as stdout:
        streams = theirs.fileno(), stdout, subprocess.DEVNULL
        lifetime = challenge.conditions("reference", LIFETIME_SECONDS)
        with child.started(child.Launch(arguments, folder, kind.uses_terminal), lifetime, streams):
            theirs.close()
            ours.settimeout(30 + challenge.settings.time_limit * SLOWDOWN)
            yield WarmSieve(challenge, ours, depends_on_source)


class WarmSieve:
    def __init__(
        self, challenge: Challenge, channel: socket.socket, depends_on_source: bool
    ) -> None:
        self.challenge, self.samples = challenge, list[Sample]()
        self._channel, self._replies = channel, channel.makefile("rb")
        self._rulings: dict[int, bool] = {}
        # What is right for one quine is wrong for every other, so no output can be remembered.
        self._depends_on_source = depends_on_source

    def preload(self, text: str) -> None:
        """Import the program's modules now, so that no candidate's time pays for it."""
        lines = re.findall(r"\b(?:import|from) ([\w., ]+)", text)
        words = {word for line in lines for word in re.findall(r"\w+", line)}
        self._send(("retire",))
        self._send(("import", sorted(words & sys.stdlib_module_names - {"this", "antigravity"})))

    def load(self, samples: Sequence[Sample]) -> None:
        self.samples += samples
        rows = [
            [
                self._packed(each.input),
                [] if self._depends_on_source else [each.output],
                each.seconds,
            ]
            for each in samples
        ]
        self._send(("retire",))
        self._send(("load", rows))

    def run(self, text: str, inputs: Sequence[Input], limit: float, until: float) -> list[Result]:
        packed = [self._packed(given) for given in inputs]
        results: list[Result] = []
        while len(results) < len(inputs) and (not results or time.monotonic() < until):
            self._send(("run", text, packed[len(results) :], limit, until - time.monotonic()))
            while isinstance(reply := self._receive(), tuple):
                results.append(Result(*reply))
            if reply:
                results.append(Result("slow", None, limit, set()))
        return results[: len(inputs)]

    def faults(self, texts: Sequence[str], order: Sequence[int], until: float) -> list[int]:
        found: list[int] = []
        while len(found) < len(texts) and (not found or time.monotonic() < until):
            rest, seconds = texts[len(found) :], until - time.monotonic()
            self._send(("sift", rest, [*order], GRACE_SECONDS, SLOWDOWN, seconds))
            while isinstance(reply := self._receive(), int | tuple):
                if isinstance(reply, int):
                    found.append(reply)
                else:
                    self._send(
                        (self._allows(texts[len(found)], *reply), not self._depends_on_source)
                    )
            if reply:
                found.append(reply["died"])
        return found[: len(texts)]

    def _allows(self, text: str, number: int, output: Any) -> bool:
        key = hash((number, repr(output), self._depends_on_source and text))
        if key not in self._rulings:
            run = Run(self.challenge.kind.output_from_stream(output))
            source = text.encode(errors="replace")
            verdict = decide(self.challenge, source, self.samples[number].case, run)
            self._rulings[key] = verdict.passed
        return self._rulings[key]

    def _packed(self, given: Input) -> bytes:
        if self.challenge.kind.function:
            return marshal.dumps(given.args, 2)  # this version shares no list between two places
        return marshal.dumps((given.stdin.encode(), given.args), 4)

    def _send(self, message: Any) -> None:
        data = marshal.dumps(message, 4)
        self._channel.sendall(len(data).to_bytes(8) + data)

    def _receive(self) -> Any:
        try:
            return marshal.loads(self._replies.read(int.from_bytes(self._replies.read(8))))
        except (EOFError, ValueError, TimeoutError):
            raise GolfError(
                f"a version of {self.challenge.name} stopped the interpreter that sieves them"
            ) from None
