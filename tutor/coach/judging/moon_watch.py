"""The warning of another player's moon. It asks for a block only where the grades agree."""

from tutor.coach.concepts.moon import UNLIKELY_MOON, is_block, stopper_in, threat
from tutor.coach.facts import Fact, fact
from tutor.coach.judging.costs import Costs
from tutor.coach.moon_sign import Clue, moon_sign
from tutor.coach.situation import Situation
from tutor.game.cards import HEARTS

WORTH_A_WARNING, ALL_BUT_CERTAIN = 0.04, 0.97


def moon_watch(at: Situation, costs: Costs) -> Fact | None:
    """Its `asks` slot says whether it calls for a block."""
    sign, evaluation = moon_sign(at.view), costs.evaluation
    if not sign:
        return None
    chances = {move: evaluation.evidence(move).moon_by[sign.seat] for move in evaluation.moves}
    if max(chances.values()) < WORTH_A_WARNING:
        return None
    blocks = [costs.grade(move).is_sound for move in chances if is_block(at, move[0])]
    is_lost = min(chances.values()) > ALL_BUT_CERTAIN
    is_unlikely = not any(blocks) and chances[costs.advice] < UNLIKELY_MOON
    return fact(
        "moon_warning",
        seat=sign.seat,
        threat=threat(at),
        leads_high=sign.clue is Clue.LEADS_HIGH,
        lost=is_lost,
        asks=all(blocks) and not is_lost,
        with_care=any(blocks),
        unlikely=is_unlikely,
        stopper=stopper_in(at, HEARTS) if is_unlikely else None,
        jack=at.view.rules.jack_of_diamonds,
    )
