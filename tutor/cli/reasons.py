"""`hearts-tutor reasons`: prints random reasons beside their positions."""

import argparse
from pathlib import Path

from tutor.cli import Commands
from tutor.errors import BadInput

MOST_REASONS = 10_000


def register(commands: Commands) -> None:
    parser = commands.add_parser("reasons", help="print a sample of the coach's reasons to check")
    parser.add_argument("--count", type=int, default=100, help="how many (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="which sample (default: %(default)s)")
    parser.add_argument("--jack", action="store_true", help="play with the jack of diamonds")
    parser.add_argument(
        "--apart",
        type=Path,
        help="for an audit: skip level choices, and write the reasons here",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tutor.coach.coach import Coach
    from tutor.game.rules import Rules
    from tutor.lab.reason_sheet import reason_sheet

    if not 1 <= args.count <= MOST_REASONS:
        raise BadInput("bad_request", f"--count must be from 1 to {MOST_REASONS}.")
    if args.apart and not args.apart.parent.is_dir():
        raise BadInput("bad_request", f"There is no folder {args.apart.parent}.")
    rules, answers = Rules(jack_of_diamonds=args.jack), []
    for entry in reason_sheet(Coach(), args.count, args.seed, rules, not args.apart):
        answers.append(entry.answer)
        print(entry.question, "" if args.apart else entry.answer, sep="\n", flush=True)
    if args.apart:
        args.apart.write_text("\n".join(answers), "utf-8")
