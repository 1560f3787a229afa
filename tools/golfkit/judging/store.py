"""A bounded store of results in the user's cache folder. Losing it costs only time."""

import hashlib
import json
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

MOST_BYTES = 128 * 2**20
LARGEST_VALUE = MOST_BYTES // 16
PAGE = 4096
PATIENCE_SECONDS = 5  # for another command's write


class Store:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def get(self, key: bytes) -> Any:
        for seal, data in self._execute("SELECT seal, data FROM results WHERE key = ?", key):
            if isinstance(data, bytes) and seal == _seal(key, data):
                return json.loads(data)
        return None

    def put(self, key: bytes, value: Any) -> None:
        if len(data := json.dumps(value).encode()) <= LARGEST_VALUE:
            self._execute("REPLACE INTO results VALUES (?, ?, ?)", key, _seal(key, data), data)

    def _execute(self, statement: str, *values: bytes) -> list[Any]:
        """A store that is busy or cannot be written just forgets."""
        with self._lock, suppress(sqlite3.Error, OSError):
            try:
                return self._connected().execute(statement, values).fetchall()
            except sqlite3.DatabaseError as error:
                self._recover(getattr(error, "sqlite_errorname", ""))
                return self._connected().execute(statement, values).fetchall()
        return []

    def _recover(self, fault: str) -> None:
        if fault == "SQLITE_FULL":
            middle = "SELECT (min(rowid) + max(rowid)) / 2 FROM results"
            self._connected().execute(f"DELETE FROM results WHERE rowid <= ({middle})")
        elif not fault.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
            self._connection = None
            for ending in ("", "-wal", "-shm"):
                Path(f"{self._path}{ending}").unlink(missing_ok=True)

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            connection = sqlite3.connect(
                self._path, PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
                f"PRAGMA max_page_count = {MOST_BYTES // PAGE};"
                "CREATE TABLE IF NOT EXISTS results (key BLOB UNIQUE, seal BLOB, data BLOB)"
            )
            self._connection = connection
        return self._connection


def _seal(key: bytes, data: bytes) -> bytes:
    """SQLite does not notice damage inside a value."""
    return hashlib.sha256(key + data).digest()
