"""Takes the database away during play, in three ways, and brings it back."""

import resource
from collections.abc import Callable
from functools import partial

from tutor.lab.crowd import new_players
from tutor.lab.postgres import find_postgres, temporary_postgres
from tutor.lab.site import Site, temporary_site
from tutor.lab.site_client import has_kept
from tutor.store.storage import DATABASE_URL

OUTAGES = 10


def run(scale: float, seed: int) -> None:
    trial = partial(_trial, times=max(round(OUTAGES * scale), 1), seed=seed)
    with temporary_site() as site:
        away = site.folder.with_name("away")
        trial(
            "Folder gone", site, lambda: site.folder.rename(away), lambda: away.rename(site.folder)
        )
        # To the server, a limit on file size is a disk that takes no more. It needs no root.
        limit = partial(resource.prlimit, site.process.pid, resource.RLIMIT_FSIZE)
        usual = limit()
        trial("No room to write", site, lambda: limit((0, usual[1])), lambda: limit(usual))
    if not (programs := find_postgres()):
        print("PostgreSQL crashed: skipped, as it is not installed")
        return
    with (
        temporary_postgres(programs) as postgres,
        temporary_site({DATABASE_URL: postgres.new_database()}) as site,
    ):
        trial("PostgreSQL crashed", site, postgres.stop, postgres.start)


def _trial(
    title: str,
    site: Site,
    take_away: Callable[[], object],
    bring_back: Callable[[], object],
    times: int,
    seed: int,
) -> None:
    (player,) = new_players(site.port, 1, seed)
    clear = kept = resumed = 0
    with player.client:
        for _ in range(times):
            game = player.step().accepted()
            take_away()
            answer = player.step()
            bring_back()
            clear += answer.is_clear_refusal
            kept += has_kept(player.client, game)
            resumed += player.step().is_ok
    print(f"{title}, {times} times: {clear} clear errors, {kept} unchanged, {resumed} played on")
    print(f"  {answer.status} {answer.body.get('error')}")
