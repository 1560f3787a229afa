"""A scratch copy of a course, in which to try files before the real one gets them."""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from golfkit.course.solutions import COURSE_SETTINGS
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.formats.settings import read_settings
from golfkit.formats.writing import scratch_folder


@contextmanager
def trial_course(root: Path, files: Mapping[Path, bytes]) -> Iterator[Path]:
    """The root of a course with these new files, and with what their challenges hold already."""
    with scratch_folder(root) as trial:
        _copy_settings(root, trial)
        places = {path.relative_to(root).parts[:2] for path in files}
        for folder in (Path(*place) for place in places if place[0] == "cases"):
            if (root / folder).is_dir():
                shutil.copytree(root / folder, trial / folder, copy_function=_link)
        for path, data in files.items():
            (copy := trial / path.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
            copy.unlink(missing_ok=True)  # a link would lead to the real file
            copy.write_bytes(data)
        try:
            yield trial
        except GolfError as fault:
            cause = str(fault).replace(f"{shown(trial)}/cases/", f"{shown(root / 'cases')}/")
            raise GolfError(cause.replace(f"{shown(trial)}/", "")) from None


def _link(source: str, link: str) -> None:
    Path(link).symlink_to(Path(source).absolute())


def _copy_settings(root: Path, trial: Path) -> None:
    """Less `python`, which may be a path from the root, and the table of the record."""
    keys = read_settings(root / COURSE_SETTINGS).items()
    kept = ((key, value) for key, value in keys if key not in ("python", "record"))
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in kept)
    (trial / COURSE_SETTINGS).write_bytes("".join(lines).encode())
