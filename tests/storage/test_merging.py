"""A little progress on a new device must never displace a lot."""

import pytest

from tests.storage.helpers import export, file_of, lines_of, load, sign_in, sign_up
from tests.storage.test_transfer import SAMPLE
from tests.training.helpers import answer, next_task, solve
from tutor.course.catalogue import site_course
from tutor.study.attempts import rating_after

COURSE = site_course()


def give(client, lesson, day, answers):
    """Loads a go at a lesson or test. An answer of None leaves that exercise out."""
    when = f"2030-01-{day:02}T12:00:00+00:00"
    rows = [
        {"table": "exercise_progress", "lesson": lesson.slug, "exercise": name, "attempts": 1}
        | {"right_first_time": right, "solved_at": when if right else None, "updated_at": when}
        for name, right in zip(lesson.exercises, answers, strict=False)
        if right is not None
    ]
    dates = dict.fromkeys(["completed_at", "moment_met_at", "goal_met_at"]) | {"updated_at": when}
    rows.append({"table": "lesson_progress", "slug": lesson.slug} | dates)
    file = file_of([lines_of(SAMPLE)[0], *rows, {"table": "end", "rows": len(rows)}])
    assert load(client, file).status_code == 303


def column(client, name):
    return [line[name] for line in lines_of(export(client)) if name in line]


@pytest.fixture(params=["signing in", "importing"])
def join(request):
    """Gives the second device the first one's progress."""

    def by_account(first, second):
        sign_up(first)
        assert sign_in(second).status_code == 303

    return by_account if request.param == "signing in" else lambda a, b: load(b, export(a))


def test_the_rating_follows_from_the_first_tries_on_both_devices(
    client, new_client, services, clock, join
):
    phone = new_client()
    for _ in range(3):
        clock.advance(seconds=1)
        earned = solve(client, services, last := next_task(client, "puzzles"))["rating"]
    fresh = next_task(client, "puzzles")
    clock.advance(days=1)
    answer(phone, last, None)
    solve(phone, services, fresh)
    join(client, phone)
    expected = rating_after(earned, fresh["difficulty"], solved=True, earlier_puzzles=3)
    assert next_task(phone, "puzzles")["rating"] == pytest.approx(expected, abs=1)


def test_a_later_slip_takes_away_no_right_answer_and_no_count(client, new_client, join):
    header, *rows = lines_of(SAMPLE)
    exercise, drill = (
        next(row for row in rows if row["table"] == table)
        for table in ("exercise_progress", "drills")
    )
    later, end = {"updated_at": "2031-01-01T00:00:00+00:00"}, {"table": "end", "rows": 2}
    month = [drill | {"visits": 9}, exercise | {"attempts": 3, "right_first_time": True}]
    slip = {"attempts": 1, "right_first_time": False, "solved_at": None}
    load(client, file_of([header, *month, end]))
    load(phone := new_client(), file_of([header, drill | later, exercise | later | slip, end]))
    join(client, phone)
    assert lines_of(export(phone))[1:-1] == [row | later for row in month]


def test_a_lesson_done_half_on_each_device_is_finished(client, new_client, join):
    lesson, phone = COURSE.lessons["points"], new_client()
    give(client, lesson, 1, [True])
    give(phone, lesson, 2, [None] + [True] * 20)
    assert column(phone, "completed_at") == [None]
    join(client, phone)
    assert column(phone, "completed_at") != [None]


@pytest.mark.parametrize(
    ("earlier", "later", "kept"),
    [
        ([True] * 10, [False], [True] * 10),
        ([True, False] * 5, [False, True] * 5, [False, True] * 5),
    ],
)
def test_a_test_keeps_one_whole_sitting(client, new_client, join, earlier, later, kept):
    give(client, COURSE.tests["placement"], 1, earlier)
    give(phone := new_client(), COURSE.tests["placement"], 2, later)
    join(client, phone)
    assert column(phone, "right_first_time") == kept


def test_an_older_file_does_not_undo_a_return_to_a_default_setting(client):
    client.post("/api/settings", json={"level": "expert"})
    older = export(client)
    client.post("/api/settings", json={"level": "beginner"})
    assert load(client, older).status_code == 303
    assert client.get("/api/settings").json["level"] == "beginner"
