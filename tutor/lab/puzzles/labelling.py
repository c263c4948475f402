"""What makes a position a puzzle."""

from dataclasses import replace

from tutor.advisor.weights import advisor_version
from tutor.coach.advice import Advice
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.coach import Coach
from tutor.course.puzzles import MOON_TRY, Puzzle, position_id
from tutor.game.cards import Move
from tutor.lab.puzzles.difficulty import rating_of

NEAR_MISS = 0.75
MOST_SOUND_SHARE = 0.6
MOST_SOUND_PASSES = 10
# For each card of a move.
MOST_NEW_ANSWERS = 2
# Above this, advice for a learner who is kept away from the moon could differ.
MOON_CHANCE = 0.1
LOSES_OFTEN = 0.6


def sound_moves(advice: Advice) -> tuple[Move, ...]:
    """The advice first."""
    others = sorted(move for move in advice.evaluation.moves if move != advice.move)
    return (advice.move, *(move for move in others if advice.grade(move).is_sound))


def loss_of(advice: Advice, move: Move) -> float:
    return advice.evaluation.gap(move, advice.move).points


def is_trap(advice: Advice, move: Move) -> bool:
    return advice.grade(move).is_mistake and not _may_save_the_game(advice, move)


def _may_save_the_game(advice: Advice, move: Move) -> bool:
    """Such a move is never marked down once the advice all but loses, so its grade can jump."""
    mine, advised = advice.evaluation.compare(move, advice.move)
    return advised.loses_game > max(LOSES_OFTEN, mine.loses_game)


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
    """Whether a search at a much larger budget passes and fails the same cards.

    Passes lie too close together for that, so it must agree on the advice and find no mistake.
    """
    if deep.view.is_passing:
        agrees = deep.grade(answers[0]).is_sound and deep.move in answers
        agrees = agrees and not any(is_trap(deep, move) for move in answers)
    else:
        agrees = set(sound_moves(deep)) == set(answers)
    return agrees and is_trap(deep, trap)


def puzzle_of(advice: Advice, concept: str, trap: Move) -> Puzzle:
    view, answers = advice.view, sound_moves(advice)
    reason = advice.best.reason if advice.best.concept == concept else advice.verdict(trap).reason
    rating = rating_of(view, answers, loss_of(advice, trap))
    return Puzzle(
        position_id(view), concept, rating, answers, trap, reason, advisor_version(), view.to_json()
    )


def still_holds(puzzle: Puzzle, advice: Advice) -> bool:
    """A new puzzle must be well clear of every boundary. One that is kept may come nearer."""
    return (
        advice.verdict(puzzle.trap).is_surely_unsound
        and not _may_save_the_game(advice, puzzle.trap)
        and not advice.verdict(puzzle.answers[0]).is_surely_unsound
        and len(sound_moves(advice)) <= len(puzzle.answers) + MOST_NEW_ANSWERS * len(puzzle.trap)
    )


def relabelled(puzzle: Puzzle, standard: Coach, deep: Coach) -> Puzzle | None:
    """With today's answers, concept and reason, or None if it is no longer a puzzle.

    It is confirmed again only if the advice is not among its answers.
    """
    advice, trap = standard.advise(puzzle.view), puzzle.trap
    if not (still_holds(puzzle, advice) and (ideas := ideas_of(advice, trap))):
        return None
    is_new_advice = advice.move not in puzzle.answers
    if is_new_advice and not is_confirmed(deep.advise(advice.view), sound_moves(advice), trap):
        return None
    concept = puzzle.concept if puzzle.concept in ideas else ideas[0]
    return replace(puzzle_of(advice, concept, trap), lesson=puzzle.lesson)
