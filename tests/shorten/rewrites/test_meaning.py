"""A rewrite that claims to keep the meaning does, and every rewrite copes with unusual code."""

import multiprocessing
from collections import Counter

import pytest

import shorten_soundness
from golfkit.shorten.rewrites.catalogue import catalogue
from golfkit.shorten.rewrites.kit import Program, Rewrite, Trust, rule, table
from golfkit.shorten.rewrites.kit import program as programs
from golfkit.shorten.rewrites.names import constants
from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.scopes import Survey
from golfkit.syntax.setting import Setting, setting_of
from golfkit.syntax.templates import expression
from random_programs import compiled
from shorten.proposals import printed, proposals
from shorten_soundness import PACKER, PRINTER, compare

pytestmark = pytest.mark.filterwarnings("ignore:invalid", "ignore:.*fork")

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
    "total=0\ndef bonus(w):\n global total;total+=9;return w\n"
    "if bonus(1):total+=1\nelse:total+=2\nprint(total)",
    "limits=(1e999,)*2;print(limits)",
    "a=[1,2];k=1;g=(n*k for n in a);k,s=2,sum(g);print(s)",
    "n=0\ndef step():\n global n;n+=1;return n\nt=step();print(n+t)",
    "def f(width):return width\nprint(f(**{'width':1}))",
    "dict=lambda *a,**k:0;print(dict(),{'aa':1,'bb':2,'cc':3,'dd':4})",
    "from dataclasses import*\n@dataclass\nclass Point:x:int\nprint(Point(1))",
    f"print(0x{'f' * 5000}%7,[0x{'f' * 5000}for each in'ab']>[])",
]
KEEPING = [name for name, each in catalogue().items() if each.trust is Trust.KEEPS_MEANING]


def sure_proposals(source):
    sure = (n for n in KEEPING if catalogue()[n].trust_for(Program(source)) is Trust.KEEPS_MEANING)
    return {new for name in sure for new in proposals(name, source) if compiled(new)}


@pytest.mark.parametrize("source", TRAPS, ids=range(len(TRAPS)))
def test_rewrites_that_keep_the_meaning_do(source):
    """Two steps deep, since one rewrite can lay a trap for the next."""
    reached = {source} | sure_proposals(source)
    reached = reached.union(*map(sure_proposals, reached))
    assert {each: printed(each) for each in reached} == dict.fromkeys(reached, printed(source))


@pytest.mark.parametrize("source", TRAPS, ids=range(len(TRAPS)))
def test_every_rewrite_copes_with_unusual_code(source):
    assert sum(len(proposals(name, source)) for name in catalogue()) > 3


@pytest.mark.parametrize("first", [0, 150])
def test_random_programs_show_the_same_before_and_after(first):
    counts, differences = compare(range(first, first + 150))
    assert differences == []
    assert counts.keys() == {*KEEPING, PRINTER, PACKER}


def test_a_name_that_a_pattern_captures_never_becomes_the_wildcard():
    assert "_" in Survey("match 1:\n case found:print(found)").barred
    assert compare([24481])[1] == []


def judges_by_names_alone():
    Setting.may_swap = lambda self, one, other, bound=(): not mentions(one) & mentions(other)


def writes_values_by_repr():
    constants.literal = lambda value: expression(f"({value!r})")


def overlooks_double_stars():
    start = Survey.__init__
    Survey.__init__ = lambda self, text: start(self, text) or self.keywords.discard(None)


def overlooks_that_a_function_is_rebound():
    Program.bindings = property(lambda self: Counter(bindings(self.tree).keys()))


def claims_to_keep_the_meaning(*forms):
    claim = {"trust": Trust.KEEPS_MEANING, "propose": table(rule(*forms, eg=""))}
    rewrite = Rewrite(name="put back", sentence="", before="", after="", **claim)
    shorten_soundness.catalogue = lambda: {rewrite.name: rewrite}


def reads_a_total_before_its_condition():
    claims_to_keep_the_meaning("if C: V += A\nelse: V += B", "V += A if C else B")


def overlooks_shadowing():
    claims_to_keep_the_meaning("{'a': A, 'b': B, 'c': C, 'd': D}", "dict(a=A, b=B, c=C, d=D)")
    programs.setting_of = lambda tree: setting_of(tree)._replace(shadowed=frozenset())


def first_difference(fault, rewrite):
    fault()
    return next((seed for seed in range(5000) if compare([seed], rewrite)[1]), None)


@pytest.mark.parametrize(
    ("fault", "rewrite"),
    [
        (reads_a_total_before_its_condition, "put back"),
        (judges_by_names_alone, "join or split assignments"),
        (judges_by_names_alone, "inline a temporary"),
        (writes_values_by_repr, "put a constant in place"),
        (overlooks_double_stars, "shorten names"),
        (overlooks_shadowing, "put back"),
        (overlooks_that_a_function_is_rebound, "name what is repeated"),
    ],
)
@pytest.mark.slow
def test_random_programs_find_a_fault_that_is_put_in(fault, rewrite):
    """In a copy of this process, as rewrites remember what they proposed."""
    results = (context := multiprocessing.get_context("fork")).SimpleQueue()
    child = context.Process(target=lambda: results.put(first_difference(fault, rewrite)))
    child.start()
    child.join()
    assert child.exitcode == 0
    seed = results.get()
    assert seed is not None
    assert compare([seed], rewrite)[1] == []
