"""Print the evil numbers up to 50."""

LAST = 50


def is_evil(number: int) -> bool:
    """Has it an even count of ones in binary?"""
    return f"{number:b}".count("1") % 2 == 0


def main() -> None:
    for number in filter(is_evil, range(LAST + 1)):
        print(number)


if __name__ == "__main__":
    main()
