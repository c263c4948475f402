"""Ideas about a pass. Each point is about some of its cards, or about a card that it keeps."""

from tutor.coach.concepts.point import MoveIdea, Point, Points
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import fact
from tutor.coach.situation import BIG_SPADES, CATCHERS, Situation, is_low_spade
from tutor.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    QUEEN,
    SPADES,
    TWO_OF_CLUBS,
    Card,
    Move,
    Suit,
    in_suit,
    rank_of,
)

ENOUGH_GUARDS = 3
LOW_CARD, HIGH_CARD, STOPPER_RANK = 5, 8, 11
LONG_SUIT = 5
SIDE_SUITS = (CLUBS, DIAMONDS, HEARTS)


def _kept(at: Situation, move: Move, suit: Suit) -> Move:
    return tuple(card for card in at.mine[suit] if card not in move)


def _guards(at: Situation, move: Move) -> int:
    return sum(card not in move for card in at.guards)


def _low_under(at: Situation, card: Card, move: Move = ()) -> Move:
    lows = (low for low in at.below(card) if low not in (*move, TWO_OF_CLUBS))
    return tuple(low for low in lows if rank_of(low) <= LOW_CARD + 1)


def pass_big_spades(at: Situation, move: Move) -> Points:
    big, guards = tuple(card for card in move if card in BIG_SPADES), len(at.guards)
    catchers = tuple(card for card in big if card != QUEEN)
    if QUEEN in big:
        is_short = guards <= ENOUGH_GUARDS and len(at.mine[SPADES]) - len(big) <= ENOUGH_GUARDS
        found = fact("passes_queen", cards=big, guards=guards, catchers=catchers, few=is_short)
        weight = 10.0 if is_short else 5.0
        yield Point(found, "count-the-guards", Stake.POINTS, weight, cards=big)
    elif big and not at.queen_mine:
        found = fact("passes_catchers", cards=big, guards=guards, few=guards <= ENOUGH_GUARDS)
        weight = 9.5 if guards < ENOUGH_GUARDS else 7.7 if guards == ENOUGH_GUARDS else 4
        yield Point(found, "pass-high-spades", Stake.POINTS, weight, cards=big)
    elif big:
        found = fact("passes_high", cards=big)
        yield Point(found, "pass-the-danger", Stake.POINTS, 2, cards=big)


def thin_out_suits(at: Situation, move: Move) -> Points:
    for suit in SIDE_SUITS:
        given, kept = in_suit(move, suit), _kept(at, move, suit)
        if not given:
            continue
        high = tuple(card for card in given if rank_of(card) >= HIGH_CARD - (suit == HEARTS))
        # A heart well below one that stays is not passed for being high.
        high = tuple(
            c for c in high if suit != HEARTS or not kept or rank_of(c) + 3 > rank_of(kept[-1])
        )
        keeps_queen = at.queen_mine and QUEEN not in move
        if not kept:
            found = fact("passes_suit", cards=given, suit=suit, queen=keeps_queen, high=high)
            concept = "pass-high-hearts" if suit == HEARTS and high else "make-a-void"
            yield Point(found.having(heart=suit == HEARTS), concept, Stake.POINTS, 8, cards=given)
        elif high and not any(map(at.is_jack, high)):
            lower = at.below(high[0])
            is_bare = all(rank_of(card) > LOW_CARD + 1 for card in lower)
            found = fact("passes_danger", cards=high, suit=suit, heart=suit == HEARTS).having(
                bare=is_bare,
                lower=lower * (len(lower) <= 2 and set(lower) <= set(kept)),
                left=kept * (len(kept) == 1 and high == given),
            )
            concept = "pass-high-hearts" if suit == HEARTS else "pass-the-danger"
            weight = 3 + 3.5 * at.danger(high[-1]) + (suit == HEARTS) + 0.3 * len(high)
            yield Point(found, concept, Stake.POINTS, weight, cards=high)
        if 0 < len(kept) <= 2 and (
            suit != HEARTS or (rank_of(kept[-1]) < HIGH_CARD and not kept[1:])
        ):
            found = fact("shortens_suit", cards=given, suit=suit, left=kept, queen=keeps_queen)
            weight = (5.5 if len(kept) == 1 else 2.5) + keeps_queen - 2 * (suit == HEARTS)
            if suit == CLUBS and len(kept) == 1:
                found, weight = found.having(first_trick=True), weight + 1.8
            yield Point(found, "make-a-void", Stake.POINTS, weight, cards=given)


