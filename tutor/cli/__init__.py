"""The `hearts-tutor` command. Each module here adds its subcommands with `register`."""

import argparse
import importlib
import io
import pkgutil
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from tutor import __version__
from tutor.errors import TutorError

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse._SubParsersAction

OWN_FLAGS = ("-h", "--help", "--version")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hearts-tutor", description="Learn Hearts. With no command, runs the site."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}").register(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in OWN_FLAGS):
        words.insert(0, "serve")
    args = build_parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A lesson's fault may name a card, and Windows' code pages have no suit symbols.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(args.run(args) or 0)
    except TutorError as error:
        print(f"hearts-tutor: {error.message}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        sys.stdout = None  # the reader has gone, so there is nothing to flush at exit
        return 0
    except KeyboardInterrupt:
        return 130
