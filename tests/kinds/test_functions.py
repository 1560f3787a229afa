"""kind = "function"."""

import json
import zlib

import pytest

from golfkit.errors import GolfError
from golfkit.execution.run import Outcome
from golfkit.judging.judge import judge
from support import assert_fault

FLIP = "def p(grid):\n    return grid[::-1]\n"
CASES = [([[[1, 0], [0, 0]]], [[0, 0], [1, 0]]), ([[[0], [1]]], [[1], [0]])]
TASK = '{"train": [{"input": 1, "output": 1}], "LIST": [{"input": 2, "output": 2}]}'


def packed(code):
    data = zlib.compress(code.encode())
    for plain, safe in ((b"\\", b"\\\\"), (b"\0", b"\\x00"), (b"\r", b"\\r"), (b"'", b"\\'")):
        data = data.replace(plain, safe)
    return b"#coding:L1\nimport zlib\nexec(zlib.decompress(bytes('''" + data + b"''','L1')))"


def verdicts(repo, entry, cases=CASES, **options):
    challenge = repo.function(entry, FLIP, cases)
    return judge(challenge, challenge.source("entry"), challenge.cases(), **options)


@pytest.mark.parametrize(
    "entry",
    [
        "p=lambda g:g[::-1]",
        "p=lambda g:tuple(map(tuple,g[::-1]))",
        "p=lambda g:[[c>0for c in r]for r in g[::-1]]",
        "p=lambda g:[[c/1for c in r]for r in g[::-1]]",
        "def p(g):g.reverse();return g",
        "print(0)\ndef p(g):print('value 0 1\\n'*10**6);return g[::-1]",
        "open(1,'w');p=lambda g:g[::-1]",
        FLIP + "if __name__=='__main__':p=0",
        packed("p=lambda g:g[::-1]"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_real_entries_pass(repo, entry):
    assert all(verdict.passed for verdict in verdicts(repo, entry))


@pytest.mark.parametrize(
    ("entry", "outcome", "reason"),
    [
        ("p=lambda g:reversed(g)", Outcome.WRONG_ANSWER, "list_reverseiterator"),
        ("p=lambda g:[{1}]", Outcome.WRONG_ANSWER, "type set"),
        ("p=lambda g:1e999*0", Outcome.WRONG_ANSWER, "NaN"),
        ("class p:__init__=lambda*a:None;__eq__=lambda*a:1", Outcome.WRONG_ANSWER, "type p"),
        ("class p(list):__eq__=lambda*a:1", Outcome.WRONG_ANSWER, ""),
        ("q=0", Outcome.CRASH, "no function 'p'"),
        ("p=", Outcome.CRASH, "SyntaxError"),
        ("p=lambda g:exit()", Outcome.CRASH, "SystemExit"),
        ("import pytest", Outcome.CRASH, "ModuleNotFoundError"),
        ("p=lambda g:bytearray(2**30)", Outcome.MEMORY_LIMIT, "1 GiB"),
        ("p=lambda g:'x'*2**24", Outcome.OUTPUT_LIMIT, "16 MiB"),
        ("def p(g):\n while 1:print('x'*9999)", Outcome.OUTPUT_LIMIT, "16 MiB"),
    ],
)
def test_wrong_entries_are_told_why(repo, entry, outcome, reason):
    verdict = verdicts(repo, entry)[0]
    assert verdict.outcome is outcome
    assert reason in verdict.reason


@pytest.mark.parametrize(
    ("stop", "outcome"),
    [("sum(range(10**12))", Outcome.TIME_LIMIT), ("__import__('os')._exit(0)", Outcome.CRASH)],
)
def test_a_hang_or_a_crash_names_its_case(repo, stop, outcome):
    cases = [([n], n) for n in (1, 0, 2)]
    results = verdicts(repo, f"p=lambda n:n or {stop}", cases, time_limit=0.4)
    assert [each.outcome for each in results] == [Outcome.PASSED, outcome, Outcome.NOT_RUN]
    assert results[1].case.name.endswith("some.jsonl:2")


def test_one_process_serves_a_file(repo):
    results = verdicts(repo, "import os;p=lambda g:os.getpid()")
    assert results[0].run.output == results[1].run.output


def test_a_contest_task_file_works_with_no_settings(repo):
    first, second = ({"input": args[0], "output": output} for args, output in CASES)
    task = {"train": [first], "test": [first], "arc-gen": [first, second]}
    repo.write("cases/task155/task155.json", json.dumps(task))
    repo.write("golf/task155.py", "p=lambda g:g[::-1]")
    assert repo.json("check")[0]["cases"] == 4
    repo.write("golf/task155.py", "p=sorted")
    done = repo.golf("check")
    assert done.returncode == 1
    assert "task155.json:arc-gen[1]" in done.stdout
    assert "[1]" in done.stdout.partition("expected, 2 by 1")[2]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '{"args": [], "output": 1}\n\n{"args": [,', r"a\.jsonl:3: malformed"),
        ("a.jsonl", '{"args": 1, "output": 1}', r"a\.jsonl:1 is no case"),
        ("a.jsonl", '{"args": []}', r'a\.jsonl:1 has no "output"'),
        ("a.jsonl", "\n", "holds no case"),
        ("a.json", '{"train":\n[}', r"a\.json:2: malformed"),
        ("a.json", "[]", "no task file"),
        ("a.json", "[" * 100_000, "limit of 1,000 levels"),
        ("a.jsonl", "[" * 1001 + "]" * 1001, "limit of 1,000 levels"),
        ("a.jsonl", "9" * 100_001, "limit of 100,000 digits"),
        ("a.json", TASK.replace("LIST", "tests"), "under 'tests'"),
        ("a.json", TASK.replace("LIST", "arc_gen"), "under 'arc_gen'"),
    ],
    ids=range(11),
)
def test_malformed_files_are_named(repo, name, text, message):
    repo.write(f"cases/f/{name}", text)
    with pytest.raises(GolfError, match=message):
        repo.challenge("f").cases()


