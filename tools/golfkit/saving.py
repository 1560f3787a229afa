"""Saving a case in its challenge's folder."""

import hashlib
from pathlib import Path

from golfkit import json_cases, text_cases
from golfkit.case import Case
from golfkit.case_listing import split_name
from golfkit.challenge import Challenge
from golfkit.compare import Comparison
from golfkit.errors import GolfError
from golfkit.files import (
    FILE_LIMIT,
    decode,
    locked,
    shown,
    too_large,
    write_atomically,
    write_together,
)
from golfkit.repository import require_safe_name


def save_found(challenge: Challenge, case: Case, finder: str) -> list[Path]:
    """Keep a case that a search found, under a name of its own that no other case can have."""
    if challenge.kind == "function":
        return save_case(challenge, finder, case, force=True)
    digest = hashlib.sha256(case.input.key().encode()).hexdigest()[:8]
    name = f"{finder}_{digest}"
    return existing_files(challenge, name) or save_case(challenge, name, case)


def save_case(challenge: Challenge, name: str, case: Case, *, force: bool = False) -> list[Path]:
    """The files written. A function's case joins those that its .jsonl file already holds."""
    with locked(challenge.folder):
        require_free_name(challenge, name, force=force)
        if challenge.kind == "function":
            return [_append_line(challenge.folder / f"{name}.jsonl", case, force=force)]
        args_suffix, args = text_cases.format_args(case.input.args)
        contents = {
            ".in": case.input.stdin.encode(),
            args_suffix: args,
            ".out": stored_output(challenge, case.expected, name),
        }
        files = {
            challenge.folder / f"{name}{suffix}": data
            for suffix, data in contents.items()
            if data or suffix == ".out"
        }
        write_together(dict.fromkeys(existing_files(challenge, name)) | files)
    return list(files)


def require_free_name(challenge: Challenge, name: str, *, force: bool = False) -> None:
    for part in name.split("/"):
        require_safe_name(part, "case")
    if not force and (taken := existing_files(challenge, name)):
        raise GolfError(
            f"{shown(taken[0])} exists; choose another name, or replace it with --force"
        )


def existing_files(challenge: Challenge, name: str) -> list[Path]:
    stem = challenge.folder / name
    wanted = [(stem.name, suffix) for suffix in text_cases.SUFFIXES]
    paths = stem.parent.iterdir() if stem.parent.is_dir() else ()
    return sorted(path for path in paths if split_name(path) in wanted)


def stored_output(challenge: Challenge, output: str, case_name: str) -> bytes:
    """The bytes of a .out file, provided that they read back as this output."""
    exact = challenge.settings.exact
    data = (output if exact else text_cases.with_final_newline(output)).encode(errors="replace")
    comparison = Comparison("exact" if exact else "trimmed")
    if not comparison.same_text(output, decode(data, case_name, exact=exact)):
        raise GolfError(
            f"the output for {case_name} holds a BOM, CRLF or bytes that are not UTF-8, which a"
            f" .out file cannot keep; change {shown(challenge.reference)}"
        )
    return data


def _append_line(path: Path, case: Case, *, force: bool) -> Path:
    data = json_cases.format_line(case).encode()
    if path.exists() and path.stat().st_size:
        file = json_cases.JsonCaseFile(path.stem, path)
        twins = [row for row in file.read_rows()[0] if row.input.key() == case.input.key()]
        others = [row.name for row in twins if row.expected != case.expected]
        if twins and not others:
            return path
        if others and not force:
            raise GolfError(f"{others[0]} has this input with another output; --force replaces it")
        if others:
            data = file.with_outputs(dict.fromkeys(others, case.expected)).encode()
        else:
            data = _with_line_end(path.read_bytes()) + data
    if len(data) > FILE_LIMIT:
        raise too_large(shown(path))
    write_atomically(path, data)
    return path


def _with_line_end(lines: bytes) -> bytes:
    """Ready for one more line. CR ends a line only in a file without LF, so it must go."""
    return (lines if b"\n" in lines else lines.replace(b"\r", b"\n")).removesuffix(b"\n") + b"\n"
