"""`hearts-tutor reasons`: prints random reasons beside their positions."""

import argparse

from tutor.cli import Commands
from tutor.errors import BadInput

MOST_REASONS = 10_000


def register(commands: Commands) -> None:
    parser = commands.add_parser("reasons", help="print a sample of the coach's reasons to check")
    parser.add_argument("--count", type=int, default=100, help="how many (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="which sample (default: %(default)s)")
    parser.add_argument("--jack", action="store_true", help="play with the jack of diamonds")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tutor.coach.coach import Coach
    from tutor.game.rules import Rules
    from tutor.lab.reason_sheet import reason_sheet

    if not 1 <= args.count <= MOST_REASONS:
        raise BadInput("bad_request", f"--count must be from 1 to {MOST_REASONS}.")
    for entry in reason_sheet(Coach(), args.count, args.seed, Rules(jack_of_diamonds=args.jack)):
        print(entry, flush=True)
