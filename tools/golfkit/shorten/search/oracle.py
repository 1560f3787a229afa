"""All that the search may ask about inputs."""

from collections.abc import Sequence
from typing import Any, Protocol

from golfkit.shorten.edits.proposer import Trust


class Oracle(Protocol):
    @property
    def trust(self) -> Trust:
        """The boldest rewrites that the inputs can vouch for."""

    @property
    def version(self) -> int:
        """Grows when a text that passed might no longer."""

    @property
    def is_whole(self) -> bool:
        """Whether the inputs are all that there are."""

    def observe(self, text: str, parts: list[list[int]]) -> list[Any]:
        """What the expressions of a watched program hold on some of the inputs."""

    def evaluate(self, expression: str) -> bytes | None:
        """The value, marshalled, of an expression that needs no input. None if it has none."""

    def sift(self, texts: Sequence[str], until: float) -> list[bool]:
        """Whether each text passes a few quick inputs, for as many as there is time for."""

    def vouches_for(self, before: str, after: str, trust: Trust) -> bool:
        """Whether the inputs test what this step changes."""

    def passes_refuters(self, text: str, version: int) -> bool:
        """Whether a text that was sifted at this version passes the inputs that refuted others."""

    def passes(self, text: str, seconds: float) -> bool:
        """Whether the text passes all the inputs that fit in the time."""
