"""Print the song 99 Bottles of Beer."""

FULL_WALL = 99


def bottles(count: int) -> str:
    return f"{count or 'no more'} {'bottle' if count == 1 else 'bottles'} of beer"


def verse(count: int) -> str:
    if count:
        deed, left = "Take one down and pass it around", count - 1
    else:
        deed, left = "Go to the store and buy some more", FULL_WALL
    first = f"{bottles(count).capitalize()} on the wall, {bottles(count)}."
    return f"{first}\n{deed}, {bottles(left)} on the wall."


def main() -> None:
    print("\n\n".join(verse(count) for count in range(FULL_WALL, -1, -1)))


if __name__ == "__main__":
    main()
