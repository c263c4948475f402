"""Finding a learner's games."""

import re
from dataclasses import replace

from sqlalchemy import func, select
from sqlalchemy.orm import joinedload, selectinload

from tutor.coach.pupil import Pupil
from tutor.coach.verdict import Verdict
from tutor.course.catalogue import site_course
from tutor.course.practice import Options, PracticeTry
from tutor.errors import NotFound, Stale
from tutor.play.state import EarlierHand, GameState
from tutor.store.database import db
from tutor.store.models import Decision, FirstTry, Game, Learner, StoredHand
from tutor.store.setup import Kind, Setup
from tutor.study.pupils import past_tries, pupil_of

GAME_ID = re.compile("[0-9a-f]{16}")


def load_game(learner: Learner | None, game_id: str) -> GameState:
    """Reads all that deciding needs, then hands the connection back, since deciding may wait."""
    game = state_of(find_game(learner, game_id))
    pupil, past = pupil_at(learner, game.setup), past_tries(game.learner_id, game.hand_id)
    db.session.close()
    return replace(game, pupil=pupil, past_tries=past)


def pupil_at(learner: Learner | None, setup: Setup) -> Pupil:
    """A lesson's practice round holds the learner to the ideas that it is for."""
    lesson = site_course().lessons.get(setup.tag.get("lesson", ""))
    practised = lesson.practice.concepts if lesson and lesson.practice else ()
    return pupil_of(learner).having_met(practised)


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


def state_of(game: Game) -> GameState:
    *earlier, current = game.hands
    decisions = select(Decision.turn, Decision.verdict, Decision.excused)
    made = db.session.execute(decisions.filter_by(hand_id=current.id).order_by(Decision.turn)).all()
    tries = select(*(getattr(FirstTry, name) for name in PracticeTry._fields)).filter_by(
        hand_id=current.id
    )
    return GameState(
        game.id,
        game.learner_id,
        game.version,
        game.setup,
        tuple(EarlierHand.of(stored.hand) for stored in earlier),
        current.id,
        current.match,
        {turn: Verdict.from_json(verdict) for turn, verdict, _ in made},
        tuple(map(PracticeTry._make, db.session.execute(tries.order_by(FirstTry.turn)))),
        current.stops,
        tuple(map(Verdict.from_json, current.stopped)),
        current.is_stop_answered,
        frozenset(turn for turn, _, excused in made if excused),
        options=_options(current) if game.setup.kind is Kind.PRACTICE else {},
    )


def _options(stored: StoredHand) -> dict[int, Options]:
    rows = db.session.execute(select(Decision.turn, Decision.options).filter_by(hand_id=stored.id))
    return {turn: tuple(map(Verdict.from_json, options)) for turn, options in rows}


def finished_hand(game: Game, number: int) -> StoredHand:
    if not 1 <= number <= len(game.hands):
        raise NotFound("not_found", "This game has no such round.")
    stored = game.hands[number - 1]
    if not stored.hand.is_over:
        raise Stale("hand_not_over", "The review opens when this round is over.")
    return stored


def unfinished_game(learner: Learner | None) -> Game | None:
    """The full game last played, if it is still going on."""
    if learner is None:
        return None
    query = select(Game).filter_by(learner_id=learner.id, kind=Kind.FULL)
    last = db.session.scalar(query.order_by(Game.updated_at.desc()).limit(1))
    return None if last is None or last.finished_at else last


def unfinished_games(learner: Learner, limit: int) -> list[Game]:
    """Of every kind, the last played first."""
    query = select(Game).filter_by(learner_id=learner.id, finished_at=None)
    query = query.order_by(Game.updated_at.desc(), Game.id).options(selectinload(Game.hands))
    return list(db.session.scalars(query.limit(limit)))


def count_unfinished_games(learner: Learner) -> int:
    query = select(func.count(Game.id)).filter_by(learner_id=learner.id, finished_at=None)
    return db.session.scalars(query).one()


def unfinished_practice(learner: Learner | None, slug: str) -> str | None:
    """The id of the lesson's practice hand that was last left halfway."""
    if learner is None:
        return None
    query = select(Game.id, Game.tag).filter_by(
        learner_id=learner.id, kind=Kind.PRACTICE, finished_at=None
    )
    begun = db.session.execute(query.order_by(Game.updated_at.desc())).all()
    return next((game_id for game_id, tag in begun if tag.get("lesson") == slug), None)
