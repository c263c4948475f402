"""Writes what has happened in a game. The advisor's work is done before anything here is called."""

from tutor.advisor import ADVISOR_VERSION
from tutor.coach.review.hand_review import GradedMove
from tutor.game.match import Match
from tutor.game.scoring import by_seat
from tutor.game.seats import LEARNER
from tutor.play.side_games import first_try_made, hand_finished
from tutor.services import Services
from tutor.store.database import db
from tutor.store.models import Decision, FirstTry, Game, StoredHand
from tutor.store.models.games import cards_text


def record_first_try(services: Services, stored: StoredHand, move: GradedMove, held: bool) -> None:
    if not stored.counted or any(tried.turn == move.turn for tried in stored.first_tries):
        return
    verdict = move.verdict
    tried = FirstTry(
        learner_id=stored.learner_id,
        turn=move.turn,
        cards=cards_text(verdict.cards),
        grade=verdict.grade,
        loss=verdict.loss,
        concept=verdict.concept,
        best_concept=move.options[0].concept,
        for_score=verdict.for_score,
        explained=verdict.explained,
        helped=bool(stored.helped_turns >> move.turn & 1),
        held=held,
        made_at=services.now(),
    )
    tried.keep_moves(move.before)
    stored.first_tries.append(tried)
    first_try_made.send(tried, services=services)


def record_decision(services: Services, stored: StoredHand, move: GradedMove) -> None:
    record_first_try(services, stored, move, held=False)
    stored.decisions.append(
        Decision(
            turn=move.turn,
            cards=cards_text(move.verdict.cards),
            verdict=move.verdict.to_json(),
            options=[option.to_json() for option in move.options],
            advisor_version=ADVISOR_VERSION,
        )
    )


def record_position(services: Services, game: Game, match: Match) -> None:
    """Makes `match` the next version of the game. Of requests that race, only one gets past."""
    if match.hand_number > len(game.hands):
        game.hands.append(StoredHand(learner_id=game.learner_id, counted=game.counted))
    stored = game.current
    stored.keep(match)
    game.hand_number = match.hand_number
    game.version += 1
    game.updated_at = services.now()
    db.session.add(game)
    db.session.flush()
    if match.hand_scores is not None:
        stored.finished_at = services.now()
        record_totals(stored)
        hand_finished.send(stored, services=services)


def record_totals(stored: StoredHand) -> None:
    """Works out what follows from a finished hand, for it and for its game."""
    match = stored.match
    assert match.hand_scores is not None
    choices = [tried for tried in stored.first_tries if tried.grade != "forced"]
    stored.points = match.hand.taken[LEARNER]
    stored.score = by_seat(match.hand_scores)[LEARNER]
    stored.shooter = match.hand.shooter
    stored.loss = sum(tried.loss for tried in choices if not tried.for_score)
    stored.for_score = any(tried.for_score for tried in choices)
    stored.choices = len(choices)
    game = stored.game
    if game.is_side_game or match.winners:
        game.finished_at = stored.finished_at
        game.won = None if game.is_side_game else LEARNER in match.winners
