"""Four requests race for one move, across two server processes that share a database."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tutor.lab.crowd import new_players
from tutor.lab.postgres import find_postgres, temporary_postgres
from tutor.lab.site import Site, temporary_site
from tutor.lab.site_client import has_kept
from tutor.store.storage import DATABASE_URL

RACES = 200


def run(scale: float, seed: int) -> None:
    races = max(round(RACES * scale), 5)
    with temporary_site() as first, Site(first.folder) as second:
        print(f"SQLite: exactly one played in {race(first, second, races, seed)} of {races} races")
    if not (programs := find_postgres()):
        print("PostgreSQL: skipped, as it is not installed")
        return
    with temporary_postgres(programs) as postgres:
        shared = {DATABASE_URL: postgres.new_database()}
        with temporary_site(shared) as first, temporary_site(shared) as second:
            clean = race(first, second, races, seed)
        print(f"PostgreSQL: exactly one played in {clean} of {races} races")


def race(first: Site, second: Site, races: int, seed: int) -> int:
    """How many races had one winner, whose move is the one stored, and three answers of 409."""
    (player,) = new_players(first.port, 1, seed)
    clean = 0
    with ExitStack() as stack, player.client, ThreadPoolExecutor(4) as pool:
        game = player.step().accepted()
        tabs = [stack.enter_context(player.client.on_port(s.port)) for s in (first, second) * 2]
        for _ in range(races):
            if game["phase"] == "game_over":
                game = player.client.step(game, player.rng).accepted()
            sent = [pool.submit(tab.step, game, random.Random(player.rng.random())) for tab in tabs]
            winner, *losers = sorted((future.result() for future in sent), key=lambda a: a.status)
            clean += (
                winner.is_ok
                and all(loser.status == 409 for loser in losers)
                and winner.body["version"] == game["version"] + 1
                and has_kept(player.client, winner.body)
            )
            game = player.client.reload(game).accepted()
    return clean
