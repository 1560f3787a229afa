"""The result of `golf shorten` in words."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from golfkit.course.challenge import Challenge
from golfkit.display.text import clipped, counted, escaped, signed
from golfkit.judging.verdict import Verdict
from golfkit.report.packing import UNTRIED, result_lines
from golfkit.shorten.evidence.evidence import Review
from golfkit.shorten.evidence.trust import Trust
from golfkit.shorten.evidence.verifying import Verified
from golfkit.shorten.evidence.vouching import FEWEST_UNUSUAL
from golfkit.shorten.finishing import Shorter
from golfkit.shorten.rounds import Saving
from golfkit.shorten.shortening import Listener, Shortening

THOROUGH = 2000  # generated inputs
MOST_NAMED = 3


def shortening_lines(
    challenge: Challenge, result: Shortening, *, shows_result: bool = True
) -> Iterator[str]:
    """The steps, the program, how it was checked, and what held the search back."""
    name, measure, start = escaped(challenge.name), result.measure, result.start
    role = challenge.word_for(start.role)
    before = f"the {role}'s {counted(measure.size(start.source), measure.unit)}"
    tried = counted(result.candidates, "candidate")
    if shorter := result.shorter:
        size = counted(measure.size(shorter.source), measure.unit)
        yield from (f"{name}: {size}, from {before}, in {tried}", "")
        yield from (f"{signed(change):>8}  {step}" for step, change in steps(shorter))
        yield from [*result_lines(shorter.source, shows_result=shows_result)] or [""]
        yield from (
            _checks(shorter.verified, result.review, role)
            if challenge.has_real_cases
            else [UNTRIED]
        )
    else:
        yield f"{name}: nothing shorter than {before}, in {tried}"
    if cases := result.review.not_run:
        yield (
            f"The {role} itself was not run on {counted(len(cases), 'case')}, for want of"
            f" time: {_quoted(cases)}. `golf check` runs them."
        )
    for rewrite, error in result.errors.items():
        yield escaped(
            f'"{rewrite}" broke down on some versions, and gave nothing there: {clipped(error)}'
        )
    if result.unproven:
        size = counted(result.unproven, measure.unit)
        yield f"A version of {size} was given up, as it met too few inputs; try more --time."
    elif result.review.trust is Trust.IDIOM and not (result.review.scarce or result.has_guessed):
        yield "Too few inputs were answered to vouch for guesses; more --time would unlock them."
    if result.review.left_out:
        inputs = counted(result.review.left_out, "far-fetched input")
        yield f"Left out {inputs} on which the entry itself differs from the reference."
    yield from _locks(escaped(challenge.way_to_more_inputs), result.review)


def announcer(say: Callable[[str], None], on_best: Callable[[int], None]) -> Listener:
    """What is said while the search goes on."""
    said: set[str] = set()

    def once(line: str) -> None:
        if line not in said:
            said.add(line)
            say(line)

    return Listener(
        on_best=on_best,
        on_wrong_entry=lambda fault: say(
            f"{_wrong_entry(fault)}, so the search starts from the reference."
        ),
        on_slow_cases=lambda seconds: once(
            f"The cases are slow: judging a result will take about {seconds:.0f} s past the search."
        ),
        on_overrun=lambda inputs: once(
            f"Judging the best on all {counted(inputs, 'input')}; this runs past --time."
        ),
    )


def _wrong_entry(fault: Verdict) -> str:
    case, run = fault.case, fault.run
    where = case.name if case.path else clipped(repr(case.input.stdin or case.input.args))
    # An entry may mean to end in an error, but not before it prints.
    cause = fault.reason or (run.last_error if run.status and not run.output else "")
    return escaped(f"The entry is wrong on {where}" + (f" ({clipped(cause)})" if cause else ""))


def savings_table(outcomes: Sequence[Saving], *, is_written: bool) -> list[list[str]]:
    def row(name: str, before: int, after: int, remark: str) -> list[str]:
        sizes = (f"{size:,}" if before else "" for size in (before, after, before - after))
        return [escaped(name), *sizes, remark]

    rows = [["Challenge", "Before", "After", "Saved", ""]]
    for name, before, after, is_wrong, is_cut_short in outcomes:
        rows.append(row(name, before, after, "wrong" if is_wrong else "cut short" * is_cut_short))
    before, after = sum(each.before for each in outcomes), sum(each.after for each in outcomes)
    return [*rows, row("Total", before, after, "not written" * (after < before and not is_written))]


def steps(shorter: Shorter) -> Iterator[tuple[str, int]]:
    """Each run of steps of one kind, with its change in size."""
    names = [*(each.step for each in shorter.version.lineage()[1:]), shorter.packing]
    for step, run in groupby(zip(names, pairwise(shorter.sizes), strict=True), itemgetter(0)):
        if step:
            yield step, sum(after - before for _, (before, after) in run)


def _checks(verified: Verified, review: Review, role: str) -> Iterator[str]:
    judged = verified.cases + verified.generated
    inputs = counted(verified.cases, "case")
    if verified.generated:
        inputs += f" and {counted(verified.generated, 'generated input')}"
    is_whole = review.whole is not None and judged == review.inputs >= review.whole
    extent = ", the whole domain," if is_whole else ""
    seeds = counted(verified.seeds, "hash seed")
    yield f"Passed {inputs}{extent} in fresh processes under {seeds}."
    if review.by_entry:
        yield f"There is no reference, so the right answers to new inputs were the {role}'s own."
    if review.inputs > judged:
        yield f"Passed {counted(review.inputs - judged, 'more input')} in a shared process."
    if review.whole and not is_whole:
        yield f"The domain has {review.whole:,} inputs, not all judged; `golf fuzz` runs them all."
    if not review.whole and review.trust and verified.generated < min(THOROUGH, review.inputs // 3):
        yield "With more --time, more of those would be run in fresh processes too."


def _locks(generator: str, review: Review) -> Iterator[str]:
    """What was left alone, and what would unlock it."""
    if review.reaches_out:
        yield (
            "Only rewrites that keep the meaning were used, as the program may touch files,"
            " processes or the network."
        )
    elif review.scarce:
        count, usual = review.scarce
        yield (
            f"No guess was tried, as only {counted(count, 'input')} gave another answer than"
            f" {_quoted([repr(usual)])}; {FEWEST_UNUSUAL} such cases, or {generator} that draws"
            " them often, would unlock guesses."
        )
    elif review.trust is Trust.KEEPS_MEANING:
        yield f"Only rewrites that keep the meaning were used; {generator} would unlock the rest."
    if review.untested:
        yield (
            f"Left alone, as no input tests it: {_quoted(review.untested)}. A case that reaches it,"
            " or turns it the other way, would unlock it."
        )
    if review.doubted:
        yield (
            f"Left alone, as other conditions hide what it does: {_quoted(review.doubted)}."
            f" It would be unlocked by {generator} that lists every valid input."
        )


def _quoted(pieces: list[str]) -> str:
    named = ", ".join(f"`{escaped(clipped(piece, 50))}`" for piece in pieces[:MOST_NAMED])
    return named + (f" and {len(pieces) - MOST_NAMED} more" if pieces[MOST_NAMED:] else "")
