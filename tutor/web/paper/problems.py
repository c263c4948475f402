"""Exercises and puzzles for a pencil, each with its answer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tutor.course.attempts import Judge, jack_note, model_line, solution
from tutor.course.lesson import CardExercise, Exercise, Question
from tutor.course.position import cards_in
from tutor.course.puzzles import Puzzle
from tutor.course.questions import answer_name, is_about_other_table
from tutor.english import listed
from tutor.game.cards import Move
from tutor.game.levels import GOOD, TABLES
from tutor.game.seats import LEARNER
from tutor.game.tricks import Trick
from tutor.game.words import card_name, card_names
from tutor.web.paper.diagram import Diagram, diagram_of

TASKS = {
    "play": "Circle one card.",
    "pass": "Circle three cards.",
    "goal": "Circle the card that you play now. What is your plan after that?",
    "question": "Circle one:",
}
JACK_WARNING = "Answer as if the J♦ were an ordinary card."
NO_LINE = "No way to the goal was found."


@dataclass(frozen=True, kw_only=True)
class Answer:
    """`line` is a goal played out. `others` are further notes, each with its label."""

    solution: str
    why: str
    line: tuple[Trick, ...] = ()
    others: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Problem:
    prompt: str
    task: str
    diagram: Diagram
    answer: Answer
    hand_label: str = "Your hand"
    choices: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()


def exercise_problem(exercise: Exercise, judge: Judge, plays_jack: bool) -> Problem:
    view, show, history = exercise.position.view, exercise.show, exercise.history
    ask, choices = (exercise.ask, exercise.choices) if isinstance(exercise, Question) else ("", ())
    is_elsewhere = is_about_other_table(ask)
    return Problem(
        prompt=re.sub(r"^Tap\b", "Find", exercise.prompt),
        task=TASKS[exercise.kind],
        diagram=Diagram(view.hand) if is_elsewhere else diagram_of(view, show, history, ask),
        answer=_answer(exercise, judge, plays_jack),
        hand_label="" if is_elsewhere else "Your hand",
        choices=tuple(map(answer_name, choices)),
        remarks=tuple(_remarks(exercise, plays_jack)),
    )


def _remarks(exercise: Exercise, plays_jack: bool) -> Iterator[str]:
    if isinstance(exercise, CardExercise) and exercise.opponents != GOOD:
        yield f"The other three are {TABLES[exercise.opponents]}."
    if plays_jack and exercise.with_jack:
        yield JACK_WARNING


def _answer(exercise: Exercise, judge: Judge, plays_jack: bool) -> Answer:
    line: tuple[Trick, ...] = ()
    why = exercise.right
    if isinstance(exercise, CardExercise) and exercise.kind == "goal":
        line = model_line(exercise, judge)
        own = [card_name(card) for trick in line for seat, card in trick.plays if seat == LEARNER]
        words = f"One way: play the {', then the '.join(own)}." if own else NO_LINE
        why = why.replace("{card}", own[-1] if own else "card")
    else:
        words = solution(exercise)
        if isinstance(exercise, CardExercise) and exercise.accept:
            why = why.replace("{card}", card_names(exercise.accept[0]))
    if plays_jack:
        why = f"{why} {jack_note(exercise)}".strip()
    return Answer(solution=words, why=why, line=line, others=tuple(_others(exercise)))


def _others(exercise: Exercise) -> Iterator[tuple[str, str]]:
    if isinstance(exercise, Question):
        for text in dict.fromkeys(exercise.wrong.values()):
            choices = (choice for choice, why in exercise.wrong.items() if why == text)
            yield f"Not {listed((f'“{answer_name(each)}”' for each in choices), 'or')}.", text
    elif isinstance(exercise, CardExercise):
        yield from _other_moves(exercise)
    if exercise.hints:
        yield "Hint:", " ".join(exercise.hints)


def _other_moves(exercise: CardExercise) -> Iterator[tuple[str, str]]:
    """Cards that share an explanation in the file share a line here."""
    written, is_pass = exercise.table.table("wrong"), exercise.kind == "pass"
    if is_pass and exercise.accept[1:]:
        yield "Also sound:", f"{_passes(exercise.accept[1:])}."
    for key in written.values:
        if cards := cards_in(written, key, key):
            names = card_names(cards, "and" if is_pass else "or")
            yield f"Not the {names}.", exercise.wrong[cards if is_pass else cards[:1]]
    if exercise.missed:
        yield "If the goal is missed:", exercise.missed


def _passes(passes: Iterable[Move]) -> str:
    return ", or ".join("\xa0".join(map(card_name, cards)) for cards in passes)


def puzzle_problem(puzzle: Puzzle) -> Problem:
    view, (best, *sound) = puzzle.view, puzzle.answers
    kind = "pass" if view.is_passing else "play"
    others = [("The tempting mistake:", f"{card_names(puzzle.trap)}.")]
    if sound:
        moves = _passes(sound) if view.is_passing else card_names(sum(sound, ()))
        others.insert(0, ("Also sound:", f"{moves}."))
    verb = "lead" if kind == "play" and not view.trick else kind
    return Problem(
        prompt=f"What do you {verb}?",
        task=TASKS[kind],
        diagram=diagram_of(view),
        answer=Answer(
            solution=f"{verb.title()} the {card_names(best)}.",
            why=puzzle.reason,
            others=tuple(others),
        ),
    )
