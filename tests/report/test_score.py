"""golf score and golf history."""

import pytest

from golfkit.course.git import Revision
from golfkit.execution.pythons import RUNNING
from golfkit.formats.settings import Record
from golfkit.measure import BYTES, CHARACTERS, spare_bytes
from golfkit.report.history import answer
from golfkit.report.scoreboard import is_python_3
from support import DOUBLE, GOLFED_DOUBLE, assert_fault


def posted(versions, code):
    return answer(versions, code, BYTES, "3.12")


def test_every_figure(repo):
    repo.program(entry=GOLFED_DOUBLE + "#😁😁")
    repo.write("cases/double/challenge.toml", '[record]\nbytes = 40\nlanguage = "C"')
    repo.commit()
    repo.program(entry=GOLFED_DOUBLE + "#😁")
    repo.commit()
    (row,) = repo.json("score", "--against", "HEAD~1")
    assert row["reference"] == len(DOUBLE)
    assert row["pyminifier"] == len("number=int(input())\nprint(number*2)")
    assert row["pyminifier_passed"]
    assert (row["bytes"], row["characters"], row["change"]) == (26, 23, -4)
    assert (row["record"], row["lead"]) == (40, 14)
    assert_fault(repo.golf("score", "--against", "nowhere"), "nowhere")


def test_a_failing_entry_has_no_score_and_a_broken_minification_is_marked(repo):
    repo.git("init", "-q")  # and no commit yet
    repo.program("good", GOLFED_DOUBLE + "\n", "print(sum((int(input()),)*2))")
    repo.program("wrong", "print(2)")
    done = repo.golf("score")
    rows = {line.split()[0]: line.split()[1:] for line in done.stdout.splitlines() if line.strip()}
    assert done.returncode == 1
    assert rows["good"][1].startswith("†")
    assert rows["wrong"][2:] == ["fails"]
    assert rows["Total"][-1] == "22"
    assert "good: 1 spare byte: final newline" in done.stdout


@pytest.mark.parametrize(
    ("source", "spare"),
    [
        (b"a\nb", {}),
        (b"a\n\n", {"final newline": 2}),
        (b"\xef\xbb\xbfa\r\nb\r\n", {"final newline": 1, "CRLF": 2, "BOM": 3}),
    ],
)
def test_spare_bytes(source, spare):
    assert spare_bytes(source) == spare


def test_characters_follow_the_declared_encoding():
    assert CHARACTERS.size('"😁"'.encode()) == 3
    assert CHARACTERS.size(b"#coding:L1\n\xc3\xa9") == 13


def test_the_readme_table_is_refreshed_in_place_and_names_stay_text(repo):
    repo.program("a|<b>_")
    assert_fault(repo.golf("score", "--readme"), "<!-- scoreboard -->")
    repo.write("README.md", "top \n<!-- scoreboard -->\nstale\n<!-- /scoreboard -->\nend")
    assert "refreshed" in repo.golf("score", "--readme").stdout
    text = repo.read("README.md")
    assert text.startswith("top \n<!-- scoreboard -->\n| Challenge")
    assert text.endswith("|\n<!-- /scoreboard -->\nend")
    assert r"| a\|\<b\>\_ | 40 |" in text


def test_markdown_links_the_pages_that_exist_and_shows_the_standing(repo):
    for name, record in {"a (b)": 25, "c": 21, "d": 20}.items():
        repo.program(name)
        repo.write(f"cases/{name}/challenge.toml", f'[record]\nbytes = {record}\nsource = "here"\n')
    repo.write("cases/a (b)/README.md", "Double it.")
    repo.write("golf/c.md", "Multiplies.")
    first, second, third, *_, standing = repo.golf("score", "--markdown").stdout.splitlines()[2:]
    assert first.startswith("| [a (b)](cases/a%20%28b%29/README.md) |")
    assert "| 21 | 21 |  | 25 | 4 🟢 |" in first
    assert "| [21](golf/c.md) | [21](golf/c.md) |  | 21 | 0 ⚪ |" in second
    assert "| 20 | -1 🔻 |" in third
    assert standing == "In bytes: 🟢 ahead of the record on 1, ⚪ level on 1, 🔻 behind on 1."


def test_history_and_answer(repo):
    for padding in (9, 4, 6):
        repo.program("old", GOLFED_DOUBLE + "#" * padding)
        repo.commit(f"Pad by {padding}")
    for old, new in (("golf/old.py", "golf/new.py"), ("cases/old", "cases/new")):
        repo.git("mv", old, new)
    repo.commit("Rename")
    repo.write("golf/new.py", GOLFED_DOUBLE)
    rows = [line.split() for line in repo.golf("history", "new").stdout.splitlines()[2:]]
    assert [row[2:4] for row in rows[:4]] == [
        ["30", "Pad"],
        ["25", "-5"],
        ["27", "+2"],
        ["27", "0"],
    ]
    assert rows[4] == ["21", "-6", "(not", "committed)"]
    assert repo.golf("history", "new", "--answer").stdout == (
        f"# Python {RUNNING.version}, <s>30</s> <s>25</s> 21 bytes\n\n"
        f"```python\n{GOLFED_DOUBLE}\n```\n"
    )
    repo.write("golf/new.py", "0")
    assert repo.golf("history", "new", "--answer").returncode == 1


def test_an_answer_is_safely_fenced():
    assert posted([], b"'''\n```\n'''").endswith("\n````python\n'''\n```\n'''\n````")
    dumped = posted([Revision("", "", "", b"x" * 9)], b"'\x1b\xe9'")
    assert dumped.startswith("# Python 3.12, <s>9</s> 4 bytes")
    assert "00000000: 271b e927\n" in dumped


