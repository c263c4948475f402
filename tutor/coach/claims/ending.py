"""Facts about how this round could end the game. A seat of None is the one being coached."""

from tutor.coach.claims.chances import with_move
from tutor.coach.claims.text import claim
from tutor.english import counted, figure
from tutor.game.cards import QUEEN, Card, Move
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.words import card_name


@claim
def trick_reaches(card: Card, seat: Seat | None, points: int, queen: bool, total: int) -> str:
    """After `card`, the seat must win the trick, whose `points` so far bring it to `total`."""
    prize = "her" if card == QUEEN else "the Q♠" if queen else counted(points, "point")
    who, s = (SEAT_NAMES[seat], "s") if seat else ("you", "")
    return f"with the {card_name(card)}, {who} take{s} {prize} and reach{s and 'es'} {total}"


@claim
def stands_on(seat: Seat | None, total: int, target: int) -> str:
    """With the points taken so far in this round counted in."""
    who = f"{SEAT_NAMES[seat]} has" if seat else "you have"
    return f"the game ends at {target}, and {who} {figure(total)} so far"


@claim
def ends_for_sure(card: Card, winner: Seat) -> str:
    """No card left to play can change it."""
    return f"that ends the game, and {SEAT_NAMES[winner]} wins"


@claim
def likely_lost(losing: Move, saving: Move, leader: Seat | None) -> str:
    """`leader` is ahead once any points that the move is sure to place are counted."""
    ahead = f"{SEAT_NAMES[leader]} ahead of you" if leader else "you behind"
    return f"is likely to end the game this round, with {ahead}"


@claim
def moon_ends_it(losing: Move, saving: Move, shooter: Seat) -> str:
    name, after = SEAT_NAMES[shooter], with_move(losing, saving)
    return f"{after}, {name} is likely to shoot the moon, and the game to end with you behind"


@claim
def reprieve(saving: Move, losing: Move, goes_on: bool) -> str:
    return "can keep the game going" if goes_on else "gives you a chance to win the game"
