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

from golfkit.case import Input
from golfkit.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.json_values import MOST_DIGITS
from golfkit.judge import decide
from golfkit.process import child, interpreter
from golfkit.shorten.screening.screen import SLOWDOWN, Result, Sample, recording
from golfkit.verdict import Run

GRACE_SECONDS = 0.002
LIFETIME_SECONDS = 10**7


@contextmanager
def warm_screen(challenge: Challenge) -> Iterator["WarmScreen"]:
    """A screen whose processes and files all go with the block."""
    ours, theirs = socket.socketpair()
    environment = interpreter.virtual_clock() if challenge.kind == "animation" else {}
    server = str(interpreter.INSIDE / "warm.py")
    arguments = [
        server,
        challenge.kind,
        challenge.settings.function,
        _comparison(challenge),
        str(MOST_DIGITS),
    ]
    with ours, theirs, interpreter.scratch() as folder, (folder / "stdout").open("a+b") as stdout:
        streams = theirs.fileno(), stdout, subprocess.DEVNULL
        lifetime = child.Conditions(LIFETIME_SECONDS)
        with child.started(child.Launch(arguments, folder, environment), lifetime, streams):
            theirs.close()
            ours.settimeout(30 + challenge.settings.time_limit * SLOWDOWN)
            yield WarmScreen(challenge, ours)


def _comparison(challenge: Challenge) -> str:
    if challenge.has_checker:
        # The output that is right for one quine is wrong for every other.
        return "always ask" if re.search(rb"\.source\b", challenge.checker.read_bytes()) else "ask"
    is_plain = not (challenge.comparison.by_tokens or challenge.package)
    return challenge.comparison.mode if is_plain and challenge.kind != "animation" else "ask"


class WarmScreen:
    def __init__(self, challenge: Challenge, channel: socket.socket) -> None:
        self.challenge, self.samples = challenge, list[Sample]()
        self._channel, self._replies = channel, channel.makefile("rb")
        self._always_asks = _comparison(challenge) == "always ask"
        self._rulings: dict[int, bool] = {}

    def preload(self, text: str) -> None:
        """Import the program's modules now, so that no candidate's time pays for it."""
        lines = re.findall(r"\b(?:import|from) ([\w., ]+)", text)
        words = {word for line in lines for word in re.findall(r"\w+", line)}
        self._send(("retire",))
        self._send(("import", sorted(words & sys.stdlib_module_names - {"this", "antigravity"})))

    def load(self, samples: Sequence[Sample]) -> None:
        self.samples += samples
        rows = [
            [self._packed(each.input), [] if self._always_asks else [each.output], each.seconds]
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
            self._send(
                (
                    "screen",
                    texts[len(found) :],
                    [*order],
                    GRACE_SECONDS,
                    SLOWDOWN,
                    until - time.monotonic(),
                )
            )
            while isinstance(reply := self._receive(), int | tuple):
                if isinstance(reply, int):
                    found.append(reply)
                else:
                    self._send(self._allows(texts[len(found)], *reply))
            if reply:
                found.append(reply["died"])
        return found[: len(texts)]

    def _allows(self, text: str, number: int, output: Any) -> bool:
        key = hash((number, repr(output), self._always_asks and text))
        if key not in self._rulings:
            run = Run(recording(output) if self.challenge.kind == "animation" else output)
            source = text.encode(errors="replace")
            verdict = decide(self.challenge, source, self.samples[number].case, run)
            self._rulings[key] = verdict.passed
        return self._rulings[key]

    def _packed(self, given: Input) -> bytes:
        if self.challenge.kind == "function":
            return marshal.dumps(given.args, 2)  # this version shares no list between two places
        return marshal.dumps((given.stdin.encode(), given.args))

    def _send(self, message: Any) -> None:
        data = marshal.dumps(message)
        self._channel.sendall(len(data).to_bytes(8) + data)

    def _receive(self) -> Any:
        try:
            return marshal.loads(self._replies.read(int.from_bytes(self._replies.read(8))))
        except (EOFError, ValueError, TimeoutError):
            raise GolfError(
                f"a version of {self.challenge.name} stopped the interpreter that screens them"
            ) from None
