"""The moments of a practice hand, and judging the learner by them.

A *moment* is a turn on which the lesson's idea can be used, and the coach's hint uses it.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from tutor.advisor.grades import Grade
from tutor.coach.concepts import concepts_that_fit
from tutor.coach.situation import Situation
from tutor.coach.verdict import Verdict
from tutor.course.lesson import Practice
from tutor.course.practice_rules.chance import Chance, Hope
from tutor.game.cards import Move
from tutor.game.hand import Hand
from tutor.game.seats import LEARNER
from tutor.game.view import View

Options: TypeAlias = Sequence[Verdict]
"""The coach's verdicts on the moves of one turn, the hint first."""


class PracticeTry(NamedTuple):
    """The learner's first try on a turn. Turn 0 is the pass, with `cards` as in "2C 9D QS"."""

    turn: int
    cards: str
    grade: Grade
    concept: str
    best_concept: str
    helped: bool

    @property
    def move(self) -> Move:
        return tuple(self.cards.split())


class Judged(NamedTuple):
    """A first try that counts. `played` is the move that stood. `right` uses the idea."""

    tried: PracticeTry
    is_used: bool
    played: Move
    right: Move
    why: str


def chance_by_rule(practice: Practice, view: View) -> Chance | None:
    """Needs no search. Once the points are gone, no card matters."""
    rule = practice.rule
    if not rule or view.is_passing != rule.is_passing or view.rules.scoring.is_settled(view.won):
        return None
    return rule.find(Situation(view))


def chance_at(practice: Practice, view: View, options: Options) -> Chance | None:
    is_named = options[0].concept in practice.concepts
    if practice.rule is None:
        is_due = is_named and view.is_passing == practice.is_passing
        return _chance_by_concepts(practice, view, options) if is_due else None
    # Any hand can play a winner. Only the search can tell that a moon is worth playing for.
    if practice.rule.hope is Hope.OWN_MOON and not is_named:
        return None
    return chance_by_rule(practice, view)


def _chance_by_concepts(practice: Practice, view: View, options: Options) -> Chance | None:
    """For a lesson with no rule, the coach's grades say which moves use the idea."""
    sound = {option.cards for option in options if option.is_sound}
    if not view.is_passing:
        return Chance(sound.__contains__, "") if len(sound) < len(options) else None

    def uses(move: Move) -> bool:
        """A pass has three cards, and a fault of another kind is no fault in this idea."""
        ideas = concepts_that_fit(view, options[0].cards, move)
        return move in sound or ideas.isdisjoint(practice.concepts)

    return Chance(uses, "")


def is_moment(practice: Practice, view: View, options: Options) -> bool:
    chance = chance_at(practice, view, options)
    return chance is not None and chance.uses(options[0].cards)


def moment_turns(practice: Practice, hand: Hand, options: Mapping[int, Options]) -> list[int]:
    """Among the turns that the learner has played, which are the keys of `options`."""
    return [
        view.turn_number
        for view, _ in _turns(hand, options)
        if is_moment(practice, view, options[view.turn_number])
    ]


def judge_tries(
    practice: Practice, hand: Hand, tries: Sequence[PracticeTry], options: Mapping[int, Options]
) -> list[Judged]:
    """By the first tries alone: what the cards then did makes no difference."""
    by_turn = {tried.turn: tried for tried in tries}
    judged = []
    for view, played in _turns(hand, options):
        tried, these = by_turn.get(view.turn_number), options[view.turn_number]
        if not tried or not (chance := chance_at(practice, view, these)):
            continue
        is_used = _uses(practice, chance, tried)
        right = next((o.cards for o in these if chance.beside.isdisjoint(o.cards)), these[0].cards)
        if _counts(chance, tried, is_used, these[0].cards, right):
            why = chance.reason_for(tried.move if is_used else right)
            judged.append(Judged(tried, is_used, played, right, why))
    return judged


def _uses(practice: Practice, chance: Chance, tried: PracticeTry) -> bool:
    if practice.rule is None and practice.is_passing:
        # The options hold only a few of the 286 passes, so the try's own verdict has a say.
        is_other_fault = tried.concept not in practice.concepts and chance.uses(tried.move)
        return tried.grade.is_sound or is_other_fault
    return chance.uses(tried.move)


def _counts(chance: Chance, tried: PracticeTry, is_used: bool, hint: Move, right: Move) -> bool:
    """Nobody is failed where the tip fails, or for a good card that the idea is not about."""
    if is_used:
        return chance.uses(hint) or tried.grade.is_sound
    if tried.move[0] in chance.beside:
        return chance.uses(hint) and not tried.grade.is_sound
    return chance.uses(right)


def _turns(hand: Hand, options: Mapping[int, Options]) -> Iterator[tuple[View, Move]]:
    for before, move in hand.decisions(LEARNER):
        view = before.view(LEARNER)
        if view.turn_number in options:
            yield view, move
