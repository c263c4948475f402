import random
from collections import Counter
from dataclasses import replace

import pytest

from tutor.advisor.budget import STANDARD
from tutor.cli import main
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.coach import Coach
from tutor.coach.situation import Situation
from tutor.course.puzzles import MOON_TRY, position_id, read_puzzles, shipped_puzzles, write_puzzles
from tutor.game.legality import checked_move
from tutor.lab.expert_ideas import IDEAS
from tutor.lab.puzzles.difficulty import SIMPLE_RULES
from tutor.lab.puzzles.labelling import still_holds
from tutor.lab.puzzles.later_units import LESSON_OF_IDEA

PUZZLES = list(shipped_puzzles().values())
SAMPLE = random.Random(6).sample(PUZZLES, 40)
STALE = "Run: hearts-tutor find-puzzles --update tutor/course/puzzles.jsonl"


@pytest.fixture(scope="module")
def coach():
    return Coach(STANDARD)


def test_a_thousand_puzzles_cover_every_concept():
    counts = Counter(puzzle.concept for puzzle in PUZZLES)
    assert len(PUZZLES) >= 1000
    assert set(counts) == set(CONCEPTS)
    assert min(counts.values()) >= 3


def test_the_jack_counts_in_his_own_puzzles_and_in_no_others():
    assert all(p.view.rules.jack_of_diamonds == CONCEPTS[p.concept].needs_jack for p in PUZZLES)


def test_an_expert_lessons_puzzles_are_solved_by_its_idea():
    counts = Counter(puzzle.lesson for puzzle in PUZZLES)
    assert all(counts[lesson] >= 3 for lesson in LESSON_OF_IDEA.values())
    for puzzle in (puzzle for puzzle in PUZZLES if puzzle.lesson):
        names = [name for name, lesson in LESSON_OF_IDEA.items() if lesson == puzzle.lesson]
        choices = filter(None, (IDEAS[name].choice(Situation(puzzle.view)) for name in names))
        assert any((idea,) in puzzle.answers and (habit,) == puzzle.trap for idea, habit in choices)


def test_every_puzzle_is_a_possible_view_with_legal_answers():
    for puzzle in PUZZLES:
        view = puzzle.view
        assert (view.seat, position_id(view)) == ("S", puzzle.id)
        assert puzzle.answers and puzzle.reason and puzzle.trap not in puzzle.answers
        assert all(checked_move(view, move) == move for move in (*puzzle.answers, puzzle.trap))


def test_there_are_puzzles_for_beginners_and_for_club_players():
    bands = Counter(min(max(puzzle.rating // 200, 4), 8) for puzzle in PUZZLES)
    assert all(bands[band] >= 30 for band in range(4, 9))


@pytest.mark.parametrize("name", SIMPLE_RULES)
def test_a_simple_rule_solves_well_under_half(name):
    solved = sum(SIMPLE_RULES[name](puzzle.view) in puzzle.answers for puzzle in PUZZLES)
    assert 0 < solved < 0.45 * len(PUZZLES)


def test_the_coach_bears_out_a_sample(coach):
    advised = [(puzzle, coach.advise(puzzle.view)) for puzzle in SAMPLE]
    assert all(still_holds(puzzle, advice) for puzzle, advice in advised), STALE
    same_idea = [p.concept in (a.best.concept, a.verdict(p.trap).concept) for p, a in advised]
    assert sum(same_idea) >= 0.85 * len(SAMPLE), STALE


def test_answers_hold_on_other_deals_and_for_a_learner_kept_from_the_moon(coach):
    for puzzle in SAMPLE:
        advice = coach.advise(puzzle.view, seed=99, moon_limit=puzzle.concept != MOON_TRY)
        assert not advice.verdict(puzzle.answers[0]).is_surely_unsound
        assert not advice.verdict(puzzle.trap).is_surely_sound


def test_the_same_seed_finds_the_same_puzzles(tmp_path):
    for name in "ab":
        assert main(["find-puzzles", str(tmp_path / name), "--count", "2", "--hands", "5"]) == 0
    assert read_puzzles(tmp_path / "a") == read_puzzles(tmp_path / "b") != {}


def test_an_update_mends_a_label_and_drops_a_puzzle_whose_trap_is_sound(tmp_path):
    file, (mislabelled, wrong) = tmp_path / "puzzles", SAMPLE[:2]
    damaged = [
        replace(mislabelled, concept="gone", reason=""),
        replace(wrong, trap=wrong.answers[0]),
    ]
    write_puzzles(damaged, file)
    assert main(["find-puzzles", str(file), "--update", "--hands", "0"]) == 0
    (kept,) = read_puzzles(file).values()
    assert kept.id == mislabelled.id and kept.concept in CONCEPTS and kept.reason


def test_a_file_of_something_else_is_refused_untouched(tmp_path, capsys):
    (file := tmp_path / "notes").write_text("[1]\n")
    assert main(["find-puzzles", str(file), "--update"]) == 1
    assert "Cannot keep puzzles" in capsys.readouterr().err
    assert file.read_text() == "[1]\n"
