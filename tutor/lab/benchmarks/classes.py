"""100 pupils on one set deal; 50 and more in ordinary games; and the grid of a full class."""

import json
import os
import random
import re
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from tutor.advisor.beginner import beginner_move
from tutor.game.view_parsing import parse_view
from tutor.lab.crowd import (
    PACE_SECONDS,
    Player,
    Timings,
    new_players,
    percentiles,
    play_together,
    spread_through_a_hand,
)
from tutor.lab.site import Site, temporary_site
from tutor.lab.site_client import Json, SiteClient
from tutor.people.classes.limits import MOST_PUPILS, MOST_TASKS
from tutor.store.database import Base
from tutor.store.models import FirstTry, Game, Member, SetTask, StoredHand
from tutor.store.storage import Storage

ORDINARY_CROWDS = (50, 75, 100)
ORDINARY_SECONDS = 90
GRID_REFRESH_SECONDS = 4
GRID_REQUESTS = 30
SLIP_CHANCE = 0.2

Choose = Callable[[Json, random.Random], Sequence[str]]


def as_a_beginner(game: Json, rng: random.Random) -> Sequence[str]:
    view = parse_view(game["view"])
    return beginner_move(view, rng) if game["legal"][1:] else game["legal"]


def at_random(game: Json, rng: random.Random) -> Sequence[str]:
    """The worst case: after the pass, few pupils meet the same position and share its search."""
    return rng.sample(game["legal"], 3 if game["phase"] == "pass" else 1)


def with_slips(game: Json, rng: random.Random) -> Sequence[str]:
    """The beginner bot alone varies far less than people do."""
    return (at_random if rng.random() < SLIP_CHANCE else as_a_beginner)(game, rng)


def run(scale: float, seed: int) -> None:
    with temporary_site() as site:
        evening = Evening(site, max(round(MOST_PUPILS * min(scale, 1)), 2), seed)
        count = len(evening.pupils)
        _report(f"{count} pupils press Play at the same instant", evening.play(None, pace=0))
        for name, choose, pace in (
            ("as beginners", as_a_beginner, PACE_SECONDS),
            ("as beginners who slip", with_slips, PACE_SECONDS),
            ("at random", at_random, PACE_SECONDS),
            ("at random", at_random, 2 * PACE_SECONDS),
        ):
            title = f"{count} pupils start one deal together and play it {name}, every {pace} s"
            timings = evening.play(choose, pace)
            _report(title, f"{evening.count_lines()} different rounds, {timings}")
        _report(f"The grid of {count} pupils by {MOST_TASKS} deals", evening.open_full_grid())
    for size in ORDINARY_CROWDS:
        with temporary_site() as site:
            players = new_players(site.port, max(round(size * min(scale, 1)), 2), seed)
            spread_through_a_hand(players)
            timings = play_together(players, max(ORDINARY_SECONDS * scale, 7))
            _report(f"{len(players)} learners in ordinary games, spread through the hand", timings)


def _report(title: str, result: object) -> None:
    print(f"{title}: {result} (load average {os.getloadavg()[0]:.1f})", flush=True)


