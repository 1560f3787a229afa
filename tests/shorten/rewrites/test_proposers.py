"""The rewrites that are code rather than tables, and the code that rewrites must leave alone."""

import sys
from itertools import combinations

import pytest

from golfkit.shorten.rewrites import discover
from shorten.proposals import printed, proposals

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

PROPOSED = [
    ("comparisons", "a=1;print(a==2or 3==a or a==1)", "a=1;print(a in(2,3)or a==1)"),
    ("comparisons", "a=1;print((a in(2,3))|(1==a))", "a=1;print(a in(2,3,1))"),
    (
        "loops",
        "a=[1,2]\nfor i,b in enumerate(a):\n if b>1:a[i]=0\nprint(a)",
        "a=[1,2];a=[0if b>1else a[i]for i,b in enumerate(a)];print(a)",
    ),
    ("merging", 'print(len("ab")+len("c"))', 'print(len("ab"+"c"))'),
    ("merging", "a=1;b=-2;print(a<0 or b<0)", "a=1;b=-2;print(a|b<0)"),
    (
        "merging",
        'a,b="1:2".split(":");c,d="3:4".split(":");print(a,d)',
        'a,b,c,d=("1:2"+":"+"3:4").split(":");print(a,d)',
    ),
    (
        "recursion",
        "def f(a,b):\n while b:a,b=b,a%b\n return a\nprint(f(4,6))",
        "def f(a,b):return f(b,a%b)if b else a\nprint(f(4,6))",
    ),
    (
        "recursion",
        "def f(a):\n t=0\n while a:t+=a%3;a//=3\n return t\nprint(f(17))",
        "def f(a):return a%3+f(a//3)if a else 0\nprint(f(17))",
    ),
    ("rolling", "print(1,0);print(2,0);print(3,0)", "for a in 1,2,3:print(a,0)"),
    ("rolling", "print(abs(1)+abs(-2))", "print(sum(abs(a)for a in(1,-2)))"),
    ("rolling", "print([str(1)*2,str(5)*2])", "print([str(a)*2for a in(1,5)])"),
    ("scalars", "p=[1,2];p[0]+=p[1];print(p[0])", "a,b=1,2;a+=b;print(a)"),
    ("scalars", "p=[1,2];p.append(p[-1]+p[-2]);print(p[-1])", "a,b=1,2;a,b=b,b+a;print(b)"),
    ("sequences", 'print(any(c.isdigit()for c in"a1"))', 'print(any(map(str.isdigit,"a1")))'),
    ("sequences", "print([1,2][::-1])", "print([2,1])"),
    ("indexes", "for i in range(2):print((4,5)[i])", "for a in 4,5:print(a)"),
    (
        "summaries",
        's="a--"\nwhile s[-1]=="-":s=s[:-1]\nprint(s)',
        's="a--";s=s.rstrip("-");print(s)',
    ),
    (
        "summaries",
        "def f(x):\n m=x[0]\n for v in x:\n  if v>m:m=v\n return m\nprint(f([1,3]))",
        "def f(x):return max(x)\nprint(f([1,3]))",
    ),
    ("summaries", "f=lambda x:sum(1for v in x);print(f([3]))", "f=lambda x:len(x);print(f([3]))"),
    ("negation", "print([5-x for x in[-2,-1,3]])", "print([x+5for x in[2,1,-3]])"),
    (
        "negation",
        "t=0\nfor i in 3,-5,1:t=max(t-i,0)\nprint(-t)",
        "t=0\nfor i in 3,-5,1:t=min(t+i,0)\nprint(t)",
    ),
    ("negation", "t=-1;t-=4;print(-t*2,t<0)", "t=1;t+=4;print(t*2,t>0)"),
    ("bound_methods", 'v="aei";print(("a"in v)+("b"in v))', 'v="aei".count;print(v("a")+v("b"))'),
    ("bound_methods", "d={1:2};print(d.get(1),d.get(2))", "d={1:2}.get;print(d(1),d(2))"),
    ("constants", "a=b=1;a+=1;print(a,b)", "a=1;a+=1;print(a,1)"),
    ("drop_statement", "a=b=1;print(a)", "a=1;print(a)"),
    ("last_items", "a=[];a+=len(a),;print(a[-1])", "a=[];b=len(a);print(b);a+=b,"),
    (
        "popping",
        "a=[1,2];print([x-y for x,y in zip([5,7],a[::-1])])",
        "a=[1,2];print([x-a.pop()for x in[5,7]])",
    ),
    (
        "popping",
        "r=[1,2];print([max(c)*r.pop(0)for c in zip(*[[3,4]])])",
        "r=[1,2];print([max(c)*a for*c,a in zip(*[[3,4]],r)])",
    ),
    (
        "own_calls",
        "f=lambda g:g if g==1else[f(g[0])];print(f([[1]]))",
        "f=lambda g:g if g==1else[*map(f,g)];print(f([[1]]))",
    ),
    (
        "own_calls",
        "f=lambda g,h=0:max(h or f(g,g));print(f([[1],[2]]))",
        "f=lambda g,*h:max(h or f(g,*g));print(f([[1],[2]]))",
    ),
    ("literals", "print([999,35,36,37,38])", 'print([999,*b"#$%&"])'),
    (
        "loops",
        "a=[];t=0\nfor i in 1,2:a+=i,;t+=i\nprint(a,t)",
        "a=[];t=0;a+=[i for i in(1,2)];t+=sum(i for i in(1,2));print(a,t)",
    ),
    ("regrouping", "print([max(a,b)for a,b in[(1,2)]])", "print([max(*a)for a in[(1,2)]])"),
    (
        "regrouping",
        "f=lambda a,b:sorted([a,b]);print(f(2,1))",
        "f=lambda*a:sorted(a);print(f(2,1))",
    ),
    ("sharing", 's="ab";print(len(s),s.find("b")+1)', 's="ab";print(a:=len(s),a)'),
    ("stand_ins", "a=1;print(max(a,0))", "a=1;print(max(a,a))"),
    ("stepping", "t=1\nfor c in'ab':print(c*t);t+=1", 't=0\nfor c in"ab":print(c*(t:=t+1))'),
    (
        "stepping",
        "f=lambda s:[c*i for i,c in enumerate(s,1)];print(f('ab'))",
        'f=lambda s,i=0:[c*(i:=i+1)for c in s];print(f("ab"))',
    ),
    ("pairs", "print(12-8)", "print(9-5)"),
    ("pairs", "a=[1,2];print(a[::-1][0])", "a=[1,2];print(a.pop())"),
    ("numbers", "print(*'abc'[:100],'de'[:100])", "print(*'abc'[:9],'de'[:9])"),
    ("quoted_code", "exec('print(list([1]));'*2)", 'exec("print([*[1]]);"*2)'),
    (
        "regular_expressions",
        "import re;print(re.sub('[0-9]','','a1'))",
        r"import re;print(re.sub('\d','','a1'))",
    ),
    (
        "regular_expressions",
        "import re;print(re.sub('a.{3}bc','','a123bc4'))",
        "import re;print(re.sub('.{6}','','a123bc4'))",
    ),
    (
        "relocation",
        "a=[1,2];print(min(a[:1],a[1:]*2)[:1])",
        "a=[1,2];print(min(a[:1][:1],a[1:]*2))",
    ),
    ("relocation", "print([a:=0,b:=3][1])", "print([0,b:=(a:=3)][1])"),
    ("shortcuts", "print([3,1,4,1,5][2])", 'print(b"31415"[2]%8)'),
    ("shortcuts", "for i in 1,3,5,7,9:i%2and print(i)", "for i in range(10):i%2and print(i)"),
    ("starred_strings", "a=1;print('12'.replace(str(a),'5'))", 'a=1;print("12".replace(*f"{a}5"))'),
    ("token_edits", "exec('print((1))')", "exec('print(1)')"),
    ("alias", "print(1);print(2);print(3)", "a=print;a(1);a(2);a(3)"),
    ("arithmetic", 'print(ord("a"))', "print(97)"),
    ("assignments", "a=0;c=1;b=0;print(a,b,c)", "a=b=0;c=1;print(a,b,c)"),
    ("assignments", "a,b=1,2;print(a,b)", "a=1;b=2;print(a,b)"),
    (
        "attributes",
        "class C:\n def size(s):return 1\nprint(C().size())",
        "class C:\n def a(s):return 1\nprint(C().a())",
    ),
    ("character_edits", 'print("a  b".split())', 'print("a b".split())'),
    ("character_edits", 'sum2=1;exec("print(sum2)")', 'a=1;exec("print(a)")'),
    ("comparisons", "a=2;print(1<a and a<3)", "a=2;print(1<a<3)"),
    ("constants", "k=5;print(k*2)", "print(5*2)"),
    ("constants", "a,b=1,[];print(a,b)", "b=[];print(1,b)"),
    ("constants", "print(60*60)", "print(3600)"),
    (
        "decoration",
        'def f(a:int)->int:\n "Twice."\n b:int=a*2\n pass\n return b\nprint(f(2))',
        "def f(a):b=a*2;return b\nprint(f(2))",
    ),
    (
        "decoration",
        "from dataclasses import*\n@dataclass\nclass P:x:list[int]\nprint(P(1).x)",
        "from dataclasses import*\n@dataclass\nclass P:x:0\nprint(P(1).x)",
    ),
    (
        "defaults",
        "def f(a):\n b=0\n while a:a-=1;b+=2\n return b\nprint(f(2))",
        "def f(a,b=0):\n while a:a-=1;b+=2\n return b\nprint(f(2))",
    ),
    ("defaults", "f=lambda a,b=0:a;print(f(2))", "f=lambda a:a;print(f(2))"),
    ("defaults", "f=lambda a,b=7:a*b;print(f(2))", "f=lambda a:a*7;print(f(2))"),
    ("drop_part", "print(int(abs(3)))", "print(3)"),
    ("drop_part", 'print("a b".split(" "))', 'print("a b".split())'),
    ("drop_statement", "a=1\nif a:print(a)", "a=1;print(a)"),
    ("drop_statement", "a=1;print(2)", "print(2)"),
    ("exec_loops", "for i in range(3):print(1)", 'exec("print(1);"*3)'),
    (
        "factoring",
        'c=1;print(len("a")+1if c else len("bc")+1)',
        'c=1;print(len("a"if c else"bc")+1)',
    ),
    ("factoring", "if 1:a=1;print(a)\nelse:a=2;print(a)", "if 1:a=1\nelse:a=2\nprint(a)"),
    ("formatting", 'a=5;print(f"{a:02d}%")', 'a=5;print("%02d%%"%a)'),
    ("formulas", "a=5;print([0,1,0,1,0,1][a])", "a=5;print(a%2)"),
    ("imports", "import math;print(math.gcd(4,6))", "from math import*;print(gcd(4,6))"),
    ("imports", "from math import gcd;print(gcd(4,6))", "import math;print(math.gcd(4,6))"),
    ("imports", "import re;import os;print(re.I,os.sep)", "import re,os;print(re.I,os.sep)"),
    (
        "indexes",
        's="abc";print([s[i]+s[i+1]for i in range(len(s)-1)])',
        's="abc";print([b+a for a,b in zip(s[1:],s)])',
    ),
    (
        "indexes",
        's="ab"\nfor i in range(len(s)):print(i,s[i])',
        's="ab"\nfor i,a in enumerate(s):print(i,a)',
    ),
    ("inline", "f=lambda a:a*2;print(f(3),f(4))", "print(3*2,4*2)"),
    ("inline", "def f(a):b=a+1;return b*b\nprint(f(2))", "a=2;b=a+1;print(b*b)"),
    ("lambdas", "def f(a):return a+1\nprint(f(1))", "f=lambda a:a+1;print(f(1))"),
    ("literals", "print(1000000007)", "print(10**9+7)"),
    ("literals", 'print(["ab","cd","ef"])', 'print("ab cd ef".split())'),
    ("literals", 'print("ababababab")', 'print("ab"*5)'),
    ("literals", "print(True)", "print(1>0)"),
    (
        "loops",
        "t=0\nfor i in 1,2,3:\n if i>1:t+=i\nprint(t)",
        "t=0;t+=sum(i for i in(1,2,3)if i>1);print(t)",
    ),
    (
        "loops",
        "def f(x):\n for i in x:\n  if i<0:return 0\n return 1\nprint(f([1]))",
        "def f(x):return 1if all(i>=0for i in x)else 0\nprint(f([1]))",
    ),
    ("main", 'if __name__=="__main__":print(1)', "print(1)"),
    (
        "main",
        "def f():return a\ndef m():a=2;print(a,f())\na=1;m()",
        "def f():return a\na=1;b=2;print(b,f())",
    ),
    ("mapping", 'for c in"12":print(int(c)*int(c))', 'for c in map(int,"12"):print(c*c)'),
    ("mapping", 'a,b="12";print(int(a)+int(b))', 'a,b=map(int,"12");print(a+b)'),
    (
        "match_cases",
        "x=2\nmatch x:\n case 1|2:print(1)\n case _:print(0)",
        "x=2\nif x in(1,2):print(1)\nelse:print(0)",
    ),
    ("operators", "a=0;print(a==0+0,a==1)", "a=0;print(a==0+0,a>1)"),
    ("operators", "print(1and 3)", "print(1*3)"),
    ("positional", "def f(a,b):print(a-b)\nf(3,b=1)", "def f(a,b):print(a-b)\nf(3,1)"),
    ("refusals", 'a=1\nif a<0:raise ValueError("no")\nprint(a)', "a=1;print(a)"),
    ("refusals", 'try:print(1)\nexcept ValueError:exit("no")', "print(1)"),
    (
        "rename",
        "def twice(number):return number*2\nprint(twice(4))",
        "def a(b):return b*2\nprint(a(4))",
    ),
    ("rename", 'total=0;exec("total+=1;"*3);print(total)', 'a=0;exec("a+=1;"*3);print(a)'),
    ("rename", 'total=7;print(f"{total=}")', 'a=7;print(f"total={a!r}")'),
    ("reorder", "a=2;print(a*(a*3))", "a=2;print(a*a*3)"),
    ("reorder", 'a=1\nfor i in"ab":print(i)\nb=2', 'a=1;b=2\nfor i in"ab":print(i)'),
    ("reuse", "a=1;b=a+1;print(b)", "a=1;a=a+1;print(a)"),
    ("sequences", 'print(max("aB",key=lambda c:c.lower()))', 'print(max("aB",key=str.lower))'),
    (
        "shared_clauses",
        "print([i*j for i in range(3)for j in range(3)])",
        "a=range(3);print([i*j for i in a for j in a])",
    ),
    ("shortcuts", 'print("a"in["a","e"])', 'print("a"in"ae")'),
    ("stand_ins", 'a=3;print(len("abc"))', "a=3;print(a)"),
    ("stand_ins", "print(20>10)", "print(20>9)"),
    ("substitution", "b=[2];a=b[0]+1;print(a,a)", "b=[2];print(b[0]+1,b[0]+1)"),
    ("substitution", "a=1;a+=2;print(a)", "a=1+2;print(a)"),
    ("temporaries", 'a=len("xy");print(a+1)', 'print(len("xy")+1)'),
    ("token_edits", "print((1+2)+0)", "print(1+2+0)"),
    ("token_edits", "print(3//1)", "print(3*1)"),
    ("token_edits", "print(1+2)", "print(2+1)"),
    ("unfold", "f=lambda a:1if a else None;print(f(0))", "def f(a):\n if a:return 1\nprint(f(0))"),
    (
        "unused",
        "import os,re\nk=[1]\ndef f():f()\nprint(re.I.value)",
        "import re;print(re.I.value)",
    ),
    (
        "walrus",
        's=" ab"\nwhile s:print(end=s[0].strip());s=s[1:]',
        's=" ab"\nwhile s:=s[1:]:print(end=s[0].strip())',
    ),
    ("walrus", "print(a:=(b:=2)>1,a,b)", "print((b:=2)>1,b>1,b)"),
    ("walrus", 'a=len("xy");print(a*a)', 'print((a:=len("xy"))*a)'),
    ("walrus", 'print(len("xy"),len("xy"))', 'print(a:=len("xy"),a)'),
]
LEFT_ALONE = {
    "a loop that may go deep stays": (
        "recursion",
        "def f(a):\n t=0\n while a:t+=a;a-=1\n return t",
    ),
    "a list that is used whole stays": ("scalars", "p=[1,2];p[0]+=1;print(p)"),
    "the start of a list that grows stays": ("scalars", "p=[1,2];p+=3,;print(p[0])"),
    "assignments to different names stay": ("rolling", "a=1;b=2"),
    "a name used once gets none": ("alias", "print(1)"),
    "a value that is also used whole keeps its name": ("bound_methods", "d={};d.get(1);d.get(d)"),
    "a name that is also used alone stays": ("regrouping", "[max(a,b)-a for a,b in x]"),
    "an update that no start leads from stays": ("stepping", "t=1\nfor c in s:print(t);t*=2"),
    "a default that can change stays": ("defaults", "f=lambda a,b=[]:b.append(a)"),
    "a swap is not split": ("assignments", "a,b=b,a"),
    "lists are not shared": ("assignments", "a=[];b=[]"),
    "a library attribute stays": ("attributes", 'print("a".upper())'),
    "a list or a changing name stays": ("constants", "a=[];b=1;b+=1;print(a,b)"),
    "a huge value is not worked out": ("constants", "a=lambda:9**9999999"),
    "a counter that jumps stays": ("counters", "while i<9:i*=2;i+=1"),
    "a docstring that is read stays": ("decoration", 'def f():"Hi"\nprint(f.__doc__)'),
    "a value that needs a parameter stays": ("defaults", "def f(a):b=a+1;return b"),
    "a loop that reads its counter stays": ("exec_loops", "for i in range(3):print(i)"),
    "the else of a loop that breaks stays": ("flow", 'for i in"ab":break\nelse:print(1)'),
    "a format that percent lacks stays": ("formatting", 'print(f"{a:^5}")'),
    "a loop that stops early stays": ("indexes", "for i in range(len(s)-2):print(s[i])"),
    "a recursive function stays": ("inline", "f=lambda a:a and f(a-1);print(f(2))"),
    "a result that was thrown away is not returned": ("lambdas", "def f(a):a.pop()"),
    "a main that returns early stays": ("main", "def m():\n if 1:return\n print(1)\nm()"),
    "a value also used as it is stays": ("mapping", 'for c in"12":print(int(c),c)'),
    "a pattern with structure stays": ("match_cases", "match x:\n case[a,b]:print(a)"),
    "arguments out of order keep their names": ("positional", "def f(a,b):print(a-b)\nf(b=3,a=1)"),
    "an error that is caught and handled stays": (
        "refusals",
        "try:\n if a:raise KeyError\nexcept KeyError:print(1)",
    ),
    "a successful exit stays": ("refusals", "if a:print(1);exit()"),
    "a program that lists its names is left alone": (
        "rename",
        "total=0;print(dir()[-1],total,total)",
    ),
    "a name built at run time stays": ("rename", 'total=3;print(eval("tot"+"al"))'),
    "a name still in use stays": ("reuse", "a=1;b=a+1;print(a,b)"),
    "a range that depends on the loop stays": (
        "shared_clauses",
        "print([1for k in x for i in range(k)for j in range(k)])",
    ),
    "input is not read twice": ("substitution", "a=input();print(a,a)"),
    "a value is not carried past a change": ("substitution", "a=b[0];b.pop(0);print(a)"),
    "effects keep their order": ("temporaries", "a=input();print(input(),a)"),
    "a value is not moved into a branch": ("temporaries", "a=input();print(b and a)"),
    "a length whose value matters stays": ("truth", "print(len(x))"),
    "a comprehension that calls no def stays": ("unfold", "def f(x):return sum(i for i in x)"),
    "a call is kept for its effect": ("unused", "a=print(1)"),
}


