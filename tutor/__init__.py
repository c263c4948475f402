"""Hearts Tutor: learn Hearts with a coach that says why.

Programs use the commands, the engine protocol and the HTTP API of docs/api.md.
Every Python name that is not in `__all__` is internal and may change in any release.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.coach.coach import Coach
    from tutor.game.view_parsing import parse_view

__version__ = "0.1.0"
__all__ = ["Coach", "__version__", "parse_view"]

_HOMES = {"Coach": "tutor.coach.coach", "parse_view": "tutor.game.view_parsing"}


def __getattr__(name: str) -> object:
    """Loaded on first use, so that a command that needs no advisor starts at once."""
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(importlib.import_module(_HOMES[name]), name)
