"""What a reason must add when its grade holds at one table only, or the search left it open."""

from dataclasses import replace

from tutor.advisor.grades import grade_of
from tutor.coach.facts import Fact, fact
from tutor.coach.judging.costs import LEVEL_WITHIN, Costs, is_unsettled
from tutor.coach.judging.judgement import Finding, Judgement, Need
from tutor.coach.judging.weighing import apart
from tutor.game.cards import Move


def named(move: Move, beside: Move) -> Fact:
    """A card, or a pass by the cards in which it differs from another."""
    if len(move) == 1:
        return fact("the_card", move=move)
    instead = apart(beside, move) if set(move) & set(beside) else ()
    return fact("the_pass", move=move, cards=apart(move, beside), instead=instead)


def about(kind: str, move: Move, other: Move, /, **slots: object) -> Fact:
    """A fact about how `move` stands to another."""
    return fact(kind, move=move, passing=len(move) > 1, other=named(other, move), **slots)


def with_caveats(judged: Judgement, costs: Costs, move: Move) -> Judgement:
    is_open = costs.is_too_close_to_call(move)
    if not grade_of(*costs.graded(move)).is_sound:
        return _adding(judged, fact("cost_unsettled", move=move)) if is_open else judged
    if costs.loses_only_here(move):
        return _worse_at_this_table(judged, costs, move)
    if judged.second_best == "here":
        return _shade_worse(judged, costs, move)
    if is_open and not costs.loses_to_good_players(move):
        judged = _adding(judged, about("may_be_better", move, costs.advice), fact("short_open"))
    if costs.loses_to_good_players(move):
        return _worse_against_good_players(judged, costs, move)
    if move == costs.advice and (gamble := costs.gamble()):
        return _adding(judged, about("gamble_pays_here", move, gamble, these=_these_players(costs)))
    return judged


def _these_players(costs: Costs) -> Fact:
    return fact("these_players", casual=costs.evaluation.players.level == "casual")


def _shade_worse(judged: Judgement, costs: Costs, move: Move) -> Judgement:
    is_worse_there = costs.loses_to_good_players(move)
    shade = about("shade_worse", move, costs.advice).having(
        open=costs.is_too_close_to_call(move),
        surer=costs.evaluation.outdoes(costs.advice, move)
        and costs.here(move).points <= LEVEL_WITHIN,
        these=_these_players(costs) if is_worse_there else None,
        punished=is_worse_there and grade_of(*costs.against_good_players(move)).is_mistake,
    )
    return replace(judged, findings=(Finding(shade, Need.CAVEAT), *judged.findings))


def _worse_at_this_table(judged: Judgement, costs: Costs, move: Move) -> Judgement:
    these, is_open = _these_players(costs), is_unsettled(costs.graded(move))
    both = about("better_here", move, costs.advice, these=these, open=is_open)
    findings = (Finding(both, Need.CAVEAT), *judged.findings)
    return replace(judged, findings=findings, short=fact("short_better_here", these=these))


def _worse_against_good_players(judged: Judgement, costs: Costs, move: Move) -> Judgement:
    advice, evaluation = costs.advice, costs.evaluation
    grade = grade_of(*costs.against_good_players(move))
    how = {
        "these": _these_players(costs),
        "open": costs.is_too_close_to_call(move),
        "clearly": not grade.is_sound,
        "punished": grade.is_mistake,
    }
    caveat = about("better_against_good", move, costs.right_against_good_players, **how)
    is_plain = evaluation.equivalent(move, advice) or (grade.is_sound and not how["open"])
    short = judged.short if is_plain else fact("short_fine_here", **how)
    if not judged.second_best:
        return _adding(judged, caveat, short)
    opening = Finding(caveat._replace(kind="worse_against_good"), Need.CAVEAT)
    return replace(judged, findings=(opening, *judged.findings), short=short)


def _adding(judged: Judgement, caveat: Fact, short: Fact | None = None) -> Judgement:
    findings = (*judged.findings, Finding(caveat, Need.CAVEAT))
    return replace(judged, findings=findings, short=short or judged.short)
