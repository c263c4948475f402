"""What to say when no move is worse: forced cards, level choices and near misses."""

from tutor.advisor.grades import Grade
from tutor.advisor.search import Evaluation
from tutor.coach.catalogue import GENERAL, LEVEL
from tutor.coach.claims import chances, holding, table
from tutor.coach.claims.text import Text, say
from tutor.coach.contrast import Contrast
from tutor.coach.finding import Finding
from tutor.coach.merits import what_is_good
from tutor.coach.reasons import CONTEXT, EXTRA, NEEDED, SETTING, Reason, lesser_causes
from tutor.coach.situation import Situation
from tutor.coach.verdict import Verdict
from tutor.game.cards import QUEEN, Move, in_order
from tutor.game.scoring import shooter_of

DOOMED = 0.8
MOON_IS_SETTLED = 0.85

QUESTIONS = {
    "pass": "Go through your suits. Which cards could force you to win a bad trick?",
    "lead": "Who is likely to win each suit you could lead, and what might fall on the trick?",
    "follow": "Do you want this trick? What do you want to have left afterwards?",
    "discard": "You cannot win this trick. Which card would you least like to keep?",
}


def question(at: Situation, best: Verdict) -> str:
    if best.grade is Grade.FORCED:
        return "The rules leave you no choice here. Which card may you play?"
    if best.concept == LEVEL:
        return "Little hangs on this choice, so pick whatever looks natural."
    return QUESTIONS[at.role]


def forced(move: Move) -> Reason:
    return _plain(LEVEL, say("Forced: {}.", holding.only_legal(move[0])), "Your only legal card.")


def level(at: Situation, evaluation: Evaluation, move: Move, other: Move) -> Reason:
    """Nothing that was weighed is clearly worse than `move`, nor clearly better."""
    short = "It makes little difference here."
    if at.view.rules.scoring.is_settled(at.view.won):
        return _plain(LEVEL, say("{}, so any card will do.", holding.no_points_left()), short)
    shooter = at.sole_taker
    if shooter and shooter != at.view.seat and not shooter_of(at.view.won):
        chance = evaluation.compare(move, other)[0].moon_by[shooter]
        if chance > MOON_IS_SETTLED:
            moon = chances.chance(shooter, move, other, chance)
            return _plain(LEVEL, say("{}. {}.", chances.too_close(move, other), moon), short, other)
    if evaluation.equivalent(move, other):
        twins = in_order(twin[0] for twin in evaluation.moves if evaluation.equivalent(move, twin))
        same = say("{}, so they do the same job.", holding.same_in_effect(twins))
        return _plain(LEVEL, what_is_good(at, move) + same, "These cards are equals.")
    text = what_is_good(at, move) + say("{}.", chances.too_close(move, other))
    if at.queen_mine and min(each.queen for each in evaluation.compare(move, other)) > DOOMED:
        text += say("You are likely to take {} either way.", holding.the(QUEEN))
    return _plain(LEVEL, text, short, other)


def sound(at: Situation, move: Move, has_caveat: bool) -> Reason:
    """No move that was weighed makes a fair comparison."""
    text = what_is_good(at, move) if has_caveat else _good_or_sound(at, move)
    return _plain(GENERAL, text, "A sound choice.")


def nearly_best(at: Situation, contrast: Contrast, finding: Finding | None) -> Reason:
    """A sound move, and why the advice is a little better."""
    move, advice = contrast.worse, contrast.better
    good = _good_or_sound(at, move)
    shade = say("{}.", chances.close_to(move, advice, False))
    why = (
        [(finding.setting, EXTRA), (finding.fault, CONTEXT)]
        if finding
        else lesser_causes(at, contrast, move)
    )
    if any(set(good.claims) & set(text.claims) for text, _ in why if len(good.claims) == 1):
        good = _is_sound(move)
    parts = ((good, NEEDED), (shade, NEEDED), *why)
    short = "A sound pass." if at.role == "pass" else shade.words
    return Reason(finding.concept if finding else GENERAL, parts, short, advice)


def moon_try(at: Situation, contrast: Contrast) -> Reason:
    """A sound try for the moon, by a learner whose advice leaves the moon aside."""
    move, safe = contrast.better, contrast.worse
    chance = chances.chance("own_moon", move, safe, contrast.good.own_moon)
    advice = holding.the(*safe) if len(safe) == 1 else holding.passing(*safe)
    parts = (
        (say("This keeps a moon in reach: {}.", table.your_moon_pays(at.view.rules)), NEEDED),
        (say("{}, and a miss is costly.", chance), SETTING),
        (say("Moon aside, the advice is {}.", advice), CONTEXT),
    )
    return Reason("shoot-the-moon", parts, "Keeps a moon in reach.", safe)


def _plain(concept: str, text: Text, short: str, versus: Move = ()) -> Reason:
    return Reason(concept, ((text, NEEDED),), short, versus)


def _good_or_sound(at: Situation, move: Move) -> Text:
    return what_is_good(at, move) or _is_sound(move)


def _is_sound(move: Move) -> Text:
    return say("{} is a sound choice.", holding.the(*move))
