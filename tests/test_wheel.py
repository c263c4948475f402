"""The built wheel works by itself, away from the checkout."""

import os
import random
import subprocess
import sys
import venv
from pathlib import Path

from tutor.lab.site import Site
from tutor.lab.site_client import SiteClient

CHECKOUT = Path(__file__).parent.parent


def test_the_wheel_plays_a_game_to_100_in_a_new_environment(tmp_path):
    run = [sys.executable, "-m"]
    subprocess.run(
        [*run, "build", "--wheel", "--no-isolation", "-o", tmp_path, CHECKOUT], check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = [*run, "pip", "--python", tmp_path / "env"]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", wheel], check=True)

    alone = {"PYTHONPATH": "", "XDG_CACHE_HOME": str(tmp_path / "cache")}
    with (
        Site(
            tmp_path / "data", alone, [str(programs / "hearts-tutor")], waits_for_advisor=False
        ) as site,
        SiteClient(site.port) as client,
    ):
        # Nothing is compiled yet, so this also shows that pages open and moves wait meanwhile.
        for page in (
            "/",
            "/lessons/tricks",
            "/glossary",
            "/api/train/puzzles",
            "/train",
            "/static/css/site.css",
        ):
            assert client.get(page).status == 200, page
        game, rng = None, random.Random(1)
        while game is None or game["phase"] != "game_over":
            game = client.step(game, rng).accepted()
        last = client.get(f"/api/games/{game['id']}/hands/{game['hand_number']}/review").accepted()
    assert max(game["scores"].values()) >= 100 and len(last["decisions"]) >= 13
