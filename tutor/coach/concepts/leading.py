"""Concepts that tell one lead from another."""

from tutor.coach.claims import chances, holding, table
from tutor.coach.claims.text import Text, say
from tutor.coach.concepts import phrases, voids
from tutor.coach.contrast import Stake
from tutor.coach.finding import BROAD, SHARP, Finding, PlayPredicate
from tutor.coach.situation import Situation, is_low_spade
from tutor.game.cards import HEARTS, QUEEN, SPADES, Card, in_suit, rank_of, suit_of

CLEARLY = 0.1
PLENTY_OUT = 6
RUNNING_OUT = 4
CHEAP_LEAD = 1.5


def safe_lead(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.higher_out(better) or not at.lower_out(worse) or better == QUEEN:
        return None
    if at.height(better) >= at.height(worse) or at.height(better) > 0.6:
        return None
    return Finding(
        "safe-lead",
        Stake.POINTS,
        merit=voids.way_out(at, better),
        fault=_may_win(at, worse),
        weight=BROAD + 0.1,
        expects=lambda c: c.wins_less > CLEARLY,
        is_a_plan=at.is_exit(better),
    )


def dead_suit(at: Situation, better: Card, worse: Card) -> Finding | None:
    if at.out[suit_of(worse)] or not at.out[suit_of(better)] or better == QUEEN:
        return None
    return Finding(
        "dead-suit",
        Stake.POINTS,
        setting=say("{}.", phrases.still_out(at, suit_of(worse))),
        merit=voids.way_out(at, better),
        fault=say("A lead of {} wins, with whatever the others throw on it.", holding.the(worse)),
        weight=SHARP + 0.2,
    )


def count_the_suit(at: Situation, better: Card, worse: Card) -> Finding | None:
    """Counting shows that a lead has become a winner, or that a suit is running out."""
    suit = suit_of(worse)
    if not at.lower_out(worse) or not at.higher_out(better) or QUEEN in (better, worse):
        return None
    if not at.higher_out(worse) and worse[0] != "A" and at.times_led(suit):
        fault = _may_win(at, worse)
    elif len(at.out[suit]) <= RUNNING_OUT and suit not in (suit_of(better), HEARTS):
        if not at.points_out:
            return None
        left = phrases.still_out(at, suit)
        fault = say("{}, so someone may throw points on a lead of {}.", left, holding.the(worse))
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
    if at.is_exit(worse):
        fault = say("{} can be kept as a safe lead for later.", holding.the(worse))
    else:
        fault = say("Leading {} is likelier to leave you with the trick.", holding.the(worse))
    takes = "takes" if at.is_exit(better) else "should take"
    return Finding(
        "lead-a-low-heart",
        Stake.POINTS,
        say(f"{{}}, so someone else {takes} the hearts on it.", phrases.lowness(at, better)),
        fault,
        expects=lambda c: c.good.win_trick < 0.3 and (at.is_exit(worse) or c.wins_less > 0.05),
    )


def hearts_are_costly(at: Situation, better: Card, worse: Card) -> Finding | None:
    if suit_of(worse) != HEARTS or suit_of(better) == HEARTS or at.is_low(worse):
        return None
    if not at.out[HEARTS] or not at.higher_out(better) or better == QUEEN:
        return None
    return Finding(
        "safe-lead",
        Stake.THIS_TRICK,
        merit=say("Leading {} risks only the points that get thrown on it.", holding.the(better)),
        fault=say("{}, so leading it may win you a trick of hearts.", phrases.highness(at, worse)),
        weight=BROAD,
    )


def high_card_early(at: Situation, better: Card, worse: Card) -> Finding | None:
    suit = suit_of(better)
    safe_suit = suit != HEARTS and better != QUEEN and not (suit == SPADES and at.queen_out)
    enough_out = RUNNING_OUT if at.queen_mine else PLENTY_OUT
    if not safe_suit or len(at.out[suit]) < enough_out or at.void_behind(suit):
        return None
    if better != at.mine[suit][-1] and at.higher_out(better) > at.higher_out(at.mine[suit][-1]):
        return None
    if at.height(better) < 0.4 or at.height(better) <= at.height(worse):
        return None
    setting = say("{}, so the others are likely to follow suit.", phrases.still_out(at, suit))
    if at.queen_mine:
        setting = say("{}, so nobody can drop her on you.", holding.hold_queen())
    return Finding(
        "high-card-early",
        Stake.LATER,
        setting=setting,
        merit=say("Lead {} now, while it is fairly safe.", holding.the(better)),
        fault=phrases.keeps_the_high_card("Leading", better, worse),
        expects=lambda c: c.good.trick_points < CHEAP_LEAD,
    )


def save_the_exit(at: Situation, better: Card, worse: Card) -> Finding | None:
    low = at.is_low(worse) or 0 < at.height(worse) <= 1 / 3
    if not low or not at.out[suit_of(better)] or at.height(better) <= at.height(worse):
        return None
    if better == QUEEN or (suit_of(worse) != suit_of(better) and at.cover(worse) > 1):
        return None
    if suit_of(better) == HEARTS and at.must_win(better):
        return None
    merit = say("Lead {} now, and keep your low card in reserve.", holding.the(better))
    if is_low_spade(better) and at.queen_out:
        merit = say("{}, so lead it now.", holding.cannot_catch_queen(better))
    return Finding(
        "keep-an-exit",
        Stake.LATER,
        merit=merit,
        fault=say("{}, so it is worth saving for later.", phrases.lowness(at, worse)),
        weight=BROAD + 0.1,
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
        fault=say("If you lead {}, the queen may be thrown on it.", holding.the(worse)),
        weight=SHARP,
        expects=lambda c: c.bad.queen_this_trick > c.good.queen_this_trick + 0.03,
    )


def lead_loses_more(at: Situation, better: Card, worse: Card) -> Finding | None:
    """The ranks do not show it, but the way the others have played does."""
    if not at.higher_out(better) or at.is_exit(worse) or better == QUEEN:
        return None
    return Finding(
        "safe-lead",
        Stake.POINTS,
        merit=say("Leading {} has the better chance of losing the trick.", holding.the(better)),
        fault=say("Leading {} more often leaves you stuck on lead.", holding.the(worse)),
        weight=BROAD - 0.2,
        expects=lambda c: c.wins_less > CLEARLY and c.good.win_trick < 0.7,
        proof=lambda c: say(
            "{}.",
            chances.chances("win_trick", c.better, c.worse, c.good.win_trick, c.bad.win_trick),
        ),
    )


def _may_win(at: Situation, card: Card) -> Text:
    wins = "may win you" if at.higher_out(card) else "wins you"
    return say(f"{{}}, so leading it {wins} any points that fall.", phrases.highness(at, card))


PREDICATES: tuple[PlayPredicate, ...] = (
    safe_lead,
    dead_suit,
    count_the_suit,
    lead_a_low_heart,
    hearts_are_costly,
    high_card_early,
    voids.empty_a_suit,
    save_the_exit,
    voids.keep_the_cover,
    lead_passed_suit,
    lead_loses_more,
    *voids.PREDICATES,
)
