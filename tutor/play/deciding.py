"""What a learner can do in a game. Each gives a finished value, or raises Refusal."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from tutor.analyst.analyst import Analyst
from tutor.coach.said import RoundPlan
from tutor.coach.verdict import Assessment, Verdict
from tutor.errors import Refusal
from tutor.game.cards import Card
from tutor.game.deal import random_deal
from tutor.game.legality import checked_move
from tutor.game.match import Match, Phase
from tutor.game.seats import LEARNER
from tutor.play.state import Change, GameState

Guard: TypeAlias = bool | Literal["guided"] | None
"""True stops every mistake. "guided" stops a few a hand, of those that the learner is held to."""


def decide_move(
    analyst: Analyst, game: GameState, cards: Sequence[Card], guard: Guard = None
) -> Change:
    def stops(verdict: Verdict) -> bool:
        if not game.setup.may_stop:
            return False
        if guard == "guided" or (guard and game.setup.is_duplicate):
            is_same_stop = any(verdict.cards == known.cards for known in game.stopped)
            return is_same_stop or (game.pupil.is_corrected_on(verdict) and game.stops_left > 0)
        return bool(guard) and verdict.is_mistake

    move, setup = checked_move(game.view, cards), game.setup
    graded, match = analyst.play(game.match, move, setup.opponents, setup.terms, stops)
    return Change(match, (replace(graded, excused=game.pupil.excuses(graded.verdict)),))


def decide_hint(
    analyst: Analyst, game: GameState, tried: Sequence[Card] | None = None
) -> tuple[Assessment, Verdict | None]:
    """The advice, and the verdict on `tried`."""
    view, terms = game.view, game.setup.terms
    if not view.is_my_turn:
        raise Refusal("not_your_turn", "This round is over, so there is nothing to choose.")
    move = None if tried is None else checked_move(view, tried)
    verdict = analyst.verdict(view, move, terms) if move else None
    return analyst.assess(view, terms), verdict


def decide_plan(analyst: Analyst, game: GameState) -> RoundPlan:
    plan = analyst.plan(game.view, game.setup.terms) if game.phase is Phase.PLAY else None
    if plan is None:
        raise Refusal("wrong_phase", "There is a plan once the pass is in, until the round ends.")
    return plan


def decide_undo(game: GameState, turn: int | None = None) -> Change:
    """Goes back to just before the learner's move on `turn`, or else their last real choice."""
    game.check_not_sealed()
    if game.setup.is_duplicate:
        raise Refusal("no_help", "Everyone has one try at this deal, so a move cannot be undone.")
    hand = game.match.hand
    if hand.is_over:
        raise Refusal("wrong_phase", "This round is over. You can play on from its review.")
    if turn is None and game.undo_turns:
        turn = game.undo_turns[-1]
    for before, _ in hand.decisions(LEARNER):
        if turn in game.verdicts and before.view(LEARNER).turn_number == turn:
            return Change(Match(before, game.match.hand_number), undone_from=turn)
    raise Refusal("nothing_to_undo", "You have made no such move to take back in this round.")


def decide_finish(analyst: Analyst, game: GameState) -> Change:
    """Plays out the tricks that are left once no points are. They are not the learner's choices."""
    if not game.can_finish:
        gone = "all points and the J♦" if game.view.rules.jack_of_diamonds else "all points"
        raise Refusal("wrong_phase", f"A round can be finished early only once {gone} are gone.")
    moves, match = analyst.play_out(game.match, game.setup.opponents, game.setup.terms)
    return Change(match, tuple(moves))


def decide_moon(game: GameState, choice: object) -> Change:
    return Change(game.match.after_moon_choice(choice))


def decide_next_hand(analyst: Analyst, game: GameState, rng: random.Random) -> Change:
    if game.setup.is_side_game:
        raise Refusal("wrong_phase", "This game is a single round, so there is no next one.")
    return Change(analyst.bots_reply(game.match.next_hand(random_deal(rng)), game.setup.opponents))
