"""What the search makes small: the size of the text, or where packing pays, the packed size."""

from functools import cache

from golfkit.budget import Budget
from golfkit.course.challenge import Challenge
from golfkit.measure import Measure
from golfkit.packing.candidates import Form, after_packing, forms, search_pays, searched_forms
from golfkit.packing.encoding import encodings
from golfkit.packing.unpacking import unpacked
from golfkit.shorten.evidence.subjects import Subject

REFUSED = 10**9  # the size of a source that the site would not take


class Objective:
    def __init__(self, challenge: Challenge, start: Subject, measure: Measure, seed: int) -> None:
        self._challenge, self.start, self._plain, self._seed = challenge, start, measure, seed
        self.packing_pays = cache(lambda text: search_pays(challenge, unpacked(text), measure))
        self.measure = measure
        # A reference may yet shrink out of packing's range.
        if start.solution.role == "entry" and self.packing_pays(start.inner):
            self.count_packed()

    @property
    def is_packed(self) -> bool:
        return self.measure is not self._plain

    def count_packed(self) -> None:
        self.measure = after_packing(self._challenge, self._plain)

    def start_size(self) -> int:
        """A packed start counts as just worse than its own text, as no rival is packed yet."""
        if self.start.inner == self.start.text:
            return self.measure.size(self.start.solution.source)
        return self.size(self.start.inner) + 1

    def source(self, text: str) -> bytes:
        return min(encodings(text), key=lambda each: self._size(each, self._plain))

    def size(self, text: str) -> int:
        return self._size(self.source(text), self.measure)

    def _size(self, source: bytes, measure: Measure) -> int:
        return measure.size(source) + REFUSED * bool(self._challenge.venue.refusal(source))

    def quick_size(self, text: str) -> int:
        """It may be off by a constant, as it leaves out what the venue does not count."""
        if self.is_packed:
            return self.measure.size(text.encode(errors="replace"))
        is_plain = text.isascii() or self._plain.name == "chars"
        return len(text if is_plain else self.source(text))

    def shorter_forms(self, best: str, budget: Budget) -> list[tuple[bool, Form]]:
        """The shortest first, and whether each is of the best text.

        An estimate can mislead, so the start is packed too.
        """
        challenge, measure = self._challenge, self._plain
        packed = searched_forms(challenge, unpacked(best), measure, budget, self._seed)
        found = [(True, Form("", self.source(best))), *((True, e) for e in packed if e.packing)]
        found += [(False, e) for e in forms(challenge, self.start.inner, measure) if e.packing]
        most = measure.size(self.start.solution.source)
        shorter = (each for each in found if measure.size(each[1].source) < most)
        return sorted(shorter, key=lambda each: measure.size(each[1].source))

    def sizes(self, texts: list[str], source: bytes) -> list[int]:
        """On disk: of the start, of these texts, and of the final form."""
        sources = self.start.solution.source, *map(self.source, texts), source
        return [*map(self._plain.size, sources)]
