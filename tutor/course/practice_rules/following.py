"""Rules for following suit, and for discarding."""

from tutor.coach.situation import CATCHERS, Situation
from tutor.coach.tips import ENOUGH_GUARDS
from tutor.course.practice_rules.chance import Chance, to_play, to_play_as_high
from tutor.course.practice_rules.words import top_card
from tutor.game.cards import QUEEN, Card
from tutor.game.words import card_name

HIGH, MIDDLING, EXPOSED = 0.6, 0.4, 0.5


def highest_loser(at: Situation) -> Chance | None:
    losers = [card for card in at.legal if at.stays_under(card)]
    if not losers or QUEEN in losers:
        return None
    why = f"{top_card(at)} was winning, and your highest loser was the {card_name(losers[-1])}."
    return to_play_as_high(at, losers[-1], why, filter(at.goes_over, at.legal))


def clean_trick(at: Situation) -> Chance | None:
    if at.role != "follow" or at.points or QUEEN in at.legal:
        return None
    top = at.legal[-1]
    if at.goes_over(top) and not any(at.is_low(card) for card in at.view.hand if card != top):
        return None
    if at.is_free_trick:
        why = "The rules keep points off the first trick"
    elif not at.behind and at.goes_over(top):
        why = "You were last, and the trick had no points in it"
    else:
        return None
    return to_play_as_high(at, top, f"{why}, so it was a cheap time for the {card_name(top)}.")


def win_high(at: Situation) -> Chance | None:
    winners = [card for card in at.legal if card != QUEEN]
    if at.behind or not winners or not all(map(at.goes_over, at.legal)):
        return None
    top = winners[-1]
    why = f"You were last and had to win, so the {card_name(top)} could go at no extra cost."
    return to_play_as_high(at, top, why)


def throw_the_danger(at: Situation) -> Chance | None:
    if at.role != "discard":
        return None
    high = [card for card in at.legal if at.height(card) > MIDDLING]
    if QUEEN in at.legal:
        return to_play(at, [QUEEN], "You could not follow suit, so the Q♠ was free to go.")

    def why(card: Card) -> str:
        return f"The {card_name(card)} could win a costly trick, with little to play in its place."

    return to_play(at, (card for card in high if _is_exposed(at, card)), why, high)


def _is_exposed(at: Situation, card: Card) -> bool:
    if card in CATCHERS and at.queen_out:
        return len(at.guards) < ENOUGH_GUARDS
    return at.height(card) >= HIGH and at.danger(card) >= EXPOSED
