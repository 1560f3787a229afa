"""The search: many short best-first climbs, each from its own point and in its own style."""

import heapq
import math
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import count

from golfkit.measure import Measure
from golfkit.shorten import tuning
from golfkit.shorten.budget import Budget
from golfkit.shorten.search.leaders import Leaders
from golfkit.shorten.search.moves import Moves, Stage
from golfkit.shorten.search.oracle import Oracle
from golfkit.shorten.search.starts import starting_states
from golfkit.shorten.search.state import State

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


class Search:
    def __init__(
        self,
        root: State,
        oracle: Oracle,
        function: str | None,
        budget: Budget,
        seed: int,
        on_best: Callable[[int], None],
        check_seconds: tuple[float, float],
    ) -> None:
        self.moves = Moves(oracle, function, budget.seconds)
        self.leaders = Leaders(root, self.moves, check_seconds)
        self._budget, self._on_best, self._random = budget, on_best, random.Random(seed)
        self._climbs, self._patience, self._until = 0, tuning.FIRST_PATIENCE, 0.0
        self._exchange: Callable[[], None] = lambda: None
        self._next_exchange, self._turn_ends, self._enough = 0.0, math.inf, 0
        # An entry has been golfed already, so its neighbours are worth more than new climbs.
        self._is_golfed = root.step == "entry"
        shares = tuning.SHARES_IF_GOLFED if self._is_golfed else tuning.SHARES
        ways = self._deepen, self._wander, self._survey, self._attempt
        self._shares = dict(zip(ways, shares, strict=True))
        self._plain: set[State] = set()  # where restructuring ended
        self._taken = Counter[tuple[str, str]]()  # how often each step was looked beyond
        self._spent = dict.fromkeys(self._shares, tuning.TURN_SECONDS / 10)
        self.starts = [
            state
            for state in starting_states(root, function, oracle.trust)
            if self.moves.states.setdefault(state.text, state) is state
            and self.leaders.is_sound(state)
        ]
        self._confirm_starts()

    def _confirm_starts(self) -> None:
        for start in sorted(self.starts, key=lambda each: each.size):  # there may be no more time
            if start.size < self.leaders.best().size and not start.refuted:
                self.leaders.confirm(start)

    def measure_by(self, measure: Measure) -> None:
        """Make this the objective from now on. The root's size is for the caller to set first."""
        for state in self.moves.states.values():
            if state.parent:
                state.measure, state.size = measure, measure.size(state.source)
        self._confirm_starts()

    def join_crew(self, exchange: Callable[[], None], share: tuple[int, int]) -> None:
        """`exchange` trades news with the searches on other cores."""
        self._exchange, self.moves.share = exchange, share
        self._random.seed(self._random.random() + share[0])
        self._climbs += share[0]  # only the first climb of all has the usual style

    def _is_over(self) -> bool:
        if (now := time.monotonic()) > self._next_exchange:
            self._exchange()
            self._next_exchange = now + tuning.EXCHANGE_SECONDS
        has_enough = self.leaders.best().size < self._enough
        return self._budget.is_past(self._until) or now > self._turn_ends or has_enough

    def run(self, until: float, enough: int = 0) -> None:
        """Search until then, or a size under `enough`, or until it finds nothing that is new."""
        self._until, self._enough, idle = until, enough, Counter[Callable[[], None]]()
        while not self._is_over() and len(self.moves.states) < tuning.MOST_STATES:
            ways = [each for each in self._shares if idle[each] <= tuning.MOST_FRUITLESS]
            if not ways:
                if self._patience >= tuning.MOST_PATIENCE:
                    return
                self._patience *= 2
                self.moves.forget_shortcuts()
            best = self.leaders.best()
            if ways:
                way = min(ways, key=lambda each: self._spent[each] / self._shares[each])
                idle[way] = 0 if self._take_turn(way) else idle[way] + 1
            if not ways or self.leaders.best() is not best:
                idle.clear()

    def _take_turn(self, way: Callable[[], None]) -> bool:
        """Whether it tried anything."""
        tried, started = self.moves.tried, time.monotonic()
        if way != self._attempt:
            self._turn_ends = started + tuning.TURN_SECONDS
        elif self._is_golfed:
            self._turn_ends = started + tuning.SHARE_FOR_A_CLIMB * self._budget.seconds
        way()
        self._turn_ends = math.inf
        self._spent[way] += time.monotonic() - started
        return self.moves.tried > tried

    def _deepen(self) -> None:
        """Go on through every edit to the best, the likeliest first."""
        best = self.leaders.best()
        opened = (each for each in self.starts if each.size <= best.size and not each.refuted)
        state = best if best.parent else next(opened, best)
        state.is_shared = best.is_shared
        # Finishing tricks fuse expressions, so the version before them has edits of its own.
        plain = [each for each in best.lineage() if each in self._plain and not each.refuted]
        if state.explored >= Stage.DEEP and plain and plain[-1].explored < Stage.DEEP:
            state = plain[-1]
        for stage in [*Stage][max(state.explored + 1, Stage.NEARBY) :][:1]:
            if (end := self._checked_climb(state, Style(stage, 1))) is not state in plain:
                self._plain.add(end)
                self._checked_climb(end, Style(Stage.FINISH, tuning.SURVEY_PATIENCE))

    def _wander(self) -> None:
        """Try blind edits to versions that are about as short, reached by each kind of step."""
        most, kinds = self.leaders.best().size + tuning.RUNNER_UP_MARGIN, defaultdict(list)
        for state in self.moves.states.values():
            if state.size <= most and state.explored < Stage.NEARBY and not state.refuted:
                kinds[state.size, state.step].append(state)
        spread = tuning.RUNNER_UP_SPREAD
        for kind in sorted(kinds, key=lambda each: each[0] + spread * self._random.random()):
            if self._is_over():
                return
            if self.leaders.is_sound(state := self._random.choice(kinds[kind])):
                self._polish(state, tuning.RUNNER_UP_MARGIN)

    def _survey(self) -> None:
        """Look one step beyond each step that no version has taken yet, the shortest first."""
        number, count = self.moves.share
        ours = (e for e in self.moves.states.values() if hash(e.difference) % count == number)
        waiting = [each for each in ours if each.explored < Stage.STRUCTURE and not each.refuted]
        queue = [(self._prospect(each), at, each) for at, each in enumerate(waiting)]
        heapq.heapify(queue)
        while queue and not self._is_over():
            earlier, at, state = heapq.heappop(queue)
            if (prospect := self._prospect(state)) > earlier:
                heapq.heappush(queue, (prospect, at, state))
            elif state.explored < Stage.STRUCTURE:
                self._taken[state.difference] += 1
                if self.leaders.is_sound(state):
                    self._look_beyond(state)

    def _prospect(self, state: State) -> float:
        """The size that it may come to, if all that followed its parent can be done again."""
        parent = state.parent or state
        retraced = tuning.RETRACED * max(parent.size - parent.led_to, 0)
        added = tuning.SURVEY_GROWTH * max(state.size - parent.size, 0)
        staleness = tuning.STALENESS * self._taken[state.difference]
        return min(state.size, parent.size) + added + staleness - retraced

    def _look_beyond(self, state: State) -> None:
        for _ in self.moves.explore(state, Stage.STRUCTURE):
            if self._is_over():
                return
        style = Style(Stage.STRUCTURE, tuning.SURVEY_PATIENCE, tuning.FIRST_STATEMENT_COST)
        for child in sorted(state.children, key=style.cost):
            if style.cost(child) < style.cost(state) and not self._taken[child.difference]:
                self._taken[child.difference] += 1
                end = self._checked_climb(child, style)
                self._checked_climb(end, Style(Stage.FINISH, tuning.SURVEY_PATIENCE))

    def _attempt(self) -> None:
        state = self._starting_point()
        noise = self._random.choice(tuning.NOISES) if self._climbs else 0
        weight = (
            self._random.choice(tuning.STATEMENT_COSTS)
            if self._climbs
            else tuning.FIRST_STATEMENT_COST
        )
        self._climbs += 1
        state = self._checked_climb(state, Style(Stage.STRUCTURE, self._patience, weight, noise))
        self._plain.add(state)
        state = self._checked_climb(state, Style(Stage.FINISH, self._patience))
        self._polish(state, tuning.POLISH_MARGIN * self._is_golfed)

    def _polish(self, state: State, margin: int) -> None:
        while state.size <= self.leaders.best().size + margin and state.explored < Stage.NEARBY:
            if (better := self._checked_climb(state, Style(Stage.NEARBY, 1))) is state:
                return
            state = self._checked_climb(better, Style(Stage.FINISH, self._patience))

    def _starting_point(self) -> State:
        starts = [each for each in self.starts if not each.refuted] or [self.leaders.best()]
        if not self._climbs:
            return starts[0]
        way = self._random.random()
        if way < tuning.START_AFRESH:
            return self._random.choice(starts)
        lineage = [each for each in self.leaders.best().lineage() if not each.refuted]
        state = lineage[-1] if way < tuning.START_AT_BEST else self._random.choice(lineage)
        for _ in range(self._random.randrange(3)):
            options = [each for each in state.children if not each.refuted]
            if options and self.leaders.is_sound(step := self._random.choice(options)):
                state = step
        return state

    def _checked_climb(self, start: State, style: Style) -> State:
        """Climb, and test a would-be record on every input. If it fails, back up and go on."""
        while True:
            state, finished = self._climb(start, style)
            while state.size < self.leaders.best().size and not self.leaders.confirm(state):
                state, finished = self.leaders.last_sound(state), False
            self._on_best(self.leaders.best().size)
            if finished or self._is_over():
                for each in state.lineage():
                    each.led_to = min(each.led_to, state.size)
                return state
            start = state

    def _climb(self, start: State, style: Style) -> tuple[State, bool]:
        """The best state found, and whether the climb ran its course."""
        order, taken = count(), Counter[Hashable]()
        best, idle, seen = start, 0, {start}
        queue = [(0.0, next(order), 0, 0, start)]
        while queue and idle < style.patience and not self._is_over():
            priority, _, detour, repeats, state = heapq.heappop(queue)
            if detour and (more := taken[state.difference] - repeats):
                priority += tuning.REPEAT_PENALTY * more
                entry = priority, next(order), detour, repeats + more, state
                heapq.heappush(queue, entry)
                continue
            if not self.leaders.is_sound(state):
                continue
            taken[state.difference] += 1
            self._taken[state.difference] += not state.visits
            state.visits += 1
            if style.cost(state) < style.cost(best):
                best, idle = state, 0
                if best.size < self.leaders.best().size and self.leaders.is_check_due():
                    return best, False
            if self._expand(state, style, seen):
                idle += 1
            else:
                heapq.heappush(queue, (style.cost(state), next(order), 0, 0, state))
            for child in state.children:
                if child not in seen and not child.refuted:
                    seen.add(child)
                    away = 0 if style.cost(child) < style.cost(state) else detour + 1
                    rank = self._rank(child, style) + tuning.DETOUR_PENALTY * away
                    heapq.heappush(queue, (rank, next(order), away, 0, child))
        return best, True

    def _rank(self, state: State, style: Style) -> float:
        wear = min(state.visits, tuning.MOST_WEAR) * (tuning.WEAR + style.noise / 3)
        return style.cost(state) + wear + self._random.random() * (0.1 + style.noise)

    def _expand(self, state: State, style: Style, seen: set[State]) -> bool:
        """Look for children until one is better, and tell whether all have been found."""
        if state.explored >= style.stage:
            return True
        cost = style.cost(state)
        for _ in self.moves.explore(state, style.stage):
            better = (each for each in state.children if style.cost(each) < cost)
            if self._is_over() or any(e not in seen and not e.refuted for e in better):
                return False
        return True
