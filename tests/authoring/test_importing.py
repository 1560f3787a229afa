"""What golf import makes of the files that it is given."""

import stat
import zipfile

import pytest

from support import GOLFED_DOUBLE, assert_fault

PACKAGE = {
    "problem.yaml": "name: Half\nvalidator_flags: float_tolerance 0.1\n",
    "data/sample/1.in": "1\n",
    "data/sample/1.ans": "HALF 0.5\n",
    "data/secret/1.in": "3\n",
    "data/secret/1.ans": "HALF 1.5\n",
    "data/secret/large/1.in": "99\n",
    "data/secret/large/1.ans": "HALF 49.5\n",
    "data/invalid_input/word.in": "x\n",
    "input_validators/validate.py": "exit(42)",
    "submissions/accepted/half.py": "print('HALF',int(input())/2)",
}
ROUGH = "print('half',int(input())/2+.01)"  # right only by the package's rules


def zip_of(repo, name, files):
    with zipfile.ZipFile(path := repo.root.with_name(name), "w") as archive:
        for member, text in files.items():
            archive.writestr(member, text)
    return path


def under(top, files):
    return {f"{top}/{name}": text for name, text in files.items()}


def folder_of(repo, top, files):
    for name, text in under(f"../{top}", files).items():
        repo.write(name, text)
    return f"../{top}"


def challenges(repo):
    return sorted(path.name for path in repo.root.glob("cases/*"))


@pytest.mark.parametrize(
    "given",
    [
        lambda repo: zip_of(repo, "half.zip", PACKAGE),
        lambda repo: zip_of(repo, "download (1).kpp", under("half", PACKAGE)),
        lambda repo: folder_of(repo, "half", PACKAGE),
    ],
    ids=["flat zip", "zip with a top folder", "folder"],
)
def test_a_kattis_package_is_one_challenge_under_its_own_rules(repo, given):
    assert "package half, with 3 cases" in repo.golf("import", given(repo)).stdout
    assert (challenges(repo), [*repo.root.glob("golf/*")]) == (["half"], [])
    assert repo.read("cases/half/submissions/accepted/half.py")
    assert "took 1 of 1" in repo.golf("import", repo.write("../half.py", ROUGH)).stdout


def test_several_packages_in_a_zip_with_links_and_scripts(repo):
    link = zipfile.ZipInfo("contest/b/data/secret/again.in")
    link.external_attr = stat.S_IFLNK << 16
    files = under("contest/a", PACKAGE) | under("contest/b", PACKAGE)
    files |= {link: "../sample/1.in", "contest/b/data/secret/again.ans": "HALF 0.5"}
    files |= {"contest/a/check.py": "", "contest/a/data/conftest.py": "", "contest/a.py": ROUGH}
    files |= {"c/sample/1.in": "", "c/sample/1.ans": "", "c/secret/1.in": "", "c/secret/1.ans": ""}
    shown = repo.golf("import", zip_of(repo, "all.zip", files)).stdout
    assert challenges(repo) == ["a", "b", "c"]
    assert (repo.read("cases/b/data/secret/again.in"), repo.read("golf/a.py")) == ("1\n", ROUGH)
    for name in ("check.py", "conftest.py"):
        assert (name in shown, [*repo.root.rglob(name)]) == (True, [])


def test_a_package_with_its_own_validator_waits_for_a_checker(repo):
    path = zip_of(repo, "half.zip", PACKAGE | {"output_validator/validate.cpp": ""})
    assert_fault(repo.golf("import", path), "cases/half has its own output validator", "check.py")
    assert repo.files() == {}
    repo.write("cases/half/challenge.toml", 'compare = "tokens"')
    assert "3 cases" in repo.golf("import", path).stdout


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"notes.json": "{}", "tests.csv": ""}, ["notes.json", "tests.csv", ".jsonl", "Kattis"]),
        ({"setup.py": ""}, ["no such challenge: setup", "NAME.py"]),
        ({"double/n1.ans": "3"}, ["n1.out", "keep only one"]),
        ({"a/double/x.out": "1", "b/double/x.out": "2"}, ["differs"]),
        ({"problem.yaml": "type: interactive"}, ["interactive"]),
    ],
)
def test_what_cannot_be_taken_is_a_fault(repo, files, words):
    repo.program()
    before = repo.files()
    assert_fault(repo.golf("import", zip_of(repo, "theirs.zip", files)), *words)
    assert repo.files() == before


def test_each_file_is_taken_or_named(repo):
    for name in "abc":
        repo.program(name, entry=None, numbers=(1,))
    files = dict.fromkeys(["a.PY", "b.py.txt", "c.py", "c.Py", "c.pyw", "d.py"], GOLFED_DOUBLE)
    files |= {"e/1.in": "", "e/1.out": "", "e/1.files/words.py": "", "e/input2.txt": ""}
    folder = folder_of(repo, "mate", files)
    (repo.root / folder / "gone.py").symlink_to("nowhere")
    shown = repo.golf("import", folder).stdout
    assert "took 3 of 3" in shown
    assert (repo.root / "cases/e/1.files/words.py").exists()
    for name in ("c.Py", "c.pyw", "challenge: d\n", "input2.txt", "gone.py"):
        assert name in shown


def test_an_entry_shorter_in_characters_alone_becomes_a_rival(repo):
    ours, theirs = GOLFED_DOUBLE + "#abc", GOLFED_DOUBLE + "#€€"
    repo.program(entry=ours, numbers=(1,))
    assert repo.golf("import", repo.write("../double.py", theirs)).returncode == 0
    assert (repo.read("golf/double.py"), repo.read("golf/double.chars.py")) == (ours, theirs)
