"""Looking back at stored games, and playing their hands again."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from tutor.coach.review.hand_review import GradedMove, HandReview
from tutor.coach.verdict import MISTAKE_GRADES, Verdict
from tutor.game.seated import SeatedHand, at_turn, seated_south
from tutor.game.seats import LEARNER, SEAT_NAMES
from tutor.play.games import start_side_game
from tutor.play.side_games import describes
from tutor.services import Services
from tutor.store.database import db
from tutor.store.models import Decision, Game, Learner, StoredHand

REPLAY = "replay"


def stored_review(stored: StoredHand) -> HandReview:
    """Built from the verdicts given at the time, so that it never changes."""
    moves = tuple(
        GradedMove(
            before,
            LEARNER,
            Verdict.from_json(made.verdict),
            tuple(map(Verdict.from_json, made.options)),
        )
        for before, made in stored.reviewed()
    )
    standing = {made.turn: made.move for made in stored.decisions}
    second_tries = sum(standing.get(tried.turn) != tried.move for tried in stored.first_tries)
    return HandReview(_seated(stored), moves, second_tries)


def past_games(learner: Learner | None, skip: int, limit: int) -> list[Game]:
    """Games of any kind with a finished hand, the last played first."""
    if learner is None:
        return []
    query = (
        select(Game)
        .where(Game.learner_id == learner.id, Game.hands.any(StoredHand.finished_at.is_not(None)))
        .order_by(Game.updated_at.desc(), Game.id)
        .options(selectinload(Game.hands))
    )
    return list(db.session.scalars(query.offset(skip).limit(limit)))


def count_mistakes(games: Sequence[Game]) -> Counter[int]:
    """By the id of the hand, among the moves that stand."""
    query = select(Decision.hand_id, Decision.verdict).where(
        Decision.hand_id.in_([stored.id for game in games for stored in game.hands])
    )
    rows = db.session.execute(query)
    return Counter(hand_id for hand_id, verdict in rows if verdict["grade"] in MISTAKE_GRADES)


def replay_stored(
    services: Services, get_learner: Callable[[], Learner], stored: StoredHand, turn: int
) -> Game:
    """Against the same bots as before."""
    game = stored.game
    return start_side_game(
        services,
        get_learner,
        at_turn(_seated(stored), turn).hand,
        REPLAY,
        {"graded": game.is_graded},
        level=game.level,
        plans=game.plans,
        counted=False,
        moon_limit=game.moon_limit,
    )


def replay_position(
    services: Services, get_learner: Callable[[], Learner], position: SeatedHand, level: str
) -> Game:
    return start_side_game(
        services,
        get_learner,
        seated_south(position),
        REPLAY,
        {"seat": position.seat},
        level,
        counted=False,
        moon_limit=position.moon_limit,
    )


def _seated(stored: StoredHand) -> SeatedHand:
    return SeatedHand(stored.hand, LEARNER, stored.game.moon_limit)


@describes(REPLAY)
def _describe(_: Services, game: Game) -> dict[str, Any]:
    goal = "Try your own way. This round does not count towards your progress."
    if (seat := game.tag.get("seat")) != LEARNER and seat in tuple(SEAT_NAMES):
        goal += f" The table is turned, so that you hold {SEAT_NAMES[seat]}'s cards as South."
    return {"title": "Replay", "goal": goal, "links": [{"label": "Play a game", "href": "/play"}]}
