"""An exercise tells only the history that it needs."""

import pytest

from tests.course.test_checking import EXAMPLE, faults_of, shipped
from tutor.course.catalogue import site_course
from tutor.course.history import TRICKS, history_lines
from tutor.course.lesson import UNITS
from tutor.course.parsing import read_lesson
from tutor.web.lesson_page import exercise_json

COURSE = site_course()


def exercise(slug, name):
    return COURSE.lessons[slug].exercises[name]


def test_the_first_duck_comes_with_no_history_and_the_rest_is_a_tap_away():
    told = exercise_json(exercise("ducking", "stay-under"))["history"]
    assert told == {"lines": [], "lists_tricks": False, "has_more": True}


@pytest.mark.parametrize(
    ("parts", "lines"),
    [
        (["H"], ["Hearts still out: 4♥ 5♥ 6♥."]),
        (["queen"], ["The Q♠ is still out."]),
        (
            ["voids"],
            ["West has run out of clubs and hearts.", "East has run out of diamonds and hearts."],
        ),
        (["pass"], ["You passed the 9♣, Q♣ and Q♠ to North. North passed you the 10♣, K♣ and K♠."]),
    ],
)
def test_each_part_is_a_line_or_two(parts, lines):
    assert list(history_lines(exercise("throwing-in", "throw-in").position.view, parts)) == lines


def test_a_suit_is_told_in_the_shortest_way():
    early = exercise("safe-leads", "which-ace").position.view
    assert list(history_lines(early, ["D"])) == ["No diamond has been played."]
    late = exercise("exit-cards", "get-off-lead").position.view
    assert list(history_lines(late, ["D"])) == ["Nobody else has a diamond."]
    played = exercise("queen-catchers", "not-the-ace").position.view
    assert next(history_lines(played, ["D"])).startswith("Diamonds played: ")


def test_a_file_that_names_no_history_shows_it_all(tmp_path):
    (tmp_path / "mine.md").write_text(EXAMPLE.replace('history = ["queen"]\n', ""), "utf-8")
    told = exercise_json(read_lesson(tmp_path / "mine.md").exercises["under"])["history"]
    assert told["lists_tricks"] and not told["has_more"]


@pytest.mark.parametrize(
    ("bad", "problem"),
    [('history = ["H"]', "The words name the K♠"), ('history = ["spades"]', '"history" may list')],
)
def test_history_that_leaves_out_what_the_words_rest_on_is_a_fault(tmp_path, bad, problem):
    text = shipped("holding-the-queen").replace('history = ["S"]', bad)
    assert problem in " ".join(faults_of(tmp_path, text))


def test_every_shipped_exercise_chooses_and_no_long_table_comes_before_counting_is_taught():
    early = list(UNITS)[: list(UNITS).index(COURSE.lessons["counting"].unit)]
    for lesson in COURSE.everything:
        for each in lesson.exercises.values():
            finished = each.position.view.trick_number - 1
            if "history" in each.show and finished:
                assert "history" in each.table.values, (lesson.slug, each.name)
                is_long = TRICKS in each.history and finished > 4
                assert not (is_long and lesson.unit in early), (lesson.slug, each.name)
