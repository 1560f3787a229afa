"""Remembering how far `golf shorten` has got through a course, so that it can go on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from golfkit.course.challenge import Challenge
from golfkit.judging import memory


class Saving(NamedTuple):
    name: str
    before: int
    after: int
    is_wrong: bool
    is_cut_short: bool


@dataclass(frozen=True)
class CourseRun:
    """A challenge is done only while it is just as this round left it."""

    options: object

    def _key(self, challenge: Challenge) -> bytes:
        now = replace(challenge)  # the search may have changed its files
        sources = [each.source for each in now.solutions()]
        return memory.key_of(self.options, memory.rules_of(now), now.fingerprint, sources)

    def recall(self, challenge: Challenge) -> Saving | None:
        known = memory.recall(self._key(challenge))
        return Saving(*known) if known else None

    def remember(self, challenge: Challenge, outcome: Saving | None) -> None:
        memory.remember(self._key(challenge), outcome)

    def close(self, challenges: Iterable[Challenge]) -> None:
        """The next round searches them all again."""
        for challenge in challenges:
            self.remember(challenge, None)
