"""A run's result in words."""

from collections.abc import Iterator

from golfkit.challenge import Challenge
from golfkit.files import shown
from golfkit.report.text import clipped, counted, escaped, signed
from golfkit.shorten.caution import FEWEST_UNUSUAL
from golfkit.shorten.rewrite import Trust
from golfkit.shorten.shortening import Shortening

THOROUGH = 2000  # generated inputs
MOST_NAMED = 3


def account(challenge: Challenge, result: Shortening) -> Iterator[str]:
    """The steps, the program, how it was checked, and what held the search back."""
    before = f"the {result.start.role}'s {counted(len(result.start.source), 'byte')}"
    tried = counted(result.candidates, "candidate")
    if result.source is None:
        yield f"{escaped(challenge.name)}: nothing shorter than {before}, in {tried}"
    else:
        size = counted(len(result.source), "byte")
        yield f"{escaped(challenge.name)}: {size}, from {before}, in {tried}"
        yield ""
        yield from (f"{signed(-saved):>8}  {step}" for step, saved in result.steps)
        yield ""
        yield from map(escaped, result.text.split("\n"))
        yield ""
        yield from _evidence(result)
    yield from _hindrances(challenge, result)


def _evidence(result: Shortening) -> Iterator[str]:
    assert result.proof
    proof = result.proof
    judged = proof.cases + proof.generated
    inputs = counted(proof.cases, "case")
    if proof.generated:
        inputs += f" and {counted(proof.generated, 'generated input')}"
    is_whole = result.whole is not None and judged == result.screened >= result.whole
    extent = ", the whole domain," if is_whole else ""
    yield f"Passed {inputs}{extent} in fresh processes under {proof.seeds} hash seeds."
    if result.screened > judged:
        yield f"Passed {counted(result.screened - judged, 'more input')} in the screen."
    if result.whole and not is_whole:
        yield f"The domain has {result.whole:,} inputs, not all judged; `golf fuzz` runs them all."
    elif (
        not result.whole and result.trust and proof.generated < min(THOROUGH, result.screened // 3)
    ):
        yield "More --time would have thousands of inputs judged."


def _hindrances(challenge: Challenge, result: Shortening) -> Iterator[str]:
    if case := result.wrong_entry:
        given = case.input.stdin or case.input.args
        where = escaped(case.name if case.path else clipped(repr(given)))
        outcome = (
            ", so the search started from the reference" if result.start.role != "entry" else ""
        )
        yield f"The entry is wrong on {where}{outcome}."
    if result.excused:
        excused = counted(result.excused, "far-fetched input")
        yield f"Left out {excused} on which the entry itself differs from the reference."
    yield from _locks(escaped(shown(challenge.generator)), result)


def _locks(generator: str, result: Shortening) -> Iterator[str]:
    """What was left alone, and what would unlock it."""
    if result.reaches_out:
        yield (
            "Only rewrites that keep the meaning were used, as the program may touch files,"
            " processes or the network."
        )
    elif result.scarce:
        count, usual = result.scarce
        yield (
            f"No guess was tried, as only {counted(count, 'input')} gave another answer than"
            f" {_quoted([repr(usual)])}; {FEWEST_UNUSUAL} such cases, or a {generator} that draws"
            " them often, would unlock guesses."
        )
    elif result.trust is Trust.KEEPS_MEANING:
        yield f"Only rewrites that keep the meaning were used; {generator} would unlock the rest."
    elif result.trust is Trust.IDIOM:
        yield "Too few inputs were answered to vouch for guesses; more --time would unlock them."
    if result.untested:
        yield (
            f"Left alone, as no input tests it: {_quoted(result.untested)}. A case that reaches it,"
            " or turns it the other way, would unlock it."
        )
    if result.doubted:
        yield (
            f"Left alone, as other conditions hide what it does: {_quoted(result.doubted)}."
            f" A {generator} that lists every valid input would unlock it."
        )


def _quoted(pieces: list[str]) -> str:
    named = [f"`{escaped(clipped(piece, 50))}`" for piece in pieces[:MOST_NAMED]]
    return ", ".join(named) + (
        f" and {len(pieces) - len(named)} more" if pieces[MOST_NAMED:] else ""
    )
