"""Each check of the scripts and style sheets fails when it should."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent
LIST = "front-end-exceptions.txt"
OLD = "static/js/old.js"
FILES = {
    LIST: f"# A comment.\n{OLD}\n",
    OLD: "export   function same(a, b) { return a == b }\n",
    "static/js/table/table.js": 'export { hand } from "./hand.js";\n',
    "static/js/table/hand.js": "export const hand = 1;\n",
    "static/js/page.js": 'export { same } from "./old.js";\n'
    'export { hand } from "./table/table.js";\n',
}


@pytest.fixture
def project(tmp_path):
    for config in ("biome.json", "tsconfig.json"):
        shutil.copy(CHECKOUT / config, tmp_path)
    write(tmp_path, FILES)
    return tmp_path


def write(project, files):
    for name, text in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, newline="\n")


def check(project):
    command = [sys.executable, CHECKOUT / "scripts/check_front_end.py"]
    done = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def commit(project):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "A step"]):
        subprocess.run([*git, *words], cwd=project, check=True, capture_output=True)


def test_an_exception_passes_even_when_a_checked_script_imports_it(project):
    status, said = check(project)
    assert status == 0, said


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("static/js/new.js", "export const twice = (number) => 2 * number;\n", "TS7006"),
        ("static/js/new.js", "debugger;\n", "noDebugger"),
        ("static/js/new.js", "export const one   = 1;\n", "new.js format"),
        ("static/css/new.css", "p { margin: 0 }\n", "new.css format"),
        (OLD, 'export { hand as same } from "./table/hand.js";\n', "only through table/table.js"),
        ("static/js/game/new.js", 'import("../table/hand.js");\n', "only through table/table.js"),
        (LIST, f"{OLD}\nstatic/js/gone.js\n", "gone.js, which does not exist"),
    ],
)
def test_a_fault_is_named_and_fails_the_check(project, name, text, complaint):
    write(project, {name: text})
    status, said = check(project)
    assert status == 1 and complaint in said, said


def test_the_list_cannot_grow_even_by_a_commit(project):
    commit(project)
    write(project, {LIST: f"{OLD}\nstatic/js/page.js\n"})
    commit(project)
    status, said = check(project)
    assert status == 1 and "may only shrink. Remove static/js/page.js" in said, said
    write(project, FILES)
    assert check(project)[0] == 0


def test_the_lock_file_names_no_registry():
    packages = json.loads((CHECKOUT / "package-lock.json").read_text())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
