"""Puzzles for the last two units: those with the jack of diamonds, and those for an expert idea."""

from collections import Counter
from dataclasses import replace

from tutor.advisor.playout import play_out
from tutor.advisor.policy import policy_costs
from tutor.coach.catalogue import CONCEPTS
from tutor.course.expert_choices import Choice
from tutor.course.puzzles import Puzzle, position_id
from tutor.game.levels import GOOD
from tutor.game.rules import Rules
from tutor.game.seated import SeatedHand, seated_south
from tutor.game.seats import LEARNER
from tutor.game.view import View
from tutor.lab.coached_play import ordinary_hand
from tutor.lab.lesson_gains import first_chances
from tutor.lab.puzzles.finder import LEAST_POLICY_COST, Collection, PuzzleFinder
from tutor.lab.puzzles.labelling import (
    ideas_of,
    is_clear,
    is_confirmed,
    is_trap,
    puzzle_of,
    sound_moves,
)

EACH = 8
JACK_THEMES = [slug for slug, concept in CONCEPTS.items() if concept.needs_jack]
LESSON_OF_IDEA = {
    "big-spade-on-a-clue": "placing-cards",
    "sure-loser": "counting-a-hand",
    "strip-first": "throwing-in",
    "win-then-exit": "last-four-tricks",
    "wait-with-a-stopper": "who-pays",
    "duck-the-queen": "who-pays",
    "hearts-first": "hiding-a-moon",
}


def add_jack_puzzles(collection: Collection, seed: int, hands: int) -> None:
    jacks = Collection(0, JACK_THEMES, EACH)
    for puzzle in collection.puzzles.values():
        jacks.add(puzzle)
    finder = PuzzleFinder(jacks, seed, Rules(jack_of_diamonds=True))
    for number in range(hands):
        if not jacks.scarce:
            break
        finder.sift_hand(number)
    for puzzle in jacks.puzzles.values():
        collection.add(puzzle)


def add_expert_puzzles(finder: PuzzleFinder, hands: int) -> None:
    """Positions in which the idea's card is an answer, and the card of habit is the trap."""
    collection = finder.collection
    counts = Counter(puzzle.lesson for puzzle in collection.puzzles.values())
    for number in range(hands):
        wanted = {idea: slug for idea, slug in LESSON_OF_IDEA.items() if counts[slug] < EACH}
        if not wanted:
            break
        hand = play_out(ordinary_hand(number, finder.seed))
        for idea, before, choice in first_chances(hand, GOOD):
            view = seated_south(SeatedHand(before, before.turn)).view(LEARNER)
            is_new = idea in wanted and position_id(view) not in collection.puzzles
            if is_new and (puzzle := _puzzle_at(finder, view, choice)):
                collection.add(replace(puzzle, lesson=wanted[idea]))
                counts[wanted[idea]] += 1
                break


def _puzzle_at(finder: PuzzleFinder, view: View, choice: Choice) -> Puzzle | None:
    costs, trap = policy_costs(view), (choice.habit,)
    if costs[choice.habit] - costs[choice.idea] < LEAST_POLICY_COST:
        return None
    advice = finder.standard.advise(view)
    answers, concepts = sound_moves(advice), ideas_of(advice, trap)
    if not (concepts and (choice.idea,) in answers and is_clear(advice) and is_trap(advice, trap)):
        return None
    is_sure = is_confirmed(finder.deep.advise(view), answers, trap)
    return puzzle_of(advice, concepts[0], trap) if is_sure else None
