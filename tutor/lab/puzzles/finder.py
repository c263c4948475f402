"""Sifts self-play for puzzles. Each sieve costs about ten times the one before it."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.advisor.budget import DEEP, QUICK, STANDARD
from tutor.advisor.grades import GOOD_BELOW
from tutor.advisor.playout import play_out
from tutor.advisor.policy import policy_costs
from tutor.coach.advice import Advice
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.coach import Coach
from tutor.coach.concepts import concepts_that_fit
from tutor.coach.tips import tip_move
from tutor.course.puzzles import Puzzle
from tutor.game.cards import Move, in_order
from tutor.game.legality import legal_cards
from tutor.game.rules import DEFAULT_RULES, Rules
from tutor.game.seats import LEARNER
from tutor.game.view import View
from tutor.lab.coached_play import LATE_EVERY, ordinary_hand
from tutor.lab.puzzles.difficulty import SIMPLE_RULES, always_duck, rules_that_solve
from tutor.lab.puzzles.labelling import (
    MOST_SOUND_SHARE,
    ideas_of,
    is_clear,
    is_confirmed,
    is_trap,
    loss_of,
    puzzle_of,
    relabelled,
    sound_moves,
)

FEWEST, MOST = 5, 70
# A pass takes longest to confirm, and a hand has only one.
MOST_PASSES = 12
# What one simple rule may solve: of a concept's puzzles, and of the whole collection.
MOST_BY_ONE_RULE, MOST_SHARE_BY_ONE_RULE = 20, 0.42
LEAST_POLICY_COST = 1.3
TRAPS_TRIED = 3
THEMES = [slug for slug, concept in CONCEPTS.items() if not concept.needs_jack]


class Collection:
    """The puzzles so far, and the room that is left for each concept."""

    def __init__(self, size: int, themes: Sequence[str] = THEMES, fewest: int = FEWEST) -> None:
        self.size, self.themes, self.fewest = size, themes, fewest
        self.puzzles: dict[str, Puzzle] = {}
        self.counts: Counter[str] = Counter()
        self.solved_by: Counter[tuple[str, str]] = Counter()

    def add(self, puzzle: Puzzle) -> None:
        if puzzle.id not in self.puzzles:
            self.puzzles[puzzle.id] = puzzle
            self.counts[puzzle.concept] += 1
            rules = rules_that_solve(puzzle.view, puzzle.answers)
            self.solved_by.update((puzzle.concept, rule) for rule in rules)

    @property
    def scarce(self) -> set[str]:
        return {concept for concept in self.themes if self.counts[concept] < self.fewest}

    def wanted(self, rules: Sequence[str] = (), is_pass: bool = False) -> set[str]:
        """The concepts with room for a puzzle that these simple rules solve."""
        too_simple = any(self._solved(rule) >= MOST_SHARE_BY_ONE_RULE * self.size for rule in rules)
        if too_simple or len(self.puzzles) >= self.size:
            return self.scarce
        full = {c for c in self.themes for r in rules if self.solved_by[c, r] >= MOST_BY_ONE_RULE}
        most = MOST_PASSES if is_pass else MOST
        return {concept for concept in self.themes if self.counts[concept] < most} - full

    def concept_for(self, advice: Advice, trap: Move) -> str | None:
        """A puzzle goes under its trap's concept only while that concept is scarce."""
        if not is_trap(advice, trap) or not (ideas := ideas_of(advice, trap)):
            return None
        view = advice.view
        wanted = self.wanted(rules_that_solve(view, sound_moves(advice)), view.is_passing)
        fitting = [c for c in ideas if c in self.scarce] + [c for c in ideas[:1] if c in wanted]
        return fitting[0] if fitting else None

    def summary(self) -> str:
        lines = [f"{len(self.puzzles)} puzzles."]
        lines += (f'"{rule}" solves {self._solved(rule)}.' for rule in SIMPLE_RULES)
        lines += (f"{self.counts[concept]:5} {concept}" for concept in CONCEPTS)
        return "\n".join(lines)

    def _solved(self, rule: str) -> int:
        return sum(self.solved_by[concept, rule] for concept in self.themes)


