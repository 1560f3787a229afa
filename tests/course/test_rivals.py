"""Rival entries, and characters as a score."""

import pytest

from support import GOLFED_DOUBLE

PLAIN = GOLFED_DOUBLE + "#" * 9  # 30 bytes and characters
DENSE = GOLFED_DOUBLE + "#" + "中" * 4  # 34 bytes, 26 characters


@pytest.fixture
def rivals(repo):
    repo.program(entry=PLAIN)
    repo.write("golf/double.chars.py", DENSE)
    repo.write("cases/double/challenge.toml", '[record]\nbytes = 31\nchars = 20\nsource = "a site"')
    return repo


def test_a_challenge_has_one_row_with_its_best_by_each_measure(rivals):
    rivals.commit()
    rivals.write("golf/double.chars.py", DENSE[:-1])
    keys = ("bytes", "characters", "change", "record", "lead")
    for by, figures in (("bytes", [30, 25, 0, 31, 1]), ("chars", [30, 25, -1, 20, -5])):
        (row,) = rivals.json("score", "--by", by)
        assert [row[key] for key in keys] == figures
    for done in (rivals.golf("check"), rivals.pytest()):
        assert done.returncode == 0
        assert "31 bytes (-3 since HEAD), 25 characters (-1 since HEAD)" in done.stdout


@pytest.mark.slow
def test_a_wrong_rival_fails_the_run_and_has_no_score(rivals):
    rivals.write("golf/double.hasty.py", "print(2)")
    rivals.write("cases/double/generate.py", "inputs = ['1', '2']")
    for done in (rivals.golf("check"), rivals.golf("fuzz"), rivals.pytest()):
        assert (done.returncode, "FAIL  " in done.stdout) == (1, True)
        assert "--entry golf/double.hasty.py" in done.stdout
    (row,) = rivals.json("score")
    assert (row["passed"], row["bytes"]) == (False, 30)
    assert "3 passed" in rivals.pytest("golf/double.chars.py").stdout


def test_a_dotted_name_with_cases_is_a_challenge(rivals):
    rivals.program("double.v2")
    rivals.write("golf/double.v2.other.py", GOLFED_DOUBLE)
    assert {row["name"]: len(row["entries"]) for row in rivals.json("check")} == {
        "double": 2,
        "double.v2": 2,
    }


def test_history_knows_rivals_and_measures(rivals):
    rivals.commit()
    shown = rivals.golf("history", "double", "--by", "chars").stdout
    assert "golf/double.chars.py" in shown
    assert " 26 " in shown
    post = rivals.golf("history", "double", "--by", "chars", "--answer").stdout
    assert "26 characters" in post
    assert "34 bytes" in rivals.golf("history", "golf/double.chars.py", "--answer").stdout


@pytest.mark.slow
def test_shortening_never_spoils_an_entry_by_its_other_measure(repo):
    entry = f"print('{'é' * 30}x{'ü' * 30}'[int(input())::7])"
    repo.program(entry=entry, reference=entry, numbers=())
    assert repo.golf("add", "double", "a", stdin="2").returncode == 0
    assert (
        "double.py stays"
        in repo.golf("shorten", "double", "--tries", "300", "--seed", "1", "--write").stdout
    )
    assert repo.read("golf/double.py") == entry
    (row,) = repo.json("score")
    assert (row["passed"], row["characters"]) == (True, len(entry))
    assert row["bytes"] == (repo.root / "golf/double.bytes.py").stat().st_size < len(entry.encode())


def test_an_entry_labelled_chars_is_shortened_in_characters(rivals):
    shown = rivals.golf(
        "shorten", "golf/double.chars.py", "--tries", "300", "--seed", "1", "--write"
    ).stdout
    assert "from the entry's 26 characters" in shown
    assert len(rivals.read("golf/double.chars.py")) <= len(GOLFED_DOUBLE)
    assert rivals.read("golf/double.py") == PLAIN


@pytest.mark.slow
def test_a_rival_for_a_python_that_is_not_here_neither_passes_nor_fails(repo):
    repo.program()
    repo.write("golf/double.py399.py", "0")
    repo.write("golf/double.py311.py", "print(2*int(input()))")
    (row,) = repo.json("check")
    assert (row["passed"], row["unjudged"]) == (True, ["golf/double.py399.py"])
    assert len(row["entries"]) == 2
    for done in (repo.golf("check"), repo.golf("score"), repo.pytest("-rs", "cases", "golf")):
        assert done.returncode == 0
        assert done.stdout.count("not judged here, as it needs Python 3.99") == 1
    assert repo.golf("fuzz", "golf/double.py399.py").returncode == 2
