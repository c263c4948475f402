"""Rules for stopping a moon, and for shooting one."""

from collections.abc import Sequence

from tutor.coach.concepts.moon import is_in_sight
from tutor.coach.moon_sign import moon_sign
from tutor.coach.situation import Situation
from tutor.course.practice_rules.chance import Chance, to_play
from tutor.course.practice_rules.words import has_every_point
from tutor.game.cards import HEARTS, PENALTY_CARDS, Card, in_suit
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.words import card_name

HIGH = 0.5


def block(at: Situation) -> Chance | None:
    """Only a sure block counts, so one that is played always stops the moon."""
    if not (seat := _threat(at)):
        return None
    points = [card for card in at.legal if card in PENALTY_CARDS]
    threat = has_every_point(at, seat)
    if at.role == "lead":
        sure = [card for card in points if at.must_win(card)]
        why = f"{threat}, and you could lead a card that was sure to win one."
        return to_play(at, sure, why, points)
    if not at.top or seat in at.behind:
        return None
    if at.top.seat == seat:
        over = [card for card in at.legal if at.goes_over(card) and (at.points or card in points)]
        return to_play(at, over, f"{threat} and was winning again, but you could go higher.")
    if at.role == "discard" and not at.points:
        why = f"{threat}, but could not win this trick. A point on it would stop the moon."
        return to_play(at, points, why)
    return None


def starve_the_shooter(at: Situation) -> Chance | None:
    seat = _threat(at)
    if not seat or at.role != "discard" or not at.top or at.top.seat != seat:
        return None
    high = [card for card in in_suit(at.legal, HEARTS) if at.height(card) >= HIGH]
    if not high or not (is_in_sight(at) or moon_sign(at.view)):
        return None
    why = f"{has_every_point(at, seat)} and was winning again. Your {card_name(high[-1])} was "
    why += f"a heart that {SEAT_NAMES[seat]} would have to get past."
    return to_play(at, set(at.legal) - PENALTY_CARDS, why, PENALTY_CARDS - set(high))


def keep_a_stopper(at: Situation) -> Chance | None:
    seat, hearts = _threat(at), at.mine[HEARTS]
    if not seat or not at.top or at.top.seat != seat or any(map(at.goes_over, at.legal)):
        return None
    if not (stopper := _stopper(at, hearts)):
        return None
    keeping = [card for card in at.legal if _stopper(at, [h for h in hearts if h != card])]
    why = f"{has_every_point(at, seat)}, and your stopper was the {card_name(stopper)}."
    if higher := at.higher_out(stopper):
        why += f" It needed {'a guard' if higher == 1 else f'{higher} guards'}."
    return to_play(at, keeping, why)


def shoot(at: Situation) -> Chance | None:
    if at.sole_taker != at.view.seat:
        return None
    points = [card for card in at.legal if card in PENALTY_CARDS]
    if at.role == "discard":
        why = "You had every point so far, and any that you threw would end your moon."
        return to_play(at, set(at.legal) - set(points), why)
    sure = [card for card in at.legal if at.must_win(card)]
    why = "You had every point so far, and a card that nobody could beat."
    # A shooter may have to lose a clean trick on the way.
    clean = () if at.points else set(at.legal) - set(points)
    return to_play(at, sure, why, clean if set(points) - set(sure) else ())


def _threat(at: Situation) -> Seat | None:
    return at.sole_taker if at.rival_may_shoot else None


def _stopper(at: Situation, hearts: Sequence[Card]) -> Card | None:
    """The top heart, if it has a guard for each higher one that is still out."""
    if hearts and at.height(hearts[-1]) >= HIGH and at.higher_out(hearts[-1]) < len(hearts):
        return hearts[-1]
    return None
