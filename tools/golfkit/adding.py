"""Making a case from what the user typed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from golfkit.case import Case, Input
from golfkit.challenge import Challenge
from golfkit.compare import Comparison
from golfkit.errors import GolfError
from golfkit.files import shown
from golfkit.json_cases import NO_OUTPUT
from golfkit.json_values import parse_typed
from golfkit.judge import answers, decide
from golfkit.report.text import clipped
from golfkit.text_cases import checked_args, with_final_newline
from golfkit.verdict import Outcome, Refusal, Run, Verdict


def parse_input(challenge: Challenge, text: str, words: Sequence[str]) -> tuple[Input, Any]:
    """The input, and the expected output that came with it or else NO_OUTPUT."""
    if challenge.kind == "function":
        return _parse_call(text, words)
    args = checked_args(words, "the command line")
    return Input(with_final_newline(text), args), NO_OUTPUT


def parse_expected(challenge: Challenge, text: str, name: str) -> Any:
    if challenge.kind == "function":
        return parse_typed(text, name)
    return text if challenge.settings.exact else with_final_newline(text)


def answered(challenge: Challenge, name: str, given: Input) -> Case:
    (answer,) = answers(challenge, [given])
    if isinstance(answer, Refusal):
        raise GolfError(f"{refusal_message(challenge, answer, 'this input')}; nothing was written")
    return replace(answer, name=name)


def refusal_message(challenge: Challenge, refusal: Refusal, what: str) -> str:
    verb = "refused" if refusal.outcome is Outcome.CRASH else "gave no answer to"
    return f"{shown(challenge.reference)} {verb} {what} ({clipped(refusal.reason, 200)})"


def judge_expected(challenge: Challenge, case: Case, expected: Any) -> Verdict:
    """Whether an output that the user supplies is right, given the reference's own case."""
    if challenge.kind != "animation":
        return decide(challenge, challenge.source("reference"), case, Run(expected))
    if Comparison().same_text(case.expected, expected):
        return Verdict(case, Run(), Outcome.PASSED)
    return Verdict(case, Run(), Outcome.WRONG_ANSWER, exhibit=(case.expected, expected))


def _parse_call(text: str, words: Sequence[str]) -> tuple[Input, Any]:
    if words and text.strip():
        raise GolfError("give a function's arguments on the command line or as input, not both")
    if words:
        values = (parse_typed(word, f"argument {number}") for number, word in enumerate(words, 1))
        return Input(args=tuple(values)), NO_OUTPUT
    match parse_typed(text, "input"):
        case [*args]:
            return Input(args=tuple(args)), NO_OUTPUT
        case {"args": [*args]} as record:
            return Input(args=tuple(args)), record.get("output", NO_OUTPUT)
        case {"input": grid} as record:
            return Input(args=(grid,)), record.get("output", NO_OUTPUT)
    raise GolfError('a function\'s input is the JSON list of its arguments, such as [3, "a"]')
