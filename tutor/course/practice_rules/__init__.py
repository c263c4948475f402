"""The rules by which a practice hand's goal can be judged. docs/lessons.md lists them."""

from tutor.course.practice_rules import following, leading, moon, passing, queen, score
from tutor.course.practice_rules.chance import Hope, Rule

RULES: dict[str, Rule] = {
    "big-spades": Rule(passing.big_spades, Hope.NO_QUEEN, is_passing=True),
    "queen-by-guards": Rule(passing.queen_by_guards, Hope.NO_QUEEN, is_passing=True),
    "catcher-by-direction": Rule(passing.catcher_by_direction, Hope.NO_QUEEN, is_passing=True),
    "empty-a-suit": Rule(passing.empty_a_suit, is_passing=True),
    "weak-suit": Rule(passing.weak_suit, is_passing=True),
    "highest-loser": Rule(following.highest_loser),
    "clean-trick": Rule(following.clean_trick),
    "win-high": Rule(following.win_high),
    "throw-the-danger": Rule(following.throw_the_danger),
    "safe-lead": Rule(leading.safe_lead),
    "count-the-suit": Rule(leading.count_the_suit),
    "exit-card": Rule(leading.exit_card),
    "work-the-hearts": Rule(leading.work_the_hearts),
    "mind-the-void": Rule(leading.mind_the_void),
    "read-the-pass": Rule(leading.read_the_pass),
    "mind-the-catcher": Rule(queen.mind_the_catcher, Hope.NO_QUEEN),
    "smoke-out": Rule(queen.smoke_out, Hope.NO_QUEEN),
    "look-after-the-queen": Rule(queen.look_after_the_queen, Hope.NO_QUEEN),
    "starve-the-shooter": Rule(moon.starve_the_shooter, Hope.NO_MOON),
    "keep-a-stopper": Rule(moon.keep_a_stopper, Hope.NO_MOON),
    "block": Rule(moon.block, Hope.NO_MOON),
    "shoot": Rule(moon.shoot, Hope.OWN_MOON),
    "aim-at-the-low-score": Rule(score.aim_at_the_low_score, Hope.THE_GAME),
    "time-the-finish": Rule(score.time_the_finish, Hope.THE_GAME),
}
