"""The index: a SQLite file that holds nothing which the takes do not. Each change to it is one transaction."""

import json
import logging
import sqlite3
import zlib
from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_data_path

from kinefuse.core.athletes.reading import ReadTake
from kinefuse.core.athletes.records import Body, Result, RunRecord, name_key
from kinefuse.core.common.files import writing
from kinefuse.core.errors import KinefuseError
from kinefuse.core.storage.known import KnownTake
from kinefuse.core.storage.numbering import SAME_STRETCH

T = TypeVar("T")
LAYOUT = 1
"""In the file's name, so that two versions of Kinefuse never read each other's."""
BUSY_WAIT_S = 30
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
"""The last is what a garbled table definition gives."""
log = logging.getLogger(__name__)

_TABLES = f"""
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS places (key TEXT PRIMARY KEY, note TEXT, stamp TEXT);
CREATE TABLE IF NOT EXISTS takes (
    id TEXT PRIMARY KEY, place TEXT REFERENCES places ON DELETE CASCADE, footage TEXT, saved_ns INT, day TEXT, away INT
);
CREATE TABLE IF NOT EXISTS runs (
    id INTEGER PRIMARY KEY, take TEXT REFERENCES takes ON DELETE CASCADE, run INT, name_key TEXT, name TEXT, day TEXT,
    height_m REAL, mass_kg REAL, analysed INT
);
CREATE TABLE IF NOT EXISTS records (run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, data BLOB, crc INT);
CREATE TABLE IF NOT EXISTS stretches (run INT REFERENCES runs ON DELETE CASCADE, file TEXT, start_s REAL, stop_s REAL);
CREATE INDEX IF NOT EXISTS takes_by_place ON takes (place);
CREATE INDEX IF NOT EXISTS runs_by_take ON runs (take);
CREATE INDEX IF NOT EXISTS runs_by_name ON runs (name_key);
CREATE INDEX IF NOT EXISTS stretches_by_run ON stretches (run);
CREATE INDEX IF NOT EXISTS stretches_by_file ON stretches (file);

-- A run counts once, however often its footage was copied. Of one athlete's, the copy that is within reach counts,
-- and then the one saved last. A moved take replaces what is known of its old place, under whatever name.
CREATE TEMP VIEW counted AS
SELECT r.*, t.place, t.away, t.saved_ns, t.day AS take_day FROM runs r JOIN takes t ON t.id = r.take
WHERE r.name_key != '' AND NOT EXISTS (
    SELECT 1 FROM stretches own
    CROSS JOIN stretches same ON same.file = own.file AND same.run != own.run
    CROSS JOIN runs o ON o.id = same.run AND o.take != r.take
    CROSS JOIN takes ot ON ot.id = o.take
    WHERE own.run = r.id
    AND min(own.stop_s, same.stop_s) - max(own.start_s, same.start_s)
        > {SAME_STRETCH} * min(own.stop_s - own.start_s, same.stop_s - same.start_s)
    AND (
        o.name_key = r.name_key AND (t.away, ot.saved_ns, ot.id) > (ot.away, t.saved_ns, t.id)
        OR t.away > ot.away AND ot.footage = t.footage AND o.run = r.run AND o.name_key != ''
    )
);
"""


class DamageError(Exception):
    """SQLite checks its own structure, and not what the rows hold."""


@dataclass(frozen=True)
class IndexedTake:
    take_id: str
    known: KnownTake
    footage: frozenset[str]
    away: bool


def index_path() -> Path:
    return user_data_path("kinefuse", appauthor=False) / f"index-{LAYOUT}.sqlite"


