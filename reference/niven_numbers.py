"""Print the Niven numbers up to 100."""

LAST = 100


def is_niven(number: int) -> bool:
    """Does the sum of its digits divide it?"""
    return number % sum(int(digit) for digit in str(number)) == 0


def main() -> None:
    for number in filter(is_niven, range(1, LAST + 1)):
        print(number)


if __name__ == "__main__":
    main()
