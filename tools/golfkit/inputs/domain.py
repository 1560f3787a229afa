"""A challenge's valid inputs: those of its generate.py, or those that its cases suggest."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from golfkit.course.challenge import Challenge
from golfkit.course.scripts import blamed_on, files_read, load_script
from golfkit.errors import GolfError
from golfkit.formats.case import Input
from golfkit.formats.files import shown
from golfkit.formats.json_values import depth
from golfkit.judging import memory

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

MOST_INPUTS = 1_000_000
DEEPEST_INFERRED = 20  # inferred lists multiply in size with each level


@dataclass(frozen=True)
class Domain:
    """`whole` lists a finite domain; otherwise inputs are drawn from `strategy`."""

    origin: Path
    whole: list[Input] | None
    strategy: Callable[[], "SearchStrategy[Input]"]
    inferred: bool = False  # then some inputs may be invalid, and the reference says which

    def sample(self, count: int, seed: int) -> list[Input]:
        """Up to `count` inputs, the same for the same seed."""
        drawn: list[Input] = []
        self.explore(drawn.append, count, seed)
        return drawn

    def explore(self, probe: Callable[[Input], None], count: int, seed: int) -> None:
        """Run `probe` on the inputs of `sample`, and on smaller ones once it raises `Found`."""
        import hypothesis
        from hypothesis import HealthCheck, Phase, Verbosity

        @hypothesis.seed(seed)
        @hypothesis.settings(
            max_examples=count,
            database=None,
            deadline=None,
            phases=[Phase.generate, Phase.shrink],
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
            verbosity=Verbosity.quiet,
        )
        @hypothesis.given(self.strategy())
        def run(given: Input) -> None:
            probe(given)

        with blamed_on(self.origin):
            try:
                run()
            except Found:
                return


class Found(Exception):
    """Raised by a probe for an input that Hypothesis should shrink."""


def load_domain(challenge: Challenge, standard: bytes | None = None) -> Domain | None:
    """The domain, or None for a program that takes input and has no generator.

    Inferred inputs draw on the constants of the `standard`, by default the reference.
    """
    if challenge.generator.exists():
        return _generated(challenge)
    cases = challenge.cases()
    if challenge.cases_are_domain(cases):
        whole = [*{case.input.key(): case.input for case in cases}.values()]
        return Domain(challenge.folder, whole, lambda: _strategies().sampled_from(whole))
    if not challenge.kind.infers_inputs:
        return None
    for case in cases:
        if depth(case.input.args) > DEEPEST_INFERRED:
            raise GolfError(
                f"{case.name} is nested past the limit of {DEEPEST_INFERRED} levels for inferring"
                f" inputs; write {shown(challenge.generator)}"
            )
    from golfkit.inputs.inferred import Inferred

    draw = Inferred(cases, standard or challenge.source("reference"), wide=False).mixed
    return Domain(challenge.folder, None, lambda: _strategies().randoms().map(draw), inferred=True)


def _strategies() -> Any:
    """Imported only once inputs are drawn with it, as that takes a quarter of a second."""
    from hypothesis import strategies

    return strategies


def generated_domain(challenge: Challenge) -> Domain:
    """A generator known to hold a strategy is loaded only if inputs must be drawn: that is slow."""
    key, load = (
        memory.key_of("strategy", challenge.generator),
        cache(partial(_generated, challenge)),
    )
    if memory.recall(key):
        return Domain(challenge.generator, None, lambda: load().strategy())
    if load().whole is None:
        memory.remember(key, True, files_read())
    return load()


def _generated(challenge: Challenge) -> Domain:
    st, path = _strategies(), challenge.generator
    inputs = load_script(path, "inputs", fresh=True)  # an iterator can be read only once
    convert = partial(challenge.kind.generated_input, name=f"an input from {shown(path)}")
    if isinstance(inputs, st.SearchStrategy):
        return Domain(path, None, lambda: inputs.map(convert))
    if not isinstance(inputs, Iterable) or isinstance(inputs, str | bytes):
        raise GolfError(f"{shown(path)}: make `inputs` a Hypothesis strategy or a finite iterable")
    with blamed_on(path):
        values = list(islice(inputs, MOST_INPUTS + 1))
        if not 0 < len(values) <= MOST_INPUTS:
            raise GolfError(
                f"{shown(path)}: a finite domain holds 1 to {MOST_INPUTS:,} inputs; use a strategy"
            )
        whole = [*map(convert, values)]
    return Domain(path, whole, lambda: st.sampled_from(whole))
