"""`hearts-tutor find-positions`: clear-cut positions for a lesson, ready to paste."""

import argparse
from itertools import islice

from tutor.cli import Commands
from tutor.coach.catalogue import CONCEPTS
from tutor.errors import BadInput


def register(commands: Commands) -> None:
    parser = commands.add_parser("find-positions", help="find positions for a lesson in self-play")
    parser.add_argument("concept", choices=CONCEPTS, metavar="CONCEPT", help="%(choices)s")
    parser.add_argument("--passing", action="store_true", help="passes, not cards to play")
    parser.add_argument("--shooter", choices=("W", "N", "E"), default="", help="goes for the moon")
    parser.add_argument("--count", type=int, choices=range(1, 21), default=3, metavar="1..20")
    parser.add_argument("--seed", type=int, default=0)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tutor.coach.coach import Coach
    from tutor.lab.lesson_drafts import draft
    from tutor.lab.lesson_positions import Wanted, find_positions

    passing = args.passing or CONCEPTS[args.concept].area == "passing"
    wanted = Wanted(args.concept, passing, shooter=args.shooter, seed=args.seed)
    found = list(islice(find_positions(wanted, Coach()), args.count))
    if not found:
        raise BadInput("none_found", "No clear-cut position turned up. Try another --seed.")
    for number, each in enumerate(found, 1):
        print(f"[exercise.found-{number}]\n{draft(each, args.shooter)}\n")
