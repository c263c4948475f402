"""A game as the table sees it. Until a hand is over, all of it follows from South's view."""

import operator
from contextlib import suppress
from typing import Any, NotRequired, TypedDict

from tutor.advisor.winning import choose_moon
from tutor.coach.prompting import warn
from tutor.coach.told import ToldJson
from tutor.coach.tracker import tracker
from tutor.coach.verdict import VerdictJson
from tutor.errors import Busy
from tutor.game.cards import Card, Move
from tutor.game.legality import legal_cards
from tutor.game.levels import LEVELS
from tutor.game.match import Match, Phase
from tutor.game.scoring import JACK_POINTS, MOON_CHOICES, MOON_POINTS, ScoringJson, by_seat
from tutor.game.seats import HOLD, LEARNER, SEAT_NAMES, Direction, Seat
from tutor.play.commentary import comment_on, stop_told
from tutor.play.side_games import SideJson, describe_side_game
from tutor.play.state import EarlierHand, GameState
from tutor.web.context import analyst
from tutor.web.rule_words import house_rules
from tutor.web.table_state import TableState, table_state

Scores = dict[Seat, int]


class SheetRow(TypedDict):
    number: int
    direction: Direction
    scores: Scores
    totals: Scores
    shooter: Seat | None
    jack_taker: Seat | None


class MoonJson(TypedDict):
    shooter: Seat
    choice: str | None
    message: str


class MoveJson(TypedDict):
    turn: int
    cards: Move
    verdict: NotRequired[VerdictJson]
    told: NotRequired[ToldJson]


class WarningJson(TypedDict):
    """`message` is the full wording, whichever voice it is `told` in."""

    seat: Seat
    message: str
    asks_to_block: bool
    told: ToldJson


class GameJson(TypedDict):
    id: str
    version: int
    phase: Phase
    sealed: bool
    hand_number: int
    view: dict[str, Any]
    legal: tuple[Card, ...]
    scores: Scores
    level: str
    rules: dict[str, Any]
    house_rules: list[str]
    scoring: ScoringJson
    moon_limit: bool
    opponents: str
    table: TableState
    hand_scores: Scores | None
    score_sheet: list[SheetRow]
    moon: MoonJson | None
    winners: tuple[Seat, ...]
    next_level: str | None
    last_move: MoveJson | None
    undo: list[MoveJson]
    stop: VerdictJson | None
    stop_told: ToldJson | None
    stops_left: int
    can_finish: bool
    can_deal: bool
    next_pass: str
    review_url: str | None
    moon_warning: WarningJson | None
    tracker: dict[str, Any]
    side: SideJson | None
    suggested_choice: NotRequired[str]
    moon_options: NotRequired[dict[str, Scores]]


def present_game(game: GameState) -> GameJson:
    """Also has the analyst start on the next advice while the learner thinks."""
    shown = _game_json(game, describe_side_game(analyst(), game), _moon_warning(game))
    if shown["legal"]:
        analyst().prepare(game.view, game.setup.terms)
    return shown


def _moon_warning(game: GameState) -> WarningJson | None:
    if game.is_sealed:
        return None
    # The table can do without it, so a busy site still shows the game.
    with suppress(Busy):
        if game.phase is Phase.PLAY and (
            found := analyst().moon_warning(game.view, game.setup.terms)
        ):
            return {
                "seat": found.seat,
                "message": found.message.full.words,
                "asks_to_block": found.asks_to_block,
                "told": warn(found, game.pupil).to_json(),
            }
    return None


