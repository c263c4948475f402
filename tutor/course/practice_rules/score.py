"""Rules for choosing who gets the points."""

from tutor.coach.concepts.score import totals_so_far
from tutor.coach.situation import Situation
from tutor.course.practice_rules.chance import Chance, to_play
from tutor.course.practice_rules.words import guards
from tutor.game.cards import PENALTY_CARDS, QUEEN
from tutor.game.seats import SEAT_NAMES, Seat

WELL_GUARDED = 3


def aim_at_the_low_score(at: Situation) -> Chance | None:
    if not (winner := _winning_a_discard(at)):
        return None
    totals = totals_so_far(at)
    rival = min(at.view.others, key=totals.__getitem__)
    why = f"{SEAT_NAMES[rival]} was the one to beat, on {totals[rival]},"
    if winner == rival:
        points = {QUEEN} if QUEEN in at.legal else PENALTY_CARDS
        return to_play(at, points, f"{why} and was winning this trick.", PENALTY_CARDS)
    if rival not in at.behind and len(at.guards) >= WELL_GUARDED:
        why += f" but could not win this trick. With {guards(at)}, your Q♠ could wait."
        return to_play(at, set(at.legal) - {QUEEN}, why)
    return None


def time_the_finish(at: Situation) -> Chance | None:
    totals, target = totals_so_far(at), at.view.rules.target
    near = max(totals, key=totals.__getitem__)
    rival = min(at.view.others, key=totals.__getitem__)
    mine, theirs = totals[at.view.seat], totals[rival]
    if _winning_a_discard(at) != near or totals[near] >= target or mine == theirs:
        return None
    why = f"{SEAT_NAMES[near]} was on {totals[near]} and winning the trick. Counting this round, "
    why += f"you had {mine} to {SEAT_NAMES[rival]}'s {theirs}, so you wanted the game to "
    if mine < theirs:
        return to_play(at, PENALTY_CARDS, f"{why}end.")
    return to_play(at, set(at.legal) - PENALTY_CARDS, f"{why}go on.")


def _winning_a_discard(at: Situation) -> Seat | None:
    return at.top.seat if at.top and at.role == "discard" else None
