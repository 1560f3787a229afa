"""The warm interpreter treats programs as a fresh one does, and survives what candidates do."""

import pytest

from golfkit.budget import Budget
from golfkit.formats.case import Input
from golfkit.shorten.evidence.sieve import BROKEN, PASSED, ColdSieve
from golfkit.shorten.evidence.verifying import Batch, Verifier
from shorten.bench import ENDLESS, contest, faults, function, gathered, passes, program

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
    with gathered(program(repo, RIGHT[0], "42\n", stdin="21\n")) as evidence:
        sieve = evidence.pool.sieve
        found = faults(sieve, [*RIGHT, "print(", *WRONG, *RIGHT])
    passed = [PASSED] * len(RIGHT)
    assert found == [*passed, BROKEN, *[0] * len(WRONG), *passed]


def test_a_run_that_is_stopped_as_it_ends_leaves_no_output_for_the_next(repo):
    stalls_on_closing = (
        "import sys;print(n:=input())\n"
        "def close():\n del sys.stdout.close\n while 1:0\n"
        "if n=='1':sys.stdout.close=close"
    )
    with gathered(program(repo, "print(input())", "2\n", stdin="2\n")) as evidence:
        inputs = [Input("1\n"), Input("2\n")]
        results = evidence.pool.sieve.run(stalls_on_closing, inputs, 125, Budget.timed(3600))
    assert [each.output for each in results] == [None, "2\n"]


def test_results_are_compared_as_json_and_arguments_are_fresh(repo):
    texts = ["p=lambda a:(a.pop(),True)", "p=lambda a:[a[-1],1.]", "p=lambda a:{a[-1],1}", "q=1"]
    repo.write("golf.toml", "may_change_arguments = true")
    with gathered(function(repo, "p=lambda a:[a[-1],1]", [[[1, 2]]])) as evidence:
        assert faults(evidence.pool.sieve, texts, [0, 0]) == [PASSED, PASSED, 0, BROKEN]


def test_a_candidate_cannot_spoil_a_module_for_the_next(repo):
    reference = "import math;p=lambda n:math.isqrt(n)"
    with gathered(function(repo, reference, [[9]])) as evidence:
        texts = ["import math;p=math.isqrt=abs", reference]
        assert faults(evidence.pool.sieve, texts) == [0, PASSED]


def test_an_input_that_needs_nearly_all_the_stack_is_left_out(repo):
    reference = "def p(n):return n and 1+p(n-1)"
    with gathered(function(repo, reference, [[3]])) as evidence:
        inputs = [Input(args=(depth,)) for depth in range(940, 1000)]
        samples, _ = evidence.gatherer.answerer.answer(inputs, 1000, Budget.counted(10**6))
        evidence.pool.add(samples)
        assert samples
        assert passes(evidence, reference)


def test_nonsense_is_wholly_wrong_however_few_the_inputs(repo):
    with gathered(program(repo, "print(1,2)", "1 2\n")) as evidence:
        candidates = [(each, 1) for each in ("print(1,2)", "print(1,3)", "0")]
        right, near, nonsense = evidence.oracle.errors(candidates, Budget.counted(10))
    assert 0 == right < near <= nonsense == 1


def test_a_large_answer_is_given_the_time_to_be_compared(repo):
    reference = "p=lambda n:[(1,2,3)]*n"
    with gathered(function(repo, reference, [[2], [30_000]])) as evidence:
        assert faults(evidence.pool.sieve, [reference + "*1"], [0, 1]) == [PASSED]


def test_large_inputs_are_timed_without_what_their_first_run_cached(repo):
    """Or a candidate, which has to compile its pattern, would not be done in time."""
    counts_runs = (
        "import re\nseen=vars(re).setdefault('seen',[])\n"
        "p=lambda n:n==5 or seen.append(n)or seen.count(n)"
    )
    with gathered(function(repo, counts_runs, [[5]]), batches=3) as evidence:
        _, drawn, *others = evidence.pool.samples
    assert {each.output for each in others if each.is_large} == {drawn.output}


def test_inputs_that_the_reference_refuses_or_hangs_on_are_skipped(repo):
    reference = "def p(n):\n while n<0:0\n return 6//n"
    with gathered(function(repo, reference, [[1], [3]]), batches=2) as evidence:
        numbers = [sample.input.args[0] for sample in evidence.pool.samples]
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
    with gathered(program(repo, reference, frames)) as evidence:
        assert not isinstance(evidence.pool.sieve, ColdSieve)
        assert faults(evidence.pool.sieve, [same, unflushed]) == [PASSED, 0]


def test_a_program_that_needs_its_file_is_sifted_in_real_processes(repo):
    with gathered(program(repo, "print(open(__file__).read(2))", "pr\n")) as evidence:
        assert isinstance(evidence.pool.sieve, ColdSieve)
        assert faults(evidence.pool.sieve, ["print('pr')", "print(1)"]) == [PASSED, 0]


def test_a_module_that_the_site_lacks_is_missing_for_candidates(repo):
    repo.write("golf.toml", 'venue = "code.golf"\n')
    with gathered(program(repo, "import zlib;print(1)", "1\n")) as evidence:
        assert faults(evidence.pool.sieve, ["import zlib;print(1)", "print(1)"]) == [0, PASSED]


def test_a_wrong_output_is_scored_by_how_near_it_is(repo):
    grids = [[[[n, 0, 0, 0], [0, 0, 0, n], [0, n, 0, 0]]] for n in (1, 2, 3)]
    right = "p=lambda g:[[c*2for c in r]for r in g]"
    texts = [right, right.replace("in g]", "in g[:2]]+g[2:]"), "p=lambda g:g", "p=lambda g:1/0"]
    with gathered(contest(repo, right, grids)) as evidence:
        errors = evidence.oracle.errors([(each, 1) for each in texts], Budget.counted(ENDLESS))
    assert 0 == errors[0] < errors[1] < errors[2] == 1 < errors[3]


def final_check(challenge, source):
    with gathered(challenge) as evidence:
        return Verifier(challenge).verify(source, evidence.pool.samples, [], Budget.counted(0))


@pytest.mark.parametrize("letters", ["ab", "ba"])
def test_the_final_check_tries_several_hash_seeds(repo, letters):
    challenge = program(repo, f"print(*'{letters}')", " ".join(letters))
    assert isinstance(final_check(challenge, b"print(*{*'ab'})"), Batch)


@pytest.mark.slow
def test_the_final_check_wants_time_to_spare(repo):
    repo.write("cases/task/challenge.toml", "time_limit = 1\n")
    challenge = program(repo, "print(1)", "1\n")
    assert isinstance(final_check(challenge, b"import time;time.sleep(.6);print(1)"), Batch)
