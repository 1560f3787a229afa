"""Random programs full of what trips a careless rewrite, and all that a program shows as it runs.

They have globals, closures, generators, aliases, methods that change their object, shadowed
built-ins, odd floats and exceptions. Statements come in the shapes that rewrites look for, with
such things in the holes. Some define a function for cases to call, as an entry does.
"""

import builtins
import contextlib
import random
import re
import textwrap
import warnings
from collections.abc import Generator
from typing import Any

NUMBERS = ("total", "count", "k")  # globals that helpers read and set
LISTS = ("items", "same")  # two names for one list
FUNCTION = "solve"
ODD_FLOATS = ("1e999", "-1e999", "-0.0", ".1", "1e999-1e999", "1e308*10", "5e-324", "2**.5")

# A helper is added to a program that names it.
HELPERS = {
    "step": "def step():\n global total\n total+=3\n return total",
    "bonus": "def bonus(width):\n global total\n total*=2\n return width>1",
    "peek": "def peek():return k+count",
    "noisy": "def noisy(value):\n print('saw',value)\n return value",
    "grow": "def grow(value):\n items.append(value)\n return len(items)",
    "area": "def area(width,height=2):return width*10-height",
    "tick": "def counter():\n calls=0\n def inner():\n  nonlocal calls\n  calls+=1\n"
    "  return calls\n return inner\ntick=counter()",
    "feed": "def source():\n global count\n while 1:\n  count+=1\n  yield count\nfeed=source()",
    "lazy": "lazy=(each*k+total for each in items[:3])",
    "stream": "stream=map(lambda each:print(each)or each,range(1,40))",
    "Box": "class Box:\n size=2\n def __init__(self,size):self.size=size\n"
    " def __add__(self,other):\n  global k\n  k+=1\n  return self.size+other\n"
    " def __getitem__(self,key):return print(key)or 1\n def get(self):return k",
    "Point": "from dataclasses import dataclass\n@dataclass\nclass Point:\n across:int\n up:int=0",
    "table": "from collections import defaultdict\ntable=defaultdict(int)",
    "math": "import math",
    "gcd": "from math import gcd",
    "pi": "from math import*",
}
SHADOWS = (
    "dict=lambda*given,**named:len(given)+len(named)",
    "def len(value):\n global k\n k+=1\n return 2",
    "def zip(*rows):return[(7,7)]",
    "enumerate=lambda row,start=0:[(start,9)]",
    "abs=lambda value:print('abs')or 5",
    "shown=print\ndef print(*values):\n shown(*values)\n return 4",
    "sum=max",
)

