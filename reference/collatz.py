"""Print the Collatz stopping times of 1 to 1,000."""

LAST = 1000


def stopping_time(number: int) -> int:
    """The steps that it takes to reach 1."""
    steps = 0
    while number != 1:
        number = number // 2 if number % 2 == 0 else 3 * number + 1
        steps += 1
    return steps


def main() -> None:
    for number in range(1, LAST + 1):
        print(stopping_time(number))


if __name__ == "__main__":
    main()
