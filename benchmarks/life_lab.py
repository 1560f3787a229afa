"""Time the Life lab in Chromium: its drawing against a baseline, and its controls under load.

Run `python benchmarks/life_lab.py`. Exits with 1 if either target is missed.
"""

import shutil
import statistics
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

PAGE = Path(__file__).resolve().parents[1] / "tools" / "life_lab" / "index.html"
GENERATIONS = 200
LEAST_SPEED_UP = 5
SLOWEST_ANSWER_MS = 200  # The web's usual bound for a good "interaction to next paint".
REPEATS = 3

# The baseline takes the painter's place in the page, so all else is the same. It is as quick as
# its method allows: one clear, one colour, then a shape for each live cell.
BASELINE = """([view, pitch]) => {
  CanvasPainter.prototype.draw = function ({ cells, width, height }) {
    const context = this.element.getContext("2d");
    const style = getComputedStyle(this.element);
    context.fillStyle = style.getPropertyValue("--dead");
    context.fillRect(0, 0, width * pitch, height * pitch);
    context.fillStyle = style.getPropertyValue("--old");
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!cells[y * width + x]) continue;
        if (view === "squares") {
          context.fillRect(x * pitch, y * pitch, pitch, pitch);
        } else {
          context.beginPath();
          context.arc((x + 0.5) * pitch, (y + 0.5) * pitch, pitch / 2, 0, 2 * Math.PI);
          context.fill();
        }
      }
    }
  };
}"""

# A canvas queues its calls, and drops those that a later frame covers. Reading a pixel back makes
# both painters finish every generation inside the timed span.
TIMED_RUN = """() => new Promise((resolve) => {
  const draw = CanvasPainter.prototype.draw;
  let frames = 0;
  let drawingMs = 0;
  CanvasPainter.prototype.draw = function (field) {
    const began = performance.now();
    draw.call(this, field);
    this.element.getContext("2d").getImageData(0, 0, 1, 1);
    drawingMs += performance.now() - began;
    frames++;
  };
  const began = performance.now();
  document.getElementById("run-count").click();
  const label = document.getElementById("run-label");
  new MutationObserver(() => resolve([frames, drawingMs, performance.now() - began]))
    .observe(label, { childList: true });
})"""

# From the moment that the browser got the press to the end of the frame that follows its handling.
WATCH_INPUT = """(type) => {
  window.answered = new Promise((resolve) => {
    const afterFrame = (event) => requestAnimationFrame(() =>
      setTimeout(() => resolve(performance.now() - event.timeStamp)));
    addEventListener(type, afterFrame, { once: true, capture: true });
  });
}"""


class Timing(NamedTuple):
    drawing_ms: float  # A generation.
    per_second: float  # Generations, with computing and the browser's own work.
    picture: str


def open_lab(browser: Browser, width: int, height: int, window: tuple[int, int]) -> Page:
    """The page with a field of this size, set to run flat out."""
    page = browser.new_page(viewport={"width": window[0], "height": window[1]})
    page.goto(PAGE.as_uri())
    page.fill("#width", str(width))
    page.fill("#height", str(height))
    page.press("#height", "Enter")
    page.select_option("#speed", label="Flat out")
    return page


def time_showpiece(browser: Browser, view: str, pitch: int, *, baseline: bool) -> Timing:
    """The lattice's collapse, in a window that shows the whole field."""
    page = open_lab(browser, 402, 408, window=(402 * pitch + 400, 408 * pitch + 260))
    page.click("[value=lattice]")
    page.check(f"[value={view}]")
    page.uncheck("#grid")
    page.fill("#cell-size", "1")
    page.fill("#cell-size", str(pitch))
    page.fill("#count", str(GENERATIONS))
    if page.evaluate("[canvas.width, canvas.height]") != [402 * pitch, 408 * pitch]:
        sys.exit("The canvas does not hold the whole field.")
    if baseline:
        page.evaluate(BASELINE, [view, pitch])
    frames, drawing_ms, total_ms = page.evaluate(TIMED_RUN)
    if frames != GENERATIONS:
        sys.exit(f"{frames} frames were drawn for {GENERATIONS} generations.")
    picture = page.evaluate("canvas.toDataURL()")
    page.close()
    return Timing(drawing_ms / frames, 1000 * frames / total_ms, picture)


