"""Checks the types, lint and format of static/, in the checkout that it is run from."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

STATIC = Path("static")
EXCEPTIONS = Path("front-end-exceptions.txt")
PACKAGES = Path(__file__).resolve().parent.parent / "node_modules"
BIOME = ["node", str(PACKAGES / "@biomejs/biome/bin/biome")]
TSC = ["node", str(PACKAGES / "typescript/bin/tsc")]


def names_in(listing: str) -> set[str]:
    return {line for line in listing.splitlines() if line and not line.startswith("#")}


def git(*words: str) -> str:
    """Nothing where there is no history, as in an unpacked archive."""
    if not (Path(".git").exists() and shutil.which("git")):
        return ""
    return subprocess.run(["git", *words], stdout=subprocess.PIPE, text=True, check=True).stdout


def list_only_shrinks(exempt: set[str], sources: set[str]) -> bool:
    """An exception must have been in every committed version of the list."""
    commits = git("log", "--format=%H", "--diff-filter=AM", "--", str(EXCEPTIONS)).split()
    versions = [names_in(git("show", f"{commit}:{EXCEPTIONS}")) for commit in commits]
    for name in sorted(missing := exempt - sources):
        print(f"{EXCEPTIONS} names {name}, which does not exist. Remove the line.")
    for name in sorted(added := exempt - exempt.intersection(*versions)):
        print(f"{EXCEPTIONS} may only shrink. Remove {name}, and make it pass.")
    return not (missing or added)


def types_agree(exempt: set[str]) -> bool:
    """TypeScript checks whatever is imported, so it gets a copy in which exceptions opt out."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy("tsconfig.json", folder)
        shutil.copytree(STATIC, folder / STATIC)
        for script in Path(folder).rglob("*.js"):
            if script.relative_to(folder).as_posix() in exempt:
                script.write_bytes(b"// @ts-nocheck\n" + script.read_bytes())
        return subprocess.run(TSC, cwd=folder).returncode == 0


def biome(*words: str) -> bool:
    return subprocess.run([*BIOME, *words, "--error-on-warnings"]).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="format, and make the safe fixes")
    fixes = ["--write"] if parser.parse_args().write else []
    exempt = names_in(EXCEPTIONS.read_text(encoding="utf-8"))
    sources = {path.as_posix() for path in STATIC.rglob("*") if path.suffix in (".js", ".css")}
    passed = [
        list_only_shrinks(exempt, sources),
        biome("check", *fixes, *sorted(sources - exempt)),
        # The table's boundary has no exceptions.
        biome("lint", "--only=style/noRestrictedImports", str(STATIC)),
        types_agree(exempt),
    ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
