"""What the search makes small: the size of the text, or where packing pays, the packed size."""

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.measure import Measure
from golfkit.packing.candidates import Form, after_packing, forms, search_pays, searched_forms
from golfkit.packing.encoding import encoded
from golfkit.packing.packer import Deadline
from golfkit.packing.unpacking import unpacked
from golfkit.shorten import tuning
from golfkit.shorten.search.state import State
from golfkit.shorten.search.turns import Search


class Objective:
    def __init__(
        self, challenge: Challenge, start: Solution, text: str, measure: Measure, seed: int
    ) -> None:
        self._challenge, self._start, self._measure, self._seed = challenge, start, measure, seed
        self._inner, self._packed = unpacked(text), after_packing(challenge, measure)
        self.root = State(text, start.role, measure)
        self._measure_root(measure)

    def _measure_root(self, measure: Measure) -> None:
        """A packed start counts as just worse than its own text, as no rival is packed yet."""
        is_packed = self._inner != self.root.text
        source = encoded(self._inner) if is_packed else self._start.source
        self.root.measure, self.root.size = measure, measure.size(source) + is_packed

    @property
    def is_packing(self) -> bool:
        return self.root.measure is self._packed

    def aim(self, search: Search) -> bool:
        """Go by packed size if packing pays for the best so far, and tell whether it does."""
        best = search.leaders.best()
        pays = search_pays(self._challenge, unpacked(best.text), self._measure)
        if pays and self._start.role != "entry":  # it may yet shrink out of packing's range
            plain = self._measure.size(best.source)
            pays = self._packed.size(best.source) < tuning.CLEAR_GAIN_BY_PACKING * plain
        if pays and not self.is_packing:
            self._measure_root(self._packed)
            search.measure_by(self._packed)
        return pays

    def shorter_forms(self, best: State, deadline: Deadline) -> list[tuple[State, Form]]:
        """The shortest first. An estimate can mislead, so the start is packed too."""
        challenge, measure = self._challenge, self._measure
        packed = searched_forms(challenge, unpacked(best.text), measure, deadline, self._seed)
        found = [(best, Form("", best.source)), *((best, each) for each in packed if each.packing)]
        found += [(self.root, e) for e in forms(challenge, self._inner, measure) if e.packing]
        most = measure.size(self._start.source)
        shorter = (each for each in found if measure.size(each[1].source) < most)
        return sorted(shorter, key=lambda each: measure.size(each[1].source))

    def sizes(self, state: State, source: bytes) -> list[int]:
        """On disk: of the start, after each step to the state, and of its final form."""
        sources = self._start.source, *(each.source for each in state.lineage()[1:]), source
        return [*map(self._measure.size, sources)]
