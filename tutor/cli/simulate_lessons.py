"""`hearts-tutor simulate-lessons`: count the numbers that the lessons print again."""

import argparse
import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from tutor.cli import Commands
from tutor.course.figures import FIGURES_FILE, GAINS_FILE, Figure, Gain
from tutor.english import counted
from tutor.errors import BadInput


def register(commands: Commands) -> None:
    parser = commands.add_parser("simulate-lessons", help="make the lessons' figures again")
    parser.add_argument("--rounds", type=int, default=20_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--out",
        type=Path,
        default=FIGURES_FILE,
        help=f"for the charts; {GAINS_FILE.name} goes beside it (default: the shipped file)",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tutor.lab.lesson_figures import simulate_figures, strong_rounds
    from tutor.lab.lesson_gains import simulate_gains

    if args.rounds < 1:
        raise BadInput("bad_option", "--rounds must be 1 or more.")
    hands = strong_rounds(args.rounds, args.seed)
    _write(simulate_figures(hands), "chart", args.out)
    _write(simulate_gains(hands, args.seed), "gain", args.out.with_name(GAINS_FILE.name))


def _write(numbers: Mapping[str, Figure | Gain], noun: str, path: Path) -> None:
    text = json.dumps({name: asdict(each) for name, each in numbers.items()}, indent=2)
    try:
        path.write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        raise BadInput("unwritable", f"Cannot write {path}: {error.strerror}.") from error
    print(f"Wrote {counted(len(numbers), noun)} to {path}.")
