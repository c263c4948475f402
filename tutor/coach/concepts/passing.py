"""Concepts that tell one pass from another."""

from tutor.coach.claims import holding, table
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts import phrases
from tutor.coach.contrast import Stake
from tutor.coach.finding import BROAD, SHARP, USUAL, Finding, PassPredicate, Swap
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
    in_suit,
    rank_of,
    suit_of,
)
from tutor.game.words import card_name

MOST_GUARDS_TO_PASS = 3
LEAST_GUARDS_TO_KEEP = 3
HIGH_HEART = 7
HIGH_CARD = 8
LOW_CARD = 6


def pass_high_spades(at: Situation, swap: Swap) -> Finding | None:
    catchers = [card for card in swap.give if card in CATCHERS]
    keeps_queen = at.queen_mine and QUEEN not in swap.better
    if not catchers or keeps_queen or len(at.guards) > MOST_GUARDS_TO_PASS:
        return None
    return Finding(
        "pass-high-spades",
        Stake.QUEEN,
        setting=say("{} to play when spades are led.", holding.low_spades(len(at.guards), True)),
        merit=say("Passing {} makes your spades safer.", holding.the(*catchers)),
        fault=say("Left in your hand, {}.", holding.can_catch_queen(*catchers)),
        weight=SHARP,
    )


def pass_short_queen(at: Situation, swap: Swap) -> Finding | None:
    if QUEEN not in swap.give or len(at.guards) > MOST_GUARDS_TO_PASS:
        return None
    queen = holding.the(QUEEN)
    return Finding(
        "count-the-guards",
        Stake.QUEEN,
        setting=say("{} to guard her.", holding.low_spades(len(at.guards), True)),
        merit=say("Passing {} makes her someone else's problem.", queen),
        fault=say("If you keep {}, spade leads can force you to play her.", queen),
        weight=SHARP + 0.1,
    )


def keep_guarded_spade(at: Situation, swap: Swap) -> Finding | None:
    big = [card for card in swap.keep if card in BIG_SPADES]
    guards = [card for card in at.guards if card not in swap.better]
    if not big or len(guards) < LEAST_GUARDS_TO_KEEP or len(guards) < len(at.guards):
        return None
    return Finding(
        "count-the-guards",
        Stake.POINTS,
        setting=say("{}, enough to sit through several spade leads.", phrases.low_spades(at)),
        merit=say("You can keep {} and pass {}.", holding.the(*big), holding.the(*swap.give)),
        fault=say("Passing {} is not needed.", holding.the(*big)),
        weight=SHARP if QUEEN in big else USUAL,
    )


def keep_low_spades(at: Situation, swap: Swap) -> Finding | None:
    low = [card for card in swap.keep if is_low_spade(card)]
    if not low or any(map(is_low_spade, swap.give)):
        return None
    return Finding(
        "keep-low-spades",
        Stake.QUEEN,
        setting=say("Spades below the queen are your shelter when spades are led."),
        merit=say("Keep {} to guard any big spade you hold after the pass.", holding.the(*low)),
        fault=say("Passing {} weakens your spades.", holding.the(*low)),
        weight=SHARP,
    )


def keep_catcher_behind_queen(at: Situation, swap: Swap) -> Finding | None:
    catchers = [card for card in swap.keep if card in CATCHERS]
    if not catchers or QUEEN not in swap.better or at.view.direction != "right":
        return None
    return Finding(
        "pass-direction",
        Stake.POINTS,
        setting=say(
            "{}, so you can see the queen coming.", table.gets_pass(at.view.receiver, False)
        ),
        merit=say("It is fairly safe to keep {} and pass {}.", *_both(catchers, swap)),
        fault=say("Passing {} as well is not needed.", holding.the(*catchers)),
        weight=SHARP,
    )


