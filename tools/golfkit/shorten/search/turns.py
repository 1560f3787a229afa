"""The search: it shares its time among four ways to look for a shorter version."""

import math
import random
import time
from collections import Counter, defaultdict
from collections.abc import Callable

from golfkit.measure import Measure
from golfkit.shorten import tuning
from golfkit.shorten.budget import Budget
from golfkit.shorten.search.climbing import Climber, Style
from golfkit.shorten.search.leaders import Leaders
from golfkit.shorten.search.moves import Moves, Stage
from golfkit.shorten.search.oracle import Oracle
from golfkit.shorten.search.starts import starting_states
from golfkit.shorten.search.state import State
from golfkit.shorten.search.survey import Survey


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
        self._budget, self._random = budget, random.Random(seed)
        self._climbs, self._patience, self._until = 0, tuning.FIRST_PATIENCE, 0.0
        self._exchange: Callable[[], None] = lambda: None
        self._next_exchange, self._turn_ends, self._enough = 0.0, math.inf, 0
        # An entry has been golfed already, so its neighbours are worth more than new climbs.
        self._is_golfed = root.step == "entry"
        shares = tuning.SHARES_IF_GOLFED if self._is_golfed else tuning.SHARES
        climber = Climber(self.moves, self.leaders, self._random, self._is_over, on_best)
        survey = Survey(self.moves, self.leaders, climber, self._is_over)
        self._climb = climber.climb
        ways = self._deepen, self._wander, survey.run, self._attempt
        self._shares = dict(zip(ways, shares, strict=True))
        self._plain: set[State] = set()  # where restructuring ended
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
            end = self._climb(state, Style(stage, 1))
            if state in plain and end is not state:
                self._plain.add(end)
                self._climb(end, Style(Stage.FINISH, tuning.SURVEY_PATIENCE))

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

    def _attempt(self) -> None:
        state = self._starting_point()
        noise = self._random.choice(tuning.NOISES) if self._climbs else 0
        weight = (
            self._random.choice(tuning.STATEMENT_COSTS)
            if self._climbs
            else tuning.FIRST_STATEMENT_COST
        )
        self._climbs += 1
        state = self._climb(state, Style(Stage.STRUCTURE, self._patience, weight, noise))
        self._plain.add(state)
        state = self._climb(state, Style(Stage.FINISH, self._patience))
        if self._is_golfed:
            self._polish(state, tuning.POLISH_MARGIN)

    def _polish(self, state: State, margin: int) -> None:
        while state.size <= self.leaders.best().size + margin and state.explored < Stage.NEARBY:
            if (better := self._climb(state, Style(Stage.NEARBY, 1))) is state:
                return
            state = self._climb(better, Style(Stage.FINISH, self._patience))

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
