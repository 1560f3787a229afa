"""The screen's pixels match the field."""

import random

import pytest

from .driver import case_of, reference_rows

pytestmark = pytest.mark.browser

COLOURS = {".": (0x0B, 0x11, 0x18), "o": (0x4C, 0xC9, 0xD9), "s": (0xFF, 0xC1, 0x5E)}
GRID = (0x14, 0x1D, 0x28)
SYMBOLS = {colour: symbol for symbol, colour in COLOURS.items()}


def soup(width, height):
    generator = random.Random(1)
    return ["".join(generator.choices("....os", k=width)) for _ in range(height)]


def read_picture(picture, pitch, inset):
    """The symbols that the pixel this far into each cell stands for."""
    columns, rows = range(inset, picture.width, pitch), range(inset, picture.height, pitch)
    return ["".join(SYMBOLS.get(picture.getpixel((x, y)), "?") for x in columns) for y in rows]


def test_pixels_follow_a_run_in_each_view(lab):
    case = case_of(soup(30, 20), 5)
    expected = reference_rows("life_sidorov", case)
    lab.paste(case)
    lab.click("#grid")
    lab.page.fill("#cell-size", "10")
    lab.run()
    assert lab.number("population") == sum(cell != "." for cell in "".join(expected))

    squares = lab.picture()
    magnified = ["".join(cell * 10 for cell in row) for row in expected for _ in range(10)]
    assert read_picture(squares, 1, 0) == magnified

    lab.choose("circles")
    circles = lab.picture()
    assert read_picture(circles, 10, 5) == expected
    assert set("".join(read_picture(circles, 10, 0))) == {"."}

    lab.choose("squares")
    lab.click("#grid")
    ruled = lab.picture()
    assert read_picture(ruled, 10, 8) == expected
    assert {ruled.getpixel((x, 9)) for x in range(300)} == {GRID}
    assert {ruled.getpixel((9, y)) for y in range(200)} == {GRID}


def test_scrolling_reaches_the_corner_of_the_largest_field(lab):
    corner = soup(20, 20)
    lab.paste(
        "x = 2000, y = 2000\n1980$" + "$".join(f"1980b{row}" for row in corner).replace("s", "o")
    )
    lab.page.fill("#cell-size", "10")
    lab.page.mouse.move(400, 400)
    lab.page.mouse.wheel(30_000, 30_000)
    lab.page.wait_for_function("canvas.offsetTop + canvas.offsetHeight === 20000")
    picture = lab.picture("#viewport")
    picture = picture.crop((picture.width - 200, picture.height - 200, *picture.size))
    assert read_picture(picture, 10, 4) == [row.replace("s", "o") for row in corner]

    lab.choose("erase")
    before = lab.number("population")
    lab.drag((1980, 1999), (1999, 1999))
    assert before - lab.number("population") == 20 - corner[-1].count(".")


def test_phone_shows_the_whole_field_sharply(phone):
    rows = soup(44, 30)
    phone.choose("squares")
    phone.load(case_of(rows))
    phone.page.tap("#message")
    picture = phone.picture()
    assert picture.width == 44 * 16
    assert read_picture(picture, 16, 7) == rows
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
