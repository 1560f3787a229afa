"""Print the divisors of each number up to 100."""

LAST = 100


def divisors(number: int) -> list[int]:
    return [divisor for divisor in range(1, number + 1) if number % divisor == 0]


def main() -> None:
    for number in range(1, LAST + 1):
        print(*divisors(number))


if __name__ == "__main__":
    main()
