"""What a learner can do in a game. Each operation thinks first and writes last."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from sqlalchemy import update

from tutor.coach.advice import Advice
from tutor.coach.review.hand_review import GradedMove
from tutor.coach.verdict import Verdict
from tutor.errors import Refusal, Stale
from tutor.game.cards import Card, Move
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.legality import checked_move
from tutor.game.match import Match
from tutor.game.seats import LEARNER
from tutor.play.opponents import Opponents
from tutor.play.saving import record_decision, record_first_try, record_position
from tutor.services import Services
from tutor.store.database import db
from tutor.store.models import Decision, Game, StoredHand

Guard: TypeAlias = bool | Literal["guided"]
"""True holds every mistake. "guided" holds only those worth a stop, and only a few a hand."""

STOPS_A_HAND = 3


def _stale_version() -> Stale:
    return Stale("stale_version", "The game has moved on since this was sent. Load it again.")


def check_version(game: Game, version: int) -> None:
    if version != game.version:
        raise _stale_version()


def make_move(
    services: Services, game: Game, cards: Sequence[Card], guard: Guard = False
) -> tuple[Verdict, bool]:
    """The verdict, and whether the guard held the move back. Raises Refusal."""
    stored, match = game.current, game.match
    view = match.hand.view(LEARNER)
    move = checked_move(view, cards)
    # These change only with the version, so reading them now keeps the write short.
    _ = stored.decisions
    # Nothing is written yet. This hands the connection back for as long as the move waits.
    db.session.commit()
    with services.turn_for(view):
        judged = _judge(services, game, match.hand, move)
        held = _is_held(stored, judged, guard)
        if not held:
            match = _bots_answer(services, game, match.after(LEARNER, move))
    _lock(game)
    if held:
        record_first_try(services, stored, judged, held=True)
        stored.stops += 1
    else:
        record_decision(services, stored, judged)
        record_position(services, game, match)
    return judged.verdict, held


def stops_left(stored: StoredHand) -> int:
    return max(STOPS_A_HAND - stored.stops, 0)


def take_hint(
    services: Services, game: Game, tried: Sequence[Card] | None = None
) -> tuple[Advice, Verdict | None]:
    """The advice, and the verdict on `tried`. The turn counts as helped from now on."""
    stored = game.current
    view = stored.hand.view(LEARNER)
    if not view.is_my_turn:
        raise Refusal("not_your_turn", "This round is over, so there is nothing to choose.")
    move = None if tried is None else checked_move(view, tried)
    advice, verdict = services.advise(view, game.moon_limit), None
    if move:
        with services.queue.turn():
            verdict = advice.verdict(move)
    stored.helped_turns |= 1 << view.turn_number
    return advice, verdict


def undo_points(game: Game) -> list[Decision]:
    """The real choices of this hand. Once it is over, all cards are known and it stands."""
    if game.current.hand.is_over:
        return []
    return [made for made in game.current.decisions if made.verdict["grade"] != "forced"]


def undo(services: Services, game: Game, turn: int | None = None) -> None:
    """Goes back to just before the learner's move on `turn`, or else their last real choice."""
    stored = game.current
    if stored.hand.is_over:
        raise Refusal("wrong_phase", "This round is over. You can play on from its review.")
    if turn is None and (choices := undo_points(game)):
        turn = choices[-1].turn
    before = {made.turn: hand for hand, made in stored.reviewed()}
    if turn is None or turn not in before:
        raise Refusal("nothing_to_undo", "You have made no such move to take back in this round.")
    _lock(game)
    stored.decisions = [made for made in stored.decisions if made.turn < turn]
    record_position(services, game, Match(before[turn], stored.number))


def can_finish(match: Match) -> bool:
    return match.phase == "play" and match.hand.all_points_taken


def finish_hand(services: Services, game: Game) -> None:
    """Plays out the tricks that are left once no points are, as if the learner had."""
    match, moves = game.match, []
    if not can_finish(match):
        raise Refusal("wrong_phase", "A round can be finished early only once all points are gone.")
    with services.queue.turn():
        while match.phase == "play":
            move = services.advise(match.hand.view(LEARNER), game.moon_limit).move
            moves.append(_judge(services, game, match.hand, move))
            match = _bots_answer(services, game, match.after(LEARNER, move))
    _lock(game)
    for judged in moves:
        record_decision(services, game.current, judged)
    record_position(services, game, match)


def score_moon(services: Services, game: Game, choice: object) -> None:
    record_position(services, game, game.match.after_moon_choice(choice))


def deal_next_hand(services: Services, game: Game) -> None:
    if game.is_side_game:
        raise Refusal("wrong_phase", "This game is a single round, so there is no next one.")
    match = game.match.next_hand(random_deal(services.rng))
    record_position(services, game, _bots_answer(services, game, match))


def _judge(services: Services, game: Game, hand: Hand, move: Move) -> GradedMove:
    advice = services.advise(hand.view(LEARNER), game.moon_limit)
    return GradedMove(hand, LEARNER, advice.verdict(move), advice.options)


def _bots_answer(services: Services, game: Game, match: Match) -> Match:
    return Opponents(game.level, game.seed, game.plans).answer(services, match)


def _is_held(stored: StoredHand, move: GradedMove, guard: Guard) -> bool:
    if guard == "guided":
        return move.verdict.teachable and stops_left(stored) > 0
    return bool(guard) and move.verdict.is_mistake


def _lock(game: Game) -> None:
    """Starts the write, unless another request has moved the game on since it was read."""
    unchanged = update(Game).filter_by(id=game.id, version=game.version)
    if not db.session.scalar(unchanged.values(version=game.version).returning(Game.id)):
        raise _stale_version()
    db.session.expire(game.current, ["stops", "helped_turns", "first_tries"])
