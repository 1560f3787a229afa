"""The samples that candidates are tried on, with the most telling ones first."""

import random
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import accumulate

from golfkit.budget import Budget
from golfkit.judging.warm_runs import COST_OF_A_RUN, Features, Result
from golfkit.shorten.evidence.coverage import Coverage, Gaps
from golfkit.shorten.evidence.sieve import PASSED, SLOWDOWN, Candidate, Grade, Sample, Sieve, Trial

# Costs are in tries.
QUICK_COST, QUICK_MOST = 1.25, 60  # what every candidate meets; about the cost of making one
SECOND_COST, SECOND_MOST = 2.5, 300  # what a guess meets before the search builds on it
SLOW_COST = 5  # a refuter that costs more is kept for promising candidates
STUDY_COST = 125  # for a run with probes in it
PANEL_COST, FEWEST_IN_PANEL, MOST_IN_PANEL = 1, 3, 12  # the samples that make up an error
LOPSIDED = 0.5  # the share of inputs with one answer, from which the other answers are unusual
RARE = 3  # times that a way through the standard is taken
MOST_UNUSUAL_FIRST = 3000
KEPT_FOR_A_PATH, VICTIMS_KEPT = 200, 20
HICCUPS = 3


class Pool:
    def __init__(self, sieve: Sieve, standard: str, budget: Budget) -> None:
        """`standard` is the solution that answers new inputs."""
        self.sieve, self.standard, self._budget = sieve, standard, budget
        self.samples: list[Sample] = []
        self.keys: set[str] = set()  # of their inputs
        self.coverage = Coverage(standard)
        self.slowdown: float = SLOWDOWN
        self.keeps_no_state = True
        self.refuters: list[int] = []  # generated samples that refuted a would-be best
        self.rare: list[int] = []  # samples that took a rare way through the standard
        self.paths: dict[Features, list[int]] = {}  # samples by the ways that they took
        self.large: list[int] = []
        self.usual: Sample | None = None  # one with the answer that most inputs have, if any does
        self.unusual: list[int] = []  # the samples with another answer than that
        self.version = 0  # grows when a candidate that passed the quick samples might no longer
        self.quick: list[int] = []
        self._slow: list[int] = []
        self._kills: Counter[int] = Counter()
        self._cleared: dict[str, int] = {}  # texts that passed the first so many samples
        self._spread: tuple[int, list[int]] = 0, []  # with the number of samples that it is of
        self.victims: dict[int, deque[str]] = defaultdict(lambda: deque(maxlen=VICTIMS_KEPT))
        self._features: Counter[tuple[int, int]] = Counter()

    def add(self, samples: Iterable[Sample]) -> None:
        new = [each for each in samples if each.given or each.input.key() not in self.keys]
        if new:
            self.samples += new
            self.keys.update(each.input.key() for each in new)
            self.sieve.load(new)
            self.note(range(len(self.samples) - len(new), len(self.samples)))

    def note(self, numbers: Iterable[int]) -> None:
        """Sort these samples by what they show."""
        for number in numbers:
            sample = self.samples[number]
            self.unusual += [number] * self.is_unusual(sample)
            self.large += [number] * sample.is_large
            if sample.features is not None:
                self.rare += [number] * any(self._features[e] < RARE for e in sample.features)
                self._features.update(sample.features)
                if len(alike := self.paths.setdefault(sample.features, [])) < KEPT_FOR_A_PATH:
                    alike.append(number)
        self._choose_quick()

    def find_usual_answer(self) -> None:
        """To be called before any hunt for unusual answers evens the shares out."""
        outputs = [repr(sample.output) for sample in self.samples]
        ((commonest, count),) = Counter(outputs).most_common(1)
        if count >= LOPSIDED * len(outputs):
            self.usual = self.samples[outputs.index(commonest)]
            self.unusual = [n for n, each in enumerate(self.samples) if self.is_unusual(each)]

    def is_unusual(self, sample: Sample) -> bool:
        return self.usual is not None and sample.output != self.usual.output

    def cost(self, number: int) -> float:
        return self.samples[number].cost

    def within(self, numbers: Sequence[int], cost: float) -> Sequence[int]:
        """The first of them, as far as they cost no more than that."""
        return numbers[: sum(total <= cost for total in accumulate(map(self.cost, numbers)))]

    def _choose_quick(self) -> None:
        """Fill the quick samples up with rare ones, then others, while they stay quick."""
        early = range(min(len(self.samples), 500))
        chosen = dict.fromkeys(self.quick or sorted(early, key=self.cost)[:FEWEST_IN_PANEL])
        spent = sum(map(self.cost, chosen))
        for number in [*self.rare, *early]:
            if len(chosen) < QUICK_MOST and spent + self.cost(number) * 5 < QUICK_COST:
                chosen[number], spent = None, spent + self.cost(number)
        self.quick = list(chosen)

    def score(
        self, candidates: Sequence[Candidate], slowdown: float, budget: Budget
    ) -> list[Grade]:
        """On the quick samples. The one that refutes most for its cost comes first."""
        self.quick.sort(key=lambda each: -(self._kills[each] + 1) / (self.cost(each) + 0.1))
        panel = min(max(len(self.within(self.quick, PANEL_COST)), FEWEST_IN_PANEL), MOST_IN_PANEL)
        trial = Trial(self.quick, panel, min(slowdown, self.slowdown), self.keeps_no_state)
        scores = self.sieve.scores(candidates, trial, budget)
        budget.spend(len(scores))
        for (text, _), (number, error) in zip(candidates, scores, strict=False):
            if number >= 0 and error <= 1:  # a crash would have shown on any sample
                self._kills[number] += 1
                self.victims[number].append(text)
        return scores

    def passes_refuters(self, text: str, version: int) -> bool:
        """For a text that passed the quick samples as they were at that version."""
        if self._cleared.get(text) == len(self.samples):
            return True
        order = [*(self.quick if version != self.version else ()), *self._second(), *self._slow]
        return self._refuted_by(text, self._first_fault(text, order)) is None

    def _second(self) -> list[int]:
        """A spread of further samples, half of them unusual."""
        if self._spread[0] != (count := len(self.samples)):
            chance, half = random.Random(count), SECOND_MOST // 2
            groups = self.unusual, range(count)
            drawn = [n for each in groups for n in chance.sample(each, min(len(each), half))]
            drawn = sorted(sorted({*drawn} - {*self.quick}), key=self.cost)
            self._spread = count, [*self.within(drawn, SECOND_COST)]
        return self._spread[1]

    def fault(self, text: str, budget: Budget, start: int = 0) -> int | None:
        """A sample that the text gets wrong, of those from `start` that the budget reaches.

        From then on, every candidate meets that sample.
        """
        start, count = max(start, self._cleared.get(text, 0)), len(self.samples)
        unusual = self.unusual[:: 1 + len(self.unusual) // MOST_UNUSUAL_FIRST]
        listed = (*self.quick, *self._slow, *self.large, *unusual, *range(start, count))
        order, done = [*dict.fromkeys(each for each in listed if each >= start)], 0
        while done < len(order) and not (done and budget.is_over()):
            some = order[done : 4 * done + len(self.quick) + len(self._slow)]
            some = [*self.within(some, budget.left())] or some[:1] if done else some
            if (fault := self._refuted_by(text, self._first_fault(text, some))) is not None:
                return fault
            done += len(some)
        if start == self._cleared.get(text, 0):
            self._cleared[text] = min(order[done:], default=count)
        return None

    def _first_fault(self, text: str, order: Sequence[int]) -> int:
        """A hiccup can use up a candidate's time, so a crash must show twice."""
        suspects: list[int] = []
        number = PASSED
        for _ in range(HICCUPS if order else 0):
            number, error = self._scored(text, order)
            if error <= 1 or number in suspects or self._scored(text, [max(number, 0)]).error:
                break
            suspects.append(number)
        met = order[: order.index(number) + 1] if number >= 0 else order
        self._budget.spend(sum(map(self.cost, met)))
        return number

    def _scored(self, text: str, order: Sequence[int]) -> Grade:
        trial = Trial(order, 1, self.slowdown, self.keeps_no_state)
        return self.sieve.scores([(text, 0)], trial, self._budget)[0]

    def _refuted_by(self, text: str, number: int) -> int | None:
        if number >= 0:
            self.promote(number)
            self.victims[number].append(text)
        return None if number == PASSED else number

    def promote(self, number: int) -> None:
        """Have every candidate meet this sample."""
        if number not in self.quick + self._slow:
            self.version += 1
            is_slow = self.cost(number) > max(SLOW_COST, 3 * self.cost(self.quick[0]))
            (self._slow if is_slow or number in self.large else self.quick).insert(0, number)
            self.refuters += [number] * (not self.samples[number].given)

    def worth_saving(self) -> list[Sample]:
        """The generated samples that refuted a candidate which passes every case."""
        cases = [number for number, sample in enumerate(self.samples) if sample.given]
        return [
            self.samples[number]
            for number, texts in self.victims.items()
            if number not in cases + self.large
            and any(self._scored(text, cases).fault == PASSED for text in texts)
        ]

    def standard_gaps(self) -> Gaps:
        return self.coverage.gaps({*self._features})

    def telling(self) -> list[int]:
        return [*dict.fromkeys(self.quick + self.rare)]

    def study(self, text: str, samples: Sequence[Sample], cost: float = STUDY_COST) -> list[Result]:
        """How another program does on as many of these samples as the cost allows."""
        limit = SLOW_COST + 20 * max((sample.cost for sample in samples), default=COST_OF_A_RUN)
        budget = self._budget.at_least(cost).next(cost).with_grace(cost)
        return self.sieve.run(text, [sample.input for sample in samples], limit, budget)

    def answers(self, text: str, samples: Sequence[Sample] = ()) -> dict[Sample, object]:
        """What a program gives for some of the samples, by default the most telling."""
        samples = samples or [self.samples[number] for number in self.telling()]
        pairs = zip(samples, self.study(text, samples), strict=False)
        return {sample: each.output for sample, each in pairs if each.ending == "answered"}

    def gives(self, text: str, answers: dict[Sample, object]) -> bool:
        results = self.study(text, [*answers], SLOWDOWN * STUDY_COST)
        return [each.output for each in results] == [*answers.values()]

    def gaps(self, text: str) -> Gaps:
        """What the most telling samples leave untested in this program."""
        coverage, samples = Coverage(text), [self.samples[number] for number in self.telling()]
        results = self.study(coverage.text, samples)
        return coverage.gaps({feature for each in results for feature in each.features})
