"""Blind edits often compile, and a walk of them finds what no rewrite does."""

from random import Random

import pytest

from golfkit.shorten.evidence.oracle import Oracle
from golfkit.shorten.material import Material, material_for
from golfkit.shorten.rewrites.catalogue import catalogue
from golfkit.shorten.walk.edits import Editor
from golfkit.shorten.walk.layout import Layout, spliced
from random_programs import compiled
from shorten.bench import contest, defined, listed, shorten, shortened

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

TEXT = """import re
p=lambda g,n=13:[[max(c,n)*2or len(r[1:])for c in r]for r in eval(re.sub('[1-4]+','5+n',str(g)))]"""
EDITS = [*Editor(Random(), Material()).edits]
NO_REWRITES = [*catalogue()]


@pytest.mark.parametrize("name", EDITS)
def test_much_of_what_an_edit_gives_compiles(name):
    lender = ["f=lambda a:[sum(a[::2])>>1for b in a if b%3]"]
    edit, _ = Editor(Random(1), Material(lender, lender)).edits[name]
    texts = {spliced(TEXT, edit(Layout(TEXT))) for _ in range(300)} - {TEXT}
    assert len(texts) > 10
    assert sum(bool(compiled(each)) for each in texts) > len(texts) * 0.3


def walked(challenge, tries, rivals=()):
    return shortened(challenge, tries, material=Material([*rivals], without=NO_REWRITES))


def test_two_numbers_change_together(repo):
    """Neither change is right alone."""
    challenge = contest(repo, entry := "p=lambda n:[n,n,n+10-7]", [[n] for n in range(9)])
    result = walked(challenge, 1400)
    assert (len(result) < len(entry), defined(result)(5)[2]) == (True, 8)


def test_a_regular_expression_is_edited(repo):
    entry = "import re;p=lambda s:re.sub('[0-9]+','#',s)"
    result = walked(listed(repo, entry, [["a1"], ["b20c"], ["345 d9"], ["e67 8"]]), 1400)
    assert len(result) < len(entry)
    assert defined(result)("b20c") == "b#c"


def test_a_piece_of_a_rival_is_borrowed(repo):
    entry = "p=lambda s:[sum(c>'Z'for c in s),s[-1]+s[-2]+s[-3]+s[-4]]"
    challenge = listed(repo, entry, [["abCde"], ["XYzwvu"], ["Quite"]])
    repo.write("golf/f.other.py", "p=lambda s:[len([c for c in s if c.islower()]),s[:-5:-1]]")
    rivals = material_for(challenge, challenge.solution("entry")).rivals
    assert "s[:-5:-1]" in walked(challenge, 1400, rivals)


def test_no_text_is_tried_twice(repo, monkeypatch):
    tried, errors = [], Oracle.errors

    def noting(oracle, candidates, budget):
        tried.extend(text for text, _ in candidates)
        return errors(oracle, candidates, budget)

    monkeypatch.setattr(Oracle, "errors", noting)
    shorten(contest(repo, "p=lambda n:n*n+n//3", [[n] for n in range(9)]), 1400)
    assert len(tried) == len({*tried}) > 200


def test_entries_given_with_the_command_are_crossed(repo):
    """Each is the shorter in one half, and they have other names."""
    entry = "p=lambda s:[sum(c>'Z'for c in s),s[-1]+s[-2]+s[-3]+s[-4]]"
    listed(repo, entry, [["abCde"], ["XYzwvu"], ["Quite"]])
    repo.write("ideas/other.py", "p=lambda t:[len([d for d in t if d.islower()]),t[:-5:-1]]")
    (row,) = repo.json("shorten", "f", "--with", "ideas", "--tries", 3000, "--seed", 1)
    assert row["after"] <= len("p=lambda s:[sum(c>'Z'for c in s),s[:-5:-1]]")
