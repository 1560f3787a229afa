"""Case files and settings, as people really save them."""

import tracemalloc

import pytest

from golfkit.authoring.regen import make_plans
from golfkit.errors import GolfError
from golfkit.formats.files import FILE_LIMIT
from golfkit.formats.json_values import JSON_LIMIT
from golfkit.judging.judge import judge
from support import ROOT, Repo, assert_fault

OTHER_JUDGES_NAMES = ["a.input", "input1.txt", "in/1.txt", "a_out.txt", "a.in.gz", "01.a"]


def passes(challenge):
    return all(
        each.passed for each in judge(challenge, challenge.source("entry"), challenge.cases())
    )


@pytest.mark.parametrize(
    "saved", [b"a\r\nb\r\n", b"\xef\xbb\xbfa\nb\n", b"a\nb", b"a\rb\r", b"a\rb"]
)
def test_untidy_files_read_as_clean_ones(repo, saved):
    challenge = repo.program(
        entry="import os;os.read(0,9)==b'a\\nb\\n'==print('a\\nb')", numbers=()
    )
    for suffix in ("in", "out", "args"):
        repo.write(f"cases/double/a.{suffix}", saved)
    assert passes(challenge)
    assert challenge.cases()[0].input.args == ("a", "b")


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("lonely.in", "1\n", ["lonely.in", "lonely.out"]),
        ("n1.in", "1\n".encode("utf-16"), ["n1.in", "UTF-8"]),
        ("n1.ans", "3\n", ["n1.out", "keep only one"]),
        ("more.jsonl", "{}", ["more.jsonl", "kind"]),
        ("more.json", '{"train": [{"input": 1}]}', ["more.json", "kind"]),
        ("n1.IN", "1", ["n1.IN", "keep only one"]),
        ("1.in/x", "", ["1.in", "folder"]),
        *[(name, "1", [name, "looks like a case"]) for name in OTHER_JUDGES_NAMES],
        ("challenge.toml", "title = " + "[" * 2000 + "]" * 2000, ["challenge.toml"]),
        ("challenge.toml", "title = " + "[" * 9000 + "]" * 9000, ["challenge.toml", "limit"]),
        ("challenge.toml", "[record]\nbytes = " + "9" * 5000, ["challenge.toml", "bytes"]),
        ("challenge.toml", "time_limit = " + "9" * 5000, ["challenge.toml", "time_limit"]),
        ("challenge.toml", "time_limt = 3", ["challenge.toml", "time_limt"]),
        ("challenge.toml", 'kind = "film"', ["challenge.toml", "kind"]),
        ("challenge.toml", "time_limit = 0", ["challenge.toml", "time_limit"]),
        ("challenge.toml", "\ntitle = oops", ["challenge.toml", "line 2"]),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_faulty_files_get_one_line(repo, name, content, words):
    repo.program()
    repo.write(f"cases/double/{name}", content)
    assert_fault(repo.golf("check"), *words)


def test_a_challenge_without_cases_never_passes(repo):
    repo.program(numbers=())
    assert_fault(repo.golf("check"), "cases/double", "no cases")


def test_an_oversized_file_is_refused_unread(repo):
    challenge = repo.program()
    with (repo.root / "cases/double/n1.in").open("wb") as file:
        file.truncate(FILE_LIMIT + 1)
    with pytest.raises(GolfError, match=r"n1\.in is over the limit of 64 MiB"):
        challenge.cases()


@pytest.mark.parametrize("name", ["big.jsonl", "big.json"])
def test_oversized_json_is_refused_unread(repo, name):
    challenge = repo.function("p=len", "p=len", [([[]], 0)])
    with repo.write(f"cases/f/{name}", b"\xff").open("ab") as file:
        file.truncate(JSON_LIMIT + 1)
    with pytest.raises(GolfError, match=f"{name} is over the limit of 8 MiB"):
        challenge.cases()


def test_blank_lines_take_little_memory(repo):
    challenge = repo.function("p=len", "p=len", [([[]], 0)])
    size = (
        repo.write("cases/f/some.jsonl", "\n" * 200_000 + '{"args":[],"output":0}').stat().st_size
    )
    (file,) = challenge.case_files
    tracemalloc.start()
    try:
        assert file.load()[0].name.endswith(":200001")
        assert tracemalloc.get_traced_memory()[1] < 20 * size
    finally:
        tracemalloc.stop()


