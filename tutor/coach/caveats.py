"""What a reason must add when its grade holds at one table only, or the search left it open."""

from dataclasses import replace

from tutor.advisor.grades import grade_of
from tutor.coach.claims import grading
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.costs import LEVEL_WITHIN, Costs, is_unsettled
from tutor.coach.reasons import CAVEAT, CONTEXT, Reason
from tutor.game.cards import Move


def with_caveats(reason: Reason, costs: Costs, move: Move) -> Reason:
    is_open = costs.is_too_close_to_call(move)
    if not grade_of(*costs.graded(move)).is_sound:
        return _adding(reason, say("{}.", grading.cost_unsettled(move))) if is_open else reason
    if costs.loses_only_here(move):
        return _worse_at_this_table(reason, costs, move)
    if is_open and not costs.loses_to_good_players(move):
        doubt = say("{}.", grading.may_be_better(costs.advice, move))
        reason = _adding(reason, doubt, "Too close to call.")
    if reason.versus and costs.loses_only_here(reason.versus):
        fair = say("{}.", grading.rival_is_sound(reason.versus, move))
        reason = replace(reason, parts=(*reason.parts, (fair, CONTEXT)))
    if costs.loses_to_good_players(move):
        return _worse_against_good_players(reason, costs, move)
    return reason


def _worse_at_this_table(reason: Reason, costs: Costs, move: Move) -> Reason:
    level = costs.evaluation.players.level
    better = grading.better_here(costs.advice, move, level)
    if is_unsettled(costs.graded(move)):
        both = say("Against good players this is too close to call, but {}.", better)
    else:
        both = say("{}, but {}.", grading.sound_against_good_players(move), better)
    short = say("Sound, but you could do better against {}.", grading.these_players(level))
    return replace(reason, parts=((both, CAVEAT), *reason.parts), short=short.words)


def _worse_against_good_players(reason: Reason, costs: Costs, move: Move) -> Reason:
    advice, evaluation = costs.advice, costs.evaluation
    grade, level = grade_of(*costs.against_good_players(move)), evaluation.players.level
    is_advice_right = costs.against_good_players(advice).points <= LEVEL_WITHIN
    other = advice if is_advice_right else evaluation.good_table.moves[0]
    these, is_settled = grading.these_players(level), not costs.is_too_close_to_call(move)
    warning, short = grading.better_against_good_players(other, move, not grade.is_sound), NOTHING
    if grade.is_mistake:
        warning = grading.good_players_punish(move, other)
        fine = "Fine" if is_settled else "It may do"
        short = say(f"{fine} against {{}}, but good players would punish it.", these)
    elif not is_settled:
        short = say("Too close to call against {}.", these)
    elif not grade.is_sound:
        short = say("Fine against {}, but less so against good players.", these)
    if evaluation.equivalent(move, advice):
        return _adding(reason, say("That suits {}; {}.", these, warning))
    both = say("{}, but {}.", grading.fine_here(move, level, is_settled), warning)
    return _adding(reason, both, short.words)


def _adding(reason: Reason, caveat: Text, short: str = "") -> Reason:
    return replace(reason, parts=(*reason.parts, (caveat, CAVEAT)), short=short or reason.short)
