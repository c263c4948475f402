"""What makes a position a puzzle."""

from tutor.coach.advice import Advice
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.coach import Coach
from tutor.coach.verdict import SOUND_GRADES
from tutor.course.puzzles import MOON_TRY, Puzzle, position_id
from tutor.game.cards import Move
from tutor.lab.puzzles.difficulty import rating_of

NEAR_MISS = 0.75
TRAP_LOSS = {"play": 1.5, "pass": 1.0}
MOST_SOUND_SHARE = 0.6
MOST_SOUND_PASSES = 8
# Above this, advice for a learner who is kept away from the moon could differ.
MOON_CHANCE = 0.1


def sound_moves(advice: Advice) -> tuple[Move, ...]:
    """The advice first."""
    others = sorted(move for move in advice.evaluation.moves if move != advice.move)
    return (advice.move, *(move for move in others if advice.grade(move) in SOUND_GRADES))


def loss_of(advice: Advice, move: Move) -> float:
    return advice.evaluation.gap(move, advice.move).points


def is_trap(advice: Advice, move: Move) -> bool:
    least = TRAP_LOSS["pass" if advice.view.is_passing else "play"]
    return loss_of(advice, move) >= least and advice.grade(move) not in SOUND_GRADES


def is_clear(advice: Advice) -> bool:
    """Few moves are sound, and no card only just fails. Among 286 passes, some always do."""
    sound, moves = sound_moves(advice), advice.evaluation.moves
    if advice.view.is_passing:
        return len(sound) <= MOST_SOUND_PASSES
    return len(sound) <= MOST_SOUND_SHARE * len(moves) and all(
        move in sound or loss_of(advice, move) >= NEAR_MISS for move in moves
    )


def ideas_of(advice: Advice, trap: Move) -> list[str]:
    """The concept of the answer, then that of the trap. None if the answer has no concept."""
    best = advice.best
    shoots = advice.evaluation.evidence(advice.move).own_moon >= MOON_CHANCE
    if not best.explained or (shoots and best.concept != MOON_TRY):
        return []
    ideas = [best.concept] if shoots else [best.concept, advice.verdict(trap).concept]
    return [concept for concept in dict.fromkeys(ideas) if concept in CONCEPTS]


def is_confirmed(deep: Advice, answers: tuple[Move, ...], trap: Move) -> bool:
    """Whether a search at a much larger budget passes and fails the same moves."""
    if deep.view.is_passing:
        agrees = deep.move in answers and all(deep.grade(move) in SOUND_GRADES for move in answers)
    else:
        agrees = set(sound_moves(deep)) == set(answers)
    return agrees and is_trap(deep, trap)


def puzzle_of(advice: Advice, concept: str, trap: Move) -> Puzzle:
    view, answers = advice.view, sound_moves(advice)
    reason = advice.best.reason if advice.best.concept == concept else advice.verdict(trap).reason
    rating = rating_of(view, answers, loss_of(advice, trap))
    return Puzzle(position_id(view), concept, rating, answers, trap, reason, view.to_json())


def relabelled(coach: Coach, puzzle: Puzzle) -> Puzzle | None:
    """With today's concept and reason. None if the coach no longer gives the confirmed answers."""
    advice = coach.advise(puzzle.view)
    if set(sound_moves(advice)) != set(puzzle.answers) or not is_trap(advice, puzzle.trap):
        return None
    if not (ideas := ideas_of(advice, puzzle.trap)):
        return None
    return puzzle_of(advice, puzzle.concept if puzzle.concept in ideas else ideas[0], puzzle.trap)
