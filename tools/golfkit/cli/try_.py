"""golf try"""

import io
import json
import sys
import tokenize
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import click

from golfkit.authoring.offers import Offer
from golfkit.authoring.trying import Trials
from golfkit.budget import Budget
from golfkit.cli.shared import common
from golfkit.cli.shared.time_limit import check_time
from golfkit.course.challenge import Challenge
from golfkit.course.repository import select_one
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.judging.batches import Recall, job_for, judged
from golfkit.measure import Measure
from golfkit.packing.unpacking import LARGEST_PROGRAM
from golfkit.report import as_json as json_of

if TYPE_CHECKING:
    from golfkit.shorten.shortening import Shortening

LONGEST_LINE = 16 * LARGEST_PROGRAM  # bytes: JSON may spell one in six
FORM = 'a line must be JSON of the form {"source": "..."}'


@click.command("try")
@click.argument("name")
@click.option("--write", is_flag=True, help="Save each new best as the entry.")
@click.option("--shorten", "polish", type=float, metavar="S", help="Seconds to shorten a pass.")
@common.seconds_option(type=float, help="Seconds that an idea gets for one case.  [default: 0.6]")
@common.by_option
def command(
    name: str, write: bool, polish: float | None, seconds: float | None, by: str | None
) -> None:
    """Judge ideas as they come: a line of JSON out for each line of {"source": "..."} in."""
    for each in (polish, seconds):
        check_time(1 if each is None else each)
    challenge = select_one(name)
    with Trials(challenge, seconds) as trials:
        session = Session(challenge, challenge.measure(by), trials, write, polish)
        while line := sys.stdin.buffer.readline(LONGEST_LINE):
            is_cut = len(line) == LONGEST_LINE
            while len(line) == LONGEST_LINE and not line.endswith(b"\n"):
                line = sys.stdin.buffer.readline(LONGEST_LINE)
            if is_cut or line.strip():
                too_long = {"error": f"the line is over the limit of {LONGEST_LINE:,} bytes"}
                print(json.dumps(too_long if is_cut else session.answer(line)), flush=True)


@dataclass
class Session:
    challenge: Challenge
    measure: Measure
    trials: Trials
    write: bool
    polish: float | None

    @cached_property
    def best(self) -> int | None:
        """At first, the size of the shortest entry that passes."""
        if not (entries := self.challenge.entries()):
            return None
        entry = judged(job_for(self.challenge, entries, recall=Recall.PASSES)).best(self.measure)
        return self.measure.size(entry.source) if entry else None

    def answer(self, line: bytes) -> dict[str, Any]:
        try:
            return self._answer(_source_in(line))
        except GolfError as fault:
            return {"error": str(fault)}

    def _answer(self, source: bytes) -> dict[str, Any]:
        challenge, failure = self.challenge, self.trials.failure(source)
        row: dict[str, Any] = {"passed": True, **json_of.sizes(challenge, source)}
        if self.polish and not failure:
            result = self._shortening(source, self.polish)
            # The search meets many more inputs, and one may show the idea to be wrong.
            if not (failure := result.wrong_entry) and result.shorter:
                row["shortened"] = json_of.program(challenge, source := result.shorter.source)
        if failure:
            shown_failure = json_of.failure(challenge, failure)
            return row | {"passed": False, "best": self.best, "failure": shown_failure}
        size = self.measure.size(source)
        row["improved"] = self.best is None or size < self.best
        self.best = min(size, self.best or size)
        if self.write:
            offer = Offer(challenge, [Solution(challenge.path("entry"), "entry", source)])
            row["written"] = [shown(each.path) for each in offer.consider().taken]
        return row | {"best": self.best}

    def _shortening(self, source: bytes, seconds: float) -> "Shortening":
        from golfkit.shorten.evidence.subjects import WrongReference
        from golfkit.shorten.material import material_for
        from golfkit.shorten.shortening import Request, shorten

        challenge = replace(self.challenge)
        idea = Solution(challenge.path("entry", "idea"), "entry", source)
        request = Request(challenge, idea, self.measure, 1, material_for(challenge, idea))
        try:
            return shorten(request, Budget.timed(seconds))
        except WrongReference as fault:
            raise GolfError(str(fault)) from None


def _source_in(line: bytes) -> bytes:
    """In the encoding that it declares, as a file of it would be saved."""
    try:
        text = json.loads(line)["source"]
        encoding, _ = tokenize.detect_encoding(io.BytesIO(text.encode()).readline)
        source: bytes = text.encode(encoding.removesuffix("-sig"))
    except (SyntaxError, UnicodeEncodeError) as error:
        raise GolfError(f"the source cannot be saved as a file: {error}") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise GolfError(FORM) from None
    if len(source) > LARGEST_PROGRAM:
        raise GolfError(f"the source is over the limit of {LARGEST_PROGRAM:,} bytes")
    return source
