"""The rewrites that are code rather than tables, and the code that rewrites must leave alone."""

import pytest

from shorten.proposals import printed, proposals

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

PROPOSED = [
    ("assign on the way", 'a=len("xy");print(a*a)', 'print((a:=len("xy"))*a)'),
    (
        "change the parameters",
        'f=lambda a,b:[*zip(a,b)];print(f("a","b"))',
        'f=lambda*a:[*zip(*a)];print(f("a","b"))',
    ),
    ("change the parameters", "f=lambda a,b=0:a;print(f(2))", "f=lambda a:a;print(f(2))"),
    ("change the parameters", "f=lambda a,b=7:a*b;print(f(2))", "f=lambda a:a*7;print(f(2))"),
    (
        "drop a check for invalid input",
        'a=1\nif a<0:raise ValueError("no")\nprint(a)',
        "a=1;print(a)",
    ),
    ("drop a check for invalid input", 'try:print(1)\nexcept ValueError:exit("no")', "print(1)"),
    ("drop a statement or a guard", "a=1;print(2)", "print(2)"),
    ("drop a statement or a guard", "a=b=1;print(a)", "a=1;print(a)"),
    (
        "drop annotations and docstrings",
        'def f(a:int)->int:\n "Twice."\n b:int=a*2\n pass\n return b\nprint(f(2))',
        "def f(a):b=a*2;return b\nprint(f(2))",
    ),
    (
        "drop annotations and docstrings",
        "from dataclasses import*\n@dataclass\nclass P:x:list[int]\nprint(P(1).x)",
        "from dataclasses import*\n@dataclass\nclass P:x:0\nprint(P(1).x)",
    ),
    ("drop part of an expression", "print(int(abs(3)))", "print(3)"),
    (
        "import more briefly",
        "import re;import os;print(re.I,os.sep)",
        "import re,os;print(re.I,os.sep)",
    ),
    ("inline a function", "def f(a):b=a+1;return b*b\nprint(f(2))", "a=2;b=a+1;print(b*b)"),
    ("join or split assignments", "a,b=1,2;print(a,b)", "a=1;b=2;print(a,b)"),
    (
        "loop over items, not positions",
        's="ab"\nfor i in range(len(s)):print(i,s[i])',
        's="ab"\nfor i,a in enumerate(s):print(i,a)',
    ),
    (
        "loop over items, not positions",
        's="abc";print([s[i]+s[i+1]for i in range(len(s)-1)])',
        's="abc";print([a+b for a,b in zip(s,s[1:])])',
    ),
    (
        "loop over a slice",
        's="abcde";n=1;print([s[i]for i in range(n,n+2)])',
        's="abcde";n=1;print([a for a in s[n:n+2]])',
    ),
    (
        "loop over a slice",
        's="abcde";print([s[~i]+s[i]for i in range(2)])',
        's="abcde";print([a+b for a,b in zip(s[::-1][:2],s)])',
    ),
    (
        "loop to comprehension",
        "a=0\nfor i in 1,4,6:\n if i%2<1:a=i;break\nprint(a)",
        "a=0;a=next((i for i in(1,4,6)if i%2<1),a);print(a)",
    ),
    (
        "put a value in place of its name",
        "a=2;b=3;c=a;a=b*b;b=c+1;print(a,b)",
        "a=2;b=3;a,b=b*b,a+1;print(a,b)",
    ),
    (
        "put a value in place of its name",
        "a=7;b=0;c=a//2;a%=2;b+=c;print(a,b)",
        "a=7;b=0;b+=a//2;a%=2;print(a,b)",
    ),
    (
        "change the parameters",
        'f=lambda a,b:a.count(b);print(f("aba","a"))',
        'f=str.count;print(f("aba","a"))',
    ),
    ("change the parameters", "f=lambda a,b:max(a,b);print(f(1,2))", "f=max;print(f(1,2))"),
    (
        "change the parameters",
        "f=lambda a,b,c:a+max(b,c);print(f(1,2,3))",
        "f=lambda a,*b:a+max(*b);print(f(1,2,3))",
    ),
    (
        "loop to comprehension",
        "def f(x):\n for i in x:\n  if i<0:return 0\n return 1\nprint(f([1]))",
        "def f(x):return 1if all(i>=0for i in x)else 0\nprint(f([1]))",
    ),
    (
        "loop to comprehension",
        "t=0\nfor i in 1,2,3:\n if i>1:t+=i\nprint(t)",
        "t=0;t+=sum(i for i in(1,2,3)if i>1);print(t)",
    ),
    ("put a constant in place", "a=b=1;a+=1;print(a,b)", "a=1;a+=1;print(a,1)"),
    ("put a constant in place", "print(60*60)", "print(3600)"),
    ("put a value in place of its name", "b=[2];a=b[0]+1;print(a,a)", "b=[2];print(b[0]+1,b[0]+1)"),
    (
        "share what two branches repeat",
        "if 1:a=1;print(a)\nelse:a=2;print(a)",
        "if 1:a=1\nelse:a=2\nprint(a)",
    ),
    ("shorten names", "def f(dir):return dir*2\nprint(f(1))", "def a(b):return b*2\nprint(a(1))"),
    (
        "shorten names",
        "def twice(number):return number*2\nprint(twice(4))",
        "def a(b):return b*2\nprint(a(4))",
    ),
    ("shorten names", 'total=0;exec("total+=1;"*3);print(total)', 'a=0;exec("a+=1;"*3);print(a)'),
    ("shorten names", 'total=7;print(f"{total=}")', 'a=7;print(f"total={a!r}")'),
    ("simplify arithmetic", 'print(ord("a"))', "print(97)"),
    ("write a literal more briefly", "print(1000000007)", "print(10**9+7)"),
    ("write a literal more briefly", "print(True)", "print(1>0)"),
    ("write a literal more briefly", 'print(["ab","cd","ef"])', 'print("ab cd ef".split())'),
]
LEFT_ALONE = {
    "a name used once gets none": ("name what is repeated", "print(1)"),
    "a default that can change stays": ("change the parameters", "f=lambda a,b=[]:b.append(a)"),
    "a swap is not split": ("join or split assignments", "a,b=b,a"),
    "lists are not shared": ("join or split assignments", "a=[];b=[]"),
    "a list or a changing name stays": ("put a constant in place", "a=[];b=1;b+=1;print(a,b)"),
    "a huge value is not worked out": ("put a constant in place", "a=lambda:9**9999999"),
    "a counter that jumps stays": ("count a loop another way", "while i<9:i*=2;i+=1"),
    "a docstring that is read stays": (
        "drop annotations and docstrings",
        'def f():"Hi"\nprint(f.__doc__)',
    ),
    "a value that needs a parameter stays": ("change the parameters", "def f(a):b=a+1;return b"),
    "the else of a loop that breaks stays": (
        "simplify control flow",
        'for i in"ab":break\nelse:print(1)',
    ),
    "a bound that may be negative takes a guess": (
        "loop over items, not positions",
        "for i in range(len(s)-2):print(s[i])",
    ),
    "a loop that wraps round to the last item stays": (
        "loop over items, not positions",
        "for i in range(len(s)):print(s[i-1])",
    ),
    "a recursive function stays": ("inline a function", "f=lambda a:a and f(a-1);print(f(2))"),
    "a result that was thrown away is not returned": ("def to lambda", "def f(a):a.pop()"),
    "a main that returns early stays": ("unwrap main", "def m():\n if 1:return\n print(1)\nm()"),
    "an error that is caught and handled stays": (
        "drop a check for invalid input",
        "try:\n if a:raise KeyError\nexcept KeyError:print(1)",
    ),
    "a successful exit stays": ("drop a check for invalid input", "if a:print(1);exit()"),
    "a program that lists its names is left alone": (
        "shorten names",
        "total=0;print(dir()[-1],total,total)",
    ),
    "a name built at run time stays": ("shorten names", 'total=3;print(eval("tot"+"al"))'),
    "input is not read twice": ("put a value in place of its name", "a=input();print(a,a)"),
    "a value is not carried past a change": (
        "put a value in place of its name",
        "a=b[0];b.pop(0);print(a)",
    ),
    "effects keep their order": ("inline a temporary", "a=input();print(input(),a)"),
    "a value is not moved into a branch": ("inline a temporary", "a=input();print(b and a)"),
    "a length whose value matters stays": ("use a truth value directly", "print(len(x))"),
    "a call is kept for its effect": ("drop what nothing reads", "a=print(1)"),
}


@pytest.mark.parametrize(("rewrite", "before", "after"), PROPOSED)
def test_a_rewrite_offers_a_version_that_prints_the_same(rewrite, before, after):
    assert after in proposals(rewrite, before)
    assert printed(after) == printed(before) != ""


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("fact=lambda n:n<1or n*fact(n-1)", "fact=a=lambda n:n<1or n*a(n-1)"),
        ("def fact(n):return n<1or n*fact(n-1)", "def a(n):return n<1or n*a(n-1)\nfact=a"),
    ],
)
def test_the_function_that_cases_call_calls_itself_by_a_letter(before, after):
    assert proposals("name what is repeated", before, function="fact") == [after]
    assert printed(f"{after}\nprint(fact(5))") == "120\n"


def test_a_break_is_not_taken_to_leave_the_outer_loop_too():
    source = "a=0\nfor i in 1,2:\n for j in 3,4:a=i*j;break\nprint(a)"
    assert {printed(each) for each in proposals("loop to comprehension", source)} == {"6\n"}


@pytest.mark.parametrize("reason", LEFT_ALONE)
def test_a_rewrite_holds_back(reason):
    assert proposals(*LEFT_ALONE[reason]) == []
