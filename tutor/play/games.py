"""Starting and finding games."""

import re
import secrets
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import joinedload

from tutor.errors import NotFound, Stale
from tutor.game.hand import Hand
from tutor.game.match import Match
from tutor.game.seats import Seat
from tutor.play.opponents import Opponents
from tutor.play.saving import record_position
from tutor.services import Services
from tutor.store.database import db
from tutor.store.models import Game, Learner, LessonProgress, StoredHand
from tutor.store.models.games import FULL_GAME
from tutor.store.settings import settings_of

MOON_LESSON = "shooting-the-moon"
GAME_ID = re.compile("[0-9a-f]{16}")


def new_game_id() -> str:
    return secrets.token_hex(8)


def start_game(
    services: Services, get_learner: Callable[[], Learner], first_hand: Hand, level: str
) -> Game:
    return start_side_game(services, get_learner, first_hand, FULL_GAME, level=level)


def start_side_game(
    services: Services,
    get_learner: Callable[[], Learner],
    hand: Hand,
    kind: str,
    tag: Mapping[str, Any] | None = None,
    level: str = "casual",
    plans: Mapping[Seat, str] | None = None,
    counted: bool = True,
    moon_limit: bool | None = None,
) -> Game:
    """A game that goes on from `hand`. Moves already in it are not the learner's decisions.

    `get_learner` may write a row, so it is called only once the bots have played.
    """
    opponents = Opponents(level, services.rng.randrange(10**9), plans or {})
    match = opponents.answer(services, Match(hand))
    learner, game_id = get_learner(), new_game_id()
    game = Game(
        id=game_id,
        learner_id=learner.id,
        origin=game_id,
        kind=kind,
        tag=dict(tag or {}),
        level=level,
        rules=hand.rules.to_json(),
        moon_limit=has_moon_limit(learner) if moon_limit is None else moon_limit,
        plans=dict(opponents.plans),
        counted=counted,
        seed=opponents.seed,
        version=0,
        created_at=services.now(),
    )
    record_position(services, game, match)
    return game


def has_moon_limit(learner: Learner) -> bool:
    """Advice keeps away from the moon until the learner has studied it, or asks for it."""
    studied = select(LessonProgress.id).where(
        LessonProgress.learner_id == learner.id,
        LessonProgress.slug == MOON_LESSON,
        LessonProgress.completed_at.is_not(None),
    )
    return not (settings_of(learner).moon_advice or db.session.scalar(studied))


def find_game(learner: Learner | None, game_id: str) -> Game:
    """The game and its hands come from one statement, so that they are of one version.

    A game's first address also opens the copy that a merge put in its place.
    """
    if learner and GAME_ID.fullmatch(game_id):
        query = select(Game).filter_by(learner_id=learner.id).options(joinedload(Game.hands))
        for address in (Game.id, Game.origin):
            if game := db.session.scalars(query.where(address == game_id)).unique().first():
                return game
    raise NotFound("not_found", "There is no such game. It may belong to another browser.")


def finished_hand(game: Game, number: int) -> StoredHand:
    if not 1 <= number <= len(game.hands):
        raise NotFound("not_found", "This game has no such round.")
    stored = game.hands[number - 1]
    if not stored.hand.is_over:
        raise Stale("hand_not_over", "The review opens when this round is over.")
    return stored


def recent_games(learner: Learner | None, limit: int = 20) -> list[Game]:
    """Full games, the last played first."""
    if learner is None:
        return []
    query = select(Game).filter_by(learner_id=learner.id, kind=FULL_GAME)
    return list(db.session.scalars(query.order_by(Game.updated_at.desc()).limit(limit)))


def unfinished_game(learner: Learner | None) -> Game | None:
    """The game last played, if it is still going on."""
    return next((game for game in recent_games(learner, 1) if not game.finished_at), None)
