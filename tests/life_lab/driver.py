"""Works the Life lab as a user does: by its controls, never by its scripts."""

import io
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "tools" / "life_lab" / "index.html"
CHALLENGES = ["life", "life_table", "day_and_night", "life_sidorov"]
GLIDER = [".o.", "..o", "ooo"]

# Each round trip to the browser counts, as the tests paste some hundreds of times.
COPY_AND_FOCUS = """([text, name]) => {
  document.getElementById(name).focus();
  return navigator.clipboard.writeText(text);
}"""


def reference_rows(challenge, case):
    """The reference's answer to a case that it must accept."""
    command = [sys.executable, ROOT / "reference" / f"{challenge}.py"]
    result = subprocess.run(command, input=case, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


def case_of(rows, generations=0):
    return "\n".join([str(generations), *rows, ""])


def blank(width, height):
    return ["." * width] * height


def live_cells(rows):
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "."}


def cropped(rows):
    """The rows without their dead border."""
    xs, ys = zip(*live_cells(rows), strict=True)
    return [row[min(xs) : max(xs) + 1] for row in rows[min(ys) : max(ys) + 1]]


class Lab:
    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        self.faults = []
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", self._note_request)
        self.open()

    def _note_request(self, request):
        if not request.url.startswith((PAGE.parent.as_uri(), "blob:")):
            self.faults.append(f"the page asked for {request.url}")

    def assert_no_faults(self):
        faults, self.faults = self.faults, []
        assert not faults

    def open(self):
        self.page.goto(PAGE.as_uri())

    def click(self, selector):
        # Still a real click. `force` only skips two frames' wait for movement that the page lacks.
        self.page.click(selector, force=True)

    def choose(self, value):
        """Click a rule, a start, a tool or a view."""
        self.click(f"[value={value}]")

    def enter(self, box, text):
        self.page.fill(f"#{box}", str(text))
        self.page.keyboard.press("Enter")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def text(self, name):
        return self.page.text_content(f"#{name}")

    def number(self, name):
        return int(self.text(name).replace(",", ""))

    def value(self, box):
        return self.page.input_value(f"#{box}")

    def load(self, text):
        """Put the text in the Load dialog, and load it."""
        self.click("#open-load")
        self.page.fill("#pattern", text)
        self.click("#load")

    def paste(self, text, into="viewport"):
        """Paste from the clipboard, on the page itself or into a box."""
        self.page.evaluate(COPY_AND_FOCUS, [text, into])
        self.press("ControlOrMeta+v")

    def drop(self, text=None, files=(), at=(400, 300)):
        """Drag from another window on to the page."""
        items = [{"mimeType": "text/plain", "data": text}] if text else []
        data = {"items": items, "files": list(files), "dragOperationsMask": 1}
        for kind in ["dragEnter", "dragOver", "drop"]:
            drag = {"type": kind, "x": at[0], "y": at[1], "data": data}
            self.devtools.send("Input.dispatchDragEvent", drag)

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def set_speed(self, label):
        self.page.select_option("#speed", label=label, force=True)

    def run(self, generations=None):
        """Run for this many generations, or for the count in the box, and wait for the end."""
        self.set_speed("Flat out")
        if generations is None:
            self.click("#run-count")
        else:
            self.enter("count", generations)
        self.wait_for("run-label", "Run")

    def wait_for(self, name, text):
        self.page.wait_for_function(
            "([name, text]) => document.getElementById(name).textContent.includes(text)",
            arg=[name, text],
        )

    def rows(self):
        """The field, from the text view."""
        if self.page.is_hidden("#text"):
            self.choose("text")
        return self.text("text").split()

    def picture(self, selector="#sheet"):
        """What the screen shows there."""
        return Image.open(io.BytesIO(self.page.screenshot(clip=self.box(selector)))).convert("RGB")

    def box(self, selector):
        return self.page.evaluate(
            "name => document.querySelector(name).getBoundingClientRect().toJSON()", selector
        )

    def point_at(self, x, y):
        """The middle of a cell, in the window."""
        box = self.box("#sheet")
        size = box["width"] / int(self.value("width"))
        return box["x"] + (x + 0.5) * size, box["y"] + (y + 0.5) * size

    def drag(self, start, end, button="left", steps=1):
        self.page.mouse.move(*self.point_at(*start))
        self.page.mouse.down(button=button)
        self.page.mouse.move(*self.point_at(*end), steps=steps)
        self.page.mouse.up(button=button)

    def touch(self, *moments):
        """Each moment lists the cells under the fingers. After the last, all are lifted."""
        moments = [[self.point_at(*cell) for cell in cells] for cells in moments]
        down = 0
        began = time.time() - 1  # Fingers that rest before lifting do not fling the page on.
        for points in [*moments, []]:
            kind = "touchStart" if len(points) > down else "touchMove" if points else "touchEnd"
            fingers = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
            event = {"type": kind, "touchPoints": fingers, "timestamp": began + (not points)}
            self.devtools.send("Input.dispatchTouchEvent", event)
            down = len(points)