# In a form, a word after `$` is drawn anew; one with a digit is drawn once for the whole form.
NUMBER_FORMS = (
    *("$n+$n", "$n-$n", "$n*$n", "($n)//($n)", "$n%3", "-$n", "($n if $c else $n)", "abs($n)"),
    *("step()", "peek()", "noisy($n)", "grow($n)", "tick()", "next(feed)", "next(stream)"),
    *("sum(lazy)", "len($l)", "sum($l)", "$l[0]", "$l[-1]", "$l.pop()", "$l.count(1)", "Box(2)+$n"),
    *("area($n,height=$n)", "area(width=$n)", "area(**{'width':$n})", "area(height=$n,width=$n)"),
    *("($v:=$n)", "sum(($v:=each)for each in $l)", "max(each+$v for each in(1,2))", "table[$n]"),
    *("len(table)", "math.gcd(12,18)", "gcd(8,12)", "int(pi)", "(lambda:$v)()", "missing", "$v"),
    *("1000000", "60*60", "Box(1)[0:2]", "Box(1).get()", "($n or $n)", "($v if $v1 else $n)"),
)
CONDITION_FORMS = (
    *("$n>1", "$n==$n", "bonus($n)", "not $n", "$c and $c", "$c or $c", "not $c and not $c"),
    *("not $c or not $c", "$n in[1,2,$n]", "not $n in $l", "True", "False", "$l", "$v is $v"),
)
VALUE_FORMS = (
    *("$n", "$n", "$n", "$c", "$l", "$f", "($f,)*2", "($f)*0", "-($f)", "'ab'*2", "'abababab'"),
    *(
        "['ab','cd','ef']",
        "['a','b','c']",
        "[1,2,3,4,5,6]",
        "{9,1,17,25,33}",
        "$l[0:2]",
        "$l[0::2]",
    ),
    *("{'a':$n,'b':2,'c':3,'d':4}", "{1:'a',2:'b',3:'c',4:$n}", "Point($n)", "f'{$v=} {$n}'"),
    *("(...,)*2", "1j*2", "$v1 if $v1 else $n", "$n if $v1 else $v1", "eval('k+1')", "[*lazy]"),
    "$n1 if $c else($n1 if $c else $n)",
)
SIMPLE_FORMS = (
    *("print($x)", "print($x)", "print($x,$x)", "$v=$n", "$v+=$n", "$l.append($n)", "$l[0]=$n"),
    *("$v,$v=$n,$n", "$t1,$v=$n,$n\nprint($t1)", "$v,$t1=2,$x\nprint($t1)", "$v=$v=0", "pass"),
    *("$t1=$x\nprint($t1)", "$t1=$n\nprint($n+$t1)", "$t1=$n\nprint($x,$t1)", "$t1=$n\n$v+=$t1"),
    *("$t1=$n\n$v=$n*$t1", "$t1=$x\nprint([$t1 for each in $l])", "$t1=$n\nprint($c and $t1)"),
    *(
        "$t1=5\nprint($t1*$n)",
        "$t1=$f\nprint($t1,$t1)",
        "$t1=len\nprint($t1($l))",
        "$t=$x",
        "'note'",
    ),
    *("$t1=0\n$t2=1\n$t3=0\n$t1+=$n\nprint($t1,$t2,$t3)", "$t1:int=$n\nprint($t1)", "import re"),
    *("$t1=(each*$v1 for each in $l[:2])\n$v1,$t2=2,sum($t1)\nprint($t2)", "$t:noisy(1)=2"),
    *("$t1=[1,2]\n$t2=$t1\n$t2+=[$n]\nprint($t1)", "print($x,'again','again','again','again')"),
)
COMPOUND_FORMS = (
    *("if $c:$b", "if $c:$b\nelse:$b", "if not $c:$b\nelse:$b", "if $c:\n if $c:$B"),
    *(
        "if $c:$v1+=$n\nelse:$v1+=$n",
        "if $c:$v1=$n\nelse:$v1=$n",
        "if $c:print($x)\nelse:print($x)",
    ),
    *("if $c:noisy($n)", "if $c:$v1=1\nelif $c:$v1=1\nelse:$b", "for each in[$n,$n]:$b"),
    "for each in 1,2,3:\n if $c:break\n print($x)\nelse:$b",
    "for each in 1,2:\n print($x)\n if $c:continue\n $v+=each",
    "for each in 1,2:print($x)\nelse:$b",
    "$t1=3\nwhile 1:\n if $t1<1 or $c:break\n $t1-=1;print($x)",
    *("try:$b\nexcept(ArithmeticError,LookupError,NameError):$b", "try:$b\nfinally:print($v)"),
    "try:$b\nexcept Exception as error:print(error)",
    "try:import nothing_of_the_kind\nexcept ImportError:print(0)",
    "def $t1(value):return value+$n\nprint($t1($n),$t1(value=$n))",
    "def $t1(value:int,other=$n)->int:\n 'Prose.'\n print(value,other)\n$t1($n,other=$n)",
    "def $t1(value):\n if $c:return value\n else:return $x\nprint($t1($n))",
    "def $t1():\n if $c:return 1\n if $c:return 1\n return None\nprint($t1())",
    "def $t1():print($x)\nprint($t1())",
    "def $t1():return $t2\n$e\n$t2=7\nprint($t1())",
    "def $t1():\n try:yield 1\n finally:print('freed')\n$t2=$t1()\nprint(next($t2))\nprint($x)",
    "def $t(value=$n):pass",
    "class $t1:\n k=$n\n $t2=k\n other=$t2+1\n def get(self):return k\nprint($t1.k,$t1().get())",
    "match $n:\n case 1|100000:print(1)\n case $t1:print($t1)",
)
# Each ends, as it calls itself only with a smaller `size`.
FUNCTION_FORMS = (
    *("solve=lambda size:size and solve(size-1)+$n", "solve=lambda size,other=$n:other+$n"),
    *("def solve(size):$b\n return size and solve(size-1)+$n", "def solve(size):$b\n return $x"),
    "def solve(size,seen=[]):\n seen+=[$n]\n return size and solve(size-1)or seen",
    "def solve(size):\n if size:yield from solve(size=size-1)\n yield $n",
    "def solve(size):\n def $t1():return solve(size-1)\n return size and $t1()+$n",
    "def solve(size):\n solve.last=$n\n return size and solve(size-1)+solve.last",
    "def solve(size):return size and solve(size-1)or solve.__name__",
    "from functools import cache\n@cache\ndef solve(size):return size and solve(size-1)+$n",
    "from functools import cache\nsolve=cache(lambda size:size and solve(size-1)+solve(0)+$n)",
    "def $t1(inner):return lambda size:print(size)or inner(size)\n"
    "@$t1\ndef solve(size):return size and solve(size-1)+$n",
    "def solve(size):return size and solve(size-1)+1\n$t1=solve\nsolve=lambda size:$t1(size)*2",
    "if $c:solve=lambda size:size and solve(size-1)+$n\nelse:solve=abs",
    "def solve(size):return size and $t1(size)+solve(0)\ndef $t1(size):return solve(size-1)+$n",
    "solve=lambda size:size and solve(size-1)+(lambda solve:solve)($n)",
    "$t1=solve=lambda size:size and $t1(size-1)+solve(0)+$n",
)


