"""Rounds in which a bot sits in the learner's seat, graded as a learner's would be."""

from tutor.advisor.bots import choose_move
from tutor.coach.coach import Coach
from tutor.game.legality import legal_cards
from tutor.game.levels import TABLES, Terms
from tutor.game.seats import LEARNER
from tutor.lab.coached_play import ordinary_hand
from tutor.study.progress.ladder import GradedRound


def terms_of(number: int) -> Terms:
    """Rounds take the tables in turn, and each table with and without the moon limit."""
    tables = list(TABLES)
    return Terms(number // 12 % 2 == 1, tables[number % len(tables)])


def graded_round(coach: Coach, level: str, number: int, seed: int) -> GradedRound:
    """The bot's seed is never the coach's, or `expert` would mark its own work."""
    hand, terms, losses = ordinary_hand(number, seed), terms_of(number), {}
    while not hand.is_over:
        view = hand.view(hand.turn)
        move = choose_move(view, level if view.seat == LEARNER else terms.opponents, number + 1)
        if view.seat == LEARNER and len(legal_cards(view)) > 1:
            losses[view.turn_number] = coach.advise_on(view, terms).verdict(move).loss
        hand = hand.after(view.seat, move)
    return GradedRound(terms.opponents, losses)
