"""code.golf's machine, the Advent bot and printed results: in real runs and in warm ones."""

import pytest

from golfkit.budget import Budget
from golfkit.course.challenge import Challenge
from golfkit.execution import landlock, pythons
from golfkit.execution.run import Outcome, Run
from golfkit.formats.case import Case, Input
from golfkit.judging.judge import decide, judge
from golfkit.judging.warm_runs import Warm, channel_to_warm
from support import ROOT, Repo, assert_fault

ADVENT = "advent-of-code-golf"
PICTURE = "#..#\n#..#\n####\n#..#\n#..#\n#..#"


def under(repo, venue, more=""):
    repo.write("golf.toml", f'venue = "{venue}"\npython = "{pythons.RUNNING.version}"\n{more}')
    return repo


def passes(repo, source, expected, stdin="", args=()):
    """By the judge, with whom the warm interpreter has to agree."""
    challenge, case = repo.challenge(), Case("a case", Input(stdin, tuple(args)), expected)
    (verdict,) = judge(challenge, source.encode(), [case], seeds=[0])
    with channel_to_warm(challenge, 10) as channel:
        (result,) = Warm(challenge, channel).run(source, [case.input], 25_000, Budget.timed(60))
    is_right = result.ending != "failed" and decide(challenge, b"", case, Run(result.output)).passed
    assert is_right == verdict.passed, (result, verdict)
    return verdict.passed


def short(value):
    return repr(value)[:50]


@pytest.mark.parametrize("has_landlock", [True, False])
@pytest.mark.parametrize(
    "source",
    [
        "import os;os.system('seq 2')",
        "import os;print(os.popen('seq 2').read())",
        "import os;os.execlp('seq','seq','2')",
        "import os;os.spawnlp(0,'seq','seq','2')",
        "import os;os.posix_spawnp('seq',['seq','2'],{});os.wait()",
        "import subprocess as s;s.run(['python3','-c','print(1);print(2)'])",
        "import subprocess as s;s.run(['python','-c','import os;os.system(\"seq 2\")'])",
        "import subprocess as s;s.run(['python','-c','import zlib;print(1);print(2)'])",
        "open('/dev/stdout','w').write('1\\n2')",
        "open('a','w');print('1\\n2')",
        "import multiprocessing as m;m.Lock();print('1\\n2')",
    ],
)
def test_code_golf_has_nothing_but_python(repo, source, has_landlock, monkeypatch):
    if not has_landlock:
        monkeypatch.setattr(landlock, "version", lambda: 0)
    assert repo.verdict(source, "1\n2", seeds=[0]).passed
    assert not under(repo, "code.golf").verdict(source, "1\n2", seeds=[0]).passed


@pytest.mark.skipif(not landlock.version(), reason="needs Landlock")
def test_code_golf_hides_programs_from_a_python_without_our_hooks(repo):
    source = "import subprocess as s;s.run(['python','-Ic','import os;os.system(\"seq 2\")'])"
    assert not under(repo, "code.golf").verdict(source, "1\n2").passed


@pytest.mark.parametrize(
    "source",
    [
        "import os;os.system('clear');print(1)",
        "import subprocess as s;s.run(['python','-c','print(1)'])",
        "import os;os.fork()or print(1)or exit();os.wait()",
        "import decimal,fractions,hashlib,random,unicodedata;hashlib.md5();print(1)",
        "open(1,'w').write('1')",
        "\ufeffprint(1)",
        "print(1)".ljust(128 * 1024 - 1),
    ],
    ids=short,
)
def test_what_code_golf_allows(repo, source):
    assert under(repo, "code.golf").verdict(source, "1", seeds=[0]).passed


@pytest.mark.parametrize(
    "reading",
    [
        "open('/proc/self/fd/0').read()",
        "open('/dev/fd/0').read()",
        "open('../stdin').read()",
        "os.pread(0,99,0).decode()",
        "os.lseek(0,0,0)or input()",
    ],
)
def test_code_golf_lets_no_entry_read_its_source(repo, reading):
    source = f"import os;print({reading})"
    assert not under(repo, "code.golf").verdict(source, source).passed


@pytest.mark.parametrize("module", ["pydoc", "_pyrepl", "pydoc_data", "pdb", "_testcapi", "cgi"])
def test_code_golf_lacks_the_module(repo, module):
    verdict = under(repo, "code.golf").verdict(f"import {module};print(1)", "1")
    assert "ModuleNotFoundError" in verdict.run.stderr


def test_the_warm_interpreter_starts_a_program_as_code_golf_does(repo):
    source = 'import os,sys;print(*sys.argv);os.write(1,b"2")'
    assert passes(under(repo, "code.golf"), source, "- a\n2", args=["a"])


