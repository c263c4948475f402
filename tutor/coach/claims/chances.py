"""What the playouts found, in round words."""

from tutor.coach.claims.text import claim
from tutor.game.cards import Move, Suit
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.words import SUIT_NAMES, card_name, card_names, counted

ROUND_CHANCES = {
    0.0: "almost never",
    1 / 30: "about 1 time in 30",
    1 / 20: "about 1 time in 20",
    1 / 10: "about 1 time in 10",
    1 / 7: "about 1 time in 7",
    1 / 5: "about 1 time in 5",
    1 / 4: "about 1 time in 4",
    1 / 3: "about 1 time in 3",
    0.4: "about 4 times in 10",
    0.5: "about half the time",
    0.6: "about 6 times in 10",
    0.7: "about 7 times in 10",
    0.8: "about 8 times in 10",
    0.9: "about 9 times in 10",
    1.0: "almost every time",
}
EVENTS = {
    "win_trick": "you win this trick",
    "queen_this_trick": "you take the Q♠ on this trick",
    "queen": "you end up with the Q♠",
    "own_moon": "you shoot the moon",
    "other_moon": "someone else shoots the moon",
    "win_game": "you win the game",
    "ends_game": "the game ends this round",
} | {seat: f"{name} shoots the moon" for seat, name in SEAT_NAMES.items()}


def how_often(chance: float) -> str:
    return ROUND_CHANCES[min(ROUND_CHANCES, key=lambda near: abs(near - chance))]


def how_many(amount: float, noun: str) -> str:
    if amount < 0.25:
        return "next to nothing"
    return f"about half a {noun}" if amount < 0.75 else f"about {counted(round(amount), noun)}"


def _with(move: Move, versus: Move) -> tuple[str, str]:
    if len(move) == 1:
        return f"with the {card_name(move[0])}", f"with the {card_name(versus[0])}"
    instead = set(versus) - set(move)
    return "with this pass", f"passing the {card_names(instead)} instead"


@claim
def chances(event: str, move: Move, versus: Move, mine: float, theirs: float) -> str:
    """`event` is a key of EVENTS; a seat stands for that seat's moon."""
    first, second = _with(move, versus)
    return f"{EVENTS[event]} {how_often(mine)} {first}, and {how_often(theirs)} {second}"


@claim
def chance(event: str, move: Move, versus: Move, value: float) -> str:
    """On the deals that `move` and `versus` were both played on."""
    return f"{_with(move, versus)[0]}, {EVENTS[event]} {how_often(value)}"


@claim
def gets_beaten(move: Move, versus: Move, value: float) -> str:
    return f"someone beats your {card_name(move[0])} {how_often(value)}"


@claim
def likely_wins(move: Move, versus: Move, value: float) -> str:
    return f"your {card_name(move[0])} wins this trick {how_often(value)}"


@claim
def trick_costs(move: Move, versus: Move, points: float) -> str:
    amount = how_many(points, "point")
    return f"with the {card_name(move[0])}, this trick costs you {amount} on average"


@claim
def more_hearts(move: Move, versus: Move, extra: float) -> str:
    """`extra` is below zero when `move` takes fewer."""
    subject = f"the {card_name(move[0])}" if len(move) == 1 else "this pass"
    verb = "costs" if extra > 0 else "saves"
    return f"over the round, {subject} {verb} you {how_many(abs(extra), 'heart')}"


@claim
def more_points_to(seat: Seat, move: Move, versus: Move, extra: float) -> str:
    name = SEAT_NAMES[seat]
    change = f"{how_many(abs(extra), 'point')} {'more' if extra > 0 else 'less'}"
    cards = card_names(set(move) - set(versus))
    return f"{name} takes {change} after you {'play' if len(move) == 1 else 'pass'} the {cards}"


@claim
def likely_void(seat: Seat, suit: Suit, value: float) -> str:
    return f"{SEAT_NAMES[seat]} has no {SUIT_NAMES[suit]}s left {how_often(value)}"


@claim
def does_better(move: Move, versus: Move) -> str:
    if len(move) == 1:
        return f"the {card_name(move[0])} does better than the {card_name(versus[0])}"
    keep, give = card_names(set(versus) - set(move)), card_names(set(move) - set(versus))
    return f"it is better to keep the {keep} and pass the {give}"


@claim
def close_to(move: Move, advice: Move, level: bool) -> str:
    """A sound `move` beside the advice."""
    verdict = "is just as good" if level else "may be a shade better"
    if len(move) == 1:
        return f"the {card_name(advice[0])} {verdict}"
    return f"passing the {card_names(set(advice) - set(move))} instead {verdict}"


@claim
def too_close(move: Move, other: Move) -> str:
    if len(move) == 1:
        return f"there is little to choose between the {card_names(move + other)}"
    return f"passing the {card_names(set(other) - set(move))} instead does about as well"


@claim
def instead(better: Move, worse: Move) -> str:
    verb = "play" if len(better) == 1 else "pass"
    return f"{verb} the {card_names(set(better) - set(worse))} instead"