@pytest.mark.parametrize(("rewrite", "before", "after"), PROPOSED)
def test_a_rewrite_offers_a_version_that_prints_the_same(rewrite, before, after):
    assert after in proposals(rewrite, before)
    assert printed(after) == printed(before) != ""


@pytest.mark.parametrize("reason", LEFT_ALONE)
def test_a_rewrite_holds_back(reason):
    assert proposals(*LEFT_ALONE[reason]) == []


def test_a_function_that_must_keep_its_name_recurses_by_another():
    before = "total=lambda n:n and n+total(n-1)"
    assert proposals("own_name", before, "total") == ["total=a=lambda n:n and n+a(n-1)"]
    assert proposals("own_name", "total=lambda n:n", "total") == []


@pytest.mark.parametrize(
    "joined",
    ["B and not A and not C", "not(A or B)and C", "A and B or C", "A!=B", "not A and B", "A&B|C"],
)
def test_conditions_joined_another_way_agree_in_every_row(joined):
    for letter in "ABC":
        joined = joined.replace(letter, f"({letter.lower()} in x)")
    rows = [{*chosen} for count in range(4) for chosen in combinations("abc", count)]

    def table(source):
        return [eval(source, {"a": "a", "b": "b", "c": "c", "x": row}) for row in rows]

    proposed = proposals("truth_tables", f"[{joined}]")
    assert proposed
    assert {each: table(each) for each in proposed} == dict.fromkeys(proposed, table(f"[{joined}]"))


def test_every_rewrite_has_examples_here_or_in_its_tables():
    tabled = {
        name
        for name in discover()
        if hasattr(sys.modules[f"golfkit.shorten.rewrites.{name}"], "table")
    }
    assert discover().keys() == tabled | {rewrite for rewrite, *_ in PROPOSED} | {
        "by_values",
        "closed_values",
        "truth_tables",
        "own_name",
    }