class PuzzleFinder:
    def __init__(self, collection: Collection, seed: int, rules: Rules = DEFAULT_RULES) -> None:
        self.collection, self.seed, self.rules = collection, seed, rules
        self.quick, self.standard, self.deep = map(Coach, (QUICK, STANDARD, DEEP))

    def keep_if_it_holds(self, old: Puzzle) -> None:
        if puzzle := relabelled(old, self.standard, self.deep):
            self.collection.add(puzzle)

    def sift_hand(self, number: int) -> None:
        """At most one puzzle a hand, since the next trick often asks the same thing again."""
        for view in self._positions(number):
            if puzzle := self._puzzle_at(view):
                self.collection.add(puzzle)
                return

    def _positions(self, number: int) -> list[View]:
        """Half of the hands that come late in a game are under house rules."""
        is_house = number % (2 * LATE_EVERY) == LATE_EVERY - 1
        house_rules = replace(self.rules, moon="subtract", queen_breaks_hearts=False)
        dealt = ordinary_hand(number, self.seed, house_rules if is_house else self.rules)
        views = [hand.view(LEARNER) for hand, _ in play_out(dealt).decisions(LEARNER)]
        random.Random(f"{self.seed} {number}").shuffle(views)
        return [view for view in views if len(legal_cards(view)) > 1]

    def _puzzle_at(self, view: View) -> Puzzle | None:
        collection = self.collection
        # A quick search is too noisy to call any pass a mistake.
        sieve = self.standard if view.is_passing else self.quick
        if not self._is_promising(view) or not is_clear(first := sieve.advise(view)):
            return None
        trap = next((t for t in self._traps(first) if collection.concept_for(first, t)), None)
        if trap is None or not is_clear(advice := self.standard.advise(view)):
            return None
        concept = collection.concept_for(advice, trap)
        if concept and is_confirmed(self.deep.advise(view), sound_moves(advice), trap):
            return puzzle_of(advice, concept, trap)
        return None

    def _is_promising(self, view: View) -> bool:
        """By the policy and the facts alone, with no search."""
        if view.is_passing:
            taught = tip_move(view)
            pairs = [(taught, worse) for worse in _one_card_changed(view, taught)]
            pairs += [(better, worse) for worse, better in pairs]
            wanted = self.collection.wanted(is_pass=True)
        else:
            costs = policy_costs(view)
            best = (min(costs, key=costs.__getitem__),)
            pairs = [(best, (card,)) for card, cost in costs.items() if cost >= LEAST_POLICY_COST]
            sound = [(card,) for card, cost in costs.items() if cost < GOOD_BELOW]
            if len(sound) > MOST_SOUND_SHARE * len(costs):
                return False
            wanted = self.collection.wanted(rules_that_solve(view, sound))
        return any(concepts_that_fit(view, *pair) & wanted for pair in pairs)

    def _traps(self, advice: Advice) -> list[Move]:
        """What a learner might play instead: the course's tip, a simple rule, a close second."""
        view, scarce = advice.view, self.collection.scarce
        habits = [tip_move(view), always_duck(view)]
        if view.is_passing:
            others = list(_one_card_changed(view, advice.move))
        else:
            others = sorted(advice.evaluation.moves, key=lambda move: loss_of(advice, move))
            others = [move for move in others if is_trap(advice, move)]
        rare = [move for move in others if concepts_that_fit(view, advice.move, move) & scarce]
        return list(dict.fromkeys([*habits, *rare[:TRAPS_TRIED], *others[:1]]))


def _one_card_changed(view: View, passed: Move) -> Iterator[Move]:
    for spare in (card for card in view.hand if card not in passed):
        for kept in passed:
            yield in_order({*passed, spare} - {kept})
