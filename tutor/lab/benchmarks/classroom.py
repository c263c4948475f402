"""50 learners, each moving every 3 s at the default level; then more; and on two processes."""

from collections.abc import Sequence

from tutor.lab.crowd import Player, new_players, play_together, spread_through_a_hand
from tutor.lab.site import Site, temporary_site
from tutor.lab.site_client import has_kept

LEARNERS = 50
SECONDS = 90


def run(scale: float, seed: int) -> None:
    seconds = max(SECONDS * scale, 7)
    with temporary_site() as site:
        crowd = new_players(site.port, 10 * LEARNERS, seed)
        pupils = crowd[:LEARNERS]
        # A pass is the dearest decision, and learners in step all reach it together.
        _trial("In step", site, pupils, seconds)
        spread_through_a_hand(pupils)
        _trial("Spread through the hand", site, pupils, seconds)
        _trial("Half as many again, in step", site, crowd[-3 * LEARNERS // 2 :], seconds)
        _trial("Overload", site, crowd, seconds)
        _trial("Straight after", site, pupils, seconds)
        kept = []
        for player in crowd:
            with player.client:
                kept += [has_kept(player.client, player.game)] if player.game else []
        print(f"Games exactly as last acknowledged: {sum(kept)} of {len(kept)}")
    with temporary_site() as site, Site(site.folder) as second:
        pupils = new_players(site.port, LEARNERS, seed)
        for player in pupils[::2]:
            player.client = player.client.on_port(second.port)
        _trial("In step, each kept to one of two processes", site, pupils, seconds)


def _trial(title: str, site: Site, players: Sequence[Player], seconds: float) -> None:
    timings = play_together(players, seconds)
    print(f"{title}, {len(players)} learners for {seconds:.0f} s: {timings}")
    print(f"  Server's peak memory so far: {site.peak_megabytes():.0f} MB", flush=True)
