"""`check-lessons` passes the course and the manual's example, and fails a broken lesson."""

import re
from functools import lru_cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.analyst.analyst import Analyst
from tutor.cli import main
from tutor.coach.coach import Coach
from tutor.course.attempts import reply_to_move
from tutor.course.catalogue import read_course
from tutor.course.checking import course_faults
from tutor.course.parsing import read_lesson
from tutor.paths import resource_folder

MANUAL = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```markdown\n(.*?)```", MANUAL, re.DOTALL)[1]
judge = Analyst().verdict
advise = lru_cache(Coach().advise)


def shipped(slug):
    return (resource_folder("lessons") / f"{slug}.md").read_text(encoding="utf-8")


def faults_of(folder, text):
    (folder / "mine.md").write_text(text, encoding="utf-8")
    return [str(fault) for fault in course_faults(read_course(folder), advise)]


def test_the_shipped_course_has_no_fault(capsys):
    status = main(["check-lessons"])
    assert (status, capsys.readouterr().out.count("\n")) == (0, 1)


def test_the_example_in_the_manual_is_proved_and_can_be_played(tmp_path):
    assert faults_of(tmp_path, EXAMPLE) == []
    exercise = read_lesson(tmp_path / "mine.md").steps[0].exercise
    assert reply_to_move(exercise, [], exercise.accept[0], judge).outcome == "right"
    wrong = reply_to_move(exercise, [], ("KS",), judge)
    assert wrong.outcome == "wrong"
    assert wrong.text.endswith("In this deal, you take 13 points.")


def test_the_command_fails_on_a_broken_lesson(tmp_path, capsys):
    (tmp_path / "mine.md").write_text(EXAMPLE.replace('accept = "3S"', 'accept = "KS"'), "utf-8")
    assert main(["check-lessons", str(tmp_path)]) == 1
    assert re.search(
        r'mine\.md:\d+: The coach grades "KS" (mistake|blunder)', capsys.readouterr().out
    )


def test_a_folder_without_lessons_is_an_error(tmp_path, capsys):
    assert main(["check-lessons", str(tmp_path / "nothing")]) == 1
    assert "There are no lessons" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("slug", "good", "bad", "problem"),
    [
        ("", 'accept = "3S"', 'accept = "3S KS"', "cannot be accepted"),
        ("", 'accept = "3S"', 'accept = "KS"', "must be accepted"),
        ("", 'accept = "3S"', 'accept = "6H"', "you must play one of them"),
        ("", "wrong.KS =", "wrong.3S =", "must be a clear mistake"),
        ("", 'hand = "', 'hand = "2C ', "more than once"),
        ("", 'others.W = "', 'others.W = "2C ', "West cannot hold the 2♣"),
        ("", 'right = "Your 3♠', 'right = "Your 8♠', 'does not show "Your 8♠"'),
        ("", 'kind = "play"', 'kind = "bid"', '"kind" must be'),
        ("", "order = 9", "order = nine", "Bad TOML"),
        ("", "order = 9", "ordre = 9", 'no key "ordre"'),
        ("", '["queen-catcher"]', '["queen-catching"]', "no concept"),
        ("", "(/lessons/ducking)", "(/lessons/diving)", "leads nowhere"),
        ("", "{{cards KS", "{{cards KX", "Not a card"),
        ("", "{{cards KS AS", "{{chart pies", "no chart"),
        ("", "{{exercise under}}", "{{exercise over}}", "not defined"),
        ("tricks", 'accept = "8S"', 'accept = "8S KS"', 'meet the goal are "8S"'),
        ("tricks", 'ask = "trick-winner"', 'ask = "cannot-hold TC"', "in plain sight"),
        ("passing", 'answer = "E"', 'answer = "E "', '"answer" must be'),
    ],
)
def test_a_fault_names_its_file_and_line(tmp_path, slug, good, bad, problem):
    text = shipped(slug) if slug else EXAMPLE
    line = text[: text.index(good)].count("\n") + 1
    faults = faults_of(tmp_path, text.replace(good, bad, 1))
    assert any(f"mine.md:{line}: " in fault and problem in fault for fault in faults), faults


@pytest.mark.parametrize(
    ("slug", "good", "bad", "problem"),
    [
        ("passing", 'direction = "right"', 'direction = "across"', "gives N, not just E"),
        (
            "tricks",
            'hand = "TD AD"',
            'hand = "TD AD"\nplay_on = 9',
            '"play_on" must be from 0 to 2',
        ),
        ("tricks", 'goal = "win"\nlength', 'goal = "lose"\nlength', "No way of playing"),
        ("tricks", "wrong.AS =", "# ", "Nothing explains the A♠"),
        ("ducking", 'goal = "no-points"', 'goal = "moon"', "misses the goal"),
        ("", "{{exercise under}}", "", "has no line {{exercise under}}"),
    ],
)
def test_content_that_is_not_true_is_a_fault(tmp_path, slug, good, bad, problem):
    text = shipped(slug) if slug else EXAMPLE
    assert problem in " ".join(faults_of(tmp_path, text.replace(good, bad, 1)))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_lesson_saved_on_windows_reads_the_same(tmp_path, encoding):
    path = tmp_path / "mine.md"
    path.write_text(EXAMPLE, encoding="utf-8")
    clean = [step.blocks for step in read_lesson(path).steps]
    path.write_bytes(EXAMPLE.replace("\n", "\r\n").encode(encoding))
    assert [step.blocks for step in read_lesson(path).steps] == clean


def test_html_in_a_lesson_stays_text(tmp_path):
    (tmp_path / "mine.md").write_text(EXAMPLE + "\n<script>x</script>\n", encoding="utf-8")
    assert "&lt;script&gt;" in read_lesson(tmp_path / "mine.md").steps[-1].blocks[-1].html


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(["tricks", "passing", "moon-and-game-end"]),
    st.integers(0, 10_000),
    st.sampled_from(['""', "0", "-1", "true", "[]", "[1]", "{}", '"S"', '"W: "', '"AS AS"', '" "']),
)
def test_any_value_gives_a_lesson_or_a_fault_with_its_line(tmp_path_factory, slug, pick, value):
    lines = shipped(slug).split("\n")
    settable = [at for at, line in enumerate(lines) if " = " in line]
    at = settable[pick % len(settable)]
    lines[at] = f"{lines[at].split(' = ')[0]} = {value}"
    faults = faults_of(tmp_path_factory.mktemp("lessons"), "\n".join(lines))
    assert all(re.search(r"mine\.md:\d+: \S", fault) for fault in faults)
