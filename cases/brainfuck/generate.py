"""Valid, halting programs, built piece by piece on the reference's machine.

Each piece is written for the state that the pieces before it leave, and is kept only if it runs
within the rules. The pieces that aim at a limit land on it exactly.
"""

import random
import runpy
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hypothesis import strategies as st

rules = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "reference/brainfuck.py")))

Machine = Any  # the reference's class, which cannot be imported by name
Piece = Callable[[Machine, random.Random], str]

TEXT = rules.TEXT.decode()
COMMENTS = [character for character in TEXT if character not in "+-<>,.[]\n"]
IDIOMS = ["[-]", "[+]", "[]", "[>]", "[<]", "[->+<]", "[->++>-<<]", ",.", ",[.,]", ">,[>,]<[.<]"]


def add(amount: int) -> str:
    """The shorter way round to change a cell by that much."""
    return min("+" * (amount % 256), "-" * (-amount % 256), key=len)


def show(machine: Machine, chance: random.Random) -> str:
    """Write a character that gives the cell's value away, and put the value back."""
    change = ord(chance.choice(TEXT)) - machine.cell
    return add(change) + "." + add(-change)


def idiom(machine: Machine, chance: random.Random) -> str:
    return chance.choice(IDIOMS)


def tangle(machine: Machine, chance: random.Random, depth: int = 3) -> str:
    """Random commands and loops."""
    parts = chance.choices("+++--<>>,", k=chance.randint(1, 6))
    if depth and chance.random() < 0.7:
        body = tangle(machine, chance, depth - 1)
        parts.insert(chance.randint(0, len(parts)), chance.choice(["[{}]", "[>{}<-]"]).format(body))
    return "".join(parts)


def comment(machine: Machine, chance: random.Random) -> str:
    return "".join(chance.choices(COMMENTS, k=chance.randint(1, 20)))


def deepest_loops(machine: Machine, chance: random.Random) -> str:
    """Loops that each run once, the innermost at the greatest depth allowed."""
    depth: int = rules.MAX_NESTING
    return "[-]+[->" * depth + "+" + "<]" * depth


def last_cell(machine: Machine, chance: random.Random) -> str:
    return str(">" * (rules.CELLS - 1 - machine.pointer))


def first_cell(machine: Machine, chance: random.Random) -> str:
    return str("<" * machine.pointer)


def most_output(machine: Machine, chance: random.Random) -> str:
    room: int = rules.MAX_OUTPUT - len(machine.written)
    return add(ord("*") - machine.cell) + "." * room


def most_steps(machine: Machine, chance: random.Random) -> str:
    """Two nested countdowns, padded with a comment to use the last step."""
    clear, steps_a_round = "[-]>[-]<", 517
    steps_left: int = rules.MAX_STEPS - after(machine, clear + "[]").steps
    rounds, spare = divmod(steps_left, steps_a_round)
    return clear + " " * spare + "+" * rounds + "[>-[-]<-]"


def after(machine: Machine, code: str) -> Machine:
    """A copy of the machine that has run the code. Raises ValueError if that breaks a rule."""
    machine = deepcopy(machine)
    machine.run(code)
    return machine


def build(pieces: list[Piece], seed: int, input_size: int, longest: bool) -> str:
    """Standard input for one run: the program's line, then its input."""
    chance = random.Random(seed)
    data = "".join(chance.choices(TEXT + "\n" * 4, k=input_size - 1)) + "\n" if input_size else ""
    machine, program = rules.Machine(data.encode()), ""
    for piece in pieces:
        for part in (piece, show):
            with suppress(ValueError):
                code = part(machine, chance)
                if len(program + code) <= rules.MAX_PROGRAM:
                    machine, program = after(machine, code), program + code
    if longest:
        program += "#" * min(rules.MAX_PROGRAM - len(program), rules.MAX_STEPS - machine.steps)
    return f"{program}\n{data}"


COMMON: list[Piece] = [idiom, tangle, comment, tangle, idiom, tangle]
EXTREME: list[Piece] = [deepest_loops, last_cell, first_cell, most_output, most_steps]

inputs = st.builds(
    build,
    pieces=st.lists(st.sampled_from(COMMON * 3 + EXTREME), max_size=20),
    seed=st.integers(0, 2**16),
    input_size=st.integers(0, 30) | st.just(rules.MAX_INPUT),
    longest=st.booleans(),
)
