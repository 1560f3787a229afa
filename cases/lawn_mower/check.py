"""Accepts every animation that the statement allows, and names the first wrong frame of others."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice, tee

from golfkit.checker import ROWS, Attempt, Frame, Recording, Ruling, accept, reject
from lawn_mower.mow import Cell, Route, routes, scenes

MARGIN = 2
SHORTEST_PAUSE, LONGEST_PAUSE = 0.1, 2
UNNOTICED_SECONDS = 0.01
TALL_WINDOW = 200
USUAL_CHARACTERS = {"grass": "|", "cut grass": ".", "front": "o", "back": "="}

Scene = dict[Cell, str]


@dataclass(frozen=True)
class Fault:
    frame: int
    reason: str
    exhibit: tuple[str, str]
    recognised: bool = True  # whether the screen was seen to hold a lawn and a mower at all

    @property
    def progress(self) -> tuple[int, bool]:
        return self.frame, self.recognised


def check(attempt: Attempt[Recording]) -> Ruling:
    width, height = map(int, attempt.stdin.split())
    if fault := first_fault(attempt.expected, width, height, ROWS):
        raise ValueError(f"the .out for {width} by {height} is wrong at frame {fault.frame}")
    faults: list[Fault] = []
    for rows in window_heights(attempt.actual, height):
        fault = first_fault(attempt.actual.frames(rows), width, height, rows)
        if fault is None:
            return accept(rows)
        faults.append(fault)
        # Once the lawn stands still in several windows, a taller one can only show more clutter.
        if sum(fault.frame > 1 for fault in faults) > 3:
            break
    fault = max(faults, key=lambda fault: fault.progress)
    return reject(f"frame {fault.frame}: {fault.reason}", fault.exhibit)


def window_heights(recording: Recording, height: int) -> Iterable[int]:
    """The usual window, a tall one, and then those that a scrolling program may assume."""
    scrolled = recording.lines_per_frame()
    snug = range(height + 2 * MARGIN, min(scrolled + height + 2 * MARGIN + 2, TALL_WINDOW))
    return dict.fromkeys([ROWS, TALL_WINDOW, *snug, *range(max(scrolled, 1), scrolled + 4)])


def first_fault(frames: Iterable[Frame], width: int, height: int, rows: int) -> Fault | None:
    """None if the frames follow any route; otherwise the fault of the route followed longest."""
    faults = []
    allowed = routes(width, height)
    for route, seen in zip(allowed, tee(as_seen(frames), len(allowed)), strict=True):
        fault = Viewer(route, width, height, rows).watch(seen)
        if fault is None:
            return None
        faults.append(fault)
    return max(faults, key=lambda fault: fault.progress)


def as_seen(frames: Iterable[Frame]) -> Iterator[Frame]:
    """The frames as a person counts them: pauses on one screen add up; a blank start is none."""
    for index, (screen, same) in enumerate(groupby(frames, lambda frame: frame.screen)):
        if screen or index:
            yield Frame(screen, round(sum(frame.pause or 0 for frame in same), 3))


def cells_of(screen: str) -> dict[Cell, str]:
    lines = enumerate(screen.split("\n"))
    return {(x, y): mark for y, line in lines for x, mark in enumerate(line) if mark != " "}


def corner_of(cells: Iterable[Cell]) -> Cell:
    columns, rows = zip(*cells, strict=True)
    return min(columns), min(rows)


class Viewer:
    """Follows one route, learning from the screen where the lawn is and how it is drawn."""

    def __init__(self, route: Route, width: int, height: int, rows: int) -> None:
        self.route, self.width, self.height, self.rows = route, width, height, rows
        self.origin = (MARGIN, MARGIN)
        self.characters: dict[str, str] = {}

    def watch(self, frames: Iterator[Frame]) -> Fault | None:
        pauses: list[float] = []
        for number, scene in enumerate(scenes(self.route, self.width, self.height)):
            frame = next(frames, None)
            fault = self.look(number, scene, frame)
            if fault or frame is None:
                return fault
            pauses.append(frame.pause or 0)
            if number < len(self.route) - 1 and (reason := pause_fault(pauses)):
                return Fault(number, reason, (frame.screen, frame.screen))
        rest = list(islice(frames, 2))
        if any(extra.screen for extra in rest):
            reason = "the animation runs on after the mower has left the lawn"
            return Fault(len(pauses), reason, ("", rest[0].screen or rest[1].screen))
        # A program may clear the screen as it ends, once the last frame has had its time.
        if rest and (reason := pause_fault(pauses)):
            return Fault(len(pauses) - 1, reason, (self.draw(scene), self.draw(scene)))
        return None

    def look(self, number: int, scene: Scene, frame: Frame | None) -> Fault | None:
        if frame is None:
            reason = "the mower stops early" if number else "nothing ever reaches the screen"
            return Fault(number, reason, (self.draw(scene), ""), recognised=False)
        settled = len(self.characters) == len(USUAL_CHARACTERS)
        if settled and frame.screen == self.draw(scene):
            return None
        place = self.locate(scene, frame.screen)
        if place is None:
            reason = self.explain(number, frame)
            return Fault(number, reason, (self.draw(scene), frame.screen), recognised=False)
        if reason := self.learn(number, *place):
            return Fault(number, reason, (self.draw(scene), frame.screen))
        return None

    def locate(self, scene: Scene, screen: str) -> tuple[Cell, dict[str, str]] | None:
        """Where on the screen the scene is, and its characters, if they fit those seen so far."""
        cells = cells_of(screen)
        if len(cells) != len(scene):
            return None
        (left, top), (first_x, first_y) = corner_of(cells), corner_of(scene)
        origin = (left - first_x, top - first_y)
        characters = dict(self.characters)
        for (x, y), role in scene.items():
            mark = cells.get((origin[0] + x, origin[1] + y))
            if mark is None or characters.setdefault(role, mark) != mark:
                return None
        return origin, characters

    def learn(self, number: int, origin: Cell, characters: dict[str, str]) -> str:
        """Take the lawn's place and characters as given, or say why they are not allowed."""
        if number and origin != self.origin:
            return "the lawn has moved on the screen"
        if min(origin) < MARGIN or origin[1] + self.height + MARGIN > self.rows:
            return (
                "the lawn needs two blank lines above and below, and two blank columns to its left"
            )
        self.origin = origin
        roles: dict[str, str] = {}
        for role, mark in characters.items():
            if not mark.isprintable() or mark in "\u2800\u3164\uffa0":  # letters without ink
                return f"the {role} is not drawn with a visible character"
            if roles.setdefault(mark, role) != role:
                return f"the {roles[mark]} and the {role} share the character {mark!r}"
        self.characters = characters
        return ""

    def explain(self, number: int, frame: Frame) -> str:
        if number == 0 and not frame.pause:
            return "no frame is on the screen during a pause"
        if number == 0:
            return "this is not the lawn alone, with the mower at one of its eight starts"
        for following in islice(
            scenes(self.route, self.width, self.height), number + 1, number + 2
        ):
            if frame.screen == self.draw(following):
                turns = self.route[number].front == self.route[number - 1].front
                return f"the {'turn' if turns else 'step'} needs a frame of its own"
        return "the screen does not show the mower's next move, and that alone"

    def draw(self, scene: Scene) -> str:
        characters = USUAL_CHARACTERS | self.characters
        left, top = self.origin
        width, height = left + self.width + MARGIN, top + self.height + MARGIN
        screen = [[" "] * width for _ in range(height)]
        for (x, y), role in scene.items():
            screen[top + y][left + x] = characters[role]
        return "\n".join("".join(line).rstrip() for line in screen).rstrip()


def pause_fault(pauses: list[float]) -> str:
    """What is wrong with the latest pause, if anything."""
    first, latest = pauses[0], pauses[-1]
    if not latest:
        return "no pause follows this frame, or the mower stops early"
    if abs(latest - first) > UNNOTICED_SECONDS:
        return f"the pauses are uneven: {first:g} s at first, and {latest:g} s here"
    if not SHORTEST_PAUSE <= latest <= LONGEST_PAUSE:
        return f"a pause of {latest:g} s is outside {SHORTEST_PAUSE} to {LONGEST_PAUSE} s"
    return ""
