"""Count from 1 to 100, saying Fizz for multiples of 3 and Buzz for multiples of 5."""

WORDS = {3: "Fizz", 5: "Buzz"}
LAST = 100


def say(number: int) -> str:
    """The words for the number's divisors, or the number itself if there are none."""
    words = [word for divisor, word in WORDS.items() if number % divisor == 0]
    return "".join(words) or str(number)


def main() -> None:
    for number in range(1, LAST + 1):
        print(say(number))


if __name__ == "__main__":
    main()
