"""A game as the table sees it. Until a hand is over, all of it follows from South's view."""

import operator
from itertools import pairwise
from typing import Any

from tutor.advisor.bots import LEVELS, choose_moon
from tutor.coach.moon_warning import moon_warning
from tutor.coach.tracker import tracker
from tutor.game.legality import legal_cards
from tutor.game.match import Match
from tutor.game.scoring import MOON_CHOICES, MOON_POINTS, by_seat
from tutor.game.seats import LEARNER, SEAT_NAMES
from tutor.play.deciding import can_finish, stops_left, undo_points
from tutor.play.side_games import describe_side_game
from tutor.services import Services
from tutor.store.models import Game, StoredHand
from tutor.web.table_state import table_state


def game_json(services: Services, game: Game) -> dict[str, Any]:
    match = game.match
    view = match.hand.view(LEARNER)
    phase = "hand_over" if game.is_side_game and match.phase == "game_over" else match.phase
    warning = moon_warning(view) if phase == "play" else None
    return {
        "id": game.id,
        "version": game.version,
        "phase": phase,
        "hand_number": match.hand_number,
        "view": view.to_json(),
        "legal": legal_cards(view),
        "scores": by_seat(match.totals),
        "level": game.level,
        "rules": game.rules,
        "scoring": view.rules.scoring.to_json(),
        "moon_limit": game.moon_limit,
        "table": table_state(view),
        "hand_scores": match.hand_scores and by_seat(match.hand_scores),
        "score_sheet": _score_sheet(game, match),
        "moon": _moon(match),
        "winners": match.winners if phase == "game_over" else [],
        "next_level": _level_after(game.level) if game.won else None,
        "last_move": _last_move(game.current),
        "undo": [{"turn": made.turn, "cards": made.move} for made in undo_points(game)],
        "stops_left": stops_left(game.current),
        "can_finish": can_finish(match),
        "can_deal": phase == "hand_over" and not game.is_side_game,
        "review_url": f"/games/{game.id}/hands/{match.hand_number}" if match.hand.is_over else None,
        "moon_warning": warning and warning.to_json(),
        "tracker": tracker(view),
        "side": describe_side_game(services, game) if game.is_side_game else None,
    } | (_moon_choice(match) if phase == "moon_choice" else {})


def _score_sheet(game: Game, match: Match) -> list[dict[str, Any]]:
    """Each hand ends on the totals that the next begins with, so none needs replaying."""
    totals = [*(tuple(stored.scores) for stored in game.hands), match.totals]
    return [
        {
            "number": stored.number,
            "direction": stored.direction,
            "scores": by_seat(tuple(map(operator.sub, after, before))),
            "totals": by_seat(after),
            "shooter": stored.shooter,
        }
        for stored, (before, after) in zip(game.hands, pairwise(totals), strict=True)
        if stored.finished_at
    ]


def _moon(match: Match) -> dict[str, Any] | None:
    shooter = match.hand.shooter
    if not (shooter and match.hand.is_over):
        return None
    choice = match.moon_choice if match.hand.rules.moon == "choose" else match.hand.rules.moon
    name = "You" if shooter == LEARNER else SEAT_NAMES[shooter]
    whose = "your" if shooter == LEARNER else f"{name}'s"
    outcome = {
        "add": f"Everyone else gets {MOON_POINTS} points.",
        "subtract": f"{MOON_POINTS} points come off {whose} score.",
        None: "Choose how to score it.",
    }[choice]
    return {"shooter": shooter, "choice": choice, "message": f"{name} shot the moon! {outcome}"}


def _moon_choice(match: Match) -> dict[str, Any]:
    return {
        "suggested_choice": choose_moon(LEARNER, match.hand.scores, match.hand.rules),
        "moon_options": {
            choice: by_seat(match.after_moon_choice(choice).totals) for choice in MOON_CHOICES
        },
    }


def _level_after(level: str) -> str | None:
    return next(iter(LEVELS[LEVELS.index(level) + 1 :]), None)


def _last_move(stored: StoredHand) -> dict[str, Any] | None:
    if not stored.decisions:
        return None
    made = stored.decisions[-1]
    return {"turn": made.turn, "cards": made.move, "verdict": made.verdict}
