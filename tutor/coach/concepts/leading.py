"""Concepts that tell one lead from another."""

from tutor.coach.claims import chances, holding, table
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts import phrases, voids
from tutor.coach.contrast import Stake
from tutor.coach.finding import BROAD, SHARP, USUAL, Finding, PlayPredicate
from tutor.coach.situation import Situation
from tutor.game.cards import HEARTS, QUEEN, SPADES, Card, in_suit, rank_of, suit_of

CLEARLY = 0.1
PLENTY_OUT = 6


def safe_lead(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.higher_out(better) or at.is_exit(worse) or not at.out[suit_of(worse)]:
        return None
    if at.height(better) >= at.height(worse) and at.higher_out(better) <= at.higher_out(worse):
        return None
    return Finding(
        "safe-lead",
        Stake.POINTS,
        merit=voids.way_out(at, better),
        fault=say("{}, so you may win the trick and any points in it.", phrases.standing(at, worse))
        if at.higher_out(worse)
        else say("{}, so you take whatever falls on it.", phrases.standing(at, worse)),
        weight=BROAD + 0.1,
        expects=lambda c: c.wins_less > CLEARLY and c.good.win_trick < 0.5,
    )


def dead_suit(at: Situation, better: Card, worse: Card) -> Finding | None:
    if at.out[suit_of(worse)] or not at.out[suit_of(better)]:
        return None
    return Finding(
        "dead-suit",
        Stake.POINTS,
        merit=voids.way_out(at, better),
        fault=say(
            "{}. {} wins, and all the others can throw points on it.",
            phrases.still_out(at, suit_of(worse)),
            holding.your(worse),
        ),
        weight=SHARP + 0.2,
    )


def count_the_suit(at: Situation, better: Card, worse: Card) -> Finding | None:
    """Counting shows that a lead has become a winner, or that a suit is running out."""
    out = at.out[suit_of(worse)]
    promoted = not at.higher_out(worse) and worse[0] != "A" and at.times_led(suit_of(worse))
    if not out or at.is_exit(worse) or not at.higher_out(better):
        return None
    if promoted:
        fault = say("{}, so you take whatever falls on it.", phrases.standing(at, worse))
    elif len(out) <= 4 and suit_of(worse) not in (suit_of(better), HEARTS):
        fault = say(
            "{}, so someone may throw points on {}.",
            phrases.still_out(at, suit_of(worse)),
            holding.your(worse),
        )
    else:
        return None
    return Finding(
        "count-the-suit",
        Stake.THIS_TRICK,
        voids.way_out(at, better),
        fault,
        expects=lambda c: c.wins_less > CLEARLY,
    )


def lead_a_low_heart(at: Situation, better: Card, worse: Card) -> Finding | None:
    if suit_of(better) != HEARTS or not at.higher_out(better) or at.height(better) > 0.4:
        return None
    if suit_of(worse) == HEARTS and rank_of(worse) < rank_of(better):
        return None
    if suit_of(worse) == HEARTS:
        fault = say("{}, so it may win a trick of hearts.", phrases.standing(at, worse))
    elif at.is_exit(worse):
        fault = say("{} will still be a safe lead later.", holding.your(worse))
    else:
        fault = say("{} is likelier to leave you with the trick.", holding.your(worse))
    likely = "" if at.is_exit(better) else "should "
    return Finding(
        "lead-a-low-heart",
        Stake.POINTS,
        say(
            f"{{}}, so someone else {likely}take{'' if likely else 's'} these hearts.",
            phrases.standing(at, better),
        ),
        fault,
        expects=lambda c: c.good.win_trick < 0.3 and (at.is_exit(worse) or c.wins_less > 0.05),
    )


def hearts_are_costly(at: Situation, better: Card, worse: Card) -> Finding | None:
    if suit_of(worse) != HEARTS or suit_of(better) == HEARTS or at.is_low(worse):
        return None
    if not at.out[HEARTS] or not at.out[suit_of(better)] or better == QUEEN:
        return None
    return Finding(
        "safe-lead",
        Stake.THIS_TRICK,
        merit=say("{} starts a trick that may hold no points.", holding.your(better)),
        fault=say("{}, so it may win a trick of hearts.", phrases.standing(at, worse)),
        weight=BROAD,
    )


def high_card_early(at: Situation, better: Card, worse: Card) -> Finding | None:
    suit = suit_of(better)
    safe_suit = suit != HEARTS and better != QUEEN and not (suit == SPADES and at.queen_out)
    if not safe_suit or len(at.out[suit]) < PLENTY_OUT or at.void_behind(suit):
        return None
    if at.height(better) < 0.4 or at.height(better) <= at.height(worse):
        return None
    return Finding(
        "high-card-early",
        Stake.LATER,
        setting=say("{}, so everyone can probably follow.", phrases.still_out(at, suit)),
        merit=say("This is a cheap moment to get rid of {}.", holding.your(better)),
        fault=say(
            "Leading {} leaves {} to win a costlier trick later.",
            holding.the(worse),
            holding.the(better),
        ),
        expects=lambda c: c.good.trick_points < 2,
    )


def lead_to_a_void(at: Situation, better: Card, worse: Card) -> Finding | None:
    suit = suit_of(better)
    left = len(at.mine[suit]) - 1
    if left > 1 or len(at.mine[suit_of(worse)]) <= left + 1 or len(at.out[suit]) < 3:
        return None
    if better == QUEEN or (suit == SPADES and at.queen_mine):
        return None
    return Finding(
        "make-a-void",
        Stake.LATER,
        merit=voids.nearer_a_void(at, better, "Leading"),
        fault=say("Leading {} does less to empty a suit.", holding.the(worse)),
        weight=(BROAD if left else USUAL) + 0.2 * at.queen_mine,
    )


def save_the_exit(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.is_low(worse) or not at.out[suit_of(better)] or at.height(better) <= at.height(worse):
        return None
    if better == QUEEN or (suit_of(worse) != suit_of(better) and at.cover(worse)):
        return None
    return Finding(
        "keep-an-exit",
        Stake.LATER,
        merit=say("{} is better played now than later.", holding.your(better)),
        fault=say(
            "Leading {} spends a low card that you will want for losing a later trick.",
            holding.the(worse),
        ),
        weight=BROAD,
    )


def lead_passed_suit(at: Situation, better: Card, worse: Card) -> Finding | None:
    """A passed card above the lead: the trick is sure to be followed, and likely to be beaten."""
    passed = in_suit(at.passed_unplayed, suit_of(better))
    higher = tuple(card for card in passed if rank_of(card) > rank_of(better))
    if not higher or suit_of(better) == suit_of(worse) or QUEEN not in at.passed_unplayed:
        return None
    if in_suit(at.passed_unplayed, suit_of(worse)) or suit_of(better) == SPADES:
        return None
    receiver = at.view.receiver
    return Finding(
        "remember-your-pass",
        Stake.THIS_TRICK,
        setting=say("{}.", table.still_holds(receiver, (*higher, QUEEN))),
        merit=say("{} has to follow suit to {}.", table.player(receiver), holding.your(better)),
        fault=say("On {}, the queen might be thrown.", holding.your(worse)),
        weight=SHARP,
        expects=lambda c: c.bad.queen_this_trick > c.good.queen_this_trick + 0.03,
    )


def lead_loses_more(at: Situation, better: Card, worse: Card) -> Finding | None:
    """The ranks do not show it, but the way the others have played does."""
    if not at.higher_out(better) or at.is_exit(worse):
        return None
    return Finding(
        "safe-lead",
        Stake.POINTS,
        merit=say(
            "{} is likelier to be beaten, which gets you off the lead.", holding.your(better)
        ),
        fault=say("{} more often leaves you with the trick.", holding.your(worse)),
        weight=BROAD - 0.2,
        expects=lambda c: c.wins_less > CLEARLY,
        proof=lambda c: _who_wins(c.better, c.worse, c.good.win_trick, c.bad.win_trick),
    )


def _who_wins(better: tuple[Card, ...], worse: tuple[Card, ...], good: float, bad: float) -> Text:
    if chances.how_often(good) == chances.how_often(bad):
        return NOTHING
    return say("{}.", chances.chances("win_trick", better, worse, good, bad))


PREDICATES: tuple[PlayPredicate, ...] = (
    safe_lead,
    dead_suit,
    count_the_suit,
    lead_a_low_heart,
    hearts_are_costly,
    high_card_early,
    lead_to_a_void,
    save_the_exit,
    lead_passed_suit,
    lead_loses_more,
    *voids.PREDICATES,
)
