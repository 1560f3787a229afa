"""Print the leap years from 1800 to 2400."""

FIRST, LAST = 1800, 2400


def is_leap_year(number: int) -> bool:
    """Every fourth year is, but of the centuries only every fourth."""
    return number % (400 if number % 100 == 0 else 4) == 0


def main() -> None:
    for number in filter(is_leap_year, range(FIRST, LAST + 1)):
        print(number)


if __name__ == "__main__":
    main()
