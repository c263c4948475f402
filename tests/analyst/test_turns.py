import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.waiting import wait_for
from tutor.analyst.turns import Turns
from tutor.errors import Busy


def take_turn(turns, done, name):
    with turns.turn():
        done.append(name)


def test_moves_go_in_order_and_before_work_done_ahead():
    turns, done = Turns(workers=1), []
    with ThreadPoolExecutor() as pool, turns.turn():
        turns.ahead(lambda: done.append("ahead"))
        for count, name in enumerate(["first", "second"], 1):
            pool.submit(take_turn, turns, done, name)
            wait_for(lambda count=count: turns.waiting == count)
    wait_for(lambda: len(done) == 3)
    assert done == ["first", "second", "ahead"]


def test_past_the_bound_a_request_is_refused_without_waiting():
    turns, done = Turns(workers=1, places=2), []
    with ThreadPoolExecutor() as pool, turns.turn():
        pool.submit(take_turn, turns, done, "waited")
        wait_for(lambda: turns.waiting == 1)
        with pytest.raises(Busy):
            pool.submit(take_turn, turns, done, "refused").result()
    assert done == ["waited"]


def test_a_request_that_has_a_place_is_never_refused_later():
    turns, done = Turns(workers=1, places=1), []
    with turns.place():
        take_turn(turns, done, "first")
        take_turn(turns, done, "second")
    assert done == ["first", "second"]


def test_only_the_newest_work_done_ahead_is_kept_and_a_failure_stops_none(caplog):
    turns, done, finished = Turns(workers=1, most_ahead=2), [], threading.Event()
    with turns.turn():
        turns.ahead(lambda: done.append("dropped"))
        turns.ahead(lambda: 1 / 0)
        turns.ahead(finished.set)
    assert finished.wait(120) and done == [] and "ZeroDivisionError" in caplog.text
