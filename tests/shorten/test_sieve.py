"""The warm interpreter treats programs as a fresh one does, and survives what candidates do."""

import pytest

from golfkit.formats.case import Input
from golfkit.shorten.evidence.sieve import BROKEN, NEVER, PASSED, ColdSieve
from golfkit.shorten.evidence.verifying import Failure, Verifier
from shorten.bench import function, gathered, program

RIGHT = [
    "print(int(input())*2)",
    "print(int(*open(0))*2)",
    "import os;os.write(1,b'%d'%(int(os.read(0,9))*2))",
    "f=open(1,'w');f.write(str(int(input())*2))",
    "while 1:print(int(input())*2,'')",
    "print(int(input())*2);exit()",
]
WRONG = [
    "print(7)",
    "while 1:0",
    "while 1:\n try:\n  while 1:0\n except:0",
    "print(sum(range(10**12)))",
    "while 1:print('x'*9999)",
    "import os;os._exit(0)",
    "a=[0]*10**10",
    "f=lambda:f();f()",
]


def test_each_candidate_gets_its_own_verdict(repo):
    with gathered(program(repo, RIGHT[0], "42\n", stdin="21\n")) as gatherer:
        sieve = gatherer.pool.sieve
        sieve.samples[0].seconds = 0.01
        faults = sieve.faults([*RIGHT, "print(", *WRONG, *RIGHT], [0], NEVER)
    passes = [PASSED] * len(RIGHT)
    assert faults == [*passes, BROKEN, *[0] * len(WRONG), *passes]


def test_a_run_that_is_stopped_as_it_ends_leaves_no_output_for_the_next(repo):
    stalls_on_closing = (
        "import sys;print(n:=input())\n"
        "def close():\n del sys.stdout.close\n while 1:0\n"
        "if n=='1':sys.stdout.close=close"
    )
    with gathered(program(repo, "print(input())", "2\n", stdin="2\n")) as gatherer:
        inputs = [Input("1\n"), Input("2\n")]
        results = gatherer.pool.sieve.run(stalls_on_closing, inputs, 0.05, NEVER)
    assert [each.output for each in results] == [None, "2\n"]


def test_results_are_compared_as_json_and_arguments_are_fresh(repo):
    texts = ["p=lambda a:(a.pop(),True)", "p=lambda a:[a[-1],1.]", "p=lambda a:{a[-1],1}", "q=1"]
    with gathered(function(repo, "p=lambda a:[a[-1],1]", [[[1, 2]]])) as gatherer:
        assert gatherer.pool.sieve.faults(texts, [0, 0], NEVER) == [PASSED, PASSED, 0, BROKEN]


def test_inputs_that_the_reference_refuses_or_hangs_on_are_skipped(repo):
    reference = "def p(n):\n while n<0:0\n return 6//n"
    with gathered(function(repo, reference, [[1], [3]]), count=200) as gatherer:
        numbers = [sample.input.args[0] for sample in gatherer.pool.samples]
    assert len(numbers) > 20
    assert min(numbers) > 0


def test_an_animation_is_compared_by_its_frames(repo):
    repo.write("cases/task/challenge.toml", 'kind = "animation"\n')
    reference = "import time\nfor i in 1,2:print('\\33[H\\33[2J%d'%i);time.sleep(9)"
    frames = "--- frame 0, then 9 s ---\n1\n--- frame 1, then 9 s ---\n2\n"
    same, unflushed = (
        f"import time\nfor i in 1,2:print({text});time.sleep(9)"
        for text in ("'\\33c%d'%i", "end='\\33c%d'%i")
    )
    with gathered(program(repo, reference, frames)) as gatherer:
        assert not isinstance(gatherer.pool.sieve, ColdSieve)
        assert gatherer.pool.sieve.faults([same, unflushed], [0], NEVER) == [PASSED, 0]


def test_a_program_that_needs_its_file_is_sifted_in_real_processes(repo):
    with gathered(program(repo, "print(open(__file__).read(2))", "pr\n")) as gatherer:
        assert isinstance(gatherer.pool.sieve, ColdSieve)
        assert gatherer.pool.sift(["print('pr')", "print(1)"], NEVER) == [True, False]


@pytest.mark.parametrize("letters", ["ab", "ba"])
def test_the_final_check_tries_several_hash_seeds(repo, letters):
    challenge = program(repo, f"print(*'{letters}')", " ".join(letters))
    outcome = Verifier(challenge).verify(b"print(*{*'ab'})", challenge.cases(), [], lambda: NEVER)
    assert isinstance(outcome, Failure)


def test_the_final_check_wants_time_to_spare(repo):
    repo.write("cases/task/challenge.toml", "time_limit = 0.3\n")
    challenge = program(repo, "print(1)", "1\n")
    slow = b"import time;time.sleep(.2);print(1)"
    assert isinstance(
        Verifier(challenge).verify(slow, challenge.cases(), [], lambda: NEVER), Failure
    )
