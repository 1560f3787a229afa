"""code.golf's repository and a golfer's download, in small files of our own."""

import json

import pytest

from support import assert_fault

pytestmark = pytest.mark.filterwarnings("ignore:code.golf")

HOLES = """
['Odd Ones']
[['Odd Ones'.variants]]
name = 'Odd Ones (Any Order)'
multiset-item-delimiter = "\\n"
['√2']
[Shout]
case-fold = true
[Hexdump]
[Rhyme]
[Drawn]
[Unanswered]
"""
FILES = {
    "config/data/holes.toml": HOLES,
    "config/hole-answers/odd-ones.txt": "1\n3\n",
    "config/hole-answers/odd-ones-any-order.txt": "1\n3\n",
    "config/hole-answers/root-2.txt": "1.41\n",
    "hole/fixed-tests/shout.txt": "< a\n> A!\n\n<  b\n>  B!\n",
    "hole/fixed-tests/hexdump.txt": "< a\n< b\n> a\n> b\n\n< c\n> c\n",
    "hole/fixed-tests/rhyme.txt": "< at\n> cat\n\n< at\n> hat\n\n< it\n> hit\n",
    "hole/fixed-tests/unanswered.txt": "< 1\n",
}
EACH = "import sys\nfor a in sys.argv[1:]:print(%s)"


@pytest.fixture
def clone(repo):
    for name, text in FILES.items():
        repo.write(f"../site/{name}", text)
    return "../site"


def test_holes_are_judged_as_the_site_does(repo, clone):
    done = repo.golf("import", clone)
    assert "added 6 holes" in done.stdout
    assert "makes in Go: drawn, unanswered" in done.stdout
    assert repo.challenge("root_2").settings.source == "https://code.golf/%E2%88%9A2"
    verdicts = {
        ("odd_ones", "print('3\\n1')"): False,
        ("odd_ones_any_order", "print('3\\n1')"): True,
        ("shout", EACH % "a+'!'"): True,
        ("hexdump", EACH % "a+'\\n'"): True,
        ("rhyme", EACH % "'h'+a"): True,
        ("rhyme.c", EACH % "'c'+a"): False,
    }
    for name, source in verdicts:
        repo.write(f"golf/{name}.py", source)
    found = {e["path"]: e["passed"] for row in repo.json("check") for e in row["entries"]}
    assert found == {f"golf/{name}.py": passed for (name, _), passed in verdicts.items()}


def test_only_picks_holes_and_none_is_replaced(repo, clone):
    repo.program("shout")
    before = repo.files()
    done = repo.golf("import", clone, "--only", "odd-ones", "--only", "shout")
    assert "has already: shout" in done.stdout
    assert {path.parent.name for path in repo.files().keys() - before} == {"odd_ones"}
    assert_fault(repo.golf("import", clone, "--only", "drawn"), "no cases for drawn")


def test_a_download_s_answers_are_taken_or_kept(repo, clone):
    repo.golf("import", clone, "--only", "odd_ones")
    answers = [
        ("odd-ones", "python", "bytes", short := "print(1,3,sep='\\n')#abc"),
        ("odd-ones", "python", "chars", few := "print(1,3,sep='\\n')#éé"),
        ("odd-ones", "perl", "bytes", "say"),
        ("drawn", "python", "bytes", "print(0)"),
    ]
    rows = [dict(zip(("hole", "lang", "scoring", "code"), e, strict=True)) for e in answers]
    repo.write("code-golf-export.json", json.dumps({"solutions": rows}))
    assert "drawn.py" in repo.golf("import", "code-golf-export.json").stdout
    names = "golf/odd_ones.py", "golf/odd_ones.chars.py", "unjudged/drawn.py"
    assert [*map(repo.read, names)] == [short, few, "print(0)"]
    repo.write("code-golf-export.json", json.dumps({"solutions": [rows[0] | {"hole": "../x"}]}))
    assert_fault(repo.golf("import", "code-golf-export.json"), "no download")


def test_many_unplayed_challenges_take_one_line(repo):
    repo.program()
    for number in range(11):
        repo.write(f"cases/hole{number}/answer.out", "1\n")
    for command in ("score", "check"):
        lines = repo.golf(command).stdout.splitlines()
        assert [each for each in lines if "hole" in each] == [lines[-1]]
        assert lines[-1].startswith("11 unplayed")
    assert len(repo.json("check")) == 12
