"""Programs that other minifiers get wrong."""

import sys

import pytest

from shorten.bench import program, shorten, shortened
from shorten.proposals import printed

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

NESTED_QUOTES = 'print(f"{"a"}")' if sys.version_info >= (3, 12) else "print(f\"{'a'}\")"
# One program holds every fault that does not hide another.
CORRUPTED = f'''
print((7,) * 2)
print("""a

b""")
x = 1
print(f"{{{{x}}}}")
total = 7
print(f"{{total=}}")
print(0 or 5, [0 for x in "ab"], [0x1 for i in "a"])
{NESTED_QUOTES}
'''


def test_what_minifiers_corrupt_is_kept(repo):
    result = shortened(program(repo, CORRUPTED, printed(CORRUPTED)))
    assert printed(result) == printed(CORRUPTED)
    assert len(result) < len(CORRUPTED)


def test_a_name_that_is_printed_is_kept(repo):
    source = "total = 0; print(dir()[-1], total, total)"
    result = shortened(program(repo, source, "total 0 0\n"))
    assert repo.verdict(result, "total 0 0\n", name="task").passed


def test_exec_does_not_stop_renaming(repo):
    source = 'total=0;exec("total+=1;"*int(input()));print(total)'
    result = shortened(program(repo, source, "3\n", stdin="3\n"))
    assert result == 'a=0;exec("a+=1;"*int(input()));print(a)'


def test_a_result_is_never_longer(repo):
    source = "print({(a:=1,b:=2)})"
    assert shorten(program(repo, source, "{(1, 2)}\n", stdin="1\n")).shorter is None


@pytest.mark.slow
def test_a_quine_stays_a_quine(repo):
    source = "text = 'text = %r; print(end=text %% text)'; print(end=text % text)"
    repo.write(
        "cases/task/check.py",
        "from golfkit.checker import Ruling\n"
        "def check(attempt): return Ruling(attempt.actual.encode() == attempt.source)\n",
    )
    result = shortened(program(repo, source, source), 3000)
    assert printed(result) == result
    assert len(result) < len(source)
