"""`hearts-tutor train-policy`: learn the advisor's weights by self-play."""

import argparse
from pathlib import Path

from tutor.cli import Commands
from tutor.errors import BadInput

STEPS = 36000
CALIBRATION_GAMES = 3000
STEPS_A_CHECKPOINT = 250


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "train-policy", help="learn the advisor's weights (for developers)"
    )
    parser.add_argument("file", type=Path, help="the .npz file to write")
    parser.add_argument("--steps", type=int, default=STEPS, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument(
        "--checkpoint", type=Path, help="an .npz file in which to keep the run, and to go on from"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if args.steps < 1 or not 0 <= args.seed < 2**62:
        raise BadInput("bad_request", "--steps must be at least 1, and --seed from 0 to 2^62.")
    for path in filter(None, (args.file, args.checkpoint)):
        if not path.parent.is_dir():
            raise BadInput("bad_request", f"There is no folder {path.parent}.")
    try:
        from tqdm import tqdm
    except ImportError:
        raise BadInput("missing_extra", 'Training needs an extra: pip install ".[lab]"') from None
    from tutor.advisor.weights import save_weights
    from tutor.lab.fitting.calibration import calibrated
    from tutor.lab.fitting.trainer import Run, rounded, train

    kept = args.checkpoint
    progress = Run.load(kept) if kept and kept.exists() else Run.begin(args.steps, args.seed)
    if (progress.steps, progress.seed) != (args.steps, args.seed):
        flags = f"--steps {progress.steps} --seed {progress.seed}"
        raise BadInput("bad_request", f"{kept} holds another run, made with {flags}.")
    for done in tqdm(train(progress), initial=progress.done, total=args.steps, unit="step"):
        if kept and done % STEPS_A_CHECKPOINT == 0:
            progress.save(kept)
    save_weights(calibrated(rounded(progress.averaged), CALIBRATION_GAMES, args.seed), args.file)
