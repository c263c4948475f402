"""The ideas of the expert unit, as `simulate-lessons` measures them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tutor.advisor.kernel.table import CAUTIOUS, NORMAL, SHOOTER
from tutor.advisor.playout import favourite_move
from tutor.coach.situation import Situation
from tutor.course import expert_choices as choices
from tutor.course.expert_choices import Choice
from tutor.game.cards import rank_of
from tutor.game.levels import GOOD

MOON_HONOURS, LOWEST_HONOUR = 6, 11


@dataclass(frozen=True)
class Idea:
    """`doing` and `instead` name the two cards in a sentence. `styles` say how play goes on."""

    doing: str
    instead: str
    choice: Callable[[Situation], Choice | None]
    opponents: str = GOOD
    styles: tuple[int, int] = (NORMAL, NORMAL)


def _shoot_from_the_start(at: Situation) -> Choice | None:
    view = at.view
    if view.trick_number > 1 or sum(rank_of(c) >= LOWEST_HONOUR for c in view.hand) < MOON_HONOURS:
        return None
    return Choice(*favourite_move(view, SHOOTER), *favourite_move(view, CAUTIOUS))


SHOOTING, SHOOT_OR_NOT = (SHOOTER, SHOOTER), (SHOOTER, CAUTIOUS)
BIG_SPADE = "playing the big spade", "keeping it back"
STRIP = "leading the winner first", "getting off lead at once"
SHOOT = "going for the moon", "playing safe"
IDEAS = {
    "big-spade-blind": Idea(*BIG_SPADE, partial(choices.big_spade, is_denied=False)),
    "big-spade-on-a-clue": Idea(*BIG_SPADE, partial(choices.big_spade, is_denied=True)),
    "sure-loser": Idea("leading the sure loser", "leading the lowest card", choices.sure_loser),
    "strip-first": Idea(*STRIP, partial(choices.strip, is_queen_out=False)),
    "strip-under-the-queen": Idea(*STRIP, partial(choices.strip, is_queen_out=True)),
    "win-then-exit": Idea("playing the high card first", "ducking", choices.win_then_exit),
    "wait-with-a-stopper": Idea("ducking", "blocking at once", choices.wait_with_a_stopper),
    "duck-the-queen": Idea("ducking", "taking the queen to block", choices.duck_the_queen),
    "hearts-first": Idea(
        "leading the top heart", "leading a loser", choices.hearts_first, GOOD, SHOOTING
    ),
    "hide-the-hearts": Idea(
        "leading another winner", "leading the top heart", choices.hide_the_hearts, GOOD, SHOOTING
    ),
    "false-card": Idea(
        "ducking with the lowest card", "playing the highest loser", choices.false_card
    ),
    "duck-beginners": Idea("ducking", "blocking", choices.duck_the_hearts, "beginner"),
    "shoot-at-beginners": Idea(*SHOOT, _shoot_from_the_start, "beginner", SHOOT_OR_NOT),
    "shoot-at-good-players": Idea(*SHOOT, _shoot_from_the_start, GOOD, SHOOT_OR_NOT),
}
