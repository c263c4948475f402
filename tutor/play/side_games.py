"""How the owner of a kind of side game adds to it, without games knowing of lessons or reviews."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from blinker import Signal

from tutor.errors import Busy
from tutor.services import Services
from tutor.store.models import Game

Describer: TypeAlias = Callable[[Services, Game], dict[str, Any]]

hand_finished = Signal("Sent with the StoredHand and `services=`, inside the transaction.")
first_try_made = Signal("Sent with the FirstTry and `services=`, inside the transaction.")
_describers: dict[str, Describer] = {}


def describes(kind: str) -> Callable[[Describer], Describer]:
    """Registers what the table shows beside a game of this kind: its title, goal and result."""

    def register(describer: Describer) -> Describer:
        _describers[kind] = describer
        return describer

    return register


def describe_side_game(services: Services, game: Game) -> dict[str, Any]:
    """Leaves the description out when the advisor is busy, since the move is already saved."""
    side = {"kind": game.kind, "graded": game.is_graded}
    with suppress(Busy):
        if game.kind in _describers:
            return side | _describers[game.kind](services, game)
    return side
