"""Draw the Mandelbrot set on 81 by 41 points, from -2 to 0.5 across and from i to -i down."""

import sys

REALS = [x / 32 for x in range(-64, 17)]
IMAGINARIES = [y / 20 for y in range(20, -21, -1)]
STEPS = 1063
INSIDE, OUTSIDE = "\N{FULL BLOCK}", "\N{MEDIUM SHADE}"


def escapes(c: complex) -> bool:
    """Does squaring and adding c, from 0, ever lead further than 2 from the origin?"""
    z = 0j
    for _ in range(STEPS):
        z = z * z + c
        if abs(z) > 2:
            return True
    return False


def main() -> None:
    if sys.argv[1:]:
        sys.exit("mandelbrot: expected no arguments")
    for y in IMAGINARIES:
        print("".join(OUTSIDE if escapes(complex(x, y)) else INSIDE for x in REALS))


if __name__ == "__main__":
    main()
