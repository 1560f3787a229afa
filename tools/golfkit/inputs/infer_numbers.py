"""Numbers like those in the cases."""

import math
from collections.abc import Callable, Sequence

from golfkit.inputs.infer_draw import Draw, Hints

SMALL_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47)
EXTREMES = (math.inf, -math.inf, 1e300, 1e-300)


class Integers:
    def __init__(self, seen: Sequence[int], hints: Hints) -> None:
        self.seen, self.hints = sorted(set(seen), key=abs), hints
        margin = 2 + (max(seen) - min(seen)) // 4
        self.low, self.high = min(seen) - margin, max(seen) + margin
        if min(seen) >= 0:
            self.low = max(0, self.low)
        self.reach = max(-self.low, self.high)
        self.ways: list[Callable[[Draw], int]] = [
            *(self._tiny, self._tiny, self._small, self._spread, self._spread, self._even),
            *(self._known, self._named, self._related, self._related, self._round),
        ]
        # The more numbers a reference names, the more draws it takes to meet them in pairs.
        self.ways += [self._named] * min(4, len(hints.numbers) // 3)
        if hints.wide:
            self.ways.append(self._large)

    def fresh(self, draw: Draw) -> int:
        usual, negatives = draw.habit(self, lambda: (draw.pick(self.ways), self._negatives(draw)))
        value = (draw.pick(self.ways) if draw.one_in(4) else usual)(draw)
        if negatives and draw.between(1, 3) > 3 - negatives:
            value = -abs(value)
        return self._noted(value, draw)

    def near(self, value: int, draw: Draw) -> int:
        if draw.one_in(2):
            return self.fresh(draw)
        options = (value // 2, value - 1, value + 1, value - 2, value + 2, value * 2, value * 10)
        return self._noted(draw.pick((*options, -value)), draw)

    def _noted(self, value: int, draw: Draw) -> int:
        if not self.hints.wide and not self.low <= value <= self.high:
            value = self.low + (value - self.low) % (self.high - self.low + 1)
        draw.numbers.append(value)
        return value

    def _negatives(self, draw: Draw) -> int:
        """How many values in three are to be negative."""
        if self.low < 0:
            return draw.pick((0, 0, 1, 1, 2, 3))
        return draw.between(1, 3) if self.hints.wide and draw.one_in(6) else 0

    def _tiny(self, draw: Draw) -> int:
        return draw.between(0, 4)

    def _small(self, draw: Draw) -> int:
        return draw.between(0, 30)

    def _spread(self, draw: Draw) -> int:
        return draw.spread(max(self.reach, 200))

    def _even(self, draw: Draw) -> int:
        return draw.between(max(self.low, min(0, self.high)), self.high)

    def _known(self, draw: Draw) -> int:
        return draw.pick(self.seen) + draw.pick((0, 0, -1, 1))

    def _named(self, draw: Draw) -> int:
        named = int(draw.pick(self.hints.numbers or (0,)))
        return named * draw.pick((1, 1, 1, 1, 1, 1, 2, 3, -1)) + draw.pick((0, 0, -1, 1))

    def _related(self, draw: Draw) -> int:
        if not draw.numbers:
            return self._spread(draw)
        a, b = int(draw.pick(draw.numbers)), int(draw.pick(draw.numbers))
        options = (a, a, a - 1, a + 1, a // 2, a + b, a - b, b - a, a * draw.between(2, 5))
        return draw.pick(options)

    def _round(self, draw: Draw) -> int:
        """Powers and smooth numbers: rare by chance, and special to many programs."""
        if draw.one_in(2):
            return math.prod(draw.pick(SMALL_PRIMES) for _ in range(draw.between(2, 4)))
        base = draw.pick((2, 10, draw.between(2, 12), draw.between(2, 50)))
        if self.hints.wide and draw.one_in(8):  # where floats run out of digits
            return int(draw.spread(10**9) ** draw.between(2, 3)) + draw.pick((0, 0, -1, 1))
        most = int(math.log(self.reach * (100 if self.hints.wide else 1), base))
        return int(base ** draw.between(2, max(3, most))) + draw.pick((0, 0, -1, 1))

    def _large(self, draw: Draw) -> int:
        if draw.one_in(10):  # where a float has no room left for a half, or for a unit
            return draw.between(2**52, 2**54)
        return draw.spread(10**20 if draw.one_in(4) else max(self.reach * 30, 10**4))


class Floats:
    def __init__(self, seen: Sequence[float], hints: Hints) -> None:
        self.seen, self.hints = sorted(set(seen), key=abs), hints
        self.whole = Integers([int(value) for value in seen if math.isfinite(value)] or [0], hints)

    def fresh(self, draw: Draw) -> float:
        if self.hints.wide and draw.one_in(40):
            return draw.pick(EXTREMES)
        way = draw.between(0, 9)
        if way == 7:
            value = draw.pick(self.seen)
        elif way == 8 and draw.numbers:
            a, b = draw.pick(draw.numbers), draw.pick(draw.numbers)
            value = draw.pick((a, abs(a - b), a + b))
        elif way == 9 and self.hints.numbers:
            value = draw.pick(self.hints.numbers) + draw.pick((0, 0, -0.001, 0.001))
        else:
            parts = draw.habit(self, lambda: draw.pick((1, 2, 2, 4, 10, 10, 100, 1000)))
            value = self.whole.fresh(draw) + draw.between(0, parts - 1) / parts
            draw.numbers.pop()
        return self._noted(value, draw)

    def near(self, value: float, draw: Draw) -> float:
        if draw.one_in(2) or not math.isfinite(value):
            return self.fresh(draw)
        options = (value // 1, value / 2, value + 0.5, value - 0.1, value + 0.01, -value)
        return self._noted(draw.pick(options), draw)

    def _noted(self, value: float, draw: Draw) -> float:
        if not self.hints.wide:
            value = min(max(value, self.whole.low), self.whole.high + 1)
        draw.numbers.append(value if math.isfinite(value) else 0)
        return float(value)
