"""Concepts that tell one discard from another."""

from tutor.coach.claims import holding
from tutor.coach.claims.text import say
from tutor.coach.concepts import phrases, voids
from tutor.coach.contrast import Stake
from tutor.coach.finding import BROAD, SHARP, USUAL, Finding, PlayPredicate
from tutor.coach.situation import Situation
from tutor.game.cards import HEARTS, PENALTY_CARDS, QUEEN, Card, rank_of, suit_of

WELL_GUARDED = 3


def discard_the_queen(at: Situation, better: Card, worse: Card) -> Finding | None:
    if better != QUEEN:
        return None
    return Finding(
        "discard-the-queen",
        Stake.QUEEN,
        merit=say("{}, and you are safe from her.", phrases.gift(at, QUEEN)),
        fault=say(
            "Throwing {} leaves you with {}, and this chance may not come again.",
            holding.the(worse),
            holding.the(QUEEN),
        ),
        weight=SHARP,
    )


def queen_can_wait(at: Situation, better: Card, worse: Card) -> Finding | None:
    if worse != QUEEN or len(at.guards) < WELL_GUARDED or at.height(better) < 0.5:
        return None
    return Finding(
        "count-the-guards",
        Stake.POINTS,
        merit=say("{}, so it is the more urgent danger.", phrases.highness(at, better)),
        fault=say("{} can wait: {}.", holding.the(QUEEN), phrases.low_spades(at)),
        weight=SHARP,
    )


def discard_danger(at: Situation, better: Card, worse: Card) -> Finding | None:
    suit = suit_of(better)
    if better == QUEEN or not at.lower_out(better):
        return None
    if suit == suit_of(worse) and rank_of(better) < rank_of(worse):
        return None
    waits = phrases.why_it_can_wait(at, worse)
    higher = at.height(better) > at.height(worse)
    if not higher and not (waits and at.cover(better) < at.cover(worse)):
        return None
    if at.height(better) < 0.5 and (at.cover(better) or at.is_low(better)):
        return None
    if suit == HEARTS:
        merit = say("Throw {} before it wins a trick of hearts.", holding.your(better))
    else:
        merit = say("Throw {} before it wins a trick with points in it.", holding.your(better))
    if at.below(better) or at.height(better) >= 0.75:
        setting = say("{}.", phrases.highness(at, better))
    else:
        setting = say("{}.", phrases.below(at, better))
    return Finding(
        "discard-high-hearts" if suit == HEARTS else "discard-danger",
        Stake.LATER,
        merit,
        waits or say("{} is the smaller danger.", holding.the(worse)),
        setting,
        weight=USUAL if at.height(better) >= 0.5 else BROAD,
    )


def keep_an_exit(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.is_low(worse) or (at.height(better) <= at.height(worse) and at.out[suit_of(better)]):
        return None
    merit = say("Throw {}, which is less use for losing tricks.", holding.the(better))
    return Finding(
        "keep-an-exit",
        Stake.LATER,
        merit=say("{}.", phrases.gift(at, QUEEN)) if better == QUEEN else merit,
        fault=say("{}, so it is a way out worth keeping.", phrases.lowness(at, worse)),
        weight=BROAD + 0.1 * at.is_exit(worse),
    )


def throw_a_heart(at: Situation, better: Card, worse: Card) -> Finding | None:
    """Any heart thrown is a point that can no longer come back."""
    if suit_of(better) != HEARTS or worse in PENALTY_CARDS or not at.lower_out(better):
        return None
    return Finding(
        "discard-high-hearts" if at.height(better) >= 0.5 else "discard-danger",
        Stake.LATER,
        merit=say("{}.", phrases.gift(at, better)),
        fault=say("If you keep {}, you may win a heart trick with it.", holding.the(better))
        + phrases.why_it_can_wait(at, worse),
        weight=BROAD - 0.2,
        expects=lambda c: c.bad.hearts > c.good.hearts,
    )


PREDICATES: tuple[PlayPredicate, ...] = (
    discard_the_queen,
    queen_can_wait,
    discard_danger,
    voids.empty_a_suit,
    keep_an_exit,
    voids.keep_the_cover,
    throw_a_heart,
)