class Writer:
    def __init__(self, chance: random.Random) -> None:
        self._chance, self._names = chance, 0
        # Few kinds of thing in one program, as any class or `try` rules many rewrites out.
        self._forms = {
            kind: chance.sample(forms, min(len(forms), count))
            for kind, forms, count in (
                ("n", NUMBER_FORMS, chance.randint(2, 6)),
                ("c", CONDITION_FORMS, 4),
                ("x", VALUE_FORMS, 5),
                ("s", SIMPLE_FORMS, 5),
                ("S", COMPOUND_FORMS, 3),
            )
        }

    def program(self) -> str:
        chance = self._chance
        body = "\n".join(self._statement(2) for _ in range(chance.randint(1, 3)))
        body += f"\nprint({','.join(NUMBERS)},items)"
        if chance.random() < 0.25:
            declared = f" global {','.join(NUMBERS)}\n" * chance.randrange(2)
            local = "" if declared else f" {','.join(chance.sample(NUMBERS, 2))}=4,5\n"
            call = chance.choice(("main()", "if __name__=='__main__':main()"))
            body = f"def main():\n{declared}{local}{textwrap.indent(body, ' ')}\n{call}"
        if chance.random() < 0.25:
            parts = self._filled(chance.choice(FUNCTION_FORMS), 1), body
            body = "\n".join(chance.sample(parts, 2))
        helpers = [code for word, code in HELPERS.items() if re.search(rf"\b{word}\b", body)]
        shadows = [each for each in SHADOWS if chance.random() < 0.04]
        start = "total=1\ncount=0\nk=3\nitems=same=[1,2,3,4]"
        return "\n".join([start, *helpers, *shadows, body])

    def _statement(self, depth: int) -> str:
        kind = "S" if depth and self._chance.random() < 0.45 else "s"
        return self._filled(self._chance.choice(self._forms[kind]), depth)

    def _filled(self, form: str, depth: int) -> str:
        drawn: dict[str, str] = {}

        def hole(found: re.Match[str]) -> str:
            if found[0] not in drawn or not found[2]:
                drawn[found[0]] = self._drawn(found[1], depth)
            return drawn[found[0]]

        return re.sub(r"\$([a-zA-Z])(\d?)", hole, form)

    def _drawn(self, kind: str, depth: int) -> str:
        chance = self._chance
        if kind in "bB":
            block = "\n".join(self._statement(depth - 1) for _ in range(chance.randint(1, 2)))
            return "\n" + textwrap.indent(block, " " * (1 + (kind == "B")))
        if kind == "t":
            self._names += 1
            return f"name_{self._names}"
        if kind == "e":
            return chance.choice(("pass", f"print(name_{self._names - 1}())", "print(1)"))
        if choices := {"v": NUMBERS, "l": LISTS, "f": ODD_FLOATS}.get(kind):
            return chance.choice(choices)
        if kind != "x" and (depth < 0 or (kind == "n" and chance.random() < 0.45)):
            return chance.choice((*NUMBERS, *NUMBERS, "0", "1", "2"))
        return self._filled(chance.choice(self._forms[kind]), min(depth, 1) - (kind != "x"))


def program(seed: int) -> str:
    """One that compiles."""
    chance = random.Random(seed)
    while not compiled(text := Writer(chance).program()):
        pass
    return text


def compiled(text: str) -> Any:
    with warnings.catch_warnings(action="ignore"), contextlib.suppress(SyntaxError):
        return compile(text, "entry.py", "exec", dont_inherit=True)
    return None


def function_of(text: str) -> str | None:
    return FUNCTION if FUNCTION in text else None


def shown(code: Any, function: str | None) -> tuple[str, bool]:
    """What the code prints and its function returns, and whether it ends in an error."""
    lines, has_failed = list[str](), False

    def say(*values: object) -> None:
        lines.append(" ".join(map(str, values)))

    space: dict[str, Any] = {"__builtins__": vars(builtins) | {"print": say}}
    space["__name__"] = "entry" if function else "__main__"
    try:
        exec(code, space)
        if function:
            for size in 2, 0, 2:
                answer = space[function](size)
                say([*answer] if isinstance(answer, Generator) else answer)
    except Exception:
        has_failed = True
    return "\n".join(lines), has_failed
