"""The shortener does no harm. Only single decoy files are at stake, should a guard break."""

import pytest

from golfkit.execution import landlock
from golfkit.shorten.evidence.reach import reaches_out
from golfkit.shorten.evidence.sieve import PASSED, ColdSieve
from golfkit.shorten.evidence.trust import Trust
from golfkit.shorten.evidence.verifying import Batch, Verifier
from shorten.bench import faults, gathered, program, shorten
from support import GOLF

pytestmark = pytest.mark.filterwarnings("ignore:invalid")


@pytest.fixture(params=["with Landlock, if there is any", "without"])
def decoy(request, tmp_path, monkeypatch):
    if request.param == "without":
        monkeypatch.setattr(landlock, "version", lambda: 0)
    path = tmp_path / "decoy"
    path.write_text("kept")
    return path


@pytest.mark.parametrize("action", ["os.remove(DECOY + '.log')", "open(DECOY + '/x', 'w')"])
def test_a_program_that_touches_files_keeps_its_meaning(repo, decoy, action):
    reference = (
        f"import os\nDECOY = {str(decoy)!r}\ntry:\n    {action}\nexcept OSError:\n    pass\n"
    )
    result = shorten(program(repo, reference + "print(1)\n", "1\n"), tries=200)
    assert (result.review.trust, result.review.reaches_out) == (Trust.KEEPS_MEANING, True)
    assert repo.run(GOLF[0], repo.write("by_hand.py", result.shorter.source)).stdout == "1\n"
    assert decoy.read_text() == "kept"


def test_a_write_that_a_later_read_needs_is_kept(repo):
    reference = "open('note', 'w').write('1')\nprint(open('note').read())\n"
    result = shorten(program(repo, reference, "1\n"), tries=200)
    assert repo.run(GOLF[0], repo.write("by_hand.py", result.shorter.source)).stdout == "1\n"


@pytest.mark.parametrize(
    "attempt",
    ["os.remove(D)", "open(D).read()", "open('own','w')", "os.system('true')", "os.chmod(D,0)"],
)
def test_a_candidate_that_only_tries_is_discarded(repo, decoy, attempt):
    text = f"import os\nD={str(decoy)!r}\nprint(1,flush=True)\ntry:{attempt}\nexcept:0"
    challenge = program(repo, "print(1)", "1\n")
    with gathered(challenge) as evidence:
        warm, cold = evidence.pool.sieve, ColdSieve(challenge, frozenset())
        cold.load(warm.samples)
        for sieve in (warm, cold):
            harmless = text.replace(attempt, "os.getpid()")
            assert faults(sieve, [text, harmless]) == [0, PASSED]
    assert Verifier(challenge).failure(text.encode(), Batch(challenge.cases(), 0))
    assert decoy.read_text() == "kept"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("print(*open(0))", False),
        ("import os,re;os.write(1,os.read(0,9))", False),
        ("exec('print(*open(0));'*2)", False),
        ("a=[1];a.remove(1);__import__('math')", False),
        ("if 0:open('a')", True),
        ("o=open", True),
        ("import shutil", True),
        ("from os import*\nif 0:unlink('a')", True),
        ("import os;exec('0 and os.unlink(a)')", True),
        ("eval('0 and __import__(a)')", True),
        ("from io import open as o", True),
    ],
)
def test_reaching_out_is_seen_even_where_no_input_goes(text, expected):
    assert reaches_out(text) == expected
