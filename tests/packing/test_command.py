"""`golf pack` as a user runs it."""

import os
import pty
import signal
import subprocess

import psutil
import pytest

from golfkit.execution.forks import SPARE_CORES
from golfkit.packing.packers import deflated
from support import GOLF, ROOT, assert_fault, is_running, wait_for

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

TERMS = "+".join(f"sum(row[{n}:][::-1][:{n + 1}])*max(row[{n}:][::-1])" for n in range(9))
LONG = f"def p(row):\n return {TERMS}"
ROWS = [[*range(10)], [7, 1] * 6]
SUMS = [eval(TERMS, {"row": row}) for row in ROWS]


def function(repo, entry):
    repo.function(entry, "", [([row], total) for row, total in zip(ROWS, SUMS, strict=True)])
    (repo.root / "reference/f.py").unlink()
    return repo.challenge("f")


def program(repo, entry, expected):
    repo.write("golf/task.py", entry)
    repo.write("cases/task/one.in", "")
    repo.write("cases/task/one.out", expected)
    return repo.challenge("task")


@pytest.mark.slow
def test_it_beats_plain_packing_and_keeps_the_old_entry(repo):
    challenge = function(repo, LONG)
    done = repo.golf("pack", "f", "--tries", "3000", "--seed", "1", "--write")
    assert "pack with zlib" in done.stdout, done.stderr
    assert len(challenge.source("entry")) < len(deflated.pack(LONG))
    assert [path.read_text() for path in repo.root.glob("golf/*.bak")] == [LONG]
    assert repo.golf("check").returncode == 0


@pytest.mark.slow
def test_code_golf_gets_characters_packed_and_never_zlib(repo):
    repo.write("golf.toml", 'venue = "code.golf"\n')
    entry = f"a=[*range(10)]\nprint({TERMS.replace('row', 'a')})"
    program(repo, entry, f"{SUMS[0]}\n")
    assert "zlib" not in repo.golf("pack", "task").stdout
    assert "pack three to one" in repo.golf("pack", "task", "--by", "chars", "--write").stdout
    assert repo.read("golf/task.py") == entry
    assert len(repo.read("golf/task.chars.py")) < len(entry) / 2


@pytest.mark.parametrize("entry", [f"lambda row:{TERMS}", LONG.replace("p(", "total(", 1)])
def test_a_function_of_any_name_or_none_is_still_found(repo, entry):
    repo.write("golf.toml", 'venue = "stackexchange"\n')
    function(repo, entry)
    assert "pack with zlib" in repo.golf("pack", "f", "--tries", "50").stdout


def test_a_form_that_the_judge_refuses_is_not_offered(repo):
    entry = f"print(open(__file__).read()[-4:])#{'ha' * 90}"
    program(repo, entry, "haha\n")
    done = repo.golf("pack", "task", "--tries", "50", "--write")
    assert "nothing shorter" in done.stdout
    assert "The judge refused" in done.stdout
    assert repo.read("golf/task.py") == entry


def test_a_wrong_entry_is_shown_and_left_alone(repo):
    challenge = function(repo, LONG + "+1")
    done = repo.golf("pack", "f", "--tries", "50", "--write")
    assert (done.returncode, "the entry is wrong" in done.stdout) == (1, True)
    assert challenge.source("entry") == f"{LONG}+1".encode()


def test_unpack_gives_a_file_the_very_text_and_a_terminal_safe_text(repo):
    text = 'if\t1:print("\x1b[2J")'
    program(repo, deflated.pack(text), "")
    assert repo.golf("pack", "task", "--unpack").stdout == text
    ours, theirs = pty.openpty()
    subprocess.run([*GOLF, "pack", "task", "--unpack"], cwd=repo.root, stdout=theirs, check=True)
    assert os.read(ours, 99) == b'if\t1:print("\\x1b[2J")\r\n'
    os.close(ours)
    os.close(theirs)


def test_a_packed_loop_is_opened_and_packed_again(repo):
    entry = (ROOT / "golf/fizz_buzz.chars.py").read_text(encoding="utf-8")
    output = "".join(f"{'Fizz' * (n % 3 < 1) + 'Buzz' * (n % 5 < 1) or n}\n" for n in range(1, 101))
    program(repo, entry, output)
    text = repo.golf("pack", "task", "--unpack").stdout
    assert (text[:9], text[-7:]) == ("exec('i=1", "#'*100)")
    repo.write("golf/task.py", text)
    repo.golf("pack", "task", "--by", "chars", "--write")
    assert repo.read("golf/task.chars.py") == entry


@pytest.mark.parametrize("entry", ["print(", "#coding:hex\n00"])
def test_an_entry_that_is_not_python_gets_one_line(repo, entry):
    program(repo, entry, "")
    assert_fault(repo.golf("pack", "task"), "golf/task.py")


@pytest.mark.slow
def test_ctrl_c_gives_the_best_so_far_and_leaves_no_worker(repo):
    function(repo, LONG)
    command = [*GOLF, "pack", "f", "--time", "3000"]
    with subprocess.Popen(command, cwd=repo.root, stdout=subprocess.PIPE, text=True) as golf:
        process = psutil.Process(golf.pid)
        wait_for(lambda: any("zopfli" in each.path for each in process.memory_maps()))
        wait_for(lambda: len(process.children()) == SPARE_CORES)
        workers = process.children()
        golf.send_signal(signal.SIGINT)
        output = golf.communicate(timeout=60)[0]
    assert (golf.returncode, "pack with zlib" in output) == (0, True)
    assert not any(is_running(each.pid) for each in workers)