def test_add_appends_and_regen_fills_in(repo):
    repo.function("p=lambda g:g[::-1]", FLIP, CASES[:1])
    before = repo.read("cases/f/some.jsonl")
    assert repo.golf("add", "f", "some", "--", "[[1],[2]]").returncode == 0
    assert repo.golf("add", "f", "some", stdin="[[[3]]]").returncode == 0
    added = '{"args": [[[1], [2]]], "output": [[2], [1]]}\n{"args": [[[3]]], "output": [[3]]}\n'
    assert repo.read("cases/f/some.jsonl") == before + added
    assert_fault(repo.golf("add", "f", "some", "--", "5"), "TypeError")
    stale = '{"args":[[1,2]],"output":0,"note":"mine"}\n'
    repo.write("cases/f/some.jsonl", stale + '{"args":[[3,4]]}\n')
    assert repo.golf("regen").returncode == 1
    assert repo.read("cases/f/some.jsonl") == stale + '{"args": [[3, 4]], "output": [4, 3]}\n'
    assert repo.golf("regen", "--force").returncode == 0
    assert '"output": [2, 1], "note": "mine"' in repo.read("cases/f/some.jsonl")


@pytest.mark.parametrize(
    "entry", ["def p(a,r=[]):r+=a;return r", "def p(a,r={}):return r.setdefault(0,a)"]
)
def test_a_function_that_remembers_its_calls_fails_though_each_case_has_a_file(repo, entry):
    repo.write("golf/f.py", entry)
    for number in (1, 2):
        repo.write(f"cases/f/{number}.jsonl", json.dumps({"args": [[number]], "output": [number]}))
    # The second kind keeps its first answer, so it is wrong only on the other file's input.
    for done in (repo.golf("check", "f", "--case", "1"), repo.pytest("cases/f/1.jsonl")):
        assert done.returncode == 1
        assert "call" in done.stdout


@pytest.mark.parametrize("value", ["7**6000", "1e999", "[-1e999]"])
def test_huge_and_infinite_results_are_compared_by_value(repo, value):
    repo.function(f"p=lambda n:{value}", f"p=lambda n:{value}", [])
    assert repo.golf("add", "f", "some", "--", "1").returncode == 0
    assert repo.golf("check").returncode == 0
    repo.write("golf/f.py", "p=lambda n:7**6000+1")
    assert "first difference" in repo.golf("check").stdout


def test_the_entry_keeps_pythons_own_limit_on_digits(repo):
    assert "ValueError" in verdicts(repo, "p=lambda g:str(7**6000)")[1].reason


@pytest.mark.parametrize("depth", [200, 980])
def test_deep_values_are_checked_and_inference_names_its_limit(repo, depth):
    deep = "[" * depth + "]" * depth
    repo.function("p=lambda a:a", "p=lambda a:a", [])
    repo.write("cases/f/some.jsonl", f'{{"args": [{deep}], "output": {deep}}}')
    assert repo.golf("check").returncode == 0
    for command in ("fuzz", "shorten"):
        assert_fault(repo.golf(command, "f"), "limit of 20 levels")
    repo.write("golf/f.py", "p=lambda a:a[0]")
    assert "first difference" in repo.golf("check").stdout


@pytest.mark.slow
def test_large_arguments_do_not_count_against_the_entrys_memory(repo, monkeypatch):
    monkeypatch.setattr("golfkit.execution.child.MEMORY_LIMIT", 40 * 2**20)
    cases = [([[[]] * 10**6], 10**6)]
    assert verdicts(repo, "p=len", cases)[0].passed
    assert verdicts(repo, "p=lambda a:bytearray(2**29)", cases)[0].outcome is Outcome.MEMORY_LIMIT


def test_add_reads_python_literals(repo):
    repo.function("p=lambda*a:a", "p=lambda*a:a", [])
    assert repo.golf("add", "f", "some", "--", "True", "(1,2)", "'abc'", "null").returncode == 0
    assert repo.challenge("f").cases()[0].expected == [True, [1, 2], "abc", None]
    assert_fault(repo.golf("add", "f", "some", "--", "{1,2}"), "a set")
    assert_fault(repo.golf("add", "f", "some", "--", "{1:2}"), "key")
    assert_fault(repo.golf("add", "f", "some", "--", "abc"), "argument 1")
