"""The quine's checker, on programs that are really run."""

import runpy
from pathlib import Path

import pytest

from golfkit.checker import Attempt
from golfkit.execution.child import Conditions
from golfkit.formats.case import Input
from golfkit.kinds.program import run_program

check = runpy.run_path(str(Path(__file__).parents[2] / "cases/quine/check.py"))["check"]


def quine(template, encoding="utf-8"):
    return (template % template).encode(encoding)


def rule(source):
    def run(code):
        return run_program(code, Input(), Conditions(10)).output

    return check(Attempt("", (), "", run(source), source, run))


QUINES = {
    "final newline": quine("s=%r;print(end=s%%s)\n"),
    "no final newline": quine("s=%r;print(end=s%%s)"),
    "opens standard output": quine("s=%r;open(1,'w').write(s%%s)"),
    "only mentions its file": quine("s=%r;print(end=s%%s)#open(__file__)"),
    "ends in an error": quine("s=%r;print(end=s%%s);1/0"),
    "Latin-1": quine("#coding:L1\ns=%r;open(1,'w',encoding='L1').write(s%%s)#é", "latin-1"),
}
NEAR_MISSES = {
    "prints a newline too many": quine("s=%r;print(s%%s)"),
    "prints a newline too few": quine("s=%r;print(end=s%%s)") + b"\n",
    "prints a trailing space": quine("s=%r;print(s%%s,end=' ')"),
    "saved with CRLF": quine("s=%r;print(s%%s)") + b"\r\n",
    "prints to standard error": quine("s=%r;exit(s%%s)"),
}
READERS = {
    "__file__": b"print(end=open(__file__).read())",
    "argv": b"import sys;print(end=open(sys.argv[0]).read())",
    "inspect": b"import inspect,sys;print(end=inspect.getsource(sys.modules[__name__]))\n",
    "disguised": b"print(end=eval('op''en(__fi''le__)').read())",
    "another process": b"import os;os.system('cat ../*.py')",
}


@pytest.mark.parametrize("name", QUINES)
def test_a_quine_is_accepted(name):
    assert rule(QUINES[name]).accepted


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_near_miss_is_refused(name):
    ruling = rule(NEAR_MISSES[name])
    assert not ruling.accepted
    assert "byte for byte" in ruling.reason


@pytest.mark.parametrize("name", READERS)
def test_reading_the_file_is_refused(name):
    ruling = rule(READERS[name])
    assert not ruling.accepted
    assert "reads its own file" in ruling.reason


def test_the_empty_program_is_refused():
    ruling = rule(b"")
    assert not ruling.accepted
    assert "empty" in ruling.reason
