"""golf fuzz."""

import pytest

from golfkit.errors import GolfError
from golfkit.formats.case import Input
from golfkit.inputs.domain import load_domain
from support import assert_fault

NUMBERS = "from hypothesis import strategies as st\ninputs = st.integers(0, 5000).map(str)\n"


@pytest.mark.slow
def test_a_difference_is_shrunk_shown_and_saved(repo):
    repo.program(entry="print(min(int(input()),99)*2)")
    repo.write("cases/double/generate.py", NUMBERS)
    done = repo.golf("fuzz", "--seed", "3", "--save")
    assert done.returncode == 1
    assert "golf fuzz double --seed 3" in done.stdout
    (saved,) = repo.root.glob("cases/double/fuzz_*.in")
    assert (saved.read_text(), saved.with_suffix(".out").read_text()) == ("100\n", "200\n")


def test_a_right_entry_passes_and_nothing_is_written(repo):
    repo.program()
    repo.write("cases/double/generate.py", NUMBERS)
    before = repo.files()
    done = repo.golf("fuzz", "--count", "15")
    assert (done.returncode, "15 inputs" in done.stdout) == (0, True)
    assert repo.files() == before


@pytest.mark.slow
def test_a_finite_domain_is_exhausted_unless_time_runs_out(repo):
    repo.program()
    repo.write("cases/double/generate.py", "inputs = (str(n) for n in range(12))")
    shown = repo.golf("fuzz").stdout
    assert "12 inputs" in shown
    assert "exhausted" in shown
    repo.write("cases/double/generate.py", "inputs = map(str, range(50_000))")
    assert "of 50,000 in the domain" in repo.golf("fuzz", "--time", "0.1").stdout


def test_a_budget_samples_the_whole_finite_domain_and_reports_the_earliest(repo):
    repo.program(entry="n=int(input());print(n*2*(n!=3)*(n<900))")
    repo.write("cases/double/generate.py", "inputs = map(str, range(5000))")
    assert "expected '6', got '0'" in repo.golf("fuzz", "--count", "3", "--seed", "1").stdout


def test_a_refused_input_is_the_generators_fault(repo):
    repo.program()
    repo.write("cases/double/generate.py", "inputs = ['1', 'two']")
    assert_fault(repo.golf("fuzz"), "generate.py is at fault", "two")


def test_a_program_needs_a_generator(repo):
    repo.program()
    assert_fault(repo.golf("fuzz"), "cases/double/generate.py")


def test_generators_give_input_arguments_or_both(repo):
    repo.write("cases/double/generate.py", "inputs = ['a', ['b'], {'stdin': 'c', 'args': ['d']}]")
    whole = load_domain(repo.challenge()).whole
    assert whole == [Input("a\n"), Input("", ("b",)), Input("c\n", ("d",))]


@pytest.mark.parametrize(
    "inputs",
    ["[]", "[1]", "'ab'", "[['a\\0b']]", "1/0", "st.just(0).map(lambda n: 1/n)", "st.nothing()"],
)
def test_a_broken_generator_is_named(repo, inputs):
    repo.write(
        "cases/double/generate.py", f"from hypothesis import strategies as st\ninputs={inputs}"
    )
    with pytest.raises(GolfError, match=r"generate\.py"):
        load_domain(repo.challenge()).sample(3, 0)


@pytest.mark.slow
def test_a_function_is_fuzzed_from_its_own_cases(repo):
    reference = "def p(numbers):\n    return max(numbers) - numbers[0]\n"  # raises on []
    cases = [([[1, 5, 9]], 8), ([[2, 3]], 1), ([[4]], 0)]
    repo.function("p=lambda n:n[-1]-n[0]", reference, cases)
    assert repo.golf("fuzz", "--seed", "1", "--save").returncode == 1
    assert repo.json("check")[0]["failures"][0]["case"] == "cases/f/fuzz.jsonl:1"
    repo.write("right.py", "p=lambda n:max(n)-n[0]")
    done = repo.golf("fuzz", "--seed", "1", "--count", "100", "--entry", "right.py")
    assert (done.returncode, "inferred" in done.stdout) == (0, True)


@pytest.mark.parametrize(
    "reference",
    [
        "import atexit\nn = int(input())\natexit.register(print, n * 2)",
        "import math\nmath.runs = getattr(math, 'runs', 1) + 1\nprint(int(input()) * math.runs)",
        "import os\nprint(int(input()) * 2, flush=True)\nos._exit(0)",
    ],
)
@pytest.mark.slow
def test_a_reference_that_needs_its_own_process_gets_one(repo, reference):
    repo.program(reference=reference)
    repo.write("cases/double/generate.py", NUMBERS)
    assert "pass " in repo.golf("fuzz", "--count", "12", "--seed", "1").stdout
    repo.write("golf/double.py", "input()")
    assert repo.golf("fuzz", "--count", "12", "--seed", "1").returncode == 1
