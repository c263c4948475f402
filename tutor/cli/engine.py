"""`hearts-tutor engine`: one JSON request a line in, one answer a line out."""

import argparse
import sys

from tutor.cli import Commands


def register(commands: Commands) -> None:
    commands.add_parser("engine", help="answer JSON requests, one a line").set_defaults(run=run)


def run(_args: argparse.Namespace) -> None:
    from tutor.coach.coach import Coach
    from tutor.coach.protocol import answers

    for answer in answers(sys.stdin.buffer, Coach()):
        print(answer, flush=True)
