"""`hearts-tutor review FILE`: grade a hand that is written down as text."""

import argparse
import io
import json
import shutil
import sys
import textwrap
from pathlib import Path

from tutor.cli import Commands
from tutor.errors import BadInput, TutorError


def register(commands: Commands) -> None:
    parser = commands.add_parser("review", help="grade a hand written down as text")
    parser.add_argument("file", metavar="FILE", help="the hand; - reads standard input")
    parser.add_argument("--json", action="store_true", help="print every decision as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from tutor.formats.hand_text import read_round
    from tutor.formats.lines import SIZE_LIMIT, decode

    try:
        reading = read_round(decode(_read(args.file, SIZE_LIMIT + 1)))
    except TutorError as error:
        if args.json:
            print(json.dumps({"error": error.to_json()}))
        raise

    from tutor.coach.coach import Coach
    from tutor.coach.review.hand_review import review_hand
    from tutor.coach.review.report import paragraphs_of
    from tutor.web.table_words import table_note

    review = review_hand(reading.seated, Coach().advise_on)
    if args.json:
        print(json.dumps(review.to_json() | {"reading": reading.notes}))
        return 0
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows' code pages have no suit symbols
    width = min(shutil.get_terminal_size().columns, 100)
    story, *rest = paragraphs_of(review)
    table = table_note(reading.seated.terms.opponents)
    paragraphs = [story, ["How this was read:", *reading.notes, table], *rest]
    lines = (line for paragraph in paragraphs for line in [*paragraph, ""])
    sys.stdout.write("\n".join(textwrap.fill(line, width) for line in lines))
    return 0


def _read(name: str, most: int) -> bytes:
    if name == "-":
        return sys.stdin.buffer.read(most)
    try:
        with Path(name).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput("unreadable_file", f"Cannot read {name}: {error.strerror}.") from error
