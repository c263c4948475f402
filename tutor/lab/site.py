"""The real site in a process of its own, for benchmarks and tests."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from tutor.lab.site_client import SiteClient

COMMAND = (sys.executable, "-m", "tutor")
START_SECONDS = 600


class Site:
    """`with Site(folder) as site` serves that data folder on a free loopback port."""

    def __init__(
        self,
        folder: Path,
        environment: Mapping[str, str] | None = None,
        command: Sequence[str] = COMMAND,
        waits_for_advisor: bool = True,
    ) -> None:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("HEARTS_TUTOR_")}
        self.environment = inherited | {"HEARTS_TUTOR_DATA": str(folder), **(environment or {})}
        self.folder, self.command, self.port = folder, command, 0
        self.waits_for_advisor = waits_for_advisor

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        """A second start uses the same port."""
        self.process = subprocess.Popen(
            [*self.command, "serve", "--no-browser", "--port", str(self.port)],
            cwd=self.folder.parent,
            env=self.environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        try:
            self._wait_until_ready()
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        """With SIGKILL, which gives it no chance to tidy up."""
        self.process.kill()
        self.process.wait()
        assert self.process.stdout
        self.process.stdout.close()

    def peak_megabytes(self) -> float:
        """The most memory that it has held so far. Needs Linux."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def _wait_until_ready(self) -> None:
        assert self.process.stdout
        if not (address := re.search(r"http://[\d.]+:(\d+)", self.process.stdout.readline())):
            raise RuntimeError("The site did not start.")
        self.port = int(address[1])
        give_up_at = time.monotonic() + START_SECONDS
        with SiteClient(self.port) as client:
            while self.waits_for_advisor and client.get("/healthz").status != 200:
                if time.monotonic() > give_up_at:
                    raise RuntimeError("The site did not become ready.")
                time.sleep(0.1)


@contextmanager
def temporary_site(environment: Mapping[str, str] | None = None) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder) / "data", environment) as site:
        yield site
