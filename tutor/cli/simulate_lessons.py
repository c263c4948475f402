"""`hearts-tutor simulate-lessons`: count the numbers behind the lessons' charts again."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from tutor.cli import Commands
from tutor.course.figures import FIGURES_FILE
from tutor.errors import BadInput


def register(commands: Commands) -> None:
    parser = commands.add_parser("simulate-lessons", help="make the lessons' charts again")
    parser.add_argument("--rounds", type=int, default=20_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=FIGURES_FILE, help="default: the shipped file")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tutor.lab.lesson_figures import simulate_figures

    if args.rounds < 1:
        raise BadInput("bad_option", "--rounds must be 1 or more.")
    figures = simulate_figures(args.rounds, args.seed)
    text = json.dumps({name: asdict(figure) for name, figure in figures.items()}, indent=2)
    try:
        args.out.write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        raise BadInput("unwritable", f"Cannot write {args.out}: {error.strerror}.") from error
    print(f"Wrote {len(figures)} charts to {args.out}.")
