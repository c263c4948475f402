"""`hearts-tutor find-puzzles`: makes the puzzle file, or brings one up to date."""

import argparse
from pathlib import Path

from tutor.cli import Commands
from tutor.errors import BadInput

SAVE_EVERY = 250


def register(commands: Commands) -> None:
    parser = commands.add_parser("find-puzzles", help="find puzzles in self-play (for developers)")
    parser.add_argument("file", type=Path, metavar="FILE", help="where to write them")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--count", type=int, default=1030, help="default: %(default)s")
    parser.add_argument(
        "--hands", type=int, default=6000, help="the most hands to sift (default: %(default)s)"
    )
    parser.add_argument(
        "--update",
        action="store_true",
        help="label the puzzles in FILE again, drop any that no longer hold, and fill the gaps",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from tutor.course.puzzles import read_puzzles, write_puzzles
    from tutor.lab.puzzles.finder import Collection, PuzzleFinder
    from tutor.lab.puzzles.later_units import add_expert_puzzles, add_jack_puzzles

    try:
        old = read_puzzles(args.file) if args.update else {}
        args.file.touch()
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise BadInput("bad_file", f"Cannot keep puzzles in {args.file}: {error}") from None
    collection = Collection(args.count)
    finder = PuzzleFinder(collection, args.seed)
    for puzzle in old.values():
        finder.keep_if_it_holds(puzzle)
    if old:
        print(f"{len(collection.puzzles)} of {len(old)} puzzles still hold.", flush=True)
    for number in range(args.hands):
        if not collection.wanted():
            break
        finder.sift_hand(number)
        if (number + 1) % SAVE_EVERY == 0:
            write_puzzles(collection.puzzles.values(), args.file)
            print(f"{number + 1} hands: {len(collection.puzzles)} puzzles", flush=True)
    add_jack_puzzles(collection, args.seed, args.hands)
    add_expert_puzzles(finder, args.hands)
    write_puzzles(collection.puzzles.values(), args.file)
    print(collection.summary())
