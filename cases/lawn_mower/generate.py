"""Every lawn: the whole domain."""

SIDES = range(1, 21)

inputs = [f"{width} {height}\n" for width in SIDES for height in SIDES]
