"""Which code is known only to compute, so that its results may be remembered."""

import zlib

import pytest

from golfkit.course import scripts
from golfkit.course.mentions import Mentions
from golfkit.course.purity import is_pure_script, is_pure_solution
from support import ROOT

IMPURE_ANYWHERE = [
    "import subprocess",
    "import os;os.system('v')",
    "import os as o;o.environ",
    "from os import getenv",
    "from os import*;listdir()",
    "import os.path",
    "import os;o=os",
    "from pathlib import Path",
    "import glob",
    "import ctypes",
    "import sqlite3",
    "import socket",
    "import datetime",
    "import a_library_that_nobody_listed",
    "from . import sibling",
    "def f():\n import time\n return time.time()",
    "from time import*;time()",
    "import random;random.random()",
    "from random import*;choice('ab')",
    "from random import Random;Random()",
    "import random;random.Random(None)",
    "import io;io.open('x')",
    "import contextlib;contextlib.os",
    "import statistics;statistics.random.random()",
    "import fractions;fractions.sys.modules['os']",
    "open('/etc/hostname')",
    "[*map(open,'ab')]",
    "id(0)",
    "__import__('os')",
    "exec('import random;random.random()')",
    "exec('import %s'%'uuid')",
    "import time;exec('if 1:time.time()+'+'1')",
    "eval('eval(\"open(x)\")')",
    "vars()['__builtins__']",
    "exec(bytes(c-1 for c in b'jnqpsu!pt'))",
]
PURE_ANYWHERE = [
    "import re,math as m;re.sub('a','b','import os');m.pi",
    "from collections.abc import Iterator",
    "from itertools import*;[*product('ab')]",
    "import random;chance=random.Random(1);chance.random()",
    "from random import Random;random=Random(1);random.choice('ab')",
]
PURE_IN_A_RUN = [
    "input()",
    "import sys;sys.argv",
    "import fractions as f;f.sys.argv",
    "open(0).read()",
    "from time import*;sleep(1)",
    "exec('print(*open(0));'*2)",
    "exec('x=%s'%input())",
]


def is_pure_as_script(code):
    found = Mentions()
    assert found.read(code)
    return is_pure_script(found, lambda name: False)


def packed_forms(code):
    data = zlib.compress(code.encode(), wbits=-9).decode("latin-1")
    pairs = (code + " " * (len(code) % 2)).encode().decode("utf-16-le")
    return [
        f"import zlib;exec(zlib.decompress(bytes({data!r},'L1'),-9))".encode(),
        f"exec(bytes({pairs!r},'u16')[2:])".encode(),
    ]


@pytest.mark.parametrize("code", IMPURE_ANYWHERE)
def test_what_may_reach_the_world_is_impure_packed_or_not(code):
    assert not is_pure_as_script(code)
    assert not is_pure_solution(code.encode())
    assert not any(map(is_pure_solution, packed_forms(code)))


@pytest.mark.parametrize("code", PURE_ANYWHERE)
def test_what_only_computes_is_pure(code):
    assert is_pure_as_script(code)
    assert is_pure_solution(code.encode())


@pytest.mark.parametrize("code", PURE_IN_A_RUN)
def test_a_solution_may_use_what_its_run_fixes_and_a_script_may_not(code):
    assert all(map(is_pure_solution, [code.encode(), *packed_forms(code)]))
    assert not is_pure_as_script(code)


def test_a_script_may_not_run_code_or_draw_without_a_seed():
    assert not is_pure_as_script("check=lambda attempt:attempt.run(b'')")
    assert not is_pure_as_script("from hypothesis import strategies as st;st.text().example()")
    assert not is_pure_as_script("from golfkit.kinds.program import run_program")


def test_this_course_stays_quick_to_score_again():
    references = [*ROOT.glob("reference/*.py")]
    assert references
    assert all(is_pure_solution(path.read_bytes()) for path in references)
    scripts.load_script(ROOT / "cases/lawn_mower/check.py", "check")
    assert str(ROOT / "cases/lawn_mower/mow.py") in scripts.files_read()