def pass_two_of_clubs(at: Situation, move: Move) -> Points:
    clubs = _kept(at, move, CLUBS)
    if TWO_OF_CLUBS in move and clubs and rank_of(clubs[-1]) >= HIGH_CARD:
        found = fact("passes_two", two=TWO_OF_CLUBS, club=clubs[-1])
        yield Point(found, "clean-trick", Stake.POINTS, 5.6, cards=(TWO_OF_CLUBS,))


def spoil_a_moon(at: Situation, move: Move) -> Points:
    given, kept = in_suit(move, HEARTS), _kept(at, move, HEARTS)
    if not given or rank_of(given[0]) >= STOPPER_RANK:
        return
    weak = tuple(card for card in given if rank_of(card) < STOPPER_RANK)
    stopper = kept[-1] if kept and rank_of(kept[-1]) > rank_of(weak[-1]) else None
    found = fact("passes_weak_heart", cards=weak, stopper=stopper, seat=at.view.receiver)
    yield Point(found, "keep-a-stopper", Stake.THEIR_MOON, 6.9 if stopper else 3.5, cards=weak)


def keep_what_is_safe(at: Situation, move: Move) -> Points:
    """Why a card that looks like the one to pass can stay."""
    big, guards = tuple(c for c in _kept(at, move, SPADES) if c in BIG_SPADES), _guards(at, move)
    spades, side = len(_kept(at, move, SPADES)) - 1, at.view.direction
    if QUEEN in big and spades >= ENOUGH_GUARDS:
        found = fact(
            "keeps_guarded_queen", spades=spades, left=side == "left", seat=at.view.receiver
        )
        is_close = side == "left" and spades == ENOUGH_GUARDS
        yield Point(found, "pass-direction" if is_close else "count-the-guards", Stake.POINTS, 8.2)
    elif big and QUEEN in move and side == "right":
        found = fact("keeps_catcher_behind", big=big, seat=at.view.receiver)
        yield Point(found, "pass-direction", Stake.POINTS, 10.1)
    elif big and QUEEN not in big and guards >= 2:
        found = fact("keeps_guarded_catcher", big=big, guards=guards)
        yield Point(found, "count-the-guards", Stake.POINTS, 6)
    for suit in SIDE_SUITS:
        for high in _kept(at, move, suit)[-1:]:
            if rank_of(high) > STOPPER_RANK and len(lows := _low_under(at, high, move)) >= 2:
                found = fact("keeps_covered", high=high, lows=lows[:3])
                yield Point(found, "pass-the-danger", None, 2 + (suit == HEARTS))
            elif (
                rank_of(high) > STOPPER_RANK and suit == CLUBS and TWO_OF_CLUBS not in at.mine[suit]
            ):
                yield Point(fact("keeps_first_club", high=high), "clean-trick", None, 1.5)


def pass_for_the_moon(at: Situation, move: Move) -> Points:
    kept = [card for card in at.view.hand if card not in move]
    longest = max((_kept(at, move, suit) for suit in at.mine), key=len)
    tops = tuple(sorted(kept, key=rank_of)[-3:])
    found = fact("passes_for_moon", cards=move, tops=tops)
    found = found.having(long=len(longest) if len(longest) >= LONG_SUIT else None, suit=longest[0])
    yield Point(found, "shoot-the-moon", Stake.OWN_MOON, 11, support=_may_shoot, cards=move)


