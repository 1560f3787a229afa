"""The reference in a warm interpreter, which answers an input without the cost of a process."""

import math
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from golfkit.budget import TRIES_A_SECOND, Budget
from golfkit.course.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.formats.case import Case, Input
from golfkit.judging.judge import GENERATED, answers
from golfkit.judging.warm_runs import Warm, channel_to_warm


class WarmReference(ExitStack):
    """Its answers are guesses: an entry that differs from one is held to the real reference."""

    def __init__(self, challenge: Challenge) -> None:
        super().__init__()
        self._challenge, self._idle = challenge, list[Warm]()
        # A function's calls share a process anyway, and an animation needs its terminal.
        self.is_trusted = not (challenge.kind.shares_process or challenge.kind.uses_terminal)

    def guesses(self, inputs: Sequence[Input]) -> list[Case] | None:
        if self.is_trusted and not any(given.files for given in inputs):
            with suppress(GolfError, OSError, UnicodeError):
                if found := self._guesses(inputs):
                    return found
            self.is_trusted = False
        return None

    def _guesses(self, inputs: Sequence[Input]) -> list[Case] | None:
        challenge, limit = self._challenge, self._challenge.settings.time_limit
        text = challenge.source("reference").decode("utf-8-sig")
        try:
            warm, is_new = self._idle.pop(), False
        except IndexError:
            warm, is_new = (
                Warm(challenge, self.enter_context(channel_to_warm(challenge, limit))),
                True,
            )
            warm.preload(text)
        results = warm.run(text, inputs, limit * TRIES_A_SECOND, Budget.timed(math.inf))
        self._idle.append(warm)
        if any(each.ending != "answered" for each in results):
            return None
        found = [Case(GENERATED, i, r.output) for i, r in zip(inputs, results, strict=True)]
        return None if is_new and found != answers(challenge, inputs) else found
