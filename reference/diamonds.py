"""Print nine diamonds of digits."""

LARGEST, MIDDLE_COLUMN = 9, 10


def up_and_down(peak: int) -> list[int]:
    return [*range(1, peak), *range(peak, 0, -1)]


def row(peak: int) -> str:
    return " " * (MIDDLE_COLUMN - peak) + "".join(map(str, up_and_down(peak)))


def diamond(size: int) -> str:
    return "\n".join(map(row, up_and_down(size)))


def main() -> None:
    print("\n\n".join(diamond(size) for size in range(1, LARGEST + 1)))


if __name__ == "__main__":
    main()