def beware_queen_on_left(at: Situation, swap: Swap) -> Finding | None:
    if at.view.direction != "left" or QUEEN not in swap.worse:
        return None
    setting = say("{}.", table.gets_pass(at.view.receiver, True))
    catchers = [card for card in swap.give if card in CATCHERS]
    if QUEEN in swap.better and catchers:
        merit = say("Send {} along with the queen.", holding.the(*catchers))
        fault = say("With the queen waiting behind you, {}.", holding.can_catch_queen(*catchers))
    elif QUEEN in swap.keep and len(at.mine[SPADES]) > LEAST_GUARDS_TO_KEEP:
        merit = say("Keep {}: you have spades to guard her.", holding.the(QUEEN))
        fault = say("Passing {} there lets her be dropped on your tricks.", holding.the(QUEEN))
    else:
        return None
    return Finding("pass-direction", Stake.QUEEN, merit, fault, setting, SHARP + 0.1)


def pass_for_a_void(at: Situation, swap: Swap) -> Finding | None:
    for left in (0, 1):
        for suit in (DIAMONDS, CLUBS, HEARTS):
            rest = [card for card in at.mine[suit] if card not in swap.better]
            stays = [card for card in at.mine[suit] if card not in swap.worse]
            if len(rest) != left or len(stays) <= left or (left and suit == HEARTS):
                continue
            leaves = holding.leaves(in_suit(swap.better, suit), suit, left)
            use = "Unless more arrive, you can" if not left else "Once it is gone, you can"
            return Finding(
                "make-a-void",
                Stake.POINTS,
                merit=say(f"Passing {{}}. {use} throw bad cards when that suit is led.", leaves),
                fault=say(
                    "If you keep {}, you have to follow that suit for longer.",
                    holding.the(*in_suit(swap.give, suit)),
                ),
                weight=BROAD - 0.05 if left or suit == HEARTS else USUAL + 0.1,
            )
    return None


def pass_high_hearts(at: Situation, swap: Swap) -> Finding | None:
    hearts = [card for card in in_suit(swap.give, HEARTS) if rank_of(card) >= HIGH_HEART]
    if not hearts or _outranked(hearts[-1], swap.keep) or at.cover(hearts[-1]) > 2:
        return None
    return Finding(
        "pass-high-hearts",
        Stake.POINTS,
        setting=_thin_cover(at, hearts[-1]),
        merit=say("Passing {} helps you stay out of heart tricks.", holding.the(*hearts)),
        fault=say("If you keep {}, you may win a trick full of hearts.", holding.the(*hearts)),
        expects=lambda c: c.bad.hearts > c.good.hearts,
    )


def pass_the_danger(at: Situation, swap: Swap) -> Finding | None:
    exposed = [
        card
        for card in swap.give
        if suit_of(card) in (CLUBS, DIAMONDS)
        and rank_of(card) >= HIGH_CARD
        and at.cover(card) <= 1
        and not _outranked(card, swap.keep)
    ]
    if not exposed:
        return None
    card = max(exposed, key=lambda card: rank_of(card) - 3 * at.cover(card))
    cards = in_suit(exposed, suit_of(card))
    return Finding(
        "pass-the-danger",
        Stake.POINTS,
        setting=_thin_cover(at, card),
        merit=say("Passing {} thins out a risky suit.", holding.the(*cards)),
        fault=say(
            "If you keep {}, it may win a trick that others throw points on.", holding.the(card)
        ),
        weight=USUAL if not at.cover(card) else BROAD + 0.1,
    )


def keep_protected_card(at: Situation, swap: Swap) -> Finding | None:
    safe = [
        card
        for card in swap.keep
        if suit_of(card) != SPADES
        and rank_of(card) >= HIGH_CARD
        and at.cover(card) > max(map(at.cover, swap.give))
        and not set(at.below(card)) & set(swap.better)
    ]
    if not safe:
        return None
    card = max(safe, key=at.cover)
    return Finding(
        "pass-the-danger",
        Stake.POINTS,
        merit=say("{} needs passing more.", holding.the(max(swap.give, key=rank_of))),
        fault=say("{}, so it is safer than it looks.", phrases.below(at, card)),
        weight=BROAD,
    )


