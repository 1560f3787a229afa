"""Which steps the evidence can vouch for. A test passed means little where inputs are blind."""

from functools import lru_cache

from golfkit.shorten.rewrite import Trust
from golfkit.shorten.screening.coverage import inverted, keeps
from golfkit.shorten.screening.gathering import Gatherer
from golfkit.shorten.screening.literals import is_fitted
from golfkit.shorten.state import State
from golfkit.shorten.syntax import printer
from golfkit.shorten.syntax.tree import parse

FEWEST_FOR_GUESSES = 300


class Caution:
    def __init__(self, gatherer: Gatherer) -> None:
        self._gatherer = gatherer
        self._gaps_of = lru_cache(maxsize=1000)(gatherer.pool.gaps)
        self.review()

    def review(self) -> None:
        """Take stock of the inputs, after more were drawn."""
        supply, pool = self._gatherer.supply, self._gatherer.pool
        self.exhaustive = bool(supply.whole) and not supply.unused
        self.has_gaps = not self.exhaustive and bool(pool.reference_gaps())
        if not supply.domain:
            self.trust = Trust.KEEPS_MEANING
        elif self.exhaustive or self._gatherer.drawn >= FEWEST_FOR_GUESSES:
            self.trust = Trust.GUESS
        else:
            self.trust = Trust.IDIOM

    def allows(self, state: State) -> bool:
        """Whether the step to this state leaves alone all that the inputs do not exercise."""
        if self.exhaustive or state.trust is Trust.KEEPS_MEANING or not state.parent:
            return True
        before, after, is_guess = state.parent.text, state.text, state.trust is Trust.GUESS
        if is_guess and is_fitted(before, after):
            return False
        if not self.has_gaps:
            return True
        gaps = self._gaps_of(before)
        before, after = (printer.source(parse(each)) for each in (before, after))
        if not is_guess:
            return keeps(gaps.unreached, before, after)
        # What follows from a branch that no input takes is tested by forcing inputs into it.
        return keeps(gaps.unreached + gaps.one_sided + gaps.untied, before, after) and all(
            self._gatherer.pool.agree(inverted(before, condition), inverted(after, condition))
            for condition in gaps.one_sided
        )
