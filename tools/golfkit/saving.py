"""Saving a case in its challenge's folder."""

import hashlib
from pathlib import Path

from golfkit import json_cases, text_cases
from golfkit.case import Case
from golfkit.challenge import Challenge
from golfkit.compare import same_text
from golfkit.errors import GolfError
from golfkit.files import FILE_LIMIT, decode, shown, too_large, write_atomically
from golfkit.repository import require_safe_name


def save_found(challenge: Challenge, case: Case, finder: str) -> list[Path]:
    """Keep a case that a search found, under a name of its own that no other case can have."""
    if challenge.kind == "function":
        return save_case(challenge, finder, case)
    digest = hashlib.sha256(case.input.key().encode()).hexdigest()[:8]
    name = f"{finder}_{digest}"
    return existing_files(challenge, name) or save_case(challenge, name, case)


def save_case(challenge: Challenge, name: str, case: Case, *, force: bool = False) -> list[Path]:
    """The files written. A function's case joins those that its .jsonl file already holds."""
    require_free_name(challenge, name, force=force)
    if challenge.kind == "function":
        return [_append_line(challenge.folder / f"{name}.jsonl", case)]
    contents = {
        ".in": case.input.stdin.encode(),
        ".args": text_cases.format_args(case.input.args).encode(),
        ".out": stored_output(challenge, case.expected, name),
    }
    files = {
        challenge.folder / f"{name}{suffix}": data
        for suffix, data in contents.items()
        if data or suffix == ".out"
    }
    stale = set(existing_files(challenge, name)) - files.keys()
    for path, data in files.items():
        write_atomically(path, data)
    for path in stale:
        path.unlink()
    return list(files)


def require_free_name(challenge: Challenge, name: str, *, force: bool = False) -> None:
    for part in name.split("/"):
        require_safe_name(part, "case")
    if not force and (taken := existing_files(challenge, name)):
        raise GolfError(
            f"{shown(taken[0])} exists; choose another name, or replace it with --force"
        )


def existing_files(challenge: Challenge, name: str) -> list[Path]:
    paths = [challenge.folder / f"{name}{suffix}" for suffix in text_cases.SUFFIXES]
    return [path for path in paths if path.exists()]


def stored_output(challenge: Challenge, output: str, case_name: str) -> bytes:
    """The bytes of a .out file, provided that they read back as this output."""
    data = output.encode(errors="replace")
    if not same_text(output, decode(data, case_name), exact=challenge.settings.exact):
        raise GolfError(
            f"the output for {case_name} holds a BOM, CRLF or bytes that are not UTF-8, which a"
            f" .out file cannot keep; change {shown(challenge.reference)}"
        )
    return data


def _append_line(path: Path, case: Case) -> Path:
    kept = b""
    if path.exists() and path.stat().st_size:
        rows, _ = json_cases.JsonCaseFile(path.stem, path).read_rows()
        if any(row.input.key() == case.input.key() for row in rows):
            return path
        kept = path.read_bytes().removesuffix(b"\n") + b"\n"
    data = kept + json_cases.format_line(case).encode()
    if len(data) > FILE_LIMIT:
        raise too_large(shown(path))
    write_atomically(path, data)
    return path
