"""What every kind of challenge does with its cases: store, run, compare and show them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from golfkit.checker import Frame, Ruling
from golfkit.errors import GolfError
from golfkit.execution.child import Conditions
from golfkit.execution.run import Run
from golfkit.formats.case import Case, CaseFile, Input
from golfkit.formats.compare import Comparison
from golfkit.formats.files import shown
from golfkit.formats.listing import Listing
from golfkit.formats.settings import Settings
from golfkit.venues.base import Venue


class Starter(NamedTuple):
    """The small working challenge that `golf new` lays down."""

    statement: str
    reference: str
    entry: str
    generator: str
    example: Input
    settings: str = ""


@dataclass
class Kind(ABC):
    """An `output` is what a run gives. `expected` is the form in which a case stores one."""

    listing: Listing
    settings: Settings
    venue: Venue
    has_checker: bool

    starter: ClassVar[Starter]
    shares_process: ClassVar = False  # whether one process takes many inputs
    infers_inputs: ClassVar = False  # whether the cases show what other inputs look like
    uses_terminal: ClassVar = False

    @property
    def function(self) -> str | None:
        """The name that a solution must define, if any."""
        return None

    @property
    def convention(self) -> str:
        """How inside/call.py is to find that function and read its result."""
        return ""

    @cached_property
    def comparison(self) -> Comparison:
        mode = self.settings.compare or "trimmed"
        delimiter = self.settings.item_delimiter
        return self.adjusted(
            Comparison(mode, text_as_list=self.venue.any_function, delimiter=delimiter)
        )

    def adjusted(self, comparison: Comparison) -> Comparison:
        """With what the settings say of letter case and of numbers."""
        if (ignore_case := self.settings.ignore_case) is not None:
            comparison = replace(comparison, ignore_case=False, folds_case=ignore_case)
        if (tolerance := self.settings.tolerance) is None:
            return comparison
        return replace(comparison, absolute=tolerance, relative=tolerance)

    @property
    def has_one_right_output(self) -> bool:
        """Whether every output that is not equal to a right one is wrong."""
        return False

    @property
    def has_fixed_words(self) -> bool:
        """Whether every output with other words than a right one is wrong."""
        return False

    def refuse(self, paths: Sequence[Path]) -> None:
        """Passing over another kind's cases in silence would let a wrong entry through."""
        for path in paths:
            raise GolfError(
                f"{shown(path)} is no case for kind {type(self).__name__.lower()!r};"
                " move it, or set the kind in challenge.toml"
            )

    @abstractmethod
    def case_files(self) -> list[CaseFile]: ...

    def taken_by(self, name: str) -> list[Path]:
        """The files that saving a case of this name would replace."""
        return []

    @abstractmethod
    def save(self, name: str, cases: Sequence[Case], *, force: bool) -> list[Path]: ...

    @abstractmethod
    def typed_case(self, text: str, words: Sequence[str]) -> Case:
        """From the standard input and the words of `golf add`; it may lack its output."""

    @abstractmethod
    def typed_expected(self, text: str, name: str) -> Any: ...

    @abstractmethod
    def generated_input(self, value: Any, name: str) -> Input:
        """As it would be read back from case files, so that any input can be saved."""

    @abstractmethod
    def run(self, source: bytes, inputs: Sequence[Input], conditions: Conditions) -> list[Run]:
        """Where inputs share a process, the runs stop at the first that ends it."""

    def expected_from(self, output: Any) -> Any:
        return output

    def written(self, run: Run) -> str:
        """What to show of a run as its standard output."""
        return str(self.expected_from(run.output))

    def answer_in(self, case: Case, output: Any) -> Any:
        """What is judged of an output."""
        return output

    def output_from(self, case: Case) -> Any:
        """An output that shows just what the case expects."""
        return case.expected

    def output_from_stream(self, written: Any) -> Any:
        """The output of a run in the warm interpreter, which has no terminal."""
        return written

    def for_checker(self, case: Case, output: Any) -> tuple[tuple[Any, ...], Any, Any]:
        """The arguments, the expected output and the actual one, for a checker to keep."""
        return case.input.args, case.expected, output

    @abstractmethod
    def compare(self, case: Case, output: Any) -> Ruling: ...

    @abstractmethod
    def input_lines(self, given: Input, most: int = ...) -> list[str]: ...

    @abstractmethod
    def expected_lines(self, expected: Any, most: int = ...) -> list[str]: ...

    @abstractmethod
    def difference_lines(self, case: Case, run: Run) -> list[str]: ...

    @abstractmethod
    def change_lines(self, old: Any, new: Any) -> list[str]:
        """How two expected outputs differ."""

    def frames(self, output: Any, rows: int | None) -> list[Frame]:
        """What a person would see on the terminal, for a kind that uses one."""
        return []
