"""A real PostgreSQL in a temporary folder, for benchmarks and tests."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DEBIAN_FOLDER = Path("/usr/lib/postgresql")


def find_postgres() -> Path | None:
    """The folder of the server's programs, which Debian keeps off the PATH."""
    if sys.platform == "win32":
        return None
    found = shutil.which("initdb") or max(DEBIAN_FOLDER.glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


class Postgres:
    """It listens only on a socket in its own folder."""

    def __init__(self, programs: Path, folder: Path) -> None:
        self.programs, self.folder = programs, folder
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        self.databases = 0
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "-D", "data", "-U", "tutor", "-A", "trust", "-E", "UTF8", "--no-sync")

    def start(self) -> None:
        # Only the server is ever crashed, never the machine, so nothing needs to reach the disk.
        options = f"-c fsync=off -c listen_addresses='' -k {self.folder}"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "start")

    def stop(self) -> None:
        """As a crash would."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "-D", "data", "-m", "immediate", "stop")

    def new_database(self) -> str:
        """The URL of an empty database."""
        self.databases += 1
        name = f"hearts{self.databases}"
        self._run("createdb", "-h", str(self.folder), "-U", "tutor", name)
        return f"postgres://tutor@/{name}?host={self.folder}"

    def _run(self, program: str, *words: str) -> None:
        subprocess.run(
            [self.programs / program, *words],
            cwd=self.folder,
            env={"LC_ALL": "C", "PATH": os.defpath},
            user=self.user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


@contextmanager
def temporary_postgres(programs: Path) -> Iterator[Postgres]:
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(programs, Path(folder))
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()
