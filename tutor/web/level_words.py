"""What /progress says of a level of play."""

from tutor.english import counted
from tutor.game.levels import LEVELS
from tutor.study.progress.ladder import Standing, level_at
from tutor.study.progress.level import MOST_ROUNDS

SETTLED_FROM = 10


def level_sentences(standing: Standing) -> tuple[str, str]:
    """A headline, and how sure it is."""
    level, low, high = map(level_at, (standing.place, standing.low, standing.high))
    lead = "You play like" if standing.rounds >= SETTLED_FROM else "So far, you play like"
    if low == high:
        doubt = "That is fairly sure"
    elif LEVELS.index(high) - LEVELS.index(low) == 1:
        doubt = f"You could also be {low if level == high else high}"
    else:
        doubt = f"You could be anywhere from {low} to {high}"
    more = " More rounds will tell." if low != high and standing.rounds < MOST_ROUNDS else ""
    grounds = f"going by your last {counted(standing.rounds, 'round')}"
    return f"{lead} our {level} bot.", f"{doubt}, {grounds}.{more}"


def ladder_percent(place: float) -> float:
    """How far along a row of equal rungs, each with its bot in the middle."""
    return round(100 * (place + 0.5) / len(LEVELS), 1)
