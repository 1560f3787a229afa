"""A sieve in the warm interpreter."""

import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from golfkit.course.challenge import Challenge
from golfkit.execution.run import Run
from golfkit.judging.judge import decide
from golfkit.judging.warm import Warm, channel_to_warm
from golfkit.shorten.evidence.sieve import Sample
from golfkit.shorten.tuning import SLOWDOWN

GRACE_SECONDS = 0.002


@contextmanager
def warm_sieve(challenge: Challenge, depends_on_source: bool) -> Iterator["WarmSieve"]:
    """A sieve whose processes and files all go with the block."""
    with channel_to_warm(challenge, challenge.settings.time_limit * SLOWDOWN) as channel:
        yield WarmSieve(challenge, channel, depends_on_source)


class WarmSieve(Warm):
    def __init__(
        self, challenge: Challenge, channel: socket.socket, depends_on_source: bool
    ) -> None:
        super().__init__(challenge, channel)
        self.samples: list[Sample] = []
        self._rulings: dict[int, bool] = {}
        # What is right for one quine is wrong for every other, so no output can be remembered.
        self.depends_on_source = depends_on_source

    def load(self, samples: Sequence[Sample]) -> None:
        self.samples += samples
        rows = [
            [
                self._packed(each.input),
                [] if self.depends_on_source else [each.output],
                each.seconds,
            ]
            for each in samples
        ]
        self._send(("retire",))
        self._send(("load", rows))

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
                        (self._allows(texts[len(found)], *reply), not self.depends_on_source)
                    )
            if reply:
                found.append(reply["died"])
        return found[: len(texts)]

    def observe(
        self, text: str, parts: list[list[int]], order: Sequence[int], seconds: float
    ) -> list[Any]:
        self._send(("observe", text, parts, [*order], seconds))
        if not isinstance(notes := self._receive(), list):
            return []  # the worker died
        self._receive()
        return notes

    def _allows(self, text: str, number: int, output: Any) -> bool:
        key = hash((number, repr(output), self.depends_on_source and text))
        if key not in self._rulings:
            run = Run(self.challenge.kind.output_from_stream(output))
            source = text.encode(errors="replace")
            verdict = decide(self.challenge, source, self.samples[number].case, run)
            self._rulings[key] = verdict.passed
        return self._rulings[key]
