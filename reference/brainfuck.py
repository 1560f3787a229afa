"""Run the brainfuck program on the first line of standard input; the other lines are its input."""

import sys
from dataclasses import dataclass, field

CELLS = 1_000
CELL_VALUES = 256
MAX_PROGRAM = 5_000
MAX_NESTING = 50
MAX_STEPS = 100_000
MAX_INPUT = 1_000
MAX_OUTPUT = 1_000
TEXT = bytes(range(32, 127)) + b"\n"  # all that may be read or written


@dataclass
class Machine:
    """A tape with a pointer, the input still to come, and the output and steps so far."""

    unread: bytes
    written: bytes = b""
    tape: bytearray = field(default_factory=lambda: bytearray(CELLS))
    pointer: int = 0
    steps: int = 0

    @property
    def cell(self) -> int:
        return self.tape[self.pointer]

    def run(self, program: str) -> None:
        partner = match_brackets(program)
        place = 0
        while place < len(program):
            self.count_step()
            match program[place]:
                case "+":
                    self.store(self.cell + 1)
                case "-":
                    self.store(self.cell - 1)
                case ">":
                    self.move(+1)
                case "<":
                    self.move(-1)
                case ",":
                    self.read()
                case ".":
                    self.write()
                case "[" | "]" as bracket if (self.cell == 0) == (bracket == "["):
                    place = partner[place]
            place += 1

    def count_step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise ValueError(f"the program takes more than {MAX_STEPS:,} steps")

    def store(self, value: int) -> None:
        self.tape[self.pointer] = value % CELL_VALUES

    def move(self, distance: int) -> None:
        self.pointer += distance
        if not 0 <= self.pointer < CELLS:
            raise ValueError(f"the pointer leaves the tape, at cell {self.pointer:,}")

    def read(self) -> None:
        self.store(self.unread[0] if self.unread else 0)
        self.unread = self.unread[1:]

    def write(self) -> None:
        if self.cell not in TEXT:
            raise ValueError(f"the program writes byte {self.cell}, which is not text")
        if len(self.written) == MAX_OUTPUT:
            raise ValueError(f"the program writes more than {MAX_OUTPUT:,} bytes")
        self.written += bytes([self.cell])


def match_brackets(program: str) -> dict[int, int]:
    """For the place of each bracket, the place of its partner."""
    partner: dict[int, int] = {}
    opened: list[int] = []
    for place, character in enumerate(program):
        if character == "[":
            opened.append(place)
            if len(opened) > MAX_NESTING:
                raise ValueError(f"loops nest more than {MAX_NESTING} deep")
        elif character == "]":
            if not opened:
                raise ValueError(f"the ] in column {place + 1} closes nothing")
            start = opened.pop()
            partner[start], partner[place] = place, start
    if opened:
        raise ValueError(f"the [ in column {opened[-1] + 1} is never closed")
    return partner


def parse(text: bytes) -> tuple[str, bytes]:
    """The program and its input."""
    program, _, data = text.partition(b"\n")
    if not text:
        raise ValueError("expected a program on the first line")
    if len(program) > MAX_PROGRAM:
        raise ValueError(f"the program is longer than {MAX_PROGRAM:,} characters")
    if len(data) > MAX_INPUT:
        raise ValueError(f"the input is longer than {MAX_INPUT:,} bytes")
    if foreign := text.translate(None, delete=TEXT):
        raise ValueError(f"standard input holds byte {foreign[0]}, which is not text")
    return program.decode(), data


def main() -> None:
    try:
        program, data = parse(sys.stdin.buffer.read())
        machine = Machine(data)
        machine.run(program)
    except ValueError as fault:
        sys.exit(f"brainfuck: {fault}")
    print(machine.written.decode(), end="")


if __name__ == "__main__":
    main()
