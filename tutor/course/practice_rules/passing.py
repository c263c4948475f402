"""Rules for the pass. Each looks only at the cards that its idea is about."""

from tutor.coach.situation import BIG_SPADES, Situation
from tutor.coach.tips import ENOUGH_GUARDS
from tutor.course.practice_rules.chance import Chance, to_pass
from tutor.course.practice_rules.words import guards, suit_name
from tutor.game.cards import CLUBS, DIAMONDS, HEARTS, PASS_SIZE, QUEEN, SPADES, rank_of
from tutor.game.seats import SEAT_NAMES
from tutor.game.words import card_name, card_names

FEW_GUARDS = 2
LOW_RANK, WEAK_FROM = 5, 9


def big_spades(at: Situation) -> Chance | None:
    big = [card for card in BIG_SPADES if card in at.view.hand]
    if not big or not 0 < len(at.guards) <= FEW_GUARDS:
        return None
    why = (
        f"With only {guards(at, 'low spade')}, the idea was to pass the {card_names(big)} "
        f"and keep the {card_names(at.guards)}."
    )
    return to_pass(why, big, at.guards)


def queen_by_guards(at: Situation) -> Chance | None:
    if at.queen_mine and len(at.guards) <= FEW_GUARDS:
        return to_pass(f"Your Q♠ had {guards(at)}, so the idea was to pass her.", give=[QUEEN])
    if at.queen_mine and len(at.guards) >= ENOUGH_GUARDS:
        why = f"Your Q♠ had {guards(at)}, so the idea was to keep her and all of them."
        return to_pass(why, keep=[QUEEN, *at.guards])
    return None


def catcher_by_direction(at: Situation) -> Chance | None:
    if not at.queen_mine or len(at.catchers) != 1 or not 0 < len(at.guards) <= FEW_GUARDS:
        return None
    goes = f"The idea was to pass the Q♠ to {SEAT_NAMES[at.view.receiver]}, who usually plays"
    catcher = card_names(at.catchers)
    if at.view.direction == "left":
        return to_pass(f"{goes} after you, and the {catcher} with her.", [QUEEN, *at.catchers])
    if at.view.direction == "right":
        return to_pass(f"{goes} before you, and keep the {catcher}.", [QUEEN], at.catchers)
    return None


def empty_a_suit(at: Situation) -> Chance | None:
    suits = [at.mine[CLUBS], at.mine[DIAMONDS]]
    short = [cards for cards in suits if 1 < len(cards) <= PASS_SIZE]
    if len(short) != 1 or min(map(len, suits)) <= 1 or not _are_spades_safe(at):
        return None
    (cards,) = short
    why = f"Your spades were safe, and your only {suit_name(cards[0][1])} were the "
    return to_pass(f"{why}{card_names(cards)}.", cards)


def weak_suit(at: Situation) -> Chance | None:
    suits = (at.mine[suit] for suit in (CLUBS, DIAMONDS, HEARTS))
    without_low = [cards for cards in suits if cards and rank_of(cards[0]) > LOW_RANK]
    if len(without_low) != 1 or not _are_spades_safe(at):
        return None
    (weak,) = without_low
    if rank_of(weak[0]) < WEAK_FROM or len(weak) < 2:
        return None
    why = f"Your weak suit was {suit_name(weak[0][1])}, with nothing below the "
    return Chance(lambda move: len(set(move) & set(weak)) >= 2, f"{why}{card_name(weak[0])}.")


def _are_spades_safe(at: Situation) -> bool:
    return at.guards == at.mine[SPADES] or len(at.guards) >= ENOUGH_GUARDS
