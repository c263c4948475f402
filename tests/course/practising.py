"""Playing a lesson's practice hand without the site."""

import random
from functools import cache, lru_cache, partial
from itertools import combinations

from tutor.advisor.budget import QUICK
from tutor.advisor.playout import favourite_move
from tutor.coach.coach import Coach
from tutor.course.catalogue import site_course
from tutor.course.practice import PracticeTry, chance_at, chance_by_rule
from tutor.course.practice_deals import deal_practice
from tutor.course.practice_result import goal_result
from tutor.game.cards import in_order, rank_of

LESSONS = site_course().lessons
WITH_A_GOAL = [slug for slug, each in LESSONS.items() if each.practice and each.practice.concepts]


@cache
def adviser(slug):
    return lru_cache(512)(
        partial(Coach(QUICK).advise, moon_limit=not LESSONS[slug].practice.is_moon_try)
    )


@cache
def dealt(slug, seed=1):
    return deal_practice(LESSONS[slug].practice, random.Random(seed), adviser(slug))


def for_the_goal(chance, advice):
    return advice.move


def against_the_goal(chance, advice):
    """The costliest card that goes against the idea, or such a pass that is marked down."""
    if not advice.view.is_passing:
        return next(
            each.cards for each in reversed(advice.options) if chance.is_against(each.cards)
        )
    lowest_first = sorted(advice.view.hand, key=rank_of)
    against = filter(chance.is_against, map(in_order, combinations(lowest_first, 3)))
    return next(move for move in against if not advice.verdict(move).is_sound)


def played(deal, choose, advise):
    """The finished hand and its result. `choose` is asked wherever the idea could be used."""
    practice, hand, tries, options = deal.practice, deal.hand, [], {}
    while not hand.is_over:
        view = hand.view("S")
        move = favourite_move(view)
        if not practice.rule or chance_by_rule(practice, view):
            advice = advise(view)
            if chance := chance_at(practice, view, advice.options):
                move = choose(chance, advice)
            verdict, turn = advice.verdict(move), view.turn_number
            options[turn] = advice.options
            cards, best = " ".join(verdict.cards), advice.best.concept
            tries.append(PracticeTry(turn, cards, verdict.grade, verdict.concept, best, False))
        hand = deal.answered(hand.after("S", move))
    return hand, goal_result(practice, hand, tries, options)
