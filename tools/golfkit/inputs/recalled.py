"""Drawing inputs and having them answered, from memory where the same has been done before."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from golfkit.course.challenge import Challenge
from golfkit.course.purity import is_pure_solution
from golfkit.formats.case import Case, Input
from golfkit.inputs.domain import Domain
from golfkit.inputs.drawing import Order
from golfkit.inputs.warm_reference import WarmReference
from golfkit.judging import memory
from golfkit.judging.judge import GENERATED, answers
from golfkit.judging.verdict import Refusal

# Inferred inputs can be far too hard for the reference, and waiting on those finds nothing.
INFERRED_TIME_LIMIT = 0.25


@dataclass(frozen=True)
class Recalled:
    challenge: Challenge
    domain: Domain
    remembers: bool  # worth it only where the same inputs will come again

    @cached_property
    def _reference(self) -> bytes:
        return memory.key_of(memory.rules_of(self.challenge), self.challenge.source("reference"))

    def samples(self, plan: Iterable[tuple[int, int]], order: Order) -> Iterator[list[Input]]:
        """For each count and seed of an endless plan. Each is ordered before the last is used."""
        for this, _ in pairwise(self._ordered(count, seed, order) for count, seed in plan):
            yield this()

    def _ordered(self, count: int, seed: int, order: Order) -> Callable[[], list[Input]]:
        key = self.remembers and self._key(count, seed)
        if key and (known := memory.recall(key)):
            return lambda: [Input(stdin, tuple(args)) for stdin, args in known]
        wait = order(count, seed)

        def collect() -> list[Input]:
            drawn, files = wait()
            if key:
                memory.remember(key, [(each.stdin, each.args) for each in drawn], files)
            return drawn

        return collect

    def _key(self, count: int, seed: int) -> bytes:
        # Inferred inputs depend on the cases and the reference; others on what scripts have read.
        models = (self.challenge.fingerprint, self._reference) if self.domain.inferred else ()
        rules = memory.rules_of(self.challenge)
        return memory.key_of(rules, self.domain.origin, models, count, seed)

    def answers(self, inputs: Sequence[Input]) -> list[Case | Refusal]:
        """The reference's own, from real processes."""
        limit = INFERRED_TIME_LIMIT if self.domain.inferred else None
        return answers(self.challenge, inputs, time_limit=limit)

    def likely_answers(
        self, inputs: Sequence[Input], warm: WarmReference
    ) -> Sequence[Case | Refusal]:
        if not (self.remembers and is_pure_solution(self.challenge.source("reference"))):
            return warm.guesses(inputs) or self.answers(inputs)
        key = memory.key_of(self._reference, [given.key() for given in inputs])
        if known := memory.recall(key):
            return [Case(GENERATED, *pair) for pair in zip(inputs, known, strict=True)]
        found = warm.guesses(inputs) or self.answers(inputs)
        outputs = [each.expected for each in found if isinstance(each, Case)]
        if len(outputs) == len(found):
            memory.remember(key, outputs)
        return found
