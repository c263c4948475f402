"""What to say when no move is worse: forced cards, level choices and near misses."""

from collections.abc import Sequence

from tutor.advisor.search import Evaluation
from tutor.coach.catalogue import GENERAL, LEVEL
from tutor.coach.claims import chances, holding, table
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts import phrases
from tutor.coach.contrast import Contrast
from tutor.coach.finding import Finding
from tutor.coach.reasons import Reason, within_limit
from tutor.coach.situation import Situation
from tutor.coach.verdict import Verdict
from tutor.game.cards import Move, in_order, points_in, suit_of

QUESTIONS = {
    "pass": "Go through your suits. Which cards could force you to win a bad trick?",
    "lead": "Who is likely to win each suit you could lead, and what might fall on the trick?",
    "follow": "Do you want this trick? What do you want to have left afterwards?",
    "discard": "You cannot win this trick. Which card would you least like to keep?",
}


def question(at: Situation, best: Verdict) -> str:
    if best.grade == "forced":
        return "The rules leave you no choice here. Which card may you play?"
    if best.concept == LEVEL:
        return "Little hangs on this choice, so pick whatever looks natural."
    return QUESTIONS[at.role]


def forced(move: Move) -> Reason:
    return Reason(LEVEL, say("Forced: {}.", holding.only_legal(move[0])), "Your only legal card.")


def level(
    at: Situation, move: Move, advice: Move, moves: Sequence[Move], evaluation: Evaluation
) -> Reason:
    """Nothing that was weighed is clearly worse than `move`, nor clearly better."""
    short = "It makes little difference here."
    if at.role == "pass":
        other = advice if move != advice else moves[1]
        text = say("This is a sound pass, and {}.", chances.too_close(move, other))
        return Reason(LEVEL, text, short, other)
    if not at.points_out and not at.points and not points_in(at.view.hand):
        return Reason(LEVEL, say("{}, so any card will do.", holding.no_points_left()), short)
    if all(evaluation.equivalent(move, other) for other in moves):
        same = holding.same_in_effect(in_order(other[0] for other in moves))
        return Reason(LEVEL, say("{}, so they do the same job.", same), "These cards are equals.")
    other = advice if move != advice else moves[1]
    text = _what_it_does(at, move) + say("{}.", chances.too_close(move, other))
    return Reason(LEVEL, text, short, other)


def nearly_best(at: Situation, contrast: Contrast, finding: Finding | None) -> Reason:
    """A sound move with nothing worse to compare it to."""
    move, advice = contrast.worse, contrast.better
    fine = _what_it_does(at, move, ", which is fine") or say("This is a sound choice.")
    shade = say("{}.", chances.close_to(move, advice, False))
    why = [(finding.setting, 1), (finding.merit, 2)] if finding else []
    text = within_limit([(fine, 0), (shade, 0), *why])
    return Reason(finding.concept if finding else GENERAL, text, shade.words, advice)


def moon_try(at: Situation, contrast: Contrast) -> Reason:
    """A sound try for the moon, by a learner whose advice leaves the moon aside."""
    move, safe = contrast.better, contrast.worse
    text = say(
        "A bold try for the moon: {}. {}, but a miss is costly. The coach keeps to {}.",
        table.your_moon_pays(at.view.rules.moon),
        chances.chance("own_moon", move, safe, contrast.good.own_moon),
        holding.the(*safe) if len(safe) == 1 else holding.passing(*safe),
    )
    return Reason("shoot-the-moon", text, "A bold try for the moon.", safe)


def _what_it_does(at: Situation, move: Move, comment: str = "") -> Text:
    card = move[0]
    if at.role == "follow":
        return say(f"{{}}{comment}.", phrases.in_trick(at, card))
    if at.role == "discard" and at.top:
        return say("{}.", table.discarding(suit_of(at.top.card)))
    if at.role == "lead" and at.is_exit(card):
        return say("{}, so it is a safe lead.", phrases.standing(at, card))
    return NOTHING
