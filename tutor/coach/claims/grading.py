"""How far a grade can be trusted: at which table it holds, and whether the search settled it."""

from tutor.coach.claims.chances import swapped
from tutor.coach.claims.text import claim
from tutor.game.cards import Move
from tutor.game.words import card_names

TABLE_NAMES = {"beginner": "these beginners", "casual": "these casual players"}


def _named(move: Move) -> str:
    return f"the {card_names(move)}" if len(move) == 1 else "this pass"


def _instead(other: Move, move: Move) -> str:
    return f"the {card_names(other)}" if len(move) == 1 else f"passing {swapped(other, move)}"


@claim
def these_players(level: str) -> str:
    return TABLE_NAMES[level]


@claim
def sound_against_good_players(move: Move) -> str:
    return f"{_named(move)} is sound against good players"


@claim
def fine_here(move: Move, level: str, surely: bool) -> str:
    verdict = "is fine" if surely else "is too close to call"
    return f"{_named(move)} {verdict} against {TABLE_NAMES[level]}"


@claim
def rival_is_sound(rival: Move, move: Move) -> str:
    return f"against good players, {_instead(rival, move)} is sound too"


@claim
def better_here(advice: Move, move: Move, level: str) -> str:
    return f"against {TABLE_NAMES[level]} {_instead(advice, move)} does better"


@claim
def better_against_good_players(other: Move, move: Move, clearly: bool) -> str:
    return f"against good players {_instead(other, move)} {'is' if clearly else 'may be'} better"


@claim
def good_players_punish(move: Move, other: Move) -> str:
    instead = f"play the {card_names(other)}" if len(move) == 1 else f"pass {swapped(other, move)}"
    return f"good players would punish it. Against them, {instead}"


@claim
def may_be_better(advice: Move, move: Move) -> str:
    than = f" than the {card_names(move)}" if len(move) == 1 else ""
    return f"it is too close to call whether {_instead(advice, move)} is better{than}"


@claim
def cost_unsettled(move: Move) -> str:
    return "just how much this costs is too close to call"
