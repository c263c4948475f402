"""`hearts-tutor benchmark`: measure strength, steadiness, speed and memory."""

import argparse
import importlib
import pkgutil

from tutor.cli import Commands
from tutor.errors import BadInput
from tutor.lab import benchmarks

PARTS = [part.name for part in pkgutil.iter_modules(benchmarks.__path__) if part.name[0] != "_"]
LARGEST_SCALE = 100


def register(commands: Commands) -> None:
    parser = commands.add_parser("benchmark", help="measure the tutor (for developers)")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"default: {' '.join(PARTS)}")
    parser.add_argument("--scale", type=float, default=1.0, help="1 is the documented run")
    parser.add_argument("--seed", type=int, default=1)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if unknown := set(args.parts) - set(PARTS):
        raise BadInput("bad_request", f"No part {min(unknown)}. Choose from: {', '.join(PARTS)}.")
    if not 0 < args.scale <= LARGEST_SCALE or args.seed < 0:
        raise BadInput("bad_request", f"--scale is over 0, up to {LARGEST_SCALE}; --seed from 0.")
    for part in args.parts or PARTS:
        print(f"\n== {part} ==", flush=True)
        try:
            importlib.import_module(f"{benchmarks.__name__}.{part}").run(args.scale, args.seed)
        except ModuleNotFoundError as error:
            message = f'The part {part} needs {error.name}: pip install ".[dev]"'
            raise BadInput("missing_extra", message) from None
