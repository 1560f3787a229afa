"""Which states still stand, and the shortest of them. New inputs can bring any of them down."""

import math
import time
from itertools import takewhile

from golfkit.shorten import tuning
from golfkit.shorten.edits.proposer import Trust
from golfkit.shorten.search.moves import Moves
from golfkit.shorten.search.state import State, Step


class Leaders:
    def __init__(self, root: State, moves: Moves, check_seconds: tuple[float, float]) -> None:
        """`check_seconds` are for a version without a new guess, and for one with."""
        self._moves, self._oracle, self._check_seconds = moves, moves.oracle, check_seconds
        self._leaders = [root]
        self._next_check = 0.0

    def best(self) -> State:
        return min((each for each in self._leaders if not each.refuted), key=lambda each: each.size)

    def rests_on_more_than(self, trust: Trust) -> bool:
        return any(each.trust > trust for each in self.best().lineage())

    def is_sound(self, state: State) -> bool:
        """The checks that cost too much for every candidate, made once a state is wanted."""
        oracle = self._oracle
        if not state.parent or state.refuted:
            return not state.refuted
        if state.version < oracle.version or (state.trust and not state.vetted):
            state.refuted = not oracle.passes_refuters(state.text, state.version)
        is_due = not (state.vetted or state.refuted)
        if is_due and not oracle.vouches_for(state.parent.text, state.text, state.trust):
            state.refuted = True
            self._moves.states.pop(state.text, None)  # a safer step may yet lead to the same text
        if state.refuted:
            self._moves.pass_over(state)
        state.vetted, state.version = True, oracle.version
        return not state.refuted

    def last_sound(self, state: State) -> State:
        """The last state on the way here that no known input refutes."""
        return next(filter(self.is_sound, reversed(state.lineage())), self.best())

    def is_check_due(self) -> bool:
        return time.monotonic() > self._next_check

    def confirm(self, state: State) -> bool:
        """Give the state a long check, and make it a leader if it passes."""
        started = time.monotonic()
        if not state.parent or self._oracle.passes(state.text, self._seconds_for(state)):
            self._leaders.append(state)
        else:
            state.refuted = True
        gap = tuning.CHECK_GAP_FACTOR * (time.monotonic() - started)
        self._next_check = time.monotonic() + max(tuning.CHECK_GAP_SECONDS, gap)
        return not state.refuted

    def _seconds_for(self, state: State) -> float:
        """Only a guess is likely to pass most inputs and fail a few."""
        steps = takewhile(lambda each: each not in self._leaders, reversed(state.lineage()))
        return self._check_seconds[any(each.trust is Trust.GUESS for each in steps)]

    def adopt(self, steps: list[Step]) -> None:
        """Take another core's best. It was checked there, on the same inputs."""
        state = root = self._leaders[0]
        for text, step, trust, change in steps:
            if not (known := self._moves.states.get(text)):
                known = State(text, step, root.measure, state, trust, change, vetted=True)
                known.version = self._oracle.version
                self._moves.states[text] = known
            state = known
        if state.size < self.best().size and not state.refuted:
            state.is_shared = True
            self._leaders.append(state)

    def recheck(self, seconds: float = math.inf) -> bool:
        """Whether the best passes every input that fits in the time. If not, find one that does."""
        first = self.best()
        while (best := self.best()).parent and not self._oracle.passes(best.text, seconds):
            best.refuted = True
            self._fall_back(best)
        return best is first

    def refute(self, guilty: State) -> None:
        """Rule out a step that the judge faulted, with all that came of it."""
        self._moves.ban(guilty.change)
        for state in [guilty, *self._moves.states.values()]:
            state.refuted |= bool(state.parent) and guilty in state.lineage()
        self._fall_back(guilty)

    def retreat(self, trust: Trust) -> None:
        """Rule out the steps that need more trust than this, as they keep proving wrong."""
        while risky := [each for each in self.best().lineage() if each.trust > trust]:
            self.refute(risky[0])

    def _fall_back(self, state: State) -> None:
        while (state := self.last_sound(state)).size < self.best().size:
            self.confirm(state)
