"""From a lesson file to a Lesson. docs/lessons.md gives the format."""

import re
from pathlib import Path
from typing import Any

from tutor.coach.catalogue import CONCEPTS
from tutor.course.goals import ANY, GOALS
from tutor.course.history import PARTS, WHOLE_HISTORY
from tutor.course.lesson import (
    PLACEMENT,
    RULES_UNIT,
    UNITS,
    CardExercise,
    Exercise,
    Lesson,
    Practice,
    Question,
    Step,
)
from tutor.course.markup import blocks_of
from tutor.course.position import POSITION_KEYS, cards_at, cards_in, loose_cards, read_position
from tutor.course.practice_rules import RULES
from tutor.course.questions import answer_name, is_about_other_table
from tutor.course.source import Fault, Table, read_front_matter
from tutor.english import listed
from tutor.errors import quoted
from tutor.game.cards import HAND_SIZE, PASS_SIZE, Move
from tutor.game.legality import checked_move
from tutor.game.levels import GOOD, TABLES
from tutor.game.rules import parse_rules
from tutor.game.scoring import parse_scores
from tutor.game.seats import HOLD, PASS_STEPS
from tutor.game.view import View
from tutor.game.words import card_names

NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
NAME_LIMIT = 40
RESERVED_SLUGS = ("next", PLACEMENT, *UNITS)
EXERCISE_MARK = re.compile(r"[ \t]*\{\{\s*exercise\s+(\S+?)\s*\}\}\s*")
OPPONENTS = ("W", "N", "E")
MOST_GOAL_TRICKS = 5
EXTRAS = ("points", "facts", "history")
SHARED_KEYS = (
    "kind",
    "prompt",
    "hint",
    "right",
    "wrong",
    "show",
    "history",
    "with_jack",
    "jack_why",
    "exception",
    "lesson",
)
KIND_KEYS = {
    "play": ("judge", "accept", "goal", "play_on", "shooter", "opponents"),
    "pass": ("judge", "accept", "arrives"),
    "goal": ("judge", "goal", "length", "missed", "play_on", "shooter"),
    "question": ("ask", "choices", "answer"),
}


def read_lesson(path: Path, is_test: bool = False) -> Lesson:
    """Raises the first Fault in the file's form. `checking` proves its content."""
    table = read_front_matter(path)
    _check_name(table, path.stem)
    if not is_test and path.stem in RESERVED_SLUGS:
        table.fail(f"The site uses the name {path.stem} for something else. Rename the file.")
    return lesson_in(
        table, path.stem, table.choice("unit", UNITS, "" if is_test else None), is_test
    )


def lesson_in(table: Table, slug: str, unit: str, is_test: bool) -> Lesson:
    table.allow("title", "summary", "unit", "order", "exercise", "practice")
    exercises = {
        name: _read_exercise(name, fields, unit, is_test)
        for name, fields in table.table("exercise").tables()
    }
    if not exercises:
        table.fail("A lesson needs at least one [exercise.NAME].")
    return Lesson(
        table=table,
        slug=slug,
        title=table.get("title", str),
        summary=table.get("summary", str),
        unit=unit,
        order=table.get("order", int, 0 if is_test else None),
        is_test=is_test,
        steps=_read_steps(table, exercises),
        practice=_read_practice(table.table("practice")) if "practice" in table.values else None,
    )


def _check_name(table: Table, name: str) -> None:
    if not NAME.fullmatch(name) or len(name) > NAME_LIMIT:
        table.fail(
            f"{quoted(name)} will not do as a name. Use up to {NAME_LIMIT} small letters, digits "
            "and hyphens."
        )


def _read_steps(table: Table, exercises: dict[str, Exercise]) -> tuple[Step, ...]:
    source, unplaced = table.source, dict(exercises)
    steps, text = [], ""
    for number, line in enumerate(source.body.split("\n"), source.body_line):
        if mark := EXERCISE_MARK.fullmatch(line):
            if mark[1] not in unplaced:
                problem = "is placed twice" if mark[1] in exercises else "is not defined above"
                raise Fault(source.path, number, f"The exercise {quoted(mark[1])} {problem}.")
            steps.append(Step(blocks_of(text, table), unplaced.pop(mark[1])))
            text = ""
        else:
            text += line + "\n"
    for name, exercise in unplaced.items():
        exercise.table.fail(f"The text has no line {{{{exercise {name}}}}}.")
    return (*steps, Step(blocks_of(text, table), None))


def _read_exercise(name: str, table: Table, unit: str, is_test: bool) -> Exercise:
    _check_name(table, name)
    kind = table.choice("kind", KIND_KEYS)
    table.allow(*SHARED_KEYS, *POSITION_KEYS, *KIND_KEYS[kind])
    if is_test and kind == "goal":
        table.fail("A test asks for one decision at a time, so it has no goals.", "kind")
    show = table.texts("show", False) if "show" in table.values else EXTRAS
    if not set(show) <= set(EXTRAS):
        table.fail(f'"show" may list {listed(EXTRAS)}.', "show")
    history = table.texts("history", False) if "history" in table.values else WHOLE_HISTORY
    if not set(history) <= set(PARTS):
        table.fail(f'"history" may list {listed(PARTS)}.', "history")
    is_elsewhere = is_about_other_table(table.get("ask", str, ""))
    shared: dict[str, Any] = {
        "table": table,
        "name": name,
        "kind": kind,
        "position": loose_cards(table) if is_elsewhere else read_position(table),
        "prompt": table.get("prompt", str),
        "hints": table.texts("hint", required=not is_test),
        "right": table.get("right", str),
        "show": show,
        "history": history,
        "jack_why": table.get("jack_why", str, ""),
        "is_exception": table.get("exception", bool, False),
        "lesson": table.get("lesson", str, None if is_test else ""),
    }
    if kind == "question":
        return _read_question(table, shared)
    judge = table.choice("judge", ("rules", "coach"), "rules" if unit == RULES_UNIT else "coach")
    return _read_card_exercise(table, shared, judge == "rules")


