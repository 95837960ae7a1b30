"""One archive with the database and the rest of DATA_DIR."""

import os
import shutil
import sqlite3
import subprocess
import tarfile
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection


class BackupError(Exception):
    pass


def back_up(archive: Path) -> None:
    """Write the archive.

    Safe while `serve` runs. The database goes first, so that no photo it names is missed.
    """
    if not connection.introspection.table_names():
        raise BackupError("There is nothing to back up: the database is empty.")
    with tempfile.TemporaryDirectory(dir=archive.parent) as scratch:
        dump, draft = Path(scratch, _dump_name()), Path(scratch, "archive")
        if connection.vendor == "sqlite":
            _copy_sqlite(connection.settings_dict["NAME"], dump)
        else:
            _postgres("pg_dump", "--format=custom", f"--file={dump}")
        draft.touch(mode=0o600)  # it holds the secret key, and everyone's positions
        with tarfile.open(draft, "w") as tar:
            tar.add(dump, dump.name)
            for path in _other_files(ignoring=(Path(scratch).resolve(), archive.resolve())):
                with suppress(FileNotFoundError):  # withdrawn this very moment
                    tar.add(path, Path("data", path.relative_to(settings.DATA_DIR)))
        draft.replace(archive)


def restore(archive: Path) -> None:
    """Unpack an archive, but only into an empty database, so that it can never destroy anything."""
    if connection.introspection.table_names():
        raise BackupError("The database is not empty. Restore into a new DATA_DIR or database.")
    connection.close()
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        try:
            _unpack(archive, Path(scratch).resolve())
        except (tarfile.TarError, EOFError, KeyError):  # the last is a link that leads outside
            raise BackupError(f"{archive} is not a backup, or is damaged.") from None
        dump, files = Path(scratch, _dump_name()), Path(scratch, "data")
        if not dump.exists():
            raise BackupError(f"{archive} holds no {connection.display_name} database.")
        if connection.vendor == "sqlite":
            _copy_sqlite(dump, connection.settings_dict["NAME"])
        else:
            _postgres("pg_restore", "--no-owner", "--single-transaction", str(dump))
        if files.exists():
            shutil.copytree(files, settings.DATA_DIR, dirs_exist_ok=True)
    settings.DATA_DIR.chmod(0o700)


def _unpack(archive: Path, folder: Path) -> None:
    """Write the archive's files inside the folder, and each link as a copy of its file.

    `extractall` is safe only with a filter, which Debian 12's Python 3.11.2 does not have.
    """
    with tarfile.open(archive) as tar:
        for member in tar:
            path = (folder / member.name).resolve()
            if not path.is_relative_to(folder):
                raise tarfile.ExtractError(member.name)
            if content := tar.extractfile(member):
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("wb") as copy:
                    shutil.copyfileobj(content, copy)
                path.chmod(member.mode & 0o644 | 0o600)
                os.utime(path, (member.mtime, member.mtime))


def _dump_name() -> str:
    return f"database.{connection.vendor}"


def _other_files(*, ignoring: tuple[Path, ...]) -> list[Path]:
    live_database = str(Path(connection.settings_dict["NAME"]).resolve())
    return [
        path
        for path in sorted(settings.DATA_DIR.rglob("*"))
        if path.is_file()
        and not str(path).startswith(live_database)  # its -wal and -shm files too
        and not any(path.is_relative_to(ignored) for ignored in ignoring)
    ]


def _copy_sqlite(source: Path | str, target: Path | str) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def _postgres(program: str, *arguments: str) -> None:
    database = connection.settings_dict
    names = {"PGHOST": "HOST", "PGPORT": "PORT", "PGUSER": "USER", "PGPASSWORD": "PASSWORD"}
    login = {variable: str(database[key]) for variable, key in names.items() if database[key]}
    if sslmode := database["OPTIONS"].get("sslmode"):
        login["PGSSLMODE"] = sslmode
    if not shutil.which(program):
        raise BackupError(f"{program} is not installed: it comes with PostgreSQL's client.")
    command = [program, f"--dbname={database['NAME']}", *arguments]
    ended = subprocess.run(command, env=os.environ | login, capture_output=True, text=True)
    if ended.returncode:
        raise BackupError(ended.stderr.strip())
