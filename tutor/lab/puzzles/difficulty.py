"""How hard a puzzle is, judged by which simple players solve it."""

from collections.abc import Callable, Collection
from statistics import fmean

from tutor.advisor.bots import choose_move
from tutor.coach.tips import tip_move
from tutor.course.plain_play import plain_card
from tutor.game.cards import PASS_SIZE, Move, in_order, rank_of
from tutor.game.legality import legal_cards
from tutor.game.view import View

EASIEST, SPAN = 600, 1300
BOT_TRIES = 6
# A costly trap is easier to see, up to this many points.
GLARING_LOSS = 8


def lowest_card(view: View) -> Move:
    return in_order(sorted(legal_cards(view), key=rank_of)[: PASS_SIZE if view.is_passing else 1])


def always_duck(view: View) -> Move:
    """Lead low, play the highest loser, throw points away, and pass the highest cards."""
    if view.is_passing:
        return in_order(sorted(view.hand, key=rank_of)[-PASS_SIZE:])
    return (plain_card(view),)


SIMPLE_RULES: dict[str, Callable[[View], Move]] = {
    "always play the lowest card": lowest_card,
    "always duck": always_duck,
}


def rules_that_solve(view: View, answers: Collection[Move]) -> list[str]:
    return [name for name, rule in SIMPLE_RULES.items() if rule(view) in answers]


def rating_of(view: View, answers: Collection[Move], trap_loss: float) -> int:
    """On the scale of a learner's rating. It is an estimate: no person's results go into it."""

    def bot(level: str) -> float:
        return fmean(choose_move(view, level, seed) in answers for seed in range(BOT_TRIES))

    ease = fmean(
        [
            0 if view.is_passing else len(answers) / len(legal_cards(view)),
            min(1, trap_loss / GLARING_LOSS),
            always_duck(view) in answers,
            tip_move(view) in answers,
            bot("beginner"),
            bot("casual"),
            bot("strong"),
        ]
    )
    return round(EASIEST + round(SPAN * (1 - ease)), -1)
