"""Concepts that tell two cards of the suit led apart."""

from tutor.coach.claims import holding, table
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts import phrases, voids
from tutor.coach.contrast import Stake
from tutor.coach.finding import BROAD, SHARP, USUAL, Finding, PlayPredicate
from tutor.coach.situation import BIG_SPADES, Situation
from tutor.game.cards import HEARTS, QUEEN, SPADES, Card, in_order, rank_of, suit_of

CHEAP_TRICK = 1.5


def duck(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.stays_under(better) or at.stays_under(worse) or not at.points or worse == QUEEN:
        return None
    sure = at.must_win(worse)
    return Finding(
        "duck",
        Stake.THIS_TRICK,
        setting=NOTHING if sure else say("{}.", phrases.trick_holds(at)),
        merit=say("{}, so it takes nothing.", phrases.in_trick(at, better)),
        fault=say("If played, {}." if sure else "{} and may win it.", phrases.in_trick(at, worse)),
        weight=USUAL + 0.1 if at.behind else SHARP,
    )


def highest_loser(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.top or not at.stays_under(better) or rank_of(better) < rank_of(worse):
        return None
    if better == QUEEN:
        return None
    return Finding(
        "highest-loser",
        Stake.LATER,
        setting=say("{}.", table.both_stay_under(in_order((better, worse)), at.top)),
        merit=say("Play {} while it is sure to lose.", holding.the(better)),
        fault=say("{} is more use for ducking a later trick.", holding.the(worse)),
    )


def clean_trick(at: Situation, better: Card, worse: Card) -> Finding | None:
    if at.points or not at.goes_over(better) or rank_of(better) < rank_of(worse):
        return None
    if better == QUEEN or at.jack_on_table or not (safety := _why_it_is_safe(at, better)):
        return None
    if not _can_duck(at, better) and not at.behind and at.view.trick_number > 1:
        return None
    return Finding(
        "clean-trick",
        Stake.LATER,
        setting=safety,
        merit=say("Get rid of {} now, while it is cheap.", holding.your(better)),
        fault=phrases.keeps_the_high_card("Playing", better, worse),
        expects=lambda c: c.good.trick_points < min(CHEAP_TRICK, 0.1 + 2 * c.good.win_trick),
    )


def win_high(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.goes_over(worse) or rank_of(better) < rank_of(worse) or QUEEN in (better, worse):
        return None
    if _can_duck(at, better):
        setting = say("Played now, {}.", phrases.in_trick(at, worse))
    elif at.must_win(worse):
        setting = say("Even {}.", phrases.in_trick(at, worse))
    else:
        setting = say("Even {} and may well win.", phrases.in_trick(at, worse))
    return Finding(
        "win-high",
        Stake.LATER,
        setting=setting,
        merit=say("Use the trick to get rid of {}.", holding.the(better)),
        fault=say("{} is the better card to keep for ducking later.", holding.the(worse)),
        weight=SHARP if at.must_win(worse) and not _can_duck(at, better) else BROAD + 0.1,
        expects=lambda c: c.bad.win_trick > 0.4,
    )


def players_behind(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.behind or not at.goes_over(worse) or rank_of(better) > rank_of(worse):
        return None
    if worse == QUEEN or not (at.points or at.may_throw_points(at.behind)):
        return None
    suit = suit_of(worse)
    setting = say("{}.", table.play_after(at.behind))
    if at.points:
        setting = say("{}, and {}.", phrases.trick_holds(at), table.play_after(at.behind))
    elif suit != HEARTS and len(at.out[suit]) <= phrases.FEW_OUT + 1:
        setting = say("{}, and {}.", table.play_after(at.behind), phrases.still_out(at, suit))
    if at.stays_under(better):
        fault = say("Playing {} may win the trick and any points in it.", holding.the(worse))
        merit = voids.way_out(at, better)
    else:
        fault = say("{} is likelier to win the trick and any points in it.", holding.the(worse))
        merit = say("Playing {} gives someone the chance to go higher.", holding.the(better))
    return Finding(
        "players-behind",
        Stake.THIS_TRICK,
        merit,
        fault,
        setting,
        expects=lambda c: c.wins_less > 0.03,
    )


def stay_off_lead(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.goes_over(worse) or rank_of(better) > rank_of(worse) or worse == QUEEN:
        return None
    if at.queen_mine and len(at.mine[SPADES]) <= 3 and suit_of(worse) != SPADES:
        trouble = say("{}, and need others to lead if you are to lose her.", holding.hold_queen())
    elif not any(at.is_low(card) or at.is_exit(card) for card in at.view.hand if card != worse):
        trouble = say("After that, {}.", holding.no_sure_exit(worse))
    elif at.queen_out and at.catchers and worse not in at.catchers and len(at.guards) <= 2:
        trouble = say("That is awkward while {}.", holding.can_catch_queen(*at.catchers))
    else:
        trouble = NOTHING
    wins = (
        "Winning with {} means that you lead next."
        if at.must_win(worse)
        else "If {} wins, you lead next."
    )
    return Finding(
        "stay-off-lead",
        Stake.LATER,
        merit=say("{}, so someone else has to lead.", phrases.in_trick(at, better))
        if at.stays_under(better)
        else say("Playing {} gives someone the chance to go higher.", holding.the(better)),
        fault=say(wins, holding.your(worse))
        + (trouble or say("Whoever leads may well win again.")),
        weight=USUAL if trouble else BROAD,
        expects=lambda c: c.wins_less > 0.15,
    )


def risk_the_high_card(at: Situation, better: Card, worse: Card) -> Finding | None:
    """Points may fall now, but they are likelier to fall when the suit is led again."""
    suit = suit_of(better)
    if at.points or not at.behind or not at.goes_over(better) or _risks_the_queen(at, better):
        return None
    if rank_of(better) < rank_of(worse) or not at.out[suit] or _why_it_is_safe(at, better):
        return None
    if at.height(better) < 0.4 or not at.may_throw_points(at.behind):
        return None
    return Finding(
        "high-card-early",
        Stake.LATER,
        setting=say(
            "Points could fall on this trick, but the next one in this suit is riskier still."
        ),
        merit=say("Get rid of {} now.", holding.your(better)),
        fault=phrases.keeps_the_high_card("Playing", better, worse),
        weight=BROAD,
    )


def save_the_low_card(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.goes_over(better) or rank_of(better) < rank_of(worse) or _risks_the_queen(at, better):
        return None
    if not at.is_low(worse):
        return None
    return Finding(
        "keep-an-exit",
        Stake.LATER,
        merit=say("Take your chance with {} now.", holding.the(better)),
        fault=say("{}, so save it for ducking a worse trick.", phrases.lowness(at, worse)),
        weight=BROAD - 0.05,
    )


def _can_duck(at: Situation, card: Card) -> bool:
    return at.stays_under(at.mine[suit_of(card)][0])


def _risks_the_queen(at: Situation, card: Card) -> bool:
    return card == QUEEN or (card in BIG_SPADES and bool(at.queen_behind))


def _why_it_is_safe(at: Situation, card: Card) -> Text:
    suit = suit_of(card)
    if at.is_free_trick or (at.view.trick_number == 1 and at.behind):
        return say("{}.", phrases.first_trick(at))
    if not at.behind:
        return say("{}, and {}.", table.play_last(), phrases.trick_holds(at))
    if at.void_behind(suit) or _risks_the_queen(at, card):
        return NOTHING
    if card in BIG_SPADES and at.queen_mine:
        return say("{}, so nobody can drop her on you.", holding.hold_queen())
    if at.queen_out and not at.queen_behind:
        return say("{}, so the risk is small.", holding.queen_not_behind())
    if len(at.out[suit]) <= phrases.FEW_OUT:
        return NOTHING
    return say(
        "{}, so points are unlikely to be thrown on this trick.",
        holding.still_out(suit, len(at.out[suit]), False),
    )


PREDICATES: tuple[PlayPredicate, ...] = (
    duck,
    highest_loser,
    clean_trick,
    win_high,
    players_behind,
    stay_off_lead,
    risk_the_high_card,
    save_the_low_card,
    *voids.PREDICATES,
)
