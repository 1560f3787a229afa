"""Print the pernicious numbers up to 50."""

LAST = 50


def is_pernicious(number: int) -> bool:
    """Is its count of ones in binary a prime?"""
    ones = f"{number:b}".count("1")
    return ones > 1 and all(ones % divisor for divisor in range(2, ones))


def main() -> None:
    for number in filter(is_pernicious, range(LAST + 1)):
        print(number)


if __name__ == "__main__":
    main()