def test_no_command_writes_json_that_is_too_large_to_read(repo):
    challenge = repo.function("p=len", "p=lambda n:'x'*n", [([0], "")])
    repo.write("cases/f/more.jsonl", f'{{"args": [{JSON_LIMIT}]}}')
    before = repo.files()
    with pytest.raises(GolfError, match="8 MiB"):
        make_plans([challenge], overwrite=False)
    assert_fault(repo.golf("add", "f", "some", "--", str(JSON_LIMIT)), "8 MiB")
    assert repo.files() == before


def test_litter_is_ignored(repo):
    repo.program()
    for name in (
        ".DS_Store",
        "a.in~",
        ".a.in.swp",
        "._n1.in",
        "#n1.in#",
        "__MACOSX/x.in",
        "n1.in.bak",
        "notes.txt",
        "main.cpp",
        "plain.txt",
    ):
        repo.write(f"cases/double/{name}", b"\xff")
    repo.write("cases/.DS_Store", b"\xff")
    repo.write("golf/._double.py", b"\xff")
    assert [(row["passed"], row["cases"]) for row in repo.json("check")] == [(True, 2)]


def test_arguments_reach_the_program_whole(repo):
    challenge = repo.program(entry="import sys;print(sys.argv[1:])", numbers=())
    repo.write("cases/double/a.args", "-h\ntwo words \n\n$HOME é\n")
    repo.write("cases/double/a.out", "['-h', 'two words ', '', '$HOME é']")
    assert passes(challenge)


def test_other_judges_folders_work_when_copied(repo):
    challenge = repo.program(numbers=())
    for name, content in {
        "test/sample-1.in": "1",
        "test/sample-1.out": "2",
        "problem.yaml": "name: Double",
        "data/sample/1.in": "2",
        "data/sample/1.ans": "4",
        "data/secret/group/1.5.in": "3",
        "data/secret/group/1.5.ans": "6",
        "data/secret/group/1.5.desc": "odd",
        "data/secret/testdata.yaml": "",
        "data/invalid_input/word.in": "x",
        "attachments/try.in": "x",
        "submissions/accepted/a.out": b"\x7fELF\xff",
        "submissions/accepted/test_it.py": "raise SystemExit",
    }.items():
        repo.write(f"cases/double/{name}", content)
    names = {file.name for file in challenge.case_files}
    assert names == {"test/sample-1", "data/sample/1", "data/secret/group/1.5"}
    assert "6 passed" in repo.pytest().stdout


def test_a_clone_with_autocrlf_scores_the_same(repo, tmp_path):
    repo.program(entry="n=int(input())\nprint(n*2)")
    repo.write(".gitattributes", (ROOT / ".gitattributes").read_bytes())
    repo.commit()
    repo.git("clone", "-qc", "core.autocrlf=true", ".", str(tmp_path / "clone"))
    assert Repo(tmp_path / "clone", empty=True).json("score") == repo.json("score")


@pytest.mark.parametrize("names", [("B.IN", "B.OUT"), ("c.in.txt", "c.out.txt")])
def test_other_spellings_of_a_case_are_read(repo, names):
    repo.program(entry="print(abs(int(input()))*2)")
    for name, text in zip(names, ("-1", "-2"), strict=True):
        repo.write(f"cases/double/{name}", text)
    assert [failure["case"] for failure in repo.json("check")[0]["failures"]] == [
        f"cases/double/{names[0]}"
    ]
    assert "1 failed, 5 passed" in repo.pytest().stdout


def test_a_compiled_program_is_no_case(repo):
    repo.program()
    repo.write("cases/double/a.out", b"\x7fELF\xff")
    assert repo.json("check")[0]["cases"] == 2


def test_a_carriage_return_stays_data_where_it_is_no_line_end(repo):
    source = r"print(end='1\r2')"
    repo.program(entry=source, reference=source, numbers=())
    repo.write("cases/double/a.out", "1\r2")
    assert repo.golf("regen", "--force").returncode == 0
    assert repo.read("cases/double/a.out") == "1\r2\n"
    assert repo.golf("check").returncode == 0
    repo.write("cases/double/a.out", "1\r2")
    repo.write("cases/double/challenge.toml", 'compare = "exact"')
    assert repo.golf("check").returncode == 0
