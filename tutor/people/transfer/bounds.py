"""Exports are dear, so they run one at a time, and only a few may wait."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from tutor.analyst.turns import Turns
from tutor.errors import Busy

MOST_EXPORTS = 32
MOST_FOR_ONE_LEARNER = 2

_turns = Turns(workers=1, places=MOST_EXPORTS, most_ahead=0)
_lock = threading.Lock()
_asked: Counter[int] = Counter()


@contextmanager
def export_turn(learner_id: int) -> Iterator[None]:
    """Raises Busy at once if there is no room."""
    with _lock:
        if _asked[learner_id] >= MOST_FOR_ONE_LEARNER:
            raise Busy("busy", "Your file is already being made. It will download in a moment.")
        _asked[learner_id] += 1
    try:
        with _turns.turn():
            yield
    finally:
        with _lock:
            _asked[learner_id] -= 1
            if not _asked[learner_id]:
                del _asked[learner_id]
