"""The set-up of `make test`, on a PATH that holds only stand-ins for apt-get and sudo."""

import os
import shutil
import sys

import pytest

from scripts import install_test_tools as setup

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-ins are shell scripts.")


@pytest.fixture
def add_program(tmp_path, monkeypatch):
    """Only Node.js is asked for, since the others are also looked for off the PATH."""
    (tmp_path / "sh").symlink_to(shutil.which("sh"))
    (tmp_path / "ln").symlink_to(shutil.which("ln"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(setup, "TOOLS", [tool for tool in setup.TOOLS if "Node" in tool.name])
    monkeypatch.setattr(os, "geteuid", lambda: 1000)

    def add(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\ncd '{tmp_path}'\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return add


@pytest.mark.parametrize("is_root", [True, False])
def test_what_is_missing_is_installed_by_root_or_with_sudo(add_program, monkeypatch, is_root):
    add_program("stub", "")
    add_program("apt-get", 'case "$*" in *"nodejs npm") ln -s stub node; ln -s stub npm; esac')
    if is_root:
        monkeypatch.setattr(os, "geteuid", lambda: 0)
    else:
        add_program("sudo", 'shift; "$@"')
    assert not setup.has_node()
    setup.main()
    assert setup.has_node()


@pytest.mark.parametrize(
    ("programs", "advice"),
    [
        ({"apt-get": ""}, "Only root may.*sudo sh -c '.*install .* nodejs npm'"),
        ({"apt-get": "", "sudo": "exit 1"}, "Only root may.*sudo sh -c"),
        ({"apt-get": "exit 100", "sudo": 'shift; "$@"'}, "installation failed.*sudo sh -c"),
        ({}, "brew install node"),
        ({"node": "exit 1", "npm": ""}, "Node.js 18 or later"),
    ],
)
def test_where_it_cannot_install_it_stops_and_gives_the_command(add_program, programs, advice):
    for name, script in programs.items():
        add_program(name, script)
    with pytest.raises(SystemExit, match=f"(?s){advice}"):
        setup.main()
