"""Every rewrite does what the catalogue shows, and the page of tricks shows the catalogue."""

import pytest

from golfkit.report.tricks import page
from golfkit.shorten.rewrites.catalogue import catalogue, topics
from shorten.bench import gathered, program
from shorten.proposals import printed, proposals
from support import ROOT

pytestmark = pytest.mark.filterwarnings("ignore:invalid")

NEED_VALUES = [each.name for each in topics()["values"]]


@pytest.mark.parametrize("name", catalogue())
def test_a_rewrite_turns_its_before_into_its_after(name, request):
    before, after = catalogue()[name].before, catalogue()[name].after
    assert printed(after) == printed(before) != ""
    if name in NEED_VALUES:
        with gathered(
            program(request.getfixturevalue("repo"), before, printed(before))
        ) as evidence:
            assert after in proposals(name, before, oracle=evidence.oracle)
    else:
        assert after in proposals(name, before)


def test_no_two_rewrites_share_a_name():
    assert len(catalogue()) == sum(map(len, topics().values()))


def test_the_page_of_tricks_is_up_to_date():
    advice = "run: python -m golfkit.report.tricks > docs/tricks.md"
    assert (ROOT / "docs/tricks.md").read_text(encoding="utf-8") == page(), advice
