"""50 learners, each moving every 3 s at the default level; then ten times that; then 50 again."""

from tutor.lab.crowd import new_players, play_together
from tutor.lab.site import temporary_site
from tutor.lab.site_client import has_kept

LEARNERS = 50
SECONDS = 90


def run(scale: float, seed: int) -> None:
    seconds = max(SECONDS * scale, 7)
    with temporary_site() as site:
        crowd = new_players(site.port, 10 * LEARNERS, seed)
        for title, count in (("A class", LEARNERS), ("Overload", len(crowd)), ("After", LEARNERS)):
            tally = play_together(crowd[:count], seconds)
            print(f"{title}, {count} learners for {seconds:.0f} s: {tally}")
            print(f"  Server's peak memory so far: {site.peak_megabytes():.0f} MB")
        kept = []
        for player in crowd:
            with player.client:
                kept += [has_kept(player.client, player.game)] if player.game else []
        print(f"Games exactly as last acknowledged: {sum(kept)} of {len(kept)}")
