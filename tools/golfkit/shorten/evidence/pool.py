"""The samples that candidates are sifted on, with the most telling ones first."""

import random
import time
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from golfkit.judging.warm import Features, Result
from golfkit.shorten.evidence.coverage import Gaps, Probed
from golfkit.shorten.evidence.sieve import NEVER, PASSED, Sample, Sieve
from golfkit.shorten.evidence.warm import WarmSieve
from golfkit.shorten.tuning import (
    LOPSIDED,
    QUICK_MOST,
    QUICK_SECONDS,
    SECOND_MOST,
    SECOND_SECONDS,
    SLOWDOWN,
)

SLOW_SECONDS = 0.002  # a refuter that takes longer is kept for promising candidates
ALWAYS_TRACED = 3000
RARE = 3
STUDY_SECONDS = 0.05
VICTIMS_KEPT = 20
KEPT_FOR_A_PATH = 200
HICCUPS = 3


class Pool:
    def __init__(self, sieve: Sieve, reference: str) -> None:
        self.sieve, self.samples, self.reference = sieve, sieve.samples, reference
        self.refuters: list[int] = []  # generated samples that refuted a would-be best
        self.witnesses: list[int] = []  # samples that took a rare way through the reference
        self.paths: dict[frozenset[tuple[int, int]], list[int]] = {}  # samples by the ways taken
        self.large: list[int] = []  # samples that show how a program's time grows
        self.usual: Sample | None = None  # one with the answer that most inputs have, if any does
        self.unusual: list[int] = []  # the samples with another answer than that
        self.slow: list[int] = []
        self.version = 0  # grows when a candidate that passed the quick samples might no longer
        self._cleared: dict[str, int] = {}  # texts that passed every sample, of so many
        self._quick: list[int] = []
        self._spread: tuple[int, list[int]] = 0, []  # with the number of samples that it is of
        self._victims: dict[int, deque[str]] = defaultdict(lambda: deque(maxlen=VICTIMS_KEPT))
        self._features: Counter[tuple[int, int]] = Counter()
        self._probed = Probed(reference)

    def add(self, samples: Sequence[Sample], until: float, trace: bool | None = None) -> None:
        """By default the ways that samples take are traced only while there is much to learn."""
        first = len(self.samples)
        self.sieve.load(samples)
        self.unusual += [n for n, each in enumerate(samples, first) if self.is_unusual(each)]
        if trace or (trace is None and (first < ALWAYS_TRACED or self.reference_gaps())):
            for number, seen in enumerate(self._trace(self._probed, samples, until), first):
                if any(self._features[each] < RARE for each in seen):
                    self.witnesses.append(number)
                self._features.update(seen)
                if len(alike := self.paths.setdefault(frozenset(seen), [])) < KEPT_FOR_A_PATH:
                    alike.append(number)
        self._choose_quick()

    def move_to(self, sieve: WarmSieve) -> None:
        sieve.preload(self.reference)
        sieve.load(self.samples)
        self.sieve = sieve

    def find_usual_answer(self) -> None:
        """To be called before any hunt for unusual answers evens the shares out."""
        outputs = [repr(sample.output) for sample in self.samples]
        ((commonest, count),) = Counter(outputs).most_common(1)
        if count >= LOPSIDED * len(outputs):
            self.usual = self.samples[outputs.index(commonest)]
            self.unusual = [n for n, each in enumerate(self.samples) if self.is_unusual(each)]

    def is_unusual(self, sample: Sample) -> bool:
        return self.usual is not None and sample.output != self.usual.output

    def _trace(self, probed: Probed, samples: Sequence[Sample], until: float) -> list[Features]:
        limit = 0.01 + 20 * max((sample.seconds for sample in samples), default=0)
        limit = min(limit, max(0.05, until - time.monotonic()))
        results = self.sieve.run(probed.text, [each.input for each in samples], limit, until)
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
        faults = self.sieve.faults(texts, self._quick, until)
        for text, number in zip(texts, faults, strict=False):
            if number >= 0:  # what refuted one candidate is tried first on the next
                self._quick.remove(number)
                self._quick.insert(0, number)
                self._victims[number].append(text)
        return [number == PASSED for number in faults]

    def passes_refuters(self, text: str, version: int) -> bool:
        if self._cleared.get(text) == len(self.samples):
            return True
        order = [*(self._quick if version != self.version else ()), *self._second(), *self.slow]
        (number,) = self.sieve.faults([text], order, NEVER) if order else [PASSED]
        if number >= 0 and number not in self._quick + self.slow:
            self.promote(number)
            self._victims[number].append(text)
        return number == PASSED

    def _second(self) -> list[int]:
        """A spread of further samples, half of them unusual, for versions that are built on."""
        if self._spread[0] != (count := len(self.samples)):
            chance, half = random.Random(count), SECOND_MOST // 2
            groups = self.unusual, range(count)
            drawn = [n for each in groups for n in chance.sample(each, min(len(each), half))]
            drawn = sorted({*drawn} - {*self._quick}, key=lambda n: self.samples[n].seconds)
            totals = accumulate(self.samples[number].seconds for number in drawn)
            self._spread = count, drawn[: sum(total < SECOND_SECONDS for total in totals)]
        return self._spread[1]

    def fault(self, text: str, seconds: float = NEVER, start: int = 0) -> int | None:
        """A sample that the text gets wrong, of those from `start` that fit in the time.

        From then on, every candidate meets that sample.
        """
        if self._cleared.get(text) == len(self.samples):
            return None
        numbers: Sequence[int] = range(start, len(self.samples))
        if sum(sample.seconds for sample in self.samples[start:]) > seconds:
            unusual = self.unusual[:: 1 + len(self.unusual) // ALWAYS_TRACED]
            numbers = [*dict.fromkeys(n for n in (*unusual, *numbers) if n >= start)]
            numbers = [n for n in numbers if self.samples[n].seconds < seconds / 2]
            totals = accumulate(self.samples[number].seconds for number in numbers)
            numbers = [n for n, total in zip(numbers, totals, strict=True) if total < seconds]
        order = [*dict.fromkeys([*self._quick, *self.slow, *self.large, *numbers])]
        number, done, until = PASSED, 0, time.monotonic() + 4 * seconds
        while number == PASSED and done < len(order) and time.monotonic() < until:
            some = order[done : 4 * done + 16 if seconds < NEVER else None]  # checkers can be slow
            number, done = self._first_fault(text, some), done + len(some)
        if number == PASSED:
            if done >= len(self.samples):
                self._cleared[text] = len(self.samples)
            return None
        self.promote(max(number, 0))
        self._victims[max(number, 0)].append(text)
        return max(number, 0)

    def _first_fault(self, text: str, order: list[int]) -> int:
        """A hiccup can use up a candidate's time, so a fault must show twice."""
        suspects: list[int] = []
        for _ in range(HICCUPS):
            (number,) = self.sieve.faults([text], order, NEVER)
            if number in (PASSED, *suspects):
                break
            if self.sieve.faults([text], [max(number, 0)], NEVER) != [PASSED]:
                break
            suspects.append(number)
        return number

    def promote(self, number: int) -> None:
        self.version += 1
        if number not in self._quick + self.slow:
            typical = self.samples[self._quick[0]].seconds
            is_slow = self.samples[number].seconds > max(SLOW_SECONDS, 3 * typical)
            (self.slow if is_slow or number in self.large else self._quick).insert(0, number)
            if not self.samples[number].given:
                self.refuters.append(number)

    def worth_saving(self) -> list[Sample]:
        """The generated samples that refuted a candidate which passes every case."""
        cases = [number for number, sample in enumerate(self.samples) if sample.given]
        return [
            self.samples[number]
            for number, texts in self._victims.items()
            if number not in cases
            and number not in self.large
            and PASSED in self.sieve.faults([*texts], cases, NEVER)
        ]

    def reference_gaps(self) -> Gaps:
        return self._probed.gaps({*self._features})

    def _telling(self) -> list[Sample]:
        return [self.samples[number] for number in dict.fromkeys(self._quick + self.witnesses)]

    def answers(self, text: str, samples: Sequence[Sample] = ()) -> dict[Sample, object]:
        """What a program gives for some of the samples, by default the most telling."""
        results = self.study(text, samples := samples or self._telling())
        pairs = zip(samples, results, strict=False)
        return {sample: each.output for sample, each in pairs if each.ending == "answered"}

    def gives(self, text: str, answers: dict[Sample, object]) -> bool:
        return [each.output for each in self.study(text, [*answers], NEVER)] == [*answers.values()]

    def study(
        self, text: str, samples: Sequence[Sample], seconds: float = STUDY_SECONDS
    ) -> list[Result]:
        limit = 0.002 + SLOWDOWN * max((sample.seconds for sample in samples), default=0)
        return self.sieve.run(text, [s.input for s in samples], limit, time.monotonic() + seconds)

    def observe(self, text: str, parts: list[list[int]], seconds: float) -> list[Any]:
        """On the most telling samples, then on the rest, the quickest first."""
        rest = sorted(range(len(self.samples)), key=lambda number: self.samples[number].seconds)
        order = [*dict.fromkeys([*self._quick, *self.slow, *self.witnesses, *rest])]
        return self.sieve.observe(text, parts, order, seconds)

    def evaluate(self, expression: str) -> bytes | None:
        """In the sieve, as it may never end. The program is one watch, with nothing in scope."""
        text = f"__seen__(0,0,({expression}),lambda:0)"
        notes = self.sieve.observe(text, [[]], self._quick[:1], STUDY_SECONDS)
        return next((scene.get(0) for _, scenes in notes for scene in scenes), None)

    def gaps(self, text: str) -> Gaps:
        """What the most telling samples leave untested in this program."""
        probed, until = Probed(text), time.monotonic() + STUDY_SECONDS
        return probed.gaps(set().union(*self._trace(probed, self._telling(), until)))
