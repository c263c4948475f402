"""Writing what was decided. Each `save_` function is one short transaction."""

import secrets
from dataclasses import replace
from datetime import datetime

from sqlalchemy import delete, insert, select, update

from tutor.advisor.weights import advisor_version
from tutor.coach.review.choices import Tally
from tutor.coach.review.hand_review import GradedMove
from tutor.coach.verdict import Verdict
from tutor.course.practice import PracticeTry
from tutor.game.match import Match
from tutor.game.scoring import by_seat
from tutor.game.seats import LEARNER
from tutor.play.loading import load_game, pupil_at
from tutor.play.reviews import stored_review
from tutor.play.side_games import practice_result
from tutor.play.starting import Start
from tutor.play.state import STOPS_A_HAND, Change, EarlierHand, GameState, MovedOn
from tutor.store.database import db, insert_if_new
from tutor.store.models import Decision, FirstTry, Game, Learner, StoredHand
from tutor.store.models.games import cards_text, hand_columns, move_columns, setup_columns
from tutor.store.setup import Kind
from tutor.study.drills import note_mistake
from tutor.study.lessons import note_practice


def save_change(game: GameState, change: Change, now: datetime) -> GameState:
    """Gives the game as it now stands. Of requests that race, all but one get MovedOn."""
    game = _claim_version(game, change.match, now)
    helped_turns = _helped_turns(game)
    if change.match is None:
        game = _write_stop(game, change.moves[0].verdict)
    else:
        game = _write_position(game, change.match)
    if change.undone_from is not None:
        game = _take_back(game, change.undone_from)
    for move in change.moves:
        game = _drop_try_from_another_line(game, move)
        if not (move.by_coach or game.setup.is_sealed):
            helped = bool(helped_turns >> move.turn & 1)
            game = _write_first_try(game, move, helped, change.is_stopped, now)
        if not change.is_stopped:
            game = _write_decision(game, move)
    if game.match.hand_scores is not None:
        if game.setup.is_sealed:
            game = _write_withheld_tries(game, now)
        _end_hand(game, now)
    db.session.commit()
    return game


def save_start(learner: Learner, start: Start, now: datetime) -> GameState:
    """If another request has just started a game of the same origin, gives that one."""
    game_id, setup, match = new_game_id(), start.setup, start.match
    pupil = pupil_at(learner, setup)
    origin = start.origin or game_id
    is_new = insert_if_new(
        Game,
        id=game_id,
        origin=origin,
        learner_id=learner.id,
        rules=match.hand.rules.to_json(),
        version=1,
        hand_number=match.hand_number,
        created_at=now,
        updated_at=now,
        **setup_columns(setup),
    )
    if not is_new:
        return load_game(learner, origin)
    hand_id = _add_hand(game_id, learner.id, setup.counted, match)
    db.session.commit()
    return GameState(game_id, learner.id, 1, setup, (), hand_id, match, {}, pupil=pupil)


def save_help(game: GameState) -> None:
    """The turn counts as helped from now on."""
    helped = StoredHand.helped_turns.bitwise_or(1 << game.view.turn_number)
    db.session.execute(update(StoredHand).filter_by(id=game.hand_id).values(helped_turns=helped))
    db.session.commit()


def save_answer_given(game: GameState, now: datetime) -> GameState:
    """The stop in this position is told from now on, and no longer asked."""
    game = _claim_version(game, None, now)
    db.session.execute(update(StoredHand).filter_by(id=game.hand_id).values(is_stop_answered=True))
    db.session.commit()
    return replace(game, is_stop_answered=True)


def new_game_id() -> str:
    return secrets.token_hex(8)


def fill_totals(stored: StoredHand, tally: Tally) -> None:
    """Works out what follows from a finished hand, for it and for its game."""
    match, game = stored.match, stored.game
    assert match.hand_scores is not None
    stored.points = match.hand.taken[LEARNER]
    stored.score = by_seat(match.hand_scores)[LEARNER]
    stored.shooter = match.hand.shooter
    stored.loss, stored.for_score, stored.choices = tally.cost, bool(tally.late), tally.choices
    if game.setup.is_side_game or match.winners:
        game.finished_at = stored.finished_at
        game.won = None if game.setup.is_side_game else LEARNER in match.winners


def _claim_version(game: GameState, match: Match | None, now: datetime) -> GameState:
    """Locks the game's row. A stopped move changes no position, so it keeps the version."""
    version = game.version + (match is not None)
    claim = update(Game).filter_by(id=game.id, version=game.version).values(version=version)
    if match:
        claim = claim.values(hand_number=match.hand_number, updated_at=now)
    if match and game.setup.kind is Kind.SET and not game.verdicts:
        # A try at set work dates from its first move, which says which of two was the first.
        claim = claim.values(created_at=now)
    if not db.session.scalar(claim.returning(Game.id)):
        raise MovedOn
    return replace(game, version=version)


def _helped_turns(game: GameState) -> int:
    """Read under the lock, since a hint changes no version."""
    return db.session.scalars(select(StoredHand.helped_turns).filter_by(id=game.hand_id)).one()


