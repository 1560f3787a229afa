"""What a site may decide: what an entry may be and use, what counts as right, and the score."""

from collections.abc import Mapping
from typing import Any, ClassVar

from golfkit.execution.child import Setup
from golfkit.formats.case import Input
from golfkit.measure import Measure


class Venue:
    """As it stands, the rules that hold where no site is named."""

    name = "none"
    python: str | None = None  # the site's version, used where it is installed
    kind: str | None = None  # the only one that the site judges
    usual_kind = "program"  # for `golf new`
    defaults: ClassVar[Mapping[str, Any]] = {}  # settings
    starters: ClassVar[Mapping[str, Mapping[str, Any]]] = {}  # by kind, what `golf new` changes
    setup = Setup()  # how an entry is started
    measures: tuple[str, ...] = ("bytes", "chars")  # those that the site ranks
    cases_are_domain = False
    # Whether a function may have any name or none, return any iterable, or print its result.
    any_function = False
    reads_stderr = False  # whether that is a program's output, where it has no other

    def refusal(self, source: bytes) -> str:
        """Why the site would not take this source, if so."""
        return ""

    def input_fault(self, given: Input) -> str:
        """Why the site could not give a program this input, if so."""
        return ""

    def stdin_from(self, text: str) -> str:
        """What a program reads, where a case holds this text."""
        return text

    def tokens_from(self, expected: str, actual: str) -> tuple[str, str]:
        """Both outputs as the site reads them, to be compared by their tokens."""
        return expected, actual

    def output_fault(self, output: Any) -> str:
        """Why the site would not take an output that compares as right, if so."""
        return ""

    def counted(self, source: bytes, function: str | None) -> bytes:
        """The part of the source that is scored."""
        return source

    def measure(self, plain: Measure, function: str | None) -> Measure:
        return Measure(
            plain.name, plain.unit, lambda code: plain.size(self.counted(code, function))
        )

    def points(self, size: int | None) -> float | None:
        """For an entry of so many bytes, or None for a wrong one; on a site that gives points."""
        return None


venue = Venue()