@pytest.mark.parametrize(
    ("source", "expected", "is_right"),
    [
        ("print(len(s:=open(0).read()),s[-1])", "4 b", True),
        ("print('',1,2,sep='\\xa0\\x1c\\t')", "1\n2", True),
        ("print(1,2,3)", "1\n2", False),
        ("exit('1 2')", "1\n2", True),
        ("import os;os.write(2,b'1 2')", "1\n2", True),
        ("print();exit('1 2')", "1\n2", False),
        ("print(1);exit('2')", "1\n2", False),
        ("print(1,2);exit('3')", "1\n2", True),
        ("exit('x'+' '*9999+'1 2')", "1\n2", False),
        ("import os;os.write(2,b'1 2 ');1/0", "1\n2", False),
        ("exit('1 2'*(1 is 1))", "1\n2", False),  # a warning comes first
        (f"print(1,{PICTURE.replace('.', '_')!r})", f"1\n{PICTURE}", True),
        (f"print(1,{PICTURE.replace('.', '#')!r})", f"1\n{PICTURE}", False),
        ("print(1,2,'#')", "1\n2", True),
        ("print(1)", "1\n#2", False),
    ],
    ids=short,
)
def test_the_advent_bot(repo, source, expected, is_right):
    assert passes(under(repo, ADVENT), source, expected, stdin=" a\nb\n\n") == is_right


@pytest.mark.parametrize(
    "name", ["camel_cards", "galaxies", "garden_fences", "keypad_robots", "word_search"]
)
def test_our_advent_entries_are_judged_as_their_records_were(name):
    challenge = Challenge(ROOT, name)
    assert challenge.venue.name == ADVENT
    assert len(challenge.source("entry")) < challenge.settings.record.bytes


def test_the_advent_bot_takes_text_and_standard_input_alone(repo):
    verdict = under(repo, ADVENT).verdict(b"#coding:L1\nprint(1,2)#\xe9", "1 2")
    assert verdict.outcome is Outcome.REFUSED
    repo.program()
    assert_fault(repo.golf("add", "double", "more", "--", "1"), "no arguments")


@pytest.mark.slow
def test_an_advent_challenge_is_played_without_the_final_newline(tmp_path):
    repo = Repo(tmp_path, empty=True)
    assert repo.golf("new", "day", "--venue", ADVENT).returncode == 0
    repo.write("reference/day.py", "text = open(0).read()\nprint(len(text), text.count('\\n'))")
    assert repo.golf("regen", "--force").returncode == 0
    assert repo.read("cases/day/example.out") == "5 2\n"
    repo.write("golf/day.py", "s=open(0).read();print(len(s),s.count('\\n'))")
    assert repo.golf("add", "day", "more", stdin="10\n").returncode == 0
    assert repo.read("cases/day/more.out") == "2 0\n"
    assert repo.golf("fuzz", "day", "--count", "20").returncode == 0


@pytest.mark.parametrize(
    ("body", "expected", "is_right"),
    [
        ("print(n*2)", 4, True),
        ("print(n*2)", 5, False),
        ("print(n*2)", "4", True),
        ("print(end='a b')", "a b", True),
        ("print('a',' b')", "a b", False),
        ("print(n,n*2)", 4, False),
        ("print([n,'a'])", [2, "a"], True),
        ("print(n,3)", [2, 3], True),
        ("print(3,n)", [2, 3], False),
        ("return[print(i)for i in range(n)]", [0, 1], True),
        ("print('a b\\nc')", ["a b", "c"], True),
        ("print('a b\\nc')", ["a", "b c"], False),
        ("print(1,2);print(3)", [[1, 2], [3]], True),
        ("print(1,2,3)", [[1, 2], [3]], False),
        ("open(1,'w').write('4')", 4, True),
        ("\n for i in'':print(i)", [], True),
        ("return[print(i)for i in'']", "", True),
        ("pass", [], False),
        ("print(4);return 5", 4, False),
        ("print('so far',5);return 4", 4, True),
        ("print('so far');return[]", [], True),
        ("pass\nprint(4)", 4, False),
        ("pass", None, True),
        ("n or print(n)", None, True),
        ("print(None)", None, True),
        ("print(4)", None, False),
        ("\n print(4)\n if n>5:return n", None, True),
        ("\n print(4)\n if n>5:return n", 4, False),
        ("\n print(n)\n if n:return f(n-1)", [2, 1, 0], True),
    ],
)
def test_a_function_may_print_its_result_at_stack_exchange(repo, body, expected, is_right):
    assert passes(under(repo, "stackexchange"), f"def f(n):{body}", expected, args=[2]) == is_right


@pytest.mark.parametrize(
    ("settings", "result", "expected", "is_right"),
    [
        ('compare = "truthy"', "7", True, True),
        ('compare = "truthy"', "[]", False, True),
        ('compare = "truthy"', "1", False, False),
        ('compare = "unordered"', "{2,1}", [2, 1], True),
        ("", "{2,1}", [1, 2], False),
        ("tolerance = 1e-6", ".1+.2", 0.3, True),
    ],
)
def test_a_printed_result_meets_the_comparison(repo, settings, result, expected, is_right):
    under(repo, "stackexchange", settings)
    assert passes(repo, f"lambda:print({result})", expected) == is_right


def test_a_checker_sees_a_printed_result_as_a_value(repo):
    checker = "from golfkit.checker import Ruling\ncheck = lambda a: Ruling(a.actual == [1, 3])"
    under(repo, "stackexchange").write("cases/double/check.py", checker)
    assert repo.verdict("lambda:print(1,3)", [2, 2]).passed


def test_printing_counts_at_stack_exchange_alone_and_a_failure_shows_it(repo):
    repo.function("def p(n):print(n*2)", "p=lambda n:n*2", [([2], 4), ([3], 6)])
    assert repo.golf("check").returncode == 1
    assert under(repo, "stackexchange").golf("check").returncode == 0
    repo.write("golf/f.py", "def p(n):print(n+2)")
    assert "its result is what it printed" in repo.golf("check").stdout