@pytest.mark.parametrize(
    "prose",
    [
        "The table follows <!-- scoreboard -->, as ever.",
        "It lies between `<!-- scoreboard -->` and `<!-- /scoreboard -->`.",
        "Its first line is\n<!-- scoreboard -->",
        "```\n<!-- scoreboard -->\n<!-- /scoreboard -->\n```",
    ],
)
def test_prose_that_mentions_the_markers_stays(repo, prose):
    repo.program()
    top = f"{prose}\n\nKeep me.\n\n<!-- scoreboard -->\n"
    repo.write("README.md", top + "<!-- /scoreboard -->\n")
    assert repo.golf("score", "--readme").returncode == 0
    assert repo.read("README.md").startswith(top + "| Challenge")


def test_an_answer_mentions_a_final_newline():
    assert "ends in a newline" in posted([], b"print(1)\n")
    assert "newline" not in posted([], b"print(1)")


def cells(markdown):
    """The table's rows by challenge, each by heading."""
    lines = [line for line in markdown.splitlines() if line.startswith("|")]
    headings, _, *rows = ([cell.strip(" *") for cell in line.split("|")[1:-1]] for line in lines)
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}


def test_their_entries_are_judged_and_a_wrong_one_has_no_size(repo):
    for name in "abcd":
        repo.program(name, GOLFED_DOUBLE + "##", numbers=[1])
    theirs = {"a": "0", "b": GOLFED_DOUBLE, "b.hasty": "0", "c": GOLFED_DOUBLE + "##"}
    for stem, text in theirs.items():
        repo.write(f"../mate/{stem}.py", text)
    against = ("score", "--against", "../mate")
    assert [(row["theirs"], row["change"]) for row in repo.json(*against)] == [
        ({"size": None, "wrong": ["mate/a.py"]}, None),
        ({"size": 21, "wrong": ["mate/b.hasty.py"]}, 2),
        ({"size": 23, "wrong": []}, 0),
        (None, None),
    ]
    rows = cells(repo.golf(*against, "--markdown").stdout).values()
    assert [row["Theirs"] for row in rows] == ["fails", "21", "23", "", ""]
    assert [row["Change"] for row in rows] == ["", "+2", "0", "", "+2"]
    done = repo.golf(*against)
    assert done.returncode == 0
    assert done.stdout.splitlines()[2].split()[-3:] == ["23", "23", "fails"]
    assert "On the 2 challenges where both pass, ours take 46 bytes and theirs 44." in done.stdout


def test_a_revision_is_judged_when_it_is_asked_for(repo):
    repo.program(entry="0", numbers=[1])
    repo.commit()
    repo.write("golf/double.py", GOLFED_DOUBLE)
    assert repo.json("score")[0]["change"] == 20
    (row,) = repo.json("score", "--against", "HEAD")
    assert (row["change"], row["theirs"]["wrong"]) == (None, ["golf/double.py"])


def test_nothing_to_compare_with_is_a_fault(repo):
    repo.program()
    repo.write("../mate/notes.py", "")
    assert_fault(repo.golf("score", "--against", "../mate"), "holds no NAME.py")
    assert_fault(repo.golf("score", "--against", "gone.zip"), "no file 'gone.zip'")


def test_totals_count_python_3_alone_and_records_in_characters_show_too(repo):
    records = {
        "a": 'bytes = 25\nchars = 20\nlanguage = "Python 3"',
        "b": 'bytes = 500\nchars = 400\nlanguage = "Python 2"',
        "c": "chars = 18",
    }
    for name, record in records.items():
        repo.program(name, numbers=[1])
        repo.write(f"cases/{name}/challenge.toml", f"[record]\n{record}")
    text = repo.golf("score", "--markdown").stdout
    assert [(row["Lead"], row["Chars lead"]) for row in cells(text).values()] == [
        ("4 🟢", "-1 🔻"),
        ("", ""),
        ("", "-3 🔻"),
        ("4", "-4"),
    ]
    assert "In bytes: 🟢 ahead of the record on 1, ⚪ level on 0, 🔻 behind on 0." in text
    assert "In characters: 🟢 ahead of the record on 0, ⚪ level on 0, 🔻 behind on 2." in text
    assert "b: the record is 500 bytes of Python 2, against our 21." in text
    total = repo.golf("score", "--by", "chars").stdout.splitlines()[6]
    assert total.split()[-2:] == ["-4", "4"]
    row = repo.json("score")[1]
    assert (row["record"], row["lead"], row["record_language"]) == (500, 479, "Python 2")
    assert (row["records"]["chars"]["lead"], row["records_in_python_3"]) == (379, False)


def test_the_spellings_of_python_3():
    ours = ["", "Python", "python3", "Python 3.12", "Python 3.8 (pre-release)"]
    others = ["Python 2", "Python 2.7", "Python 3 + NumPy", "Pyth", "JavaScript"]
    assert [each for each in ours + others if is_python_3(Record(language=each))] == ours


def test_a_long_table_is_grouped_by_site_with_a_total_for_each(repo):
    for number in range(13):
        repo.write(f"golf/c{number}.py", "print(1)")
        repo.write(f"cases/c{number}/one.out", "1")
        site = "https://www.b.invalid/x" if number % 5 else "https://a.invalid"
        repo.write(f"cases/c{number}/challenge.toml", f'source = "{site}"')
    rows = [line.split("|")[1:3] for line in repo.golf("score", "--markdown").stdout.splitlines()]
    assert [[cell.strip(" *") for cell in row] for row in rows if "*" in "".join(row)] == [
        *(["a.invalid", ""], ["Subtotal", "24"], ["b.invalid", ""], ["Subtotal", "80"]),
        ["Total", "104"],
    ]
