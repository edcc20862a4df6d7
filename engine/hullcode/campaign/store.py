"""The save: one SQLite file, one transaction for each action."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from hullcode.errors import HullcodeError

FILE = "campaign.sqlite"
FORMAT = 1
_APPLICATION = 0x48554C4C  # "HULL"
_TABLES = (
    "CREATE TABLE things (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE log (number INTEGER PRIMARY KEY, entry TEXT NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)
_TROUBLE = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk would not take it; it may be full",
    sqlite3.SQLITE_READONLY: "the campaign's folder or save is read-only",
    sqlite3.SQLITE_CANTOPEN: "the campaign's folder or save is read-only",
    sqlite3.SQLITE_BUSY: "another program is holding the save",
}


class Entry(NamedTuple):
    """One action in the log. `before` and `after` hold each thing that it changed, or None where there was none."""

    order: dict[str, Any]
    round: int
    draws: list[list[str]]
    trace: list[list[Any]]
    result: str
    before: dict[str, Any]
    after: dict[str, Any]


class Store:
    """With no folder, play is kept in memory."""

    def __init__(self, folder: str | None) -> None:
        self.path = os.path.join(folder, FILE) if folder else ""
        self.memory: sqlite3.Connection | None = None

    @contextmanager
    def open(self, writing: bool = False) -> Iterator["Save"]:
        """Everything done inside is saved together or not at all, and sees nobody else's changes."""
        connection = None
        try:
            connection = self._connect(writing)
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if self._is_new(connection):
                if not writing and connection is not self.memory:
                    connection.close()
                    connection = sqlite3.connect(":memory:")
                for statement in _TABLES:
                    connection.execute(statement)
            yield Save(connection)
            connection.commit()
        except (sqlite3.Error, json.JSONDecodeError) as error:
            trouble = _TROUBLE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "this save is damaged; restore a copy")
            raise HullcodeError(f"nothing was changed, because {trouble}", (self.path, 0, 0)) from None
        finally:
            if connection:
                connection.rollback() if connection is self.memory else connection.close()

    def _connect(self, writing: bool) -> sqlite3.Connection:
        if os.path.islink(self.path):
            raise HullcodeError("the save is a link to another file; put the file itself here", (self.path, 0, 0))
        if self.path and (writing or os.path.exists(self.path)):
            return sqlite3.connect(self.path, timeout=30, isolation_level=None)
        self.memory = self.memory or sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        return self.memory

    def _is_new(self, connection: sqlite3.Connection) -> bool:
        application, version = (
            connection.execute(f"PRAGMA {p}").fetchone()[0] for p in ("application_id", "user_version")
        )
        tables = [sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master ORDER BY rowid")]
        if application == _APPLICATION and version > FORMAT:
            raise HullcodeError(
                f"a newer hullcode wrote this save (format {version}); upgrade to open it", (self.path, 0, 0)
            )
        if tables and (application, version, tables) != (_APPLICATION, FORMAT, list(_TABLES[:2])):
            raise HullcodeError("this is not a hullcode save, so it was left alone", (self.path, 0, 0))
        return not tables


class Save:
    """Things by key, such as `round` and `craft NAME`, and the log. Entries past the thing `head` are undone."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.sql = connection.execute

    def get(self, key: str) -> Any:
        if key.startswith("log "):
            row = self.sql("SELECT entry FROM log WHERE number = ?", (int(key[4:]),)).fetchone()
        else:
            row = self.sql("SELECT value FROM things WHERE key = ?", (key,)).fetchone()
        return row and json.loads(row[0])

    def put(self, things: dict[str, Any]) -> None:
        """A log entry is the thing `log N`, so that an amendment can be undone like anything else."""
        for key, value in things.items():
            if key.startswith("log "):
                self.sql("REPLACE INTO log VALUES (?, ?)", (int(key[4:]), json.dumps(value)))
            elif value is None:
                self.sql("DELETE FROM things WHERE key = ?", (key,))
            else:
                self.sql("REPLACE INTO things VALUES (?, ?)", (key, json.dumps(value)))

    def crafts(self) -> dict[str, Any]:
        return {key: json.loads(value) for key, value in self.sql("SELECT * FROM things WHERE key GLOB 'craft *'")}

    @property
    def head(self) -> int:
        return int(self.get("head") or 0)

    def entry(self, number: int) -> Entry | None:
        found = self.get(f"log {number}")
        return Entry(**found) if found else None

    def append(self, entry: Entry) -> int:
        number = self.head + 1
        self.sql("DELETE FROM log WHERE number >= ?", (number,))
        self.put({**entry.after, f"log {number}": entry._asdict(), "head": number})
        return number
