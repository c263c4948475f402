"""Ideas about the totals and the house rules. They apply to passes and plays alike."""

from dataclasses import replace

from tutor.advisor.winning import can_end_soon
from tutor.coach.concepts.point import MoveIdea, Point, Points
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.situation import Situation, penalty_of
from tutor.game.cards import HEARTS, QUEEN, Move, suit_of
from tutor.game.scoring import added, by_seat
from tutor.game.seats import Seat

NOTICEABLE_POINTS = 0.5
NOTICEABLE_CHANCE = 0.04


def totals_so_far(at: Situation) -> dict[Seat, int]:
    """With this round's points, and with a moon that is complete while the jack is still out."""
    view = at.view
    moon = "subtract" if view.rules.moon == "subtract" else "add"
    return by_seat(added(view.scores, view.rules.scoring.hand_scores(view.won, moon)))


def standing(at: Situation, seat: Seat | None = None) -> Fact:
    """How near a seat is to the target; by default, the one that is nearest."""
    totals = totals_so_far(at)
    seat = seat or max(totals, key=totals.__getitem__)
    named = None if seat == at.view.seat else seat
    found = fact("stands_on", seat=named, total=totals[seat], target=at.view.rules.target)
    return found.having(counting=totals[seat] != by_seat(at.view.scores)[seat])


def play_to_the_score(at: Situation, move: Move) -> Points:
    view = at.view
    if not can_end_soon(view.scores, view.rules):
        return
    totals = totals_so_far(at)
    rival = min(view.others, key=totals.__getitem__)
    lead = totals[rival] - totals[view.seat]

    def hits_rival(contrast: Contrast) -> bool:
        good, bad = contrast.good, contrast.bad
        extra = good.points_to[rival] - bad.points_to[rival]
        return extra >= NOTICEABLE_POINTS and good.win_game > bad.win_game

    def times_the_end(contrast: Contrast) -> bool:
        sooner = contrast.good.ends_game - contrast.bad.ends_game
        return (sooner if lead > 0 else -sooner) > NOTICEABLE_CHANCE

    # Points that go straight to a seat show how the score bears on a card. Otherwise it is opaque.
    target = at.top.seat if at.top and not at.goes_over(move[0]) else None
    is_direct = target == rival and bool(at.points or penalty_of(*move))
    if at.role != "pass" or rival == view.receiver:
        found = fact("aims_at_rival", seat=rival, theirs=totals[rival], yours=totals[view.seat])
        found = found.having(ahead=lead >= 0, direct=is_direct)
        point = Point(found, "aim-at-the-leader", Stake.GAME, 9.5, at.legal, hits_rival)
        yield replace(point, is_remote=not is_direct)
    if lead:
        found = fact("times_the_end", stands=standing(at), ahead=lead > 0)
        point = Point(found, "mind-the-finish", Stake.GAME, 9, at.legal, times_the_end)
        near = at.top.seat if at.role == "discard" and at.top else None
        is_wanted = bool(penalty_of(*move)) == (lead > 0)
        if near == max(totals, key=totals.__getitem__) and is_wanted:
            others = [card for card in at.legal if bool(penalty_of(card)) != (lead > 0)]
            yield replace(point, fact=found.having(near=near), against=others)
        yield replace(point, is_remote=True)
    if lead < 0 and at.may_shoot:
        found = fact("moon_for_the_game", stands=standing(at))
        yield Point(
            found, "shoot-the-moon", Stake.GAME, 11, at.legal, _helps_own_moon, is_remote=True
        )
    if view.rules.moon == "subtract" and at.rival_may_shoot:
        found = fact("moon_subtracts")
        yield Point(found, "house-rules", Stake.THEIR_MOON, 9, at.legal, _stops_a_moon)


def keep_a_moon_open(at: Situation, move: Move) -> Points:
    def is_outside_chance(contrast: Contrast) -> bool:
        return _helps_own_moon(contrast) and not contrast.shooting

    if at.may_shoot:
        point = Point(fact("moon_stays_open"), "shoot-the-moon", Stake.OWN_MOON, 8, at.legal)
        yield replace(point, support=is_outside_chance, is_remote=True)


def breaks_hearts_early(at: Situation, move: Move) -> Points:
    view = at.view
    if at.role != "discard" or view.hearts_broken or view.rules.lead_hearts_any_time:
        return
    if QUEEN in view.played and suit_of(move[0]) == HEARTS and at.mine[HEARTS][1:]:
        others = at.other_suits(move[0])
        yield Point(fact("breaks_hearts"), "house-rules", Stake.LATER, 8, others, _takes_hearts)


def _helps_own_moon(contrast: Contrast) -> bool:
    more = contrast.good.own_moon - contrast.bad.own_moon
    return contrast.wants_moon and more > NOTICEABLE_CHANCE


def _stops_a_moon(contrast: Contrast) -> bool:
    return contrast.bad.other_moon >= 0.1


def _takes_hearts(contrast: Contrast) -> bool:
    return contrast.bad.hearts > contrast.good.hearts


MERITS: tuple[MoveIdea, ...] = (play_to_the_score, keep_a_moon_open)
FLAWS: tuple[MoveIdea, ...] = (breaks_hearts_early,)
