"""Installs the programs that `make test` needs, or says the one command that will."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from typing import NamedTuple

from tutor.lab.browser import chromium_on_path, firefox_on_path, webkit_driver_on_path
from tutor.lab.postgres import find_postgres

OLDEST_NODE = 18
LAUNCH_PLAYWRIGHTS_CHROMIUM = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch()
"""


class Tool(NamedTuple):
    name: str
    is_ready: Callable[[], bool]
    debian_packages: str
    command_elsewhere: str


def succeeds(*command: str) -> bool:
    program = shutil.which(command[0])
    return bool(program) and subprocess.run(command, capture_output=True).returncode == 0


def has_chromium() -> bool:
    """Playwright's is tried in another process: on a bare machine, not even its driver starts."""
    return bool(chromium_on_path()) or succeeds(sys.executable, "-c", LAUNCH_PLAYWRIGHTS_CHROMIUM)


def has_node() -> bool:
    is_recent = f"process.exit(parseInt(process.versions.node) >= {OLDEST_NODE} ? 0 : 1)"
    return succeeds("node", "-e", is_recent) and bool(shutil.which("npm"))


def has_postgres() -> bool:
    """On Windows, the tests that need it are skipped."""
    return sys.platform == "win32" or bool(find_postgres())


def has_firefox() -> bool:
    """Only Linux must have it. Elsewhere its test is skipped without it."""
    return sys.platform != "linux" or bool(firefox_on_path())


def has_webkit() -> bool:
    """WebKitGTK is made for Linux. Elsewhere its test is skipped."""
    return sys.platform != "linux" or bool(webkit_driver_on_path() and shutil.which("Xvfb"))


TOOLS = (
    Tool(
        "Chromium",
        has_chromium,
        "chromium fonts-dejavu-core libatomic1",
        f"{shlex.quote(sys.executable)} -m playwright install chromium",
    ),
    Tool("Firefox", has_firefox, "firefox-esr", "sudo dnf install firefox"),
    Tool(
        "WebKitGTK's driver with Xvfb",
        has_webkit,
        "webkit2gtk-driver xvfb",
        "sudo dnf install /usr/bin/WebKitWebDriver /usr/bin/Xvfb",
    ),
    Tool(f"Node.js {OLDEST_NODE} or later with npm", has_node, "nodejs npm", "brew install node"),
    Tool(
        "PostgreSQL",
        has_postgres,
        "postgresql",
        "brew install postgresql@17 && brew link --force postgresql@17",
    ),
)


def missing_tools() -> list[Tool]:
    return [tool for tool in TOOLS if not tool.is_ready()]


def needs(tools: list[Tool]) -> str:
    return f"The tests need {', '.join(tool.name for tool in tools)}."


def install_with_apt(tools: list[Tool]) -> None:
    packages = " ".join(tool.debian_packages for tool in tools)
    install = f"apt-get update -qq && apt-get install -y -qq --no-remove {packages}"
    command = ["sh", "-c", f"export DEBIAN_FRONTEND=noninteractive; {install}"]
    advice = f"Run this, then make test again:\n\n    sudo sh -c '{install}'\n"
    if os.geteuid() != 0:
        if not succeeds("sudo", "-n", "true"):
            sys.exit(f"{needs(tools)} Only root may install. {advice}")
        command = ["sudo", "-n", *command]
    print(f"{needs(tools)} Installing {packages} ...", flush=True)
    if subprocess.run(command).returncode:
        sys.exit(f"{needs(tools)} The installation failed. {advice}")


def main() -> None:
    missing = missing_tools()
    if missing and shutil.which("apt-get"):
        install_with_apt(missing)
        missing = missing_tools()
    if missing:
        command = " && ".join(tool.command_elsewhere for tool in missing)
        sys.exit(
            f"{needs(missing)} Run this, or its like for your package manager, "
            f"then make test again:\n\n    {command}\n"
        )


if __name__ == "__main__":
    main()
