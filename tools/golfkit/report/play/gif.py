"""Drawing frames as a GIF."""

import io
from collections.abc import Iterator, Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from golfkit.checker import Frame

CELL_WIDTH, CELL_HEIGHT = 16, 26
FONT_SIZE = 22
BACKGROUND, INK = (16, 24, 20), (150, 230, 150)
SHADES = 8
# Browsers play a shorter delay slowly, and GIF holds no longer one.
SHORTEST_MILLISECONDS, LONGEST_MILLISECONDS = 20, 655_350
LAST_FRAME_SECONDS = 2
PALETTE = [
    dark + (light - dark) * shade // (SHADES - 1)
    for shade in range(SHADES)
    for dark, light in zip(BACKGROUND, INK, strict=True)
]


def render(frames: Sequence[Frame], speed: float) -> bytes:
    pauses = [frame.pause or 0 for frame in frames]
    pauses[-1] = pauses[-1] or LAST_FRAME_SECONDS
    delays = [1000 * pause / speed for pause in pauses]
    images = _images([frame.screen.split("\n") for frame in frames])
    gif = io.BytesIO()
    next(images).save(
        gif,
        "GIF",
        save_all=True,
        append_images=images,
        duration=[min(max(delay, SHORTEST_MILLISECONDS), LONGEST_MILLISECONDS) for delay in delays],
        loop=0,
    )
    return gif.getvalue()


def _images(screens: list[list[str]]) -> Iterator[Image.Image]:
    columns = max(len(line) for screen in screens for line in screen) + 2
    rows = max(map(len, screens)) + 2
    for screen in screens:
        image = Image.new("P", (columns * CELL_WIDTH, rows * CELL_HEIGHT))
        image.putpalette(PALETTE)
        for y, line in enumerate(screen):
            for x, character in enumerate(line):
                image.paste(_glyph(character), ((x + 1) * CELL_WIDTH, (y + 1) * CELL_HEIGHT))
        yield image


@cache
def _glyph(character: str) -> Image.Image:
    """Pillow's own font is the same on every machine; centring it in cells makes it monospaced."""
    cell = Image.new("L", (CELL_WIDTH, CELL_HEIGHT))
    font = ImageFont.load_default(FONT_SIZE)
    ImageDraw.Draw(cell).text((CELL_WIDTH / 2, CELL_HEIGHT / 2), character, 255, font, "mm")
    shades = cell.point(lambda level: level * SHADES // 256)
    shades.putpalette(PALETTE)
    return shades
