"""A look beyond the steps that no climb took, for a saving that only they open up."""

import heapq
import math
from collections.abc import Callable
from dataclasses import dataclass

from golfkit.shorten import tuning
from golfkit.shorten.search.climbing import Climber, Style
from golfkit.shorten.search.leaders import Leaders
from golfkit.shorten.search.moves import Moves, Stage
from golfkit.shorten.search.state import State


@dataclass(eq=False)
class Survey:
    _moves: Moves
    _leaders: Leaders
    _climber: Climber
    _is_over: Callable[[], bool]

    def run(self) -> None:
        """The most promising steps first. Each core takes its own share of them."""
        number, count = self._moves.share
        ours = (e for e in self._moves.states.values() if hash(e.difference) % count == number)
        waiting = [each for each in ours if self._is_waiting(each)]
        queue = [(self._prospect(each), at, each) for at, each in enumerate(waiting)]
        heapq.heapify(queue)
        while queue and not self._is_over():
            earlier, at, state = heapq.heappop(queue)
            if (prospect := self._prospect(state)) > earlier:
                heapq.heappush(queue, (prospect, at, state))
            elif self._is_waiting(state):
                self._climber.taken[state.difference] += 1
                self._climber.kinds[state.kind] += 1
                if self._leaders.is_sound(state):
                    self._look_beyond(state)

    def _stage(self, state: State) -> Stage:
        is_near = state.size <= self._leaders.best().size + tuning.SURVEY_MARGIN
        return Stage.FINISH if is_near else Stage.STRUCTURE

    def _is_waiting(self, state: State) -> bool:
        return not state.refuted and state.explored < self._stage(state)

    def _prospect(self, state: State) -> float:
        """The size that it may come to, if all that followed its parent can be done again."""
        parent = state.parent or state
        retraced = tuning.RETRACED * max(parent.size - parent.led_to, 0)
        added = tuning.SURVEY_GROWTH * max(state.size - parent.size, 0)
        staleness = tuning.STALENESS * self._climber.taken[state.difference]
        sameness = tuning.SAMENESS * math.sqrt(self._climber.kinds[state.kind])
        return min(state.size, parent.size) + added + staleness + sameness - retraced

    def _look_beyond(self, state: State) -> None:
        for _ in self._moves.explore(state, self._stage(state)):
            if self._is_over():
                return
        style = Style(Stage.STRUCTURE, tuning.SURVEY_PATIENCE, tuning.FIRST_STATEMENT_COST)
        for child in sorted(state.children, key=style.cost):
            if style.cost(child) < style.cost(state) and not self._climber.taken[child.difference]:
                self._climber.taken[child.difference] += 1
                end = self._climber.climb(child, style)
                self._climber.climb(end, Style(Stage.FINISH, tuning.SURVEY_PATIENCE))
