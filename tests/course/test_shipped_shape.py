"""What the shipped course promises beyond what `check-lessons` proves of any lesson."""

import re

import pytest

from tutor.coach.catalogue import CONCEPTS
from tutor.course.catalogue import site_course
from tutor.course.figures import shipped_figures
from tutor.course.lesson import PLACEMENT, RULES_UNIT, UNITS, CardExercise
from tutor.course.markup import Picture, Prose

COURSE = site_course()
LESSONS = list(COURSE.lessons.values())
# Our table seats four, so this one can only ask questions.
PLAYED = [lesson for lesson in LESSONS if lesson.slug != "three-or-five"]
PROMPT_LETTERS = 95
REPLY_WORDS = 50


def each(lessons):
    return pytest.mark.parametrize("lesson", lessons, ids=lambda lesson: lesson.slug)


def replies(exercise):
    return [exercise.right, *exercise.hints, *exercise.wrong.values()]


def test_every_file_can_be_read():
    assert [str(fault) for fault in COURSE.faults] == []


def test_every_unit_has_its_lessons_and_ends_in_a_test():
    units = [COURSE.in_unit(unit) for unit in UNITS]
    assert all(
        len(unit) > least for unit, least in zip(units, [7, 8, 5, 5, 4, 2, 4, 7], strict=True)
    )
    assert all(unit[-1].is_test for unit in units)


def test_every_concept_links_to_a_lesson():
    assert {concept.lesson for concept in CONCEPTS.values()} <= set(COURSE.lessons)


@each(PLAYED)
def test_a_card_is_played_before_a_second_paragraph(lesson):
    first = lesson.steps[0]
    assert sum(block.html.count("<p>") for block in first.blocks if isinstance(block, Prose)) == 1
    assert isinstance(first.exercise, CardExercise)


@each(LESSONS)
def test_a_lesson_has_three_exercises_and_a_card_picture(lesson):
    assert len(lesson.exercises) >= 3
    assert any(isinstance(block, Picture) for step in lesson.steps for block in step.blocks)


@each([lesson for lesson in PLAYED if lesson.unit != RULES_UNIT])
def test_a_strategy_lesson_ends_with_an_exception_and_a_practice_hand(lesson):
    assert list(lesson.exercises.values())[-1].is_exception
    assert lesson.practice.concepts


@each(COURSE.everything)
def test_the_words_fit_a_phone(lesson):
    for exercise in lesson.exercises.values():
        assert len(exercise.prompt) <= PROMPT_LETTERS, exercise.name
        assert max(len(text.split()) for text in replies(exercise)) <= REPLY_WORDS, exercise.name


@each([lesson for lesson in LESSONS if lesson.unit == RULES_UNIT])
def test_the_first_unit_uses_no_term_before_its_lesson_and_grades_no_strategy(lesson):
    order = list(COURSE.lessons)
    taught = order[: order.index(lesson.slug) + 1]
    texts = [
        block.html for step in lesson.steps for block in step.blocks if isinstance(block, Prose)
    ]
    for exercise in lesson.exercises.values():
        assert getattr(exercise, "by_rules", True)
        texts += [exercise.prompt, *replies(exercise)]
    words = re.sub("<.*?>", "", " ".join(texts))
    untaught = [term for term in COURSE.glossary.values() if term.lesson not in taught]
    assert [term.slug for term in untaught if term.pattern.search(words)] == []


def test_the_placement_test_asks_about_every_unit_but_the_last_two():
    asked = [
        COURSE.lessons[each.lesson].unit for each in COURSE.tests[PLACEMENT].exercises.values()
    ]
    assert list(dict.fromkeys(asked)) == list(UNITS)[:-2]


@pytest.mark.parametrize(
    ("chart", "falling"),
    [
        ("queen-guards", ["1", "2", "3", "4 or more"]),
        ("queen-passed", ["1", "2", "3", "4 or more"]),
        ("catcher-guards", ["1", "2", "3", "4 or more"]),
        ("catcher-sides", ["On your left", "On your right"]),
        ("queen-falls", ["Second club trick", "First diamond trick"]),
        (
            "someone-discards",
            ["Third diamond trick", "Second diamond trick", "First diamond trick"],
        ),
        ("moon-by-top-heart", ["7 to 10", "King", "Ace"]),
        ("queen-clues", ["No clue yet", "Threw another card", "Spared the ace or king"]),
        ("queen-clues", ["No clue yet", "Led a low spade", "Spared the ace or king"]),
        ("duck-clues", ["A lower card", "A higher loser"]),
    ],
)
def test_the_charts_have_the_shape_that_the_lessons_describe(chart, falling):
    percents = [shipped_figures()[chart].percents[label] for label in falling]
    assert percents == sorted(percents, reverse=True)
