"""Kills the server with SIGKILL while four learners play as fast as they can, 50 times."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tutor.lab.crowd import Player, new_players
from tutor.lab.site import temporary_site
from tutor.lab.site_client import NO_ANSWER, Json

KILLS = 50
LEARNERS = 4


def run(scale: float, seed: int) -> None:
    rng, kills = random.Random(seed), max(round(KILLS * scale), 2)
    moves = lost = stuck = 0
    with temporary_site() as site, ThreadPoolExecutor(LEARNERS) as pool:
        players = new_players(site.port, LEARNERS, seed)
        for player in players:
            player.step().accepted()
        for _ in range(kills):
            playing = [pool.submit(_play_until_cut_off, player) for player in players]
            time.sleep(rng.uniform(0.3, 1.5))
            site.kill()
            moves += sum(future.result() for future in playing)
            site.start()
            for player in players:
                assert player.game
                stored = player.client.reload(player.game).accepted()
                lost += not _follows(stored, player.game)
                player.game = stored
                stuck += not player.step().is_ok
        for player in players:
            player.client.connection.close()
    print(f"{kills} kills during {moves} acknowledged moves")
    print(f"Games that had lost a move: {lost}; that did not resume: {stuck}")


def _play_until_cut_off(player: Player) -> int:
    moves = 0
    with suppress(*NO_ANSWER):
        while True:
            player.step().accepted()
            moves += 1
    return moves


def _follows(stored: Json, acknowledged: Json) -> bool:
    """The move in flight at the kill may have been saved, though its answer never came."""
    if stored["version"] == acknowledged["version"]:
        return bool(stored["view"] == acknowledged["view"])
    plays = acknowledged["view"]["plays"]
    return bool(stored["version"] == acknowledged["version"] + 1) and (
        acknowledged["phase"] == "hand_over" or stored["view"]["plays"][: len(plays)] == plays
    )