def weakens_spades(at: Situation, move: Move) -> Points:
    low, guards = tuple(filter(is_low_spade, move)), _guards(at, move)
    big = tuple(card for card in _kept(at, move, SPADES) if card in BIG_SPADES)
    exposed, spades = (QUEEN,) if QUEEN in big else big, len(_kept(at, move, SPADES)) - 1
    is_short = (spades if QUEEN in big else guards) < ENOUGH_GUARDS + (not low)
    if low and big and is_short:
        found = fact("passes_guards", cards=low, big=exposed, guards=guards, queen=QUEEN in big)
        yield Point(found, "keep-low-spades", Stake.POINTS, 10, cards=low)
    elif low:
        found = fact("passes_low_spades", cards=low, queen=not at.queen_mine)
        yield Point(found, "keep-low-spades", Stake.POINTS, 8.2, cards=low)
    if big and is_short and not low:
        found = fact("keeps_big_spade", big=exposed, guards=guards, queen=QUEEN in big)
        concept = "count-the-guards" if QUEEN in big else "pass-high-spades"
        if QUEEN in move and at.view.direction == "left":
            found, concept = found.having(seat=at.view.receiver), "pass-direction"
        yield Point(found, concept, Stake.QUEEN, 10.2, exposed, cards=exposed)


def passes_a_safe_card(at: Situation, move: Move) -> Points:
    guards, side = len(at.guards), at.view.direction
    catchers = tuple(card for card in move if card in CATCHERS)
    if QUEEN in move and len(at.mine[SPADES]) > ENOUGH_GUARDS:
        found = fact("queen_need_not_go", spades=len(at.mine[SPADES]) - 1, seat=at.view.receiver)
        is_close = side == "left" and len(at.mine[SPADES]) == ENOUGH_GUARDS + 1
        concept = "pass-direction" if is_close else "count-the-guards"
        yield Point(found.having(left=side == "left"), concept, Stake.POINTS, 9, cards=(QUEEN,))
    if catchers and QUEEN in move and side == "right":
        found = fact("keeps_catcher_behind", big=catchers, seat=at.view.receiver)
        yield Point(found, "pass-direction", Stake.POINTS, 8, cards=catchers)
    elif catchers and guards >= ENOUGH_GUARDS:
        found = fact("keeps_guarded_catcher", big=catchers, guards=guards)
        yield Point(found, "count-the-guards", Stake.POINTS, 7, cards=catchers)
    for card in (card for suit in SIDE_SUITS for card in in_suit(move, suit)):
        if rank_of(card) <= LOW_CARD and card != TWO_OF_CLUBS:
            found = fact("passes_low_card", low=card)
            yield Point(found, "keep-low-cards", Stake.POINTS, 7.5, cards=(card,))
        elif rank_of(card) >= HIGH_CARD and len(lows := _low_under(at, card, move)) >= 2:
            found = fact("keeps_covered", high=card, lows=lows[:3])
            yield Point(found, "pass-the-danger", None, 5, cards=(card,))
        elif card in at.mine[CLUBS][-1:] and TWO_OF_CLUBS not in at.mine[CLUBS]:
            found = fact("keeps_first_club", high=card)
            yield Point(found, "clean-trick", None, 4, cards=(card,))


def passes_the_stopper(at: Situation, move: Move) -> Points:
    for card in at.mine[HEARTS][-1:]:
        if card in move and rank_of(card) >= STOPPER_RANK:
            found = fact("passes_stopper", high=card, seat=at.view.receiver)
            yield Point(found, "keep-a-stopper", Stake.THEIR_MOON, 8, cards=(card,))
    if tops := tuple(card for card in move if rank_of(card) >= STOPPER_RANK):
        found = fact("passes_winners")
        yield Point(found, "shoot-the-moon", Stake.OWN_MOON, 7, support=_may_shoot, cards=tops)


def _may_shoot(contrast: Contrast) -> bool:
    return contrast.shooting


MERITS: tuple[MoveIdea, ...] = (
    pass_big_spades,
    thin_out_suits,
    pass_two_of_clubs,
    spoil_a_moon,
    keep_what_is_safe,
    pass_for_the_moon,
)
FLAWS: tuple[MoveIdea, ...] = (weakens_spades, passes_a_safe_card, passes_the_stopper)
