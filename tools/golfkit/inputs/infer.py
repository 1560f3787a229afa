"""Inputs for a function that has no generator, inferred from the arguments in its cases."""

import random
from collections.abc import Callable, Sequence

from golfkit.formats.case import Case, Input
from golfkit.inputs.infer_draw import Draw, read_hints
from golfkit.inputs.infer_shapes import Records


def sampler(
    cases: Sequence[Case], reference: bytes, *, wide: bool = False, variants_only: bool = False
) -> Callable[[random.Random], Input]:
    """A function that draws one input like the cases', using only the Random that it is given.

    Inputs keep the cases' types and shapes, in ranges a little wider than seen. `wide` adds what
    no case hints at: empty, negative, huge and foreign values. `variants_only` gives nothing but
    small changes to the cases. The reference may refuse any input.
    """
    hints = read_hints(reference, wide)
    known = sorted((case.input for case in cases), key=lambda given: len(given.key()))
    shapes = {
        count: Records([given.args for given in known if len(given.args) == count], hints)
        for count in {len(given.args) for given in known}
    }

    def sample(source: random.Random) -> Input:
        draw = Draw(source)
        args = list(draw.pick(known).args)
        shape = shapes[len(args)]
        if not variants_only and not draw.one_in(4):
            return Input(args=tuple(shape.fresh(draw)))
        for _ in range(draw.pick((1, 1, 2, 3))):
            args = shape.near(args, draw)
        return Input(args=tuple(args))

    return sample