def _game_json(game: GameState, side: SideJson | None, warning: WarningJson | None) -> GameJson:
    match, view, phase, level = game.match, game.view, game.phase, game.setup.opponents.level
    stop = stop_told(game)
    winners = match.winners if phase is Phase.GAME_OVER else ()
    shown: GameJson = {
        "id": game.id,
        "version": game.version,
        "phase": phase,
        "sealed": game.is_sealed,
        "hand_number": match.hand_number,
        "view": view.to_json(),
        "legal": legal_cards(view),
        "scores": by_seat(match.totals),
        "level": level,
        "rules": view.rules.to_json(),
        "house_rules": house_rules(view.rules),
        "scoring": view.rules.scoring.to_json(),
        "moon_limit": game.setup.moon_limit,
        "opponents": game.setup.terms.opponents,
        "table": table_state(view),
        "hand_scores": by_seat(match.hand_scores) if match.hand_scores else None,
        "score_sheet": _score_sheet(game),
        "moon": _moon(match),
        "winners": winners,
        "next_level": _level_after(level) if LEARNER in winners else None,
        "last_move": _last_move(game),
        "undo": [{"turn": turn, "cards": game.verdicts[turn].cards} for turn in game.undo_turns],
        "stop": game.stopped[-1].to_json() if game.stopped else None,
        "stop_told": stop.to_json() if stop else None,
        "stops_left": game.stops_left,
        "can_finish": game.can_finish,
        "can_deal": phase is Phase.HAND_OVER and not game.setup.is_side_game,
        "next_pass": _next_pass(match),
        "review_url": f"/games/{game.id}/hands/{match.hand_number}" if match.hand.is_over else None,
        "moon_warning": warning,
        "tracker": tracker(view),
        "side": side,
    }
    if phase is Phase.MOON_CHOICE:
        jack_taker = match.hand.jack_taker
        shown["suggested_choice"] = choose_moon(LEARNER, view.scores, view.rules, jack_taker)
        shown["moon_options"] = {
            choice: by_seat(match.after_moon_choice(choice).totals) for choice in MOON_CHOICES
        }
    return shown


def _score_sheet(game: GameState) -> list[SheetRow]:
    """Each hand ends on the totals that the next begins with, so none needs replaying."""
    match, hands = game.match, list(game.earlier)
    if match.hand_scores is not None:
        hands.append(EarlierHand.of(match.hand))
    ends = [*(hand.scores for hand in hands[1:]), match.totals]
    return [
        {
            "number": number,
            "direction": hand.direction,
            "scores": by_seat(tuple(map(operator.sub, after, hand.scores))),
            "totals": by_seat(after),
            "shooter": hand.shooter,
            "jack_taker": hand.jack_taker,
        }
        for number, (hand, after) in enumerate(zip(hands, ends, strict=False), 1)
    ]


def _moon(match: Match) -> MoonJson | None:
    shooter = match.hand.shooter
    if not (shooter and match.hand.is_over):
        return None
    choice = match.moon_choice if match.hand.rules.moon == "choose" else match.hand.rules.moon
    name = "You" if shooter == LEARNER else SEAT_NAMES[shooter]
    outcome = {
        "add": f"Everyone else gets {MOON_POINTS} points.",
        "subtract": f"{MOON_POINTS} points come off {_whose(shooter)} score.",
        None: "Choose how to score it.",
    }[choice]
    if taker := match.hand.jack_taker:
        outcome += f" On top of that, the J♦ takes {-JACK_POINTS} off {_whose(taker)} score."
    return {"shooter": shooter, "choice": choice, "message": f"{name} shot the moon! {outcome}"}


def _whose(seat: Seat) -> str:
    return "your" if seat == LEARNER else f"{SEAT_NAMES[seat]}'s"


def _next_pass(match: Match) -> str:
    """Nothing where every round is like this one."""
    rules, direction = match.hand.rules, match.hand.direction
    coming = rules.direction_after(direction)
    if coming == direction:
        return ""
    if coming == HOLD:
        return "The next round has no pass."
    return f"The next pass goes {coming}."


def _level_after(level: str) -> str | None:
    return next(iter(LEVELS[LEVELS.index(level) + 1 :]), None)


def _last_move(game: GameState) -> MoveJson | None:
    if not game.verdicts:
        return None
    turn = max(game.verdicts)
    if game.is_sealed:
        return {"turn": turn, "cards": game.verdicts[turn].cards}
    verdict, told = game.verdicts[turn], comment_on(game, turn).to_json()
    return {"turn": turn, "cards": verdict.cards, "verdict": verdict.to_json(), "told": told}
