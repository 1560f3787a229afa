"""Which states still stand, and the shortest of them. New inputs can bring any of them down."""

import time

from golfkit.shorten.moves import Moves
from golfkit.shorten.rewrite import Trust
from golfkit.shorten.screening.screen import NEVER
from golfkit.shorten.state import State


class Records:
    def __init__(self, root: State, moves: Moves) -> None:
        self.moves, self.pool, self.caution = moves, moves.pool, moves.caution
        self.check_seconds = NEVER  # the most that a long check may take
        self._records = [root]
        self._next_check = 0.0

    def best(self) -> State:
        return min((each for each in self._records if not each.refuted), key=lambda each: each.size)

    def is_sound(self, state: State) -> bool:
        """The checks that cost too much for every candidate, made once a state is wanted."""
        if not state.vetted and not state.refuted:
            state.vetted = True
            if not self.caution.allows(state):
                state.refuted = True
                self.moves.states.pop(
                    state.text, None
                )  # a safer step may yet lead to the same text
            elif self.pool.slow and state.trust is not Trust.KEEPS_MEANING:
                state.screened = -1
        if state.parent and not state.refuted and state.screened < self.pool.version:
            state.refuted = not self.pool.passes_refuters(state.text)
            state.screened = self.pool.version
        return not state.refuted

    def last_sound(self, state: State) -> State:
        """The last state on the way here that no known input refutes."""
        for earlier in reversed(state.lineage()):
            if self.is_sound(earlier):
                return earlier
        return self.best()

    def is_check_due(self) -> bool:
        """Long checks are spaced out, so that they take a small share of the time."""
        return time.monotonic() > self._next_check

    def confirm(self, state: State) -> bool:
        """Give the state a long check, and record it if it passes."""
        started = time.monotonic()
        if not state.parent or self.pool.fault(state.text, self.check_seconds) is None:
            self._records.append(state)
        else:
            state.refuted = True
        self._next_check = time.monotonic() + max(0.5, 8 * (time.monotonic() - started))
        return not state.refuted

    def recheck(self, start: int) -> bool:
        """Whether the best passes all samples from `start`. If not, find one that does."""
        first = self.best()
        while (best := self.best()).parent and self.pool.fault(best.text, start=start) is not None:
            best.refuted = True
            self._fall_back(best)
        return best is first

    def refute(self, guilty: State) -> None:
        """Rule out a step that the judge faulted, with all that came of it."""
        self.moves.ban(guilty.change)
        for state in [guilty, *self.moves.states.values()]:
            state.refuted |= bool(state.parent) and guilty in state.lineage()
        self._fall_back(guilty)

    def retreat(self, trust: Trust) -> None:
        """Rule out the steps that need more trust than this, as they keep proving wrong."""
        while risky := [each for each in self.best().lineage() if each.trust > trust]:
            self.refute(risky[0])

    def _fall_back(self, state: State) -> None:
        while (state := self.last_sound(state)).size < self.best().size:
            self.confirm(state)