def with_database(job: Callable[["Database"], T], refill: Callable[["Database"], object]) -> T:
    """Do the job. An index that is missing or damaged is first made anew, with `refill`. Raises KinefuseError."""
    path = index_path()

    def attempt() -> T:
        with closing(sqlite3.connect(path, timeout=BUSY_WAIT_S)) as connection:
            connection.executescript(_TABLES)
            database = Database(connection)
            if not connection.execute("SELECT 1 FROM places LIMIT 1").fetchone():
                refill(database)
            return job(database)

    try:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return attempt()
        except (sqlite3.DatabaseError, DamageError, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF not in _DAMAGED:
                raise
            log.warning("%s is damaged (%s), and is made again from the takes.", path, error)
        with writing(path):
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
            path.unlink(missing_ok=True)
        return attempt()
    except sqlite3.DatabaseError as error:
        raise KinefuseError(f"The index of runs, {path}, cannot be used: {error}.") from error


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def stamps(self) -> dict[str, tuple[KnownTake, str]]:
        """Each place that has been read, with its stamp of then."""
        return {key: (_known(note), stamp) for key, note, stamp in self._sql.execute("SELECT * FROM places")}

    def stamp(self, known: KnownTake) -> str | None:
        row = self._sql.execute("SELECT stamp FROM places WHERE key = ?", (known.key,)).fetchone()
        return row[0] if row else None

    def distrust(self) -> None:
        """Have every place read again. What is known of those out of reach stays."""
        if (verdict := self._sql.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise DamageError(verdict)
        with self._sql:
            self._sql.execute("UPDATE places SET stamp = ''")

    def store(self, known: KnownTake, stamp: str, take: ReadTake | None) -> None:
        """What is in that place now. Other footage that was there before is kept, as being away."""
        with self._sql as sql:
            note = json.dumps(msgspec.to_builtins(known))
            sql.execute(
                "INSERT INTO places VALUES (:key, :note, :stamp) "
                "ON CONFLICT (key) DO UPDATE SET note = :note, stamp = :stamp",
                {"key": known.key, "note": note, "stamp": stamp},
            )
            sql.execute("UPDATE takes SET away = 1 WHERE place = ?", (known.key,))
            if take is None:
                return
            for take_id, footage in sql.execute(
                "SELECT id, footage FROM takes WHERE place = ?", (known.key,)
            ).fetchall():
                if not footage or take.footage.intersection(footage.split()):
                    sql.execute("DELETE FROM takes WHERE id = ?", (take_id,))
            row = take.take_id, known.key, " ".join(sorted(take.footage)), take.saved_ns, take.day.isoformat()
            sql.execute("INSERT INTO takes VALUES (?, ?, ?, ?, ?, 0)", row)
            for run in take.runs:
                record = run.record
                who = name_key(record.athlete), record.athlete
                facts = record.day and record.day.isoformat(), run.height_m, run.mass_kg, record.result is not None
                run_id = sql.execute(
                    "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", (take.take_id, record.run, *who, *facts)
                ).lastrowid
                data = msgspec.msgpack.encode((record.title, record.day, record.recorded, record.result))
                sql.execute("INSERT INTO records VALUES (?, ?, ?)", (run_id, data, zlib.crc32(data)))
                stretches = [(run_id, file, *span) for file, span in run.stretches_s.items()]
                sql.executemany("INSERT INTO stretches VALUES (?, ?, ?, ?)", stretches)

    def forget(self, take_ids: Collection[str]) -> list[str]:
        """Those of the takes that are away. Returns the places that this leaves empty."""
        emptied = []
        with self._sql as sql:
            for take_id in take_ids:
                places = sql.execute("SELECT place FROM takes WHERE id = ? AND away", (take_id,)).fetchall()
                sql.execute("DELETE FROM takes WHERE id = ? AND away", (take_id,))
                for (key,) in places:
                    if not sql.execute("SELECT 1 FROM takes WHERE place = ?", (key,)).fetchone():
                        sql.execute("DELETE FROM places WHERE key = ?", (key,))
                        emptied.append(key)
        return emptied

    def rename(self, take_id: str, old_key: str, new: str) -> None:
        with self._sql:
            self._sql.execute(
                "UPDATE runs SET name_key = ?, name = ? WHERE take = ? AND name_key = ?",
                (name_key(new), new, take_id, old_key),
            )

    def takes_naming(self, key: str, other_than: str | None = None) -> list[IndexedTake]:
        """With a run of that athlete that is not already spelt `other_than`. Copies count too."""
        rows = self._sql.execute(
            "SELECT t.id, p.note, t.footage, t.away FROM takes t JOIN places p ON p.key = t.place "
            "WHERE t.id IN (SELECT take FROM runs WHERE name_key = ? AND name IS NOT ?)",
            (key, other_than),
        )
        return [IndexedTake(each, _known(note), frozenset(files.split()), away) for each, note, files, away in rows]

    def runs_by(self, key: str) -> list[RunRecord]:
        return self._records("counted r", "r.name_key = ? AND r.analysed", key)

    def runs_in(self, known: KnownTake) -> list[RunRecord]:
        return self._records("runs r", "t.place = ? AND NOT t.away", known.key)

    def bodies(self) -> list[Body]:
        """One for each named run."""
        rows = self._sql.execute("SELECT name, height_m, mass_kg, take_day, saved_ns, analysed, day FROM counted")
        try:
            return msgspec.convert(rows.fetchall(), list[Body])
        except msgspec.ValidationError as error:
            raise DamageError(str(error)) from error

    def _records(self, source: str, condition: str, value: str) -> list[RunRecord]:
        rows = self._sql.execute(
            f"SELECT p.note, t.id, r.run, r.name, t.away, d.data, d.crc FROM {source} JOIN takes t ON t.id = r.take "
            f"JOIN places p ON p.key = t.place JOIN records d ON d.run = r.id WHERE {condition} ORDER BY r.id",
            (value,),
        )
        records = []
        for note, take_id, run, name, away, data, crc in rows:
            if not isinstance(data, bytes) or zlib.crc32(data) != crc:
                raise DamageError("a run's figures fail their checksum")
            try:
                title, day, recorded, result = _RECORD.decode(data)
            except msgspec.DecodeError as error:
                raise DamageError(str(error)) from error
            records.append(RunRecord(_known(note), take_id, run, title, name, day, recorded, result, bool(away)))
        return records


_RECORD = msgspec.msgpack.Decoder(tuple[str, date | None, datetime | None, Result | None])


def _known(note: str) -> KnownTake:
    """Through `json`, which alone keeps a path that is not UTF-8."""
    try:
        return msgspec.convert(json.loads(note), KnownTake)
    except (ValueError, TypeError) as error:
        raise DamageError(str(error)) from error
