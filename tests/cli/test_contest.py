"""A contest with no references: import, score, compare and export."""

import json
import zipfile

import pytest

from golfkit.errors import GolfError
from golfkit.formats import bundles
from support import Repo, assert_fault

TASK = json.dumps({"train": [{"input": [[1], [2]], "output": [[2], [1]]}], "test": []})
SHORT, LONG, WRONG = "p=lambda g:g[::-1]", "p=lambda grid:grid[::-1]", "p=list"


@pytest.fixture
def contest(tmp_path):
    repo = Repo(tmp_path / "course", empty=True)
    assert repo.golf("new", "--venue", "google-2025").returncode == 0
    for number in (1, 2, 3):
        repo.write(f"../tasks/task00{number}.json", TASK)
    repo.write("../tasks/notes.json", "{}")
    assert "3 case files" in repo.golf("import", "../tasks").stdout
    return repo


def zip_of(repo, files):
    with zipfile.ZipFile(repo.root / "../theirs.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return "../theirs.zip"


def test_only_shorter_passing_entries_are_taken_and_none_is_lost(contest):
    for number, text in enumerate((LONG, SHORT, WRONG), 1):
        contest.write(f"golf/task00{number}.py", text)
    theirs = {"task001.py": SHORT, "task002.py": WRONG, "x/task003.py": LONG, "zipper.py": ""}
    for name, text in theirs.items():
        contest.write(f"../mate/{name}", text)
    rows = contest.json("score", "--against", "../mate")
    assert [(row["change"], row["points"]) for row in rows] == [
        (6, 2476),
        (None, 2482),
        (None, 0.001),
    ]
    assert "4,958.001" in contest.golf("score").stdout
    shown = contest.golf("import", zip_of(contest, theirs)).stdout
    assert "took 2 of 3 entries; 1 failed" in shown
    assert "zipper" in shown
    assert [contest.read(f"golf/task00{n}.py") for n in (1, 2, 3)] == [SHORT, SHORT, LONG]
    assert sorted(path.read_text() for path in contest.root.glob("golf/*.bak")) == [LONG, WRONG]


def test_export_holds_the_best_passing_entries_byte_for_byte(contest):
    latin = b"#coding:L1\n" + SHORT.encode() + b"#\xff\r\n"
    files = {"task001": LONG, "task001.b": SHORT, "task002": latin, "task003": WRONG}
    for name, content in files.items():
        contest.write(f"golf/{name}.py", content)
    done = contest.golf("export", "submission.zip")
    assert (done.returncode, "task003.py is left out" in done.stdout) == (1, True)
    with zipfile.ZipFile(contest.root / "submission.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            "task001.py": SHORT.encode(),
            "task002.py": latin,
        }
    assert_fault(contest.golf("export", "submission.zip"), "--force")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"../task001.py": SHORT}, "outside"),
        ({"/task001.py": SHORT}, "outside"),
        ({"task004.json": TASK, "task001.json": TASK + " "}, "differs"),
        ({"task004.json": TASK, "task005.json": TASK[:-1]}, "task005.json:1: malformed"),
        ({"README.md": ""}, "neither"),
    ],
)
def test_a_faulty_zip_changes_nothing(contest, files, words):
    name, before = zip_of(contest, files), contest.files()
    assert_fault(contest.golf("import", name), words)
    assert contest.files() == before


def test_a_zip_past_the_limit_is_refused_unread(contest, monkeypatch):
    monkeypatch.setattr(bundles, "BUNDLE_LIMIT", 100)
    with pytest.raises(GolfError, match="over the limit"):
        bundles.read_bundle(contest.root / zip_of(contest, {"a.py": "#" * 101}))
    assert_fault(contest.golf("import", contest.write("../broken.zip", "PK")), "no zip")


def test_a_folder_of_text_cases_makes_a_challenge(repo):
    for name, text in {"1.in": "1", "1.out": "2", "double.py": "print(int(input())*2)"}.items():
        repo.write(f"../double/{name}", text)
    assert "took 1 of 1" in repo.golf("import", "../double").stdout
    assert repo.json("check")[0]["passed"]
