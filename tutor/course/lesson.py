"""Lessons, tests and their exercises, as data."""

from dataclasses import dataclass

from tutor.course.markup import Block
from tutor.course.position import Position
from tutor.course.practice_rules.chance import Hope, Rule
from tutor.course.source import Table
from tutor.game.cards import Move
from tutor.game.levels import GOOD
from tutor.game.rules import Rules
from tutor.game.scoring import Totals
from tutor.game.seats import Seat

OWN = "own-"
"""Begins the name of each of a teacher's own lessons and units."""
PLACEMENT = "placement"
MOON_LESSON = "shooting-the-moon"
RULES_UNIT = "first-hand"
EXPERT_UNIT = "like-an-expert"
UNITS = {
    RULES_UNIT: "First hand",
    "staying-out-of-trouble": "Staying out of trouble",
    "the-queen": "The queen",
    "reading-the-table": "Reading the table",
    "the-moon": "The moon",
    "winning-games": "Winning games",
    "your-tables-rules": "Your table's rules",
    EXPERT_UNIT: "Like an expert",
}


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """`show` names what stands beside the cards. In a test, `lesson` teaches the answer.

    `history` names what it needs of the round so far. `with_jack` is a move or an answer for a
    table where the jack of diamonds counts, if he makes a difference, and `jack_why` says why.
    """

    table: Table
    name: str
    kind: str
    position: Position
    prompt: str
    hints: tuple[str, ...]
    right: str
    show: tuple[str, ...]
    history: tuple[str, ...]
    with_jack: tuple[str, ...]
    jack_why: str
    is_exception: bool
    lesson: str


@dataclass(frozen=True, kw_only=True)
class Question(Exercise):
    """`wrong` explains every choice but the answer."""

    ask: str
    choices: tuple[str, ...]
    answer: str
    wrong: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class CardExercise(Exercise):
    """A card to play, a pass to choose, or `length` tricks to play towards a goal.

    The first move in `wrong` is the tempting one. A wrong move is played out for `play_on`
    tricks. `arrives` are the cards that a pass brings.
    """

    by_rules: bool
    accept: tuple[Move, ...]
    wrong: dict[Move, str]
    goal: str
    length: int
    missed: str
    play_on: int
    shooter: Seat
    arrives: Move
    opponents: str

    def plays_after(self, tricks: int) -> int:
        """How many cards are down once that many tricks are over, the present one included."""
        return 4 * (self.position.view.trick_number - 1 + tricks)


@dataclass(frozen=True, kw_only=True)
class Practice:
    """A hand in which one of `concepts` comes up. With none, it is any guided hand.

    The goal is judged by `rule`, or without one by the coach's grades.
    """

    table: Table
    goal: str
    moment: str
    concepts: tuple[str, ...]
    rule: Rule | None
    directions: tuple[str, ...]
    is_passing: bool
    shooter: Seat
    scores: Totals
    rules: Rules
    opponents: str

    @property
    def level(self) -> str:
        """With its seed the bots repeat themselves, so the hand goes as when it was chosen."""
        return self.opponents if self.concepts else "beginner"

    @property
    def hope(self) -> Hope:
        if self.rule:
            return self.rule.hope
        return Hope.NO_MOON if self.shooter else Hope.FEW_POINTS

    @property
    def is_moon_try(self) -> bool:
        """The coach must then be free to advise the learner's own moon."""
        return self.hope is Hope.OWN_MOON

    @property
    def plans(self) -> dict[Seat, str]:
        return {self.shooter: "shoot"} if self.shooter else {}


@dataclass(frozen=True)
class Step:
    """Some text, then the exercise that it leads up to. The closing words have none."""

    blocks: tuple[Block, ...]
    exercise: Exercise | None


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A test is a lesson too: one try at each exercise, and no hints."""

    table: Table
    slug: str
    title: str
    summary: str
    unit: str
    order: int
    is_test: bool
    steps: tuple[Step, ...]
    practice: Practice | None

    @property
    def is_own(self) -> bool:
        return self.unit.startswith(OWN)

    @property
    def assumes_good_players(self) -> bool:
        """Whether an answer rests on the coach, at a table that the exercise does not name."""
        return any(
            isinstance(exercise, CardExercise)
            and not exercise.by_rules
            and exercise.opponents == GOOD
            for exercise in self.exercises.values()
        )

    @property
    def exercises(self) -> dict[str, Exercise]:
        return {step.exercise.name: step.exercise for step in self.steps if step.exercise}
