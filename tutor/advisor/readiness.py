"""Compiling the kernel ahead of its first use."""

import random
import threading

from tutor.advisor.budget import QUICK
from tutor.advisor.ending import LAST_TRICKS
from tutor.advisor.playout import favourite_move
from tutor.advisor.search import evaluate
from tutor.game.deal import random_deal
from tutor.game.hand import Hand

_ready = threading.Event()


def warm_up() -> None:
    """Run every compiled function once. It is slow only until Numba has cached them."""
    hand = Hand(random_deal(random.Random(0)), "left")
    while not hand.is_over:
        view = hand.view(hand.turn)
        if len(hand.plays) < 2 or len(view.hand) == LAST_TRICKS:
            evaluate(view, budget=QUICK)
        hand = hand.after(view.seat, favourite_move(view))
    _ready.set()


def is_ready() -> bool:
    return _ready.is_set()
