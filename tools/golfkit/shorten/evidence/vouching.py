"""Which steps the samples can vouch for. A test passed means little where inputs are blind."""

from functools import lru_cache

from golfkit.shorten.evidence.coverage import Gaps, inverted, keeps
from golfkit.shorten.evidence.forcing import Forcing
from golfkit.shorten.evidence.gathering import Gatherer
from golfkit.shorten.evidence.literals import is_fitted
from golfkit.shorten.evidence.reach import reaches_out
from golfkit.shorten.evidence.recursion import frames_a_level
from golfkit.shorten.evidence.trust import Trust
from golfkit.syntax import printer
from golfkit.syntax.tree import parse

FEWEST_UNUSUAL = 30  # inputs with another answer than the usual; with fewer, a guess can fit those


class Vouching:
    """What the pool can tell as it now stands. Make a new one once it has grown."""

    def __init__(self, gatherer: Gatherer, doubted: set[str]) -> None:
        """`doubted` collects the conditions that are kept because they seldom decide."""
        self._pool = pool = gatherer.pool
        self._doubted, self.inputs = doubted, len(pool.samples)
        self._gaps_of = lru_cache(maxsize=1000)(pool.gaps)
        self.is_exhaustive = gatherer.is_exhaustive
        self._has_gaps = not self.is_exhaustive and bool(pool.standard_gaps())
        is_lopsided = bool(gatherer.domain and pool.usual) and not self.is_exhaustive
        self._forcing = Forcing(pool) if is_lopsided else None
        self.lacks_unusual = is_lopsided and len(pool.unusual) < FEWEST_UNUSUAL
        if not gatherer.domain or (is_lopsided and not pool.unusual):
            self.trust = Trust.KEEPS_MEANING
        elif self.is_exhaustive or (gatherer.has_enough and not self.lacks_unusual):
            self.trust = Trust.GUESS
        else:
            self.trust = Trust.IDIOM

    def allows(self, before: str, after: str, trust: Trust) -> bool:
        """Whether the step leaves alone all that the inputs do not exercise."""
        if trust is Trust.KEEPS_MEANING:
            return True
        if reaches_out(after):
            return False
        if self.is_exhaustive:
            return True
        # Nothing says how large an input may be, so a stack must not fill faster than it did.
        if frames_a_level(after) > frames_a_level(before):
            return False
        if not self._leaves_gaps_alone(before, after, is_guess=trust is Trust.GUESS):
            return False
        doubted = self._forcing.doubted(before, after) if self._forcing else None
        self._doubted.update(doubted or ())
        return doubted is None

    def untested(self, text: str) -> list[str]:
        """The pieces of this program that were left alone because no input tests them."""
        gaps = self._gaps_of(text) if self._has_gaps else Gaps()
        return [*dict.fromkeys(gaps.one_sided + gaps.untied + gaps.unreached)]

    def _leaves_gaps_alone(self, before: str, after: str, *, is_guess: bool) -> bool:
        if is_guess and is_fitted(before, after):
            return False
        if not self._has_gaps:
            return True
        gaps, pool = self._gaps_of(before), self._pool
        before, after = (printer.source(parse(each)) for each in (before, after))
        if not is_guess:
            return keeps(gaps.unreached, before, after)
        # What follows from a branch that no input takes is tested by forcing inputs into it.
        return keeps(gaps.unreached + gaps.one_sided + gaps.untied, before, after) and all(
            pool.gives(inverted(after, condition), pool.answers(inverted(before, condition)))
            for condition in gaps.one_sided
        )
