"""A challenge's valid inputs: those of its generate.py, or those that its cases suggest."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity
from hypothesis import strategies as st

from golfkit.case import Input
from golfkit.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.files import decode, shown
from golfkit.helpers import blamed_on, load_helper
from golfkit.json_values import depth, parse_json
from golfkit.text_cases import checked_args, with_final_newline

MOST_INPUTS = 1_000_000
DEEPEST_INFERRED = 20  # inferred lists multiply in size with each level


@dataclass(frozen=True)
class Domain:
    """`whole` lists a finite domain; otherwise inputs are drawn from `strategy`."""

    origin: Path
    whole: list[Input] | None
    strategy: st.SearchStrategy[Input]
    inferred: bool = False  # then some inputs may be invalid, and the reference says which

    def sample(self, count: int, seed: int) -> list[Input]:
        """Up to `count` inputs, the same for the same seed."""
        drawn: list[Input] = []
        self.explore(drawn.append, count, seed)
        return drawn

    def explore(self, probe: Callable[[Input], None], count: int, seed: int) -> None:
        """Run `probe` on the inputs of `sample`, and on smaller ones once it raises `Found`."""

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
        @hypothesis.given(self.strategy)
        def run(given: Input) -> None:
            probe(given)

        with blamed_on(self.origin):
            try:
                run()
            except Found:
                return


class Found(Exception):
    """Raised by a probe for an input that Hypothesis should shrink."""


def load_domain(challenge: Challenge) -> Domain | None:
    """The domain, or None for a program that takes input and has no generator."""
    if challenge.generator.exists():
        return _generated(challenge)
    cases = challenge.cases()
    if all(case.input == Input() for case in cases):
        return Domain(challenge.folder, [Input()], st.just(Input()))
    if challenge.kind != "function":
        return None
    for case in cases:
        if depth(case.input.args) > DEEPEST_INFERRED:
            raise GolfError(
                f"{case.name} is nested past the limit of {DEEPEST_INFERRED} levels for inferring"
                f" inputs; write {shown(challenge.generator)}"
            )
    from golfkit.inputs.infer import sampler

    draw = sampler(cases, challenge.source("reference"))
    return Domain(challenge.folder, None, st.randoms().map(draw), inferred=True)


def _generated(challenge: Challenge) -> Domain:
    path = challenge.generator
    inputs = load_helper(path, "inputs", fresh=True)  # an iterator can be read only once
    convert = _call_input if challenge.kind == "function" else _program_input
    if isinstance(inputs, st.SearchStrategy):
        return Domain(path, None, inputs.map(lambda value: convert(value, path)))
    if not isinstance(inputs, Iterable) or isinstance(inputs, str | bytes):
        raise GolfError(f"{shown(path)}: make `inputs` a Hypothesis strategy or a finite iterable")
    with blamed_on(path):
        values = list(islice(inputs, MOST_INPUTS + 1))
        if not 0 < len(values) <= MOST_INPUTS:
            raise GolfError(
                f"{shown(path)}: a finite domain holds 1 to {MOST_INPUTS:,} inputs; use a strategy"
            )
        whole = [convert(value, path) for value in values]
    return Domain(path, whole, st.sampled_from(whole))


def _call_input(value: Any, path: Path) -> Input:
    if not isinstance(value, tuple | list):
        raise GolfError(
            f"{shown(path)} gave a value of type {type(value).__name__}; give a tuple of arguments"
        )
    return Input(args=tuple(parse_json(json.dumps(value), f"an input from {shown(path)}")))


def _program_input(value: Any, path: Path) -> Input:
    """The input as it would be read back from case files, so that any input can be saved."""
    if isinstance(value, str):
        value = {"stdin": value}
    elif isinstance(value, tuple | list):
        value = {"args": value}
    name = f"an input from {shown(path)}"
    match {"stdin": "", "args": (), **value} if isinstance(value, dict) else None:
        case {"stdin": str(stdin), "args": [*args], **others} if not others:
            text = decode(with_final_newline(stdin).encode(), name)
            return Input(with_final_newline(text), checked_args(args, name))
    raise GolfError(
        f"{name} has type {type(value).__name__}; give a str for standard input,"
        ' a list of arguments, or {"stdin": ..., "args": ...}'
    )
