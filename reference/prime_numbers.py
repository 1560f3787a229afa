"""Print the primes up to 100."""

LAST = 100


def is_prime(number: int) -> bool:
    """Is the number above 1, with no divisor between 1 and itself?"""
    return number > 1 and all(number % divisor != 0 for divisor in range(2, number))


def main() -> None:
    for prime in filter(is_prime, range(1, LAST + 1)):
        print(prime)


if __name__ == "__main__":
    main()
