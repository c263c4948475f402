"""What the playouts found, in round words."""

from tutor.coach.claims.text import claim
from tutor.english import counted
from tutor.game.cards import QUEEN, Move, Suit
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.words import SUIT_NAMES, card_name, card_names

ROUND_CHANCES = {0.0: "near zero", 1.0: "near 100%", 0.5: "about 1 in 2"}
ROUND_CHANCES |= {1 / whole: f"about 1 in {whole}" for whole in (30, 20, 10, 7, 5, 4, 3)}
ROUND_CHANCES |= {tenths / 10: f"about {tenths} in 10" for tenths in (4, 6, 7, 8, 9)}
EVENTS = {
    "win_trick": "your chance of winning this trick",
    "queen_this_trick": "your chance of taking the Q♠ on this trick",
    "queen": "your chance of taking the Q♠",
    "jack": "your chance of winning the J♦",
    "own_moon": "your chance of the moon",
    "other_moon": "the chance that someone else shoots",
    "win_game": "your chance of winning the game",
    "loses_game": "your chance of losing the game this round",
    "ends_game": "the chance that the game ends this round",
} | {seat: f"{name}'s chance of the moon" for seat, name in SEAT_NAMES.items()}


def how_often(chance: float) -> str:
    return ROUND_CHANCES[min(ROUND_CHANCES, key=lambda near: abs(near - chance))]


def how_many(amount: float, noun: str) -> str:
    if amount < 0.25:
        return "next to nothing"
    return f"about half a {noun}" if amount < 0.75 else f"about {counted(round(amount), noun)}"


def _with(event: str, move: Move, versus: Move) -> tuple[str, ...]:
    if len(move) > 1:
        instead = card_names(set(versus) - set(move))
        return "with this pass", f"if you pass the {instead} instead"
    return tuple(
        "if you play her now"
        if card == QUEEN and "queen" in event
        else f"with the {card_name(card)}"
        for card in move + versus
    )


def with_move(move: Move, versus: Move) -> str:
    if len(move) == 1:
        return f"with the {card_name(move[0])}"
    return f"if you pass the {card_names(set(move) - set(versus))}"


def swapped(move: Move, versus: Move) -> str:
    given, kept = card_names(set(move) - set(versus)), card_names(set(versus) - set(move))
    return f"the {given} in place of the {kept}" if set(move) & set(versus) else f"the {given}"


@claim
def chances(event: str, move: Move, versus: Move, mine: float, theirs: float) -> str:
    """`event` is a key of EVENTS; a seat stands for that seat's moon."""
    first, second = _with(event, move, versus)
    return f"{EVENTS[event]} is {how_often(mine)} {first}, and {how_often(theirs)} {second}"


@claim
def chance(event: str, move: Move, versus: Move, value: float) -> str:
    """On the deals that `move` and `versus` were both played on."""
    return f"{_with(event, move, versus)[0]}, {EVENTS[event]} is {how_often(value)}"


@claim
def trick_costs(move: Move, versus: Move, points: float) -> str:
    amount = how_many(points, "point")
    return f"on average, this trick costs you {amount} with the {card_name(move[0])}"


@claim
def more_hearts(move: Move, versus: Move, extra: float) -> str:
    """`extra` is below zero when `move` takes fewer."""
    subject = f"the {card_name(move[0])}" if len(move) == 1 else "this pass"
    verb = "costs" if extra > 0 else "saves"
    return f"on average, {subject} {verb} you {how_many(abs(extra), 'heart')}"


@claim
def more_points_to(seat: Seat, move: Move, versus: Move, extra: float) -> str:
    name = SEAT_NAMES[seat]
    change = f"{how_many(abs(extra), 'point')} {'more' if extra > 0 else 'less'}"
    cards = card_names(set(move) - set(versus))
    return f"{name} takes {change} after you {'play' if len(move) == 1 else 'pass'} the {cards}"


@claim
def likely_void(seat: Seat, suit: Suit, value: float) -> str:
    return f"the chance that {SEAT_NAMES[seat]} has no {SUIT_NAMES[suit]}s is {how_often(value)}"


@claim
def does_better(move: Move, versus: Move, slightly: bool) -> str:
    better = "a little better" if slightly else "better"
    if len(move) == 1:
        return f"the {card_name(move[0])} does {better} than the {card_name(versus[0])}"
    keep, give = card_names(set(versus) - set(move)), card_names(set(move) - set(versus))
    return f"it is {better} to keep the {keep} and pass the {give}"


@claim
def small_gap(move: Move, versus: Move) -> str:
    return "the difference is small, though"


@claim
def close_to(move: Move, advice: Move, level: bool) -> str:
    """A sound `move` beside the advice."""
    verdict = "is just as good" if level else "may be a shade better"
    if len(move) == 1:
        return f"the {card_name(advice[0])} {verdict}"
    return f"passing {swapped(advice, move)} {verdict}"


@claim
def too_close(move: Move, other: Move) -> str:
    if len(move) == 1:
        return f"there is little to choose between the {card_names(move + other)}"
    return f"passing {swapped(other, move)} does about as well"


@claim
def was_better(better: Move) -> str:
    """In the past tense, as the short line stays on screen into the next turn."""
    return f"{'the' if len(better) == 1 else 'passing the'} {card_names(better)} was better"
