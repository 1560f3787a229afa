"""One run of `golf pack`: the shortest form of an entry that the judge passes."""

from dataclasses import dataclass

from golfkit.budget import Budget
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.judging.batches import Job, Recall, job_for, judged
from golfkit.measure import Measure
from golfkit.packing.candidates import Form, searched_forms
from golfkit.packing.unpacking import text_of


@dataclass(frozen=True)
class Packing:
    entry: Solution
    measure: Measure
    shorter: Form | None
    job: Job  # that judged the shorter form, or else the entry
    failed: int  # forms that were shorter still, and wrong


def pack(
    challenge: Challenge, entry: Solution, measure: Measure, budget: Budget, seed: int
) -> Packing:
    def job_of(solution: Solution, recall: Recall = Recall.REFERENCE) -> Job:
        return judged(job_for(challenge, [solution], files, recall))

    files = challenge.case_files  # a fault in these is best known before the wait
    try:
        forms = searched_forms(challenge, text_of(entry), measure, budget, seed)
    except RecursionError:
        raise GolfError(f"{shown(entry.path)} is nested too deeply to pack") from None
    shorter = [each for each in forms if measure.size(each.source) < measure.size(entry.source)]
    own = None
    for failed, form in enumerate(shorter):
        if (job := job_of(Solution(entry.path, "entry", form.source))).passed:
            return Packing(entry, measure, form, job, failed)
        if not (own := own or job_of(entry, Recall.PASSES)).passed:
            break
    return Packing(entry, measure, None, own or job_of(entry, Recall.PASSES), len(shorter))