def _read_question(table: Table, shared: dict[str, Any]) -> Question:
    choices = tuple(table.get("choices", str).split())
    table.parsed(lambda: [answer_name(choice) for choice in choices], "choices")
    if len(set(choices)) != len(choices) or len(choices) < 2:
        table.fail("Give two or more different choices.", "choices")
    answer = table.choice("answer", choices)
    texts, others = table.table("wrong"), [choice for choice in choices if choice != answer]
    texts.allow(*others, "other")
    wrong = {
        choice: texts.get(choice if choice in texts.values else "other", str) for choice in others
    }
    with_jack = tuple(table.get("with_jack", str, "").split())
    table.parsed(lambda: [answer_name(each) for each in with_jack], "with_jack")
    return Question(
        **shared,
        with_jack=with_jack,
        ask=table.get("ask", str),
        choices=choices,
        answer=answer,
        wrong=wrong,
    )


def _read_card_exercise(table: Table, shared: dict[str, Any], by_rules: bool) -> CardExercise:
    kind, view = shared["kind"], shared["position"].view
    if view.is_passing != (kind == "pass"):
        table.fail(
            'A pass needs a "direction" and no "passed". Any other kind comes after the pass.',
            "kind",
        )
    if not view.is_my_turn:
        table.fail("It is not South's turn.", "tricks")
    tricks_left = HAND_SIZE - view.trick_number + 1
    lists_moves = kind == "play" or (kind == "pass" and not by_rules)
    texts = table.table("wrong")
    arrives = cards_at(table, "arrives", "")
    if arrives and not len(arrives) == len(view.unseen.intersection(arrives)) == PASS_SIZE:
        table.fail("Three different cards arrive, from outside South's hand.", "arrives")
    lengths = range(1, min(tricks_left, MOST_GOAL_TRICKS) + 1)
    with_jack = cards_at(table, "with_jack", "")
    return CardExercise(
        **shared,
        with_jack=with_jack and table.parsed(lambda: checked_move(view, with_jack), "with_jack"),
        opponents=table.choice("opponents", TABLES, GOOD),
        by_rules=by_rules,
        accept=tuple(
            move
            for text in table.texts("accept", required=lists_moves)
            for move in _moves(table, view, text, "accept")
        ),
        wrong={
            move: texts.get(key, str).replace("{card}", card_names(move))
            for key in texts.values
            for move in _moves(texts, view, key, key)
        },
        goal=table.choice("goal", GOALS, None if kind == "goal" else ANY),
        length=table.number("length", lengths, None if kind == "goal" else 1),
        missed=table.get("missed", str, ""),
        play_on=table.number("play_on", range(tricks_left + 1), 1),
        shooter=table.choice("shooter", OPPONENTS, ""),
        arrives=arrives,
    )


def _moves(table: Table, view: View, text: str, key: str) -> list[Move]:
    """One pass of three cards, or any number of cards to play."""
    cards = cards_in(table, text, key)
    moves = [cards] if view.is_passing else [(card,) for card in cards]
    return table.parsed(lambda: [checked_move(view, move) for move in moves], key)


def _read_practice(table: Table) -> Practice:
    table.allow(
        "goal",
        "moment",
        "concepts",
        "rule",
        "passing",
        "direction",
        "shooter",
        "scores",
        "rules",
        "opponents",
    )
    concepts = table.texts("concepts", required=False)
    if unknown := [concept for concept in concepts if concept not in CONCEPTS]:
        table.fail(f"The coach has no concept {quoted(unknown[0])}.", "concepts")
    is_passing = table.get("passing", bool, False)
    rule = RULES.get(table.choice("rule", RULES, ""))
    if rule and not concepts:
        table.fail('A "rule" needs "concepts": the ideas that the coach may speak of.', "rule")
    if rule and rule.is_passing != is_passing:
        table.fail(f"This rule needs passing = {str(rule.is_passing).lower()}.", "rule")
    allowed = tuple(way for way in PASS_STEPS if way != HOLD or not is_passing)
    directions = table.texts("direction", required=False) or allowed
    if not set(directions) <= set(allowed):
        table.fail(f'"direction" may list {listed(allowed)}.', "direction")
    scores = table.parsed(lambda: parse_scores(table.values.get("scores")), "scores")
    rules = table.parsed(lambda: parse_rules(table.values.get("rules")), "rules")
    if rules.winners(scores):
        table.fail("With these scores the game is already over.", "scores")
    return Practice(
        table=table,
        goal=table.get("goal", str),
        moment=table.get("moment", str, None if concepts else ""),
        concepts=concepts,
        rule=rule,
        directions=directions,
        is_passing=is_passing,
        shooter=table.choice("shooter", OPPONENTS, ""),
        scores=scores,
        rules=rules,
        opponents=table.choice("opponents", TABLES, GOOD),
    )
