"""What holds for every rewrite."""

import pytest

from golfkit.shorten.edits.proposer import Trust
from golfkit.shorten.rewrites import discover
from shorten.proposals import printed, proposals

# Programs on which a careless version of some rewrite changes the output.
TRAPS = [
    "value=1\ndef peek():return value\nvalue,other=2,peek()\nprint(value,other)",
    "def first():max=3;return max\nprint(first(),max(1,2))",
    "import cmath,math\nprint(cmath.phase(1j),math.sqrt(4))",
    "from cmath import*\nimport math\nprint(phase(1j),math.sqrt(4))",
    "import math\nprint(math.gcd(4,6),pow(2,3))",
    "error=5\ndef main():\n try:1/0\n except Exception as error:print(error)\nprint(error)\nmain()",
    "item=5\ndef main():print([item for item in'ab'],item)\nmain()",
    "def outer():\n count=0\n def step():\n  nonlocal count;count+=1\n step();return count\n"
    "print(outer())",
    "size=1\nclass Box:\n size=2\n def get(self):return size\nprint(Box.size,Box().get())",
    "def show(text,end='!'):print(text,end=end)\nshow('a',end='?');show(end='.',text='b')",
    "print([last:=each for each in'ab'],last)",
    "def named():pass\nprint(named.__name__)",
    "stack=[1,2];top=stack.pop();print(stack.pop()-top)",
    "def lazy():\n return\n yield\nprint([*lazy()])",
    "for each in 1,2:\n if each>1:break\nelse:print('never')\nprint(True,each)",
    "match [1,{'k':2}]:\n case [head,{'k':inner,**others}]:print(head,inner,others,'kkkk','kkkk')",
    "width=4;print(f'{width:{width}}|{width=}|xxxxxxxx',1000000)",
    "def count(items):return[n*each for n,each in enumerate(items,'a')]\nprint(callable(count))",
]
KEEPING = [name for name, each in discover().items() if each.trust is Trust.KEEPS_MEANING]


def compiles(source):
    try:
        return compile(source, "entry.py", "exec")
    except SyntaxError:
        return None


@pytest.mark.filterwarnings("ignore:invalid")
@pytest.mark.parametrize("source", TRAPS)
def test_rewrites_that_keep_the_meaning_do(source):
    """Two steps deep, since one rewrite can lay a trap for the next."""
    reached = {source}
    for _ in range(2):
        reached |= {new for old in reached for name in KEEPING for new in proposals(name, old)}
        reached = set(filter(compiles, reached))
    assert {each: printed(each) for each in reached} == dict.fromkeys(reached, printed(source))


@pytest.mark.parametrize("source", TRAPS)
def test_every_rewrite_copes_with_unusual_code(source):
    assert sum(len(proposals(name, source)) for name in discover()) > 20
