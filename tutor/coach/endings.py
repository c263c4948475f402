"""Reasons for when one move loses the game at once, and another keeps it alive."""

from tutor.advisor.search import Evaluation
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.claims import chances, ending, holding
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts import phrases
from tutor.coach.concepts.score import totals_so_far
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.finding import Finding
from tutor.coach.proof import Proof
from tutor.coach.reasons import CONTEXT, EVIDENCE, NEEDED, Reason
from tutor.coach.situation import Situation, penalty_of
from tutor.coach.tips import tip_card
from tutor.game.cards import QUEEN, Card, Move, in_order
from tutor.game.scoring import MOON_POINTS
from tutor.game.seats import Seat

FINISH = "mind-the-finish"
LIKELY = 0.5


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
    # Winning one's own queen tempts nobody who has a real choice left.
    is_last_choice = all(o in losing or evaluation.equivalent(o, move) for o in others)
    if not is_last_choice and advice not in losing and not at.stays_under(QUEEN):
        losing = [other for other in losing if other != (QUEEN,) or at.role == "discard"]
    if not losing:
        return None
    if advice in losing or at.role == "pass":
        return move, losing[0]
    return move, (tip_card(at, in_order(other[0] for other in losing)),)


def game_at_stake(
    at: Situation, contrast: Contrast, finding: Finding | None, move: Move, better: Move = ()
) -> Reason:
    """The contrast's better move saves the game. A marked-down `move` is given `better` too."""
    saving, losing = contrast.better, contrast.worse
    # An idea about the cards says how the game is saved, and is the one to practise.
    how = finding if finding and finding.stake is not Stake.GAME else None
    concept = CONCEPTS[how.concept if how else FINISH]
    parts = (
        (_how_it_ends(at, contrast), NEEDED),
        (_reprieve(at, contrast, how), NEEDED),
        (how.setting if how else NOTHING, EVIDENCE),
        (how.merit if how else NOTHING, CONTEXT),
        (Proof(at, contrast, move).game_lost(), EVIDENCE),
    )
    if move == saving:
        return Reason(concept.slug, parts, "Keeps the game alive.", losing)
    if not better:
        return Reason(concept.slug, parts, "This is likely to lose the game.", saving)
    short = f"{concept.name}: {chances.was_better(better).words}."
    return Reason(concept.slug, parts, short, better)


def _how_it_ends(at: Situation, contrast: Contrast) -> Text:
    view, saving, losing = at.view, contrast.better, contrast.worse
    totals, target = totals_so_far(at), view.rules.target

    def named(seat: Seat) -> Seat | None:
        return None if seat == view.seat else seat

    card, taker = losing[0], _sure_taker(at, losing[0])
    points = at.points + penalty_of(card)
    if taker and totals[taker] < target <= totals[taker] + points:
        totals[taker] += points
        queen = card == QUEEN or (view.trick is not None and QUEEN in view.trick.cards)
        reaches = ending.trick_reaches(card, named(taker), points, queen, totals[taker])
        if winner := _sure_winner(at, totals, taker, points):
            return say("{}. {}.", reaches, ending.ends_for_sure(card, winner))
        return say("{}. That {}.", reaches, ending.likely_lost(losing, saving, _leader(at, totals)))
    seat = max(totals, key=lambda seat: (contrast.bad.reaches_target[seat], totals[seat]))
    near = ending.stands_on(named(seat), totals[seat], target)
    shooter = max(view.others, key=contrast.bad.moon_by.__getitem__)
    if contrast.bad.moon_by[shooter] > LIKELY >= contrast.good.moon_by[shooter]:
        return say("{}. {}.", near, ending.moon_ends_it(losing, saving, shooter))
    lost = ending.likely_lost(losing, saving, _leader(at, totals))
    return say("{}. {} {}.", near, phrases.both_moves(saving, losing)[1], lost)


def _reprieve(at: Situation, contrast: Contrast, how: Finding | None) -> Text:
    saving, losing, good = contrast.better, contrast.worse, contrast.good
    hope = ending.reprieve(saving, losing, 2 * (1 - good.ends_game) >= 1 - good.loses_game)
    if how and at.role != "pass":
        return say("{} {}.", holding.the(*saving), hope)
    if at.points and at.must_win(saving[0]):
        return say("{}, but {}.", phrases.in_trick(at, saving[0]), hope)
    return say("{} {}.", phrases.both_moves(saving, losing)[0], hope)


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
