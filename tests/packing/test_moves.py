"""Whatever the search does to names and forms, the program means the same."""

import io
import random
from contextlib import redirect_stdout

import pytest

from golfkit.packing.search.drafts import Drafts
from golfkit.packing.search.moves import Moves
from golfkit.syntax.lifetimes import variables
from golfkit.syntax.scopes import Survey

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

TRAPS = [
    "a=1\nfor i in 1,2:print(a);b=5;print(b)",  # read again on the next turn
    "a=1\nfor i in 1,2,3:\n b=i\n if i>1:break\n a=7\nelse:a=9\nprint(a,b)",
    "a=0;n=3\nwhile n:\n n-=1;print(a);a=n\n if n:continue\n c=8;a=c",
    "a=1;f=lambda:a;b=2;print(f(),b)",
    "a=2;g=(a*x for x in(1,2));b=5;print(b,*g)",
    "a=1;b=0;b and(a:=2);c=3;0>c>(a:=4);print(a,c)",
    "a=1;b=[(a:=a+x)for x in(1,2)if(c:=x)];print(a,b,c)",
    "a=1;d={0:a,(b:=2):3,4:(c:=5),b:c};print(d)",
    "a=1\ntry:b=2;1/0;a=3\nexcept Exception as e:print(a,b)",
    "def f():\n global a;b=1;a=b+1\nc=5;f();print(a,c)",
    "def f(a):\n def g():\n  nonlocal a;b=2;a+=b\n c=7;g();return a,c\nprint(f(1))",
    "def f(a,b=2,*c):return a\nprint(f(1),f(a=3),f(**{'a':4}))",
    "a=1\nclass C:a=a;b=2\nprint(C.a,C.b)",
    "from math import*\ne=e*2;b=3;print(e,b)",
    "a=1;b=2;print(eval('a+'+'b'))",
    "a=1;b=2;exec('a+=b;'*3);print(a,f'{b=} {a:{b}}')",
    "a=1\ndef f(a):return eval('[a for b in(1,)]')\nprint(f(2))",
    "def f(a):return[[b for b in a]+[c for _ in a]for c in a],"
    "(lambda:[[d for d in a],[c for _ in a]])()\nc=4;print(f([1]))",
    "def f(a,b):return[([c for c in b],[a for _ in b])for _ in b]\nprint(f(1,[2]))",
    "a=[1];b=[2];s='x';print(a+b,s+'y',s*2+s,{1:2}|{1:3},'%d'%3+s)",
    "a=.1;print(a+1+1e16-1e16,a<1,a*3*7,a+2-1)",
    "a=[1,2,3];print(a.pop()*len(a),len(a)<a.pop()+1,(b:=2)*b)",
    "i=iter(range(9));print(sum(zip(i,'ab'),())==(*i,),[*i]*len([*i]))",
    "from collections import*\nd=defaultdict(int);print(len(d)==d[1])",
    "for a in range(-2,3):\n for b in 1,2:print(a+b+1,a-b-1,a+~b,a-~b,"
    "~-a*2,a+(b-a),a-(b-1),a<1,a>=0,a+a,a in(1,2))",
    "r=range;R=r(3)\ndef f(a,e=abs):return e(a)\ndef g(a,e=abs):return e(a)\n"
    "print([*R],f(-1),g(1,str)*2)",
    "for a in(b:=[1,2]):print(a,b,'a b',\"it's\")",
]


def printed(source):
    with redirect_stdout(io.StringIO()) as output:
        exec(source, {})
    return output.getvalue()


@pytest.mark.parametrize("text", TRAPS)
def test_a_random_walk_keeps_the_output(text):
    drafts, expected = Drafts(text, ()), printed(text)
    moves, seen = Moves(drafts, random.Random(1)), set()
    for draft in (drafts.first, drafts.without_aliases):
        for _ in range(400):
            seen.add((draft := moves.step(draft)).printed())
    assert [each for each in seen if printed(each) != expected] == []


def test_a_dead_name_may_be_used_again():
    found = variables(Survey("def p(g):\n a=g[0];b=a+1;a=b*g;return a"), ["p"])
    rivals = [(v.name, sorted(r.name for r in v.rivals)) for v in found if not v.is_fixed]
    assert rivals == [("g", ["a", "b"]), ("a", ["g"]), ("a", []), ("b", ["g"])]


def test_an_alias_is_written_out():
    drafts = Drafts("p=lambda g,e=enumerate:[*e(g)]", ["p"])
    assert drafts.without_aliases.printed() == b"p=lambda g:[*enumerate(g)]"
