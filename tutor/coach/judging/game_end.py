"""Findings for when one move loses the game at once, and another keeps it alive."""

from tutor.advisor.search import Evaluation
from tutor.coach.concepts.score import standing, totals_so_far
from tutor.coach.contrast import Contrast
from tutor.coach.facts import Fact, fact
from tutor.coach.judging.rivals import is_absurd
from tutor.coach.judging.weighing import apart
from tutor.coach.situation import Situation, penalty_of
from tutor.coach.tips import tip_card
from tutor.game.cards import QUEEN, Card, Move, in_order
from tutor.game.scoring import MOON_POINTS, QUEEN_POINTS
from tutor.game.seats import Seat

LIKELY, MORE_QUEENS = 0.5, 0.1


def saving_and_losing(
    at: Situation, evaluation: Evaluation, move: Move, advice: Move
) -> tuple[Move, Move] | None:
    """A move that keeps the game alive and one that loses it, of which `move` is one."""
    if not evaluation.for_score:
        return None
    others = [other for other in dict.fromkeys((advice, *evaluation.moves)) if other != move]
    if saving := next((other for other in others if evaluation.keeps_alive(other, move)), None):
        return saving, move
    losing = [other for other in others if evaluation.keeps_alive(move, other)]
    is_last_choice = all(o in losing or evaluation.equivalent(o, move) for o in others)
    if not is_last_choice and advice not in losing and at.role != "pass":
        losing = [other for other in losing if not is_absurd(at, other[0])]
    if not losing:
        return None
    if advice in losing or at.role == "pass":
        return move, losing[0]
    return move, (tip_card(at, in_order(other[0] for other in losing)),)


def how_it_ends(at: Situation, contrast: Contrast) -> Fact:
    """After the contrast's worse move."""
    view, saving, losing = at.view, contrast.better, contrast.worse
    totals, moves = totals_so_far(at), (saving, losing)
    card, taker = losing[0], None if at.role == "pass" else _sure_taker(at, losing[0])
    points = at.points + penalty_of(card)
    if taker and totals[taker] < view.rules.target <= totals[taker] + points:
        totals[taker] += points
        return fact(
            "trick_ends_game",
            card=card,
            seat=None if taker == view.seat else taker,
            queen=card == QUEEN or (view.trick is not None and QUEEN in view.trick.cards),
            points=points,
            total=totals[taker],
            winner=_sure_winner(at, totals, taker, points),
            leader=_leader(at, totals),
            moves=moves,
        )
    seat = max(totals, key=lambda seat: (contrast.bad.reaches_target[seat], totals[seat]))
    shooter = max(view.others, key=contrast.bad.moon_by.__getitem__)
    is_fed = at.role == "discard" and at.top and at.top.seat == seat and penalty_of(card)
    by_moon = contrast.bad.moon_by[shooter] > LIKELY >= contrast.good.moon_by[shooter]
    return fact(
        "likely_ends_game",
        card=apart(losing, saving),
        stands=standing(at, seat),
        fed=seat if is_fed else None,
        takes_queen=at.role == "follow" and taker == view.seat and points >= QUEEN_POINTS,
        queen=contrast.bad.queen > contrast.good.queen + MORE_QUEENS,
        shooter=shooter if by_moon else None,
        leader=_leader(at, totals),
        moves=moves,
    )


def reprieve(contrast: Contrast) -> Fact:
    good, saving, losing = contrast.good, contrast.better, contrast.worse
    goes_on = 2 * (1 - good.ends_game) >= 1 - good.loses_game
    return fact("reprieve", card=apart(saving, losing), goes_on=goes_on, moves=(saving, losing))


def _sure_taker(at: Situation, card: Card) -> Seat | None:
    """Who must win this trick after `card`, unless the jack's bonus blurs what it is worth."""
    if at.jack_on_table or at.is_jack(card) or (at.jack_out and at.behind):
        return None
    if at.must_win(card):
        return at.view.seat
    if at.top and not at.goes_over(card) and at.unbeatable(at.top.card):
        return at.top.seat
    return None


def _leader(at: Situation, totals: dict[Seat, int]) -> Seat | None:
    seat = min(at.view.others, key=totals.__getitem__)
    return seat if totals[seat] < totals[at.view.seat] else None


def _sure_winner(at: Situation, totals: dict[Seat, int], taker: Seat, points: int) -> Seat | None:
    """`totals` has this trick's `points` in it. A moon or the jack could still upset them."""
    penalties, leader = at.view.penalties, _leader(at, totals)
    is_split = any(taken for seat, taken in penalties.items() if seat != taker)
    if not leader or not is_split or at.jack_mine or at.jack_out:
        return None
    worst = totals[leader] + MOON_POINTS - sum(penalties.values()) - points
    return (
        leader if all(worst < total for seat, total in totals.items() if seat != leader) else None
    )