def _write_stop(game: GameState, verdict: Verdict) -> GameState:
    """The same move stopped again is the same stop, even if it comes from another tab."""
    stored = db.session.get_one(StoredHand, game.hand_id)
    others = [known for known in stored.stopped if tuple(known["cards"]) != verdict.cards]
    stored.stops += len(others) == len(stored.stopped)
    stored.stopped = [*others, verdict.to_json()][-STOPS_A_HAND:]
    return replace(game, stops=stored.stops, stopped=tuple(map(Verdict.from_json, stored.stopped)))


def _write_position(game: GameState, match: Match) -> GameState:
    if match.hand_number > game.match.hand_number:
        earlier = (*game.earlier, EarlierHand.of(game.match.hand))
        hand_id = _add_hand(game.id, game.learner_id, game.setup.counted, match)
        fresh = replace(game, verdicts={}, first_tries=(), stops=0, excused_turns=frozenset())
        return replace(fresh, earlier=earlier, hand_id=hand_id, match=match)
    db.session.execute(update(StoredHand).filter_by(id=game.hand_id).values(hand_columns(match)))
    return replace(game, match=match, stopped=(), is_stop_answered=False)


def _add_hand(game_id: str, learner_id: int, counted: bool, match: Match) -> int:
    added = insert(StoredHand).values(
        game_id=game_id, learner_id=learner_id, counted=counted, **hand_columns(match)
    )
    return db.session.execute(added.returning(StoredHand.id)).scalar_one()


def _take_back(game: GameState, turn: int) -> GameState:
    db.session.execute(
        delete(Decision).filter_by(hand_id=game.hand_id).where(Decision.turn >= turn)
    )
    verdicts = {at: given for at, given in game.verdicts.items() if at < turn}
    options = {at: given for at, given in game.options.items() if at < turn}
    return replace(game, verdicts=verdicts, options=options)


def _drop_try_from_another_line(game: GameState, move: GradedMove) -> GameState:
    """After an undo, a later turn may be another position, which has its own first try."""
    others = tuple(tried for tried in game.first_tries if tried.turn != move.turn)
    if others == game.first_tries:
        return game
    here = move_columns(move.before)
    is_elsewhere = (FirstTry.passes != here["passes"]) | (FirstTry.plays != here["plays"])
    stale = delete(FirstTry).filter_by(hand_id=game.hand_id, turn=move.turn).where(is_elsewhere)
    is_dropped = db.session.scalar(stale.returning(FirstTry.id))
    return replace(game, first_tries=others) if is_dropped else game


def _write_first_try(
    game: GameState, move: GradedMove, helped: bool, held: bool, now: datetime
) -> GameState:
    verdict, best = move.verdict, move.options[0]
    cards = cards_text(verdict.cards)
    tried = PracticeTry(move.turn, cards, verdict.grade, verdict.concept, best.concept, helped)
    is_first = game.setup.counted and insert_if_new(
        FirstTry,
        hand_id=game.hand_id,
        learner_id=game.learner_id,
        loss=verdict.loss,
        for_score=verdict.for_score,
        explained=verdict.explained,
        held=held,
        excused=move.excused,
        made_at=now,
        **tried._asdict(),
        **move_columns(move.before),
    )
    if not is_first:
        return game
    if move.is_correction:
        note_mistake(game.learner_id, move.view, game.setup.moon_limit, verdict, now)
    return replace(game, first_tries=tuple(sorted((*game.first_tries, tried))))


def _write_withheld_tries(game: GameState, now: datetime) -> GameState:
    """Any sooner, progress and drills would give a sealed round's verdicts away."""
    for move in stored_review(stored := db.session.get_one(StoredHand, game.hand_id)).moves:
        if not move.by_coach:
            game = _write_first_try(game, move, helped=False, held=False, now=now)
    db.session.expire(stored, ["first_tries"])
    return game


def _write_decision(game: GameState, move: GradedMove) -> GameState:
    db.session.execute(
        insert(Decision).values(
            hand_id=game.hand_id,
            turn=move.turn,
            cards=cards_text(move.verdict.cards),
            verdict=move.verdict.to_json(),
            options=[option.to_json() for option in move.options],
            advisor_version=advisor_version(),
            by_coach=move.by_coach,
            excused=move.excused,
        )
    )
    if game.setup.kind is Kind.PRACTICE:
        game = replace(game, options=game.options | {move.turn: move.options})
    excused = game.excused_turns | {move.turn} if move.excused else game.excused_turns - {move.turn}
    return replace(game, verdicts=game.verdicts | {move.turn: move.verdict}, excused_turns=excused)


def _end_hand(game: GameState, now: datetime) -> None:
    stored = db.session.get_one(StoredHand, game.hand_id)
    stored.finished_at = now
    fill_totals(stored, Tally.of(tried.as_try for tried in stored.first_tries))
    if result := practice_result(game):
        note_practice(game.learner_id, game.setup.tag["lesson"], result, now)
