"""On a phone, upright or on its side, all can be read and pressed."""

import pytest

pytestmark = pytest.mark.browser

UPRIGHT = [(320, 568), (360, 740), (430, 932)]
SIZES = UPRIGHT + [(height, width) for width, height in UPRIGHT] + [(667, 300)]
LONG_NEWS = "x = 200, y = 1, rule = B3/S23:T20,20\n200o!"

# A radio button or a check box is pressed by its label.
TOO_SMALL = """(within) => {
  const shown = [...document.querySelectorAll(`${within} *`)].filter((e) => e.checkVisibility());
  const labels = shown.filter((e) => e.matches("input, select, textarea")
    || [...e.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()));
  const controls = shown.filter((e) => e.matches("button, input, select, textarea"));
  const pageWidth = document.documentElement.clientWidth;
  const faults = labels.filter((e) => parseFloat(getComputedStyle(e).fontSize) < 12);
  for (const control of controls) {
    const target = control.matches("[type=radio], [type=checkbox]") ? control.labels[0] : control;
    const { width, height, left, right } = target.getBoundingClientRect();
    if (Math.min(width, height) < 44 || left < 0 || right > pageWidth) faults.push(control);
  }
  return { controls: controls.length, faults: faults.map((e) => e.outerHTML.slice(0, 60)) };
}"""

IS_IN_VIEW = """(id) => {
  const box = document.getElementById(id).getBoundingClientRect();
  return [box.top + 1, box.bottom - 1].every(
    (y) => document.elementFromPoint(box.x + box.width / 2, y)?.closest(`#${id}`));
}"""

SCROLLS_THAT_HIDE_FIGURES = """() => {
  const found = [];
  for (let y = 0; y < document.documentElement.scrollHeight; y += 20) {
    scrollTo(0, y);
    const [a, b] = ["#message", ".figures"].map(
      (name) => document.querySelector(name).getBoundingClientRect());
    if (a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right) found.push(y);
  }
  return found;
}"""


@pytest.fixture
def sizes(phone):
    """Turns the phone to each size in turn."""

    def each():
        for width, height in SIZES:
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.page.evaluate("scrollTo(0, 0)")
            yield width, height

    usual = phone.page.viewport_size
    phone.open()
    yield each()
    phone.page.set_viewport_size(usual)


@pytest.mark.parametrize(("key", "within"), [("v", "body"), *((k, "dialog") for k in "lc?")])
@pytest.mark.slow
def test_labels_and_controls_are_large_enough(phone, sizes, key, within):
    phone.choose("life_sidorov")  # It adds the Young pen.
    phone.page.set_viewport_size({"width": 740, "height": 360})  # Upright, there is no Keys.
    phone.press(key)
    for size in sizes:
        found = phone.page.evaluate(TOO_SMALL, within)
        assert found["controls"] >= 2
        assert not found["faults"], size


def test_run_and_messages_are_in_view_and_the_figures_uncovered(phone, sizes):
    for size in sizes:
        assert phone.page.evaluate(IS_IN_VIEW, "run"), size
        phone.load(LONG_NEWS)
        assert phone.page.evaluate(IS_IN_VIEW, "message"), size
        assert phone.page.evaluate(IS_IN_VIEW, "run"), size
        assert not phone.page.evaluate(SCROLLS_THAT_HIDE_FIGURES), size
        assert phone.page.evaluate(IS_IN_VIEW, "run"), size
        phone.enter("width", "wide")
        assert phone.page.evaluate(IS_IN_VIEW, "message"), size
