"""Adding progress to a learner who may have some already. Doing so twice changes nothing."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import delete, insert, select, update

from tutor.advisor.grades import Grade
from tutor.coach.review.choices import Tally, Try
from tutor.people.guests import digest
from tutor.people.transfer.merging_classes import absorb_classes
from tutor.people.transfer.merging_rows import RowMerger
from tutor.people.transfer.rows import ReadGame
from tutor.people.transfer.version_1 import FirstTryPart
from tutor.play.saving import fill_totals, new_game_id
from tutor.store.database import Base, db
from tutor.store.models import PROGRESS_TABLES, Decision, FirstTry, Game, Learner, StoredHand
from tutor.store.settings import locked_settings
from tutor.store.setup import Kind, Tag


def merge_settings(learner: Learner, settings: dict[str, Any]) -> None:
    learner.settings = settings | locked_settings(learner)


def make_room_for(learner: Learner, game: Game, is_from_file: bool = False) -> bool:
    """Whether `game` has anything that the learner lacks.

    Of two copies of one game, the one played further stays. If each has finished rounds that the
    other lacks, both stay, and the rounds that they share count once. Of two tries at one
    duplicate deal, the first stays, but a file can be edited, so it replaces no try at set work.
    """
    shared = 0
    while kept := db.session.scalar(
        select(Game).filter_by(learner_id=learner.id, origin=game.origin)
    ):
        ours, theirs = _finished_rounds(kept), _finished_rounds(game)
        same = sum(a == b for a, b in zip(ours, theirs, strict=False))
        if kept.kind == Kind.SET and is_from_file:
            return False
        if kept.setup.is_duplicate:
            if _order_of_try(kept) <= _order_of_try(game):
                return False
        elif same < min(len(ours), len(theirs)):
            shared = max(shared, same)
            game.origin = digest(repr((game.origin, theirs[same])))[:16]
            continue
        elif (len(theirs), game.updated_at) <= (len(ours), kept.updated_at):
            return False
        game.version = max(game.version, kept.version + 1)
        db.session.delete(kept)
        db.session.flush()
    for stored in game.hands[:shared]:
        stored.counted, stored.first_tries = False, []
    return True


def merge_game(learner: Learner, read: ReadGame) -> bool:
    """Adds a game from a file, unless the learner has it. It keeps its address if that is free."""
    game = read.stored
    if not make_room_for(learner, game, is_from_file=True):
        return False
    is_taken = db.session.scalar(select(Game.id).filter_by(id=game.origin))
    game.id, game.learner_id = new_game_id() if is_taken else game.origin, learner.id
    game.hand_number = len(game.hands)
    for hand in read.hands:
        hand.stored.learner_id = learner.id
        if hand.stored.finished_at:
            fill_totals(hand.stored, Tally.of(map(_as_try, hand.first_tries)))
    db.session.add(game)
    db.session.flush()
    for hand in read.hands:
        _insert(Decision, hand.decisions, hand_id=hand.stored.id)
        if hand.stored.counted:
            _insert(FirstTry, hand.first_tries, hand_id=hand.stored.id, learner_id=learner.id)
    return True


def _as_try(tried: FirstTryPart) -> Try:
    move, grade = tuple(tried.cards.split()), Grade(tried.grade)
    return Try(tried.turn, move, grade, tried.loss, tried.concept, tried.for_score)


def _insert(model: type[Base], parts: Sequence[object], **keys: int) -> None:
    if parts:
        db.session.execute(insert(model), [vars(part) | keys for part in parts])


def absorb(learner: Learner, guest: Learner) -> None:
    """Gives the learner all of the guest's progress, and deletes the guest."""
    merge_settings(learner, guest.settings)
    rows = RowMerger(learner)
    for model in PROGRESS_TABLES.values():
        for row in db.session.scalars(select(model).filter_by(learner_id=guest.id)).all():
            rows.add(row)
    rows.finish()
    absorb_classes(learner, guest)
    known = select(Game.origin).filter_by(learner_id=learner.id)
    copies = select(Game).where(Game.learner_id == guest.id, Game.origin.in_(known))
    for game in db.session.scalars(copies).all():
        _keep_second_try(learner, game)
        if not make_room_for(learner, game):
            db.session.delete(game)
    for model in (Game, StoredHand, FirstTry):
        db.session.execute(
            update(model).filter_by(learner_id=guest.id).values(learner_id=learner.id)
        )
    db.session.execute(delete(Learner).filter_by(id=guest.id))


def _keep_second_try(learner: Learner, game: Game) -> None:
    """Of two tries at one set deal, a later one that was finished stays as a replay."""
    if game.kind != Kind.SET:
        return
    ours = select(Game).filter_by(learner_id=learner.id, origin=game.origin)
    first, second = sorted((db.session.scalars(ours).one(), game), key=_order_of_try)
    if _finished_rounds(second) in ([], _finished_rounds(first)):
        return
    second.kind, second.origin, second.counted = Kind.REPLAY, new_game_id(), False
    second.tag, second.version = Tag(task=second.tag["task"]), second.version + 1
    for stored in second.hands:
        stored.counted, stored.first_tries = False, []
    db.session.flush()


def _order_of_try(game: Game) -> tuple[bool, datetime]:
    """At set work, the one first played in: a bad start cannot be wiped from a second browser.

    Otherwise, whoever has finished one try has seen all the cards, so that goes before any begun.
    """
    if game.kind == Kind.SET:
        return not game.hands[-1].decisions, game.created_at
    finished_at = game.hands[-1].finished_at
    return finished_at is None, finished_at or game.created_at


def _finished_rounds(game: Game) -> list[tuple[str, ...]]:
    return [
        (stored.deal, stored.passes, stored.plays) for stored in game.hands if stored.finished_at
    ]
