"""A version of the program, with the steps that led to it."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from golfkit.shorten.encoding import encoded
from golfkit.shorten.rewrite import Trust


@dataclass(eq=False)
class State:
    text: str
    step: str
    parent: "State | None" = None
    trust: Trust = Trust.KEEPS_MEANING
    change: Hashable = None  # the key of the edit that made it
    size: int = 0
    children: list["State"] = field(default_factory=list)
    explored: int = -1  # the last stage of rewrites whose every proposal was tried
    visits: int = 0
    polished: bool = False
    screened: int = -1  # the version of the pool that it passed
    vetted: bool = False
    refuted: bool = False

    def __post_init__(self) -> None:
        self.size = self.size or len(encoded(self.text))

    @property
    def is_detour(self) -> bool:
        """Whether the step here saved nothing."""
        return bool(self.change and self.parent and self.size >= self.parent.size)

    def lineage(self) -> list["State"]:
        """The states from the start to this one."""
        states = [self]
        while parent := states[-1].parent:
            states.append(parent)
        return states[::-1]
