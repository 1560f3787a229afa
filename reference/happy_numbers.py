"""Print the happy numbers up to 200."""

LAST = 200


def is_happy(number: int) -> bool:
    """Does summing the squares of its digits lead to 1, and not round in a circle?"""
    seen = set()
    while number not in seen:
        seen.add(number)
        number = sum(int(digit) ** 2 for digit in str(number))
    return number == 1


def main() -> None:
    for number in filter(is_happy, range(1, LAST + 1)):
        print(number)


if __name__ == "__main__":
    main()
