"""How fast a hint comes when the learner has had a moment to think, and the server's memory."""

import time

from tutor.lab.crowd import new_players, percentiles
from tutor.lab.site import temporary_site

HINTS = 200
THINKING_SECONDS = 1


def run(scale: float, seed: int) -> None:
    times: list[float] = []
    with temporary_site() as site:
        (player,) = new_players(site.port, 1, seed)
        with player.client:
            while len(times) < max(HINTS * scale, 5):
                game = player.step().accepted()
                if len(game["legal"]) > 1:
                    time.sleep(THINKING_SECONDS)
                    answer = player.client.get(f"/api/games/{game['id']}/hint")
                    answer.accepted()
                    times.append(answer.seconds)
        print(f"{len(times)} hints after {THINKING_SECONDS} s of thought: {percentiles(times)}")
        print(f"Server's peak memory: {site.peak_megabytes():.0f} MB")
