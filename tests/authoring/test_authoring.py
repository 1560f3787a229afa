"""golf new, golf add and golf regen."""

import resource
from concurrent.futures import ThreadPoolExecutor

import pytest

from golfkit.authoring.add import save_case
from golfkit.authoring.new import new_challenge
from golfkit.errors import GolfError
from golfkit.formats.case import Case, Input
from support import DOUBLE, ROOT, Repo, assert_fault


@pytest.mark.slow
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


def test_new_does_not_take_over_someone_elses_files(tmp_path):
    folder = Repo(tmp_path, empty=True)
    folder.write("reference/thesis.py", "")
    assert_fault(folder.golf("new", "x"), "reference is here already")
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
@pytest.mark.slow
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


@pytest.mark.slow
def test_adds_at_the_same_time_are_all_kept(repo):
    challenge = repo.function("p=abs", "p=abs", [([0], 0)])
    with ThreadPoolExecutor(4) as pool:
        done = pool.map(lambda n: repo.golf("add", "f", "some", "--", str(n)), range(1, 13))
        assert {each.returncode for each in done} == {0}
    assert sorted(case.expected for case in challenge.cases()) == [*range(13)]


def test_add_does_not_say_saved_for_an_input_that_is_there_with_another_output(repo):
    challenge = repo.function("p=abs", "p=abs", [([-1], 5)])
    assert_fault(repo.golf("add", "f", "some", "--", "-1"), "some.jsonl:1", "--force")
    assert repo.golf("add", "f", "some", "--force", "--", "-1").returncode == 0
    assert [case.expected for case in challenge.cases()] == [1]


def test_a_case_is_replaced_whole_or_not_at_all(repo):
    challenge = repo.program()
    before = repo.files()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, limits[1]))  # room for the input alone
    try:
        with pytest.raises(GolfError, match=r"n1\.out cannot be written"):
            save_case(challenge, "n1", Case("", Input("7\n"), "x" * 10**7), force=True)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert repo.files() == before


def test_the_target_of_a_link_is_never_overwritten(repo):
    repo.program(entry=None)
    targets = {"cases/double/n1.in": "1\n", "golf/double.py": DOUBLE}
    for number, (name, text) in enumerate(targets.items()):
        (repo.root / name).unlink(missing_ok=True)
        (repo.root / name).symlink_to(repo.write(f"decoy{number}", text))
    assert repo.golf("add", "double", "n1", "--force", stdin="5").returncode == 0
    assert (
        "Wrote" in repo.golf("shorten", "double", "--tries", "300", "--seed", "1", "--write").stdout
    )
    assert [repo.read("decoy0"), repo.read("decoy1")] == [*targets.values()]
    assert repo.read("cases/double/n1.in") == "5\n"


def test_regen_keeps_another_answer_that_the_checker_accepts(repo):
    repo.program()
    rule = "int(a.actual) == int(a.expected)"
    checker = f"from golfkit.checker import Ruling\ncheck = lambda a: Ruling({rule})"
    repo.write("cases/double/check.py", checker)
    repo.write("answer.txt", "010")
    assert repo.golf("add", "double", "a", "--expected", "answer.txt", stdin="5").returncode == 0
    assert repo.golf("regen", "--force").returncode == 0
    assert repo.read("cases/double/a.out") == "010\n"


def test_an_argument_may_hold_a_newline(repo):
    echo = "import sys;print(sys.argv[1:])"
    challenge = repo.program(entry=echo, reference=echo, numbers=())
    assert repo.golf("add", "double", "a", "--", "x\ny", "z\r").returncode == 0
    assert repo.read("cases/double/a.argv") == '["x\\ny", "z\\r"]\n'
    assert challenge.cases()[0].input.args == ("x\ny", "z\r")
    repo.write("cases/double/generate.py", "inputs = [['a\\nb']]")
    assert repo.golf("fuzz").returncode == 0
    assert repo.golf("add", "double", "a", "--force", "--", "x").returncode == 0
    assert not (repo.root / "cases/double/a.argv").exists()


def test_a_bare_challenge_starts_beside_other_files(tmp_path):
    folder = Repo(tmp_path / "folder", empty=True)
    folder.write("mine.py", "print(1)")
    assert folder.golf("new", "task", "--bare").returncode == 0
    assert not [*folder.root.glob("*/task.py"), *folder.root.glob("cases/task/example*")]
    folder.write("reference/task.py", "print(input())")
    assert folder.golf("add", "task", "one", stdin="1").returncode == 0
    assert folder.read("mine.py") == "print(1)"
