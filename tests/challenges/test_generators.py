"""The generators find faults that show on few inputs."""

import pytest

from golfkit.course.challenge import Challenge
from golfkit.inputs.domain import load_domain
from golfkit.inputs.fuzz import Hunt
from support import ROOT

TORUS = (
    "    return [[field[(i // width + dy) * width % len(field) + (i + dx) % width]"
    " for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy] for i in range(len(field))]\n"
    "    distances ="
)
# For each: the challenge, a piece of its reference, and the faulty piece to put there.
PLANTED = {
    "misprinted_table": ("mirrored_room", "SW: SE, NW: NE}", "SW: NE, NW: SE}"),
    "room_one_narrower": ("mirrored_room", "= 97, 60", "= 96, 60"),
    "room_one_lower": ("mirrored_room", "= 97, 60", "= 97, 59"),
    "plain_torus": ("life", "    distances =", TORUS),
    "field_one_narrower": ("life", "(rows), len(rows[0])", "(rows), min(59, len(rows[0]))"),
    "one_generation_fewer": ("life", "range(generations)", "range(min(99, generations))"),
    "zero_generations": ("life_sidorov", "range(generations)", "range(generations or 1)"),
    "no_birth_from_nothing": ("life_table", "int, match[1]))", "int, match[1])) - {0}"),
    "empty_digit_list": ("life_table", "int, match[2])", "int, match[2] or '2')"),
}


@pytest.mark.parametrize("fault", PLANTED)
@pytest.mark.slow
def test_a_planted_fault_is_found(fault):
    name, right, wrong = PLANTED[fault]
    challenge = Challenge(ROOT, name)
    reference = challenge.source("reference").decode()
    assert reference.count(right) == 1
    source = reference.replace(right, wrong).encode()
    hunt = Hunt(challenge, source, load_domain(challenge), seed=1, most=200, shrink_seconds=0)
    hunt.run()
    assert hunt.failure
    assert "Traceback" not in hunt.failure.run.stderr
    assert "SyntaxError" not in hunt.failure.run.stderr


def test_the_mowers_domain_is_every_lawn():
    lawns = {given.stdin for given in load_domain(Challenge(ROOT, "lawn_mower")).whole}
    assert len(lawns) == 400
    assert {"1 1\n", "20 20\n"} <= lawns
