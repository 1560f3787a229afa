"""One best-first climb: from a state, through some steps that save nothing, to a better one."""

import heapq
import math
import random
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from golfkit.shorten import tuning
from golfkit.shorten.search.leaders import Leaders
from golfkit.shorten.search.moves import Moves, Stage
from golfkit.shorten.search.state import Difference, State

_LOOP = re.compile(r"^ *(?:for|while)\b", re.MULTILINE)


@dataclass(frozen=True)
class Style:
    """How one climb values states."""

    stage: Stage
    patience: int  # states to expand without a gain
    statement_cost: float = 0
    noise: float = 0

    def cost(self, state: State) -> float:
        if not self.statement_cost:
            return state.size
        text = state.text
        statements = text.count("\n") + text.count(";") + text.count("def ")
        return state.size + self.statement_cost * (statements + 2 * len(_LOOP.findall(text)))


class Climber:
    def __init__(
        self,
        moves: Moves,
        leaders: Leaders,
        chance: random.Random,
        is_over: Callable[[], bool],
        on_best: Callable[[int], None],
    ) -> None:
        self._moves, self._leaders, self._chance = moves, leaders, chance
        self._is_over, self._on_best = is_over, on_best
        self.taken = Counter[Difference]()  # in how many versions each step has been followed up

        self.kinds = Counter[str]()  # and how many detours of each kind

    def climb(self, start: State, style: Style) -> State:
        """Climb, and test a would-be record on every input. If it fails, back up and go on."""
        while True:
            state, finished = self._unchecked(start, style)
            while state.size < self._leaders.best().size and not self._leaders.confirm(state):
                state, finished = self._leaders.last_sound(state), False
            self._on_best(self._leaders.best().size)
            if finished or self._is_over():
                for each in state.lineage():
                    each.led_to = min(each.led_to, state.size)
                return state
            start = state

    def _unchecked(self, start: State, style: Style) -> tuple[State, bool]:
        """The best state found, and whether the climb ran its course."""
        order, taken = count(), Counter[Difference]()
        best, idle, seen = start, 0, {start}
        queue = [(0.0, next(order), 0, 0, start)]
        while queue and idle < style.patience and not self._is_over():
            priority, _, detour, repeats, state = heapq.heappop(queue)
            if detour and (more := taken[state.difference] - repeats):
                priority += tuning.REPEAT_PENALTY * more
                entry = priority, next(order), detour, repeats + more, state
                heapq.heappush(queue, entry)
                continue
            if not self._leaders.is_sound(state):
                continue
            taken[state.difference] += 1
            self.taken[state.difference] += not state.visits
            self.kinds[state.kind] += state.is_detour
            state.visits += 1
            if style.cost(state) < style.cost(best):
                best, idle = state, 0
                if best.size < self._leaders.best().size and self._leaders.is_check_due():
                    return best, False
            if self._expand(state, style, seen):
                idle += 1
            else:
                heapq.heappush(queue, (style.cost(state), next(order), 0, 0, state))
            for child in state.children:
                if child not in seen and not child.refuted:
                    seen.add(child)
                    away = 0 if style.cost(child) < style.cost(state) else detour + 1
                    rank = self._rank(child, style) + self._detour_cost(child, away)
                    heapq.heappush(queue, (rank, next(order), away, 0, child))
        return best, True

    def _rank(self, state: State, style: Style) -> float:
        wear = min(state.visits, tuning.MOST_WEAR) * (tuning.WEAR + style.noise / 3)
        return style.cost(state) + wear + self._chance.random() * (0.1 + style.noise)

    def _detour_cost(self, state: State, away: int) -> float:
        """Most detours only respell something, so one of a rare kind is worth more."""
        sameness = math.sqrt(self.kinds[state.kind]) if away else 0
        return tuning.DETOUR_PENALTY * away + tuning.KIND_PENALTY * sameness

    def _expand(self, state: State, style: Style, seen: set[State]) -> bool:
        """Look for children until one is better, and tell whether all have been found."""
        if state.explored >= style.stage:
            return True
        cost = style.cost(state)
        for _ in self._moves.explore(state, style.stage):
            better = (each for each in state.children if style.cost(each) < cost)
            if self._is_over() or any(e not in seen and not e.refuted for e in better):
                return False
        return True