def compare_drawing(browser: Browser, view: str, pitch: int) -> bool:
    """Whether the lab draws fast enough in this view."""
    lab = time_showpiece(browser, view, pitch, baseline=False)
    baseline = time_showpiece(browser, view, pitch, baseline=True)
    # Not for circles, whose edges the browser may smooth differently from place to place.
    if view == "squares" and lab.picture != baseline.picture:
        sys.exit("The lab and the baseline drew different pictures.")
    speed_up = baseline.drawing_ms / lab.drawing_ms
    print(
        f"  {view}, {pitch} px: drawing {lab.drawing_ms:.2f} ms a generation against "
        f"{baseline.drawing_ms:.2f}, {speed_up:.1f} times as fast; "
        f"{lab.per_second:.0f} generations a second against {baseline.per_second:.1f}, "
        f"{lab.per_second / baseline.per_second:.1f} times"
    )
    return speed_up >= LEAST_SPEED_UP


def answer_ms(page: Page, event: str, act: Callable[[], None]) -> float:
    """How long the page takes to show that it has handled the input."""
    page.evaluate(WATCH_INPUT, event)
    act()
    return float(page.evaluate("window.answered"))


def time_controls(browser: Browser, width: int, height: int) -> dict[str, list[float]]:
    """Each control's answer times, when used in the middle of a flat-out run."""
    page = open_lab(browser, width, height, window=(1366, 820))
    controls: dict[str, tuple[str, Callable[[], None]]] = {
        "Stop": ("keydown", lambda: page.keyboard.press("Space")),
        "Step": ("keydown", lambda: page.keyboard.press("s")),
        "Reset": ("keydown", lambda: page.keyboard.press("r")),
        "Grid": ("keydown", lambda: page.keyboard.press("g")),
        "Scroll": ("wheel", lambda: page.mouse.wheel(40, 40)),
        "Draw": ("pointerdown", lambda: page.mouse.click(500, 400)),
        "Random": ("click", lambda: page.click("[value=random]", force=True)),
        "Save as case": ("keydown", lambda: page.keyboard.press("c")),
    }
    page.mouse.move(500, 400)
    times: dict[str, list[float]] = {name: [] for name in controls}
    for _ in range(REPEATS):
        for name, (event, act) in controls.items():
            page.focus("#viewport")
            page.keyboard.press("Space")
            page.wait_for_timeout(60)
            if page.text_content("#run-label") != "Stop":
                sys.exit("The field is not running.")
            times[name].append(answer_ms(page, event, act))
            page.keyboard.press("Escape")
    page.close()
    return times


def compare_controls(browser: Browser) -> bool:
    """Whether every control answers in time at the largest size."""
    usual = time_controls(browser, 180, 150)
    largest = time_controls(browser, 2000, 2000)
    for name, times in largest.items():
        median, usual_median = statistics.median(times), statistics.median(usual[name])
        print(
            f"  {name + ':':14}{median:4.0f} ms (worst {max(times):3.0f}), "
            f"{median / usual_median:4.1f} times the {usual_median:.0f} ms at 180 by 150"
        )
    return all(statistics.median(times) <= SLOWEST_ANSWER_MS for times in largest.values())


def main() -> int:
    chromium = shutil.which("chromium") or sys.exit("No chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
        )
        print(f"Chromium {browser.version}, without a GPU")
        print(f"The lattice on 402 by 408, {GENERATIONS} generations, against a shape a live cell:")
        met = [compare_drawing(browser, "squares", 2), compare_drawing(browser, "circles", 3)]
        print(f"Input to next frame while running 2,000 by 2,000, median of {REPEATS}:")
        met.append(compare_controls(browser))
    targets = f"drawing {LEAST_SPEED_UP} times as fast, answers within {SLOWEST_ANSWER_MS} ms"
    print(f"{'Met' if all(met) else 'MISSED'}: {targets}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