def keep_low_cards(at: Situation, swap: Swap) -> Finding | None:
    low = [card for card in swap.keep if suit_of(card) != SPADES and rank_of(card) <= LOW_CARD]
    high = max(swap.give, key=rank_of)
    if not low or rank_of(high) < min(map(rank_of, low)) + 3:
        return None
    card = min(low, key=rank_of)
    if card == TWO_OF_CLUBS or set(swap.give) & set(BIG_SPADES):
        return None
    return Finding(
        "keep-low-cards",
        Stake.POINTS,
        merit=say("Pass {}, which is likelier to win a trick.", holding.the(high)),
        fault=say("Passing {} gives away a card that loses tricks for you.", holding.the(card)),
        weight=SHARP if rank_of(card) <= 4 else USUAL,
    )


def pass_two_of_clubs(at: Situation, swap: Swap) -> Finding | None:
    clubs = [card for card in at.mine[CLUBS] if card not in swap.better]
    if TWO_OF_CLUBS not in swap.give or not clubs or rank_of(clubs[-1]) < HIGH_CARD:
        return None
    two = holding.the(TWO_OF_CLUBS)
    return Finding(
        "clean-trick",
        Stake.POINTS,
        setting=say("{}.", phrases.first_trick(at)),
        merit=say(
            "Without {}, you can get rid of {} on that trick.",
            two,
            holding.your(clubs[-1]),
        ),
        fault=say("Keeping {} means leading it, which wastes that chance.", two),
    )


def first_trick_takes_a_club(at: Situation, swap: Swap) -> Finding | None:
    clubs = [card for card in at.mine[CLUBS] if card not in swap.better]
    if not clubs or TWO_OF_CLUBS in clubs or clubs[-1] not in swap.keep:
        return None
    if rank_of(clubs[-1]) < HIGH_CARD or in_suit(swap.give, CLUBS):
        return None
    club = holding.the(clubs[-1])
    return Finding(
        "clean-trick",
        Stake.POINTS,
        setting=say("{}, so one high club can usually go there.", phrases.first_trick(at)),
        merit=say("Keep {} for the first trick and pass {}.", club, holding.the(*swap.give)),
        fault=say("Passing {} is not needed.", club),
        weight=BROAD + 0.15,
    )


def rest_of_the_pass(at: Situation, move: Move, said: Text) -> Text:
    """A word on a part of a sound pass that `said` leaves out."""
    unnamed = [card for card in move if card_name(card) not in said.words]
    big = [card for card in unnamed if card in BIG_SPADES]
    if big and len(at.guards) <= MOST_GUARDS_TO_PASS:
        few = holding.low_spades(len(at.guards), True)
        return say("{} is right too: {}.", holding.passing(*big), few)
    for suit in (CLUBS, DIAMONDS):
        if at.mine[suit] and set(at.mine[suit]) <= set(unnamed):
            return say("Also, passing {}.", holding.leaves(at.mine[suit], suit, 0))
    burdens = [card for card in unnamed if suit_of(card) != SPADES and at.is_burden(card)]
    if high := [card for card in burdens if at.height(card) > 0.6]:
        return say("{} could win you a bad trick too.", holding.the(*high))
    return NOTHING


def _both(kept: list[Card], swap: Swap) -> tuple[Text, Text]:
    return holding.the(*kept), holding.the(*swap.give)


def _outranked(card: Card, cards: Move) -> bool:
    return any(rank_of(other) > rank_of(card) for other in in_suit(cards, suit_of(card)))


def _thin_cover(at: Situation, card: Card) -> Text:
    lower = at.below(card)
    if not lower:
        return say("{}.", phrases.below(at, card))
    if rank_of(lower[0]) > LOW_CARD:
        return say("{}, so that suit is hard to duck.", holding.lowest_of_suit(lower[0]))
    return say("{}.", holding.only_below(card, lower)) if len(lower) <= 2 else NOTHING


PREDICATES: tuple[PassPredicate, ...] = (
    pass_high_spades,
    pass_short_queen,
    keep_guarded_spade,
    keep_low_spades,
    keep_catcher_behind_queen,
    beware_queen_on_left,
    pass_for_a_void,
    pass_high_hearts,
    pass_the_danger,
    keep_protected_card,
    keep_low_cards,
    pass_two_of_clubs,
    first_trick_takes_a_club,
)
