"""How the search imagines the opponents of each level."""

from dataclasses import dataclass

from tutor.advisor.kernel.table import BEGINNER, CASUAL, CAUTIOUS, GOOD, NORMAL
from tutor.game import levels


@dataclass(frozen=True)
class Players:
    """The other three seats, as the search plays them and reads their plays."""

    level: str
    manner: int
    style: int
    kinds: tuple[tuple[float, float, float], ...]
    """As `kernel.dealing` describes them. Each slips at times, since a person may do anything."""
    net_error: float
    """How far the net's own estimate of a gap is usually out at this table."""
    effort: float
    """The share of the budget for this table."""
    search_gain: float
    """Points a hand that following the advice gains over the net, which plays the playouts."""


# Careful, casual and loose players. One whom the net has explained badly so far is taken for a
# loose one, and gives less away.
GOOD_KINDS = ((0.45, 0.14, 0.03), (0.35, 0.75, 0.02), (0.2, 3.0, 0.3))
GOOD_PLAYERS = Players(
    levels.GOOD, GOOD, NORMAL, GOOD_KINDS, net_error=0.6, effort=1.0, search_gain=0.45
)
WEAKER_PLAYERS = (
    Players(
        "beginner",
        BEGINNER,
        NORMAL,
        ((1.0, 0.0, 0.01),),
        net_error=1.2,
        effort=0.7,
        search_gain=1.25,
    ),
    Players(
        "casual", CASUAL, CAUTIOUS, ((1.0, 0.75, 0.01),), net_error=0.7, effort=0.3, search_gain=0.9
    ),
)


def players_at(level: object) -> Players:
    """Raises BadInput."""
    level = levels.parse_opponents(level)
    return next(players for players in (GOOD_PLAYERS, *WEAKER_PLAYERS) if players.level == level)
