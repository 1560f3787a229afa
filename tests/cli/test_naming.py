"""The file that is named is the one judged, or is refused."""

import json
import sys

import pytest

from golfkit.cli import main
from support import GOLFED_DOUBLE, Repo

WRONG = "print(2)"
COMMANDS = [
    *(["check"], ["score"], ["fuzz"], ["watch"], ["play"], ["history"], ["regen"]),
    *(["pack", "--tries", "50"], ["shorten", "--tries", "1"], ["add", "new", "--input", "in.txt"]),
]


@pytest.fixture
def golf(repo, monkeypatch, capsys):
    """Runs a command in this process, as there are many."""
    repo.program()
    repo.write("cases/double/generate.py", "inputs = ['21']")
    repo.write("in.txt", "21")
    monkeypatch.chdir(repo.root)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["golf", *words])
        return main._run(), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("double.py", "no file 'double.py'"),
        ("golf/double.chars.py", "no file 'golf/double.chars.py'"),
        ("typo/double", "no file 'typo/double'"),
        ("draft.py", "--entry draft.py"),
        ("old/double", "neither"),
        ("golf/double.md", "neither"),
        ("cases/double/n1.in", "golf check double --case n1"),
        ("../other/golf/double.py", "belongs to the course in"),
        ("../other/cases/double", "belongs to the course in"),
    ],
)
def test_every_command_refuses_what_it_cannot_judge_as_named(repo, golf, word, cause):
    Repo(repo.root.parent / "other").program()
    for name in ("draft.py", "old/double/n1.in", "golf/double.md"):
        repo.write(name, GOLFED_DOUBLE)
    takes_it_as_loose = ("shorten", "pack") * (word == "draft.py")
    for command, *rest in (each for each in COMMANDS if each[0] not in takes_it_as_loose):
        status, said = golf(command, word, *rest)
        assert (status, said.count("\n"), cause in said) == (2, 1, True), (command, said)


@pytest.mark.parametrize("word", ["double.py", "../double.v2.py", "golf/double.chars.py"])
def test_a_wrong_file_fails_though_the_entry_is_right(repo, golf, word):
    repo.write(word, WRONG)
    for command, *rest in (
        *(["check"], ["score"], ["fuzz"], ["play", "n21"], ["history", "--answer"]),
        *(["pack", "--tries", "50"], ["add", "new", "--input", "in.txt"]),
    ):
        assert golf(command, word, *rest)[0] == 1, command


@pytest.mark.parametrize("word", ["../double.py", "cases/../golf/double.chars.py"])
def test_a_right_file_passes_though_the_entry_is_wrong(repo, golf, word):
    repo.write("golf/double.py", WRONG)
    repo.write(word, GOLFED_DOUBLE + "#")
    for command in ("check", "score"):
        status, said = golf(command, word, "--json")
        assert (status, [row["bytes"] for row in json.loads(said)]) == (0, [22])
    assert " 22 " in golf("history", word)[1]
    status, said = golf("check", "double", word, "--json")
    assert (status, len(json.loads(said)[0]["entries"])) == (1, 2)


def test_a_reference_is_judged_as_a_reference(repo, golf):
    word = "reference/double.py"
    repo.write("golf/double.py", WRONG)
    assert golf("check", word) == (0, f"pass      double  2 cases  {word}\n")
    assert "reference on" in golf("play", word, "n21")[1]
    assert golf("regen", word)[0] == 0
    assert "the entry fails" in golf("add", word, "new", "--input", "in.txt")[1]
    for command in ("score", "fuzz", "history", "pack", "shorten"):
        assert "is a reference" in golf(command, word)[1]
    repo.write(word, WRONG)
    assert golf("check", word)[0] == 1


def test_no_named_file_is_passed_over(repo, golf):
    repo.write("double.py", WRONG)
    assert "would not use double.py" in golf("regen", "double.py")[1]
    assert "not both" in golf("check", "double.py", "--entry", "golf/double.py")[1]
    assert "choose one" in golf("play", "double.py", "--reference")[1]


def test_a_case_is_not_mistaken_for_one_of_the_same_name(repo, golf):
    for word in ("n1", "n1.in", "cases/double/n1.out", "cases/double/n1"):
        assert "1 case" in golf("check", "double", "--case", word)[1]
    repo.write("n1.in", "5")
    for word in ("n1.in", "n1.5", "cases/double/n1.typo"):
        assert "has no case" in golf("check", "double", "--case", word)[1]


def test_a_folder_is_known_from_anywhere(repo, golf, monkeypatch):
    monkeypatch.chdir(repo.root / "cases/double")
    for word in (".", "../double/", "cases/double", "../../golf/double.py"):
        assert golf("check", word)[0] == 0


@pytest.mark.parametrize("word", ["double.py", "../double.py"])
def test_pytest_does_not_import_a_solution_that_it_would_not_judge(repo, word):
    repo.program()
    repo.write(word, "open('ran','w')")
    done = repo.pytest(word, "golf")
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert f"`golf check {word}`" in done.stderr
    assert not (repo.root / "ran").exists()


def test_shorten_takes_each_file_that_is_named(repo):
    repo.program(numbers=[1])
    repo.write("golf/double.other.py", GOLFED_DOUBLE + "#")
    done = repo.golf(
        "shorten", "golf/double.py", "golf/double.other.py", "--tries", "300", "--seed", "1"
    )
    assert "the entry's 21 bytes" in done.stdout
    assert "the entry's 22 bytes" in done.stdout
