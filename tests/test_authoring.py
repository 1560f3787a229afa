"""golf new, golf add and golf regen."""

import pytest

from golfkit.errors import GolfError
from golfkit.scaffold import new_challenge
from support import ROOT, Repo, assert_fault


def test_new_starts_a_repository_in_which_every_kind_runs(tmp_path):
    repo = Repo(tmp_path, empty=True)
    for kind in ("program", "function", "animation"):
        assert "golf add" in repo.golf("new", f"my_{kind}", "--kind", kind).stdout
    for name in (".gitattributes", ".editorconfig"):
        assert repo.read(name) == (ROOT / name).read_text()
    assert "9 passed" in repo.pytest().stdout


@pytest.mark.parametrize("name", ["double", "Double", "../x", "a/b", ".x", "-x", "", "a b", "nul"])
def test_new_refuses_a_taken_or_unsafe_name(repo, name):
    repo.program()
    before = repo.files()
    with pytest.raises(GolfError, match=r"taken|not safe|reserve"):
        new_challenge(repo.root, name, "program")
    assert repo.files() == before


def test_new_does_not_litter_someone_elses_folder(tmp_path):
    folder = Repo(tmp_path, empty=True)
    folder.write("thesis.txt", "")
    assert_fault(folder.golf("new", "x"), "empty")
    assert len(folder.files()) == 1


def test_add_saves_the_pair_and_tries_the_entry(repo):
    repo.program(entry="print(abs(int(input()))*2)")
    done = repo.golf("add", "double", "big", stdin="\ufeff500\r\n")
    assert (done.returncode, "the entry passes" in done.stdout) == (0, True)
    assert (repo.read("cases/double/big.in"), repo.read("cases/double/big.out")) == (
        "500\n",
        "1000\n",
    )
    repo.write("input.txt", "-4")
    done = repo.golf("add", "double", "edge/minus", "--input", "input.txt")
    assert (done.returncode, "the entry fails" in done.stdout) == (1, True)
    assert repo.read("cases/double/edge/minus.out") == "-8\n"


def test_add_takes_arguments_and_replaces_only_when_told(repo):
    echo = "import sys;print(*sys.argv[1:])"
    repo.program(entry=echo, reference=echo)
    assert_fault(repo.golf("add", "double", "n1", "--", "-a", "b c"), "n1.in", "--force")
    assert repo.golf("add", "double", "n1", "--force", "--", "-a", "b c").returncode == 0
    assert repo.read("cases/double/n1.args") == "-a\nb c\n"
    assert repo.read("cases/double/n1.out") == "-a b c\n"
    assert not (repo.root / "cases/double/n1.in").exists()


def test_add_checks_a_given_output_against_the_reference(repo):
    repo.program()
    repo.write("answer.txt", "10")
    before = repo.files()
    assert repo.golf("add", "double", "a", "--expected", "answer.txt", stdin="6").returncode == 1
    assert repo.files() == before
    assert repo.golf("add", "double", "a", "--expected", "answer.txt", stdin="5").returncode == 0


@pytest.mark.parametrize(
    ("reference", "words"),
    [
        ("print(int(input())or exit('no zeros'))", "no zeros"),
        ("print(1//int(input()))", "ZeroDivisionError"),
        ("n=input()\nwhile n=='0':pass", "still running"),
        ("import os;os.write(1,b'\\xff')", "not UTF-8"),
    ],
)
def test_nothing_is_written_when_the_reference_has_no_answer(repo, reference, words):
    repo.program(reference=reference, numbers=())
    repo.write("cases/double/challenge.toml", "time_limit = 0.5")
    repo.write("cases/double/fine.in", "1")
    repo.write("cases/double/zero.in", "0")
    before = repo.files()
    assert_fault(repo.golf("add", "double", "new", stdin="0"), words)
    assert_fault(repo.golf("regen", "--force"), words)
    assert repo.files() == before


def test_add_stays_inside_its_folder(repo):
    repo.program()
    assert_fault(repo.golf("add", "double", "../../out", stdin="1"), "not safe")


def test_regen_writes_what_is_missing_and_overwrites_only_when_told(repo):
    repo.program()
    repo.write("cases/double/new.in", "4")
    repo.write("cases/double/n1.out", "3\n")
    repo.write("cases/double/n21.out", "42 \r\n")
    done = repo.golf("regen")
    assert done.returncode == 1
    assert "would change cases/double/n1.out" in done.stdout
    assert "expected '3', got '2'" in done.stdout
    assert (repo.read("cases/double/new.out"), repo.read("cases/double/n1.out")) == ("8\n", "3\n")
    assert repo.golf("regen", "--force").returncode == 0
    assert repo.read("cases/double/n1.out") == "2\n"
    assert repo.read("cases/double/n21.out") == "42 \r\n"
