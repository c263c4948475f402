"""Adding progress to a learner who may have some already. Doing so twice changes nothing."""

from typing import Any

from sqlalchemy import delete, select, update

from tutor.people.guests import digest
from tutor.people.transfer.merging_rows import RowMerger
from tutor.play.saving import new_game_id
from tutor.store.database import db
from tutor.store.models import PROGRESS_TABLES, FirstTry, Game, Learner, StoredHand


def merge_settings(learner: Learner, settings: dict[str, Any]) -> None:
    learner.settings = settings | learner.settings


def make_room_for(learner: Learner, game: Game) -> bool:
    """Whether `game` has anything that the learner lacks.

    Of two copies of one game, the one played further stays. If each has finished rounds that the
    other lacks, both stay, and the rounds that they share count once.
    """
    shared = 0
    while kept := db.session.scalar(
        select(Game).filter_by(learner_id=learner.id, origin=game.origin)
    ):
        ours, theirs = _finished_rounds(kept), _finished_rounds(game)
        same = sum(a == b for a, b in zip(ours, theirs, strict=False))
        if same < min(len(ours), len(theirs)):
            shared = max(shared, same)
            game.origin = digest(repr((game.origin, theirs[same])))[:16]
            continue
        if (len(theirs), game.updated_at) <= (len(ours), kept.updated_at):
            return False
        game.version = max(game.version, kept.version + 1)
        db.session.delete(kept)
        db.session.flush()
    for stored in game.hands[:shared]:
        stored.counted, stored.first_tries = False, []
    return True


def merge_game(learner: Learner, game: Game) -> bool:
    """Adds a game from a file, unless the learner has it. It keeps its address if that is free."""
    if not make_room_for(learner, game):
        return False
    is_taken = db.session.scalar(select(Game.id).filter_by(id=game.origin))
    game.id, game.learner_id = new_game_id() if is_taken else game.origin, learner.id
    for stored in game.hands:
        stored.learner_id = learner.id
        for tried in stored.first_tries:
            tried.learner_id = learner.id
    db.session.add(game)
    return True


def absorb(learner: Learner, guest: Learner) -> None:
    """Gives the learner all of the guest's progress, and deletes the guest."""
    merge_settings(learner, guest.settings)
    rows = RowMerger(learner)
    for model in PROGRESS_TABLES.values():
        for row in db.session.scalars(select(model).filter_by(learner_id=guest.id)).all():
            rows.add(row)
    rows.finish()
    known = select(Game.origin).filter_by(learner_id=learner.id)
    copies = select(Game).where(Game.learner_id == guest.id, Game.origin.in_(known))
    for game in db.session.scalars(copies).all():
        if not make_room_for(learner, game):
            db.session.delete(game)
    for model in (Game, StoredHand, FirstTry):
        db.session.execute(
            update(model).filter_by(learner_id=guest.id).values(learner_id=learner.id)
        )
    db.session.execute(delete(Learner).filter_by(id=guest.id))


def _finished_rounds(game: Game) -> list[tuple[str, ...]]:
    return [
        (stored.deal, stored.passes, stored.plays) for stored in game.hands if stored.finished_at
    ]
