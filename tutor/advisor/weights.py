"""The trained numbers that ship in the package."""

import hashlib
import threading
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.advisor.kernel.compiling import Doubles, Shorts
from tutor.advisor.kernel.net import Net, aligned_rows, new_net

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")


class Weights(NamedTuple):
    net: Shorts
    pass_rates: Doubles
    """How often each card is passed, by manner, the jack's rule, and the steps to the left."""
    shape_scores: NDArray[np.int8]
    """For `kernel.shapes`, by the same three."""
    win_spread: Doubles
    """The terms of the model in `winning.py`."""


def save_weights(weights: Weights, path: Path) -> None:
    np.savez_compressed(path, **weights._asdict())


def load_weights(path: Path) -> Weights:
    with np.load(path) as stored:
        net = aligned_rows(len(stored["net"]), np.int16)
        net[:] = stored["net"]
        return Weights(net, *(stored[name] for name in Weights._fields[1:]))


@cache
def shipped_weights() -> Weights:
    return load_weights(WEIGHTS_FILE)


@cache
def advisor_version() -> str:
    """Stored with each verdict and puzzle. It names the numbers, however their file is packed."""
    return hashlib.sha256(b"".join(part.tobytes() for part in shipped_weights())).hexdigest()[:12]


_threads = threading.local()


def thread_net() -> Net:
    """The shipped net, with working space that belongs to the calling thread."""
    if not hasattr(_threads, "net"):
        _threads.net = new_net(shipped_weights().net)
    net: Net = _threads.net
    return net
