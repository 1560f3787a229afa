"""Text is shown whole."""

import pytest

from .driver import GLIDER, case_of

pytestmark = pytest.mark.browser

# The longest figures that a user is likely to meet, which would take hours to reach by running.
LONG_TEXTS = {
    "summary": "Day & Night · 2,000 \N{MULTIPLICATION SIGN} 2,000",
    "generation": "1,000,000",
    "target": "of 2,000,000",
    "population": "4,000,000",
    "share": "100.0%",
    "computing": "999.9 ms",
    "computing-each": "100.00 ms each",
    "drawing": "9999.99 s",
    "drawing-each": "100.00 ms each",
}

SPILLING = """(texts) => {
  for (const [id, text] of Object.entries(texts)) document.getElementById(id).textContent = text;
  return [...document.querySelectorAll("html, .group, #summary, .figures :is(dt, dd)")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => box.textContent.slice(0, 40));
}"""


def test_figures_are_whole_at_every_width(used_lab):
    page = used_lab.page
    used_lab.choose("life_sidorov")  # Its Young pen makes the toolbar longest.
    usual = page.viewport_size
    spilling = {}
    # A scroll bar leaves 305 of 320. The last three are the narrowest of their layouts.
    for width in [305, 320, 820, 1200, 416, 800, 1264]:
        page.set_viewport_size(usual | {"width": width})
        spilling[width] = page.evaluate(SPILLING, LONG_TEXTS)
    page.set_viewport_size(usual)
    assert not any(spilling.values()), spilling


@pytest.mark.slow
def test_underscores_show_in_a_name(used_lab):
    used_lab.paste(case_of(GLIDER))
    used_lab.click("#open-save")
    pictures = []
    for name in ["from the lab", "from_the_lab"]:
        used_lab.page.fill("#case-name", name)
        picture = used_lab.picture("#case-name")
        pictures.append(picture.crop((6, 6, picture.width - 6, picture.height - 6)))  # No border.
    assert pictures[0] != pictures[1]
