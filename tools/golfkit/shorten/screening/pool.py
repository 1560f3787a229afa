"""The samples that candidates are screened on, with the most telling ones first."""

import time
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from golfkit.shorten.screening.coverage import Gaps, Probed
from golfkit.shorten.screening.screen import NEVER, PASSED, Features, Sample, Screen

QUICK_SECONDS = 0.0005  # for the samples that every candidate meets, refuters aside
QUICK_MOST = 60
SLOW_SECONDS = 0.002  # a refuter that takes longer is kept for promising candidates
ALWAYS_TRACED = 1500
RARE = 3


class Pool:
    def __init__(self, screen: Screen, reference: str) -> None:
        self.screen, self.samples = screen, screen.samples
        self.refuters: list[int] = []  # samples that refuted what the cases had let through
        self.witnesses: list[int] = []  # samples that took a rare way through the reference
        self.slow: list[int] = []
        self.version = 0  # grows when a candidate that passed the quick samples might no longer
        self._quick: list[int] = []
        self._features: Counter[tuple[int, int]] = Counter()
        self._probed = Probed(reference)

    def add(self, samples: Sequence[Sample], until: float) -> None:
        first = len(self.samples)
        self.screen.load(samples)
        if first < ALWAYS_TRACED or self.reference_gaps():
            for number, seen in enumerate(self._trace(self._probed, samples, until), first):
                if any(self._features[each] < RARE for each in seen):
                    self.witnesses.append(number)
                self._features.update(seen)
        self._choose_quick()

    def _trace(self, probed: Probed, samples: Sequence[Sample], until: float) -> list[Features]:
        limit = 0.01 + 20 * max((sample.seconds for sample in samples), default=0)
        limit = min(limit, max(0.05, until - time.monotonic()))
        results = self.screen.run(probed.text, [each.input for each in samples], limit, until)
        return [result.features for result in results]

    def _choose_quick(self) -> None:
        """Fill the quick samples up with witnesses, then others, while they stay quick."""
        early = range(min(len(self.samples), 500))
        quickest = sorted(early, key=lambda number: self.samples[number].seconds)[:2]
        chosen = dict.fromkeys(self._quick or quickest)
        spent = sum(self.samples[number].seconds for number in chosen)
        for number in [*self.witnesses, *early]:
            seconds = self.samples[number].seconds
            if len(chosen) < QUICK_MOST and spent + seconds * 5 < QUICK_SECONDS:
                chosen[number], spent = None, spent + seconds
        self._quick = list(chosen)

    def sift(self, texts: Sequence[str], until: float) -> list[bool]:
        """Whether each text passes the quick samples, for as many as there is time for."""
        faults = self.screen.faults(texts, self._quick, until)
        for number in faults:
            if number >= 0:  # what refuted one candidate is tried first on the next
                self._quick.remove(number)
                self._quick.insert(0, number)
        return [number == PASSED for number in faults]

    def passes_refuters(self, text: str) -> bool:
        return self.screen.faults([text], self._quick + self.slow, NEVER) == [PASSED]

    def fault(self, text: str, seconds: float = NEVER, start: int = 0) -> int | None:
        """A sample that the text gets wrong, of those from `start` that fit in the time.

        From then on, every candidate meets that sample.
        """
        numbers: Sequence[int] = range(start, len(self.samples))
        times = [sample.seconds for sample in self.samples[start:]]
        if sum(times) > seconds:
            numbers = [n for n in numbers if self.samples[n].seconds < seconds / 2]
            totals = accumulate(self.samples[number].seconds for number in numbers)
            numbers = [n for n, total in zip(numbers, totals, strict=True) if total < seconds]
        order = [*dict.fromkeys([*self._quick, *self.slow, *numbers])]
        (number,) = self.screen.faults([text], order, NEVER)
        if number != PASSED and self.screen.faults([text], [max(number, 0)], NEVER) == [PASSED]:
            (number,) = self.screen.faults([text], order, NEVER)  # a hiccup can use up its time
        if number == PASSED:
            return None
        self._promote(max(number, 0))
        return max(number, 0)

    def _promote(self, number: int) -> None:
        self.version += 1
        if number not in self._quick + self.slow:
            typical = self.samples[self._quick[0]].seconds
            is_slow = self.samples[number].seconds > max(SLOW_SECONDS, 3 * typical)
            (self.slow if is_slow else self._quick).insert(0, number)
            if not self.samples[number].given:
                self.refuters.append(number)

    def reference_gaps(self) -> Gaps:
        return self._probed.gaps({*self._features})

    def gaps(self, text: str) -> Gaps:
        """What the most telling samples leave untested in this program."""
        probed = Probed(text)
        telling = [self.samples[n] for n in dict.fromkeys(self._quick + self.witnesses)]
        return probed.gaps(set().union(*self._trace(probed, telling, time.monotonic() + 0.05)))
