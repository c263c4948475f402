"""A little progress on a new device must never displace a lot."""

import pytest

from tests.storage.helpers import export, file_of, lines_of, load, sign_in, sign_up
from tests.storage.test_transfer import SAMPLE
from tests.training.practice import answer, next_task, solve
from tutor.learners.training.attempts import rating_after


@pytest.fixture(params=["signing in", "importing"])
def join(request, monkeypatch):
    """Gives the second device the first one's progress."""
    monkeypatch.setattr("tutor.learners.accounts.HASH_METHOD", "scrypt:256:8:1")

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
