"""Code gives way to a shorter expression that was seen to hold the same values."""

import pytest

from shorten.bench import contest, gathered, listed, passes
from shorten.proposals import proposals

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

GRIDS = [[[[(n * y + x * x) % 7 for x in range(3 + n % 2)] for y in range(3)]] for n in range(9)]


def by_values(challenge):
    text = challenge.source("entry").decode()
    with gathered(challenge) as evidence:
        found = proposals("use what has the same values", text, "p", evidence.oracle)
        return [e for e in dict.fromkeys(found) if len(e) < len(text) and passes(evidence, e)]


@pytest.mark.parametrize(
    ("entry", "calls", "saved"),
    [
        ("p=lambda n:[n//4*4]", [[n] for n in range(30)], 1),  # n&-4
        ("p=lambda a:[len(a)%2*-1+1]", [[[0] * n] for n in range(6)], 4),  # ~len(a)%2
        ("p=lambda a,b:[a<1and b>1or a>1]", [[n // 3, n % 3] for n in range(9)], 9),
        ("p=lambda g:[[r[x]for x in(0,1)]for r in g]", GRIDS, 14),  # r[:2]
        ("p=lambda g:[r for r in g if sum(r[:1])]", GRIDS, 6),  # r[0]
        ("p=lambda s:len(s.split('a'))-1", [["banana"], ["a"], ["aa"], ["b"]], 1),
        ("p=lambda a,n:[(n>1)*(n in a)]", [[[1, n % 4], n % 3 + 1] for n in range(12)], 4),
    ],
)
def test_a_shorter_expression_with_the_same_values_is_found(repo, entry, calls, saved):
    found = by_values(contest(repo, entry, calls))
    assert min(map(len, found)) <= len(entry) - saved


@pytest.mark.slow
def test_a_shorter_expression_may_keep_an_assignment(repo):
    entry = "p=lambda a,k=0:[c|(k:=k^c//8*3)>>c*c for c in a]"
    calls = [[[(n >> at & 1) * 8 for at in range(4)]] for n in range(16)]
    assert "p=lambda a,k=0:[max(c,k:=k^c//8*3)for c in a]" in by_values(contest(repo, entry, calls))


@pytest.mark.parametrize(
    ("entry", "calls", "expected"),
    [
        (
            'def p(s):\n t=s+"!"\n while s[-1]=="-":s=s[:-1]\n return s+t',
            [["a--"], ["-b-"], ["c"], ["d-e---"]],
            'def p(s):t=s+"!";s=s.rstrip("-");return s+t',
        ),
        (
            "def p(x):\n m=x[0]\n for v in x:\n  if v>m:m=v\n return m",
            [[[1, 3]], [[5, 2, 4]], [[0, 7, 1]]],
            "def p(x):return max(x)",
        ),
    ],
    ids=["a loop", "a function's body"],
)
@pytest.mark.slow
def test_statements_give_way_to_what_they_work_out(repo, entry, calls, expected):
    assert expected in by_values(listed(repo, entry, calls))
