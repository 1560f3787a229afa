"""A version of the program, with the steps that led to it."""

import math
import os
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property

from golfkit.measure import Measure
from golfkit.packing.encoding import encodings
from golfkit.shorten.edits.proposer import Trust

Difference = tuple[str, str]
Step = tuple[str, str, Trust, Hashable]


@dataclass(eq=False)
class State:
    text: str
    step: str
    measure: Measure
    parent: "State | None" = None
    trust: Trust = Trust.KEEPS_MEANING
    change: Hashable = None  # the key of the edit that made it
    rule: str = ""
    size: int = 0
    children: list["State"] = field(default_factory=list)
    explored: int = -1  # the last stage of rewrites whose every proposal was tried
    visits: int = 0
    led_to: float = math.inf  # the least size at which a climb through it ended
    is_shared: bool = False  # known on every core, so that each need try only some edits
    version: int = -1  # of the inputs that it passed
    vetted: bool = False
    refuted: bool = False

    def __post_init__(self) -> None:
        self.size = self.size or self.measure.size(self.source)

    @property
    def source(self) -> bytes:
        return min(encodings(self.text), key=self.measure.size)

    def then(self, text: str, step: str, trust: Trust = Trust.KEEPS_MEANING) -> "State":
        return State(text, step, self.measure, self, trust)

    @property
    def is_detour(self) -> bool:
        """Whether the step here saved nothing."""
        return bool(self.change and self.parent and self.size >= self.parent.size)

    @property
    def kind(self) -> str:
        """Of the step here: its rule, or else its rewrite."""
        return self.rule or self.step

    @cached_property
    def difference(self) -> Difference:
        """What the step here took out and put in, whatever stood around it."""
        old, new = self.parent.text if self.parent else "", self.text
        start = _shared(old, new)
        end = _shared(old[start:][::-1], new[start:][::-1])
        return old[start : len(old) - end], new[start : len(new) - end]

    def steps(self) -> list[Step]:
        """All that another process needs, to make this state from the same start."""
        return [(each.text, each.step, each.trust, each.change) for each in self.lineage()[1:]]

    def lineage(self) -> list["State"]:
        """The states from the start to this one."""
        states = [self]
        while parent := states[-1].parent:
            states.append(parent)
        return states[::-1]


def _shared(one: str, other: str) -> int:
    """How many characters they start alike."""
    return len(os.path.commonprefix([one, other]))  # noqa: RUF071
