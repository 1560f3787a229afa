"""Brainfuck: the reference's rules and refusals, and the generator's reach."""

import runpy
from itertools import accumulate
from types import SimpleNamespace

import pytest

from support import ROOT, refusal, run_reference

generate = SimpleNamespace(**runpy.run_path(str(ROOT / "cases/brainfuck/generate.py")))

# 154 steps of +, one of [, and 154 rounds of 5 + 255 * 2 + 132 + 1.
STEPS_99_947 = "+" * 154 + "[>-[-]<-" + " " * 132 + "]"
RUNS = {
    "wraps downward": ("-" * 191 + ".\n", "A"),
    "wraps upward": ("+" * 321 + ".\n", "A"),
    "end of input stores 0": (",,," + "+" * 48 + ".\nx\n", "0"),
    "skips a nested loop": ("[[.].],.\nx\n", "x"),
    "takes the last step": (STEPS_99_947 + " " * 51 + ",.\nx\n", "x"),
}
REFUSALS = {
    "nothing": ("", "expected a program"),
    "unclosed": ("+[[]\n", "[ in column 2 is never closed"),
    "unopened": ("[]]\n", "] in column 3 closes nothing"),
    "too deep": ("[" * 51 + "]" * 51 + "\n", "more than 50 deep"),
    "off the left": ("<\n", "at cell -1"),
    "off the right": (">" * 1000 + "\n", "at cell 1,000"),
    "a step too many": (STEPS_99_947 + " " * 54 + "\n", "more than 100,000 steps"),
    "long program": (" " * 5001 + "\n", "longer than 5,000"),
    "long input": ("\n" + "x" * 1000 + "\n", "longer than 1,000"),
    "long output": ("," + "." * 1001 + "\nx\n", "more than 1,000 bytes"),
    "writes a control": (",.+.\n~\n", "writes byte 127"),
    "reads a control": (",\n\t\n", "holds byte 9"),
}


def run(stdin):
    return run_reference("brainfuck", stdin=stdin)


@pytest.mark.parametrize("name", RUNS)
def test_a_rule_of_the_machine(name):
    stdin, output = RUNS[name]
    assert run(stdin).stdout == output


@pytest.mark.parametrize("name", REFUSALS)
def test_a_bad_run_is_refused_in_one_line(name):
    stdin, cause = REFUSALS[name]
    assert cause in refusal("brainfuck", stdin=stdin)


def test_one_generated_program_reaches_every_limit():
    pieces = [generate.deepest_loops, generate.most_output, generate.last_cell]
    pieces += [generate.first_cell, generate.most_steps]
    stdin = generate.build(pieces, seed=0, input_size=1000, longest=False)
    program, data = generate.rules.parse(stdin.encode())
    machine = generate.after(generate.rules.Machine(data), program)
    assert max(accumulate((c == "[") - (c == "]") for c in program)) == 50
    assert max(accumulate((c == ">") - (c == "<") for c in program)) == 999
    assert (len(data), len(machine.written), machine.steps) == (1000, 1000, 100_000)


def test_a_generated_program_can_be_the_longest():
    assert generate.build(generate.COMMON, seed=0, input_size=0, longest=True).index("\n") == 5000
