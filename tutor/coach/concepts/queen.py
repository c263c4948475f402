"""Concepts about the queen of spades, in play."""

from tutor.coach.claims import holding, table
from tutor.coach.claims.text import NOTHING, say
from tutor.coach.concepts import phrases, voids
from tutor.coach.contrast import Stake
from tutor.coach.finding import BROAD, SHARP, USUAL, Finding, PlayPredicate
from tutor.coach.situation import CATCHERS, Situation, is_low_spade
from tutor.game.cards import QUEEN, SPADES, Card, suit_of

MOST_GUARDS_NEEDED = 4
ALL_BUT_HOPELESS = 0.92
SOME_OF_THE_GAP = 0.15


def queen_catcher(at: Situation, better: Card, worse: Card) -> Finding | None:
    if worse not in CATCHERS or better in CATCHERS or not at.queen_behind:
        return None
    if at.role == "discard" or at.stays_under(worse):
        return None
    known = QUEEN in at.passed_unplayed
    if known:
        setting = say("{}, and plays after you.", table.still_holds(at.view.receiver, (QUEEN,)))
    else:
        setting = say(
            "{}.", holding.queen_out() if not at.top else holding.queen_behind(at.queen_behind)
        )
    safe = is_low_spade(better) and len(at.void_behind(SPADES)) < len(at.behind)
    return Finding(
        "remember-your-pass" if known else "queen-catcher",
        Stake.THIS_TRICK,
        setting=setting,
        merit=say("{}.", holding.cannot_catch_queen(better)) if safe else voids.way_out(at, better),
        fault=say("If you play {}, the queen can be dropped under it.", holding.the(worse)),
        weight=SHARP + 0.2,
    )


def shed_a_catcher(at: Situation, better: Card, worse: Card) -> Finding | None:
    if better not in CATCHERS or worse in CATCHERS or not at.queen_out or at.role == "lead":
        return None
    concept, weight = "shed-a-catcher", SHARP + 0.3
    if at.role == "discard":
        setting = say("{}, and {}.", holding.queen_out(), phrases.low_spades(at))
        merit = say("Throw {} while you have the chance.", holding.the(better))
    elif at.stays_under(better):
        setting, merit = NOTHING, say("{}, so it goes safely now.", phrases.in_trick(at, better))
    elif at.queen_behind:
        setting = say("{}.", phrases.low_spades(at))
        merit, weight = say("{} is a risk now, but a smaller one.", holding.your(better)), USUAL
    else:
        merit = say("Play {} now, while the queen has no way to land on it.", holding.the(better))
        setting = say("{}, and {}.", holding.queen_out(), table.play_last())
        if at.behind:
            setting = say("{}.", holding.queen_not_behind())
        if at.behind and QUEEN in at.passed_unplayed:
            concept = "remember-your-pass"
            holder = table.still_holds(at.view.receiver, (QUEEN,))
            setting = say("{}, and has played to this trick.", holder)
    fault = say("If you play {}, {} later.", holding.the(worse), holding.can_catch_queen(better))
    return Finding(concept, Stake.QUEEN, merit, fault, setting, weight)


def smoke_out(at: Situation, better: Card, worse: Card) -> Finding | None:
    if at.role != "lead" or not at.queen_out or not is_low_spade(better):
        return None
    if suit_of(worse) == SPADES or (at.catchers and len(at.guards) < MOST_GUARDS_NEEDED):
        return None
    shelter = phrases.low_spades(at) if at.catchers else holding.no_big_spade()
    return Finding(
        "smoke-out",
        Stake.POINTS,
        setting=say("{}, and {}.", holding.queen_out(), shelter),
        merit=say("Leading {} helps to force the queen out.", holding.the(better)),
        fault=say(
            "Leading {} gives whoever holds her time to throw her on you.", holding.the(worse)
        ),
        weight=SHARP - 0.1,
        expects=lambda c: c.amounts[Stake.QUEEN] >= SOME_OF_THE_GAP * c.gap,
        is_a_plan=True,
    )


def drop_the_queen(at: Situation, better: Card, worse: Card) -> Finding | None:
    if better != QUEEN or at.role == "discard":
        return None
    fault = say("Playing {} leaves you holding {}.", holding.the(worse), holding.the(QUEEN))
    if at.stays_under(QUEEN):
        merit = say("{}, so she is someone else's.", phrases.in_trick(at, QUEEN))
    elif at.role == "lead" and at.is_exit(QUEEN):
        merit = say("{}, so someone else has to take her.", phrases.lowness(at, QUEEN))
    elif not at.must_win(QUEEN):
        merit = say("{}, so someone may have to take her.", phrases.lowness(at, QUEEN))
    else:
        return None
    return Finding(
        "drop-the-queen",
        Stake.QUEEN,
        merit,
        fault,
        weight=SHARP + 0.2,
        expects=lambda c: c.good.queen_this_trick < ALL_BUT_HOPELESS,
    )


def take_the_queen_cheaply(at: Situation, better: Card, worse: Card) -> Finding | None:
    if better != QUEEN or at.role == "discard" or at.stays_under(QUEEN):
        return None
    return Finding(
        "take-it-now",
        Stake.LATER,
        setting=say("You are likely to take {} whatever you do.", holding.the(QUEEN)),
        merit=say("Playing {} now brings fewer hearts with her.", holding.the(QUEEN)),
        fault=say("Playing {} only puts that off.", holding.the(worse)),
        expects=lambda c: c.bad.queen > 0.75 and c.bad.hearts > c.good.hearts + c.gap / 2,
    )


def hold_the_queen(at: Situation, better: Card, worse: Card) -> Finding | None:
    if worse != QUEEN or at.role == "discard" or at.stays_under(QUEEN):
        return None
    if at.must_win(QUEEN):
        fault = say("Played now, {}.", phrases.in_trick(at, QUEEN))
    else:
        fault = say(
            "Played now, {} wins her own trick unless someone plays higher.", holding.your(QUEEN)
        )
    return Finding(
        "hold-the-queen",
        Stake.QUEEN,
        merit=say(
            "Playing {} keeps the chance of giving the queen to someone else.", holding.the(better)
        ),
        fault=fault,
        weight=SHARP + 0.2,
    )


def keep_your_guards(at: Situation, better: Card, worse: Card) -> Finding | None:
    exposed = (QUEEN,) if at.queen_mine else at.catchers if at.queen_out else ()
    guard = is_low_spade(worse) or (at.queen_mine and worse in CATCHERS)
    if not exposed or not guard or suit_of(better) == SPADES or not at.out[SPADES]:
        return None
    if at.role == "lead" and at.must_win(better):
        return None
    verb = "Leading" if at.role == "lead" else "Throwing"
    danger = holding.hold_queen() if at.queen_mine else holding.can_catch_queen(*exposed)
    return Finding(
        "keep-your-guards",
        Stake.QUEEN,
        setting=say("{}, and {}.", danger, phrases.low_spades(at)),
        merit=say(f"{verb} {{}} saves your spades for when spades are led.", holding.the(better)),
        fault=say(f"{verb} {{}} uses up a guard.", holding.the(worse)),
        weight=SHARP if len(at.guards) < MOST_GUARDS_NEEDED else BROAD,
    )


PREDICATES: tuple[PlayPredicate, ...] = (
    queen_catcher,
    shed_a_catcher,
    smoke_out,
    drop_the_queen,
    take_the_queen_cheaply,
    hold_the_queen,
    keep_your_guards,
)
