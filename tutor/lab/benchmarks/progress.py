"""How fast the home page, /progress and /train open for a learner with 5,000 stored hands."""

import random
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, insert, select

from tutor.coach.catalogue import CONCEPTS
from tutor.lab.crowd import percentiles
from tutor.lab.site import temporary_site
from tutor.lab.site_client import SiteClient
from tutor.store.database import Base
from tutor.store.models import Attempt, Decision, FirstTry, Game, StoredHand
from tutor.store.storage import Storage

HANDS = 5000
HANDS_A_GAME = 10
REQUESTS = 50
BETWEEN_HANDS = timedelta(hours=1)


def run(scale: float, seed: int) -> None:
    rng, hands = random.Random(seed), max(HANDS_A_GAME, round(HANDS * scale))
    with temporary_site() as site, SiteClient(site.port) as client:
        game = client.step(None, rng).accepted()
        while game["phase"] != "hand_over":
            game = client.step(game, rng).accepted()
        with Storage.in_folder(site.folder).plain_engine().begin() as connection:
            _copy_hand(connection, hands - 1, rng)
        if f"<strong>{hands:,}</strong>" not in client.get("/progress").accepted()["text"]:
            raise RuntimeError(f"/progress does not count {hands:,} hands.")
        print(f"{hands:,} stored hands and {hands - 1:,} puzzle attempts")
        for page in ("/", "/progress", "/train"):
            answers = [client.get(page) for _ in range(REQUESTS)]
            times = [answer.seconds for answer in answers if answer.accepted()]
            print(f"{page}, {REQUESTS} requests: {percentiles(times)}")


def _copy_hand(connection: Connection, copies: int, rng: random.Random) -> None:
    """Stores the one played hand again and again, with all its rows but other concepts."""

    def rows(model: type[Base]) -> list[dict[str, Any]]:
        found = connection.execute(select(model.__table__)).mappings()
        return [{name: value for name, value in row.items() if name != "id"} for row in found]

    (game,), (hand,), tries, decisions = map(rows, (Game, StoredHand, FirstTry, Decision))
    concepts, start = list(CONCEPTS), datetime.now(UTC) - copies * BETWEEN_HANDS
    for copy in range(copies):
        when, game_id = start + copy * BETWEEN_HANDS, f"copy-{copy // HANDS_A_GAME}"
        if copy % HANDS_A_GAME == 0:
            ended = {"finished_at": when, "won": rng.random() < 0.3}
            connection.execute(insert(Game), game | ended | {"id": game_id, "origin": game_id})
        place = {"game_id": game_id, "number": copy % HANDS_A_GAME + 1, "finished_at": when}
        hand_id = connection.scalar(insert(StoredHand).returning(StoredHand.id), hand | place)
        connection.execute(insert(Decision), [row | {"hand_id": hand_id} for row in decisions])
        ideas = [dict.fromkeys(("concept", "best_concept"), rng.choice(concepts)) for _ in tries]
        connection.execute(
            insert(FirstTry),
            [
                row | idea | {"hand_id": hand_id, "made_at": when}
                for row, idea in zip(tries, ideas, strict=True)
            ],
        )
        connection.execute(
            insert(Attempt).values(
                learner_id=game["learner_id"],
                kind="puzzle",
                task=f"copy-{copy}",
                concept=rng.choice(concepts),
                solved=rng.random() < 0.6,
                helped=False,
                puzzle_rating=rng.randrange(900, 1500),
                made_at=when,
                updated_at=when,
            )
        )
