"""Which steps the evidence can vouch for. A test passed means little where inputs are blind."""

from functools import lru_cache

from golfkit.shorten.edits.proposer import Trust
from golfkit.shorten.evidence.coverage import Gaps, inverted, keeps
from golfkit.shorten.evidence.forcing import Forcing
from golfkit.shorten.evidence.gathering import Gatherer
from golfkit.shorten.evidence.literals import is_fitted
from golfkit.shorten.evidence.reach import reaches_out
from golfkit.shorten.tuning import FEWEST_FOR_GUESSES, FEWEST_UNUSUAL
from golfkit.syntax import printer
from golfkit.syntax.tree import parse


class Vetter:
    def __init__(self, gatherer: Gatherer) -> None:
        self._gatherer = gatherer
        self._gaps_of = lru_cache(maxsize=1000)(gatherer.pool.gaps)
        self.doubted: set[str] = set()  # conditions kept because they seldom decide
        self.take_stock()

    def take_stock(self) -> None:
        """To be called after more inputs were drawn."""
        supply, pool = self._gatherer.supply, self._gatherer.pool
        self.exhaustive = bool(supply.whole) and not supply.unused
        self.has_gaps = not self.exhaustive and bool(pool.reference_gaps())
        is_lopsided = bool(supply.domain and pool.usual) and not self.exhaustive
        self._forcing = Forcing(pool) if is_lopsided else None
        self.lacks_unusual = is_lopsided and len(pool.unusual) < FEWEST_UNUSUAL
        is_ample = self._gatherer.drawn >= FEWEST_FOR_GUESSES and not self.lacks_unusual
        if not supply.domain or (is_lopsided and not pool.unusual):
            self.trust = Trust.KEEPS_MEANING
        elif self.exhaustive or is_ample:
            self.trust = Trust.GUESS
        else:
            self.trust = Trust.IDIOM

    def allows(self, before: str, after: str, trust: Trust) -> bool:
        """Whether the step leaves alone all that the inputs do not exercise."""
        if trust is Trust.KEEPS_MEANING:
            return True
        if reaches_out(after):
            return False
        if self.exhaustive:
            return True
        if not self._leaves_gaps_alone(before, after, is_guess=trust is Trust.GUESS):
            return False
        doubted = self._forcing.doubted(before, after) if self._forcing else None
        self.doubted.update(doubted or ())
        return doubted is None

    def untested(self, text: str) -> list[str]:
        """The pieces of this program that were left alone because no input tests them."""
        gaps = self._gaps_of(text) if self.has_gaps else Gaps()
        return [*dict.fromkeys(gaps.one_sided + gaps.untied + gaps.unreached)]

    def _leaves_gaps_alone(self, before: str, after: str, *, is_guess: bool) -> bool:
        if is_guess and is_fitted(before, after):
            return False
        if not self.has_gaps:
            return True
        gaps, pool = self._gaps_of(before), self._gatherer.pool
        before, after = (printer.source(parse(each)) for each in (before, after))
        if not is_guess:
            return keeps(gaps.unreached, before, after)
        # What follows from a branch that no input takes is tested by forcing inputs into it.
        return keeps(gaps.unreached + gaps.one_sided + gaps.untied, before, after) and all(
            pool.gives(inverted(after, condition), pool.answers(inverted(before, condition)))
            for condition in gaps.one_sided
        )