class Evening:
    """A teacher, whose grid is open, and a class that has joined."""

    def __init__(self, site: Site, size: int, seed: int) -> None:
        self.site, self.teacher = site, SiteClient(site.port)
        self.pupils = new_players(site.port, size, seed)
        self.teacher.submit("/account/create", name="Teacher", password="a long one").accepted()
        self.url = self.teacher.submit("/classes", name="Benchmark").location
        code = self._on_the_page(r'code-chip">(\w+)')[0]
        for number, pupil in enumerate(self.pupils):
            pupil.client.submit(f"/join/{code}", nickname=f"Pupil {number}").accepted()

    def _on_the_page(self, pattern: str) -> list[str]:
        return re.findall(pattern, self.teacher.get(self.url).accepted()["text"])

    def _set_deal(self) -> None:
        class_id = self.url.rpartition("/")[2]
        self.teacher.submit(f"/classes/set/deal?class={class_id}").accepted()

    def play(self, choose: Choose | None, pace: float) -> Timings:
        """Each starts a new deal within `pace` seconds, and with `choose` plays it at that pace."""
        self._set_deal()
        task = self._on_the_page(r'href="(/classes/tasks/\w+)"')[-1]
        timings, is_over, start = Timings(), threading.Event(), time.monotonic() + 1

        def watch() -> None:
            while not is_over.wait(GRID_REFRESH_SECONDS):
                self.teacher.get(self.url).accepted()

        with ThreadPoolExecutor(len(self.pupils) + 1) as pool:
            watching = pool.submit(watch)
            play = partial(_play_deal, task=task, choose=choose, pace=pace, timings=timings)
            try:
                starts = [start + pupil.rng.uniform(0, pace) for pupil in self.pupils]
                list(pool.map(play, self.pupils, starts))
            finally:
                is_over.set()
            watching.result()
        return timings

    def count_lines(self) -> int:
        """How many ways the last deal went. The fewer, the more searches were shared."""
        return len({str(pupil.game["view"]["plays"]) for pupil in self.pupils if pupil.game})

    def open_full_grid(self) -> str:
        for _ in range(MOST_TASKS - len(self._on_the_page(r'href="/classes/tasks/\w+"'))):
            self._set_deal()
        with Storage.in_folder(self.site.folder).plain_engine().begin() as connection:
            _finish_every_deal(connection)
        if len(self._on_the_page('"standing (?:done|missed)')) != len(self.pupils) * MOST_TASKS:
            raise RuntimeError("The grid is not full.")
        with self.teacher:
            return percentiles([self.teacher.get(self.url).seconds for _ in range(GRID_REQUESTS)])


def _play_deal(
    pupil: Player, due: float, task: str, choose: Choose | None, pace: float, timings: Timings
) -> None:
    """Starting is two requests, as in a browser: the form, and then the table's page."""
    with pupil.client as client:
        time.sleep(max(due - time.monotonic(), 0))
        started = timings.note(partial(client.submit, f"{task}/start"))
        if not (page := started and timings.note(partial(client.get, started.location))):
            return
        game = json.loads(page.body["text"].split('id="game">')[1].partition("</script>")[0])
        while choose and game["legal"]:
            due = max(due + pace, time.monotonic())
            body = {"version": game["version"], "cards": choose(game, pupil.rng)}
            time.sleep(max(due - time.monotonic(), 0))
            if moved := timings.note(partial(client.post, f"/api/games/{game['id']}/moves", body)):
                pupil.game = game = moved.body
            elif timings.errors:
                return


def _finish_every_deal(connection: Connection) -> None:
    """Fills each cell with a copy of a round that was played, and its first tries."""

    def rows(model: type[Base], *wanted: Any) -> list[dict[str, Any]]:
        return list(
            map(dict, connection.execute(select(model.__table__).where(*wanted)).mappings())
        )

    games = {game["id"]: game for game in rows(Game)}
    played = [
        (games[hand["game_id"]], hand, rows(FirstTry, FirstTry.hand_id == hand["id"]))
        for hand in rows(StoredHand, StoredHand.finished_at.is_not(None))
    ]
    for model in (FirstTry, StoredHand, Game):
        connection.execute(delete(model))
    cells = [(task["id"], each["learner_id"]) for task in rows(SetTask) for each in rows(Member)]
    for number, (task, learner_id) in enumerate(cells, 1):
        (game, hand, tries), own = played[number % len(played)], {"learner_id": learner_id}
        connection.execute(insert(Game), game | own | {"id": str(number), "origin": task})
        connection.execute(insert(StoredHand), hand | own | {"id": number, "game_id": str(number)})
        copies = [tried | own | {"id": None, "hand_id": number} for tried in tries]
        connection.execute(insert(FirstTry), copies)
