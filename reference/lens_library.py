"""Hash a list of steps, and follow them to arrange lenses in boxes."""

import re
import sys

STEPS, BOXES = 4000, 256


def hashed(text: str) -> int:
    value = 0
    for character in text:
        value = (value + ord(character)) * 17 % BOXES
    return value


def focusing_power(steps: list[str]) -> int:
    boxes: list[dict[str, int]] = [{} for _ in range(BOXES)]  # a dict keeps its order
    for step in steps:
        label, _, strength = step.rstrip("-").partition("=")
        if strength:
            boxes[hashed(label)][label] = int(strength)
        else:
            boxes[hashed(label)].pop(label, None)
    return sum(
        number * place * strength
        for number, box in enumerate(boxes, 1)
        for place, strength in enumerate(box.values(), 1)
    )


def parse(text: str) -> list[str]:
    steps = text.split(",")
    if len(steps) != STEPS:
        raise ValueError(f"expected {STEPS} steps, got {len(steps)}")
    for number, step in enumerate(steps, 1):
        if not re.fullmatch("[b-df-hj-np-tv-xz]{2,6}(=[1-9]|-)", step):
            raise ValueError(f"step {number}: expected label=N or label-")
    return steps


def main() -> None:
    try:
        steps = parse(sys.stdin.read().removesuffix("\n"))
    except ValueError as fault:
        sys.exit(f"lens_library: {fault}")
    print(sum(map(hashed, steps)))
    print(focusing_power(steps))


if __name__ == "__main__":
    main()
