"""A real compiled function, in new processes that share one cache folder."""

import os
import subprocess
import sys

import pytest

SCRIPT = """
import resource, signal, sys
from tutor.advisor.kernel.compiling import entry

@entry
def double(number):
    return 2 * number

if sys.argv[1:]:
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))
print(double(21), "loaded" if double.stats.cache_hits else "compiled")
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sets Linux's cache folder")


@pytest.fixture
def run(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    return lambda *flags: subprocess.check_output(
        [sys.executable, script, *flags], env=environment, text=True
    ).strip()


def test_a_damaged_file_is_compiled_again_and_replaced(run, tmp_path):
    def zero_the_middle(data):
        return data[: len(data) // 2] + bytes(64) + data[len(data) // 2 + 64 :]

    assert run() == "42 compiled"
    for kind, damage in (("nbi", lambda _: b""), ("nbc", lambda _: b""), ("nbc", zero_the_middle)):
        (file,) = tmp_path.rglob(f"*.{kind}")
        file.write_bytes(damage(file.read_bytes()))
        assert run() == "42 compiled"
    assert run() == "42 loaded"


def test_a_full_disk_only_means_that_nothing_is_kept(run):
    assert [run("full"), run(), run()] == ["42 compiled", "42 compiled", "42 loaded"]
