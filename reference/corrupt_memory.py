"""Add up the products that stand in corrupt memory."""

import re
import sys

LINES, LONGEST_LINE = 6, 4000
INSTRUCTION = re.compile(r"mul\(([0-9]+),([0-9]+)\)|do\(\)|don't\(\)")
STRAY = re.compile(r"do(?!\(\)|n't\(\))|(?<!mu)l\(")


def total(memory: str, *, heeds_switches: bool) -> int:
    products, is_on = 0, True
    for instruction in INSTRUCTION.finditer(memory):
        if not instruction[1]:
            is_on = instruction[0] == "do()"
        elif is_on or not heeds_switches:
            products += int(instruction[1]) * int(instruction[2])
    return products


def parse(text: str) -> str:
    lines = text.split("\n")
    if len(lines) != LINES:
        raise ValueError(f"expected {LINES} lines, got {len(lines)}")
    for number, line in enumerate(lines, 1):
        if not (0 < len(line) <= LONGEST_LINE and line.isascii() and line.isprintable()):
            raise ValueError(f"line {number}: expected 1 to {LONGEST_LINE} printable characters")
        if stray := STRAY.search(line):
            raise ValueError(f"line {number}: {stray[0]!r} in another word")
        factors = [factor for pair in INSTRUCTION.findall(line) for factor in pair if factor]
        if not all(re.fullmatch("[1-9][0-9]{0,2}", factor) for factor in factors):
            raise ValueError(f"line {number}: a factor is not from 1 to 999")
    return text


def main() -> None:
    try:
        memory = parse(sys.stdin.read().removesuffix("\n"))
    except ValueError as fault:
        sys.exit(f"corrupt_memory: {fault}")
    print(total(memory, heeds_switches=False))
    print(total(memory, heeds_switches=True))


if __name__ == "__main__":
    main()
