"""The search: many short best-first climbs, each from a different point and with its own taste."""

import heapq
import random
import re
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import count

from golfkit.shorten.caution import Caution
from golfkit.shorten.moves import Moves, Stage
from golfkit.shorten.records import Records
from golfkit.shorten.screening.pool import Pool
from golfkit.shorten.state import State

REPEAT_PENALTY = 2.0  # for a detour that this climb has already taken elsewhere
DETOUR_PENALTY = 0.7  # for each step since the last gain
MOST_FRUITLESS = 5  # climbs that try nothing new, before they are made longer
MOST_PATIENCE = 200
RUNNER_UP_MARGIN = 6  # bytes
MOST_STATES = 300_000

_LOOP = re.compile(r"^ *(?:for|while)\b", re.MULTILINE)


@dataclass(frozen=True)
class Taste:
    """How one climb values states."""

    stage: Stage
    patience: int  # states to expand without a gain
    statement_cost: float = 0  # favours expressions, which pay off only once a def is a lambda
    noise: float = 0

    def cost(self, state: State) -> float:
        if not self.statement_cost:
            return state.size
        text = state.text
        statements = text.count("\n") + text.count(";") + text.count("def ")
        return state.size + self.statement_cost * (statements + 2 * len(_LOOP.findall(text)))


class Search:
    def __init__(self, root: State, pool: Pool, caution: Caution, function: str | None, seed: int):
        self.caution = caution
        self.moves = Moves(pool, caution, function)
        self.starts: list[State] = []
        self.records = Records(root, self.moves)
        self.should_stop: Callable[[], bool] = lambda: False
        self._random = random.Random(seed)
        self._climbs = 0
        self._patience = 14

    def offer_start(self, state: State) -> None:
        """Search from this state too, if it passes."""
        if self.moves.states.setdefault(state.text, state) is state and self.records.is_sound(
            state
        ):
            self.starts.append(state)

    def settle(self) -> None:
        """Record the shortest start that passes, in case there is no time for more."""
        for start in sorted(self.starts, key=lambda each: each.size):
            if start.size < self.records.best().size:
                self.records.confirm(start)

    def run(self, should_stop: Callable[[], bool]) -> None:
        """Search until told to stop, or until climbs keep finding nothing that is new."""
        self.should_stop = should_stop
        fruitless = 0
        while not should_stop() and len(self.moves.states) < MOST_STATES:
            tried = self.moves.tried
            self._attempt()
            if self.moves.tried == tried or self._random.random() < 0.3:
                self._try_a_runner_up()
            fruitless = 0 if self.moves.tried > tried else fruitless + 1
            if fruitless > MOST_FRUITLESS:
                if self._patience >= MOST_PATIENCE:
                    return
                self._patience, fruitless = 2 * self._patience, 0
                self.moves.forget_shortcuts()

    def _attempt(self) -> None:
        state = self._starting_point()
        noise = self._random.choice((0, 2, 5)) if self._climbs else 0
        weight = self._random.choice((0, 4, 8, 15, 25)) if self._climbs else 6
        self._climbs += 1
        state = self._checked_climb(state, Taste(Stage.STRUCTURE, self._patience, weight, noise))
        state = self._checked_climb(state, Taste(Stage.FINISH, self._patience))
        self._polish(state, 3)

    def _try_a_runner_up(self) -> None:
        """Blind edits may do more for another form of the program than for the shortest."""
        most = self.records.best().size + RUNNER_UP_MARGIN
        close = [s for s in self.moves.states.values() if s.size <= most and not s.polished]
        for state in self._random.sample(close, min(3, len(close))):
            if self.records.is_sound(state):
                self._polish(state, RUNNER_UP_MARGIN)
            state.polished = True

    def _polish(self, state: State, margin: int) -> None:
        while state.size <= self.records.best().size + margin and not state.polished:
            state.polished = True
            state = self._checked_climb(state, Taste(Stage.THOROUGH, 1))
            state = self._checked_climb(state, Taste(Stage.FINISH, self._patience))

    def _starting_point(self) -> State:
        starts = [each for each in self.starts if not each.refuted] or [self.records.best()]
        if not self._climbs:
            return starts[0]
        way = self._random.random()
        if way < 0.1:
            return self._random.choice(starts)
        lineage = [each for each in self.records.best().lineage() if not each.refuted]
        state = lineage[-1] if way < 0.3 else self._random.choice(lineage)
        for _ in range(self._random.randrange(3)):
            options = [each for each in state.children if not each.refuted]
            if options and self.records.is_sound(step := self._random.choice(options)):
                state = step
        return state

    def _checked_climb(self, start: State, taste: Taste) -> State:
        """Climb, and test a would-be record on every input. If it fails, back up and go on."""
        while True:
            state, finished = self._climb(start, taste)
            while state.size < self.records.best().size and not self.records.confirm(state):
                state, finished = self.records.last_sound(state), False
            if finished or self.should_stop():
                return state
            start = state

    def _climb(self, start: State, taste: Taste) -> tuple[State, bool]:
        """The best state found, and whether the climb ran its course."""
        order, taken = count(), Counter[Hashable]()
        best, idle, seen = start, 0, {start}
        queue = [(0.0, next(order), 0, 0, start)]
        while queue and idle < taste.patience and not self.should_stop():
            priority, _, detour, repeats, state = heapq.heappop(queue)
            if detour and (more := taken[state.change] - repeats):
                entry = priority + REPEAT_PENALTY * more, next(order), detour, repeats + more, state
                heapq.heappush(queue, entry)
                continue
            if not self.records.is_sound(state):
                continue
            taken[state.change] += 1
            state.visits += 1
            if taste.cost(state) < taste.cost(best):
                best, idle = state, 0
                if best.size < self.records.best().size and self.records.is_check_due():
                    return best, False
            if self._expand(state, taste, seen):
                idle += 1
            else:
                heapq.heappush(queue, (taste.cost(state), next(order), 0, 0, state))
            for child in state.children:
                if child not in seen and not child.refuted:
                    seen.add(child)
                    away = 0 if taste.cost(child) < taste.cost(state) else detour + 1
                    rank = self._rank(child, taste) + DETOUR_PENALTY * away
                    heapq.heappush(queue, (rank, next(order), away, 0, child))
        return best, True

    def _rank(self, state: State, taste: Taste) -> float:
        """States that earlier climbs went through rank lower, so that each climb is different."""
        wear = min(state.visits, 30) * (0.3 + taste.noise / 3)
        return taste.cost(state) + wear + self._random.random() * (0.1 + taste.noise)

    def _expand(self, state: State, taste: Taste, seen: set[State]) -> bool:
        """Look for children until one is better, and tell whether all have been found."""
        if state.explored >= taste.stage:
            return True
        cost = taste.cost(state)
        for _ in self.moves.explore(state, taste.stage):
            better = (each for each in state.children if taste.cost(each) < cost)
            if self.should_stop() or any(e not in seen and not e.refuted for e in better):
                return False
        return True
