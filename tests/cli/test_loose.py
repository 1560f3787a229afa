"""A file with no course around it."""

import json
import sys

import pytest

from support import Repo, assert_fault

QUICK = ("--tries", 300, "--seed", 1)
DOUBLE = "number = int(input())\nprint(number * 2)\n"
EVENS = "def evens(numbers):\n    return [each for each in numbers if each % 2 == 0]\n"


@pytest.fixture
def folder(repo, tmp_path):
    return Repo(tmp_path / "folder", empty=True)


def output(folder, source, *arguments, stdin=""):
    return folder.run(sys.executable, "-c", source, *arguments, stdin=stdin).stdout


def test_count_names_spare_bytes_and_follows_a_venue(folder):
    folder.write("a.py", b"\xef\xbb\xbfprint('\xc3\xa9')\r\n")
    lines = folder.golf("count", "a.py", "-", stdin="f=lambda:1").stdout.splitlines()
    assert lines[0].split()[:5] == ["16", "bytes", "12", "characters", "a.py"]
    assert "5 spare bytes" in lines[0]
    assert lines[2].startswith("26 bytes")
    done = folder.golf("count", "-", "--venue", "stackexchange", "--json", stdin="f=lambda:1")
    assert json.loads(done.stdout)[0]["bytes"] == len("lambda:1")


def test_the_result_alone_is_printed_and_nothing_is_left(folder):
    folder.write("a.py", "for number in range(3):\n    print(number * 2)\n")
    before, done = folder.files(), folder.golf("shorten", "a.py", *QUICK)
    assert output(folder, done.stdout) == "0\n2\n4\n"
    assert len(done.stdout) < 30
    assert not done.stdout.endswith("\n")
    assert f"a.py: {len(done.stdout)} bytes" in done.stderr
    assert folder.files() == before


@pytest.mark.parametrize("sample", [(), ("--input", "one.txt")])
def test_a_sample_never_turns_a_program_into_its_answer(folder, sample):
    folder.write("one.txt", "4\n")
    done = folder.golf("shorten", "-", *QUICK, *sample, stdin=DOUBLE)
    assert len(done.stdout) < len(DOUBLE)
    assert output(folder, done.stdout, stdin="21") == "42\n"
    assert ("not tried on any input" in done.stderr) == (not sample)


@pytest.mark.parametrize("sample", [(), ("--", "a", "b")])
def test_nor_one_that_takes_arguments(folder, sample):
    folder.write("a.py", "import sys\nfor word in sys.argv[1:]:\n    print(word * 2)\n")
    done = folder.golf("shorten", "a.py", "--venue", "code.golf", *QUICK, *sample)
    assert output(folder, done.stdout, "xy") == "xyxy\n"


@pytest.mark.parametrize("table", [(), ("--table", "t.txt", "--venue", "google-2025")])
def test_a_function_keeps_its_name_and_its_other_answers(folder, table):
    folder.write("a.py", EVENS)
    folder.write("t.txt", "[1, 2] -> [2]\n")
    result = folder.golf("shorten", "a.py", *QUICK, *table).stdout
    assert len(result) < len(EVENS) - 20
    assert output(folder, f"{result}\nprint(evens([7,8,0,5,-4]))") == "[8, 0, -4]\n"


def test_a_function_is_kept_wherever_it_stands(folder):
    source = "import functools\nf = functools.cache(lambda n: n * LIMIT)\nLIMIT = 3\n"
    result = folder.golf("shorten", "-", *QUICK, stdin=source).stdout
    assert output(folder, f"{result}\nprint(f(2))") == "6\n"


def test_write_keeps_the_old_file(folder):
    folder.write("a.py", DOUBLE)
    assert folder.golf("shorten", "a.py", *QUICK, "--write").returncode == 0
    (copy,) = folder.root.glob("a.py.*.bak")
    assert (copy.read_text(), folder.read("a.py")) == (DOUBLE, "print(int(input())*2)")
    assert len(folder.files()) == 2


def test_a_loose_file_is_confined(folder):
    folder.write("a.py", f"open({str(folder.root / 'made')!r}, 'w')\nprint(1)\n")
    assert_fault(folder.golf("shorten", "a.py", "--", "x"), "a.py fails")
    assert folder.golf("explain", "a.py", "--", "x").returncode == 0
    assert len(folder.files()) == 1


def test_pack_gives_text_to_paste(folder):
    folder.write("a.py", text := f"print({'the quick brown fox jumps over a lazy dog' * 2!r})")
    packed = folder.golf("pack", "a.py", "--by", "chars", *QUICK).stdout
    assert len(packed) < len(text)
    assert output(folder, packed) == output(folder, text)
    assert packed in folder.golf("pack", "a.py", "--by", "chars", "--output", "b", *QUICK).stderr
    assert folder.read("b") == packed


@pytest.mark.parametrize(
    ("source", "words", "cause"),
    [
        ("print(", (), "a.py, line 1"),
        (" \n", (), "a.py is empty"),
        ("import random\nprint(random.random())", (), "each time"),
        ("def f():0\ndef g():0", (), "--function"),
        ("def f():0\nf()", (), "prints nothing"),
        ("class A:0", (), "no function"),
        (EVENS, ("--table", "t.txt"), "fails on line 1"),
        (EVENS, ("--input", "t.txt"), "--table"),
        (DOUBLE, ("--input", "t.txt"), "ValueError"),
        (DOUBLE, ("--output", "t.txt"), "t.txt exists"),
        (DOUBLE, ("t.txt",), "give it alone"),
    ],
)
def test_bad_input_gets_one_line(folder, source, words, cause):
    folder.write("a.py", source)
    folder.write("t.txt", "[2] -> [3]\n")
    assert_fault(folder.golf("shorten", "a.py", *QUICK, *words), cause)


def test_in_a_course_only_a_file_named_after_no_challenge_is_loose(repo):
    repo.program(entry=DOUBLE)
    repo.write("other.py", "print( 1 )")
    assert repo.golf("shorten", "other.py", *QUICK).stdout == "print(1)"
    assert repo.golf("shorten", "double", "--output", "-", *QUICK).stdout == "print(int(input())*2)"
    assert_fault(repo.golf("shorten", "double", "--venue", "code.golf"), "in no course")
